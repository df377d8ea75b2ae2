package figure

import "github.com/deckwright/deckwright/art/internal/geo"

var gear = map[string]thing{
	"armour":  {armour, 0, 100, 36, showing},
	"boots":   {boots, 0, -110, 36, lifting},
	"buckler": {buckler, 0, 0, 44, guarding},
	"chip":    {chip, 14, 110, 28, showing},
	"glove":   {glove, 14, 110, 34, showing},
	"hand":    {hand, 6, 110, 34, showing},
	"helmet":  {helmet, 0, 110, 34, showing},
	"mask":    {mask, -8, 110, 32, showing},
	"pavise":  {pavise, 0, -20, 66, guarding},
	"shield":  {shield, 0, -10, 54, guarding},
}

func armour(c *canvas) {
	c.In(at(0, -84), 0, 146, func() {
		cuirass(c)
		pauldrons(c)
		c.Dark(oval(0, -24, 18, 5))
	})
}

func boots(c *canvas) {
	for _, p := range one("30,-14 -40,10") {
		c.In(p, c.N(-6, 6), 100, func() {
			c.Mass(wood, one("-44,-90! 26,-90! 18,0 26,46 72,68 98,84 96,106! -42,106! -44,70 -34,30"))
			c.Mass(hide, poly("-46,104 98,104 96,116 6,116 -6,110 -8,124 -44,124"), one("-52,-116! -8,-110 36,-116! 32,-66! -8,-74 -50,-64!"))
			c.Score(24, many("-30,22 -6,30 16,22|-32,36 -8,42 14,36|62,68 54,84 56,102")...)
			c.Flat(hide, bars("-40,62,5 28,50,5")...)
			c.Flat(gold, geo.Box(-12, 47, 16, 18))
			c.Halo(at(-8, -114), 50)
			c.Lit(oval(-8, -115, 36, 4))
		})
	}
}

// buckler is leaded from coloured panes.
func buckler(c *canvas) {
	c.Mass(steel, disc(0, 0, 122))
	c.Dark(disc(0, 0, 106))
	c.Mass(glass, spokes(point{}, 8, poly("34,-10 94,-35 101,0 94,35 34,10"))...)
	c.Flat(cloth, spokes(point{}, 4, poly("50,0 74,-18 96,0 74,18"))...)
	c.Flat(gold, spokes(point{}, 12, disc(114, 0, 4))...)
	c.Gleam(one("-96,-10! -72,-68 -14,-96! -56,-54"))
	c.Mass(gold, disc(0, 0, 32))
	light(c, 0, 0, 10)
}

func chip(c *canvas) {
	for i := range 6 {
		c.Flat(gold, spokes(point{}, 4, geo.Box(84, -70+i*25, 34, 13))...)
	}
	c.Mass(hide, poly("-76,-92 92,-92 92,92 -92,92 -92,-76"))
	for y := -24; y <= 24; y += 24 {
		c.Vein(30, spokes(point{}, 4, line{at(40, y), at(80, y*3/2)})...)
	}
	c.Mass(steel, geo.Box(-40, -40, 80, 80))
	light(c, 0, 0, 20)
}

func glove(c *canvas) {
	c.Mass(wood, append(limbs("-34,-20,17 -48,-76,16 -48,-108,13|-6,-30,17 -12,-92,16 -8,-128,13|20,-30,17 24,-88,16 26,-118,13|42,-14,15 56,-60,14 58,-88,11|-30,26,20 -72,4,17 -94,-26,13"),
		one("-50,-30 0,-42 54,-26 46,50! -44,50!"))...)
	c.Score(20, many("-22,-44 -16,10|8,-48 6,10|36,-38 28,12|-60,-78 -36,-80|-24,-92 2,-92|12,-88 38,-88")...)
	c.Mass(hide, one("-48,44! 50,44! 72,130! 0,142 -70,130!"))
	c.Flat(steel, geo.Box(-52, 40, 106, 18))
	c.Flat(gold, disc(-34, 49, 4), disc(0, 49, 4), disc(36, 49, 4))
	c.Vein(26, polys("-30,124 -20,100 -28,84 -14,68|22,130 30,104 18,90")...)
}

func hand(c *canvas) {
	c.In(at(0, -4), 0, 120, func() {
		c.Mass(flesh, append(openHand(), one("0,50,25 -2,90,26 2,130,34!").Tube())...)
		c.Score(18, many("-30,-4 0,-8 30,2|-24,8 -8,26 -10,50|-2,12 26,16|-50,-56 -34,-58|-22,-70 -6,-70|9,-68 25,-68|-14,76 -16,120|10,70 14,122")...)
	})
}

func helmet(c *canvas) {
	c.In(at(0, 6), 0, 230, func() {
		c.Mass(steel, sym("0,-58! 24,-44 35,-14 34,18! 42,44! 14,54! 0,44!"))
		c.Shade(one("0,-58! 24,-44 35,-14 34,18! 42,44! 24,50! 24,0 16,-34"))
		c.Dark(sym("0,4! 4,-4! 28,-8! 25,5! 9,10! 10,52! 0,44!"))
		c.Flat(gold, sym("0,-60! 4,-54! 4,-20! 35,-22! 35,-14! 4,-11! 3,18! 0,22!"))
		c.Score(12, pairs("18,20 19,36|24,18 26,34")...)
	})
}

func mask(c *canvas) {
	c.Mass(cloth, geo.Pair(limbs("70,-30,6 112,-10,9 108,50,8 134,104,0")...)...)
	c.Mass(bone, sym("0,-122 62,-104 82,-30 62,64 0,126"))
	c.Shade(one("44,-112! 82,-30 62,64 0,126! 46,54 62,-30"), poly("2,-24 14,38 -6,44 4,34"))
	c.Dark(pairs("14,-20! 38,-40 64,-30! 42,-10")...)
	c.Score(22, poly("-18,-120 -26,-88 -14,-70 -34,-38"), poly("-40,-12 -36,20 -44,44"), one("-16,76 16,76"))
}

func pavise(c *canvas) {
	c.Mass(steel, sym("0,-142! 76,-116! 70,118! 0,142!"))
	c.Mass(glass, sym("0,-128! 64,-107! 59,109! 0,129!"))
	c.Shade(poly("0,-128 64,-107 59,109 0,129"))
	c.Gleam(poly("-60,-20 40,-112 62,-104 -60,14"), poly("-58,44 60,-66 60,-54 -58,56"))
	c.Lit(sym("0,-44! 7,-8! 30,0! 7,8! 0,56!"))
}

func shield(c *canvas) {
	c.Mass(steel, sym("0,-128! 50,-106 100,-108! 88,36 0,142!"))
	c.Mass(cloth, sym("0,-111! 48,-92 85,-93! 74,32 0,123!"))
	c.Flat(gold, pick(c, poly("0,-40 76,10 66,42 0,-4").Sym(), poly("0,-106 12,-102 12,-44 80,-44 78,-20 12,-20 12,106 0,120").Sym(), poly("0,-70 44,-10 0,70").Sym()))
	light(c, 0, -26, 9)
}
