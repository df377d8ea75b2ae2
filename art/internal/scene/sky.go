// Package scene paints what surrounds a figure: sky, sigil, land and texture.
package scene

import (
	"fmt"

	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/paint"
)

// Skies holds each sky by name.
var Skies = map[string]func(*paint.Canvas){
	"aurora": aurora, "eclipse": eclipse, "moon": moon, "nebula": nebula,
	"planet": planet, "rays": rays, "stars": stars, "storm": storm, "vortex": vortex,
}

const whole = `d="M-800-800H800V800H-800"`

// Air paints the light behind every sky.
func Air(c *paint.Canvas) {
	if c.Ink {
		return
	}
	c.Put(`<radialGradient id="a" cx=".%d" cy=".%d" r=".72"><stop stop-color="%s"/><stop offset=".36" stop-color="%s"/><stop offset=".72" stop-color="%s"/><stop offset="1" stop-color="%s"/></radialGradient><path fill="url(#a)" %s/>`,
		c.N(42, 58), c.N(38, 56), c.Haze, c.Main.Mix(c.Dusk, 18), c.Dusk, c.Night, whole)
	c.Soft("n", c.Night, 10)
}

// Vignette darkens the corners.
func Vignette(c *paint.Canvas) {
	if !c.Ink {
		c.Put(`<radialGradient id="v" r=".75"><stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".7"/></radialGradient><path fill="url(#v)" %s/>`, whole)
	}
}

// Fade thins ink towards the edges, so that an engraving has no hard border.
func Fade(c *paint.Canvas) {
	for i, axis := range []string{`x2="1"`, `x2="0" y2="1"`} {
		c.Put(`<linearGradient id="f%d" %s><stop offset=".02"/><stop offset=".1" stop-opacity="0"/><stop offset=".9" stop-opacity="0"/><stop offset=".98"/></linearGradient><path fill="url(#f%[1]d)" %[3]s/>`, i, axis, whole)
	}
}

// tint returns a fill with an opacity in percent, or pale ink.
func tint(c *paint.Canvas, colour paint.Colour, percent int) string {
	return c.Either(fmt.Sprintf(`fill="%s" opacity=".%02d"`, colour, percent), `fill="#777"`)
}

// wire returns a stroke with an opacity in percent, or pale ink.
func wire(c *paint.Canvas, width, percent int) string {
	return c.Either(fmt.Sprintf(`stroke="%s" stroke-opacity=".%02d"`, c.Core, percent), `stroke="#888"`) + fmt.Sprintf(` stroke-width="%d"`, width)
}

func scatter(c *paint.Canvas, n int) geo.Line {
	points := make(geo.Line, n)
	for i := range points {
		points[i] = geo.At(c.N(-195, 195), c.N(-195, 195))
	}
	return points
}

func specks(c *paint.Canvas, n int) {
	c.Sparks(10, scatter(c, n)...)
	c.Sparks(19, scatter(c, n/4)...)
}

// clouds paints long banks of cloud, or a few engraved streaks.
func clouds(c *paint.Canvas, n int) {
	var banks []geo.Line
	for i := range n {
		x, y, w := (i%2*2-1)*c.N(70, 170), -150+i*230/n+c.N(0, 20), c.N(60, 110)
		for k := range 3 {
			at, thick := geo.At(x+c.N(-35, 35), y+k*6), c.N(40, 110)
			if c.Ink {
				thick /= 5
			}
			banks = append(banks, geo.Line{at.Add(-w, 2), at, at.Add(w, 1)}.Stroke(thick))
		}
	}
	c.Fill(tint(c, c.Dusk, 55), banks...)
}

func stars(c *paint.Canvas) {
	specks(c, 70)
	var flares []geo.Line
	for _, p := range scatter(c, 6) {
		r := c.N(5, 12)
		c.Halo(p, r)
		flares = append(flares, geo.Line{p.Add(-r, 0), p, p.Add(r, 0)}.Hard().Stroke(14), geo.Line{p.Add(0, -r), p, p.Add(0, r)}.Hard().Stroke(14))
	}
	c.Fill(tint(c, c.Core, 95), flares...)
}

func moon(c *paint.Canvas) {
	specks(c, 28)
	at, r := geo.At(c.N(-65, 65), c.N(-80, -45)), c.N(72, 108)
	c.Halo(at, r*17/10)
	c.Disc(c.Either(tint(c, c.Core.Mix(c.Haze, 30), 92), wire(c, 6, 0)), at, r, r)
	for range 7 {
		size := c.N(r/12, r/4)
		c.Disc(c.Either(tint(c, c.Main, 13), `fill="url(#l)" opacity=".4"`), at.Go(c.N(0, 359), c.N(r/3, r-size-3)), size, size*9/10)
	}
	clouds(c, 4)
}

func eclipse(c *paint.Canvas) {
	specks(c, 24)
	at, r := geo.At(0, c.N(-65, -40)), c.N(84, 104)
	c.Halo(at, r*22/10)
	var corona []geo.Line
	for a := 0; a < 360; a += c.N(5, 11) {
		corona = append(corona, geo.Spike(at.Go(a, r), a, c.N(14, 70), 2))
	}
	c.Fill(tint(c, c.Core, 45), corona...)
	c.Disc(c.Either(`fill="`+c.Dusk.Mix(c.Main, 25).String()+`" `, "")+wire(c, 12, 95), at, r, r)
	c.Halo(at.Add(0, r/2), r)
}

func nebula(c *paint.Canvas) {
	if !c.Ink {
		for i, p := range scatter(c, 12) {
			c.Disc(fmt.Sprintf(`fill="url(#%c)" opacity=".%d" transform="rotate(-30)"`, "wn"[i%2], c.N(4, 7)), p, c.N(80, 170), c.N(30, 70))
		}
	}
	var band geo.Line
	for range 70 {
		x := c.N(-200, 200)
		band = append(band, geo.At(x, -x/2-40+c.N(-25, 25)+c.N(-25, 25)))
	}
	c.Sparks(12, band...)
	specks(c, 36)
}

func planet(c *paint.Canvas) {
	specks(c, 48)
	at, r := geo.At(c.Sign()*c.N(70, 115), c.N(-110, -70)), c.N(48, 76)
	c.Halo(at, r*3/2)
	c.Disc(c.Either(`fill="url(#k)" `, "")+wire(c, 5, 60), at, r, r)
	c.In(at, c.N(-30, 30), r, func() {
		c.Fill(tint(c, c.Haze, 22), geo.L("-88,-42 0,-32 88,-42").Stroke(90), geo.L("-97,-14 0,-4 97,-14").Stroke(40), geo.L("-84,50 0,62 84,50").Stroke(70))
		c.Fill(tint(c, c.Core, 55), geo.L("-97,-20 -175,2 -110,30 0,38 110,30 175,2 97,-20").Stroke(80))
	})
}

func rays(c *paint.Canvas) {
	from := geo.At(0, c.N(-70, -20))
	var beams []geo.Line
	for a := 0; a < 360; a += c.N(7, 15) {
		if c.Ink {
			beams = append(beams, geo.Line{from.Go(a, c.N(70, 110)), from.Go(a, c.N(170, 230))}.Stroke(18))
		} else {
			beams = append(beams, geo.Line{from, from.Go(a, 340), from.Go(a+c.N(1, 6), 340)}.Hard())
		}
	}
	c.Fill(tint(c, c.Core, 13), beams...)
	c.Halo(from, 150)
}

func storm(c *paint.Canvas) {
	if !c.Ink {
		for range 8 {
			c.Disc(`fill="url(#n)" opacity=".8"`, geo.At(c.N(-200, 200), c.N(-210, -110)), c.N(90, 150), c.N(35, 60))
		}
	}
	clouds(c, 5)
	var bolts []geo.Line
	for _, side := range []int{-1, 1} {
		bolt := geo.Line{geo.At(side*c.N(80, 150), -205)}
		for i := range c.N(8, 12) {
			bolt = append(bolt, bolt.Last().Go(90+(i%2*2-1)*c.N(5, 50), c.N(14, 40)))
		}
		fork := geo.Line{bolt[4], bolt[4].Add(side*20, 12), bolt[4].Add(side*24, 36), bolt[4].Add(side*48, 60)}
		c.Halo(bolt[4], 60)
		bolts = append(bolts, bolt.Hard().Stroke(24), fork.Hard().Stroke(13))
	}
	c.Fill(tint(c, c.Core, 90), bolts...)
}

func aurora(c *paint.Canvas) {
	specks(c, 40)
	c.Put(`<linearGradient id="u" x2="0" y2="1"><stop stop-color="%[1]s" stop-opacity="0"/><stop offset="1" stop-color="%[1]s" stop-opacity=".5"/></linearGradient>`, c.Either(c.Glow.String(), "#fff"))
	for i := range 3 {
		hem := c.Shake(geo.L("-220,0 -130,-20 -40,10 50,-20 130,0 220,-30").Move(0, i*55-110), 22)
		for _, dash := range []string{"7 13 4 22", "40 9 70 25"} {
			if !c.Ink || dash[0] == '7' {
				c.Trace(`stroke="url(#u)" opacity=".5" stroke-width="`+fmt.Sprint(c.N(90, 220))+`" stroke-dasharray="`+dash+`"`, hem)
			}
		}
	}
}

func vortex(c *paint.Canvas) {
	specks(c, 24)
	turn := c.Sign()
	for i, colour := range []paint.Colour{c.Night, c.Core} {
		c.Around(5+i, func() {
			var arms []geo.Line
			for range 4 {
				a, r, thick := c.N(0, 359), c.N(50, 150), c.N(40, 150)
				var arm geo.Line
				for k := range 5 {
					arm = append(arm, geo.Point{}.Go(a+turn*k*28, r+k*k*3+k*12))
				}
				if c.Ink {
					thick /= 7
				}
				arms = append(arms, arm.Stroke(thick/(1+i)))
			}
			c.Fill(tint(c, colour, 22-i*6), arms...)
		})
	}
}
