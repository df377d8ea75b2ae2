package main

import (
	"fmt"

	dw "github.com/deckwright/deckwright"
)

var sigils = []string{"compass", "orbits", "petals", "runes", "star", "thorns", "triangle"}

// A palette is an archetype's look. Each card's hue lies between the two given.
type palette struct {
	hues            [2]int
	glows           []string
	skies, textures []string
}

// paint sees that cards with the same figure differ in sky, sigil and shade.
func (a *archetype) paint(cards []card, r *dw.Rand) {
	type choices struct {
		skies, sigils, glows []string
		shades               []int
		used                 int
	}
	byFigure, n := map[string]*choices{}, len(cards)
	textures := deal(r, a.textures, n)
	for i := range cards {
		picture := &cards[i].art
		c := byFigure[picture.Figure]
		if c == nil {
			c = &choices{skies: deal(r, a.skies, n), sigils: deal(r, sigils, n), glows: deal(r, a.glows, n), shades: deal(r, []int{0, 27, 54, 80}, n)}
			byFigure[picture.Figure] = c
		}
		picture.Sky, picture.Sigil, picture.Texture = c.skies[c.used], c.sigils[c.used], textures[i]
		picture.Colours = []string{blend(a.hues[0], a.hues[1], c.shades[c.used]+r.Intn(21)), c.glows[c.used]}
		c.used++
	}
}

func blend(from, to, percent int) string {
	mixed := 0
	for _, shift := range []int{16, 8, 0} {
		mixed |= ((from>>shift&0xff)*(100-percent) + (to>>shift&0xff)*percent) / 100 << shift
	}
	return fmt.Sprintf("#%06x", mixed)
}
