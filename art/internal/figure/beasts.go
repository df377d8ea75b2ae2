package figure

import (
	"slices"

	"github.com/deckwright/deckwright/art/internal/geo"
)

// pelt paints a flowing coat: overlapping locks that hang from a line.
func pelt(c *canvas, l line, n, angle, sweep, length int) {
	var locks []line
	for i := range n {
		p, _ := l.Along(i * 100 / (n - 1))
		a, size := angle+sweep*i/(n-1)+c.N(-9, 9), c.N(length*7/10, length)
		locks = append(locks, line{p.Go(a-90, size/5).Corner(), p.Go(a-28, size*55/100), p.Go(a, size).Corner(), p.Go(a+4, size/2), p.Go(a+90, size/5).Corner()})
	}
	c.Mass(hide, locks...)
}

func wolf(c *canvas) {
	howl := c.Odds(35)
	if c.Odds(45) {
		wolfPortrait(c, howl)
		return
	}
	neck, tilt := at(58, c.N(-8, 22)), c.N(-4, 14)
	if howl {
		neck, tilt = at(50, -48), -c.N(44, 60)
	}
	tail := curl(at(-98, 30).Wide(8), c.N(112, 128), 92, c.N(-70, -20), 90)
	c.Mass(hide, slices.Concat(shag(c, tail.Move(0, -8), 6, 35, 20), line{tail[1].Add(6, 16), tail[0].Add(4, 8)}))
	c.Mass(hide, append(tubes(many("-70,50,20 -56,88,12 -74,116,6! -62,146,5|44,50,16 56,92,9 76,112,6! 82,146,5")...), one("-68,141 -52,142 -42,154! -70,154!"), one("76,140 92,142 104,154! 76,154!"))...)
	c.Mass(hide, slices.Concat(shag(c, one("56,-14 14,-14 -30,12 -84,18"), 10, 40, c.N(10, 22)),
		one("-106,44 -104,84 -122,112! -120,154! -92,154! -100,144 -109,140! -106,118! -72,92 -56,66! -28,76 6,94! 14,104 18,154! 48,154! 41,144 31,140! 34,108 46,88! 70,66 80,30")))
	c.Crease(24, many("-78,32 -58,48 -62,78|16,24 2,54 10,92|-34,36 -38,52 -32,68|-22,32 -26,52 -19,73|-10,30 -13,54 -6,78|24,104 25,122 24,138")...)
	c.Cut(14, fur(c, at(-84, 52), 12, 24, 7, 110, 18)...)
	pelt(c, line{at(28, -2), at(36, 30), at(56, 58)}, 6, 185, -85, 48)
	pelt(c, line{neck.Add(-6, -22), neck.Add(-14, 14), at(66, 40)}, 7, 180, -85, 46)
	c.In(neck.Add(8, -8), tilt, 74, func() { wolfHead(c, howl) })
}

func wolfPortrait(c *canvas, howl bool) {
	tilt := c.N(-8, 14)
	if howl {
		tilt = -c.N(28, 44)
	}
	c.Loose(func() {
		c.Mass(hide, one("-50,-50 -100,30 -140,170! 60,170! 50,90 24,20"))
		pelt(c, one("-106,70 -50,116 34,112"), 8, 135, -50, 72)
		pelt(c, one("-82,0 -44,62 30,62"), 8, 155, -75, 70)
		pelt(c, one("-46,-62 -52,0 12,20"), 8, 185, -100, 66)
	})
	c.In(at(-12, -34), tilt, 150, func() { wolfHead(c, howl) })
}

// wolfHead faces right, with the hinge of its jaw near the origin.
func wolfHead(c *canvas, howl bool) {
	gape, snout, ear := c.N(8, 30), c.N(-6, 8), c.N(-12, 4)
	c.Flat(hide, line{at(-8, -30).Corner(), at(-6, -52), at(ear+2, -70).Corner(), at(12, -48), at(16, -26).Corner()})
	c.Fill(c.Either(`fill="`+c.Main.Mix(c.Night, 55).String()+`"`, `fill="url(#l)"`), line{at(14, 4), at(56, 6), at(16, 12).Go(gape, 34)}.Hard())
	c.In(at(14, 12), gape, 100, func() {
		c.Flat(bone, append(one("18,1 50,1").Move(snout, 0).Thorns(5, -90, 6, 2), one("52,2! 57,-13! 59,2!").Move(snout, 0))...)
		c.Mass(hide, slices.Concat(one("-16,-6! 24,0"), one("62,0! 58,9").Move(snout, 0), one("28,14! 18,22! 16,16! 0,26! 0,18! -18,22!")))
	})
	c.Flat(bone, append(one("30,9 66,10").Move(snout, 0).Thorns(6, 90, 8, 2), one("64,7! 67,26! 73,7!").Move(snout, 0))...)
	c.Mass(hide, slices.Concat(line{at(-26, -24).Corner(), at(-28, -48), at(ear-18, -72).Corner(), at(-6, -50), at(2, -36).Corner()},
		one("22,-33 38,-20!"), one("62,-14 86,-9! 86,1 76,10!").Move(snout, 0),
		one("52,8 36,6 18,13! 6,24! -14,34! -8,22! -34,28! -24,14! -48,12! -32,0! -50,-8!")))
	c.Dark(one("76,-11! 88,-9 87,0 80,-1").Move(snout, 0), one("12,-23! 38,-16! 24,-9"))
	c.Crease(20, append(many("42,-17 42,-8 36,-1|50,-14 50,-6 45,1|58,-12 58,-6 54,1|28,-2 12,2 2,14"), line{at(-14, -32), at(-18, -46), at(ear-16, -62)})...)
	c.Cut(15, append(fur(c, at(-8, 2), 12, 16, 8, 165, 20), one("8,-27 24,-26 38,-18"))...)
	c.Halo(at(25, -16), 24)
	if howl {
		c.Vein(25, one("16,-20 25,-15 34,-16"))
	} else {
		c.Lit(one("15,-21! 27,-19 34,-15! 23,-13"))
	}
}

func vermin(c *canvas) {
	rear := c.N(-8, 26)
	tail := curl(at(-84, 124).Wide(8), 205, c.N(230, 270), 330, -pick(c, 150, 60, 260))
	c.Mass(bone, tail.Tube())
	c.Score(12, tail.Rings(16)...)
	c.In(at(-40, 130), -rear, 100, func() {
		paw := one("96,-60,10 116,-30,5 140,-36,3")
		c.Flat(bone, claws(paw.Last(), 10, 22, 45)...)
		c.Mass(hide, paw.Tube())
		c.Mass(hide, slices.Concat(shag(c, one("110,-108 60,-138 0,-128 -44,-76 -54,-6"), 20, 42, c.N(14, 24)), one("-20,18"), shag(c, one("30,12 76,-20 116,-62"), 7, 130, 9)))
		c.Cut(15, fur(c, at(30, -76), 58, 42, 26, 150, 20)...)
		arm := one("72,-62,15 74,-24,8 94,-8,5 108,2,4")
		c.Flat(bone, claws(arm.Last(), 35, 24, 45)...)
		c.Mass(hide, arm.Tube())
		c.In(at(102, -102), rear+c.N(-10, 14), c.N(92, 108), func() { ratHead(c) })
	})
	c.Flat(bone, append(claws(at(-8, 145), 0, 22, 20), one("-52,143,5 -8,145,4").Tube())...)
	c.Mass(hide, one("-74,96 -48,68 -12,80 -8,112 -42,144! -66,134"))
	c.Cut(15, fur(c, at(-36, 96), 18, 18, 8, 115, 18)...)
}

func ratHead(c *canvas) {
	c.Flat(hide, geo.Oval(at(2, -38), 11, 17))
	c.In(at(14, 14), c.N(8, 28), 100, func() {
		c.Flat(bone, one("38,2! 47,-12! 46,3!"))
		c.Mass(hide, one("-24,-6! 18,0 48,1! 38,10 14,15! 4,28! 0,17! -12,28! -14,14!"))
	})
	c.Flat(bone, append(one("30,12 56,11").Thorns(4, 90, 7, 2), one("58,8! 61,30! 67,18 68,6!"))...)
	c.Mass(hide, one("-26,-22 4,-32 40,-19 78,-4! 74,7 52,12 28,11 8,18! -12,26! -10,16! -34,16! -26,6! -44,-2!"))
	c.Mass(bone, one("-8,-18! -30,-26 -36,-50 -28,-56! -24,-49! -20,-60! -4,-48"), geo.Oval(at(76, -2), 5, 4))
	c.Score(50, one("-11,-23 -19,-34 -22,-46"))
	c.Crease(18, many("12,-20 28,-18 42,-9|46,-12 47,-4 42,3|54,-9 55,-2 51,4|24,4 10,4 -2,12")...)
	c.Halo(at(27, -9), 26)
	c.Lit(one("17,-14! 29,-13 37,-7! 25,-4"))
	c.Loose(func() {
		c.Trace(`stroke-width="3" stroke="`+c.Either(c.Core.String(), "#fff")+`"`, many("66,-4 74,-22 92,-34|64,-4 64,-24 72,-42|68,4 84,12 96,28|68,2 88,2 104,10")...)
	})
}

func toad(c *canvas) {
	c.Stretch(at(0, 152), 0, c.N(92, 106), c.N(92, 118), func() {
		c.In(at(0, -152), 0, 100, func() {
			c.Mirror(func() {
				c.Mass(hide, append(claws(at(118, 142), 5, 26, 20), one("70,90 104,52 136,54 146,92 124,142 80,146"))...)
				c.Crease(26, one("128,70 122,104 104,134"))
			})
			c.Mass(hide, sym("0,-50 60,-38 98,8 108,76 80,140 0,154"))
			c.Mass(pick(c, bone, cloth), sym("0,30 52,40 68,92 50,140 0,152"))
			c.Score(18, many("-60,72 0,84 60,72|-64,94 0,106 64,94|-56,116 0,126 56,116|-42,134 0,141 42,134")...)
			c.Mirror(func() {
				c.Mass(hide, append(claws(at(66, 136), 105, 24, 0), one("82,30,20 100,76,16 82,110,12 66,136,9").Tube())...)
				c.Spots(44, cloud(c, at(92, 62), 10, 36, 9)...)
			})
			c.In(at(0, -14), c.N(-6, 6), 100, func() { toadHead(c) })
		})
	})
}

func toadHead(c *canvas) {
	switch c.N(0, 3) {
	case 0:
		crown(c, at(0, -58), 26)
	case 1:
		c.Mass(bone, one("-70,-40 -40,-58 0,-54 40,-58 70,-40").Thorns(9, -90, 38, 7)...)
	default:
		c.Mass(hide, pairs("44,-54! 66,-92 104,-112! 98,-76 76,-36!")...)
		c.Cut(22, pairs("60,-58 76,-84 96,-102|70,-54 84,-70 92,-88")...)
	}
	gape := c.N(0, 26)
	c.Mass(hide, append(one("0,0 88,4!"), one("76,36 42,56 0,62").Move(0, gape/2)...).Sym())
	c.Cut(18, one("-52,36 0,47 52,36").Move(0, gape*2/3))
	c.Fill(c.Either(`fill="`+c.Glow.Mix(c.Main, 55).String()+`"`, `fill="#000"`), line{at(0, -4), at(80, 14).Corner(), at(44, 12+gape*2/3), at(0, 8+gape)}.Sym())
	c.Flat(bone, one("-70,13 -36,3 0,1 36,3 70,13").Thorns(13, 90, 7+gape/2, 3)...)
	c.Mass(hide, sym("0,-52 22,-54! 42,-70 66,-60 74,-34! 90,-10 90,20! 68,9 34,1 0,1"))
	c.Crease(24, pairs("24,-28 44,-20 68,-28|6,-46 12,-34 10,-22|62,-14 76,-6 82,8")...)
	c.Cut(44, pairs("7,-13 15,-16")...)
	c.Both(func() {
		eye(c, at(47, -43), -14, 17)
		c.Spots(30, cloud(c, at(44, -10), 22, 6, 6)...)
	})
	c.Flat(hide, pairs("20,-40! 38,-62 72,-56! 48,-50")...)
}
