package figure

import "github.com/deckwright/deckwright/art/internal/geo"

// brawn paints a heavy torso and arms that rise from the bottom edge.
func brawn(c *canvas) {
	c.Loose(func() {
		c.Mass(hide, sym("0,-30 30,-24 50,4 86,22 84,80 62,130 56,200! 0,200!"))
		c.Crease(30, append(pairs("6,42 36,30 74,30|4,84 36,96 72,76|4,118 22,122 40,114|4,144 20,147 36,140|66,94 56,106 44,108|62,112 54,122 44,126|34,0 24,24 8,38"), one("0,44 0,100 0,170"))...)
		c.Mirror(func() {
			c.Mass(hide, one("96,50,22 112,96,24 120,130,17 116,200,21").Tube())
			c.Mass(hide, one("66,24 92,12 120,28 128,62 118,88! 98,66 76,52"))
			c.Crease(20, many("84,26 104,42 114,70|104,84 108,104 116,122")...)
		})
	})
}

func fiend(c *canvas) {
	if c.Odds(45) {
		c.Mirror(func() { batWing(c, at(50, 20)) })
	}
	c.Stretch(point{}, 0, c.N(88, 108), 100, func() {
		brawn(c)
		if c.Odds(65) {
			var spikes []line
			for i := range c.N(2, 3) {
				spikes = append(spikes, curl(at(88+i*14, 22+i*i*5).Wide(6), -70+i*24, c.N(30, 52), 0, -70).Tube())
			}
			c.Mirror(func() { c.Mass(bone, spikes...) })
		}
	})
	if c.Odds(60) {
		c.Halo(at(0, 78), 48)
		c.Vein(22, geo.Pair(c.Shake(one("0,76 14,66 26,70 44,54"), 4).Hard(), c.Shake(one("0,76 10,92 8,104 20,118"), 4).Hard(), one("0,52 0,104"))...)
	}
	c.Stretch(at(0, -30), c.N(-9, 9), c.N(100, 122), c.N(104, 122), func() { fiendHead(c) })
}

func fiendHead(c *canvas) {
	jaw := c.N(0, 16)
	c.Flat(hide, geo.Pair(line{at(30, -16).Corner(), at(50, -20), at(c.N(62, 76), c.N(-40, -10)).Corner(), at(50, 0), at(30, 10).Corner()})...)
	c.Mass(hide, append(one("0,-52 24,-47 36,-26 36,-8! 41,6! 31,22!"), one("26,40 14,54! 9,52! 0,72!").Move(0, jaw)...).Sym())
	horns(c, pick(c, bone, bone, hide), at(24, -40), c.N(72, 88))
	c.Dark(pairs("3,-2! 18,-16 35,-21! 30,-3 16,3|2,14! 8,10! 6,17!|37,10! 24,16! 28,32!")...)
	c.Cut(26, pairs("3,-8 18,-21 36,-27|14,8 28,4 38,4|3,-16 5,-30 12,-42|3,-2 4,6 9,11")...)
	glare(c, 18, -6, 10)
	mouth := append(one("0,26 12,24 25,17!"), one("18,34 0,42").Move(0, jaw)...).Sym()
	if jaw > 7 {
		c.Halo(at(0, 36), 34)
		c.Fill(c.Either(`fill="`+c.Glow.Mix(c.Main, 40).String()+`"`, `fill="url(#l)"`), mouth)
	} else {
		c.Dark(mouth)
	}
	teeth := append(one("-14,24 0,26 14,24").Thorns(5, 90, 8, 2), one("-13,37 0,42 13,37").Move(0, jaw).Thorns(4, -90, 8, 2)...)
	c.Flat(bone, append(teeth, pairs("14,23! 22,19! 17,41!")...)...)
	if c.Odds(35) {
		eye(c, at(0, -32), 90, 9)
	}
}

func gaunt(c *canvas) {
	c.Mirror(func() { batWing(c, at(18, -34)) })
	tail := curl(at(0, 84).Wide(6), 35, c.N(170, 210), -80, -c.N(240, 420))
	c.Mass(hide, tail.Tube(), geo.Spike(tail[len(tail)-2], tail[len(tail)-2].Angle(tail.Last()), 26, 8))
	c.Mass(steel, c.Shake(one("-54,170 -46,134 -30,122 28,120 48,132 60,170"), 4).Hard())
	c.Mirror(func() {
		knee := at(c.N(52, 68), c.N(26, 48))
		c.Mass(hide, append(claws(at(30, 118), 75, 22, 30), line{at(8, 76).Wide(13), at(34, 60).Wide(12), knee.Wide(7)}.Tube(),
			line{knee.Wide(7), knee.To(at(40, 100), 40).Add(3, 0).Wide(8), at(40, 100).Wide(4), at(30, 118).Wide(5)}.Tube())...)
	})
	c.Mass(hide, sym("0,-66 7,-62 10,-46 36,-38! 30,-10 22,16 11,36 17,66 0,92!"))
	c.Cut(20, append(pairs("3,-34 16,-39 32,-37|3,-18 16,-15 27,-23|4,-7 15,-4 25,-12|5,4 14,7 22,-1|7,15 13,17 19,11|3,72 9,60 14,56"), one("0,-30 0,10 0,56"))...)
	c.Both(func() {
		arm := pick(c, "36,-34,8 50,-8,6 56,14,4 38,50,5 18,92,3", "36,-34,8 56,-14,6 72,4,4 92,-10,5 110,-30,3", "36,-34,8 54,-10,6 66,12,4 86,36,5 100,62,3")
		l := one(arm)
		c.Mass(hide, append(claws(l.Last(), l[3].Angle(l.Last()), 27, 35), l.Tube())...)
	})
	c.In(at(0, -74), c.N(-16, 16), c.N(95, 112), func() {
		c.Mass(hide, geo.Pair(curl(at(11, -16).Wide(6), -c.N(20, 45), c.N(56, 74), -90, -c.N(90, 190)).Tube())...)
		c.Mass(hide, sym("0,-26 15,-20 18,-2 11,16 0,30!"))
		c.Cut(26, one("-8,-17 -11,-2 -4,18"))
	})
}

func kraken(c *canvas) {
	c.Mirror(func() { batWing(c, at(44, 10)) })
	c.Loose(func() {
		c.Mass(hide, sym("0,-20 46,-6 84,16 106,52 116,110 112,170! 0,170!"))
		c.Crease(28, pairs("78,64 80,100 74,150|58,20 84,36 96,66")...)
	})
	c.Spots(34, append(cloud(c, at(88, 62), 14, 36, 9), cloud(c, at(-88, 62), 14, 36, 9)...)...)
	c.Stretch(at(0, -24), c.N(-7, 7), c.N(92, 108), 100, func() {
		for row := range 3 {
			var limbs []line
			for _, side := range []int{-1, 1} {
				x, hook := 32-row*12, c.N(420, 640)*pick(c, -1, -1, 1)
				limbs = append(limbs, curl(at(side*x, 18+row*3).Wide(11), 90-side*(42-row*17), c.N(135, 170), side*(-hook*4/10+30), side*hook))
			}
			tentacles(c, pick(c, hide, cloth), limbs...)
		}
		dome := c.N(0, 26)
		c.Mass(hide, append(one("0,-98 34,-88 52,-58").Move(0, -dome), one("45,-28 50,-6 40,16 34,32! 24,24! 17,40! 8,28! 0,44!")...).Sym())
		c.Crease(26, pairs("4,-14 8,-50 6,-88|14,-28 26,-54 24,-82|30,-32 41,-52 40,-70|4,4 7,16 8,28|16,14 30,14 42,4")...)
		c.Dark(pairs("7,0! 24,-16 46,-22! 40,0 22,7")...)
		c.Cut(30, pairs("5,-6 22,-21 47,-28")...)
		glare(c, 26, -5, 12)
		if c.Odds(45) {
			glare(c, 20, -36, 6)
		}
		c.Spots(26, cloud(c, at(-14, -70-dome), 22, 16, 9)...)
	})
}
