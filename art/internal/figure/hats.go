package figure

import "github.com/deckwright/deckwright/art/internal/geo"

// A hat is drawn in its head's frame. One that covers hides long hair.
type hat struct {
	draw, behind func(*canvas)
	covers       bool
}

var hats = map[string]hat{
	"antlers": {draw: func(c *canvas) { antlers(c, bone, at(16, -28), 76); crown(c, at(0, -26), 23) }},
	"bandana": {draw: bandana},
	"brim":    {draw: brimmedHat},
	"candle":  {draw: candleCap},
	"cap":     {draw: flatCap},
	"crown":   {draw: func(c *canvas) { crown(c, at(0, -28), 25) }},
	"goggles": {draw: goggles},
	"halo":    {behind: nimbus},
	"hood":    {draw: hoodRim, behind: hoodBack, covers: true},
	"horns":   {draw: func(c *canvas) { horns(c, bone, at(18, -24), 54) }},
	"kettle":  {draw: kettleHat},
	"mitre":   {draw: func(c *canvas) { mitre(c, bone) }},
	"plume":   {draw: plumedHat},
	"veil":    {draw: wimple, behind: veil, covers: true},
	"wizard":  {draw: wizardHat},
	"wreath":  {draw: wreath},
}

func bandana(c *canvas) {
	c.Mass(cloth, append(limbs("24,-20,4 44,-22,6 62,-8,0|24,-18,4 38,-4,5 42,14,0"), one("-28,-12! -24,-34 0,-46 24,-36 29,-14! 0,-20"))...)
	c.Spots(30, one("-14,-28 0,-34 12,-27 -4,-25 14,-36")...)
}

func brimmedHat(c *canvas) {
	c.Mass(hide, one("-24,-24! -19,-62! 0,-66 19,-60! 24,-24!"))
	c.Flat(cloth, poly("-23,-38 23,-38 24,-26 -24,-26"))
	c.Flat(gold, geo.Box(-5, -39, 10, 11))
	c.Mass(hide, one("-60,-12! -30,-28 26,-29 60,-20! 24,-17 -24,-17"))
}

func flatCap(c *canvas) {
	c.Mass(hide, one("-28,-16! -32,-34 -6,-48 26,-42 32,-26 26,-16!"))
	c.Mass(hide, one("-30,-18! 0,-24 40,-16! 6,-12"))
}

func candleCap(c *canvas) {
	flatCap(c)
	c.Mass(bone, one("-6,-42! -5,-60! 6,-61! 7,-42!"))
	flame(c, at(0, -63), 14)
}

func goggles(c *canvas) {
	c.Flat(wood, geo.Box(-27, -7, 54, 7))
	c.Mass(gold, disc(12, -3, 12), disc(-12, -3, 10))
	c.Flat(glass, disc(12, -3, 8), disc(-12, -3, 6))
	light(c, 11, -4, 2)
}

func nimbus(c *canvas) {
	c.Halo(at(0, -12), 80)
	c.Flat(gold, append(spokes(at(0, -12), 16, poly("46,-3 66,0 46,3")), hoop(0, -12, 46, 46, 3))...)
}

func hoodBack(c *canvas) { c.Mass(hide, sym("0,-56! 28,-38 41,4 36,44! 0,50!")) }

func hoodRim(c *canvas) {
	c.Shade(sym("0,-34 25,-24 25,-6! 0,-14"))
	c.Mass(hide, pairs("0,-56! 28,-38 41,4 32,36 0,52! 21,30 26,0 16,-20 0,-28!")...)
}

func kettleHat(c *canvas) {
	c.Mass(steel, sym("0,-54! 20,-44 28,-20! 0,-20!"))
	c.Mass(steel, sym("0,-26 28,-24! 48,-8! 24,-13 0,-14"))
	c.Score(14, one("0,-52 0,-28"))
}

func mitre(c *canvas, s stuff) {
	c.Mass(s, sym("0,-88! 24,-62 31,-44 25,-18! 0,-20!"))
	c.Flat(gold, sym("0,-86! 5,-80! 5,-30! 27,-29! 25,-17! 0,-19!"))
	light(c, 0, -52, 4)
}

func plumedHat(c *canvas) {
	c.Mass(cloth, limbs("0,-48,4 14,-76,10 44,-80,10 66,-54,0|0,-48,4 22,-62,8 46,-52,0")...)
	c.Mass(hide, sym("0,-58 26,-48 42,-28 62,-14! 26,-18 0,-22"))
	c.Flat(gold, one("-58,-16 -38,-29 -24,-46 0,-55 24,-46 38,-29 58,-16").Stroke(34), disc(0, -38, 7))
}

func veil(c *canvas) { c.Mass(hide, sym("0,-50 30,-42 44,0 60,66! 0,60!")) }

func wimple(c *canvas) {
	c.Mass(bone, pairs("0,-46 26,-38 33,-4 30,30 22,52 0,60! 0,36! 17,27 24,0 21,-20! 0,-22!")...)
	c.Mass(hide, pairs("0,-52! 30,-44 44,0 48,44! 34,20 28,-28! 0,-34!")...)
}

func wizardHat(c *canvas) {
	c.Mass(cloth, one("-26,-24! -14,-60 4,-86 38,-84! 16,-70 18,-50 27,-24!"))
	c.Mass(cloth, one("-58,-12! -28,-29 26,-30 58,-16! 24,-17 -24,-17"))
	c.Lit(sym("0,-56! 2,-49! 8,-47! 2,-45! 0,-38!"))
}

func wreath(c *canvas) {
	band := arc(at(0, -14), 29, 18, 170, 370, 3)
	for i := range 9 {
		p, a := band.Along(i * 100 / 8)
		c.Flat(cloth, leaf(p, a-90+c.N(-25, 25), c.N(20, 30)))
	}
	c.Flat(wood, band.Tube())
	c.Lit(disc(-16, -29, 2), disc(2, -33, 2), disc(18, -28, 2))
}
