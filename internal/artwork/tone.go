package artwork

import (
	"image"
	"image/color"
	"math"

	"github.com/disintegration/imaging"
	"github.com/lucasb-eyer/go-colorful"
)

// A spread is the weighted mean and deviation of some values.
type spread struct{ weight, sum, squares float64 }

func (s *spread) add(value, weight float64) {
	s.weight, s.sum, s.squares = s.weight+weight, s.sum+value*weight, s.squares+value*value*weight
}

func (s spread) mean() float64 { return s.sum / max(s.weight, 1e-9) }

func (s spread) deviation() float64 {
	return math.Sqrt(max(0, s.squares/max(s.weight, 1e-9)-s.mean()*s.mean()))
}

// visibleShading is the deviation in brightness, out of 1, that reads as drawing and not as grain.
const visibleShading = 0.08

// IsBlank reports a picture that is one flat colour, or nothing at all.
func (p *Picture) IsBlank() bool {
	var channels [4]spread
	for c := range samples(p.Pixels) {
		for i, value := range []uint8{c.R, c.G, c.B, 255} {
			channels[i].add(float64(value)/255*opacity(c), 1)
		}
	}
	return max(channels[0].deviation(), channels[1].deviation(), channels[2].deviation(), channels[3].deviation()) < 0.005
}

// IsBlobAsInk reports a picture that is mostly solid, with its drawing in the
// light and dark of that solid part. Ink is painted through alpha alone.
func (p *Picture) IsBlobAsInk() bool {
	var densest uint8
	for c := range samples(p.Pixels) {
		densest = max(densest, c.A)
	}
	var solid, all spread
	for c := range samples(p.Pixels) {
		if all.add(0, opacity(c)); float64(c.A) >= 0.9*float64(densest) {
			solid.add(brightness(c), opacity(c))
		}
	}
	return !p.HasAlpha || solid.weight > all.weight/2 && solid.deviation() > visibleShading
}

// FlatColour returns the one colour of a shape on transparency, or "" if the picture is any other kind.
func (p *Picture) FlatColour() string {
	var r, g, b spread
	for c := range samples(p.Pixels) {
		r.add(rgb(c).R, opacity(c))
		g.add(rgb(c).G, opacity(c))
		b.add(rgb(c).B, opacity(c))
	}
	if !p.HasAlpha || max(r.deviation(), g.deviation(), b.deviation()) > visibleShading/2 {
		return ""
	}
	return colorful.Color{R: r.mean(), G: g.mean(), B: b.mean()}.Hex()
}

const printSide = 24

// A pattern is a picture's light and dark at a middling scale, as a unit vector.
// It leaves out the broadest shading, which most portraits share.
type pattern [printSide * printSide]float32

// A Fingerprint stays much the same when a picture is scaled, recompressed,
// recoloured, mirrored or slightly cropped.
type Fingerprint struct {
	whole    pattern
	variants []pattern
}

// Fingerprint measures the picture, for [Fingerprint.Likeness].
func (p *Picture) Fingerprint() *Fingerprint {
	const side = 4 * printSide
	tones := imaging.AdjustFunc(imaging.Resize(p.Pixels, side, side, imaging.Box), func(c color.NRGBA) color.NRGBA {
		tone := uint8(opacity(c) * (1 + brightness(c)) / 2 * 255) // so that black on nothing is a shape too
		return color.NRGBA{tone, tone, tone, 255}
	})
	f := &Fingerprint{whole: patternOf(tones)}
	f.variants = []pattern{f.whole, patternOf(imaging.FlipH(tones))}
	for _, margin := range []int{2, 5} {
		f.variants = append(f.variants, patternOf(imaging.CropCenter(tones, side-2*margin, side-2*margin)))
	}
	return f
}

func patternOf(tones image.Image) (p pattern) {
	fine := imaging.Resize(tones, printSide, printSide, imaging.Linear)
	broad, length := imaging.Blur(fine, 1.5), 1e-9
	for i := range p {
		p[i] = float32(fine.Pix[4*i]) - float32(broad.Pix[4*i])
		length += float64(p[i] * p[i])
	}
	for i := range p {
		p[i] /= float32(math.Sqrt(length))
	}
	return p
}

// Likeness is 1 for the same picture, and near 0 for unrelated ones.
func (f *Fingerprint) Likeness(other *Fingerprint) float64 {
	var best float32
	for i := range f.variants {
		best = max(best, dot(&f.variants[i], &other.whole), dot(&f.whole, &other.variants[i]))
	}
	return float64(best)
}

func dot(a, b *pattern) (sum float32) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}
