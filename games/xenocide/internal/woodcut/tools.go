package main

import "math"

// light is where it comes from: above, and to the right.
const light = -55

// lit is how squarely a surface faces the light, from -1 to 1.
func lit(facing float64) float64 { return sine(facing - light + 90) }

func (b *block) strokes(paint string, width float64, curves []curve) {
	var marks []curve
	for _, c := range curves {
		marks = append(marks, c.stroke(width))
	}
	b.fill(paint, marks...)
}

// cut gouges lines out of the ink, and line draws them in it.
func (b *block) cut(width float64, curves ...curve)  { b.strokes(stock, width, curves) }
func (b *block) line(width float64, curves ...curve) { b.strokes(ink, width, curves) }

// solid is a shape in ink, and pale one in stock with an outline.
func (b *block) solid(curves ...curve) { b.edged(ink, stock, gap, curves...) }
func (b *block) pale(curves ...curve)  { b.edged(stock, ink, 2, curves...) }

func wedge(base point, angle, length, half float64) curve {
	return curve{base.toward(angle-90, half), base.toward(angle, length), base.toward(angle+90, half)}
}

// body is a solid that is rounded by feathering its lit edge to a depth.
func (b *block) body(depth float64, c curve) {
	b.solid(c)
	b.feather(stock, depth, 1, c)
}

// bone is a pale shape that is rounded by feathering its shaded edge.
func (b *block) bone(depth float64, c curve) {
	b.pale(c)
	b.feather(ink, depth, -1, c)
}

func (b *block) feather(paint string, depth, side float64, c curve) {
	var marks []curve
	c.clockwise().every(4.4, func(p point, heading, _ float64) {
		strength := (side*lit(heading-90) + 0.3) / 1.3
		length, base := depth*strength*b.vary(0.7, 1.1), p.toward(heading+90, 1.4+1.4*side)
		if length > 2.5 && c.holds(base.toward(heading+90, length+2)) {
			marks = append(marks, wedge(base, heading+90, length, 0.6+1.1*strength))
		}
	})
	b.fill(paint, marks...)
}

// stalk is a plain limb, which joins whatever lies under its root.
func (b *block) stalk(limbs ...curve) {
	for _, c := range limbs {
		b.fill(stock, c.outline(gap))
		b.fill(ink, c.outline(0))
	}
}

// limb is a stalk with the light on it.
func (b *block) limb(limbs ...curve) {
	for _, c := range limbs {
		b.stalk(c)
		var marks []curve
		c.every(4.4, func(p point, heading, t float64) {
			side := heading + math.Copysign(90, lit(heading+90))
			strength := (0.45 + 0.55*lit(side)) * min(1, t*6)
			if p.w > 3.5 {
				marks = append(marks, wedge(p.toward(side, p.w-1.9), side+180, p.w*strength*b.vary(0.85, 1.1), 1.4*strength))
			}
		})
		b.fill(stock, marks...)
	}
}

// tentacle is a stalk with a wet gleam on one side and suckers on the other.
func (b *block) tentacle(limbs ...curve) {
	for _, c := range limbs {
		b.stalk(c)
		b.fill(stock, trace(40, func(t float64) point {
			p, heading := c.along(0.06 + 0.8*t)
			return p.toward(heading-90, p.w*0.52).wide(p.w * 0.17 * sine(180*t))
		}).outline(0))
		for t := 0.16; t < 1; {
			p, heading := c.along(t)
			if p.w < 3 {
				break
			}
			b.ring(stock, p.toward(heading+90, p.w*0.36), p.w*0.27, min(1.7, p.w*0.24))
			t += (p.w*0.8 + 2) / c.length()
		}
	}
}

// scatter visits a staggered grid inside a shape.
func (b *block) scatter(in curve, step, jitter float64, visit func(point)) {
	for row := range int(400 / (step * 0.8)) {
		for x := -200 + step/2*float64(row%2); x < 200; x += step {
			if p := at(x+b.vary(-jitter, jitter), float64(row)*step*0.8+b.vary(-jitter, jitter)); in.holds(p) {
				visit(p)
			}
		}
	}
}

// fur cuts short hairs that lie away from a parting.
func (b *block) fur(in curve, parting point, step float64) {
	var hairs []curve
	b.scatter(in, step, step/3, func(p point) {
		hairs = append(hairs, wedge(p, parting.angle(p)+b.vary(-14, 14), step*b.vary(1, 1.7), 0.95))
	})
	b.fill(stock, hairs...)
}

// shaggy roughens an edge with tufts that lean along it.
func (b *block) shaggy(edge curve, length, lean float64) {
	var tufts []curve
	edge.every(5, func(p point, heading, _ float64) {
		tufts = append(tufts, wedge(p.toward(heading+90, 3), heading-90+lean+b.vary(-12, 12), length*b.vary(0.7, 1.3), 3))
	})
	b.fill(ink, tufts...)
}

func (b *block) scales(in curve, size float64) {
	var marks []curve
	b.scatter(in, size, 0, func(p point) {
		r := size * 0.46
		marks = append(marks, curve{p.toward(0, r), p.toward(50, r), p.toward(90, r*1.1), p.toward(130, r), p.toward(180, r), p.toward(120, r*0.66), p.toward(60, r*0.66)})
	})
	b.fill(stock, marks...)
}

func almond(centre point, long, short, angle float64) curve {
	return trace(40, func(t float64) point {
		across := sine(360 * t)
		return centre.toward(angle, long*sine(360*t+90)).toward(angle+90, short*across*math.Abs(across))
	})
}

// eye has a snake's pupil.
func (b *block) eye(centre point, r, angle float64) {
	b.edged(stock, ink, r*0.14, almond(centre, r, r*0.58, angle))
	b.fill(ink, almond(centre, r*0.6, r*0.17, 90))
}

// teeth stand along a gum, on its right-hand side.
func (b *block) teeth(paint string, gum curve, step, length float64) {
	var all []curve
	gum.every(step, func(p point, heading, _ float64) {
		all = append(all, wedge(p, heading+90+b.vary(-7, 7), length*b.vary(0.6, 1.2), step*0.42))
	})
	b.fill(paint, all...)
}

// chain lays links along a curve, face on and edge on by turns.
func (b *block) chain(along curve, link float64) {
	var faces, edges []curve
	along.every(link*0.78, func(p point, heading, _ float64) {
		if len(faces) == len(edges) {
			faces = append(faces, oval(p, link*0.5, link*0.3, heading))
		} else {
			edges = append(edges, curve{p.toward(heading, -link*0.46), p.toward(heading, link*0.46)})
		}
	})
	b.edged(stock, stock, link*0.22, faces...)
	b.rule(ink, link*0.19, faces...)
	b.rule(stock, link*0.36, edges...)
	b.rule(ink, link*0.21, edges...)
}
