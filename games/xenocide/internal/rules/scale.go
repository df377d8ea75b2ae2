package rules

import (
	"math/bits"
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A scale adds up a number over a pile without listing its cards, as a bot does
// thousands of times a game. Its kth set holds the cards whose number has bit k.
type scale []dw.Cards

func scaleOf(number *[faces]int) (s scale) {
	for k := range bits.Len(uint(slices.Max(number[:]))) {
		s = append(s, layout.Where(func(f dw.Face) bool { return number[f]>>k&1 == 1 }))
	}
	return s
}

func (s scale) weigh(cards dw.Cards) (total int) {
	for k, set := range s {
		total += cards.And(set).Len() << k
	}
	return total
}
