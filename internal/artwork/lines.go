package artwork

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/disintegration/imaging"
)

// Tesseract reads print, and loses a caption among a painting's own shapes. So
// rows of shapes that could be letters are lifted out first, and set on white.

// A blot is a connected patch of pixels that pass a threshold.
type blot struct {
	box    image.Rectangle
	pixels []int32 // as offsets in the picture
}

// A row is blots of a like height, side by side on one baseline.
type row struct {
	blots []blot
	box   image.Rectangle
	slope float64 // of the baseline, downwards
}

// standsOut are the ways in which lettering may differ from its ground.
var standsOut = []func(color.NRGBA) float64{
	brightness,
	func(c color.NRGBA) float64 { return 1 - brightness(c) },
	func(c color.NRGBA) float64 { return float64(max(c.R, c.G, c.B)-min(c.R, c.G, c.B)) / 255 },
}

const (
	leastLetter = 7  // pixels high
	maxRows     = 40 // to read in one picture
	rowHeight   = 36 // as set for Tesseract

	// A patch of a smooth shade only just passes its threshold; a letter passes by far.
	leastClearance = 12
)

// rowsIn returns the likeliest rows of letters. One row may come twice, from two thresholds.
func rowsIn(m *image.NRGBA) (kept []row) {
	var rows []row
	width := m.Rect.Dx()
	plane := make([]uint8, width*m.Rect.Dy())
	for _, measure := range standsOut {
		for i := range plane {
			c := m.NRGBAAt(i%width, i/width)
			plane[i] = uint8(255 * measure(c) * opacity(c))
		}
		// No patch clears a higher threshold by enough. That spares most of the work on grey or black ink.
		highest := int(slices.Max(plane)) - leastClearance
		for threshold := 30; threshold < highest; threshold += 30 {
			rows = append(rows, intoRows(blotsIn(plane, width, uint8(threshold)))...)
		}
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Compare(len(b.blots)*b.box.Dy(), len(a.blots)*a.box.Dy()) })
	for _, r := range rows {
		twins := 0
		for _, other := range kept {
			if 10*area(r.box.Intersect(other.box)) > 7*area(r.box.Union(other.box)) {
				twins++
			}
		}
		if twins < 2 && len(kept) < maxRows {
			kept = append(kept, r)
		}
	}
	return kept
}

func area(r image.Rectangle) int { return r.Dx() * r.Dy() }

// blotsIn returns the patches above a threshold that have a letter's shape and sharp edge.
func blotsIn(plane []uint8, width int, threshold uint8) (blots []blot) {
	seen := make([]bool, len(plane))
	var pixels []int32
	for start := range plane {
		if seen[start] || plane[start] <= threshold {
			continue
		}
		seen[start], pixels = true, append(pixels[:0], int32(start))
		left, right, bottom, above := width, 0, 0, 0
		for i := 0; i < len(pixels); i++ {
			at := int(pixels[i])
			x := at % width
			left, right, bottom, above = min(left, x), max(right, x), max(bottom, at/width), above+int(plane[at]-threshold)
			for side, next := range [...]int{at - 1, at + 1, at - width, at + width} {
				wraps := side == 0 && x == 0 || side == 1 && x == width-1
				if !wraps && next >= 0 && next < len(plane) && !seen[next] && plane[next] > threshold {
					seen[next], pixels = true, append(pixels, int32(next))
				}
			}
		}
		box := image.Rect(left, start/width, right+1, bottom+1)
		if box.Dy() >= leastLetter && box.Dx() <= 4*box.Dy() && 8*len(pixels) > area(box) && above > leastClearance*len(pixels) {
			blots = append(blots, blot{box, slices.Clone(pixels)})
		}
	}
	return blots
}

// intoRows chains blots from left to right.
func intoRows(blots []blot) (rows []row) {
	slices.SortStableFunc(blots, func(a, b blot) int { return cmp.Compare(a.box.Min.X, b.box.Min.X) })
	taken := make([]bool, len(blots))
	for i, first := range blots {
		if taken[i] {
			continue
		}
		r, last := row{blots: []blot{first}, box: first.box}, first.box
		for j := i + 1; j < len(blots) && blots[j].box.Min.X <= last.Max.X+r.box.Dy(); j++ {
			if next := blots[j]; !taken[j] && follows(next.box, last) {
				r.blots, r.box, last, taken[j] = append(r.blots, next), r.box.Union(next.box), next.box, true
			}
		}
		// Any three shapes lie on some slope, so a slanted row must be longer.
		if len(r.blots) >= 5 && !r.isStraight() {
			r.slope = r.usualSlope()
		}
		if len(r.blots) >= 3 && r.isStraight() {
			rows = append(rows, r)
		}
	}
	return rows
}

// follows allows for capitals, and for letters that hang below the line.
func follows(next, last image.Rectangle) bool {
	tall, short := max(next.Dy(), last.Dy()), min(next.Dy(), last.Dy())
	shared := min(next.Max.Y, last.Max.Y) - max(next.Min.Y, last.Min.Y)
	return tall < 2*short && 10*shared >= 6*short && next.Min.X > last.Max.X-short/3
}

// stepTo is the way from the middle of one blot's foot to that of another.
func (b blot) stepTo(next blot) (across, down float64) {
	return float64(next.box.Min.X+next.box.Max.X-b.box.Min.X-b.box.Max.X) / 2, float64(next.box.Max.Y - b.box.Max.Y)
}

// usualSlope is the median between any two blots, which a few hanging letters do not move.
func (r row) usualSlope() float64 {
	var slopes []float64
	for i, b := range r.blots {
		for _, next := range r.blots[i+1:] {
			across, down := b.stepTo(next)
			slopes = append(slopes, down/max(1, across))
		}
	}
	slices.Sort(slopes)
	return slopes[len(slopes)/2]
}

// isStraight reports that most blots stand where the slope leads from the one before.
func (r row) isStraight() bool {
	inLine := 0
	for i, b := range r.blots[1:] {
		if across, down := r.blots[i].stepTo(b); math.Abs(down-r.slope*across) <= float64(max(1, b.box.Dy()/8)) {
			inLine++
		}
	}
	return 2*inLine > len(r.blots)-1
}

// set draws a row's blots level, in black on white, from a picture of some width.
func (r row) set(width int) image.Image {
	strip := image.NewGray(r.box)
	for _, b := range r.blots {
		for _, at := range b.pixels {
			strip.SetGray(int(at)%width, int(at)/width, color.Gray{255})
		}
	}
	return imaging.Invert(imaging.Resize(levelled(strip, r.slope), 0, rowHeight, imaging.Linear))
}

// levelled turns white shapes on black, and trims what that leaves above and below them.
func levelled(strip image.Image, slope float64) image.Image {
	if slope == 0 {
		return strip
	}
	turned := imaging.Rotate(strip, math.Atan(slope)*180/math.Pi, color.Black)
	var drawn image.Rectangle
	for i := range area(turned.Rect) {
		if x, y := i%turned.Rect.Dx(), i/turned.Rect.Dx(); turned.NRGBAAt(x, y).R > 0 {
			drawn = drawn.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return turned.SubImage(drawn)
}

// isSignature reports small writing in a bottom corner, where painters sign.
func (r row) isSignature(picture image.Point) bool {
	inCorner := r.box.Min.Y > picture.Y*85/100 && (r.box.Max.X < picture.X*30/100 || r.box.Min.X > picture.X*70/100)
	return inCorner && r.box.Dy() < max(picture.X, picture.Y)*3/100
}
