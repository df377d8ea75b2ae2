package paint

import "strconv"

// A Colour is red, green and blue, each from 0 to 255.
type Colour [3]int

// The ends of every scale.
var (
	Black = Colour{}
	White = Colour{255, 255, 255}
)

// Parse reads "#rrggbb".
func Parse(s string) (Colour, bool) {
	if len(s) != 7 || s[0] != '#' {
		return Black, false
	}
	n, err := strconv.ParseUint(s[1:], 16, 24)
	return Colour{int(n >> 16), int(n >> 8 & 255), int(n & 255)}, err == nil
}

func (c Colour) String() string {
	return "#" + strconv.FormatInt(int64(1<<24|c[0]<<16|c[1]<<8|c[2]), 16)[1:]
}

// Mix returns the colour that is a percentage of the way to d.
func (c Colour) Mix(d Colour, percent int) Colour {
	for i := range c {
		c[i] += (d[i] - c[i]) * percent / 100
	}
	return c
}

// level keeps the hue and sets the brightest channel.
func (c Colour) level(top int) Colour {
	most := max(c[0], c[1], c[2]) + 1
	for i := range c {
		c[i] = (c[i] + 1) * top / most
	}
	return c
}

// A Palette is the shades of one picture.
type Palette struct {
	Night, Dusk, Main, Haze, Glow, Core Colour
}

// NewPalette derives the shades. Only hue and saturation count, so that any
// pair of colours leaves a dark figure against a lit sky.
func NewPalette(main, glow Colour) Palette {
	main, glow = main.level(190), glow.level(255)
	night := Colour{5, 4, 14}
	return Palette{
		Night: night.Mix(main, 6),
		Dusk:  Colour{10, 8, 34}.Mix(main, 32),
		Main:  main,
		Haze:  main.level(240).Mix(glow, 50).Mix(White, 22),
		Glow:  glow,
		Core:  glow.Mix(White, 72),
	}
}

// GlowFor returns a light that suits a main hue: its middle channel raised,
// as red burns to amber and blue to cyan.
func GlowFor(main Colour) Colour {
	c := main.level(255)
	c[1] += (255 - c[1]) * 45 / 100
	return c.Mix(White, 15)
}
