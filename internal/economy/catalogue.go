package economy

import (
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
)

// A Recipe is how a card is crafted.
type Recipe struct {
	Price service.Amounts `json:"price"` // of one copy
	Limit int             `json:"limit"` // the most that an account may own
}

// A catalogue is what one edition offers. It is kept, because it judges every card for every leader.
type catalogue struct {
	edition  *edition.Edition
	inPlay   map[string]bool
	limits   map[string]int
	recipes  map[string]Recipe
	starters []pack.Starter
}

func (b *Bank) catalogue() *catalogue {
	e := b.ops.Edition()
	if c := b.offered.Load(); c != nil && c.edition == e {
		return c
	}
	game := e.Game.(pack.DeckFormat) // baking has checked
	rules := game.DeckRules()
	c := &catalogue{e, decklist.InPlay(game, e.Pack.Theme("")), map[string]int{}, map[string]Recipe{}, b.ops.Content.Starters(rules)}
	for _, card := range rules.Cards {
		c.limits[card.ID] = card.Limit
	}
	for _, card := range e.Pack.Cards() {
		if price, ok := b.ops.Content.Craft[card.Rarity]; ok && c.inPlay[card.ID] && c.limits[card.ID] > 0 && !card.Token {
			c.recipes[card.ID] = Recipe{price, c.limits[card.ID]}
		}
	}
	b.offered.Store(c)
	return c
}

// InPlay reports whether some deck of the default format may hold a card.
func (b *Bank) InPlay(card string) bool { return b.catalogue().inPlay[card] }

// Recipes returns those of all the cards that can be crafted, by id. Callers do not change them.
func (b *Bank) Recipes() map[string]Recipe { return b.catalogue().recipes }

// Starters returns the decks that an account may choose among. Callers do not change them.
func (b *Bank) Starters() []pack.Starter { return b.catalogue().starters }
