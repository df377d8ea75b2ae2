// Package figure draws the subjects of pictures. Each family is an anatomy
// whose pose, proportions and ornament the canvas's seed settles.
//
// Outlines are written as geo.L reads them, about the picture's middle, with
// the ground at y = 152. A symmetrical outline gives only its right half.
package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/paint"
	"github.com/deckwright/deckwright/art/internal/scene"
)

// A family is one kind of figure.
type family struct {
	draw    func(*paint.Canvas)
	setting scene.Setting
}

// stock holds the families from which a seed chooses.
var stock = map[string]family{
	"blade":    {blade, scene.Land},
	"chalice":  {chalice, scene.Land},
	"chaos":    {chaos, scene.Space},
	"fiend":    {fiend, scene.Land},
	"fish":     {fish, scene.Sea},
	"fungus":   {fungus, scene.Land},
	"gaunt":    {gaunt, scene.Land},
	"hood":     {hood, scene.Land},
	"insect":   {insect, scene.Aloft},
	"king":     {king, scene.Land},
	"knight":   {knight, scene.Land},
	"kraken":   {kraken, scene.Sea},
	"machine":  {machine, scene.Land},
	"orbs":     {orbs, scene.Space},
	"pharaoh":  {pharaoh, scene.Land},
	"serpent":  {serpent, scene.Sea},
	"skull":    {skull, scene.Aloft},
	"spider":   {spider, scene.Land},
	"starship": {starship, scene.Space},
	"toad":     {toad, scene.Land},
	"tower":    {tower, scene.Land},
	"tree":     {tree, scene.Land},
	"vermin":   {vermin, scene.Land},
	"wisp":     {wisp, scene.Aloft},
	"wolf":     {wolf, scene.Land},
}

// Short names, since the drawings use them on every line.
type (
	canvas = paint.Canvas
	line   = geo.Line
	point  = geo.Point
	stuff  = paint.Stuff
)

const (
	hide  = paint.Hide
	cloth = paint.Cloth
	bone  = paint.Bone
	steel = paint.Steel
	gold  = paint.Gold
	glass = paint.Glass
	wood  = paint.Wood
	stone = paint.Stone
	flesh = paint.Flesh
)

var (
	at    = geo.At
	one   = geo.L
	many  = geo.Ls
	curl  = geo.Curl
	tubes = geo.Tubes
)

// sym reads the right half of an outline and completes it.
func sym(text string) line { return one(text).Sym() }

// pairs reads lines and adds their reflections.
func pairs(text string) []line { return geo.Pair(many(text)...) }

func pick[T any](c *canvas, choices ...T) T { return choices[c.N(0, len(choices)-1)] }

// poly reads an outline that has only corners.
func poly(text string) line { return one(text).Hard() }

// polys reads several outlines that have only corners.
func polys(text string) []line {
	out := many(text)
	for i, l := range out {
		out[i] = l.Hard()
	}
	return out
}

// limbs reads lines with widths, and returns their outlines.
func limbs(text string) []line { return tubes(many(text)...) }

// bars is limbs with straight sides and square ends.
func bars(text string) []line { return tubes(polys(text)...) }

func oval(x, y, rx, ry int) line { return geo.Oval(at(x, y), rx, ry) }

func disc(x, y, r int) line { return oval(x, y, r, r) }

// arc returns part of an ellipse, between two angles, as a line of a half-width.
func arc(centre point, rx, ry, from, to, half int) line {
	n := 2 + (to-from)/30
	l := make(line, n)
	for i := range l {
		a := from + (to-from)*i/(n-1)
		l[i] = centre.Add(geo.Sin(a+90)*rx/1024, geo.Sin(a)*ry/1024).Wide(half)
	}
	return l
}

// hoop returns the outline of a ring.
func hoop(x, y, rx, ry, half int) line { return arc(at(x, y), rx, ry, 80, 460, half).Tube() }

// spokes returns n copies of a shape, turned evenly about a centre.
func spokes(centre point, n int, shape line) []line {
	out := make([]line, n)
	for i := range out {
		out[i] = shape.Map(geo.Place(centre, i*360/n, 100, 100).Apply)
	}
	return out
}

// light paints a shining spot in its halo.
func light(c *canvas, x, y, r int) {
	c.Halo(at(x, y), r*4+8)
	c.Lit(disc(x, y, r))
}
