package scene

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/paint"
)

// Places holds, by name, scenery that stands in for a setting's own distance.
var Places = map[string]func(*paint.Canvas){
	"battlefield": horizon("-2,0 6,-120 3,-122 9,-146 12,-121 9,-120 3,0|-2,0 -2,-140 2,-140 44,-128 28,-114 44,-98 2,-100 2,0|-3,0 -12,-70 -3,-72 4,0"),
	"cavern":      cavern,
	"city":        horizon("-18,0 -18,-110 -6,-110 -4,-160 -2,-110 18,-100 18,0|-24,0 -24,-70 -12,-70 -12,-126 14,-140 14,-60 24,-60 24,0"),
	"crystals":    horizon("-14,6 -22,-96 -8,-140 10,-104 10,-40 34,-84 44,-88 42,-66 18,6"),
	"deck":        deck,
	"forest":      func(c *paint.Canvas) { recede(c, pines) },
	"gloom":       gloom,
	"graves":      horizon("-5,0 -5,-56 -22,-56 -22,-68 -5,-68 -5,-88 5,-88 5,-68 22,-68 22,-56 5,-56 5,0|-18,0 -18,-44 -10,-56 10,-56 18,-44 18,0"),
	"kilns":       kilns,
	"nave":        nave,
	"orbit":       orbit,
	"orchard":     orchard,
	"peaks":       func(c *paint.Canvas) { recede(c, spires) },
	"ropes":       ropes,
	"ruins":       func(c *paint.Canvas) { recede(c, ruins) },
	"town":        horizon("-30,0 -30,-50 -36,-50 0,-92 14,-76 14,-94 22,-94 22,-66 36,-50 30,-50 30,0|-16,0 -16,-80 -20,-80 0,-140 20,-80 16,-80 16,0"),
}

func far(c *paint.Canvas) string  { return `fill="` + c.Main.Mix(c.Dusk, 55).String() + `"` }
func near(c *paint.Canvas) string { return `fill="` + c.Dusk.Mix(c.Night, 35).String() + `"` }

// recede paints a skyline twice, with haze between.
func recede(c *paint.Canvas, skyline func(*paint.Canvas, int) []geo.Line) {
	c.Fill(far(c), skyline(c, 96)...)
	c.Disc(`fill="url(#w)" opacity=".5"`, geo.At(c.N(-60, 60), 112), 290, 50)
	c.Fill(near(c), skyline(c, 138)...)
	c.Disc(`fill="url(#w)" opacity=".35"`, geo.At(c.N(-60, 60), 148), 260, 30)
}

// horizon returns a place whose skyline is made of the given outlines.
func horizon(outlines string) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		kinds := geo.Ls(outlines)
		recede(c, func(c *paint.Canvas, y int) []geo.Line {
			return flanks(c, y, func() geo.Line { return kinds[c.N(0, len(kinds)-1)] })
		})
	}
}

// roof hangs teeth of rock from the top, longest at the sides.
func roof(c *paint.Canvas, attributes string, depth int) {
	l := geo.L("210,-210 -210,-210")
	for x := -210; x < 220; x += c.N(18, 34) {
		l = append(l, geo.At(x, -190+x*x/900), geo.At(x+9, -180+c.N(0, depth)*(60+max(x, -x))/200+x*x/700))
	}
	c.Fill(attributes, l.Hard())
}

func cavern(c *paint.Canvas) {
	roof(c, far(c), 130)
	recede(c, spires)
	roof(c, near(c), 70)
}

func kilns(c *paint.Canvas) {
	horizon("-34,0 -30,-40 -12,-76 -9,-150 -12,-156 12,-156 9,-150 12,-76 30,-40 34,0|-10,0 -7,-176 7,-176 10,-50 40,-36 40,0")(c)
	for _, x := range []int{-172, -128, 134, 176} {
		c.Halo(geo.At(x, 116), 26)
		c.Fire(geo.L("0,-9 6,-3 6,8! 0,8!").Sym().Move(x, 116))
	}
	roof(c, near(c), 40)
}

func orchard(c *paint.Canvas) {
	horizon("-7,0 -4,-44 -30,-54 -46,-72 -38,-98 -20,-116 4,-122 30,-110 44,-88 40,-64 22,-52 5,-44 8,0")(c)
	var leaves []geo.Line
	for range 46 {
		x := c.N(-210, 210)
		p, a := geo.At(x, -204+c.N(0, 10+x*x/420)), c.N(30, 150)
		leaves = append(leaves, geo.Line{p.Corner(), p.Go(a-26, 20), p.Go(a, 42).Corner(), p.Go(a+26, 20)})
	}
	c.Fill(near(c), leaves...)
}

func nave(c *paint.Canvas) {
	c.Fill(far(c), geo.Pair(geo.L("0,-166! 76,-116 112,-30 112,210! 210,210! 210,-210! 0,-210!"))...)
	c.Fill(tint(c, c.Core, 45), geo.Pair(geo.L("0,-70! 9,-52 9,50! 0,50!").Sym().Move(136, 0))...)
	c.Fill(near(c), geo.Pair(geo.L("0,-204! 110,-150 162,-50! 154,-44! 162,-34! 162,120! 150,134! 150,210! 210,210! 210,-210! 0,-210!"))...)
}

func deck(c *paint.Canvas) {
	c.Fill(near(c), geo.Pair(geo.L("0,-170 110,-170 168,-100 168,60 124,116 0,116 0,210 210,210 210,-210 0,-210").Hard())...)
	c.Fill(tint(c, c.Glow, 80), geo.Pair(geo.Box(178, -80, 4, 120), geo.Box(30, -182, 70, 4), geo.Box(60, 128, 56, 3))...)
}

// gloom is a dark room with one shaft of light.
func gloom(c *paint.Canvas) {
	c.Put(`<path %s %s/>`, tint(c, c.Night, 62), whole)
	x := c.N(-120, 120)
	c.Fill(tint(c, c.Haze, 11), geo.Line{geo.At(x-30, -210), geo.At(x+30, -210), geo.At(130-x/3, 210), geo.At(-130-x/3, 210)}.Hard())
	c.Disc(`fill="url(#w)" opacity=".4"`, geo.At(0, 166), 170, 24)
}

func orbit(c *paint.Canvas) {
	centre := geo.At(c.N(-120, 120), 480)
	c.Disc(tint(c, c.Glow, 30), centre, 398, 398)
	c.Disc(far(c)+" "+wire(c, 8, 80), centre, 390, 390)
	c.Disc(near(c), centre.Add(30, 30), 390, 390)
}

func ropes(c *paint.Canvas) {
	c.Put(`<path %s %s/>`, tint(c, c.Night, 30), whole)
	var lines []geo.Line
	for x := -190; x < 200; x += c.N(16, 36) {
		end := geo.At(x+c.N(-10, 10), c.N(-170, -60)+max(x, -x))
		lines = append(lines, geo.Line{geo.At(x, -210).Wide(1), end.Wide(1)}.Hard().Tube(), geo.Oval(end, 3, 6))
	}
	c.Fill(near(c), lines...)
}
