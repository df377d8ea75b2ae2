package artwork

import (
	"image/color"
	"math"

	"github.com/lucasb-eyer/go-colorful"
)

// greyChroma is the mean CIELAB chroma, out of 1, under which a picture reads as
// grey: about twice the least difference that the eye can see.
const greyChroma = 0.05

// warmHues are the warm side of a painter's wheel: from where purple turns to pink,
// through red and yellow, to where yellow turns to green.
var warmHues = Band{From: 305, To: 80}

// A Palette is how a picture's colour is spread. Each pixel counts by its chroma and its opacity.
type Palette struct {
	hues   [360]float64 // by degrees of HSL, summing to chroma
	chroma float64
}

func rgb(c color.NRGBA) colorful.Color {
	return colorful.Color{R: float64(c.R) / 255, G: float64(c.G) / 255, B: float64(c.B) / 255}
}

// Palette measures the picture's colour.
func (p *Picture) Palette() (palette Palette) {
	painted := 0.0
	for c := range samples(p.Pixels) {
		if c.A == 0 {
			continue
		}
		_, a, b := rgb(c).Lab()
		hue, _, _ := rgb(c).Hsl()
		chroma := math.Hypot(a, b) * opacity(c)
		palette.hues[int(hue)%360] += chroma
		palette.chroma += chroma
		painted += opacity(c)
	}
	if palette.chroma <= greyChroma*painted {
		return Palette{}
	}
	return palette
}

// IsGrey reports a picture with too little colour to have a hue.
func (p Palette) IsGrey() bool { return p.chroma == 0 }

// Temperature is warm, cold or, for a grey picture, neutral.
func (p Palette) Temperature() string {
	switch {
	case p.IsGrey():
		return "neutral"
	case p.Share(warmHues) > 0.5:
		return "warm"
	}
	return "cold"
}

// A Band is a range of hues, in the degrees of HSL. It may pass through red, as from 340 to 40.
type Band struct {
	From int `json:"from" range:"0..360"`
	To   int `json:"to" range:"0..360"`
}

func (b Band) width() int {
	if b.To >= b.From {
		return min(b.To-b.From, 359)
	}
	return b.To + 360 - b.From
}

// Middle returns the hue halfway along the band.
func (b Band) Middle() int { return (b.From + b.width()/2) % 360 }

// Share returns the part of the colour that lies in a band, from 0 to 1.
func (p Palette) Share(b Band) (share float64) {
	for step := range b.width() + 1 {
		share += p.hues[(b.From+step)%360] / p.chroma
	}
	return share
}

// Hue returns the middle of the colour around the commonest hue.
func (p Palette) Hue() int {
	const reach = 15
	best, most := 0, 0.0
	for hue := range 360 {
		weight := 0.0
		for step := -reach; step <= reach; step++ {
			weight += p.hues[(hue+step+360)%360] * (reach + 1 - math.Abs(float64(step)))
		}
		if weight > most {
			best, most = hue, weight
		}
	}
	return best
}

// HueName names a hue, to the nearest thirty degrees.
func HueName(hue int) string {
	names := [...]string{"red", "orange", "yellow", "lime", "green", "sea green", "teal", "azure", "blue", "violet", "magenta", "crimson"}
	return names[(hue+15)/30%len(names)]
}
