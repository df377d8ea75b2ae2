package artwork

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"

	"github.com/disintegration/imaging"
)

// InkOptions say how to turn a picture into ink.
type InkOptions struct {
	// From is the tone that becomes ink: dark, light, or auto for whichever the background is not.
	From string
	// Side is the most that the longer side may be.
	Side int
	// Aspect, if not 0, is the width over the height to pad the picture to.
	Aspect float64
}

// inkLevels is enough for smooth edges, and keeps the file small.
const inkLevels = 16

// OpenForInk is [Open], keeping as many pixels as [Picture.Ink] may be asked for.
func OpenForInk(data []byte, o InkOptions) (*Picture, error) { return open(data, o.Side) }

// Ink returns a PNG in one colour, with all of the drawing in its alpha.
func (p *Picture) Ink(o InkOptions) ([]byte, error) {
	light := o.From == "light" || o.From == "auto" && p.isLightOnDark()
	density := func(c color.NRGBA) float64 {
		if light {
			return brightness(c) * opacity(c)
		}
		return (1 - brightness(c)) * opacity(c)
	}
	paper, full := p.levels(density)
	if full-paper < visibleShading {
		return nil, errors.New("nothing stands out from the background, so there is no drawing to ink")
	}
	var palette color.Palette
	for level := range inkLevels {
		palette = append(palette, color.NRGBA{A: uint8(level * 255 / (inkLevels - 1))})
	}
	pixels, sheet := p.Pixels, padded(p.Pixels.Rect.Size(), o.Aspect)
	if max(sheet.X, sheet.Y) > o.Side {
		sheet = image.Pt(scaled(sheet.X, sheet.Y, o.Side))
		pixels = imaging.Fit(pixels, sheet.X, sheet.Y, imaging.Linear)
	}
	size := pixels.Rect.Size()
	inked, margin := image.NewPaletted(image.Rectangle{Max: sheet}, palette), sheet.Sub(size).Div(2)
	for y := range size.Y {
		for x := range size.X {
			part := min(max((density(pixels.NRGBAAt(x, y))-paper)/(full-paper), 0), 1)
			inked.SetColorIndex(margin.X+x, margin.Y+y, uint8(math.Round(part*(inkLevels-1))))
		}
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, inked)
	return file.Bytes(), err
}

func padded(size image.Point, aspect float64) image.Point {
	if aspect == 0 {
		return size
	}
	return image.Pt(max(size.X, int(math.Round(float64(size.Y)*aspect))), max(size.Y, int(math.Round(float64(size.X)/aspect))))
}

// border returns a measure of the pixels near the edge, in order. They stand for the background.
func (p *Picture) border(measure func(color.NRGBA) float64) (values []float64) {
	width, height := p.Pixels.Rect.Dx(), p.Pixels.Rect.Dy()
	inset := min(width, height) / 25 // past any thin frame
	for x := range width {
		values = append(values, measure(p.Pixels.NRGBAAt(x, inset)), measure(p.Pixels.NRGBAAt(x, height-1-inset)))
	}
	for y := range height {
		values = append(values, measure(p.Pixels.NRGBAAt(inset, y)), measure(p.Pixels.NRGBAAt(width-1-inset, y)))
	}
	slices.Sort(values)
	return values
}

func percentile(sorted []float64, n float64) float64 {
	return sorted[int(n/100*float64(len(sorted)-1))]
}

func (p *Picture) isLightOnDark() bool {
	if percentile(p.border(opacity), 50) > 0.5 {
		return percentile(p.border(brightness), 50) < 0.4
	}
	var paint spread // on transparency: light only if there is no dark drawing to take
	for c := range samples(p.Pixels) {
		paint.add(brightness(c), opacity(c))
	}
	return paint.mean() > 0.5 && paint.deviation() < visibleShading
}

// levels returns the densities that become bare stock and solid ink. The first
// is a little above the background's, so that its grain leaves no haze.
func (p *Picture) levels(density func(color.NRGBA) float64) (paper, full float64) {
	const grain = 0.04
	paper = percentile(p.border(density), 50) + grain
	drawn := []float64{paper}
	for c := range samples(p.Pixels) {
		if d := density(c); d > paper {
			drawn = append(drawn, d)
		}
	}
	slices.Sort(drawn)
	return paper, percentile(drawn, 98)
}
