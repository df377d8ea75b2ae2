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
