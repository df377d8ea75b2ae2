package geo

import "slices"

// Tube returns the outline of a line that has widths: a limb, horn or tail.
func (l Line) Tube() Line {
	var left, right Line
	for i, p := range l {
		if p.W == 0 {
			left = append(left, p.Corner())
			continue
		}
		a := l[max(i-1, 0)].Angle(l[min(i+1, len(l)-1)])
		if i == 0 && !p.Sharp {
			left = append(left, p.step(a+180, p.W*3/4))
		}
		left, right = append(left, p.step(a-90, p.W)), append(right, p.step(a+90, p.W))
		if i == len(l)-1 && !p.Sharp {
			left = append(left, p.step(a, p.W*3/4))
		}
	}
	slices.Reverse(right)
	return append(left, right...)
}

// Tubes returns the outline of each line.
func Tubes(ls ...Line) []Line {
	out := make([]Line, len(ls))
	for i, l := range ls {
		out[i] = l.Tube()
	}
	return out
}

// Stroke returns the outline of a brush stroke that swells to a width in
// tenths of a unit and is pointed at both ends.
func (l Line) Stroke(tenths int) Line {
	if len(l) == 2 {
		l = Line{l[0], l[0].To(l[1], 40).Corner(), l[1]}
	}
	l = l.Map(func(p Point) Point { p.W = tenths * Unit / 20; return p })
	l[0].W, l[len(l)-1].W = 0, 0
	return l.Tube()
}

// Curl returns a line that tapers to a point. Its rate of turn, in degrees
// over its whole length, changes evenly from the first value to the last.
func Curl(from Point, angle, length, first, last int) Line {
	n := min(3+(abs(first)+abs(last))/130, 10)
	l := Line{from}
	p, turned := from, 0
	for i := range n {
		// The steps shorten, which tightens the tip into a spiral.
		turn := first + (last-first)*(2*i+1)/(2*n)
		p = p.step(angle+(turned+turn/2)/n, length*Unit*(3*n-2*i-1)/(2*n*n))
		turned += turn
		p.W, p.Sharp = from.W*(n-1-i)*(3*n+i)/(3*n*n), false
		l = append(l, p)
	}
	return l
}

// Oval returns an ellipse.
func Oval(c Point, rx, ry int) Line {
	n := 6
	if max(rx, ry) > 14 {
		n = 10
	}
	l := make(Line, n)
	for i := range l {
		l[i] = Point{X: c.X + Sin(i*360/n+90)*rx*Unit/1024, Y: c.Y + Sin(i*360/n)*ry*Unit/1024}
	}
	return l
}

// Box returns a rectangle.
func Box(x, y, w, h int) Line {
	return Line{At(x, y), At(x+w, y), At(x+w, y+h), At(x, y+h)}.Hard()
}

// Spike returns a triangle that stands on a point.
func Spike(base Point, angle, length, half int) Line {
	return Line{base.Go(angle-90, half), base.Go(angle, length), base.Go(angle+90, half)}.Hard()
}

// Thorns returns n spikes along one edge of a line. They point away from its
// direction by the angle, and are longest in the middle.
func (l Line) Thorns(n, angle, length, half int) []Line {
	out := make([]Line, n)
	for i := range out {
		t := (200*i + 100) / (2 * n)
		p, a := l.Along(t)
		p = p.step(a+90*angle/max(abs(angle), 1), p.W*3/4)
		out[i] = Spike(p, a+angle, length*(700+Sin(t*18/10)/2-i%2*200)/1100, half)
	}
	return out
}

// Rings returns n arcs across a tube, as lines to stroke.
func (l Line) Rings(n int) []Line {
	out := make([]Line, n)
	for i := range out {
		p, a := l.Along(4 + 84*i/n)
		out[i] = Line{p.step(a-90, p.W*9/10), p.step(a, p.W/3), p.step(a+90, p.W*9/10)}
	}
	return out
}

// Edge returns the line that runs beside a tube's middle, at a percentage of
// its half-width.
func (l Line) Edge(percent int) Line {
	out := slices.Clone(l)
	for i, p := range l {
		out[i] = p.step(l[max(i-1, 0)].Angle(l[min(i+1, len(l)-1)])+90, p.W*percent/100)
		out[i].W = p.W * (100 - abs(percent)) / 100
	}
	return out
}
