// Package printingtest makes decks whose cards a test can tell apart by their pixels.
package printingtest

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/internal/printing"
	"github.com/deckwright/deckwright/internal/program"
	"github.com/deckwright/deckwright/pack"
)

// Colour is that of the card called "card N", for N below 180. None is a grey.
func Colour(n int) color.RGBA {
	return color.RGBA{uint8(n%6*40 + 20), uint8(n/6%6*40 + 10), uint8(n / 36 * 50), 255}
}

// Hex writes a colour for CSS.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Near reports whether two colours are one, but for compression.
func Near(a color.Color, b color.RGBA) bool {
	c, _ := color.RGBAModel.Convert(a).(color.RGBA)
	near := func(x, y uint8) bool { return max(x, y)-min(x, y) <= 4 }
	return near(c.R, b.R) && near(c.G, b.G) && near(c.B, b.B)
}

// Deck returns one copy each of some cards, each all of one colour.
func Deck(t *testing.T, count int) printing.Deck {
	t.Helper()
	var cards []pack.Card
	frames, looks := map[string]pack.Frame{}, map[string]pack.Look{}
	for n := range count {
		id, paint := fmt.Sprint("c", n), Hex(Colour(n))
		cards = append(cards, pack.Card{ID: id, Type: id, Copies: 1})
		frames[id], looks[id] = pack.Frame{Stock: paint, Ink: paint, Edge: paint, Radius: new(0)}, pack.Look{Name: fmt.Sprint("card ", n)}
	}
	theme := map[string]any{"id": "plain", "frames": frames, "fonts": map[string]string{"display": "serif", "text": "serif", "index": "serif"}}
	text, _ := packfile.Encode(map[string]any{"cards": cards}, map[string]any{"looks": looks, "themes": []any{theme}})
	p, err := pack.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	return printing.Deck{Title: "Plain", Pack: p, Theme: p.Theme(""), Cards: printing.Whole(p, "")}
}

// Browser starts a Chromium. It skips the test in short mode, and where there is none.
func Browser(t *testing.T) *headless.Browser {
	t.Helper()
	if _, err := program.Chromium.Find(); err != nil || testing.Short() {
		t.Skip("this needs Chromium, and does not run with -short")
	}
	b, err := headless.Start()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b
}
