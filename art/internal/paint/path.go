package paint

import (
	"slices"
	"strconv"

	"github.com/deckwright/deckwright/art/internal/geo"
)

// A pen writes path data in relative commands, which are the shortest.
type pen struct {
	data []byte
	last byte
	x, y int
}

func fine(steps int) int { return (steps + 2) >> 2 }

// to writes a command through points, the last of which becomes the pen's place.
func (p *pen) to(command byte, points ...geo.Point) {
	if command != p.last || command == 'm' {
		p.data = append(p.data, command)
	}
	p.last = command
	for _, q := range points {
		for _, n := range [2]int{fine(q.X) - p.x, fine(q.Y) - p.y} {
			if n >= 0 && p.data[len(p.data)-1] != command {
				p.data = append(p.data, ' ')
			}
			p.data = strconv.AppendInt(p.data, int64(n), 10)
		}
	}
	end := points[len(points)-1]
	p.x, p.y = fine(end.X), fine(end.Y)
}

func (p *pen) trace(l geo.Line, closed bool) {
	p.to('m', l[0])
	for i, from := range l {
		j := (i + 1) % len(l)
		x, y := l.Handle(j)
		into := geo.Point{X: l[j].X - x, Y: l[j].Y - y}
		switch straight := from.Sharp && l[j].Sharp; {
		case j == 0 && !closed:
			return
		case j == 0 && straight:
		case straight:
			p.to('l', l[j])
		case i == 0 && !from.Sharp:
			x, y = l.Handle(0)
			p.to('c', geo.Point{X: from.X + x, Y: from.Y + y}, into, l[j])
		default:
			p.to('s', into, l[j])
		}
	}
	p.data, p.last, p.x, p.y = append(p.data, 'z'), 'z', fine(l[0].X), fine(l[0].Y)
}

// outline returns the path data of closed shapes, and their mean thickness in
// written coordinates. All run clockwise, so that overlaps leave no holes.
func (c *Canvas) outline(shapes []geo.Line) (data []byte, thickness int) {
	var p pen
	area, edge := 0, 1
	for _, l := range shapes {
		l = l.Map(c.place)
		a, e := l.Area()
		if a < 0 {
			slices.Reverse(l)
		}
		area, edge = area+max(a, -a), edge+e
		p.trace(l, true)
	}
	return p.data, area * Fine / edge
}

// Fill paints closed shapes with the given attributes.
func (c *Canvas) Fill(attributes string, shapes ...geo.Line) {
	if data, _ := c.outline(shapes); len(data) > 0 {
		c.Put(`<path %s d="%s"/>`, attributes, data)
	}
}

// Trace paints open lines of even width with the given attributes.
func (c *Canvas) Trace(attributes string, lines ...geo.Line) {
	var p pen
	for _, l := range lines {
		l = l.Map(c.place)
		l[0].Sharp, l[len(l)-1].Sharp = true, true
		p.trace(l, false)
	}
	if len(lines) > 0 {
		c.Put(`<path fill="none" %s d="%s"/>`, attributes, p.data)
	}
}

// Dots paints round spots, whose diameter is in tenths of a unit.
func (c *Canvas) Dots(colour Colour, tenths int, points ...geo.Point) {
	var p pen
	for _, q := range points {
		p.to('m', c.place(q))
		p.data = append(p.data, "h0"...)
	}
	if len(points) > 0 {
		c.Put(`<path stroke="%s" stroke-width="%d" stroke-linecap="round" d="%s"/>`, colour, tenths*Fine/10, p.data)
	}
}

// Disc paints an upright ellipse with the given attributes.
func (c *Canvas) Disc(attributes string, at geo.Point, rx, ry int) {
	c.Loose(func() {
		p := c.place(at)
		rx, ry = fine(p.Steps(c.place(at.Add(rx, 0)))), fine(p.Steps(c.place(at.Add(0, ry))))
		c.Put(`<ellipse cx="%d" cy="%d" rx="%d" ry="%d" %s/>`, fine(p.X), fine(p.Y), rx, ry, attributes)
	})
}
