// Package paint writes shapes as SVG, in colour or as an engraving. A drawing
// says what things are made of, and the canvas decides how that looks.
//
// The origin is the middle of the picture, whose edges are 200 units away. In
// ink the canvas paints a luminance mask: white is ink and black is a hole.
package paint

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/art/internal/geo"
)

// Fine is the number of written coordinates in one unit.
const Fine = 4

// A Canvas is a picture being painted.
type Canvas struct {
	Palette
	Ink bool

	out    []byte
	rand   *deckwright.Rand
	frames []geo.Matrix
	ids    int
	// The stuff that replaces all other, and the gradients written so far.
	made    Stuff
	defined []Stuff
	// The figure's reach from its middle, and its top, in steps.
	reach, top int
	loose      bool
}

// Seed restarts the random choices. Each layer has its own seed, so that
// changing one leaves the others alone.
func (c *Canvas) Seed(text string) { c.rand = deckwright.NewRand(deckwright.SeedOf(text)) }

// N returns a number from low to high, both included.
func (c *Canvas) N(low, high int) int { return low + c.rand.Intn(high-low+1) }

// Odds reports true with the given percentage chance.
func (c *Canvas) Odds(percent int) bool { return c.rand.Intn(100) < percent }

// Sign returns 1 or -1.
func (c *Canvas) Sign() int { return c.N(0, 1)*2 - 1 }

// Shake moves each point of a line by up to n units.
func (c *Canvas) Shake(l geo.Line, n int) geo.Line {
	return l.Map(func(p geo.Point) geo.Point { return p.Add(c.N(-n, n), c.N(-n, n)) })
}

// Put appends markup.
func (c *Canvas) Put(format string, args ...any) { c.out = fmt.Appendf(c.out, format, args...) }

func (c *Canvas) id() string {
	c.ids++
	return strconv.Itoa(c.ids)
}

// In draws in a frame that is moved, turned and scaled by a percentage.
func (c *Canvas) In(at geo.Point, angle, scale int, draw func()) {
	c.Stretch(at, angle, scale, scale, draw)
}

// Stretch is In with a scale for each axis.
func (c *Canvas) Stretch(at geo.Point, angle, wide, tall int, draw func()) {
	c.frames = append(c.frames, geo.Place(at, angle, wide, tall))
	draw()
	c.frames = c.frames[:len(c.frames)-1]
}

// Both draws the right side, then draws again for the left, with new choices.
func (c *Canvas) Both(draw func()) {
	draw()
	c.Stretch(geo.Point{}, 0, -100, 100, draw)
}

// Mirror draws once and reflects the result in the picture's middle, which
// takes half the bytes of Both.
func (c *Canvas) Mirror(draw func()) {
	id := c.id()
	c.Put(`<g id="g%s">`, id)
	draw()
	c.Put(`</g><use href="#g%s" transform="scale(-1 1)"/>`, id)
}

// Around draws once and repeats the result n times about the picture's middle.
func (c *Canvas) Around(n int, draw func()) {
	id := c.id()
	c.Put(`<g id="g%s">`, id)
	draw()
	c.Put(`</g>`)
	for i := 1; i < n; i++ {
		c.Put(`<use href="#g%s" transform="rotate(%d)"/>`, id, i*360/n)
	}
}

// A Spot is where a whole drawing goes: moved, and scaled by a percentage
// about a point on the picture's middle line.
type Spot struct{ X, Y, Scale int }

// Repeat draws once and shows the result at each spot in turn, scaled about
// the height of the anchor.
func (c *Canvas) Repeat(anchor int, spots []Spot, draw func()) {
	id := c.id()
	c.Put(`<defs><g id="g%s">`, id)
	draw()
	c.Put(`</g></defs>`)
	for _, s := range spots {
		c.Put(`<use href="#g%s" transform="matrix(%de-2 0 0 %[2]de-2 %d %d)"/>`, id, s.Scale, s.X*Fine, (s.Y+anchor*(100-s.Scale)/100)*Fine)
	}
}

// Fit draws a figure, facing either way, and shrinks it about a point at the
// given height until it lies within the part of the picture that crops keep.
func (c *Canvas) Fit(anchor int, draw func()) {
	const safe = 160 * geo.Unit
	before := c.out
	c.out, c.reach, c.top = nil, safe, -safe
	side := c.Sign()
	draw()
	y := anchor * geo.Unit
	scale := min(safe*100/c.reach, (y+safe)*100/(y-c.top))
	figure := c.out
	c.out = before
	c.Put(`<g transform="matrix(%de-2 0 0 %de-2 0 %d)">%s</g>`, side*scale, scale, anchor*Fine*(100-scale)/100, figure)
}

// Loose draws something that a crop may cut.
func (c *Canvas) Loose(draw func()) {
	was := c.loose
	c.loose = true
	draw()
	c.loose = was
}

func (c *Canvas) place(p geo.Point) geo.Point {
	for _, m := range slices.Backward(c.frames) {
		p = m.Apply(p)
	}
	if !c.loose {
		c.reach, c.top = max(c.reach, p.X, -p.X), min(c.top, p.Y)
	}
	return p
}

// Bytes returns what has been painted.
func (c *Canvas) Bytes() []byte { return c.out }
