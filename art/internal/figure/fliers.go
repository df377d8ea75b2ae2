package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var fliers = map[string]family{
	"drake":     {drake, scene.Aloft},
	"eagle":     {eagle, scene.Aloft},
	"jellyfish": {jellyfish, scene.Space},
	"raven":     {raven, scene.Land},
}

func drake(c *canvas) {
	c.Loose(func() {
		c.Gleam(limbs("10,30,52 -90,90,44 -230,130,0")...)
		c.Fire(limbs("0,30,26 -80,76,20 -210,90,0|-20,50,20 -90,112,13 -170,170,0")...)
	})
	c.Stretch(at(6, 6), 6, -88, 92, func() { batWing(c, at(0, 0)) })
	body := one("76,-52,15 50,-20,18 26,24,27 -20,56,20 -72,70,11 -112,104,6 -148,100,0")
	c.Mass(hide, append(body.Thorns(12, 60, 16, 4), body.Tube())...)
	c.Flat(gold, body.Edge(-55).Tube())
	c.Mass(hide, append(append(claws(at(78, 50), 20, 18, 40), claws(at(14, 108), 50, 18, 40)...), limbs("36,20,10 52,52,6 78,50,4|-14,56,14 -12,92,7 14,108,4")...)...)
	c.In(at(84, -60), 10, 76, func() { dragonHead(c) })
}

func eagle(c *canvas) {
	c.Mirror(func() { c.In(at(12, 10), 8, 92, func() { featherWing(c, point{}) }) })
	c.Mass(hide, leaf(at(0, 50), 70, 84), leaf(at(0, 50), 110, 84), leaf(at(0, 50), 90, 94))
	c.Flat(gold, geo.Pair(claws(at(22, 76), 70, 20, 40)...)...)
	c.Mass(hide, sym("0,-40 24,-20 30,30 20,72! 0,64!"))
	c.Mass(bone, one("-22,-14! -20,-56 0,-74 22,-64 24,-40 22,-12! 10,-20! 0,-6! -10,-20!"))
	c.Mass(gold, one("16,-64! 38,-60 44,-40! 34,-47 16,-44!"))
	c.Dark(poly("2,-62 16,-58 8,-53"))
}

func jellyfish(c *canvas) {
	var strings []line
	for i := range 9 {
		strings = append(strings, curl(at(-72+i*18, 10).Wide(2+i%2*4), 100-i*3, c.N(130, 175), c.Sign()*120, c.Sign()*c.N(200, 380)).Tube())
	}
	c.Mass(cloth, strings...)
	c.Halo(at(0, -50), 160)
	c.Mass(glass, sym("0,-138 44,-124 62,-60 78,-14 104,14! 78,12! 64,26! 42,18! 22,30! 0,20!"))
	c.Shade(sym("0,-112 30,-100 44,-46 58,2! 0,8!"))
	c.Score(16, append(pairs("20,-130 36,-60 42,16"), many("-60,-66 0,-56 60,-66|-78,-12 0,0 78,-12")...)...)
	c.Vein(40, one("0,-108 0,-30"))
	light(c, 0, -26, 13)
	c.Gleam(one("-52,-70! -38,-116 -8,-130! -30,-106"))
}

func raven(c *canvas) {
	c.In(at(6, 118), 0, 72, func() { skullFace(c) })
	c.Flat(stone, append(bars("-6,40,3 -4,78,2|20,36,3 22,78,2"), append(claws(at(-4, 76), 90, 14, 0), claws(at(22, 76), 90, 14, 0)...)...)...)
	c.Mass(hide, one("30,-108 62,-118 84,-100 76,-66! 80,-48! 70,-48! 66,-6 30,44 -30,44! -128,92! -116,72! -138,70! -60,8 -12,-50 20,-74"))
	c.Mass(hide, one("34,-50 40,-10 0,28 -60,44! -50,34! -104,42! -78,22! -96,20! -20,-44"))
	c.Cut(18, many("20,-20 -20,14 -70,34|10,-32 -30,0 -76,20|28,-4 0,20 -40,36")...)
	c.Mass(stone, one("76,-108! 112,-102 140,-82! 106,-86 78,-84!"), one("78,-82! 124,-72! 74,-70!"))
	light(c, 62, -98, 4)
}
