package artwork

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/deckwright/deckwright/internal/artwork/arttest"
	"github.com/deckwright/deckwright/internal/corpus"
	"github.com/deckwright/deckwright/internal/program"
)

var black, white, nothing = arttest.Black, arttest.White, arttest.Clear

func opened(t *testing.T, data []byte) *Picture {
	t.Helper()
	p, err := Open(data)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func of(t *testing.T, m image.Image) *Picture { return opened(t, arttest.PNG(m)) }

func readAll(t *testing.T, pictures []*Picture) {
	t.Helper()
	if testing.Short() {
		t.Skip("Tesseract does not run with -short")
	}
	err := Read(pictures)
	if _, missing := errors.AsType[*program.Missing](err); missing {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
}

func TestColour(t *testing.T) {
	for hue, want := range map[float64]string{0: "warm", 30: "warm", 55: "warm", 345: "warm", 120: "cold", 175: "cold", 220: "cold", 265: "cold", 285: "cold"} {
		palette := of(t, arttest.Painting(1, hue, 60, 60)).Palette()
		band := Band{From: (int(hue) + 340) % 360, To: (int(hue) + 20) % 360}
		if palette.Temperature() != want || palette.Share(band) < 0.99 || palette.Share(Band{band.To, band.From}) > 0.01 || band.Middle() != int(hue) {
			t.Errorf("hue %v is %s, with %.2f in %v", hue, palette.Temperature(), palette.Share(band), band)
		}
	}
	// What is under full transparency is not seen.
	if got := of(t, arttest.Target(black, white, color.NRGBA{R: 255})).Palette().Temperature(); got != "neutral" {
		t.Errorf("black and white is %s", got)
	}
}

func TestLikeness(t *testing.T) {
	original := arttest.Painting(1, 20, 300, 300)
	var lossy bytes.Buffer
	if err := jpeg.Encode(&lossy, imaging.Resize(original, 130, 0, imaging.Lanczos), &jpeg.Options{Quality: 30}); err != nil {
		t.Fatal(err)
	}
	fingerprint := of(t, original).Fingerprint()
	for name, copied := range map[string]*Picture{
		"shrunk": opened(t, lossy.Bytes()), "recoloured": of(t, arttest.Painting(1, 200, 300, 300)),
		"mirrored": of(t, imaging.FlipH(original)), "cropped": of(t, imaging.CropCenter(original, 288, 288)),
	} {
		if got := fingerprint.Likeness(copied.Fingerprint()); got < 0.9 {
			t.Errorf("%s, its likeness is %.2f", name, got)
		}
	}
	if got := fingerprint.Likeness(of(t, arttest.Painting(2, 20, 300, 300)).Fingerprint()); got > 0.3 {
		t.Errorf("another picture's likeness is %.2f", got)
	}
}

func TestInkCarriesTheDrawingInAlpha(t *testing.T) {
	cream, sepia := color.NRGBA{235, 225, 200, 255}, color.NRGBA{90, 60, 40, 255}
	for name, c := range map[string]struct {
		raw  image.Image
		blob bool
	}{
		"on paper":         {arttest.Target(sepia, cream, cream), true},
		"light on dark":    {arttest.Target(white, black, black), true},
		"cut out":          {arttest.Target(black, white, nothing), true},
		"already ink":      {arttest.Target(black, nothing, nothing), false},
		"white on nothing": {arttest.Target(white, nothing, nothing), false},
	} {
		raw := of(t, c.raw)
		file, err := raw.Ink(InkOptions{From: "auto", Side: 640, Aspect: 2})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		ink := opened(t, file)
		ring, gap, ground := ink.Pixels.NRGBAAt(320+25, 160), ink.Pixels.NRGBAAt(320+15, 160), ink.Pixels.NRGBAAt(165, 5)
		if raw.IsBlobAsInk() != c.blob || ink.IsBlobAsInk() || ink.Width != 640 || ink.Height != 320 || ring != black || gap.A != 0 || ground.A != 0 {
			t.Errorf("%s: a blob before %v and after %v; ring %v, gap %v, ground %v", name, raw.IsBlobAsInk(), ink.IsBlobAsInk(), ring, gap, ground)
		}
	}
	if _, err := of(t, imaging.New(1, 1, white)).Ink(InkOptions{From: "auto"}); err == nil {
		t.Error("a blank page was inked")
	}
}

func TestLettering(t *testing.T) {
	ground := func() *image.NRGBA { return arttest.Painting(3, 210, 600, 600) }
	cases := []struct {
		picture image.Image
		want    string
	}{
		{arttest.Captioned(ground(), "DOOM", 150, white, 60, 300), "DOOM"},
		{arttest.Captioned(ground(), "Draw cards", 16, white, 250, 560), "Draw cards"},
		{arttest.Captioned(ground(), "Blood", 60, color.NRGBA{R: 255, A: 255}, 60, 100), "Blood"},
		{arttest.Captioned(imaging.New(200, 80, nothing), "Raven", 30, black, 20, 50), "Raven"},
		{arttest.Captioned(imaging.New(400, 200, white), "Draft", 50, color.Gray{205}, 20, 120), "Draft"},
		{imaging.Rotate(arttest.Captioned(imaging.New(400, 200, white), "Embers", 50, black, 60, 120), 15, white), "Embers"},
		{arttest.Captioned(ground(), "Rembrandt", 14, white, 500, 585), ""}, // a signature
		{arttest.Captioned(ground(), "lllllll ooooo", 50, white, 60, 300), ""},
		{ground(), ""},
		{arttest.Target(black, white, white), ""},
		{imaging.New(1, 1, black), ""},
	}
	var pictures []*Picture
	for _, c := range cases {
		pictures = append(pictures, of(t, c.picture))
	}
	readAll(t, pictures)
	for i, c := range cases {
		if got := pictures[i].Lettering; got != c.want {
			t.Errorf("case %d reads %q, want %q", i, got, c.want)
		}
	}
}

func TestCorpusAgreesWithItsLabels(t *testing.T) {
	dir := corpus.Path(t, "art")
	text, err := os.ReadFile(filepath.Join(dir, "labels.json"))
	if err != nil {
		t.Fatal(err)
	}
	type label struct {
		Width, Height int
		HasText       bool `json:"has_text"`
		Temperature   string
		HasAlpha      bool `json:"has_alpha"`
	}
	var labels map[string]label
	if err := json.Unmarshal(text, &labels); err != nil || len(labels) == 0 {
		t.Fatalf("no labels: %v", err)
	}
	for name, want := range labels {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		p := opened(t, data)
		readAll(t, []*Picture{p})
		got := label{p.Width, p.Height, p.Lettering != "", p.Palette().Temperature(), p.HasAlpha}
		if want.Temperature == "unclear" {
			want.Temperature = got.Temperature
		}
		if got != want {
			t.Errorf("%s is %+v, but labelled %+v", name, got, want)
		}
	}
}
