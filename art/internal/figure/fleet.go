package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var fleet = map[string]family{
	"bulkhead":  {bulkhead, scene.Land},
	"console":   {console, scene.Land},
	"egg":       {egg, scene.Land},
	"fighter":   {fighter, scene.Space},
	"freighter": {freighter, scene.Space},
	"helix":     {helix, scene.Aloft},
	"mine":      {mine, scene.Space},
	"pod":       {pod, scene.Space},
	"wreck":     {wreck, scene.Space},
}

func bulkhead(c *canvas) {
	c.Mass(hide, poly("0,-116 96,-116 142,-70 142,160 0,160").Sym())
	c.Mass(steel, poly("0,-94 84,-94 118,-60 118,160 0,160").Sym())
	c.Vein(34, poly("0,-92 0,-30 26,-6 26,44 0,68 0,156"))
	c.Dark(geo.Box(-118, 42, 236, 30))
	for x := -116; x < 100; x += 40 {
		c.Flat(gold, poly("0,72 14,42 34,42 20,72").Move(x, 0))
	}
	c.Mass(hide, disc(0, -24, 52))
	c.Flat(gold, append(spokes(at(0, -24), 6, geo.Box(0, -4, 38, 8)), hoop(0, -24, 38, 38, 5))...)
	light(c, 0, -24, 9)
	light(c, 0, -106, 6)
}

func console(c *canvas) {
	c.Mass(hide, geo.Box(-20, 30, 40, 60))
	c.Mass(steel, poly("0,-108 112,-108 126,-94 126,30 112,44 0,44").Sym())
	c.Dark(geo.Box(-112, -94, 224, 124))
	c.Vein(20, hoop(-54, -32, 42, 42, 0), one("-54,-32 -24,-62"))
	light(c, -70, -16, 4)
	for y := -76; y < 20; y += 18 {
		c.Lit(geo.Box(10, y, c.N(30, 90), 6))
	}
	c.Mass(steel, poly("0,74 116,74 150,120 150,160 0,160").Sym())
	ports(c, -96, 88, 20, 10)
	ports(c, -116, 104, 24, 10)
}

func egg(c *canvas) {
	c.Mass(hide, geo.Pair(limbs("30,120,16 90,136,10 146,156,2|50,100,10 104,92,6 124,56,1")...)...)
	c.Mass(bone, sym("0,-112 54,-74 86,30 62,122 0,146"))
	c.Halo(at(0, 10), 110)
	c.Dark(poly("-62,-34 -36,-52 -18,-30 6,-58 26,-32 58,-50 64,-30 28,-10 6,-34 -16,-8 -38,-32"))
	c.Lit(disc(-26, 28, 13), disc(24, 14, 8), disc(16, 56, 16), disc(-8, -80, 6))
	c.Mass(hide, geo.Pair(one("0,152! 64,134 94,60 84,-6! 62,66 30,104"))...)
}

func fighter(c *canvas) {
	c.In(point{}, c.N(56, 76), 100, func() {
		c.Halo(at(0, 110), 80)
		c.Loose(func() { c.Lit(geo.Pair(poly("12,84 24,176 36,84"))...) })
		c.Mass(hide, geo.Pair(geo.Box(10, 30, 28, 60), geo.Box(96, -70, 7, 100))...)
		c.Mass(steel, geo.Pair(poly("14,-20 64,14 112,-24 116,40 60,74 14,60"))...)
		c.Flat(cloth, geo.Pair(poly("74,6 92,-8 94,53 74,65"))...)
		c.Mass(steel, poly("0,-150 14,-100 24,10 14,76 0,76").Sym())
		c.Dark(sym("0,-78! 11,-44 10,-8 0,0"))
		c.Lit(sym("0,-68! 6,-44 5,-22 0,-18"))
	})
}

func freighter(c *canvas) {
	c.In(point{}, c.N(-16, -4), 100, func() {
		c.Halo(at(-150, 0), 60)
		c.Loose(func() { c.Lit(poly("-146,-18 -200,0 -146,18")) })
		c.Mass(hide, geo.Box(-130, -9, 250, 18))
		for x := -96; x < 80; x += 48 {
			for _, y := range []int{-54, 10} {
				c.Mass(pick(c, cloth, gold, steel), geo.Box(x, y, 43, 44))
				c.Score(12, one("14,6 14,38").Move(x, y), one("29,6 29,38").Move(x, y))
			}
		}
		c.Mass(steel, poly("-150,-30 -104,-42 -104,42 -150,30"), poly("100,-40 134,-36 162,0 152,30 100,34"))
		ports(c, 112, -16, 12, 3)
	})
}

func helix(c *canvas) {
	c.In(point{}, c.N(40, 60), 100, func() {
		var front, back line
		for y := -160; y <= 160; y += 16 {
			x := geo.Sin(y*3/2) * 54 / 1024
			front, back = append(front, at(x, y).Wide(9)), append(back, at(-x, y).Wide(9))
			c.Lit(geo.Box(-max(x, -x), y-2, 2*max(x, -x)+1, 5))
		}
		c.Mass(hide, back.Tube())
		c.Mass(bone, front.Tube())
	})
}

func mine(c *canvas) {
	c.In(point{}, c.N(0, 44), 100, func() {
		c.Mass(hide, spokes(point{}, 8, poly("60,-14 112,-5 112,5 60,14"))...)
		c.Lit(spokes(point{}, 8, disc(118, 0, 7))...)
		c.Mass(steel, disc(0, 0, 78))
		c.Flat(cloth, hoop(0, 0, 48, 48, 8))
		c.Dark(disc(0, 0, 30))
		light(c, 0, 0, 15)
	})
}

func pod(c *canvas) {
	c.In(point{}, c.N(-30, 30), 100, func() {
		c.Loose(func() { c.Lit(poly("-22,104 0,176 22,104")) })
		c.Mass(cloth, geo.Pair(poly("50,30 92,96 88,124 40,90"))...)
		c.Mass(steel, sym("0,-124 46,-100 64,-10 56,80! 30,108! 0,108!"))
		c.Dark(oval(0, -34, 40, 54))
		c.Lit(oval(0, -34, 33, 47))
		c.Dark(disc(0, -44, 14), sym("0,-28 20,-20 24,-2! 0,13"))
		c.Score(16, one("-58,44 58,44"))
		ports(c, -32, 60, 18, 4)
	})
}

func wreck(c *canvas) {
	c.In(at(-16, 10), c.N(8, 20), 100, func() {
		c.Flat(hide, bars("-30,-22,3 26,-26,2|-30,2,3 14,4,2|-30,26,3 30,34,2")...)
		c.Mass(hide, poly("-110,-30 -102,-76 -66,-70 -74,-56 -52,-30"), geo.Box(-156, -24, 30, 50))
		c.Mass(steel, poly("-134,-36 -10,-34 -30,-14 -8,0 -34,16 -16,40 -134,40"))
		c.Dark(disc(-64, 16, 13), disc(-98, -12, 8))
		ports(c, -120, 4, 12, 3)
	})
	c.In(at(30, 0), -c.N(22, 36), 100, func() {
		c.Mass(steel, poly("14,-32 70,-28 146,6 70,34 8,38 30,18 6,2 32,-12"))
		c.Flat(cloth, poly("52,-29 68,-28 74,32 58,35"))
	})
	c.Mass(steel, polys("0,-76 20,-88 16,-62|34,62 60,70 40,86|-12,84 2,78 0,100")...)
	light(c, 10, 0, 6)
}
