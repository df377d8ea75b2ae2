// Package printing lays cards out for a printer: sheets to cut up at home, and
// single images for a print shop. [table.Kit] draws them, as it does on screen.
package printing

import (
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// A poker card of 2.5 by 3.5 inches, and its bleed of an eighth, in CSS pixels.
const (
	CardWidth  = 240
	CardHeight = 336
	bleed      = 12
	inch       = 96
)

// mostCards stops a slip in a column of quantities from printing for an hour.
const mostCards = 5000

// A Deck is the cards to draw, and how they look.
type Deck struct {
	Title string
	Pack  *pack.Pack
	Theme *pack.Theme
	Style string // the game's own stylesheet
	Cards []Entry

	engravings map[string]pack.Art // pictures that the pack lacks, by name
}

// An Entry is some copies of a card.
type Entry struct {
	ID        string
	Copies    int
	Sideboard bool
}

// Whole lists a pack's cards with their copies: those of one set, or with "" all.
func Whole(p *pack.Pack, set string) (entries []Entry) {
	for _, card := range p.Cards() {
		if card.Copies > 0 && (set == "" || card.Set == set) {
			entries = append(entries, Entry{ID: card.ID, Copies: card.Copies})
		}
	}
	return entries
}

// Count returns how many cards there are, counting copies.
func (d Deck) Count() (cards int) {
	for _, entry := range d.Cards {
		cards += entry.Copies
	}
	return cards
}

// Check refuses a deck with no cards, or too many.
func (d Deck) Check() error {
	switch cards := d.Count(); {
	case cards == 0:
		return dw.Errorf("no_cards", "%s has no cards to export", d.Title)
	case cards > mostCards:
		return dw.Errorf("too_many_cards", "%s comes to %d cards, and one export takes %d at most", d.Title, cards, mostCards)
	}
	return nil
}

// Faces returns the id of each different card, in order.
func (d Deck) Faces() (ids []string) {
	for _, entry := range d.Cards {
		if !slices.Contains(ids, entry.ID) {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

// stack returns an id for every copy.
func (d Deck) stack() (ids []string) {
	for _, entry := range d.Cards {
		ids = append(ids, slices.Repeat([]string{entry.ID}, entry.Copies)...)
	}
	return ids
}
