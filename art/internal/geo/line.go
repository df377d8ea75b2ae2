package geo

import (
	"slices"
	"strconv"
	"strings"
)

// A Line is a curve through points. Painting closes it.
type Line []Point

// L reads points written "x,y" or "x,y,halfwidth", with a closing "!" at a
// corner. It is for literals, and panics at a mistake.
func L(text string) Line {
	var l Line
	for word := range strings.FieldsSeq(text) {
		word, sharp := strings.CutSuffix(word, "!")
		var v [3]int
		for i, field := range strings.Split(word, ",") {
			n, err := strconv.Atoi(field)
			if err != nil {
				panic("geo: bad point " + word)
			}
			v[i] = n * Unit
		}
		l = append(l, Point{v[0], v[1], v[2], sharp})
	}
	return l
}

// Ls reads several lines, separated by "|".
func Ls(text string) []Line {
	var ls []Line
	for part := range strings.SplitSeq(text, "|") {
		ls = append(ls, L(part))
	}
	return ls
}

// Map returns a copy with f applied to each point.
func (l Line) Map(f func(Point) Point) Line {
	out := make(Line, len(l))
	for i, p := range l {
		out[i] = f(p)
	}
	return out
}

// Flip returns the line's reflection in the y axis.
func (l Line) Flip() Line { return l.Map(func(p Point) Point { p.X = -p.X; return p }) }

// Move returns the line moved by x, y.
func (l Line) Move(x, y int) Line { return l.Map(func(p Point) Point { return p.Add(x, y) }) }

// Hard returns the line with every point a corner.
func (l Line) Hard() Line { return l.Map(Point.Corner) }

// Last returns the line's end.
func (l Line) Last() Point { return l[len(l)-1] }

// Sym completes the right half of an outline with its reflection.
func (l Line) Sym() Line {
	out := slices.Clone(l)
	for i, p := range slices.Backward(l.Flip()) {
		if p.X != 0 || i > 0 && i < len(l)-1 {
			out = append(out, p)
		}
	}
	return out
}

// Pair returns the lines and their reflections.
func Pair(ls ...Line) []Line {
	out := slices.Clone(ls)
	for _, l := range ls {
		out = append(out, l.Flip())
	}
	return out
}

// Handle returns the Bézier handle with which a closed line leaves point i.
// Short neighbours shorten it, so that the curve never overshoots.
func (l Line) Handle(i int) (x, y int) {
	before, p, after := l[(i+len(l)-1)%len(l)], l[i], l[(i+1)%len(l)]
	a, b, chord := before.Steps(p), p.Steps(after), before.Steps(after)
	if p.Sharp || chord == 0 || a+b == 0 {
		return 0, 0
	}
	reach := 3 * a * b / (a + b) / 4
	if before.Sharp && after.Sharp {
		reach = reach * 3 / 2
	}
	return (after.X - before.X) * reach / chord, (after.Y - before.Y) * reach / chord
}

// Along returns the point a percentage of the way through an open line's
// points, and the line's direction there.
func (l Line) Along(percent int) (Point, int) {
	i := min(percent*(len(l)-1)/100, len(l)-2)
	t := percent*(len(l)-1) - i*100
	a, b := l[i], l[i+1]
	c, d := a, b
	if i > 0 {
		x, y := l.Handle(i)
		c.X, c.Y = a.X+x, a.Y+y
	}
	if i+2 < len(l) {
		x, y := l.Handle(i + 1)
		d.X, d.Y = b.X-x, b.Y-y
	}
	mid := c.To(d, t)
	from, to := a.To(c, t).To(mid, t), mid.To(d.To(b, t), t)
	if from.Steps(to) < Unit {
		return from, a.Angle(b)
	}
	return from.To(to, t), from.Angle(to)
}

// Area returns twice the area enclosed, in square units, negative if the
// line runs anticlockwise, and the perimeter.
func (l Line) Area() (twice, perimeter int) {
	var sum int64
	for i, p := range l {
		q := l[(i+1)%len(l)]
		sum += int64(p.X)*int64(q.Y) - int64(q.X)*int64(p.Y)
		perimeter += p.Steps(q)
	}
	return int(sum / (Unit * Unit)), perimeter / Unit
}
