package decklist

import (
	"maps"
	"slices"

	"github.com/deckwright/deckwright/pack"
)

// Fits returns the cards that a leader's deck may hold in the default format.
func Fits(game pack.DeckFormat, t *pack.Theme, leader string) map[string]bool {
	all, fits := everyCard(game, leader, func(pack.DeckCard) int { return 1 }), map[string]bool{}
	for id := range all.Cards {
		fits[id] = true
	}
	for _, fault := range game.JudgeDeck(all, "", t) {
		delete(fits, fault.Card)
	}
	return fits
}

// InPlay returns the leaders, and the cards that fit one: not those that are unreleased, retired or banned.
func InPlay(game pack.DeckFormat, t *pack.Theme) map[string]bool {
	cards := map[string]bool{}
	for _, c := range game.DeckRules().Cards {
		if c.Leader && mayLead(game, t, c.ID) {
			cards[c.ID] = true
			maps.Copy(cards, Fits(game, t, c.ID))
		}
	}
	return cards
}

// mayLead gives a leader every card, so that it is not faulted for one that it demands.
func mayLead(game pack.DeckFormat, t *pack.Theme, leader string) bool {
	all := everyCard(game, leader, func(c pack.DeckCard) int { return c.Limit })
	return !slices.ContainsFunc(game.JudgeDeck(all, "", t), func(f pack.DeckFault) bool { return f.Card == leader })
}

func everyCard(game pack.DeckFormat, leader string, copies func(pack.DeckCard) int) pack.Deck {
	all := pack.Deck{Leader: leader, Cards: map[string]int{}}
	for _, c := range game.DeckRules().Cards {
		if !c.Leader {
			all.Cards[c.ID] = copies(c)
		}
	}
	return all
}
