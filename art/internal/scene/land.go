package scene

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/paint"
)

// A Setting is where a figure is.
type Setting int

// On Land and at Sea, the surface is about 150 units below the middle.
const (
	Land Setting = iota
	Sea
	Aloft // over distant land
	Space
)

// Anchor returns the height that stays put when a figure is scaled.
func (s Setting) Anchor() int {
	if s == Land || s == Sea {
		return 152
	}
	return 0
}

// Distance paints what lies behind the figure, paler as it recedes.
func (s Setting) Distance(c *paint.Canvas) {
	if c.Ink {
		// Clear the sky around the figure, to keep its outline legible.
		c.Disc(`fill="url(#w)"`, geo.At(0, 10), 135, 150)
		c.Disc(`fill="url(#w)"`, geo.At(0, 190), 330, 100)
		return
	}
	if s == Space {
		return
	}
	skyline := []func(*paint.Canvas, int) []geo.Line{peaks, pines, ruins, spires}[c.N(0, 3)]
	if s == Sea {
		skyline = spires
	}
	c.Fill(`fill="`+c.Main.Mix(c.Dusk, 52).String()+`"`, peaks(c, 100)...)
	c.Disc(`fill="url(#w)" opacity=".55"`, geo.At(c.N(-60, 60), 112), 290, 50)
	c.Fill(`fill="`+c.Dusk.Mix(c.Night, 25).String()+`"`, skyline(c, 134)...)
	c.Disc(`fill="url(#w)" opacity=".4"`, geo.At(c.N(-60, 60), 146), 260, 34)
}

// ridge returns rough ground about the height y that rises at the sides.
func ridge(c *paint.Canvas, y, rough, rise int) geo.Line {
	l := geo.L("210,210 -210,210")
	for x := -210; x < 225; x += c.N(9, 24) {
		l = append(l, geo.At(x, y-c.N(0, rough)-x*x*rise/40000))
	}
	return l.Hard()
}

func peaks(c *paint.Canvas, y int) []geo.Line {
	l, phase := ridge(c, y, 11, 34), c.N(0, 359)
	for i := 2; i < len(l); i++ {
		l[i] = l[i].Add(0, geo.Sin(phase+i*55)/75)
	}
	return []geo.Line{l}
}

// flanks returns a ridge with things standing on it, tallest at the sides.
func flanks(c *paint.Canvas, y int, thing func() geo.Line) []geo.Line {
	const n = 8
	out := []geo.Line{ridge(c, y, 5, 12)}
	for i := range n {
		x := 196 - i/2*220/n - c.N(0, 14)
		scale := c.N(x/3, x*2/3)
		out = append(out, thing().Hard().Map(geo.Place(geo.At(x*(i%2*2-1), y), c.N(-3, 3), scale, scale).Apply))
	}
	return out
}

func pines(c *paint.Canvas, y int) []geo.Line {
	return flanks(c, y, func() geo.Line { return c.Shake(geo.L("1,-135 11,-96 5,-98 19,-62 9,-66 27,-24 4,-28 4,0").Sym(), 3) })
}

func ruins(c *paint.Canvas, y int) []geo.Line {
	kinds := geo.Ls("-12,0 -9,-92 -14,-96 -14,-104 3,-104 8,-92 12,0|-30,0 -30,-70 -22,-96 0,-118 12,-106 4,-100 -12,-84 -17,-66 -17,0|-16,0 -16,-70 -10,-74 0,-136 10,-74 16,-70 16,-44 34,-36 34,0")
	return flanks(c, y, func() geo.Line { return kinds[c.N(0, 2)] })
}

func spires(c *paint.Canvas, y int) []geo.Line {
	return flanks(c, y, func() geo.Line { return c.Shake(geo.L("-22,6 -12,-50 -8,-56 0,-125 8,-84 12,-78 24,6"), 5) })
}

// Foreground paints what the figure stands in or on.
func (s Setting) Foreground(c *paint.Canvas) {
	switch s {
	case Land:
		ground(c)
	case Sea:
		waves(c)
	}
}

func ground(c *paint.Canvas) {
	edge := ridge(c, 154, 6, c.N(-14, 10))
	var grass, strata []geo.Line
	for range 6 {
		at := geo.At(c.Sign()*c.N(70, 180), 163)
		for k := range 3 {
			grass = append(grass, geo.Spike(at.Add(k*3, 0), -115+k*22+c.N(-8, 8), c.N(14, 30), 2))
		}
	}
	for i := range 12 {
		at, w := geo.At(c.N(-130, 130), 158+i*2), c.N(14, 60)
		strata = append(strata, geo.Line{at.Add(-w, c.N(-1, 1)), at.Add(w, 0)}.Stroke(c.N(10, 24)))
	}
	if c.Ink {
		c.Fill(`stroke="#fff" stroke-width="7"`, edge)
		c.Fill(`fill="#fff"`, strata...)
		return
	}
	c.Fill(`fill="`+c.Night.String()+`" `+wire(c, 4, 35), edge)
	c.Dark(grass...)
	c.Fill(tint(c, c.Main, 25), strata...)
	c.Disc(`fill="url(#w)" opacity=".25"`, geo.At(c.N(-80, 80), 156), 200, 26)
}

func waves(c *paint.Canvas) {
	for row := range 3 {
		y := 140 + row*17
		l := geo.L("260,210! -260,210!")
		var foam []geo.Line
		for x := -250 + c.N(0, 30); x < 220; x += c.N(56, 72) {
			h := c.N(10, 20)
			l = append(l, geo.At(x, y+4), geo.At(x+24, y-h+3), geo.At(x+42, y-h).Corner(), geo.At(x+37, y-h/3))
			foam = append(foam, geo.Line{geo.At(x, y+11), geo.At(x+17, y+3), geo.At(x+31, y-h+7)}.Stroke(20))
		}
		c.Fill(c.Either(`fill="`+c.Dusk.Mix(c.Night, 20+row*35).String()+`" `+wire(c, 5, 60-row*18), `stroke="#fff" stroke-width="9"`), l)
		c.Fill(c.Either(tint(c, c.Haze, 30), `fill="#fff"`), foam...)
	}
}
