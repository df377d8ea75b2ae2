package main

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A point lies on a block that runs from -200 to 200 across and 0 to 400 down.
type point struct {
	x, y   float64
	w      float64 // half the width of a limb there
	corner bool
}

func at(x, y float64) point { return point{x: x, y: y} }

// toward steps in a direction, in degrees clockwise from the right.
func (p point) toward(angle, distance float64) point {
	sin, cos := math.Sincos(angle * math.Pi / 180)
	return point{x: p.x + cos*distance, y: p.y + sin*distance, w: p.w}
}

func (p point) mix(q point, t float64) point {
	return point{x: p.x + (q.x-p.x)*t, y: p.y + (q.y-p.y)*t, w: p.w + (q.w-p.w)*t}
}

func (p point) wide(w float64) point     { p.w = w; return p }
func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }
func (p point) angle(q point) float64    { return math.Atan2(q.y-p.y, q.x-p.x) * 180 / math.Pi }

func sine(degrees float64) float64 { return math.Sin(degrees * math.Pi / 180) }

// A curve is points close enough together to be joined by straight lines.
type curve []point

// points reads "x,y" or "x,y,halfwidth", with a "!" after a corner. It is for literals.
func points(text string) (c curve) {
	for word := range strings.FieldsSeq(text) {
		word, corner := strings.CutSuffix(word, "!")
		var v [3]float64
		for i, field := range strings.Split(word, ",") {
			var err error
			if v[i], err = strconv.ParseFloat(field, 64); err != nil {
				panic(err)
			}
		}
		c = append(c, point{v[0], v[1], v[2], corner})
	}
	return c
}

// paths reads open curves, with "|" between them.
func paths(text string) (all []curve) {
	for part := range strings.SplitSeq(text, "|") {
		all = append(all, points(part).smooth(false))
	}
	return all
}

func path(text string) curve { return paths(text)[0] }

// shapes reads closed curves, with "|" between them.
func shapes(text string) (all []curve) {
	for part := range strings.SplitSeq(text, "|") {
		all = append(all, points(part).smooth(true))
	}
	return all
}

func shape(text string) curve { return shapes(text)[0] }

// symmetric reads the right half of a shape, from the axis round to the axis.
func symmetric(text string) curve {
	half := points(text)
	whole := slices.Clone(half)
	for _, p := range slices.Backward(half[1 : len(half)-1]) {
		p.x = -p.x
		whole = append(whole, p)
	}
	return whole.smooth(true)
}

// smooth runs a spline through the points.
func (c curve) smooth(closed bool) (out curve) {
	n := len(c)
	get := func(i int) point {
		if closed {
			return c[(i+n)%n]
		}
		return c[min(max(i, 0), n-1)]
	}
	handle := func(i int, reach float64) point {
		if get(i).corner {
			return get(i)
		}
		return get(i).toward(get(i-1).angle(get(i+1)), reach)
	}
	for i := range n {
		from, to := get(i), get(i+1)
		length := from.distance(to)
		a, b := handle(i, length*0.36), handle(i+1, -length*0.36)
		steps := math.Ceil(length/1.5) + 1
		for step := range int(steps) {
			t := float64(step) / steps
			middle := a.mix(b, t)
			p := from.mix(a, t).mix(middle, t).mix(middle.mix(b.mix(to, t), t), t)
			out = append(out, p.wide(from.mix(to, t).w))
		}
	}
	return out
}

func (c curve) length() (sum float64) {
	for i := 1; i < len(c); i++ {
		sum += c[i-1].distance(c[i])
	}
	return sum
}

// along returns the point a fraction of the way, and the heading there.
func (c curve) along(t float64) (point, float64) {
	left := t * c.length()
	for i := 1; ; i++ {
		step := c[i-1].distance(c[i])
		if left <= step && step > 0 || i == len(c)-1 {
			return c[i-1].mix(c[i], min(1, left/max(step, 1e-9))), c.heading(i)
		}
		left -= step
	}
}

func (c curve) heading(i int) float64 { return c[max(i-2, 0)].angle(c[min(i+1, len(c)-1)]) }

// every visits the curve at even steps.
func (c curve) every(step float64, visit func(p point, heading, t float64)) {
	n := max(1, math.Round(c.length()/step))
	for i := range int(n) {
		t := (float64(i) + 0.5) / n
		p, heading := c.along(t)
		visit(p, heading, t)
	}
}

// trace samples a function from 0 to 1.
func trace(steps int, f func(t float64) point) (c curve) {
	for i := range steps + 1 {
		c = append(c, f(float64(i)/float64(steps)))
	}
	return c
}

func arc(centre point, r, from, to float64) curve {
	return trace(72, func(t float64) point { return centre.toward(from+(to-from)*t, r) })
}

func circle(centre point, r float64) curve { return arc(centre, r, 0, 360) }

func oval(centre point, long, short, angle float64) curve {
	return trace(48, func(t float64) point {
		return centre.toward(angle, long*sine(360*t+90)).toward(angle+90, short*sine(360*t))
	})
}

// curl tapers to a point, turning evenly by bend and, near the tip, by coil.
func curl(from point, angle, length, bend, coil float64) curve {
	const steps = 70
	p := from
	return trace(steps, func(t float64) point {
		here := p.wide(from.w*(1-t) + 0.5)
		p = p.toward(angle+bend*t+coil*math.Pow(t, 4), length/steps)
		return here
	})
}

// outline goes round a limb, with a margin that grows from nothing at its root.
func (c curve) outline(margin float64) curve {
	var left, right curve
	travelled := 0.0
	for i, p := range c {
		travelled += p.distance(c[max(i-1, 0)])
		w := p.w + margin*min(1, travelled/(c[0].w+2))
		left, right = append(left, p.toward(c.heading(i)-90, w)), append(right, p.toward(c.heading(i)+90, w))
	}
	slices.Reverse(right)
	tip, heading := c[len(c)-1], c.heading(len(c)-1)
	root := arc(c[0], c[0].w, c.heading(0)+90, c.heading(0)+270)
	if margin > 0 {
		root = nil
	}
	return slices.Concat(left, arc(tip, tip.w+margin, heading-90, heading+90), right, root)
}

// stroke is the mark of a gouge: pointed at both ends.
func (c curve) stroke(width float64) curve {
	return trace(max(4, int(c.length()/3)), func(t float64) point {
		p, _ := c.along(t)
		return p.wide(width / 2 * math.Pow(math.Abs(sine(180*t)), 0.7))
	}).outline(0)
}

// between returns n curves that change evenly from one to another.
func between(n int, text string) (all []curve) {
	guides := paths(text)
	for i := range n {
		all = append(all, trace(20, func(t float64) point {
			from, _ := guides[0].along(t)
			to, _ := guides[1].along(t)
			return from.mix(to, float64(i)/float64(n-1))
		}))
	}
	return all
}

func (c curve) holds(p point) (inside bool) {
	for i, a := range c {
		b := c[(i+1)%len(c)]
		if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)*(b.x-a.x)/(b.y-a.y) {
			inside = !inside
		}
	}
	return inside
}

func (c curve) clockwise() curve {
	area := 0.0
	for i, a := range c {
		b := c[(i+1)%len(c)]
		area += a.x*b.y - b.x*a.y
	}
	if c = slices.Clone(c); area < 0 {
		slices.Reverse(c)
	}
	return c
}

// simplified drops the points that no eye would miss, by Douglas and Peucker's method.
func (c curve) simplified() curve {
	first, last := c[0], c[len(c)-1]
	worst, furthest := 0.3, 0
	for i, p := range c {
		off := first.distance(p)
		if first.distance(last) > 0.5 {
			off *= math.Abs(sine(first.angle(p) - first.angle(last)))
		}
		if off > worst && i < len(c)-1 {
			worst, furthest = off, i
		}
	}
	if furthest == 0 {
		return curve{first, last}
	}
	return append(c[:furthest+1].simplified(), c[furthest:].simplified()[1:]...)
}
