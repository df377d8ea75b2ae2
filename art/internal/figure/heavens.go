package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var heavens = map[string]family{
	"abyss":     {abyss, scene.Space},
	"black-sun": {blackSun, scene.Aloft},
	"comet":     {comet, scene.Aloft},
	"crack":     {func(c *canvas) { tear(c, 9) }, scene.Aloft},
	"orrery":    {orrery, scene.Land},
	"portal":    {portal, scene.Land},
	"rift":      {rift, scene.Space},
	"world":     {deadWorld, scene.Space},
}

// abyss is an eye that fills the bottom of the picture, with a boat for scale.
func abyss(c *canvas) {
	c.Loose(func() {
		c.Mirror(func() {
			tentacles(c, cloth, one("56,10,13 46,-50,11 78,-104,9 64,-160,6 30,-170,4 28,-146,0"), one("130,40,14 160,-30,12 140,-90,9 170,-150,6 160,-196,0"))
			tentacles(c, hide, one("190,90,26 176,0,21 120,-56,16 110,-120,11 138,-146,7 152,-122,4 136,-112,0"), one("92,30,17 98,-22,13 64,-56,9 38,-44,5 48,-28,0"))
		})
		c.Mass(hide, sym("0,-30 110,-4 214,70! 214,214! 0,214!"))
		c.Crease(40, many("-170,72 -90,8 0,-12 90,8 170,72|-160,128 -80,172 0,182 80,172 160,128")...)
		c.Halo(at(0, 84), 210)
		c.Dark(one("-164,92! -80,26 0,8 80,26 164,92! 80,148 0,162 -80,148"))
		c.Fire(one("-150,92! -76,34 0,18 76,34 150,92! 76,140 0,152 -76,140"))
		c.Score(16, pairs("146,92 116,84 92,94 68,86|128,102 100,112 70,110|120,72 94,66 68,68")...)
		c.Shade(one("-150,92! -76,34 0,18 76,34 150,92! 76,56 0,44 -76,56"))
		c.Mass(cloth, disc(0, 84, 64))
		c.Vein(26, spokes(at(0, 84), 22, one("28,0 60,0"))...)
		c.Dark(one("0,22! 22,84 0,146! -22,84"))
		c.Mass(bone, append(one("-150,82 -78,24 0,6 78,24 150,82").Thorns(15, 90, 30, 6), one("-140,106 -78,148 0,162 78,148 140,106").Thorns(13, -90, 22, 5)...)...)
		for _, p := range one("-150,30 156,36 -172,160 170,164") {
			eye(c, p, p.X/geo.Unit/5, 12)
		}
	})
	c.In(at(0, -90), 0, 17, func() { boat(c) })
}

func blackSun(c *canvas) {
	c.Halo(at(0, -10), 230)
	c.Mass(hide, spokes(at(0, -10), 12, one("70,-15! 104,-14 124,2 150,-4! 122,14 100,4 70,15!"))...)
	c.Lit(disc(0, -10, 84))
	c.Dark(disc(2, -9, 81))
	c.Cut(26, append(pairs("14,-24 34,-14 56,-26"), many("-22,34 0,30 22,34|0,-14 6,10 -4,12")...)...)
}

func comet(c *canvas) {
	c.In(at(44, 50), -42, 100, func() {
		c.Loose(func() { flame(c, at(0, 44), 190) })
		c.Mass(stone, c.Shake(disc(0, 0, 50), 6).Hard())
		c.Shade(oval(-14, -12, 13, 10), oval(20, 14, 10, 8))
		c.Vein(24, poly("-40,20 -10,14 0,34 20,44"))
	})
}

func orrery(c *canvas) {
	c.Mass(gold, append(spokes(at(0, 118), 12, geo.Box(30, -6, 18, 12)), disc(0, 118, 36))...)
	c.Mass(hide, append(geo.Pair(bars("10,70,11 70,92,9 92,156,5")...), poly("0,40 26,44 14,130 0,136").Sym())...)
	for i, tilt := range []int{-28, 24, 90} {
		c.In(at(0, -34), tilt, 100, func() {
			r := 138 - i*i*8
			c.Mass(gold, hoop(0, 0, r, 46+i*i*12, 4))
			c.Mass([]stuff{glass, cloth, stone}[i], disc(-r+4, -8, 18), disc(r-26, 28+i*i*8, 12))
		})
	}
	c.Mass(steel, append(spokes(at(0, -34), 12, poly("36,-8 60,0 36,8")), disc(0, -34, 42))...)
	eye(c, at(0, -34), 0, 27)
}

func portal(c *canvas) {
	c.Halo(at(0, 10), 200)
	c.Mass(cloth, oval(0, 10, 96, 124))
	c.Vein(60, spokes(at(0, 10), 5, curl(at(6, 0), 0, 130, 330, 60))...)
	ring := arc(at(0, 10), 104, 132, 110, 430, 16)
	c.Mass(stone, ring.Tube(), poly("-110,160 -90,132 90,132 110,160"))
	c.Score(22, ring.Rings(14)...)
	light(c, 0, -122, 7)
}

// tear paints a jagged split in the air, of a half-width.
func tear(c *canvas, half int) {
	edge := line{at(22, -150)}
	for i := 1; i < 8; i++ {
		edge = append(edge, at(22-i*6+(i%2*2-1)*c.N(6, 16), -150+i*37).Wide(half*geo.Sin(i*180/8)/1024))
	}
	edge = append(edge, at(-26, 146)).Hard()
	c.Halo(point{}, 130+half)
	var cracks []line
	for i, p := range edge[1:8] {
		a := i%2*180 + c.N(-40, 40)
		cracks = append(cracks, line{p, p.Go(a, half+24), p.Go(a+16, half+c.N(44, 76))}.Hard())
	}
	c.Vein(22, cracks...)
	c.Lit(edge.Map(func(p point) point { p.W += p.W/8 + 3*geo.Unit; return p }).Tube())
	c.Dark(edge.Tube())
}

func rift(c *canvas) {
	tear(c, 68)
	c.Sparks(20, cloud(c, point{}, 40, 96, 26)...)
	c.In(at(14, 0), 38, 62, func() { c.Made(bone, func() { hand(c) }) })
}

func deadWorld(c *canvas) {
	c.In(point{}, -18, 100, func() {
		c.Flat(bone, arc(point{}, 156, 36, 180, 360, 4).Tube())
		c.Mass(stone, disc(0, 0, 106))
		c.Shade(one("20,-104! 96,-46 96,46 20,104 -60,86! 30,56 58,-24"), oval(-62, -14, 15, 20), oval(-30, 68, 16, 9))
		c.Halo(at(4, -36), 80)
		c.Vein(24, spokes(at(4, -36), 7, poly("24,0 40,7 50,-4 66,4"))...)
		c.Dark(oval(4, -36, 30, 26))
		c.Flat(bone, arc(point{}, 156, 36, 0, 180, 5).Tube())
	})
	c.Mass(stone, polys("40,-128 56,-136 62,-120 48,-114|78,-112 88,-116 90,-104 80,-102|14,-142 22,-148 26,-138")...)
}
