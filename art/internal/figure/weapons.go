package figure

import "github.com/deckwright/deckwright/art/internal/geo"

var weapons = map[string]thing{
	"arrow":   {fireArrow, 125, 40, 60, showing},
	"axe":     {axe, 28, 70, 78, carrying},
	"banner":  {banner, 8, 50, 96, carrying},
	"bow":     {bow, -24, 0, 92, showing},
	"crozier": {crozier, 24, 46, 96, carrying},
	"dagger":  {dagger, 40, 84, 44, showing},
	"hammer":  {hammer, 32, 80, 64, carrying},
	"pistol":  {pistol, 70, 84, 36, showing},
	"rifle":   {rifle, 58, 50, 78, aiming},
	"scythe":  {scythe, 14, 50, 96, carrying},
	"spear":   {spear, 36, 50, 100, carrying},
	"staff":   {wand, 26, 50, 96, carrying},
	"sword":   {func(c *canvas) { c.In(at(0, 10), 0, 92, func() { sword(c) }) }, 38, 102, 72, carrying},
}

// haft paints a pole from a height down to the bottom of a thing.
func haft(c *canvas, top int) {
	c.Mass(wood, line{at(0, top).Wide(5), at(0, 142).Wide(5)}.Tube())
	c.Score(14, many("-5,92 5,88|-5,100 5,96|-5,108 5,104|-5,116 5,112")...)
}

func fireArrow(c *canvas) {
	c.Mass(bone, pairs("3,70! 28,96! 28,146! 3,120!")...)
	c.Mass(hide, geo.Box(-6, -90, 12, 224))
	c.In(at(0, -104), 180, 100, func() { flame(c, point{}, 100) })
	c.Mass(hide, poly("0,-154 28,-84 0,-98").Sym())
}

func axe(c *canvas) {
	haft(c, -132)
	c.Mass(steel, one("-12,-112! 24,-110 58,-138! 80,-86 62,-26! 44,-62 20,-76 -12,-74! -48,-92!"))
	c.Gleam(one("58,-136! 78,-86 62,-28! 64,-84"))
	c.Vein(24, poly("22,-98 36,-92 28,-86 44,-80"))
}

func banner(c *canvas) {
	haft(c, -130)
	c.Mass(cloth, one("4,-120! 30,-126 52,-112 78,-116! 62,-78! 76,-38! 50,-34 28,-46 4,-40!"))
	c.Lit(sym("0,-22! 5,-5! 20,0! 5,5! 0,22!").Move(34, -82))
	c.Flat(gold, sym("0,-152! 9,-132! 0,-122!"))
}

func bow(c *canvas) {
	c.Flat(bone, bars("-34,-132,1 -34,132,1")...)
	c.Mass(wood, one("-40,-144,2 -30,-116,4 2,-64,6 0,0,7 2,64,6 -30,116,4 -40,144,2").Tube())
	c.Flat(wood, bars("-52,-12,2 52,-12,2")...)
	c.Flat(bone, poly("-60,-22 -42,-20 -32,-12 -42,-4 -60,-2 -52,-12"))
	c.Halo(at(58, -12), 28)
	c.Lit(poly("48,-20 74,-12 48,-4"))
}

func crozier(c *canvas) {
	haft(c, -70)
	crook := one("0,-64,6 -2,-104,6 16,-134,6 46,-130,6 54,-102,5 34,-88,4 22,-104,3")
	c.Mass(gold, append(crook.Thorns(7, -90, 10, 3), crook.Tube(), oval(0, -66, 12, 8))...)
	light(c, 30, -110, 5)
}

func dagger(c *canvas) {
	c.Mass(steel, sym("0,-144! 20,-80 25,-10 17,36! 0,36!"))
	c.Shade(one("0,-144! 20,-80 25,-10 17,36! 0,36!"))
	c.Gleam(poly("-3,-120 -16,-50 -4,-64"), poly("-18,-20 -4,-44 -4,-28 -17,-4"))
	c.Mass(hide, sym("0,46! 10,46! 13,80 9,116! 0,116!"))
	c.Cut(20, many("-11,66 11,60|-12,82 12,76|-11,98 11,92")...)
	c.Mass(gold, sym("0,30! 30,34 54,18! 42,48 0,56!"), disc(0, 124, 15))
	c.Lit(disc(0, 124, 6), disc(0, 42, 4))
}

func hammer(c *canvas) {
	haft(c, -126)
	c.Mass(steel, poly("0,-114 34,-114 42,-124 66,-124 66,-50 42,-50 34,-60 0,-60").Sym())
	c.Score(20, pairs("42,-120 42,-54")...)
	c.Lit(poly("0,-104 14,-87 0,-70").Sym())
}

func pistol(c *canvas) {
	c.Mass(hide, poly("-6,50 70,74 68,112 -6,98"), hoop(22, 40, 18, 20, 3))
	c.Mass(steel, poly("-34,-104 -6,-104 4,-40 8,104 -20,116 -38,90"))
	c.Flat(hide, geo.Box(-28, -130, 16, 28))
	c.Vein(60, one("-18,-70 -16,40"))
}

func rifle(c *canvas) {
	c.Mass(hide, polys("-5,-146 5,-146 5,-70 -5,-70|-10,70 10,70 26,138 -10,142|8,40 40,56 38,70 8,62|8,-6 46,-12 48,10 8,18|-28,-24 -16,-24 -16,34 -28,34")...)
	c.Mass(steel, poly("-12,-96 10,-96 16,-30 14,76 -16,76 -18,-10"))
	c.Flat(cloth, geo.Box(-16, 30, 30, 14))
	c.Vein(50, one("0,-84 0,10"))
	light(c, 0, -146, 3)
}

func scythe(c *canvas) {
	haft(c, -136)
	c.Mass(steel, one("12,-136! -50,-146 -112,-122 -146,-74! -100,-106 -48,-116 12,-108!"))
	c.Gleam(one("-144,-76! -100,-106 -48,-116 0,-110! -50,-124 -104,-114"))
	c.Flat(gold, geo.Box(-8, -138, 16, 34))
}

func spear(c *canvas) {
	haft(c, -90)
	c.Mass(cloth, limbs("0,-78,4 24,-66,7 30,-40,5 48,-22,0")...)
	c.Mass(steel, sym("0,-156! 15,-108 5,-88! 20,-84! 5,-76! 0,-76!"))
	c.Shade(one("0,-156! 15,-108 5,-88! 0,-88!"))
}

func wand(c *canvas) {
	haft(c, -80)
	c.Mass(wood, limbs("0,-72,6 24,-96,6 26,-126,4 8,-148,0|0,-72,6 -22,-92,5 -28,-118,0")...)
	c.Halo(at(0, -112), 70)
	c.Lit(poly("0,-134 12,-112 0,-92").Sym())
}
