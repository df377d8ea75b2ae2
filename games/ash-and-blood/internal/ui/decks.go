package ui

import (
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// Decks offers a room the player's own deck if it is whole, then the starter and
// one for each archetype.
func Decks(k table.Kit, _ dw.Game, kept table.Profile) (decks []table.Deck) {
	if p, ok := kept.(profile); ok && len(p.Playable()) == p.Set.DeckSize {
		decks = append(decks, table.Deck{Name: p.Deck.Name, Option: strings.Join(p.Playable(), " ")})
	}
	decks = append(decks, table.Deck{Name: k.Words("pvp.starter"), Option: "starter"})
	for _, archetype := range rules.Archetype("").Choices() {
		decks = append(decks, table.Deck{Name: k.Theme.Word(archetype), Option: archetype})
	}
	return decks
}
