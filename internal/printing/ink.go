package printing

import (
	"maps"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/deckwright/deckwright/internal/contrast"
	"github.com/deckwright/deckwright/pack"
)

const white, grey, black = "#ffffff", "#8a8a8a", "#111111"

// Thrifty returns the deck as it takes least ink: dark words on bare paper, and
// drawn pictures as engravings. print.css does the rest.
func (d Deck) Thrifty() Deck {
	t := *d.Theme
	t.Frames, t.Groups, t.Cards = maps.Clone(t.Frames), maps.Clone(t.Groups), map[string]pack.Look{}
	for name, frame := range t.Frames {
		frame.Stock, frame.Ink, frame.Edge = white, black, grey
		t.Frames[name] = frame
	}
	for name, group := range t.Groups {
		t.Groups[name] = pack.Group{Colour: legible(group.Colour), Ink: legible(group.Ink)}
	}
	d.engravings = map[string]pack.Art{}
	for _, id := range d.Faces() {
		look := d.Theme.Look(id)
		if look.Art != nil && look.Art.File == "" && !look.Art.Ink {
			engraving := *look.Art
			engraving.Ink, engraving.Sky, engraving.Texture = true, "none", "none"
			if engraving.Figure != "none" {
				engraving.Sigil = "none"
			}
			look.Art, d.engravings[engraving.Name()] = &engraving, engraving
		}
		t.Cards[id] = look
	}
	d.Theme = &t
	return d
}

// legible darkens a colour until it can be read on white. Its hue may tell a suit.
func legible(colour string) string {
	c, err := colorful.Hex(colour)
	if err != nil {
		return black
	}
	hue, chroma, lightness := c.Hcl()
	for ; lightness > 0; lightness -= 0.04 {
		colour = colorful.Hcl(hue, chroma, lightness).Clamped().Hex()
		if ratio, _ := contrast.Least(colour, white); ratio >= contrast.Text {
			return colour
		}
	}
	return black
}
