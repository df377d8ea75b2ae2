package printing

import (
	"cmp"
	"fmt"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/pack"
)

// Listed returns the deck with only the cards of a decklist, which need not be
// legal. A game with a deck format also takes a starter's name or a share code.
// The game is nil for a spreadsheet.
func (d Deck) Listed(game dw.Game, file string, text []byte) (Deck, error) {
	list, err := decklist.Parse(text)
	if err != nil {
		return d, dw.Errorf("bad_deck", "%s: %v", file, err)
	}
	if len(list.Entries) == 0 {
		return d, dw.Errorf("bad_deck", "%s names no card", file)
	}
	var unknown finding.List
	d.Title, d.Cards = cmp.Or(list.Name, d.Title), nil
	index := decklist.NewIndex(d.Pack)
	for _, e := range list.Entries {
		id, found := index.Find(&e)
		if len(d.Pack.Cards()) == 0 { // such a game shows a card by its notation
			id, found = e.Name, true
		}
		if found && e.Copies > 0 {
			d.Cards = append(d.Cards, Entry{id, e.Copies, e.Zone == decklist.Side})
		} else if e.Copies > 0 {
			unknown.Addf(finding.Place{File: file, Line: e.Line}, "unknown_name", e.Name, "%s", noSuchCard(index, e.Name))
		}
	}
	if format, ok := game.(pack.DeckFormat); ok && len(unknown) > 0 {
		if read, err := decklist.Read(d.Pack, format.DeckRules(), d.Theme, text); err == nil && len(read.Problems) == 0 {
			d.Title, d.Cards, unknown = cmp.Or(read.Name, d.Title), entriesOf(d.Pack, read.Deck), nil
		}
	}
	return d, unknown.Err()
}

func noSuchCard(index *decklist.Index, name string) string {
	if near := index.Suggest(name); len(near) > 0 {
		return fmt.Sprintf("%.60q is not the name of one card; did you mean %q (id %s)?", name, near[0].Name, near[0].ID)
	}
	return fmt.Sprintf("no card is called %.60q", name)
}

func entriesOf(p *pack.Pack, deck pack.Deck) (entries []Entry) {
	if deck.Leader != "" {
		entries = []Entry{{ID: deck.Leader, Copies: 1}}
	}
	for _, card := range p.Cards() {
		if copies := deck.Cards[card.ID]; copies > 0 {
			entries = append(entries, Entry{ID: card.ID, Copies: copies})
		}
	}
	return entries
}
