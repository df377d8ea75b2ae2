package scene

import (
	"fmt"

	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/paint"
)

// Sigils holds each sigil by name.
var Sigils = map[string]func(*paint.Canvas){
	"circuit": sigil(circuit), "compass": sigil(compass), "orbits": sigil(orbits), "petals": sigil(petals),
	"runes": sigil(runes), "star": sigil(star), "thorns": sigil(thorns), "triangle": sigil(triangle),
}

var middle geo.Point

// sigil sets the stroke that a design, drawn within the radius r, inherits.
func sigil(design func(c *paint.Canvas, r int)) func(*paint.Canvas) {
	return func(c *paint.Canvas) {
		c.Put(`<g fill="none" transform="translate(0 -56)" %s>`, wire(c, 4, 50))
		design(c, c.N(128, 144))
		c.Put(`</g>`)
	}
}

func ring(c *paint.Canvas, r int, attributes string) {
	c.Put(`<circle r="%d" %s/>`, r*paint.Fine, attributes)
}

func ticks(c *paint.Canvas, r, length int) {
	ring(c, r, fmt.Sprintf(`stroke-width="%d" pathLength="720" stroke-dasharray="1 %d"`, length*paint.Fine, c.N(3, 5)))
}

// polygon joins every step-th of n points on a circle.
func polygon(c *paint.Canvas, r, n, step, turn int) {
	var sides []geo.Line
	for i := range n {
		sides = append(sides, geo.Line{middle.Go(turn+i*360/n, r), middle.Go(turn+(i+step)*360/n, r)})
	}
	c.Trace("", sides...)
}

func star(c *paint.Canvas, r int) {
	n := 7 + c.N(0, 2)
	ring(c, r, `stroke-width="8"`)
	ring(c, r-7, "")
	polygon(c, r-7, n, 3, -90)
	polygon(c, r-7, n, c.N(1, 2), -90)
	c.Around(n, func() { c.Disc("", geo.At(0, -r), 8, 8) })
}

func runes(c *paint.Canvas, r int) {
	ring(c, r, `stroke-width="7"`)
	ring(c, r-22, "")
	ticks(c, r-27, 5)
	twigs := geo.Ls("0,-6 5,-2 0,2|-4,-4 4,3|0,0 -5,-6|0,0 5,6|-4,6 0,1 4,6|-4,-6 4,-6|0,-3 -5,1 0,5")
	c.Around(4, func() {
		var marks []geo.Line
		for a := 0; a < 90; a += 10 {
			m := geo.Place(middle.Go(a, r-11), a+90, 100, 100)
			for _, l := range []geo.Line{geo.L("0,-7 0,7"), twigs[c.N(0, 2)], twigs[c.N(3, 6)]} {
				marks = append(marks, l.Hard().Map(m.Apply))
			}
		}
		c.Trace(`stroke-width="5"`, marks...)
	})
}

func triangle(c *paint.Canvas, r int) {
	turn := 90 * c.Sign()
	ring(c, r-18, "")
	ticks(c, r-24, 7)
	polygon(c, r+20, 3, 1, turn)
	polygon(c, r+8, 3, 1, turn)
	polygon(c, r-18, 3, 1, -turn)
	c.Around(3, func() {
		c.Disc("", middle.Go(-turn, r-18), 17, 17)
		c.Disc("", middle.Go(-turn, r-18), 11, 11)
	})
}

func compass(c *paint.Canvas, r int) {
	ring(c, r-16, `stroke-width="9"`)
	ring(c, r-36, "")
	ticks(c, r-26, 9)
	n := 4 * c.N(2, 3)
	c.Around(n, func() {
		c.Fill("", geo.Spike(geo.At(0, 16-r), -90, 38, 8), geo.Spike(middle.Go(180/n-90, r-16), 180/n-90, 18, 4))
		c.Trace("", geo.Line{geo.At(0, -50), geo.At(0, -r-20)})
	})
}

func orbits(c *paint.Canvas, r int) {
	for i := range 4 {
		ring(c, r-i*14, []string{"", `stroke-dasharray="4 16"`}[i%2])
		for range 2 {
			size := c.N(3, 10)
			c.Disc(c.Either(`fill="`+c.Haze.String()+`"`, `fill="#000"`), middle.Go(c.N(150, 390), r-i*14), size, size)
		}
	}
	c.Around(3, func() { c.Disc("", middle, r+14, r/2) })
}

func petals(c *paint.Canvas, r int) {
	ring(c, r-30, "")
	ticks(c, r-36, 6)
	w := c.N(22, 34)
	c.Around(c.N(4, 6)*2, func() {
		c.Fill("", geo.Line{geo.At(0, -r-12).Corner(), geo.At(w, 44-r), geo.At(0, -40).Corner()}.Sym(),
			geo.Line{geo.At(0, 2-r).Corner(), geo.At(w-9, 46-r), geo.At(0, -55).Corner()}.Sym())
	})
}

func thorns(c *paint.Canvas, r int) {
	c.Around(c.N(9, 10), func() {
		vine := geo.Line{middle.Go(0, r-22), middle.Go(20, r-2), middle.Go(42, r-8), middle.Go(62, r-26), middle.Go(84, r-10)}
		c.Fill(`stroke="none" `+tint(c, c.Core, 45), append(vine.Thorns(5, -70, c.N(14, 22), 2), vine.Stroke(32))...)
	})
}

func circuit(c *paint.Canvas, r int) {
	ring(c, r, fmt.Sprintf(`stroke-width="16" pathLength="360" stroke-dasharray="%d 6 4 6"`, 14+15*c.N(0, 2)))
	ticks(c, r-11, 5)
	polygon(c, r-18, 6, 1, 0)
	c.Around(6, func() {
		track := geo.Line{middle.Go(20, 70), middle.Go(20, r-44), middle.Go(30, r-30), middle.Go(30, r+14)}.Hard()
		c.Trace("", track)
		c.Disc("", middle.Go(30, r+18), 4, 4)
	})
}
