package figure

import "github.com/deckwright/deckwright/art/internal/geo"

// An effect surrounds any figure, behind it and before it.
type effect struct{ behind, before func(*canvas) }

var effects = map[string]effect{
	"arrows":    {behind: volley},
	"bat-wings": {behind: func(c *canvas) { c.Mirror(func() { batWing(c, at(30, 0)) }) }},
	"beam":      {behind: beam},
	"blast":     {behind: blast},
	"bolts":     {before: bolts},
	"boughs":    {behind: crownOfBoughs},
	"branches":  {behind: bareBranches},
	"crosshair": {before: crosshair},
	"flames":    {blaze, footFires},
	"panes":     {behind: func(c *canvas) { c.In(at(0, -40), 0, 94, func() { roseWindow(c) }) }},
	"ripples":   {behind: ripples},
	"shards":    {behind: outcrop},
	"slash":     {before: slash},
	"smoke":     {behind: smoke},
	"tentacles": {behind: feelers},
	"vines":     {before: vines},
	"ward":      {before: ward},
	"wings":     {behind: func(c *canvas) { c.Mirror(func() { featherWing(c, at(30, 16)) }) }},
}

func volley(c *canvas) {
	for _, p := range cloud(c, at(0, -50), 170, 110, 12) {
		c.In(p, 130+c.N(-5, 5), 100, func() {
			c.Dark(geo.Box(-1, -30, 2, 60), poly("0,-42 5,-28 -5,-28"), poly("0,18 5,26 5,36 0,30").Sym())
		})
	}
}

func beam(c *canvas) {
	c.Gleam(poly("0,-220 40,-220 96,160 0,160").Sym())
	c.Gleam(poly("0,-220 16,-220 50,160 0,160").Sym())
}

func blast(c *canvas) {
	var outer, inner line
	for i := range 28 {
		r := c.N(70, 90) + i%2*c.N(50, 110)
		outer, inner = append(outer, point{}.Go(i*360/28, r)), append(inner, point{}.Go(i*360/28, r*2/3))
	}
	c.Fire(outer.Hard())
	c.Lit(inner.Hard())
}

func bolts(c *canvas) {
	for a := 20; a < 360; a += 60 {
		bolt := line{point{}.Go(a, 84)}
		for i := range 5 {
			bolt = append(bolt, bolt.Last().Go(a+(i%2*2-1)*c.N(25, 60), c.N(18, 34)))
		}
		c.Halo(bolt[2], 40)
		c.Vein(34, bolt.Hard())
	}
}

func crownOfBoughs(c *canvas) {
	c.Mass(wood, limbs("-20,60,13 -54,-10,9 -92,-70,4|0,40,13 -8,-50,9 4,-116,4|16,60,13 56,-10,9 92,-76,4")...)
	for _, p := range one("-94,-76 94,-82 0,-122") {
		foliage(c, p, 42, 26)
		fruit(c, cloud(c, p.Add(0, 14), 36, 20, 3)...)
	}
}

func bareBranches(c *canvas) {
	c.Mirror(func() {
		c.Mass(hide, tubes(append(boughs(c, at(30, 30).Wide(20), -42, 200, 2), boughs(c, at(12, -30).Wide(15), -70, 160, 2)...)...)...)
	})
}

func crosshair(c *canvas) {
	c.Vein(36, append(spokes(point{}, 4, arc(point{}, 124, 124, 12, 78, 0)), spokes(point{}, 4, one("92,0 156,0"))...)...)
}

func blaze(c *canvas) {
	for _, p := range one("-84,110,110 84,110,104 -36,20,112 40,10,104") {
		flame(c, p, p.W/geo.Unit)
	}
}

func footFires(c *canvas) {
	for _, x := range []int{-112, -52, 64, 122} {
		flame(c, at(x+c.N(-10, 10), 156), c.N(20, 36))
	}
}

func ripples(c *canvas) {
	for r := 110; r < 200; r += 28 {
		c.Vein(34, arc(at(0, -20), r, r, -44, 44, 0), arc(at(0, -20), r, r, 136, 224, 0))
	}
}

func outcrop(c *canvas) {
	for _, x := range []int{-92, 96, -128, 130, -60, 66} {
		crystal(c, at(x, 170), x/6+c.N(-6, 6), c.N(250, 290)-max(x, -x)*5/4, c.N(14, 21))
	}
}

func slash(c *canvas) {
	c.Vein(70, many("-150,-110 10,-30 140,120|-150,-60 -20,16 90,140")...)
}

func smoke(c *canvas) {
	var plumes []line
	for _, x := range []int{-100, -50, 50, 100} {
		plumes = append(plumes, curl(at(x, 160).Wide(26), -90+x/5, c.N(300, 380), -x*3/2, x*c.N(4, 6)).Tube())
	}
	c.Shade(plumes...)
}

func feelers(c *canvas) {
	c.Both(func() {
		tentacles(c, hide, curl(at(90, 180).Wide(17), -60, c.N(280, 330), -170, 420), curl(at(130, 190).Wide(13), -60, 190, -100, -420))
	})
}

func vines(c *canvas) {
	c.Both(func() {
		stem := c.Shake(one("20,190,10 84,140,9 124,70,8 104,0,6 132,-64,5 112,-112,4 84,-96,3 98,-78,0"), 9)
		var leaves []line
		for i := range 8 {
			p, a := stem.Along(12 + i*9)
			leaves = append(leaves, leaf(p, a+(i%2*2-1)*60, 52-i*3))
		}
		c.Mass(hide, leaves...)
		c.Mass(wood, stem.Tube())
	})
}

func ward(c *canvas) {
	c.Vein(50, arc(at(0, 10), 152, 156, 110, 430, 0))
	c.Gleam(spokes(at(0, 10), 14, poly("112,0 120,-15 138,-15 146,0 138,15 120,15"))...)
}
