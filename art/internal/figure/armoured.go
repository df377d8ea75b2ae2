package figure

import "github.com/deckwright/deckwright/art/internal/geo"

func knight(c *canvas) {
	s := pick(c, steel, steel, hide, gold)
	if c.Odds(30) {
		c.Mirror(func() { featherWing(c, at(40, 20)) })
	}
	c.Loose(func() {
		c.Mass(cloth, append(one("60,0 104,70 120,170! -120,170!"), append(tatters(c, one("-126,150 -116,90 -90,30"), 4, 150, 36), at(-60, 0))...))
		c.Mass(hide, geo.Pair(one("78,50,18 88,110,16 80,170,14").Tube())...)
		c.Mass(s, sym("0,120! 46,112! 58,170! 0,170!"))
	})
	c.Mass(s, sym("0,-6 44,0 62,40 54,90 42,122! 0,138!"))
	engrave(c, s, 18, append(pairs("2,100 26,90 52,70|2,118 24,110 46,96"), one("0,26 0,70 0,134"))...)
	c.Halo(at(0, 56), 36)
	c.Lit(pick(c, sym("0,36! 4,52! 16,56! 4,60! 0,82!"), sym("0,42! 10,56! 0,74!")))
	c.Mirror(func() {
		if c.Odds(50) {
			c.Mass(bone, curl(at(76, 0).Wide(7), -70, 44, 0, -60).Tube(), curl(at(96, 12).Wide(6), -40, 34, 0, -60).Tube())
		}
		c.Mass(s, one("64,50! 106,40! 114,78! 92,76 72,84!"))
		c.Mass(s, one("46,10! 44,-22! 58,-6! 88,-2 108,22 116,54! 86,48 60,56!"))
		engrave(c, s, 16, one("58,44 84,37 109,42"))
	})
	c.Mass(s, sym("0,-30! 28,-26! 38,4! 0,26!"))
	c.In(at(0, -56), c.N(-7, 7), c.N(100, 114), func() { helm(c, s) })
	if c.Odds(65) {
		c.In(at(c.N(96, 108), 10), c.N(0, 10), 88, func() { sword(c) })
		c.Mass(s, geo.Oval(at(92, 98), 14, 13))
	}
	if c.Odds(55) {
		c.In(at(-74, 104), -8, 100, func() {
			c.Mass(gold, sym("0,-58! 24,-46 48,-46! 42,20 0,70!"))
			c.Mass(cloth, sym("0,-49! 22,-39 40,-39! 35,17 0,60!"))
			c.Lit(sym("0,-34! 5,-12! 24,-18! 8,0! 16,18! 4,12! 0,42!"))
		})
	}
}

// engrave draws lines that show on the given stuff.
func engrave(c *canvas, s stuff, tenths int, lines ...line) {
	if s == hide || s == cloth {
		c.Crease(tenths+4, lines...)
	} else {
		c.Score(tenths, lines...)
	}
}

func helm(c *canvas, s stuff) {
	crest := c.N(0, 3)
	switch crest {
	case 0:
		horns(c, bone, at(24, -22), 66)
	case 1:
		var plume []line
		for i := range 4 {
			l := curl(at(0, -40).Wide(9), -85-i*12, 135-i*12, -420+i*40, 120)
			l[0].W /= 3
			plume = append(plume, l.Tube())
		}
		c.Mass(cloth, plume...)
	case 2:
		c.Mass(gold, pairs("26,0! 30,-36 58,-80! 54,-50! 66,-56! 54,-28! 64,-30! 46,-6")...)
	}
	c.Mass(s, sym(pick(c, "0,-52! 22,-40 32,-14 31,16! 34,30! 0,54!", "0,-44! 29,-36! 33,6! 29,38! 0,50!", "0,-48 25,-38 33,-6 28,28! 12,56! 0,40!")))
	c.Shade(one("0,-44! 24,-34! 31,-6! 28,30! 0,48!"))
	c.Dark(sym(pick(c, "0,-4! 28,-14! 26,-1! 5,7! 4,38! 0,40!", "0,-3! 29,-12! 28,-1! 0,9!")))
	engrave(c, s, 18, pairs("11,16 11,34|17,13 17,29|23,11 23,24|0,-12 14,-18 30,-21")...)
	glare(c, 15, -2, 7)
	if crest == 3 {
		crown(c, at(0, -30), 31)
	}
}

func machine(c *canvas) {
	s := pick(c, steel, steel, gold, hide)
	c.Mirror(func() {
		if c.Odds(60) {
			c.Mass(hide, one("34,-40! 44,-132! 54,-136! 58,-40!"), one("60,-40! 72,-108! 82,-110! 82,-40!"))
			c.Vein(20, many("49,-126 47,-84|77,-102 73,-78")...)
		}
		knee := at(c.N(44, 60), 84)
		c.Mass(hide, line{at(20, 36).Wide(15), knee.Wide(11)}.Hard().Tube())
		c.In(knee, 0, 100, func() {
			c.Mass(s, one("-14,4! 18,0! 24,46! 34,72! -22,72! -14,48!"))
			c.Mass(s, one("-13,-12! 2,-26! 17,-12! 14,14! 2,22! -11,14!"))
			engrave(c, s, 18, many("-14,50 24,48|4,26 5,46")...)
		})
	})
	c.Mass(hide, sym("0,0! 26,0! 22,28! 32,40! 10,66! 0,66!"))
	c.Cut(20, many("-22,18 22,18|-21,26 21,26|-26,38 26,38")...)
	c.Both(func() {
		c.In(at(80, -36), -c.N(4, 26), 100, func() {
			c.Mass(hide, geo.Box(-10, 0, 20, 60))
			if c.Odds(50) {
				c.Flat(hide, claws(at(0, 102), 90, 28, 30)...)
			} else {
				c.Flat(hide, geo.Box(-11, 96, 9, 40), geo.Box(2, 96, 9, 40))
				c.Halo(at(0, 136), 24)
			}
			c.Mass(s, one("-14,46! 16,40! 22,62! 16,104! -14,104! -18,66!"))
			c.Vein(26, one("2,58 1,94"))
		})
	})
	c.Mass(s, c.Shake(one("0,-62! 48,-68! 60,-34! 40,0! 20,12! 0,14!"), 4).Map(func(p point) point {
		if p.X < 6*geo.Unit {
			p.X = 0
		}
		return p
	}).Sym())
	engrave(c, s, 22, pairs("26,-38 48,-46|26,-29 46,-37|24,-20 42,-27")...)
	c.Mirror(func() {
		c.Mass(pick(c, cloth, s), c.Shake(one("50,-72! 86,-82! 114,-58! 116,-24! 84,-30! 56,-40!"), 6))
		c.Vein(20, one("68,-48 104,-38"))
	})
	c.Dark(geo.Oval(at(0, -18), 17, 17))
	c.Halo(at(0, -18), 54)
	c.Lit(geo.Oval(at(0, -18), 10, 10).Hard())
	c.In(at(0, -76), c.N(-6, 6), c.N(90, 110), func() {
		c.Flat(s, pairs(pick(c, "14,-8! 36,-44! 22,2!", "18,0! 20,-46! 25,4!", "0,-16! 0,-46! 5,-16!"))...)
		c.Mass(s, sym("0,-24! 15,-20! 22,-4! 18,14! 7,26! 0,26!"))
		c.Dark(sym("0,-3! 19,-9! 16,5! 4,9! 3,22! 0,22!"))
		c.Halo(point{}, 30)
		c.Lit(sym("0,1! 15,-5! 13,1! 0,6!"))
	})
}

func starship(c *canvas) {
	s := pick(c, steel, steel, bone, gold)
	c.Stretch(point{}, c.N(30, 72), c.N(82, 100), 112, func() {
		span, sweep, beam := c.N(84, 124), c.N(-50, 50), c.N(18, 32)
		wing := line{at(10, -30), at(44, 10), at(span, 36+sweep), at(span, 66+sweep), at(50, 76), at(10, 70)}.Hard()
		for _, x := range []int{-36, 36, 0} {
			c.Halo(at(x, 112), 44)
			c.Loose(func() { c.Lit(sym("0,90! 7,104 0,200!").Move(x, 0)) })
		}
		c.Mass(s, wing, wing.Flip())
		c.Flat(cloth, geo.Pair(line{wing[1].To(wing[2], 55), wing[1].To(wing[2], 75), wing[4].To(wing[3], 75), wing[4].To(wing[3], 55)}.Hard())...)
		c.Score(12, geo.Pair(line{wing[1].Add(0, 14), wing[2].Add(0, 10)}, line{wing[1].To(wing[2], 30), wing[4].To(wing[3], 25)})...)
		pod := sym("0,-66! 2,-30! 6,-20! 7,30! 0,44!").Move(span, 46+sweep)
		c.Mass(hide, geo.Pair(pod, sym("0,8! 8,14! 13,40! 13,88! 9,100! 0,100!").Move(36, 0))...)
		c.Vein(20, geo.Pair(one("36,30 36,76"), one("0,-14 0,24").Move(span, 46+sweep))...)
		if c.Odds(50) {
			c.Mass(hide, pairs("16,-10! 16,-100! 24,-140! 36,-70! 38,-20!")...)
		}
		c.Mass(s, line{at(0, -c.N(118, 150)), at(8, -112), at(beam*2/3, -60), at(beam*2/3, -36), at(beam, -20), at(beam, 56), at(13, 96), at(0, 96)}.Hard().Sym())
		c.Shade(line{at(0, -116), at(8, -112), at(beam*2/3, -60), at(beam*2/3, -36), at(beam, -20), at(beam, 56), at(13, 96), at(0, 96)}.Hard())
		c.Score(13, many("-9,-92 9,-92|-18,-18 18,-18|-18,56 18,56|-14,72 14,72")...)
		c.Mass(hide, sym("0,-84! 7,-66! 8,-10! 12,6! 9,60! 0,84!"))
		c.Halo(at(0, -54), 24)
		c.Lit(sym("0,-74! 4,-62! 4,-44! 0,-40!"))
		c.Spots(24, append(one("4,10 4,20 4,30 4,40"), one("4,10 4,20 4,30 4,40").Flip()...)...)
	})
}
