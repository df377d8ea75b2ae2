package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var fixtures = map[string]family{
	"anvil":      {anvil, scene.Land},
	"boat":       {boat, scene.Sea},
	"brazier":    {brazier, scene.Land},
	"cannon":     {cannon, scene.Land},
	"cauldron":   {cauldron, scene.Land},
	"crucible":   {crucible, scene.Land},
	"gibbet":     {gibbet, scene.Aloft},
	"grindstone": {grindstone, scene.Land},
	"idol":       {idol, scene.Land},
	"obelisk":    {obelisk, scene.Land},
	"pit-prop":   {pitProp, scene.Land},
	"throne":     {throne, scene.Land},
}

func anvil(c *canvas) {
	c.Mass(wood, poly("-66,112 66,112 76,160 -76,160"))
	c.Mass(steel, one("-146,8! -60,4! -60,-4! 112,-4! 112,24! 56,38 36,70 70,100! 70,114! -70,114! -70,100! -36,72 -54,42 -104,32"))
	c.Shade(one("-60,24! 112,24! 56,38 36,70 70,100! 10,100! 0,56"))
	c.Halo(at(0, -14), 110)
	c.Lit(poly("-52,-16 50,-16 74,-10 50,-5 -52,-5"))
	c.Vein(28, many("-14,-26 -70,-70|-30,-22 -110,-40|-4,-34 -30,-104|-50,-66 -90,-112")...)
	c.In(at(78, -92), -116, 56, func() { hammer(c) })
}

func boat(c *canvas) {
	c.Flat(wood, bars("-10,-136,3 -76,160,3")...)
	c.Mass(hide, one("-30,-60! -6,-84! 16,-58 20,-30! 30,20 36,110! -50,110! -36,20 -30,-24"))
	c.Mass(hide, limbs("0,-14,11 -20,14,9 -38,-8,6")...)
	c.Dark(oval(4, -50, 10, 14))
	c.In(at(5, -52), 0, 100, func() { glare(c, 5, 0, 3) })
	c.Mass(wood, one("-150,44! -110,90 0,104 96,84 122,30 112,-14 132,-36! 130,-10 146,34 122,116 60,150! -90,150! -134,106"))
	c.Score(20, many("-128,92 0,120 118,96|-112,122 0,136 100,124")...)
	c.In(at(98, 6), 0, 22, func() { lantern(c) })
}

func brazier(c *canvas) {
	flame(c, at(0, 6), 112)
	c.Mass(hide, append(geo.Pair(limbs("24,60,7 40,100,6 62,136,5 82,152,7")...), bars("0,60,6 0,158,5|-42,106,4 42,106,4")...)...)
	c.Fire(sym("0,0! 76,0! 52,50 0,64"))
	c.Mass(hide, append(geo.Pair(limbs("12,66,5 56,48,5 78,0,5 90,-30,0|6,66,4 26,40,4 32,0,4 34,-22,0")...), limbs("-80,4,6 0,10,6 80,4,6|-60,42,4 0,48,4 60,42,4")...)...)
}

func cannon(c *canvas) {
	c.Mass(wood, poly("-150,156 -140,132 -30,56 40,56 40,110 -30,110"))
	c.In(at(-10, 44), -32, 100, func() {
		c.Loose(func() { c.In(at(118, 0), 90, 100, func() { flame(c, point{}, 62) }) })
		c.Mass(gold, disc(-100, 0, 11), one("-92,0 -76,-34! 70,-28! 108,-42! 108,42! 70,28! -76,34!"))
		c.Shade(poly("-86,14 108,18 108,42 70,28 -76,34"))
		c.Flat(hide, geo.Box(-60, -37, 11, 74), geo.Box(0, -35, 11, 70), geo.Box(60, -32, 11, 64), oval(108, 0, 8, 42))
	})
	c.Mass(wood, append(spokes(at(0, 102), 10, geo.Box(0, -3, 48, 6)), hoop(0, 102, 48, 48, 7))...)
	c.Mass(steel, disc(0, 102, 12), disc(92, 140, 15), disc(124, 140, 15), disc(108, 115, 15))
}

func cauldron(c *canvas) {
	c.Gleam(limbs("-30,0,12 -50,-50,18 -24,-96,12 -44,-146,0|30,0,12 48,-40,14 30,-80,10 54,-124,0")...)
	c.Flat(wood, bars("20,10,4 84,-92,5")...)
	c.Mass(hide, append(geo.Pair(hoop(104, 44, 16, 18, 4), one("56,116,12 76,156,6").Tube()), sym("0,6! 80,6! 102,66 70,124 0,138"))...)
	c.Mass(steel, oval(0, 8, 94, 20))
	c.Halo(at(0, 0), 120)
	c.Fire(append(limbs("-48,18,9 -52,44,4 -52,60,6"), oval(0, 6, 80, 13))...)
	c.Lit(disc(-24, -4, 11), disc(8, -26, 7), disc(-6, -58, 5), disc(42, 2, 7))
	for x := -44; x <= 44; x += 44 {
		flame(c, at(x, 154), 30)
	}
}

func crucible(c *canvas) {
	c.Loose(func() { c.Flat(steel, bars("-96,-210,3 -70,-70,3|30,-210,3 -10,-100,3")...) })
	c.Halo(at(66, 70), 150)
	c.In(at(-40, -52), 58, 100, func() {
		c.Mass(hide, sym("0,-60! 66,-60! 60,20 36,66 0,72"))
		c.Flat(steel, geo.Box(-68, -16, 136, 14), disc(0, -9, 14))
		c.Mass(steel, oval(0, -60, 70, 18))
		c.Fire(oval(0, -61, 60, 12))
	})
	c.Fire(append(limbs("22,-70,14 58,-24,15 70,60,11 72,150,16"), oval(56, 150, 96, 14))...)
	c.Vein(80, one("24,-66 58,-22 70,60 72,150"))
	c.Vein(28, many("56,138 22,96|86,138 126,92|46,144 -10,122|96,144 144,126")...)
}

// gibbet is a body that hangs in a harness of rope, and reaches out.
func gibbet(c *canvas) {
	c.Loose(func() { c.Flat(bone, bars("-30,-210,3 -6,-60,3")...) })
	c.In(at(0, -20), -12, 100, func() {
		c.Mass(hide, limbs("-14,60,15 -22,108,11 -14,146,8 -6,162,6|14,60,15 30,100,11 16,138,8 24,154,6|-30,-16,11 -52,26,9 -50,64,7|30,-16,11 68,0,9 100,-22,7")...)
		c.Mass(cloth, append(one("-36,-24 0,-34 36,-24"), tatters(c, one("32,62 0,66 -32,62"), 5, 90, 24)...))
		c.In(at(110, -30), 50, 22, func() { c.Flat(bone, openHand()...) })
		c.In(at(-50, 74), 180, 20, func() { c.Flat(bone, openHand()...) })
		c.Flat(bone, append(bars("-32,-22,3 30,40,3|32,-22,3 -30,40,3|-34,44,3 34,44,3"), hoop(112, 34, 22, 44, 3))...)
		c.Flat(cloth, leaf(at(-2, -100), -20, 36), leaf(at(0, -124), -160, 34), leaf(at(-40, 0), -150, 32))
		c.In(at(12, -58), 28, 90, func() {
			heads["skull"].draw(c)
			kettleHat(c)
		})
	})
}

func grindstone(c *canvas) {
	c.Mass(stone, disc(0, 20, 92))
	c.Score(16, arc(at(0, 20), 76, 76, 100, 300, 0), arc(at(0, 20), 56, 56, -60, 120, 0))
	c.Mass(wood, bars("0,20,9 -76,160,9|0,20,9 76,160,9|-96,122,7 96,122,7")...)
	c.Mass(steel, append(bars("0,20,5 48,46,5 82,40,6"), disc(0, 20, 15))...)
	c.In(at(-52, -92), 104, 56, func() { dagger(c) })
	c.Halo(at(14, -74), 70)
	c.Vein(26, many("20,-76 110,-110|24,-72 140,-78|20,-80 76,-134|40,-66 126,-46")...)
}

// idol is a furnace that has stood up and put on a mitre.
func idol(c *canvas) {
	c.Mirror(func() {
		flame(c, at(66, -84), 34)
		c.Mass(hide, geo.Box(54, -78, 24, 70), geo.Box(50, -84, 32, 11))
	})
	c.Mass(cloth, sym("0,-36! 76,-30 112,60 128,160! 0,160!"))
	c.Mass(hide, sym("0,-40 56,-28 80,50 76,160! 0,160!"))
	c.Flat(gold, pairs("36,-34! 56,-28! 84,60! 82,160! 62,160! 62,60!")...)
	c.Halo(at(0, 84), 130)
	c.Fire(archway(14, 48))
	c.In(at(0, 96), 0, 54, func() { skullFace(c) })
	c.Dark(bars("-30,36,3 -30,160,3|-10,20,3 -10,160,3|10,20,3 10,160,3|30,36,3 30,160,3|-48,130,3 48,130,3")...)
	c.In(at(122, 8), 3, 104, func() { crozier(c) })
	c.Mass(steel, limbs("74,-10,20 100,40,14 120,30,13|-74,-10,20 -112,20,14 -126,-22,11")...)
	c.In(at(-128, -38), -8, 28, func() { c.Flat(steel, openHand()...) })
	c.In(at(0, -52), 0, 118, func() {
		c.Mass(steel, poly("0,-24 26,-24 28,18 16,32 0,32").Sym())
		c.Dark(sym("0,-10! 23,-13! 21,2! 0,4!"))
		glare(c, 12, -4, 7)
		c.Vein(26, pairs("4,12 4,28|12,11 11,26")...)
		mitre(c, steel)
	})
}

func obelisk(c *canvas) {
	c.Mass(stone, poly("0,-150 28,-112 42,116 64,120 70,160 0,160").Sym())
	c.Shade(poly("0,-150 28,-112 42,116 10,116"))
	eye(c, at(0, -74), 0, 17)
	c.Vein(30, many("0,-44 0,96|-16,-20! 0,-4! 16,-20!|-18,44! 0,24! 18,44!|-20,70 20,70")...)
	c.Mass(stone, polys("-120,160 -112,78 -92,66 -84,160|88,160 94,96 116,88 124,160")...)
}

// pitProp is a frame of mine timbers that has taken root and walks.
func pitProp(c *canvas) {
	c.Mass(stone, polys("-126,-92 -104,-138 -50,-146 -30,-92|-34,-92 -16,-152 44,-144 54,-96|52,-96 72,-134 118,-124 130,-98|112,-40 128,-46 134,-26 118,-20|-130,0 -116,-6 -110,12 -124,16")...)
	c.Mass(wood, limbs("-14,60,20 -52,96,15 -58,140,13 -96,156,0|14,60,20 60,78,15 66,126,12 104,142,0|-56,134,9 -34,158,0|64,120,8 46,150,0|-24,-6,12 -78,-30,11 -92,-80,9|24,-6,12 78,-34,11 92,-84,9")...)
	c.Mass(wood, poly("-34,-80 34,-80 38,72 -36,72"))
	c.Mass(wood, poly("-140,-94 140,-102 140,-72 -140,-64"))
	c.Score(18, many("-130,-82 -20,-88 120,-88|-24,20 -20,66|22,14 26,66|0,34 2,70")...)
	c.Flat(steel, geo.Box(-38, 40, 78, 10), disc(-92, -80, 5), disc(92, -86, 5))
	c.Dark(append(pairs("4,-34! 28,-50! 24,-26!"), poly("-18,-6 -8,0 0,-8 8,0 18,-6 12,20 0,14 -12,20"))...)
	glare(c, 17, -36, 7)
	c.Flat(cloth, leaf(at(-60, -24), 130, 36), leaf(at(60, 74), -40, 36), leaf(at(64, -28), 60, 30))
}

func throne(c *canvas) {
	c.Mass(stone, poly("0,122 104,122 104,138 132,138 132,160 0,160").Sym())
	c.Mass(gold, poly("0,-152 18,-108 36,-132 44,-92 68,-112 62,122 0,122").Sym())
	c.Mass(cloth, sym("0,-100! 34,-72 46,-30 46,50! 0,50!"))
	c.Shade(sym("0,-62 14,-52 12,-30! 32,-16 34,50! 0,50!"))
	c.Mass(hide, append(pairs("52,10! 84,4! 88,24! 78,30! 82,122! 56,122!"), geo.Box(-56, 70, 112, 50))...)
	c.Mass(cloth, sym("0,44 50,46 56,70! 0,74"))
	c.Both(func() { c.In(at(70, 2), 0, 24, func() { skullFace(c) }) })
	crown(c, at(4, 46), 20)
}
