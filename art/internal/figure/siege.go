package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/scene"
)

var siegeworks = map[string]family{
	"ballista":   {ballista, scene.Land},
	"catapult":   {catapult, scene.Land},
	"golem":      {golem, scene.Land},
	"ram":        {ram, scene.Land},
	"wall":       {wall, scene.Land},
	"watchtower": {watchtower, scene.Land},
}

// carriage paints a beam on two wheels.
func carriage(c *canvas) {
	c.Mass(wood, geo.Box(-124, 96, 248, 24))
	for _, x := range []int{-80, 80} {
		c.Mass(steel, disc(x, 122, 34))
		c.Dark(disc(x, 122, 26))
		c.Flat(wood, spokes(at(x, 122), 8, geo.Box(0, -3, 27, 6))...)
		c.Flat(gold, disc(x, 122, 7))
	}
}

func ballista(c *canvas) {
	c.Mass(wood, bars("-50,100,9 0,0,9|50,100,9 0,0,9")...)
	carriage(c)
	c.In(at(0, -10), -c.N(16, 26), 100, func() {
		c.Flat(bone, bars("24,-104,2 -96,0,2 24,104,2")...)
		c.Mass(wood, geo.Box(-130, -6, 220, 24))
		c.Mass(gold, limbs("22,-108,4 62,-62,9 74,0,12 62,62,9 22,108,4")...)
		c.Mass(steel, geo.Box(-100, -12, 230, 8), poly("120,-26 172,-8 120,10"))
		c.Flat(cloth, poly("-112,-28 -74,-12 -74,-4 -112,12"))
		light(c, 168, -8, 4)
	})
}

func catapult(c *canvas) {
	c.Mass(wood, bars("-40,104,10 50,-70,7")...)
	c.Mass(steel, one("22,-92! 40,-62 70,-54 92,-72!"))
	c.Mass(wood, bars("-104,100,8 -10,-4,8|-10,-14,10 -10,100,10|76,100,8 -10,10,8")...)
	c.Mass(cloth, disc(-10, -10, 18))
	carriage(c)
	c.Halo(at(104, -104), 80)
	c.Gleam(poly("96,-134 10,-110 92,-76"))
	c.Mass(stone, one("78,-116 102,-136 132,-120 134,-92 106,-76 82,-88"))
}

func golem(c *canvas) {
	c.Mass(stone, geo.Pair(poly("12,60 60,54 70,120 82,160 18,160"))...)
	c.Mass(stone, poly("0,-74 76,-66 84,-10 50,74 0,84").Sym())
	c.Mass(stone, geo.Pair(poly("88,-30 130,-34 140,36 98,40"), poly("90,42 146,36 156,100 128,122 88,104"))...)
	c.Mass(stone, geo.Pair(poly("58,-78 100,-94 138,-62 134,-24 78,-20"))...)
	c.Mass(stone, poly("0,-126 28,-120 36,-76 22,-52 0,-48").Sym())
	c.Score(18, pairs("50,-20 30,20 44,50|104,70 106,108|124,70 128,112")...)
	c.Lit(geo.Pair(poly("7,-92 26,-98 24,-86 8,-84"))...)
	c.Vein(30, poly("0,-26 20,2 0,30 -20,2 0,-26"))
	light(c, 0, 2, 7)
}

func ram(c *canvas) {
	c.Mass(wood, bars("-96,100,8 -70,-60,8|70,100,8 44,-60,8")...)
	c.Flat(steel, bars("-46,-50,2 -40,20,2|20,-50,2 26,20,2")...)
	c.Mass(cloth, poly("-124,-44 -86,-100 56,-100 94,-44"))
	c.Score(16, many("-56,-98 -72,-46|-14,-98 -14,-46|28,-98 42,-46")...)
	c.Mass(wood, geo.Box(-156, 6, 250, 42))
	c.Flat(steel, geo.Box(-48, 4, 14, 46), geo.Box(20, 4, 14, 46))
	c.Mass(steel, one("82,-4! 124,-10 160,22 168,50! 140,62 82,56!"))
	c.Mass(gold, limbs("124,-4,9 102,-22,12 76,-4,11 82,26,8 104,24,3")...)
	light(c, 134, 18, 4)
	carriage(c)
}

func wall(c *canvas) {
	for x := -165; x < 160; x += 47 {
		top := c.N(-70, -50) + max(x, -x-47)/4
		c.Mass(stone, line{at(x, 160), at(x, top), at(x+23, top-34), at(x+45, top), at(x+45, 160)}.Hard())
	}
	c.Mass(steel, geo.Box(-170, 6, 338, 13), geo.Box(-170, 96, 338, 13))
	c.Mass(cloth, poly("0,-14 36,-14 36,56 0,88").Sym())
	c.Flat(gold, poly("0,4 18,32 0,60").Sym())
}

func watchtower(c *canvas) {
	c.Mass(stone, poly("0,-30 40,-30 56,160 0,160").Sym())
	c.Score(14, many("-42,10 42,10|-46,54 46,54|-50,100 50,100")...)
	c.Dark(geo.Box(-50, -96, 100, 50), sym("0,104 16,116 18,160! 0,160!"), geo.Box(-4, 18, 8, 28))
	light(c, 0, -72, 13)
	c.Mass(wood, geo.Pair(geo.Box(44, -98, 9, 50))...)
	c.Mass(wood, poly("0,-54 68,-54 68,-28 42,-8 0,-8").Sym())
	c.Mass(cloth, poly("0,-150 84,-92 0,-92").Sym())
}
