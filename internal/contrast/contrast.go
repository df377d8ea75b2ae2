// Package contrast measures a theme's colours against one another, as WCAG 2 does.
package contrast

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/lucasb-eyer/go-colorful"
)

// The least ratios of level AA.
const (
	Text    = 4.5
	Graphic = 3.0
)

var (
	layers = regexp.MustCompile(`gradient\([^)]*\)|#\w+`)
	stops  = regexp.MustCompile(`#\w+`)
)

// Least returns the lowest contrast between a colour and any part of a paint,
// and the colour of that part. Paints are colours or gradients as themes write
// them, the topmost first; the last is taken to lie on black.
func Least(ink string, paints ...string) (ratio float64, ground string) {
	ratio = 21
	for _, under := range grounds(strings.Join(paints, ",")) {
		if r := between(over(ink, under), under); r <= ratio {
			ratio, ground = r, under.Hex()
		}
	}
	return ratio, ground
}

// grounds returns colours that span all that a paint can show.
func grounds(paint string) []colorful.Color {
	const most = 64
	shown := []colorful.Color{{}}
	for _, layer := range slices.Backward(layers.FindAllString(paint, -1)) {
		var next []colorful.Color
		for _, under := range shown {
			next = append(next, ramp(stops.FindAllString(layer, -1), under)...)
		}
		if len(next) > 0 {
			slices.SortFunc(next, func(a, b colorful.Color) int { return int(1e6 * (luminance(a) - luminance(b))) })
			shown = nil
			for i := range min(most, len(next)) {
				shown = append(shown, next[i*(len(next)-1)/max(1, min(most, len(next))-1)])
			}
		}
	}
	return shown
}

// ramp includes the colours between stops, where one may match the ink though neither end does.
func ramp(stops []string, under colorful.Color) (colours []colorful.Color) {
	const steps = 8
	for i, stop := range stops {
		colours = append(colours, over(stop, under))
		for step := 1; i > 0 && step < steps; step++ {
			colours = append(colours, over(stops[i-1], under).BlendRgb(over(stop, under), float64(step)/steps))
		}
	}
	return colours
}

// over lays #rgb, #rgba, #rrggbb or #rrggbbaa on a colour.
func over(hex string, under colorful.Color) colorful.Color {
	digits, channels := strings.TrimPrefix(hex, "#"), [4]float64{0, 0, 0, 1}
	width, most := 2, 255.0
	if len(digits) <= 4 {
		width, most = 1, 15
	}
	for i := 0; i < 4 && (i+1)*width <= len(digits); i++ {
		value, _ := strconv.ParseUint(digits[i*width:(i+1)*width], 16, 8)
		channels[i] = float64(value) / most
	}
	return under.BlendRgb(colorful.Color{R: channels[0], G: channels[1], B: channels[2]}, channels[3])
}

func luminance(c colorful.Color) float64 {
	r, g, b := c.LinearRgb()
	return 0.2126*r + 0.7152*g + 0.0722*b
}

func between(a, b colorful.Color) float64 {
	ratio := (luminance(a) + 0.05) / (luminance(b) + 0.05)
	return max(ratio, 1/ratio)
}
