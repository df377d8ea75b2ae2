package printing_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/printing"
	"github.com/deckwright/deckwright/internal/printing/printingtest"
	"github.com/deckwright/deckwright/pack"
)

func decode(t *testing.T, data []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func tempoFront(t *testing.T) (printing.Deck, *edition.Edition) {
	t.Helper()
	e, err := edition.Open(tempofront.App)
	if err != nil {
		t.Fatal(err)
	}
	return printing.Deck{Title: e.Pack.Title, Pack: e.Pack, Theme: e.Pack.Theme(""), Style: e.App.Style}, e
}

func TestImagesAreAPrintShopsSize(t *testing.T) {
	b := printingtest.Browser(t)
	d := printingtest.Deck(t, 2)
	d.Cards = append(d.Cards, printing.Entry{ID: "c1", Copies: 2})
	for bleeds, size := range map[bool]image.Point{true: {825, 1125}, false: {750, 1050}} {
		files, err := d.Images(b, bleeds)
		if err != nil || len(files) != 4 {
			t.Fatal(len(files), err)
		}
		for n, name := range []string{"001-card-0.png", "002-card-1.png"} {
			face, want := decode(t, files[name]), printingtest.Colour(n)
			if face.Bounds().Max != size || !printingtest.Near(face.At(0, 0), want) || !printingtest.Near(face.At(size.X-1, size.Y-1), want) {
				t.Errorf("%s is %v, from %v to %v", name, face.Bounds(), face.At(0, 0), face.At(size.X-1, size.Y-1))
			}
		}
		if back := files["back.png"]; decode(t, back).Bounds().Max != size || !bytes.Contains(back, []byte("pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01")) {
			t.Error("the back is not marked as 11,811 dots a metre")
		}
		if order := string(files[printing.OrderFile]); !strings.Contains(order, "002-card-1.png,card 1,3") {
			t.Errorf("the order is %q", order)
		}
	}
}

func TestImagesShowThePictureAndTakeFarLessInkWhenAsked(t *testing.T) {
	b := printingtest.Browser(t)
	d, _ := tempoFront(t)
	d.Cards = []printing.Entry{{ID: "025", Copies: 1}}
	var ink [2]float64
	for i, d := range []printing.Deck{d, d.Thrifty()} {
		files, err := d.Images(b, true)
		if err != nil {
			t.Fatal(err)
		}
		face := decode(t, files["001-"+printing.Slug(d.Theme.Look("025").Name)+".png"])
		ink[i] = darkness(face, face.Bounds())
		tones := map[color.Color]bool{}
		for x := 300; x < 525; x++ {
			tones[face.At(x, 500)] = true
		}
		if len(tones) < 15 {
			t.Errorf("a line across the picture has %d tones", len(tones))
		}
	}
	if t.Logf("ink covers %.2f, or %.2f", ink[0], ink[1]); ink[1] > ink[0]/4 {
		t.Fail()
	}
}

func darkness(picture image.Image, within image.Rectangle) (mean float64) {
	for y := range within.Dy() {
		for x := range within.Dx() {
			grey, _ := color.GrayModel.Convert(picture.At(x, y)).(color.Gray)
			mean += float64(255-grey.Y) / 255
		}
	}
	return mean / float64(within.Dx()*within.Dy())
}

func TestAPageHoldsEachPictureOnceAndNeedsNoOtherFile(t *testing.T) {
	d, _ := tempoFront(t)
	d.Cards = []printing.Entry{{ID: "025", Copies: 40}}
	page, err := d.Sheets(printing.Lay(printing.Papers[0], true, true))
	if err != nil {
		t.Fatal(err)
	}
	html := string(page)
	if urls, inside := strings.Count(html, "url("), strings.Count(html, "url(data:"); urls != inside || strings.Contains(html, " src=") {
		t.Errorf("of %d addresses, %d are inside the page", urls, inside)
	}
	if pictures := strings.Count(html, "{content:url("); pictures != 1 {
		t.Errorf("the picture is there %d times", pictures)
	}
}

func TestAListNamesCardsInAnyThemeOrAStarter(t *testing.T) {
	whole, e := tempoFront(t)
	list := "Deck\n2x " + e.Pack.Theme("orbital").Look("025").Name + "\n013\n\nSideboard\n3 " + strings.ToUpper(whole.Theme.Look("049").Name)
	d, err := whole.Listed(e.Game, "list.txt", []byte(list))
	if want := []printing.Entry{{ID: "025", Copies: 2}, {ID: "013", Copies: 1}, {ID: "049", Copies: 3, Sideboard: true}}; err != nil || !slices.Equal(d.Cards, want) {
		t.Errorf("got %v (%v), want %v", d.Cards, err, want)
	}
	format, _ := e.Game.(pack.DeckFormat)
	starter := format.DeckRules().Starters[0]
	if d, err = whole.Listed(e.Game, "-", []byte(starter.ID)); err != nil || d.Count() != starter.Size()+1 || d.Cards[0].ID != starter.Leader {
		t.Errorf("the starter has %d cards (%v)", d.Count(), err)
	}
}
