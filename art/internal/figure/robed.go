package figure

import (
	"slices"

	"github.com/deckwright/deckwright/art/internal/geo"
)

// tatters returns a torn hem along a line, whose rags hang at the angle.
func tatters(c *canvas, l line, n, angle, length int) line {
	var out line
	for i := range n {
		p, _ := l.Along(i * 100 / n)
		q, _ := l.Along((i*100 + 50) / n)
		long := c.N(length/3, length)
		out = append(out, p.Corner(), p.To(q, 50).Go(angle-12, long/2), q.Go(angle+c.N(-8, 14), long).Corner())
	}
	return append(out, l.Last().Corner())
}

// cowl paints a hood, about 90 wide, whose opening is centred on the origin.
func cowl(c *canvas, s stuff) {
	peak := c.N(0, 16)
	c.Mass(s, line{at(peak-8, -58-peak).Corner(), at(26, -40), at(40, -4), at(48, 28).Corner(), at(22, 46), at(0, 58).Corner(), at(-22, 46), at(-48, 28).Corner(), at(-40, -4), at(-28, -40)})
	c.Crease(20, pairs("10,-44 28,-20 38,20")...)
	c.Fill(c.Either(`stroke-width="7" stroke="`+c.Haze.Mix(c.Main, 50).String()+`" fill="`+c.Night.String()+`"`, `stroke-width="14" stroke="#000" fill="#fff"`), sym("0,-32! 17,-18 28,14 16,32 0,46!"))
}

// visage paints what looks out of a hood.
func visage(c *canvas) {
	switch c.N(0, 3) {
	case 0:
		c.In(at(0, 4), 0, 46, func() { skullFace(c) })
	case 1:
		c.Mass(bone, sym("0,-16 16,-10 18,10 10,28 0,36!"))
		c.Dark(pairs("3,5! 9,-1 16,-1! 11,7")...)
		c.Score(14, append(pairs("10,6 10,14 8,24"), one("-4,25 4,25"))...)
	default:
		glare(c, 10, 4, 6)
	}
}

func hood(c *canvas) {
	s, wind := pick(c, hide, cloth), c.N(0, 30)
	c.Mass(hide, slices.Concat(one("30,-48 62,10 84,160! -90,160!"), tatters(c, one("-96,140 -98,90 -70,20").Move(-wind/2, 0), 5, 160, 24+wind), one("-40,-44")))
	c.Mass(s, sym("0,-50 36,-40 44,30 58,160! 0,160!"))
	c.Crease(30, pairs("14,50 20,100 20,156|30,50 38,100 46,152")...)
	c.Mass(pick(c, gold, bone), sym("0,-10! 7,-10! 10,120! 0,134!"))
	c.Score(16, many("-6,60 0,70 6,60|-6,78 0,88 6,78|-6,96 0,106 6,96")...)
	if c.Odds(35) {
		c.Mirror(func() {
			sleeve(c, s, at(96, -4))
			flame(c, at(106, -28), 30)
		})
	} else {
		staff(c, 96)
		sleeve(c, s, at(86, 4))
		c.Stretch(point{}, 0, -100, 100, func() {
			sleeve(c, s, at(c.N(66, 84), 30))
		})
	}
	c.Mass(s, slices.Concat(one("-24,-58 24,-58 54,-36"), tatters(c, one("64,-14 0,6 -64,-14"), 7, 90, 22), one("-54,-36")))
	c.In(at(0, -74), c.N(-10, 10), c.N(84, 96), func() {
		if c.Odds(25) {
			antlers(c, bone, at(20, -30), 60)
		}
		cowl(c, s)
		visage(c)
	})
}

// sleeve paints a right arm whose wide cuff hangs from the wrist.
func sleeve(c *canvas, s stuff, wrist point) {
	c.Flat(bone, claws(wrist.Add(4, -2), -35, 17, -40)...)
	c.Mass(s, slices.Concat(line{at(40, -36).Corner(), at(62, -8), wrist.Add(0, -8).Corner()}, tatters(c, line{wrist.Add(6, 44), wrist.Add(-34, 46)}, 3, 90, 32), one("36,20")))
	c.Crease(22, line{wrist.Add(-4, 0), wrist.Add(-3, 24), wrist.Add(-4, 50)}, line{at(50, -4), wrist.Add(-22, 18), wrist.Add(-20, 48)})
}

func staff(c *canvas, x int) {
	c.In(at(x, 0), 0, 100, func() {
		c.Mass(hide, one("-4,158,3 1,40,3 -1,-40,3 1,-100,4").Tube())
		switch c.N(0, 2) {
		case 0:
			c.Mass(steel, one("10,-112! -30,-146 -90,-150 -146,-120! -88,-134 -38,-124 -2,-94!"))
		case 1:
			c.Mass(gold, pairs("0,-90! 20,-104 22,-128 8,-148! 14,-126 12,-110 0,-101!")...)
			c.Halo(at(0, -120), 50)
			c.Lit(sym("0,-136! 7,-120! 0,-106!"))
		default:
			flame(c, at(0, -110), 28)
			c.Mass(gold, sym("0,-108! 19,-114! 12,-98 0,-90!"))
		}
	})
}

func king(c *canvas) {
	s := pick(c, cloth, cloth, hide)
	c.Mirror(func() {
		var rags []line
		for i := range 4 {
			rags = append(rags, curl(at(62, 30+i*26).Wide(13), -5+i*14, c.N(100, 135), 190, -c.N(300, 560)).Tube())
		}
		c.Mass(s, rags...)
		if c.Odds(60) {
			fin(c, at(22, 4), -72, 62, 92, 5)
		}
	})
	c.Loose(func() { c.Mass(hide, sym("0,-20 60,10 76,80 86,170! 0,170!")) })
	c.Crease(30, pairs("18,70 24,120 22,160|40,80 48,120 50,160|60,90 68,130 72,160")...)
	c.Mirror(func() {
		c.Mass(s, slices.Concat(one("10,-22! 50,-8 84,14"), tatters(c, one("98,56 60,70 14,52"), 5, 88, 62)))
		c.Crease(24, many("34,10 42,44 40,84|54,8 68,40 68,86|70,14 84,36 88,66")...)
	})
	if c.Odds(50) {
		c.In(at(0, 184), 180, 78, func() { c.Loose(func() { sword(c) }) })
		c.Flat(bone, geo.Pair(claws(at(20, 84), 180, 19, -20)...)...)
	} else {
		c.Flat(gold, one("-44,10 -26,48 0,62 26,48 44,10").Stroke(40))
		c.Mass(gold, geo.Oval(at(0, 76), 17, 17))
		eye(c, at(0, 76), 90, 11)
	}
	c.In(at(0, -40), c.N(-7, 7), c.N(108, 120), func() {
		cowl(c, s)
		visage(c)
		crown(c, at(0, -34), 32)
	})
}

func pharaoh(c *canvas) {
	if c.Odds(50) {
		c.Mirror(func() { featherWing(c, at(40, 60)) })
	} else {
		c.Mirror(func() {
			tentacles(c, hide, curl(at(70, 110).Wide(13), -25, 190, -260, c.N(380, 560)), curl(at(80, 150).Wide(12), -10, 120, -220, 520))
		})
	}
	c.Loose(func() { c.Mass(hide, sym("0,0 50,14 86,28 98,70 96,170! 0,170!")) })
	c.Mass(gold, sym("0,10! 70,20! 56,64 0,88"))
	c.Score(24, many("-62,24 -44,58 0,76 44,58 62,24|-48,22 -32,48 0,60 32,48 48,22")...)
	c.Both(func() {
		c.Mass(gold, one("-18,140,3 40,84,3 76,48,3 92,30,4 86,14,4 70,18,3 68,32,2").Tube())
		c.Mass(hide, append(claws(at(-14, 116), -160, 18, 50), one("82,150,15 36,138,13 -14,116,8").Tube())...)
	})
	c.Stretch(at(0, -48), c.N(-4, 4), c.N(92, 108), c.N(96, 110), func() {
		switch c.N(0, 2) {
		case 0:
			c.Mass(gold, one("-34,-46 0,-54 34,-46").Thorns(7, -90, 46, 6)...)
		case 1:
			c.Mass(gold, geo.Pair(curl(at(4, -52).Wide(5), -15, 74, -200, -40).Tube())...)
			c.Halo(at(0, -80), 50)
			c.Lit(geo.Oval(at(0, -80), 17, 17))
		}
		c.Mass(gold, sym("0,-58 32,-52 52,-24 72,38! 44,54! 40,104! 22,104! 20,44! 0,44!"))
		var stripes []line
		for i := range 7 {
			stripes = append(stripes, line{at(20, -24+i*11).Wide(2), at(39+i*5, -44+i*13).Wide(3)}.Hard().Tube())
		}
		c.Dark(geo.Pair(append(stripes, geo.Box(22, 58, 21, 6), geo.Box(22, 72, 20, 6), geo.Box(22, 86, 19, 6), one("6,-30! 8,-57! 16,-56! 11,-30!"))...)...)
		c.Flat(gold, sym("0,40! 5,40! 8,76! 0,80!"))
		c.Score(16, many("-6,56 6,56|-7,63 7,63|-7,70 7,70")...)
		c.Fill(c.Either(`stroke-width="6" stroke="`+c.Glow.String()+`" fill="`+c.Night.String()+`"`, `stroke-width="12" stroke="#000" fill="#fff"`), sym("0,-26! 28,-22! 28,10 16,38 0,48"))
		c.Spots(16, cloud(c, at(0, 10), 20, 28, 12)...)
		c.Mass(gold, sym("0,-34! 31,-29! 30,-19! 0,-23!"), sym("0,-58 8,-50 4,-34 0,-18!"))
	})
}
