package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var engines = map[string]family{
	"cruiser":   {cruiser, scene.Space},
	"dish":      {dish, scene.Land},
	"dome":      {dome, scene.Land},
	"drone":     {drone, scene.Aloft},
	"missile":   {missile, scene.Aloft},
	"reactor":   {reactor, scene.Land},
	"satellite": {satellite, scene.Space},
	"station":   {station, scene.Space},
	"tank":      {tank, scene.Land},
	"turret":    {gunTurret, scene.Land},
	"walker":    {walker, scene.Land},
}

// ports paints a row of n lit windows.
func ports(c *canvas, x, y, step, n int) {
	row := make([]line, n)
	for i := range row {
		row[i] = geo.Box(x+i*step, y, step/2, 3)
	}
	c.Lit(row...)
}

// barrels paints one to three guns that point right from the origin.
func barrels(c *canvas, length int) {
	n := c.N(1, 3)
	for i := range n {
		y := i*16 - (n-1)*8
		c.Mass(hide, geo.Box(0, y-5, length, 10), geo.Box(length-18, y-7, 18, 14))
		light(c, length+3, y, 3)
	}
}

func cruiser(c *canvas) {
	c.In(point{}, c.N(-26, -8), 100, func() {
		c.Halo(at(-136, 4), 70)
		c.Loose(func() { c.Lit(polys("-126,-18 -200,-10 -126,-4|-126,10 -200,18 -126,24")...) })
		mast := c.N(-70, -10)
		c.Mass(hide, poly("-30,-20 -22,-58 -30,-62 -26,-76 24,-76 30,-62 16,-56 34,-20").Move(mast, 0), poly("-90,24 -104,70 -60,66 10,24"), geo.Box(-130, -24, 30, 54))
		c.Mass(steel, poly(pick(c, "-110,-32 20,-28 152,4 150,12 30,34 -110,36", "-110,-30 84,-22 92,-40 146,-30 150,30 92,42 84,26 -110,36", "-110,-34 60,-30 150,-16 84,-2 84,8 150,20 60,34 -110,36")))
		c.Shade(poly("-110,14 84,12 60,30 -110,36"))
		c.Flat(cloth, poly("-84,-31 -64,-31 -52,35 -72,35"))
		c.Score(14, many("-20,-28 -12,32|36,-24 42,30")...)
		ports(c, -44, -4, 14, 9)
		ports(c, mast-20, -70, 11, 4)
	})
}

func dish(c *canvas) {
	c.Mass(hide, append(bars("0,10,9 -54,160,7|0,10,9 54,160,7|-34,100,4 34,100,4"), geo.Box(-84, 132, 168, 28))...)
	c.In(at(0, -10), c.N(24, 42), 100, func() {
		c.Mass(steel, sym("0,-26! 124,-26! 76,22 0,42"))
		c.Mass(bone, oval(0, -26, 124, 28))
		c.Flat(hide, bars("-84,-26,2 0,-104,2|84,-26,2 0,-104,2|0,-20,3 0,-104,3")...)
		light(c, 0, -106, 7)
		c.Vein(24, arc(at(0, -106), 28, 28, 220, 320, 0), arc(at(0, -106), 46, 46, 220, 320, 0))
	})
	ports(c, -68, 142, 20, 7)
}

func dome(c *canvas) {
	c.Mass(glass, sym("0,-56 84,-20 130,110! 0,110!"))
	for x := -84; x < 80; x += 34 {
		top := c.N(-30, 10) + max(x, -x)
		c.Mass(hide, geo.Box(x, top, 28, 110-top))
		ports(c, x+5, top+12, 10, 2)
	}
	c.Score(14, append(pairs("0,-56 50,0 70,110"), one("-104,20 0,36 104,20"))...)
	c.Mass(steel, poly("0,104 140,104 152,160 0,160").Sym(), poly("112,104 118,-90 124,104"))
	light(c, 118, -92, 3)
	ports(c, -126, 124, 24, 11)
}

func drone(c *canvas) {
	c.In(point{}, c.N(-16, 16), 100, func() {
		span := c.N(92, 112)
		for _, x := range []int{-span, span} {
			c.Mass(hide, line{at(0, 0).Wide(10), at(x, -30).Wide(6)}.Hard().Tube())
			c.Gleam(poly("-26,0 26,0 12,80 -12,80").Move(x, -24))
			c.Mass(steel, oval(x, -36, 42, 15))
			c.Lit(oval(x, -39, 30, 6))
		}
		c.Mass(hide, geo.Pair(bars("20,30,6 42,72,4 26,112,1")...)...)
		c.Mass(steel, pick(c, disc(0, 0, 54), poly("0,-52 40,-40 58,4 28,52 0,58").Sym()))
		c.Flat(cloth, sym("0,-52! 14,-50! 10,-28! 0,-28!"))
		c.Dark(disc(0, 4, 28))
		light(c, 0, 4, 14)
	})
}

func missile(c *canvas) {
	c.In(point{}, c.N(35, 60), 100, func() {
		c.Loose(func() { c.In(at(0, 96), 180, 100, func() { flame(c, point{}, 70) }) })
		c.Mass(cloth, pairs("18,30! 58,84! 58,112! 18,90!|18,-60! 38,-34! 18,-30!")...)
		c.Mass(steel, sym("0,-156! 20,-104 23,-40 22,94! 0,94!"))
		c.Flat(cloth, sym("0,-156! 14,-124 20,-100! 0,-100!"))
		c.Score(18, many("-22,-20 22,-20|-22,60 22,60")...)
		c.Vein(40, one("0,-8 0,50"))
	})
}

func reactor(c *canvas) {
	c.Mass(hide, geo.Pair(limbs("40,-84,10 104,-60,10 122,40,10 124,160,10|40,70,8 82,90,8 88,160,8")...)...)
	c.Halo(at(0, 0), 180)
	c.Mass(glass, geo.Box(-46, -90, 92, 190))
	c.Lit(disc(0, 4, 24), poly("0,-90 -9,-50 8,-30 -4,4 9,44 -8,66 0,100 -14,66 3,44 -10,4 2,-30 -15,-50"))
	c.Mass(steel, poly("0,-132 40,-132 68,-100 68,-80 0,-80").Sym(), poly("0,90 68,90 84,160 0,160").Sym(), geo.Box(-56, -46, 112, 9), geo.Box(-56, 46, 112, 9))
	ports(c, -50, 120, 22, 5)
}

func satellite(c *canvas) {
	c.In(point{}, c.N(-40, -16), 100, func() {
		c.Flat(steel, geo.Box(-60, -3, 120, 6))
		c.Mass(cloth, geo.Box(48, -36, 104, 72), geo.Box(-152, -36, 104, 72))
		c.Cut(18, pairs("48,0 152,0|74,-36 74,36|100,-36 100,36|126,-36 126,36")...)
		c.Mass(gold, poly("0,-56 20,-56 30,-40 30,40 0,40").Sym())
		c.Mass(steel, sym("0,38 30,50 48,78! 0,78!"), poly("-2,-56 0,-116 2,-56"))
		c.Score(16, many("-30,-20 30,-20|-30,14 30,14")...)
		light(c, 0, 94, 6)
	})
}

func station(c *canvas) {
	c.In(point{}, c.N(-24, 24), 100, func() {
		c.Mass(steel, arc(point{}, 136, 46, 170, 370, 11).Tube())
		c.Mass(hide, bars("-132,0,4 132,0,4|-56,-40,3 56,40,3|56,-40,3 -56,40,3")...)
		c.Mass(steel, poly("0,-146 5,-96 22,-88 38,-66 16,-50 26,-20 26,24 14,60 20,92 4,104 0,140").Sym())
		c.Mass(steel, arc(point{}, 136, 46, -10, 190, 13).Tube())
		var windows line
		for t := 6; t < 100; t += 8 {
			p, _ := arc(point{}, 136, 46, 0, 180, 0).Along(t)
			windows = append(windows, p)
		}
		c.Dots(c.Dusk, 70, windows...)
		c.Sparks(40, windows...)
		ports(c, -24, -70, 13, 4)
	})
}

func tank(c *canvas) {
	c.In(at(10, 28), -c.N(8, 26), 100, func() { barrels(c, 136) })
	c.Mass(steel, poly("-74,62 -62,10 10,2 46,26 46,62"), poly("-54,10 -60,-70 -50,10"))
	c.Mass(steel, poly("-140,106 -124,60 84,60 140,100"))
	c.Flat(cloth, poly("-40,8 -22,6 -14,60 -34,60"))
	c.Mass(hide, limbs("-116,126,28 116,126,28")...)
	for x := -110; x <= 110; x += 44 {
		c.Flat(steel, disc(x, 128, 16))
		c.Dark(disc(x, 128, 5))
	}
	ports(c, 20, 78, 18, 4)
}

func gunTurret(c *canvas) {
	c.Mass(stone, poly("0,70 70,70 104,160 0,160").Sym())
	c.Mass(hide, geo.Box(-34, 20, 68, 52))
	c.In(at(-10, -10), -c.N(20, 42), 124, func() {
		barrels(c, 124)
		c.Mass(steel, poly("-62,-22 -40,-40 26,-36 46,-18 46,20 24,36 -56,34"))
		c.Flat(cloth, geo.Box(-44, -36, 16, 68))
		c.Dark(disc(4, 0, 15))
		light(c, 4, 0, 7)
	})
	ports(c, -56, 104, 24, 5)
}

func walker(c *canvas) {
	c.Mass(hide, bars("10,-10,14 66,44,11 36,100,8 62,150,7|40,152,6 100,152,5")...)
	c.In(at(30, -22), c.N(-8, 8), 100, func() { barrels(c, 112) })
	c.Mass(steel, poly("-84,-70 -50,-104 34,-100 86,-56 70,-22 -60,-8"))
	c.Mass(cloth, geo.Box(-78, -134, 66, 36))
	ports(c, -70, -120, 14, 4)
	c.Halo(at(50, -68), 40)
	c.Lit(poly("24,-86 38,-86 68,-58 32,-62"))
	c.Mass(steel, bars("-26,-10,20 -84,50,13|-84,50,11 -44,102,9 -68,150,8|-96,152,7 -26,152,5")...)
	c.Mass(hide, disc(-26, -14, 22), disc(-84, 50, 14))
}
