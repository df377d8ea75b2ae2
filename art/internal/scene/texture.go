package scene

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/paint"
)

// Textures holds each texture by name.
var Textures = map[string]func(*paint.Canvas){
	"ash": ash, "embers": embers, "grain": grain, "mist": mist, "rain": rain, "spores": spores,
}

func ash(c *paint.Canvas) {
	var flakes []geo.Line
	for _, p := range scatter(c, 34) {
		flakes = append(flakes, geo.Spike(p, c.N(0, 359), c.N(2, 5), 1))
	}
	c.Fill(tint(c, c.Core, 60), flakes...)
}

func embers(c *paint.Canvas) {
	var sparks []geo.Line
	wind := c.N(-125, -55)
	for i, p := range scatter(c, 22) {
		p.Y = max(p.Y, -p.Y/2)
		if i < 4 {
			c.Halo(p, 8)
		}
		sparks = append(sparks, geo.Line{p, p.Go(wind+c.N(-20, 20), c.N(4, 12))}.Stroke(c.N(10, 22)))
	}
	c.Fill(tint(c, c.Glow, 95), sparks...)
}

// grain is a tile of specks, far cheaper to paint than a noise filter.
func grain(c *paint.Canvas) {
	c.Put(`<pattern id="t" width="200" height="200" patternUnits="userSpaceOnUse" patternTransform="rotate(%d)">`, c.N(10, 80))
	for _, colour := range []paint.Colour{paint.Black, paint.White} {
		var points geo.Line
		for range 45 {
			points = append(points, geo.At(c.N(1, 49), c.N(1, 49)))
		}
		c.Dots(colour, 10, points...)
	}
	c.Put(`</pattern><path fill="url(#t)" opacity=".2" %s/>`, whole)
}

func mist(c *paint.Canvas) {
	var wisps []geo.Line
	for i := range 7 {
		from := geo.At(c.N(-220, 40), 84+i*13)
		if i%2 == 0 && !c.Ink {
			c.Disc(`fill="url(#w)" opacity=".3"`, from.Add(90, 0), 150, 24)
		}
		wisps = append(wisps, c.Shake(geo.Line{from, from.Add(60, -4), from.Add(120, 3), from.Add(190, -2)}, 4).Stroke(c.N(8, 22)))
	}
	c.Fill(tint(c, c.Haze, 20), wisps...)
}

func rain(c *paint.Canvas) {
	var drops []geo.Line
	wind := 90 + c.Sign()*c.N(8, 22)
	for _, p := range scatter(c, 56) {
		drops = append(drops, geo.Line{p, p.Go(wind, c.N(12, 36))})
	}
	c.Trace(wire(c, 2, 30), drops...)
}

func spores(c *paint.Canvas) {
	points := scatter(c, 30)
	for _, p := range points[:7] {
		c.Halo(p, c.N(6, 13))
	}
	c.Sparks(26, points[:7]...)
	c.Sparks(14, points[7:]...)
}
