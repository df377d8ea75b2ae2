package figure

import (
	"slices"

	"github.com/deckwright/deckwright/art/internal/geo"
)

// trunk paints a torso that runs on below the ground.
func trunk(c *canvas, s stuff, shoulder, waist, hem int) {
	c.Mass(s, line{at(0, -16).Corner(), at(16, -16).Corner(), at(shoulder-4, -2), at(shoulder-6, 36), at(waist, 84), at(hem, 164).Corner(), at(0, 164).Corner()}.Sym())
}

func belt(c *canvas, half, y int) {
	c.Flat(wood, geo.Box(-half, y, 2*half, 12))
	c.Flat(gold, geo.Box(-8, y-2, 16, 16))
	c.Dark(geo.Box(-4, y+2, 8, 8))
}

func cape(c *canvas) {
	wind := c.N(10, 44)
	c.Mass(cloth, slices.Concat(one("44,-10 74,60"), tatters(c, line{at(88, 150), at(0, 156), at(-84-wind, 138)}, 9, 100, 22), line{at(-70-wind/2, 56), at(-44, -10)}))
}

func scarf(c *canvas) {
	c.Mass(cloth, one("-18,-18,7 -52,-22,9 -80,-6,8 -112,-18,0").Tube())
	c.Mass(cloth, sym("0,-22 26,-26 32,-8 16,10 0,20!"))
	c.Crease(20, many("-24,-14 0,-2 24,-14|-16,0 0,9 16,0")...)
}

func gown(c *canvas) {
	c.Mass(hide, sym("0,70! 26,70! 56,112 76,164! 0,164!"))
	c.Crease(26, pairs("8,88 14,126 14,160|22,88 40,124 48,160")...)
	c.Mass(cloth, sym("0,-4! 18,-14! 42,-2 38,34 25,74! 0,94!"))
	c.Cut(18, many("-9,30 9,40|9,30 -9,40|-8,44 8,54|8,44 -8,54|-7,58 7,68|7,58 -7,68")...)
	c.Flat(gold, one("-26,74 0,92 26,74").Stroke(50))
}

func shawl(c *canvas) {
	c.Mass(hide, pairs("0,22! 14,-2 16,-18! 44,-10 58,22! 46,20! 42,32! 30,26! 22,36! 12,28!")...)
	c.Flat(gold, disc(0, 22, 7))
	c.Lit(disc(0, 22, 3))
}

func highCollar(c *canvas) {
	c.Mass(hide, sym("0,-20! 56,-10 96,60 124,164! 0,164!"))
	c.Mass(cloth, sym("0,0! 50,6 80,70 100,164! 0,164!"))
	c.Mass(cloth, pairs("8,-4! 20,-60! 74,-92! 58,-62! 70,-50! 50,-32! 46,-6!")...)
	c.Crease(20, pairs("26,-14 42,-50 68,-86|34,-14 48,-36 64,-50")...)
}

func doublet(c *canvas) {
	trunk(c, hide, 54, 36, 48)
	c.Mass(cloth, sym("0,-10! 22,-10! 20,84! 0,104!"))
	c.Mass(bone, sym("0,-20! 15,-22! 12,-4! 17,12! 9,14! 12,30! 5,30! 0,46!"))
	c.Flat(gold, one("-46,0 -30,40 0,58 30,40 46,0").Stroke(50), sym("0,52! 11,66! 0,82!"))
	light(c, 0, 66, 3)
}

func vestments(c *canvas) {
	trunk(c, cloth, 54, 52, 72)
	c.Crease(28, pairs("32,60 38,110 44,160|44,80 54,120 60,160")...)
	c.Mass(bone, pairs("8,0! 24,0! 27,140! 17,150! 8,140!")...)
	c.Score(18, pairs("17,70 17,96|11,79 23,79|17,108 17,132|11,117 23,117")...)
}

func mantle(c *canvas) {
	c.Mass(hide, sym("0,-18! 22,-22! 56,-8 72,30! 36,40 0,54!"))
	c.Flat(gold, one("-70,27 -36,37 0,50 36,37 70,27").Stroke(50), disc(0, 26, 9))
	c.Lit(disc(0, 26, 4))
}

func jerkin(c *canvas) {
	trunk(c, hide, 50, 34, 48)
	c.Crease(24, many("0,100 0,130 2,160|-26,104 -32,150|26,104 32,150")...)
	c.Flat(wood, bars("40,0,7 -32,84,7")...)
	c.Flat(steel, polys("18,10 26,16 14,44|4,26 12,32 0,60|-10,42 -2,48 -14,76")...)
	belt(c, 36, 86)
	c.Mass(wood, one("18,98! 40,98! 44,122 30,130 16,122"))
}

func cuirass(c *canvas) {
	trunk(c, hide, 56, 40, 52)
	c.Mass(steel, pairs("4,100! 42,96! 56,146! 14,156!")...)
	c.Score(16, pairs("8,118 46,112|10,136 51,129")...)
	c.Mass(steel, sym("0,-12 44,-6 52,34 38,88! 0,98!"))
	c.Mass(cloth, sym("0,8! 22,4! 20,130! 0,150!"))
	c.Lit(pick(c, sym("0,26! 4,40! 14,44! 4,48! 0,70!"), sym("0,28! 11,46! 0,66!"), sym("0,44! 13,30! 13,44! 0,60!")))
	belt(c, 40, 86)
}

func pauldrons(c *canvas) {
	c.Mass(steel, pairs("46,22! 78,12! 84,44! 56,48!")...)
	c.Mass(steel, append(pairs("32,-14! 62,-16 82,4 84,26! 60,22 40,28!"), sym("0,-26! 22,-26! 30,-6! 0,10!"))...)
	c.Flat(gold, geo.Pair(one("40,26 60,20 84,24").Stroke(44))...)
}

func powerPack(c *canvas) {
	c.Mass(hide, pairs("30,0! 34,-54! 56,-60! 64,-44! 62,0!")...)
	c.Vein(30, pairs("42,-48 56,-50|42,-38 57,-40")...)
	c.Flat(steel, bars("-58,-50,2 -64,-120,1")...)
}

func hardSuit(c *canvas) {
	trunk(c, hide, 56, 36, 50)
	c.Cut(22, many("-32,66 32,66|-31,76 31,76")...)
	c.Mass(steel, append(pairs("10,106! 42,100! 52,164! 12,164!"), poly("0,-12 46,-8 52,30 28,58 0,62").Sym())...)
	c.Flat(cloth, pairs("14,-8! 28,-8! 30,26! 14,34!")...)
	c.Flat(steel, geo.Box(-38, 86, 22, 16), geo.Box(-11, 86, 22, 16), geo.Box(16, 86, 22, 16))
	c.Dark(disc(0, 36, 10))
	light(c, 0, 36, 5)
}

func shoulderPads(c *canvas) {
	c.Mass(cloth, pairs("38,-18! 72,-20! 90,2! 88,32! 52,24!")...)
	c.Vein(26, pairs("58,12 84,18")...)
}

func smock(c *canvas) {
	trunk(c, wood, 42, 36, 46)
	c.Flat(bone, poly("8,100 30,96 32,120 10,122"), poly("-28,36 -12,38 -13,54 -29,52"))
	c.Score(14, many("6,104 13,104|6,114 13,114|18,93 19,101|-20,34 -20,42|0,20 -2,80")...)
	c.Flat(bone, limbs("-37,82,3 0,88,3 37,82,3|-8,88,2 -14,104,2 -10,122,1")...)
}

func apron(c *canvas) {
	trunk(c, cloth, 56, 44, 52)
	c.Flat(wood, geo.Pair(bars("22,30,4 26,-12,4")...)...)
	c.Mass(wood, sym("0,26! 28,26! 30,66 44,86! 48,164! 0,164!"))
	c.Flat(steel, bars("-10,112,2 -14,84,3|6,112,2 10,80,2")...)
	c.Flat(hide, sym("0,104! 24,104! 21,132 0,138"))
	c.Flat(gold, disc(22, 32, 4), disc(-22, 32, 4))
}

func bruteChest(c *canvas) {
	c.Mass(hide, sym("0,110! 66,110! 74,164! 0,164!"))
	c.Mass(flesh, sym("0,-46 40,-40 80,-12 74,40 82,84 60,124 0,134"))
	c.Shade(one("40,-38 80,-12 74,40 82,84 60,124 10,132! 54,104 60,70 52,40 60,0"))
	c.Score(24, append(pairs("2,30 30,42 62,26|14,-8 44,-14"), many("0,0 0,30|-6,96 0,100 6,96|-50,62 0,54 50,62")...)...)
	c.Flat(hide, bars("-62,-22,8 62,112,8")...)
	c.Flat(gold, disc(-30, 12, 4), disc(0, 45, 4), disc(30, 78, 4))
	belt(c, 66, 120)
}

func rags(c *canvas) {
	var strips []line
	for i := range 7 {
		strips = append(strips, curl(at(-42+i*14, 10).Wide(15), 135-i*15, c.N(150, 190), c.N(-110, 110), c.Sign()*c.N(120, 260)).Tube())
	}
	c.Mass(hide, strips...)
}

func shroud(c *canvas) {
	c.Both(func() {
		c.Mass(hide, slices.Concat(one("14,-22! 52,-16"), tatters(c, one("88,34 60,30 30,10"), 5, 78, 70)))
	})
}

func ribs(c *canvas) {
	c.Mass(cloth, slices.Concat(one("-46,-4 0,-18 46,-4"), tatters(c, one("42,84 0,104 -42,84"), 6, 90, 44)))
	c.Dark(sym("0,-6 26,2 28,44 0,78!"))
	c.Halo(at(0, 30), 46)
	c.Flat(bone, append(geo.Pair(limbs("2,8,2 16,6,3 25,14,1|2,22,2 17,21,3 26,31,1|2,36,2 15,36,3 22,46,1|2,50,2 10,51,2 14,59,1")...), sym("0,-2 4,4 0,64!"))...)
}
