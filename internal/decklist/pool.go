package decklist

import (
	"maps"

	"github.com/deckwright/deckwright/pack"
)

// Fits returns the cards that a leader's deck may hold in the default format.
func Fits(game pack.DeckFormat, t *pack.Theme, leader string) map[string]bool {
	all, fits := pack.Deck{Leader: leader, Cards: map[string]int{}}, map[string]bool{}
	for _, c := range game.DeckRules().Cards {
		if !c.Leader {
			all.Cards[c.ID], fits[c.ID] = 1, true
		}
	}
	for _, fault := range game.JudgeDeck(all, "", t) {
		delete(fits, fault.Card)
	}
	return fits
}

// InPlay returns the cards that fit some leader: not those that are unreleased, retired or banned.
func InPlay(game pack.DeckFormat, t *pack.Theme) map[string]bool {
	cards := map[string]bool{}
	for _, c := range game.DeckRules().Cards {
		if c.Leader {
			maps.Copy(cards, Fits(game, t, c.ID))
		}
	}
	return cards
}
