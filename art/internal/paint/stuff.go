package paint

import (
	"fmt"
	"slices"

	"github.com/deckwright/deckwright/art/internal/geo"
)

// Stuff is what a shape is made of. Its value is the id of its gradient.
type Stuff string

// In ink, Hide and Cloth are solid with cut highlights, and the rest are open
// with drawn shadows.
const (
	Hide  Stuff = "h"
	Cloth Stuff = "k"
	Bone  Stuff = "b"
	Steel Stuff = "s"
	Gold  Stuff = "o"
	Glass Stuff = "G"
	Wood  Stuff = "W"
	Stone Stuff = "S"
	Flesh Stuff = "F"
)

func (s Stuff) pale() bool { return s != Hide && s != Cloth }

// Begin defines the gradients that the other methods use.
func (c *Canvas) Begin() {
	if c.Ink {
		c.Put(`<pattern id="l" width="99" height="13" patternUnits="userSpaceOnUse" patternTransform="rotate(-35)"><path d="M0 0h99v13H0"/><path fill="#fff" d="M0 0h99v5H0"/></pattern>`)
		c.Soft("w", Black, 55)
		return
	}
	for _, g := range []struct {
		Stuff
		lit, dim Colour
	}{
		{Hide, c.Dusk.Mix(c.Haze, 36).Mix(Colour{84, 88, 104}, 35), c.Night.Mix(c.Dusk, 45)},
		{Cloth, c.Main.Mix(c.Haze, 15), c.Dusk.Mix(c.Night, 25)},
		{Bone, Colour{250, 240, 214}.Mix(c.Haze, 15), Colour{130, 112, 96}.Mix(c.Dusk, 45)},
		{Steel, Colour{196, 206, 222}.Mix(c.Haze, 25), Colour{40, 46, 62}.Mix(c.Dusk, 45)},
		{Gold, Colour{255, 218, 124}, Colour{124, 70, 22}.Mix(c.Dusk, 25)},
	} {
		c.gradient(g.Stuff, g.lit, g.dim)
	}
	c.Soft("w", c.Glow, 0)
}

func (c *Canvas) gradient(s Stuff, lit, dim Colour) {
	c.defined = append(c.defined, s)
	c.Put(`<linearGradient id="%s" x2=".6" y2="1"><stop stop-color="%s"/><stop offset=".9" stop-color="%s"/></linearGradient>`, s, lit, dim)
}

// Made draws with all stuff but gold replaced by s, unless s is empty.
func (c *Canvas) Made(s Stuff, draw func()) {
	was := c.made
	c.made = s
	draw()
	c.made = was
}

// take returns the stuff to paint s with. The rarer gradients are defined on
// first use, to keep them out of most pictures.
func (c *Canvas) take(s Stuff) Stuff {
	if c.made != "" && s != Gold {
		s = c.made
	}
	if c.Ink || slices.Contains(c.defined, s) {
		return s
	}
	switch s {
	case Glass:
		c.gradient(s, c.Core.Mix(White, 50), c.Main.Mix(c.Dusk, 25))
	case Wood:
		c.gradient(s, Colour{150, 104, 60}.Mix(c.Main, 14), Colour{44, 26, 18}.Mix(c.Dusk, 30))
	case Stone:
		c.gradient(s, Colour{136, 134, 136}.Mix(c.Main, 20), Colour{30, 30, 38}.Mix(c.Dusk, 45))
	default:
		c.gradient(s, Colour{255, 232, 204}.Mix(c.Haze, 14), Colour{186, 134, 112}.Mix(c.Dusk, 26))
	}
	return s
}

// Soft defines a gradient that is solid out to a percentage of its radius,
// then fades as light does.
func (c *Canvas) Soft(id string, colour Colour, solid int) {
	c.Put(`<radialGradient id="%s"><stop offset="%d%%" stop-color="%[3]s"/><stop offset="%[4]d%%" stop-color="%[3]s" stop-opacity=".35"/><stop offset="1" stop-color="%[3]s" stop-opacity="0"/></radialGradient>`,
		id, solid, colour, solid+(100-solid)*42/100)
}

// Mass paints shapes as one solid, lit from above and behind. Copies of the
// outline, pushed away from the light and clipped to it, do the modelling
// without a filter; a dashed stroke gives hatching that follows the contour.
func (c *Canvas) Mass(s Stuff, shapes ...geo.Line) {
	s = c.take(s)
	data, thickness := c.outline(shapes)
	d, id := min(max(thickness*2/5, 7), 56), c.id()
	use := func(format string, args ...any) { c.Put(`<use href="#p`+id+`" `+format+`/>`, args...) }
	c.Put(`<clipPath id="c%s"><path id="p%[1]s" d="%s"/></clipPath>`, id, data)
	switch {
	case !c.Ink:
		use(`stroke="%s" stroke-width="7"`, c.Night)
		c.Put(`<g clip-path="url(#c%s)">`, id)
		use(`fill="%s"`, c.Core.Mix(c.Glow, 45))
		use(`x="4" y="5" fill="url(#%s)"`, s)
		shade := 3
		if s.pale() {
			shade = 1
		}
		c.Put(`<g fill="%s" fill-opacity=".%d4">`, c.Night, shade-1)
		use(`x="%d" y="%[1]d"`, d*2/3+4)
		use(`x="%d" y="%d"`, d*3/2+4, d*4/3+4)
		if d > 24 {
			use(`x="%d" y="%d"`, d*5/2, d*2)
		}
		c.Put(`</g></g>`)
	case s.pale():
		use(`stroke="#000" stroke-width="26"`)
		use(`stroke="#fff" stroke-width="13"`)
		c.Put(`<g clip-path="url(#c%s)">`, id)
		use(`stroke="#fff" stroke-width="%d" stroke-dasharray="5 8"`, d*3)
		use(`x="%d" y="%[1]d"`, -d)
		c.Put(`</g>`)
	default:
		use(`stroke="#000" stroke-width="24"`)
		use(`stroke="#fff" stroke-width="11"`)
		c.Put(`<g clip-path="url(#c%s)" fill="#fff">`, id)
		use(`x="%d" y="%[1]d" stroke="#fff" stroke-width="%d" stroke-dasharray="6 7"`, d/2, d/2)
		use(`x="%d" y="%[1]d" stroke="#000" stroke-width="%d" stroke-dasharray="6 7"`, d/2, d*2)
		use(`x="%d" y="%[1]d"`, d*5/4)
		c.Put(`</g>`)
	}
}

// Flat paints small or thin shapes, outlined but not modelled.
func (c *Canvas) Flat(s Stuff, shapes ...geo.Line) {
	s = c.take(s)
	fill, edge, width := "url(#"+string(s)+")", c.Night.String(), 6
	if c.Ink {
		fill, edge, width = "#fff", "#000", 10
		if s.pale() {
			fill, edge = edge, fill
		}
	}
	c.Fill(fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="%d" paint-order="stroke"`, fill, edge, width), shapes...)
}

// Skin paints a membrane through which the light shows.
func (c *Canvas) Skin(shapes ...geo.Line) {
	c.Fill(c.Either(`fill="url(#k)" stroke-width="5" stroke="`+c.Night.String()+`"`, `fill="url(#l)" stroke-width="7" stroke="#fff"`), shapes...)
}

// Dark paints a hollow, which is solid in ink.
func (c *Canvas) Dark(shapes ...geo.Line) {
	c.Fill(c.Either(`fill="`+c.Night.String()+`"`, `fill="#fff"`), shapes...)
}

// Shade paints a cast shadow, which is hatched in ink.
func (c *Canvas) Shade(shapes ...geo.Line) {
	c.Fill(c.Either(`opacity=".5" fill="`+c.Night.String()+`"`, `fill="url(#l)"`), shapes...)
}

// Lit paints something that shines, which is a hole in ink.
func (c *Canvas) Lit(shapes ...geo.Line) {
	c.Fill(c.Either(fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="9" stroke-opacity=".6" paint-order="stroke"`, c.Core, c.Glow),
		`stroke="#fff" stroke-width="9" paint-order="stroke"`), shapes...)
}

// Fire paints the body of a flame, or anything else that is lit from within.
func (c *Canvas) Fire(shapes ...geo.Line) {
	c.Fill(c.Either(`fill="`+c.Glow.Mix(c.Main, 18).String()+`"`, `stroke="#fff" stroke-width="7"`), shapes...)
}

// Gleam paints a reflection or a beam, through which things show.
func (c *Canvas) Gleam(shapes ...geo.Line) {
	c.Fill(c.Either(`opacity=".45" fill="`+c.Core.String()+`"`, `fill="none" stroke="#fff" stroke-width="3"`), shapes...)
}

// Cut paints highlights on dark stuff: strokes with a width in tenths of a unit.
func (c *Canvas) Cut(tenths int, lines ...geo.Line) {
	c.Fill(c.Either(`opacity=".5" fill="`+c.Haze.String()+`"`, `fill="#000"`), strokes(tenths, lines)...)
}

// Score paints dark strokes on pale stuff.
func (c *Canvas) Score(tenths int, lines ...geo.Line) { c.Dark(strokes(tenths, lines)...) }

// Crease paints folds in dark stuff: a shadow with a lit lip.
func (c *Canvas) Crease(tenths int, lines ...geo.Line) {
	if c.Ink {
		c.Cut(tenths*3/4, lines...)
		return
	}
	data, _ := c.outline(strokes(tenths, lines))
	c.Put(`<use href="#p%s" x="4" y="4" fill="%s" opacity=".4"/><g fill="%s"><path id="p%[1]s" d="%[4]s"/></g>`, c.id(), c.Haze, c.Night, data)
}

// Vein paints strokes that shine.
func (c *Canvas) Vein(tenths int, lines ...geo.Line) { c.Lit(strokes(tenths, lines)...) }

// Halo paints the light around something that shines. Ink has none.
func (c *Canvas) Halo(at geo.Point, radius int) {
	if !c.Ink {
		c.Disc(`fill="url(#w)" opacity=".75"`, at, radius, radius)
	}
}

// Spots paints small marks on dark stuff.
func (c *Canvas) Spots(tenths int, points ...geo.Point) {
	colour := c.Haze.Mix(c.Dusk, 35)
	if c.Ink {
		colour = Black
	}
	c.Dots(colour, tenths, points...)
}

// Sparks paints points of light in the air.
func (c *Canvas) Sparks(tenths int, points ...geo.Point) {
	colour := c.Core
	if c.Ink {
		colour = White
	}
	c.Loose(func() { c.Dots(colour, tenths, points...) })
}

// Either chooses attributes by medium.
func (c *Canvas) Either(colour, ink string) string {
	if c.Ink {
		return ink
	}
	return colour
}

func strokes(tenths int, lines []geo.Line) []geo.Line {
	out := make([]geo.Line, len(lines))
	for i, l := range lines {
		out[i] = l.Stroke(tenths)
	}
	return out
}
