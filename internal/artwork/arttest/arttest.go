// Package arttest paints pictures for the tests of whatever judges them.
package arttest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"

	"github.com/disintegration/imaging"
	"github.com/lucasb-eyer/go-colorful"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Painting is mottled in one hue, differently for each seed.
func Painting(seed uint64, hue float64, width, height int) *image.NRGBA {
	random, dabs := rand.New(rand.NewPCG(seed, 0)), image.NewNRGBA(image.Rect(0, 0, 24, 24))
	for i := range 24 * 24 {
		dabs.Set(i%24, i/24, colorful.Hsl(hue, 0.6, 0.15+0.45*random.Float64()))
	}
	return imaging.Resize(dabs, width, height, imaging.CatmullRom)
}

// Captioned writes on a picture, from a point on its baseline.
func Captioned(m *image.NRGBA, text string, size float64, ink color.Color, x, y int) *image.NRGBA {
	typeface, _ := opentype.Parse(gobold.TTF) // it is sound
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72})
	(&font.Drawer{Dst: m, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(x, y)}).DrawString(text)
	return m
}

// Target is rings of two colours in turn, on a third.
func Target(ring, gap, ground color.NRGBA) *image.NRGBA {
	m := imaging.New(320, 320, ground)
	for i := range 320 * 320 {
		if radius := int(math.Hypot(float64(i%320-160), float64(i/320-160))); radius < 130 {
			m.SetNRGBA(i%320, i/320, [2]color.NRGBA{ring, gap}[radius/10%2])
		}
	}
	return m
}

// Some colours for a [Target].
var (
	Black = color.NRGBA{A: 255}
	White = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	Clear = color.NRGBA{}
)

// PNG encodes a picture.
func PNG(m image.Image) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, m) // a Buffer never fails
	return file.Bytes()
}
