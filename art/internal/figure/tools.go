package figure

import "github.com/deckwright/deckwright/art/internal/geo"

var tools = map[string]thing{
	"bellows":     {bellows, 52, 110, 44, showing},
	"blowpipe":    {blowpipe, 36, 70, 72, carrying},
	"brand":       {brand, 38, 90, 64, carrying},
	"compass":     {compass, 0, 110, 30, showing},
	"fork":        {fork, 30, 50, 90, carrying},
	"hook":        {hook, 22, 96, 52, showing},
	"key":         {key, 42, -100, 38, lifting},
	"lens":        {lens, 34, 100, 52, showing},
	"plumb":       {plumb, 6, -140, 52, lifting},
	"rope":        {rope, 0, -100, 48, lifting},
	"saw":         {saw, 54, 100, 50, showing},
	"scales":      {balance, 0, -130, 44, lifting},
	"shovel":      {shovel, 34, 56, 90, carrying},
	"tuning-fork": {tuningFork, 18, 100, 44, showing},
}

func bellows(c *canvas) {
	c.Gleam(polys("0,-118 -26,-160 -12,-160|0,-118 12,-160 26,-160")...)
	c.Mass(hide, poly("0,-50 40,-30 82,30 70,44 84,58 62,70 66,88 0,96").Sym())
	c.Cut(24, pairs("30,-26 68,42|40,10 62,68")...)
	c.Mass(wood, append(limbs("-14,80,8 -26,134,10|14,80,8 26,134,10"), sym("0,-60! 14,-58! 30,-16 56,36 42,80 0,94"))...)
	c.Mass(gold, poly("0,-122 5,-122 13,-66 19,-64 19,-50 0,-50").Sym())
	c.Flat(gold, append(spokes(at(0, 40), 10, disc(40, 0, 3)), disc(0, 40, 20))...)
	c.Dark(spokes(at(0, 40), 5, disc(10, 0, 4))...)
}

func blowpipe(c *canvas) {
	c.Mass(steel, bars("0,-50,4 0,142,4")...)
	c.Halo(at(0, -94), 100)
	c.Fire(sym("0,-146 36,-130 42,-94 14,-58 7,-40! 0,-40!"))
	c.Lit(one("-28,-100! -20,-126 4,-136! -14,-118"), oval(6, -92, 16, 20))
}

func brand(c *canvas) {
	c.Mass(hide, append(bars("0,-50,6 0,70,6"), hoop(0, 128, 13, 13, 3))...)
	c.Mass(wood, limbs("0,60,11 0,110,12")...)
	c.Halo(at(0, -90), 110)
	c.Mass(hide, hoop(0, -92, 44, 44, 11))
	c.Lit(hoop(0, -92, 44, 44, 4), poly("0,-128 8,-100 34,-92 8,-84 0,-56").Sym())
	c.Vein(50, one("0,-48 0,-6"))
}

func compass(c *canvas) {
	c.Mass(gold, hoop(0, -122, 20, 18, 5), geo.Box(-12, -108, 24, 20))
	c.Mass(gold, disc(0, 14, 112))
	c.Dark(disc(0, 14, 96))
	c.Mass(hide, disc(0, 14, 92))
	c.Flat(bone, spokes(at(0, 14), 24, poly("76,-1 88,-2 88,2 76,1"))...)
	c.Flat(steel, spokes(at(0, 14), 4, poly("0,0 14,-14 70,0 14,14"))...)
	c.Halo(at(0, 90), 60)
	c.Lit(poly("0,-30 10,14 0,146").Sym())
	c.Flat(gold, disc(0, 14, 9))
	c.Gleam(one("-84,0! -60,-50 -10,-72! -48,-38"))
}

func fork(c *canvas) {
	c.Mass(steel, append(geo.Pair(limbs("0,-62,5 22,-76,5 26,-106,4 24,-144,0")...), limbs("0,-70,4 0,-110,4 0,-152,0|0,-70,4 0,60,4 0,136,9")...)...)
	c.Flat(gold, oval(0, -54, 9, 7))
}

func hook(c *canvas) {
	c.Mass(steel, one("-10,44! -16,-10 -46,-60 -30,-120 30,-142 86,-112 104,-62! 70,-98 26,-106 -2,-84 0,-46 14,-6 10,44!"))
	c.Gleam(one("102,-64! 70,-98 26,-106 -2,-84 0,-46! -12,-86 22,-118 72,-108"))
	c.Mass(wood, limbs("0,50,13 0,90,16 4,130,14")...)
	c.Flat(gold, geo.Box(-15, 36, 30, 16), disc(0, 80, 3), disc(2, 112, 3))
}

func key(c *canvas) {
	c.Mass(gold, append(spokes(at(0, -88), 4, hoop(26, 0, 20, 20, 7)), geo.Box(-9, -46, 18, 184), oval(0, -30, 19, 7), oval(0, -12, 15, 5),
		poly("6,70 58,70 58,86 38,86 38,98 58,98 58,130 42,130 42,116 26,116 26,130 6,130"))...)
	c.Halo(at(30, 100), 70)
	light(c, 0, -88, 8)
	c.Vein(34, one("0,20 0,130"))
}

func lens(c *canvas) {
	c.Mass(wood, limbs("0,44,9 0,90,13 0,132,11")...)
	c.Mass(gold, disc(0, -54, 84), geo.Box(-13, 24, 26, 26))
	c.Mass(glass, disc(0, -54, 71))
	c.Score(26, polys("-10,-120 6,-84 -12,-60 14,-36 4,12|-12,-60 -48,-44|14,-36 48,-46")...)
	c.Gleam(one("-62,-54! -46,-98 -4,-116! -34,-88"), one("60,-44! 44,-10 14,6! 38,-16"))
}

func plumb(c *canvas) {
	c.Flat(bone, bars("0,-146,2 0,-50,2")...)
	c.Mass(gold, hoop(0, -50, 13, 13, 4), geo.Box(-20, -38, 40, 16))
	c.Mass(steel, sym("0,-26! 40,-20 60,12! 0,136!"))
	c.Shade(one("14,-24! 40,-20 60,12! 0,136! 24,16!"))
	c.Flat(gold, one("-60,8! 0,16 60,8! 55,22! 0,30 -55,22!"))
	light(c, 0, 136, 4)
}

func rope(c *canvas) {
	for _, l := range many("0,-146,10 4,-110,10 -6,-70,10 0,-36,10!|8,24,10! 30,70,10 -10,116,10 -70,104,10 -66,62,10 -10,78,10 50,128,10 104,112,10") {
		c.Mass(bone, l.Tube())
		c.Score(22, l.Rings(len(l)*4)...)
	}
	c.Flat(bone, limbs("-6,-38,4 -14,-24,3 -26,-14,0|0,-38,4 0,-12,0|6,-38,4 14,-26,3 22,-20,0|2,28,4 -14,10,0|8,26,4 2,2,0|14,24,4 20,2,0")...)
	c.Halo(at(0, -6), 60)
	c.Vein(30, one("-84,16 0,-6 92,-34"))
}

func saw(c *canvas) {
	c.Mass(steel, append(one("30,-128 30,56").Thorns(18, -100, -14, 5), poly("-24,-140 32,-132 32,60 -24,60"))...)
	c.Flat(gold, geo.Box(-32, -142, 13, 204))
	c.Shade(one("32,-60! 12,-50 16,-24 2,-6 18,8 32,20!"))
	c.Mass(wood, hoop(0, 98, 26, 32, 11), one("-36,46! 26,46! 20,74! -34,76!"), poly("14,120 44,142 -10,136"))
	c.Flat(gold, disc(-16, 58, 4), disc(8, 58, 4))
}

func balance(c *canvas) {
	c.Mass(gold, sym("0,-136! 10,-118 5,-100! 7,90 20,112 54,124! 54,136! 0,136!"))
	for _, p := range one("-92,-64 92,-104") {
		c.In(p, 0, 100, func() {
			c.Flat(steel, bars("0,0,1 -38,104,1|0,0,1 38,104,1")...)
			c.Mass(gold, sym("0,102! 44,102! 28,122 0,128"))
		})
	}
	c.Mass(gold, limbs("-94,-64,4 0,-86,8 94,-104,4")...)
	c.Mass(steel, one("-130,30! -100,16 -70,28! -54,16! -54,38! -70,32! -100,38"))
	crown(c, at(92, -6), 17)
	light(c, 0, -86, 6)
}

func shovel(c *canvas) {
	haft(c, -70)
	c.Mass(steel, sym("0,-150! 30,-130 36,-74! 8,-68! 6,-48! 0,-48!"))
	c.Shade(one("0,-150! 30,-130 36,-74! 0,-68!"))
	c.Flat(wood, geo.Box(-18, 134, 36, 10))
}

func tuningFork(c *canvas) {
	for r := 60; r < 130; r += 24 {
		c.Vein(30, arc(at(0, -64), r, r, -34, 34, 0), arc(at(0, -64), r, r, 146, 214, 0))
	}
	c.Mass(steel, append(limbs("-28,-140,9! -28,-60,9 -26,6,9 0,30,10 26,6,9 28,-60,9 28,-140,9!|0,30,8 0,116,7"), disc(0, 124, 16))...)
	c.Flat(gold, oval(0, 50, 14, 6))
}
