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

// A Family is one kind of figure.
type Family struct {
	Draw    func(*paint.Canvas)
	Setting scene.Setting
}

// All holds each family by name.
var All = map[string]Family{
	"fiend":  {fiend, scene.Land},
	"gaunt":  {gaunt, scene.Land},
	"kraken": {kraken, scene.Sea},
}

// Short names, since the drawings use them on every line.
type (
	canvas = paint.Canvas
	line   = geo.Line
	point  = geo.Point
)

const (
	hide  = paint.Hide
	cloth = paint.Cloth
	bone  = paint.Bone
	steel = paint.Steel
	gold  = paint.Gold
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
