package studio

import (
	"io"

	"github.com/deckwright/deckwright/internal/cardsheet"
	"github.com/deckwright/deckwright/internal/sheet"
)

// An Upload is what a spreadsheet would change. Nothing has been saved.
type Upload struct {
	Rows     int
	Edits    []Edit
	Warnings []string
}

// Read lays a spreadsheet over the bench, as import does over a folder.
func (b *Bench) Read(name string, file io.Reader, o sheet.Options) (u Upload, err error) {
	o.Known = b.origin.source.CardShape.Names()
	book, findings := cardsheet.Read(name, file, o)
	if book == nil {
		return u, b.explained(findings.Err())
	}
	for _, warning := range book.Warnings {
		u.Warnings = append(u.Warnings, warning.Error())
	}
	s := b.origin.with(b.cards(func(e *Entry) Card { return e.Card }))
	s.Cards, err = cardsheet.Lay(s, name, book, findings) // now just those with rows
	u.Rows = len(s.Cards)
	for _, card := range cardsOf(s) {
		if e := b.byID[card.ID()]; e == nil || !b.stamped(card, e.Card, e.Stage).Equal(e.Card) {
			u.Edits = append(u.Edits, Edit{card, e.Seen()})
		}
	}
	return u, b.explained(err)
}
