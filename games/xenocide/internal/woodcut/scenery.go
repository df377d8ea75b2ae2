package main

import "math"

var middle = at(0, 200)

// rays is a glory round a centre.
func (b *block) rays(centre point, from, to float64, n int) {
	b.faint(func() {
		b.round(n/4, centre, func() {
			for i, reach := range []float64{1, 0.7, 0.86, 0.7} {
				angle := 360 * float64(i) / float64(n)
				b.fill(ink, wedge(centre.toward(angle, from), angle, (to-from)*reach, from*1.3/float64(n)+0.5))
			}
		})
	})
}

// night is a round patch of sky, ruled more heavily towards the top.
func (b *block) night() {
	b.faint(func() {
		var lines []curve
		for y := 10.0; y < 350; y += 5.5 {
			reach := math.Sqrt(196*196-(y-200)*(y-200)) + b.vary(-9, 3)
			half := 1.7 - y/260
			lines = append(lines, curve{at(-reach, y), at(-reach*0.7, y-half), at(reach*0.7, y-half), at(reach, y), at(reach*0.7, y+half), at(-reach*0.7, y+half)})
		}
		b.fill(ink, lines...)
	})
}

func (b *block) moon(centre point, r float64) {
	b.dot(stock, centre, r+4)
	b.ring(ink, centre, r, 1.6)
}

func star(centre point, r float64, tips int, waist float64) (c curve) {
	for i := range tips {
		angle := 360*float64(i)/float64(tips) - 90
		c = append(c, centre.toward(angle, r), centre.toward(angle+180/float64(tips), r*waist))
	}
	return c
}

// stars reads each one's size as its width.
func (b *block) stars(list string) {
	for _, p := range points(list) {
		b.solid(star(p, p.w, 4, 0.28))
	}
}

// sea is rows of swell from a height down, narrowing to a vignette.
func (b *block) sea(top float64) {
	for row, y := 0, top; y < 390; row, y = row+1, y+13 {
		reach, phase := 196-(y-top)*(y-top)/42, float64(row)*140
		swell := trace(90, func(t float64) point {
			x := reach * (2*t - 1)
			return at(x, y+5-13*math.Pow(1-math.Abs(sine(x*3.1+phase)), 1.3))
		})
		b.fill(stock, append(curve{at(reach, 400), at(-reach, 400)}, swell...))
		b.line(7.5-float64(row), swell)
	}
}

// ground is a few strokes of shadow to stand on.
func (b *block) ground(y float64) {
	for row := range 5 {
		down := float64(row)
		reach := 190 - down*down*7 - b.vary(0, 16)
		b.line(5-down*0.7, curve{at(-reach, y+down*6.5), at(reach+b.vary(-12, 8), y+down*6.5)})
	}
}

// wing stretches a ribbed membrane from a wrist, between each finger's tip and the next.
func (b *block) wing(wrist point, tips curve) {
	for i := 1; i < len(tips); i++ {
		from, to := tips[i-1], tips[i]
		hem := curve{from, from.mix(to, 0.5).mix(wrist, 0.2), to}.smooth(false)
		b.pale(append(curve{wrist}, hem...))
		var veins []curve
		hem.every(4.6, func(p point, _, t float64) {
			veins = append(veins, wedge(p, p.angle(wrist), p.distance(wrist)*(0.95-0.6*t)*b.vary(0.85, 1), 1.9-t))
		})
		b.fill(ink, veins...)
	}
	for _, tip := range tips {
		b.fill(ink, curve{wrist.wide(4), wrist.mix(tip, 1.06).wide(0.8)}.outline(0))
	}
}

// claws fan out from a palm.
func (b *block) claws(palm point, angle, spread, length, bend float64, n int) {
	for i := range n {
		heading := angle + spread*(float64(i)/float64(n-1)-0.5)
		b.stalk(curl(palm.toward(heading, palm.w), heading, length, bend, bend))
	}
}

// web has spokes from a hub, and threads that sag between them.
func (b *block) web(hub point, r, width float64, spokes int) {
	turn := 360 / float64(spokes)
	b.round(spokes, hub, func() {
		threads := []curve{{hub, hub.toward(-90, r)}}
		for d := r * 0.93; d > r*0.15; d -= r*0.05 + width*5 {
			threads = append(threads, curve{hub.toward(-90, d), hub.toward(turn/2-90, d*0.92), hub.toward(turn-90, d)}.smooth(false))
		}
		b.rule(ink, width, threads...)
	})
}
