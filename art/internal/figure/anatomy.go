package figure

import (
	"github.com/deckwright/deckwright/art/internal/geo"
	"github.com/deckwright/deckwright/art/internal/paint"
)

// glare paints a pair of slanted, shining eyes of the half-width size.
func glare(c *canvas, x, y, size int) {
	eye := one("-10,4! 0,-2 11,-6! 5,4").Map(geo.Place(at(x, y), c.N(-6, 10), size*10, size*c.N(8, 11)).Apply)
	c.Halo(at(x, y), size*3)
	c.Halo(at(-x, y), size*3)
	c.Lit(eye, eye.Flip())
}

// eye paints a lidded eye with a slit pupil.
func eye(c *canvas, p point, angle, size int) {
	c.In(p, angle, size*5, func() {
		if size > 11 {
			c.Halo(point{}, 40)
		}
		c.Dark(one("-26,0! 0,-16 26,0! 0,15"))
		c.Lit(one("-20,0! 0,-11 20,0! 0,10"))
		if size > 20 {
			c.Disc(c.Either(`fill="`+c.Glow.Mix(c.Main, 55).String()+`"`, `fill="url(#l)" stroke="#fff" stroke-width="6"`), point{}, 10, 10)
		}
		c.Dark(one("0,-11! 3,0 0,10! -3,0"))
	})
}

// horns paints a pair of horns of one of several breeds, rooted at p.
func horns(c *canvas, s paint.Stuff, p point, size int) {
	p = p.Wide(size / 9)
	var h line
	switch c.N(0, 4) {
	case 0: // ram
		h = curl(p.Wide(size/7), -65, size*19/10, 260, 440)
	case 1: // bull
		h = curl(p, -5, size*12/10, -90, -170)
	case 2: // lyre
		h = curl(p, -25, size*13/10, -300, 260)
	case 3: // ibex
		h = curl(p, -80, size*13/10, 20, 230)
	default:
		antlers(c, s, p, size)
		return
	}
	c.Mass(s, geo.Pair(h.Tube())...)
	if rings := geo.Pair(h.Rings(7)...); s == hide {
		c.Cut(12, rings...)
	} else {
		c.Score(12, rings...)
	}
}

func antlers(c *canvas, s paint.Stuff, p point, size int) {
	beam := curl(p.Wide(size/14), -25, size*12/10, -20, -130)
	parts := []line{beam.Tube()}
	for i := range 4 {
		q, a := beam.Along(12 + i*17)
		parts = append(parts, curl(q.Corner(), a+[]int{-65, 50}[i%2], size*c.N(35, 50)/100, 0, -70).Tube())
	}
	c.Mass(s, geo.Pair(parts...)...)
}

// batWing paints a right wing that springs from the shoulder.
func batWing(c *canvas, shoulder point) {
	wrist := at(c.N(78, 104), c.N(-140, -108))
	elbow := shoulder.To(wrist, 50).Add(16, 14)
	n, sag := c.N(4, 5), c.N(16, 30)
	web := line{shoulder.Corner(), elbow, wrist.Corner()}
	var fingers, veins []line
	var last point
	for i := range n {
		tip := at(160-i*i*88/(n*n-n), -92+i*c.N(160, 176)/(n-1))
		knuckle := wrist.To(tip, 48).Go(wrist.Angle(tip)-90, 14)
		if i == 0 {
			web = append(web, knuckle)
		} else {
			bay := last.To(tip, 50).To(wrist, sag)
			web = append(web, bay)
			veins = append(veins, line{bay, bay.To(wrist, 35).Add(6, 0), bay.To(wrist, 75).Add(4, 0)})
		}
		web, last = append(web, tip.Corner()), tip
		fingers = append(fingers, line{wrist.Wide(3).Corner(), knuckle.Wide(2), tip.Go(knuckle.Angle(tip), 7)}.Tube())
	}
	c.Skin(append(web, last.To(shoulder, 45).Add(4, -8), shoulder.Add(-8, 60).Corner()))
	if !c.Ink {
		c.Shade(tubesOf(veins, 70)...)
	}
	c.Mass(hide, append(fingers, line{shoulder.Wide(9), elbow.Wide(5), wrist.Wide(5)}.Tube(), curl(wrist.Wide(4), -80, 24, -40, -120).Tube())...)
}

func tubesOf(lines []line, tenths int) []line {
	out := make([]line, len(lines))
	for i, l := range lines {
		out[i] = l.Stroke(tenths)
	}
	return out
}

// claws returns the spread fingers of a hand or foot.
func claws(p point, angle, length, hook int) []line {
	var out []line
	for i := range 4 {
		a := angle - 39 + i*26
		knuckle := p.Go(a, length*6/10)
		knuckle.W = length * geo.Unit / 11
		out = append(out, line{p.Wide(length / 7).Corner(), knuckle, knuckle.Go(a+hook, length*6/10).Wide(0)}.Tube())
	}
	return out
}

// shag returns an edge of n tufts along a line, swept by the angle.
func shag(c *canvas, l line, n, angle, length int) line {
	var out line
	for i := range n {
		p, a := l.Along(i * 100 / n)
		q, _ := l.Along((i*100 + 60) / n)
		out = append(out, p.Corner(), q.Go(a+angle, c.N(length/2, length)).Corner())
	}
	return append(out, l.Last().Corner())
}

// fur returns n short curved strokes within an ellipse.
func fur(c *canvas, centre point, rx, ry, n, angle, length int) []line {
	var out []line
	for _, p := range cloud(c, centre, rx, ry, n) {
		a := angle + c.N(-12, 12)
		out = append(out, line{p, p.Go(a-12, length/2), p.Go(a, length)})
	}
	return out
}

// cloud returns n points spread evenly within an ellipse, as a sunflower's are.
func cloud(c *canvas, centre point, rx, ry, n int) line {
	out, turn := make(line, n), c.N(0, 359)
	for i := range out {
		t := (i + 1) * 100 / n
		p := point{}.Go(turn+i*137+c.N(-10, 10), 18+t*(200-t)*82/10000)
		out[i] = point{X: centre.X + p.X*rx/100, Y: centre.Y + p.Y*ry/100}
	}
	return out
}

// tentacles paints limbs as one mass, each with a row of suckers.
func tentacles(c *canvas, s paint.Stuff, limbs ...line) {
	c.Mass(s, tubes(limbs...)...)
	var suckers line
	for _, l := range limbs {
		edge := l.Edge(40)
		for t := 8; t < 62; t += 7 {
			p, _ := edge.Along(t)
			suckers = append(suckers, p)
		}
	}
	c.Spots(max(limbs[0][0].W*3/geo.Unit, 20), suckers...)
}

// flame paints a fire that stands on p.
func flame(c *canvas, p point, size int) {
	c.In(p, 0, size*2, func() {
		c.Halo(at(0, -16), 70)
		c.Fill(c.Either(`fill="`+c.Glow.String()+`"`, `stroke="#fff" stroke-width="7"`),
			c.Shake(one("0,6 -16,-4 -18,-20 -14,-36! -9,-24! -4,-42 4,-54 2,-70! 13,-50 10,-28! 20,-42! 20,-22 16,-3"), 3))
		c.Fill(c.Either(`fill="`+c.Core.String()+`"`, `fill="#fff"`), c.Shake(one("0,3 -9,-6 -5,-20 3,-36! 5,-18 9,-7"), 2))
	})
}

// crown paints a crown whose band is centred on p.
func crown(c *canvas, p point, half int) {
	c.In(p, 0, half*100/30, func() {
		n, tall, arch := c.N(2, 3), c.N(34, 58), c.N(-2, 9)
		var l line
		for i := range n + 1 {
			x := i * 30 / n
			l = append(l, at(x*14/10, -tall+i*arch+i%2*12), at(x+12/n, -12), at(x+18/n, -12))
		}
		c.Mass(gold, append(l[:len(l)-2].Hard(), one("30,2! 0,7")...).Sym())
		c.Score(12, one("-31,-7 0,-3 31,-7"))
		c.Lit(sym("0,-16! 4,-8! 0,0!"))
	})
}

// featherWing paints a right wing from its root.
func featherWing(c *canvas, root point) {
	s := pick(c, hide, bone)
	c.In(root, c.N(-12, 4), 100, func() {
		arm := one("0,0,9 26,-30,10 40,-78,8 72,-112,3")
		for row, length := range []int{84, 46} {
			var feathers []line
			for i := range 9 {
				p, _ := arm.Along(100 - i*12)
				a := -18 + i*12 + row*5
				feathers = append(feathers, line{p.Corner(), p.Go(a-9, length*6/10), p.Go(a, length-row*i).Corner(), p.Go(a+10, length*6/10)})
			}
			for _, f := range feathers {
				c.Flat(s, f)
			}
		}
		c.Mass(s, arm.Tube())
	})
}
