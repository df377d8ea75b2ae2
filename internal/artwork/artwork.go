// Package artwork looks at pictures: their colour, their lettering, whether they
// would survive as ink, and which are alike. It also turns a raw picture into ink.
package artwork

import (
	"bytes"
	"image"
	"image/color"
	"iter"

	"github.com/disintegration/imaging"

	"github.com/deckwright/deckwright/internal/picture"
)

// A Picture is a bitmap or an SVG, ready to be looked at.
type Picture struct {
	Width, Height int
	// Pixels is a copy of a workable size. An SVG has none until [Draw].
	Pixels *image.NRGBA
	// HasAlpha reports that some pixel is transparent.
	HasAlpha bool
	// Lettering is some of the text in the picture, or "". An SVG's text elements
	// are known at once, and all else after [Read].
	Lettering string

	svg []byte
}

// workingSide is the most that a picture's longer side is kept at.
const workingSide = 1400

// Open reads a picture. It refuses one that is damaged, too large or unsafe,
// with a [*picture.Error].
func Open(data []byte) (*Picture, error) { return open(data, workingSide) }

func open(data []byte, side int) (*Picture, error) {
	info, err := picture.Check(data)
	if err != nil {
		return nil, err
	}
	if info.Ext == ".svg" {
		return &Picture{Width: info.Width, Height: info.Height, Lettering: textElements(info.Data), svg: info.Data}, nil
	}
	decoded, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, &picture.Error{Message: err.Error()}
	}
	opaque, knows := decoded.(interface{ Opaque() bool })
	return &Picture{
		Width: decoded.Bounds().Dx(), Height: decoded.Bounds().Dy(),
		Pixels: within(decoded, side, imaging.Linear), HasAlpha: knows && !opaque.Opaque(),
	}, nil
}

// IsSVG reports a picture that has no resolution, and needs Chromium to draw it.
func (p *Picture) IsSVG() bool { return p.svg != nil }

// scaled returns a size with its longer side made a given length.
func scaled(width, height, side int) (int, int) {
	longer := max(width, height)
	return max(1, width*side/longer), max(1, height*side/longer)
}

func within(m image.Image, side int, filter imaging.ResampleFilter) *image.NRGBA {
	width, height := m.Bounds().Dx(), m.Bounds().Dy()
	if max(width, height) <= side {
		return imaging.Clone(m)
	}
	width, height = scaled(width, height, side)
	return imaging.Resize(m, width, height, filter)
}

// samples yields an even spread of pixels, unblended, so that fine hatching keeps its tones.
func samples(m *image.NRGBA) iter.Seq[color.NRGBA] {
	const across = 200
	return func(yield func(color.NRGBA) bool) {
		width, height := m.Rect.Dx(), m.Rect.Dy()
		columns, rows := min(width, across), min(height, across)
		for row := range rows {
			for column := range columns {
				// Each row and column is nudged, or the grid could fall in step with a pattern.
				x, y := (column*width+row*7%columns*width/columns)/columns, (row*height+column*7%rows*height/rows)/rows
				if !yield(m.NRGBAAt(x, y)) {
					return
				}
			}
		}
	}
}

// brightness is a pixel's luma, from 0 to 1.
func brightness(c color.NRGBA) float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 255
}

func opacity(c color.NRGBA) float64 { return float64(c.A) / 255 }
