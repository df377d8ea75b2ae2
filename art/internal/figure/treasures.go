package figure

import "github.com/deckwright/deckwright/art/internal/geo"

var treasures = map[string]thing{
	"acorn":     {acorn, 16, 110, 26, showing},
	"bell":      {bell, -16, -120, 36, lifting},
	"book":      {book, -8, 90, 36, showing},
	"coin":      {coin, 0, 110, 20, showing},
	"crown":     {func(c *canvas) { crown(c, at(0, 74), 92) }, -8, 100, 28, showing},
	"dice":      {dice, 0, 110, 26, showing},
	"eyeball":   {eyeball, 0, 110, 24, showing},
	"horn":      {warHorn, 0, 50, 42, showing},
	"hourglass": {hourglass, 12, 130, 32, showing},
	"mirror":    {mirror, 18, 104, 48, showing},
	"pear":      {pear, 8, 124, 26, showing},
	"prism":     {prism, 0, 100, 30, showing},
	"ring":      {briarRing, 0, 110, 22, showing},
	"scroll":    {scroll, -10, -100, 38, lifting},
	"shard":     {shard, 24, 110, 38, showing},
}

func acorn(c *canvas) {
	c.Mass(wood, limbs("0,-60,8 4,-96,6 20,-116,4")...)
	c.Mass(cloth, leaf(at(10, -104), -160, 84), leaf(at(14, -108), -20, 66))
	c.Mass(gold, sym("0,-20! 66,-20! 62,56 22,112 0,134!"))
	c.Mass(wood, sym("0,-72 56,-58 80,-14 66,4! 0,10"))
	scales(c, at(0, -30), 58, 26, 22)
	c.Vein(34, poly("0,12 -10,40 8,62 -4,92 0,126"))
}

func bell(c *canvas) {
	c.Mass(wood, sym("0,-144 14,-132 8,-100 13,-66! 0,-66!"))
	c.Mass(steel, sym("0,-72 42,-58 58,10 72,66 100,100! 0,104!"))
	c.Shade(one("20,-68! 42,-58 58,10 72,66 100,100! 50,102! 36,20"))
	c.Flat(gold, one("-52,-24 0,-16 52,-24").Stroke(90), one("-74,64 0,74 74,64").Stroke(100))
	c.Mass(gold, oval(0, 104, 102, 26))
	c.Dark(oval(0, 106, 90, 18))
}

func book(c *canvas) {
	c.Mass(bone, poly("-76,-100 94,-104 94,116 -76,122"))
	c.Score(14, many("84,-96 84,110|89,-96 89,110")...)
	c.Flat(cloth, poly("20,100 40,100 40,146 30,136 20,146"))
	c.Mass(hide, poly("-92,-114 78,-116 78,106 -92,112"))
	c.Flat(gold, polys("78,-116 78,-80 42,-116|78,106 78,70 42,107|54,-14 98,-14 98,12 54,12|-94,-76 -70,-76 -70,-64 -94,-64|-94,60 -70,60 -70,72 -94,72")...)
	c.Flat(gold, hoop(-4, -2, 46, 46, 3))
	eye(c, at(-4, -2), 0, 28)
}

func coin(c *canvas) {
	c.Mass(gold, disc(10, 6, 116))
	c.Mass(gold, disc(-2, 0, 114))
	c.Dark(spokes(at(-2, 0), 30, disc(100, 0, 3))...)
	c.Score(26, arc(at(-2, 0), 88, 88, 100, 440, 0))
	c.Dark(one("-40,68! -28,34 -48,0 -40,-48 0,-66 34,-46 38,-22! 54,4! 40,8! 42,20! 36,24! 36,42 12,44! 20,72!"))
	c.Sparks(26, cloud(c, at(-4, -10), 30, 44, 11)...)
}

func dice(c *canvas) {
	for _, d := range []struct {
		at    point
		angle int
		pips  string
	}{{at(52, -56), 20, "-24,16 24,16"}, {at(-52, 44), -12, "-36,-4 -14,42 -25,19 14,8 38,30 14,42 38,-4"}} {
		c.In(d.at, d.angle, 128, func() {
			c.Mass(bone, poly("0,-58 52,-30 52,32 0,62 -52,32 -52,-30"))
			c.Shade(poly("0,-2 52,-30 52,32 0,62"))
			c.Score(18, many("-52,-30 0,-2|52,-30 0,-2|0,-2 0,62")...)
			for _, p := range one(d.pips) {
				c.Dark(geo.Oval(p, 6, 7))
			}
			c.Dark(oval(0, -30, 11, 6))
		})
	}
}

func eyeball(c *canvas) {
	c.Mass(bone, disc(0, 0, 108))
	c.Shade(one("60,-88! 108,0 70,82 -40,100! 50,62 84,-6"))
	c.Score(14, spokes(at(-6, -4), 9, poly("62,0 74,7 86,-3 100,6"))...)
	c.Mass(cloth, disc(-8, -6, 56))
	c.Vein(24, spokes(at(-8, -6), 18, one("26,0 50,0"))...)
	c.Dark(disc(-8, -6, 24))
	c.Lit(oval(-30, -30, 12, 9))
}

func warHorn(c *canvas) {
	c.Flat(cloth, one("-92,10,4 -50,-70,4 10,-92,4 70,-40,4").Tube())
	body := one("-128,-30,6! -92,34,14 -20,62,24 52,30,34 92,-44,48!")
	c.Mass(bone, body.Tube())
	rings := body.Rings(5)
	c.Flat(gold, tubesOf(rings, 130)...)
	c.In(at(92, -46), 28, 100, func() {
		c.Mass(gold, oval(0, 0, 54, 20))
		c.Dark(oval(0, -1, 44, 13))
		c.Vein(34, many("-26,-26 -44,-66|0,-30 0,-80|26,-26 44,-66")...)
	})
}

func hourglass(c *canvas) {
	c.Mass(glass, sym("0,-112! 54,-112! 52,-54 8,0! 52,54 54,112! 0,112!"))
	c.Flat(gold, sym("0,-62! 46,-66! 30,-34 0,-2!"), sym("0,82! 48,110! 0,110!"))
	c.Lit(disc(0, 14, 2), disc(0, 28, 2), disc(0, 42, 2))
	c.Gleam(one("-44,-104! -42,-70! -34,-76! -34,-104!"), one("-44,96! -40,56 -20,32! -34,62"))
	c.Mass(wood, append(geo.Pair(limbs("70,-112,5 70,-30,4 70,0,9 70,30,4 70,112,5")...), geo.Box(-86, -130, 172, 20), geo.Box(-86, 110, 172, 20))...)
}

func mirror(c *canvas) {
	c.Mass(gold, append(spokes(at(0, -50), 14, disc(76, 0, 12)), disc(0, -50, 76), sym("0,20! 22,30! 8,54 12,110 18,126 0,144!"))...)
	c.Mass(glass, disc(0, -50, 64))
	c.In(at(0, -48), -12, 124, func() { c.Made(glass, func() { womanHead(c) }) })
	c.Gleam(poly("-60,-34 20,-110 38,-100 -52,-14"))
}

func pear(c *canvas) {
	c.Mass(wood, limbs("0,-84,5 2,-114,4 16,-136,5")...)
	c.Mass(cloth, leaf(at(2, -108), -165, 84))
	c.Mass(steel, sym("0,-94 28,-80 42,-24 82,40 70,106 0,128"))
	c.Shade(one("20,-86! 42,-24 82,40 70,106 0,128! 50,92 56,40 26,-20"))
	c.Score(20, many("0,-92 -12,0 -16,70 0,126|-74,28 0,44 76,28")...)
	c.Flat(gold, disc(-52, 46, 4), disc(-28, 52, 4), disc(12, 55, 4), disc(44, 49, 4), disc(0, -40, 4), disc(-2, -6, 4), disc(-2, 92, 4))
}

func prism(c *canvas) {
	c.Loose(func() {
		c.Lit(poly("-210,46 -210,38 -44,-8 -44,-2"))
		for i := range 4 {
			c.Gleam(line{at(40, -14), at(220, -64+i*44), at(220, -34+i*44)}.Hard())
		}
	})
	c.Mass(glass, poly("0,-122 112,66 40,104 -104,74"))
	c.Shade(poly("0,-122 112,66 40,104"))
	c.Gleam(poly("-4,-100 -88,66 -56,72"))
	c.Vein(34, many("-46,-4 0,-14 46,-14|0,-120 40,102")...)
}

func briarRing(c *canvas) {
	for i := range 2 {
		stem := c.Shake(arc(at(0, 22), 84, 88, i*50, 380+i*50, 9), 9)
		c.Mass(wood, append(stem.Thorns(11, 80-i*160, 26, 5), stem.Tube())...)
	}
	c.Mass(cloth, leaf(at(-20, -74), -170, 66), leaf(at(20, -74), -10, 66))
	c.Mass(bone, spokes(at(0, -78), 5, one("0,0! 26,-22 46,-12 42,0! 46,12 26,22"))...)
	c.Flat(gold, disc(0, -78, 12))
	c.Lit(sym("0,14! 10,40 0,50"))
}

func scroll(c *canvas) {
	c.Mass(bone, one("-74,-104! 74,-104! 66,0 78,104! -70,104! -80,0"))
	c.Mass(wood, limbs("-96,-108,7 96,-108,7|-92,108,7 100,108,7")...)
	c.Mass(bone, geo.Box(-78, -122, 156, 28), geo.Box(-74, 94, 156, 28))
	c.Score(26, append(spokes(at(-4, -8), 5, one("50,0 -40,29")), arc(at(-4, -8), 52, 52, 0, 350, 0))...)
	c.Mass(cloth, disc(44, 66, 17))
}

func shard(c *canvas) {
	crystal(c, at(6, 120), 24, 150, 24)
	crystal(c, at(-4, 126), -22, 116, 20)
	crystal(c, at(0, 134), 0, 276, 38)
}

// crystal paints a faceted spike that grows from a foot.
func crystal(c *canvas, foot point, angle, length, half int) {
	c.In(foot, angle, 100, func() {
		tip, neck := at(half/4, -length), -length*7/10
		c.Mass(glass, line{at(0, 0), at(-half*2/3, -length/8), at(-half, neck), tip, at(half, neck+half/2), at(half*2/3, -length/8)}.Hard())
		c.Shade(line{at(0, 0), at(half/4, neck+half/2), tip, at(half, neck+half/2), at(half*2/3, -length/8)}.Hard())
		c.Gleam(line{at(-half, neck), tip, at(-half/3, neck+half/3), at(-half/2, -length/5)}.Hard())
	})
}
