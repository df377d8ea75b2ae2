package figure

import "github.com/deckwright/deckwright/art/internal/geo"

var vessels = map[string]thing{
	"basket": {basket, 0, -116, 40, lifting},
	"chest":  {chest, 0, 100, 36, showing},
	"flask":  {flask, 12, 120, 32, showing},
	"goblet": {goblet, 0, 64, 36, showing},
	"jar":    {jar, 0, 124, 32, showing},
	"keg":    {keg, -10, 120, 38, showing},
	"teapot": {teapot, 0, -104, 36, lifting},
}

func basket(c *canvas) {
	c.Mass(wood, arc(at(0, 10), 88, 126, 180, 360, 7).Tube())
	c.Mass(gold, oval(-30, -4, 52, 34))
	c.Score(26, many("-58,-22 -48,-2|-34,-32 -24,-8|-10,-28 0,-8")...)
	c.Mass(glass, limbs("36,20,20 50,-30,19 58,-50,7 66,-78,7!")...)
	c.Mass(wood, sym("0,12! 108,12! 92,84 70,122! 0,122!"))
	c.Score(24, append(pairs("20,16 16,120|56,16 44,120|86,16 66,118"), many("-100,44 0,52 100,44|-92,74 0,82 92,74|-80,100 0,106 80,100")...)...)
	c.Mass(bone, poly("-104,8 -10,8 -44,70"))
}

func chest(c *canvas) {
	c.Mass(wood, one("-112,-26! -104,-84 -70,-106! 70,-106! 104,-84 112,-26!"))
	c.Halo(at(0, -10), 150)
	c.Lit(geo.Box(-106, -26, 212, 22))
	c.Mass(wood, geo.Box(-114, -6, 228, 110))
	c.Score(20, many("-112,30 112,30|-112,66 112,66|-106,-66 106,-66")...)
	c.Mass(gold, append(pairs("62,-108! 80,-104! 88,-26! 68,-26!|68,-6! 88,-6! 88,104! 68,104!"), sym("0,-8! 22,-8! 22,30 0,48!"))...)
	c.Dark(disc(0, 12, 6), poly("0,12 5,32 -5,32"))
}

func flask(c *canvas) {
	c.Mass(wood, poly("0,-138 22,-138 17,-100 0,-100").Sym())
	c.Mass(glass, sym("0,-108! 30,-108! 30,-96! 20,-92! 22,-44 76,-4 88,64 52,122! 0,126!"))
	c.Mass(cloth, sym("0,18! 74,14! 79,64 47,115! 0,118!"))
	c.Flat(bone, spokes(at(0, 66), 4, one("0,0! 22,-20 38,0 22,20"))...)
	c.Dark(disc(0, 66, 9))
	c.Gleam(one("-70,30! -58,-4 -22,-30! -48,4"))
	c.Flat(gold, geo.Box(-24, -70, 48, 9))
}

func goblet(c *canvas) {
	c.Mass(gold, sym("0,20! 18,24! 8,50 18,66 8,82 20,112 62,126! 62,136! 0,136!"))
	c.Mass(hide, sym("0,-102! 80,-102! 72,-36 38,18 0,32"))
	c.Mass(gold, append(geo.Pair(limbs("8,34,6 46,10,7 62,-36,0")...), oval(0, -102, 84, 20), sym("0,-40! 12,10 0,34!"))...)
	c.Halo(at(0, -104), 90)
	c.Fire(append(limbs("-40,-94,9 -42,-66,4 -42,-44,6|22,-92,8 22,-72,5"), oval(0, -103, 72, 13))...)
}

func jar(c *canvas) {
	c.Mass(glass, sym("0,-98! 60,-98! 60,-80! 86,-52 88,96 66,128! 0,128!"))
	c.Mass(hide, sym("0,-72! 54,-72! 77,-46 79,92 61,118! 0,118!"))
	c.In(at(0, 46), 0, 138, func() { fireHead(c) })
	c.Gleam(one("-72,-40! -58,-56! -60,96! -72,84!"))
	c.Mass(wood, geo.Box(-66, -126, 132, 30))
	c.Flat(bone, append(limbs("-62,-88,3 0,-84,3 62,-88,3 92,-60,2"), poly("86,-64 116,-54 110,-8 82,-16"))...)
}

func keg(c *canvas) {
	c.Mass(wood, sym("0,-80! 70,-80! 92,24 70,124! 0,132"))
	c.Score(20, append(pairs("24,-70 32,24 24,128|50,-72 66,24 50,126"), one("0,-70 0,130"))...)
	c.Mass(steel, limbs("-82,-42,7! 0,-30,7 82,-42,7!|-84,82,7! 0,96,7 84,82,7!")...)
	c.Mass(hide, oval(0, -80, 70, 17))
	c.In(at(0, 28), 0, 58, func() { skullFace(c) })
	c.Flat(bone, limbs("0,-80,3 6,-112,3 34,-112,3 52,-128,2")...)
	c.Halo(at(54, -130), 54)
	c.Lit(spokes(at(54, -130), 8, poly("0,-3 19,0 0,3"))...)
}

func teapot(c *canvas) {
	c.Gleam(limbs("118,-34,2 108,-66,9 130,-96,12 112,-140,0")...)
	c.Mass(wood, arc(at(0, -20), 62, 86, 180, 360, 6).Tube())
	c.Mass(steel, append(limbs("60,66,20 102,30,12 116,-24,7!"), sym("0,-40 56,-26 90,40 80,104! 0,110!"))...)
	c.Shade(one("40,-32! 90,40 80,104! 30,108! 62,40"))
	c.Mass(gold, sym("0,-62 10,-56 6,-44! 42,-30! 0,-24"))
	c.Score(22, one("-88,62 0,76 88,62"))
}
