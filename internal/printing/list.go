package printing

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/cardsheet"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/pack"
)

// Listed returns the deck with only the cards of a decklist, which need not be
// legal. A game with a deck format also takes a starter's name or a share code.
// The game is nil for a spreadsheet.
func (d Deck) Listed(game dw.Game, file string, text []byte) (Deck, error) {
	list, err := readList(file, text)
	if err != nil {
		return d, err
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

// readList takes a workbook, or a table with a column of quantities, as import would.
// Anything else is text.
func readList(file string, data []byte) (list decklist.List, err error) {
	if kind := strings.ToLower(filepath.Ext(file)); kind == ".xlsx" || kind == ".csv" || kind == ".tsv" {
		book, faults := cardsheet.Read(file, bytes.NewReader(data), sheet.Options{})
		if kind == ".xlsx" || book != nil && slices.ContainsFunc(book.Cards, isCounted) {
			if len(faults) > 0 {
				return list, faults.Err()
			}
			for _, row := range book.Cards {
				list.Entries = append(list.Entries, decklist.Entry{Line: row.NameCell.Place.Row, Copies: row.Copies, Name: row.Name})
			}
			return list, nil
		}
	}
	if list, err = decklist.Parse(data); err != nil {
		err = dw.Errorf("bad_deck", "%s: %v", file, err)
	}
	return list, err
}

func isCounted(row sheet.Card) bool { return row.CopiesCell.Place.Column > 0 }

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
