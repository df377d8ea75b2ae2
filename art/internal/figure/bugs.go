package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var bugs = map[string]family{
	"beetle": {beetle, scene.Land},
	"crab":   {crab, scene.Land},
	"leech":  {leech, scene.Space},
	"moth":   {moth, scene.Aloft},
	"wasp":   {wasp, scene.Aloft},
}

func beetle(c *canvas) {
	for i := range 8 {
		a := -168 + i*19
		crystal(c, at(-24, 66).Go(a, 50), a+90+c.N(-8, 8), c.N(66, 104), c.N(10, 15))
	}
	c.Mass(hide, bars("-70,96,7 -112,104,5 -130,154,2|-30,100,7 -50,122,5 -44,154,2|10,100,7 40,120,5 30,154,2|50,96,7 92,116,5 106,154,2")...)
	c.Mass(cloth, one("-114,94! -96,22 -30,-8 36,14 54,98! -30,110"))
	c.Gleam(polys("-90,40 -60,14 -52,50|-40,8 0,8 -24,44|-70,64 -34,56 -48,92|-8,40 28,36 14,82")...)
	c.Mass(hide, append(limbs("96,66,13 130,36,10 136,-12,6 118,-44,0|132,10,5 152,-14,0|104,92,6 132,102,4 144,88,0"), one("34,24 72,28 88,54 114,70 108,98 44,104"))...)
	c.Crease(24, one("80,42 74,72 80,100"))
	light(c, 98, 76, 5)
}

func crab(c *canvas) {
	c.Mirror(func() {
		c.Mass(hide, bars("60,90,9 118,76,7 150,140,2|56,104,9 104,104,7 122,154,2|44,114,8 76,124,6 82,154,2|66,60,12 116,30,11 112,-14,12")...)
		c.Mass(stone, one("98,0 84,-40 92,-88 118,-114! 108,-76 116,-48! 130,-68 134,-96! 150,-56 138,-8"))
	})
	c.Mass(stone, c.Shake(one("-92,70 -74,10 -30,-22 30,-24 76,10 92,70 56,120 -56,120"), 4).Hard())
	c.Dark(oval(0, 42, 66, 46))
	c.Halo(at(0, 42), 100)
	for i := range 9 {
		a := i * 40
		crystal(c, at(geo.Sin(a+90)*64/1024, 42+geo.Sin(a)*44/1024), a-90, c.N(32, 46), 11)
	}
	glare(c, 22, 104, 8)
}

func leech(c *canvas) {
	body := one("34,-62,44 -30,-40,46 -74,14,38 -46,74,28 24,84,18 76,96,8 92,136,2")
	c.Loose(func() { c.Vein(20, one("90,130 84,170 96,220")) })
	c.Mass(hide, body.Tube())
	c.Crease(26, body.Rings(15)...)
	for t := 22; t < 80; t += 11 {
		p, _ := body.Along(t)
		c.Halo(p, 22)
		c.Lit(spokes(p, 4, poly("0,-3 11,0 0,3"))...)
	}
	c.Mass(cloth, append(spokes(at(52, -62), 5, one("30,-32! 60,-12 88,0! 60,12 30,32!")), disc(52, -62, 52))...)
	c.Dark(disc(52, -62, 41))
	c.Flat(bone, spokes(at(52, -62), 13, poly("41,-7 19,0 41,7"))...)
	light(c, 52, -62, 8)
}

func moth(c *canvas) {
	c.Mirror(func() {
		c.Mass(hide, one("8,0! 70,4 108,44 92,88 70,98 66,140! 48,94 16,54"))
		c.Mass(cloth, one("8,-34! 70,-92 152,-106! 146,-50 118,2 60,14 8,4!"))
		c.Crease(18, many("16,-24 80,-76 140,-98|18,-2 70,2 114,-6|20,14 50,50 62,94")...)
		c.Flat(bone, one("150,-102 140,-50 114,0").Stroke(80), disc(74, 52, 13))
		c.Dark(disc(74, 52, 7))
		eye(c, at(90, -42), -24, 25)
		feeler := one("6,-62,2 20,-100,2 48,-126,0")
		c.Flat(bone, append(append(feeler.Thorns(8, 60, 14, 2), feeler.Thorns(8, -60, 14, 2)...), feeler.Tube())...)
	})
	c.Mass(bone, sym("0,-68 15,-58 14,-42! 24,-26 16,4! 18,40 0,92!"))
	c.Score(30, many("-16,14 16,14|-17,30 17,30|-15,46 15,46|-10,62 10,62")...)
	c.Dark(oval(9, -54, 6, 8), oval(-9, -54, 6, 8))
}

func wasp(c *canvas) {
	c.Mass(glass, one("20,-36! -30,-110 -84,-142 -78,-100 -30,-56"), one("26,-40! 20,-104 -4,-148 -20,-112 0,-66"))
	c.Score(12, many("16,-40 -36,-90 -76,-134|22,-46 4,-96 -4,-138")...)
	c.Mass(hide, bars("20,0,5 10,44,3 34,84,1|36,0,5 50,40,3 82,62,1|50,-8,5 82,18,3 112,16,1")...)
	belly := one("-4,-6,5 -44,6,32 -76,50,34 -66,98,16 -26,140,0")
	c.Halo(at(-64, 46), 100)
	c.Mass(gold, belly.Tube())
	c.Dark(tubesOf(belly.Rings(6)[1:], 150)...)
	c.Mass(hide, append(limbs("88,-58,3 104,-98,2 136,-102,0|80,-58,3 84,-104,2 108,-124,0|100,-16,5 110,4,0"), oval(28, -20, 36, 28), one("62,-46 88,-62 110,-42 104,-12 74,-16"))...)
	c.Halo(at(92, -40), 30)
	c.Lit(one("82,-52! 100,-46 102,-26! 88,-34"))
}
