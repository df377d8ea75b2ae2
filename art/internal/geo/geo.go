// Package geo makes curves and outlines. It uses whole numbers alone, so its
// results are the same on every processor. Angles are in degrees, clockwise
// from the positive x axis; y grows downwards.
package geo

// Unit is the number of steps in one unit of the picture. Fields are in steps;
// arguments are in units.
const Unit = 16

// A Point lies on a curve, which has the half-width W there and passes
// smoothly through it unless it is Sharp.
type Point struct {
	X, Y, W int
	Sharp   bool
}

// At returns the point at x, y.
func At(x, y int) Point { return Point{X: x * Unit, Y: y * Unit} }

// XY returns the point's place in units.
func (p Point) XY() (x, y int) { return p.X / Unit, p.Y / Unit }

// Wide returns the point with the half-width w.
func (p Point) Wide(w int) Point { p.W = w * Unit; return p }

// Corner returns the point made sharp.
func (p Point) Corner() Point { p.Sharp = true; return p }

// Add returns the point moved by x, y.
func (p Point) Add(x, y int) Point { p.X += x * Unit; p.Y += y * Unit; return p }

// Go returns the point moved by a distance in a direction.
func (p Point) Go(angle, distance int) Point { return p.step(angle, distance*Unit) }

func (p Point) step(angle, steps int) Point {
	p.X += Sin(angle+90) * steps / 1024
	p.Y += Sin(angle) * steps / 1024
	return p
}

// To returns the point that is a percentage of the way to q.
func (p Point) To(q Point, percent int) Point {
	return Point{X: p.X + (q.X-p.X)*percent/100, Y: p.Y + (q.Y-p.Y)*percent/100, W: p.W + (q.W-p.W)*percent/100}
}

// Steps returns the distance to q in steps.
func (p Point) Steps(q Point) int {
	x, y := int64(q.X-p.X), int64(q.Y-p.Y)
	n := x*x + y*y
	root := n
	for next := (root + 1) / 2; next > 0 && next < root; next = (root + n/root) / 2 {
		root = next
	}
	return int(root)
}

// Angle returns the direction of q, to within a degree.
func (p Point) Angle(q Point) int {
	x, y := q.X-p.X, q.Y-p.Y
	small, big := min(abs(x), abs(y)), max(abs(x), abs(y), 1)
	t := small * 1000 / big
	a := (45*t + 16*t*(1000-t)/1000 + 500) / 1000
	if abs(y) > abs(x) {
		a = 90 - a
	}
	if x < 0 {
		a = 180 - a
	}
	if y < 0 {
		a = -a
	}
	return a
}

// Sin returns 1024 times the sine, by Bhaskara's approximation.
func Sin(angle int) int {
	a := (angle%360 + 360) % 360
	if a >= 180 {
		return -Sin(a - 180)
	}
	return 4096 * a * (180 - a) / (40500 - a*(180-a))
}

func abs(n int) int { return max(n, -n) }

// A Matrix turns, scales and moves points. Its first four terms are in 1024ths.
type Matrix struct{ a, b, c, d, x, y int }

// Place returns the matrix that scales by percentages, turns, and then moves
// the origin to a point.
func Place(at Point, angle, wide, tall int) Matrix {
	sin, cos := Sin(angle), Sin(angle+90)
	return Matrix{cos * wide / 100, sin * wide / 100, -sin * tall / 100, cos * tall / 100, at.X, at.Y}
}

// Apply returns p transformed, with its width unchanged.
func (m Matrix) Apply(p Point) Point {
	p.X, p.Y = (m.a*p.X+m.c*p.Y)/1024+m.x, (m.b*p.X+m.d*p.Y)/1024+m.y
	return p
}
