package figure

import "github.com/deckwright/deckwright/art/internal/geo"

var lights = map[string]thing{
	"candle":   {func(c *canvas) { taper(c); flame(c, at(0, -66), 52) }, 0, 124, 36, showing},
	"fireball": {fireball, 0, 130, 34, showing},
	"flint":    {flint, 0, 100, 34, showing},
	"lantern":  {lantern, 0, -132, 46, lifting},
	"orb":      {orb, 0, 120, 30, showing},
	"snuffed":  {snuffed, 0, 124, 36, showing},
	"torch":    {torch, 20, 90, 62, showing},
}

func taper(c *canvas) {
	c.Mass(gold, hoop(78, 98, 20, 18, 5), sym("0,108! 76,104! 56,128 0,136"))
	c.Mass(bone, one("-28,-52! 0,-46 28,-56! 29,100 42,112! -44,112! -29,96"))
	c.Score(22, many("-28,0 0,5 28,0|-28,26 0,31 28,26|-28,52 0,57 28,52|-28,78 0,83 28,78")...)
	c.Mass(bone, limbs("-25,-50,7 -30,-20,5 -30,10,7|6,-44,6 7,-24,5|24,-52,7 30,-34,6")...)
	c.Score(50, one("0,-46 -1,-58 4,-72"))
}

func snuffed(c *canvas) {
	c.In(at(0, 56), 0, 66, func() { taper(c) })
	c.Mass(hide, limbs("2,8,1 -14,-22,6 22,-56,12 -8,-92,20 -62,-100,14 -76,-132,0|14,-62,6 56,-82,12 62,-118,8 96,-136,0")...)
	c.In(at(-12, -92), -14, 100, func() { glare(c, 9, 0, 5) })
	light(c, 2, 9, 2)
}

func fireball(c *canvas) {
	flame(c, at(0, 100), 170)
	c.Lit(disc(0, 58, 30))
}

func flint(c *canvas) {
	c.Mass(stone, poly("-132,70 -104,14 -50,0 -8,24 -30,84 -84,116"))
	c.Shade(poly("-8,24 -30,84 -84,116 -66,56"))
	c.Score(20, polys("-104,14 -66,56 -8,24|-66,56 -128,72")...)
	c.Mass(steel, limbs("104,-20,4 124,10,7 100,40,8 76,20,5|20,30,12 50,74,13 92,116,10 124,96,6 108,74,3|20,30,12 44,-10,9 80,-34,6 104,-20,4")...)
	c.Halo(at(0, 0), 130)
	var sparks []line
	for a := -170; a < -40; a += 13 {
		from := at(2, 10).Go(a, c.N(30, 60))
		sparks = append(sparks, line{from, from.Go(a, c.N(30, 90))})
	}
	c.Vein(34, sparks...)
	c.Lit(spokes(at(2, 12), 7, poly("0,-8 38,0 0,8"))...)
}

func lantern(c *canvas) {
	c.Mass(steel, hoop(0, -116, 22, 22, 4))
	c.Halo(at(0, 20), 170)
	c.Mass(cloth, poly("0,-48 52,-48 64,96 0,96").Sym())
	flame(c, at(0, 76), 76)
	c.Dark(pairs("4,42! 18,34! 14,48!")...)
	c.Mass(hide, append(geo.Pair(bars("52,-48,6 64,96,6|28,-48,2 36,96,2")...), sym("0,-100! 16,-96! 30,-72 70,-52! 68,-42! 0,-42!"), poly("0,90 74,90 78,106 56,112 60,128 0,128").Sym())...)
	c.Lit(disc(0, -68, 4), disc(-20, -60, 3), disc(20, -60, 3))
}

func orb(c *canvas) {
	c.Halo(at(0, -20), 170)
	c.Mass(glass, disc(0, -24, 94))
	c.Shade(disc(0, -24, 70))
	c.Lit(spokes(at(0, -24), 6, poly("0,-9 58,0 0,9"))...)
	c.Gleam(one("-82,-30! -58,-84 -6,-106! -46,-72"))
	c.Mass(gold, append(geo.Pair(limbs("16,84,10 66,56,9 90,10,0")...), sym("0,40! 12,72! 30,80! 16,104 58,122! 58,134! 0,134!"))...)
}

func torch(c *canvas) {
	c.Mass(wood, limbs("0,-20,13 0,140,7")...)
	flame(c, at(0, -36), 82)
	c.Mass(hide, one("-24,-44! 24,-48! 20,8! -18,10!"))
	c.Vein(24, many("-22,-28 22,-36|-20,-12 20,-20|-18,2 18,-4")...)
	c.Flat(steel, geo.Box(-20, 8, 40, 10))
}
