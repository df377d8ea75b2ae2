package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// A block is a picture being cut. It is drawn as a mask, back to front, so that
// stock can be laid over ink and still end as transparency.
type block struct {
	strings.Builder
	random *rand.Rand
	ids    int
}

// The two paints of the mask.
const (
	ink   = "#fff"
	stock = "#000"
)

// grain is how many of the file's whole units make one of the block's.
const grain = 3

// gap is the stock left round a shape, to part it from what lies behind.
const gap = 2.2

func svg(draw func(*block)) []byte {
	b := &block{random: rand.New(rand.NewPCG(1, 1))}
	draw(b)
	const whole = `x="-600" y="0" width="1200" height="1200"`
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-600 0 1200 1200">`+
		`<mask id="m" maskUnits="userSpaceOnUse" %s><g stroke-linejoin="round" stroke-linecap="round">%s</g></mask>`+
		`<rect %[1]s mask="url(#m)"/></svg>`+"\n", whole, b.String())
}

func (b *block) vary(low, high float64) float64 { return low + (high-low)*b.random.Float64() }

func whole(v float64) int { return int(math.Round(v * grain)) }

func pathData(curves []curve, end string) string {
	var d strings.Builder
	for _, c := range curves {
		c = c.simplified()
		x, y := whole(c[0].x), whole(c[0].y)
		fmt.Fprintf(&d, "M%d %dl", x, y)
		for _, p := range c[1:] {
			fmt.Fprintf(&d, " %d %d", whole(p.x)-x, whole(p.y)-y)
			x, y = whole(p.x), whole(p.y)
		}
		d.WriteString(end)
	}
	return strings.NewReplacer(" -", "-", "l ", "l").Replace(d.String())
}

func (b *block) fill(paint string, curves ...curve) {
	if len(curves) > 0 {
		fmt.Fprintf(b, `<path fill="%s" d="%s"/>`, paint, pathData(curves, "z"))
	}
}

// rule draws lines of one width.
func (b *block) rule(paint string, width float64, curves ...curve) {
	fmt.Fprintf(b, `<path fill="none" stroke="%s" stroke-width="%d" d="%s"/>`, paint, whole(width), pathData(curves, ""))
}

func (b *block) edged(paint, edge string, width float64, curves ...curve) {
	fmt.Fprintf(b, `<path fill="%s" stroke="%s" stroke-width="%d" paint-order="stroke" d="%s"/>`, paint, edge, whole(2*width), pathData(curves, "z"))
}

func (b *block) dot(paint string, p point, r float64) {
	fmt.Fprintf(b, `<circle fill="%s" cx="%d" cy="%d" r="%d"/>`, paint, whole(p.x), whole(p.y), whole(r))
}

func (b *block) ring(paint string, p point, r, width float64) {
	fmt.Fprintf(b, `<circle fill="none" stroke="%s" stroke-width="%d" cx="%d" cy="%d" r="%d"/>`, paint, whole(width), whole(p.x), whole(p.y), whole(r))
}

func (b *block) group(attributes string, draw func()) {
	fmt.Fprintf(b, "<g %s>", attributes)
	draw()
	b.WriteString("</g>")
}

// faint draws a background, which must not compete with the figure.
func (b *block) faint(draw func()) { b.group(`opacity=".5"`, draw) }

// placed draws about the origin, then scales, turns and moves the result.
func (b *block) placed(to point, angle, scale float64, draw func()) {
	b.group(fmt.Sprintf(`transform="translate(%d %d)rotate(%.0f)scale(%.2f)"`, whole(to.x), whole(to.y), angle, scale), draw)
}

func (b *block) repeated(draw func(), transforms ...string) {
	b.ids++
	id := b.ids
	b.group(fmt.Sprintf(`id="g%d"`, id), draw)
	for _, transform := range transforms {
		fmt.Fprintf(b, `<use href="#g%d" transform="%s"/>`, id, transform)
	}
}

func (b *block) mirrored(draw func()) { b.repeated(draw, "scale(-1 1)") }

// round draws n times about a centre.
func (b *block) round(n int, centre point, draw func()) {
	var turns []string
	for i := 1; i < n; i++ {
		turns = append(turns, fmt.Sprintf("rotate(%.4g %d %d)", 360*float64(i)/float64(n), whole(centre.x), whole(centre.y)))
	}
	b.repeated(draw, turns...)
}

func (b *block) within(c curve, draw func()) {
	b.ids++
	fmt.Fprintf(b, `<clipPath id="c%d"><path d="%s"/></clipPath>`, b.ids, pathData([]curve{c}, "z"))
	b.group(fmt.Sprintf(`clip-path="url(#c%d)"`, b.ids), draw)
}
