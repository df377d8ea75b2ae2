package sheet

import (
	"math"
	"slices"
	"strings"
)

var formulaErrors = []string{"#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#N/A", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!"}

// cards fills the book from the worksheets.
func (rd *reading) cards(grids []*grid) error {
	tables, err := rd.cardTables(grids)
	if err != nil {
		return err
	}
	rd.settleMark(tables)
	use, cells := flagUse{}, 0
	for _, t := range tables {
		if len(t.rows) == 0 {
			continue
		}
		l, ok := rd.layOut(t, use)
		if !ok {
			continue
		}
		// Short rows under a wide header take up more room as cards than in the file.
		if cells += len(t.rows) * len(l.fields); cells > maxCells {
			return tooManyCells(t.place(t.header, -1))
		}
		rd.book.Cards = slices.Grow(rd.book.Cards, len(t.rows))
		for _, r := range t.rows {
			rd.book.Cards = append(rd.book.Cards, rd.card(t, l, r))
		}
	}
	if len(rd.book.Cards) == 0 {
		if rd.exact && len(tables[0].rows) == 0 {
			return nil
		}
		return problem(tables[0].place(tables[0].header, -1), "there are no cards under the header; if this row is a card, use --no-header")
	}
	rd.checkFlags(tables[0], use)
	return nil
}

func (rd *reading) card(t *table, l layout, r row) Card {
	cell := func(c column) Cell {
		return Cell{Header: c.header, Text: r.at(c.index), Place: t.place(r, c.index)}
	}
	card := Card{Copies: 1, NameCell: cell(l.name), Fields: make([]Cell, len(l.fields))}
	if card.Name = strings.TrimSpace(card.NameCell.Text); card.Name == "" {
		rd.warn(card.NameCell.Place, "this card has no name; see --name-column")
	}
	rd.checkFormula(card.NameCell)
	if l.copies != nil {
		card.CopiesCell = cell(*l.copies)
		card.Copies = rd.copies(card.CopiesCell)
	}
	for i, c := range l.fields {
		card.Fields[i] = cell(c)
		rd.checkFormula(card.Fields[i])
	}
	return card
}

func (rd *reading) checkFormula(c Cell) {
	if !rd.exact && slices.Contains(formulaErrors, c.Text) {
		rd.warn(c.Place, "%s is the result of a broken formula", c.Text)
	}
}

func (rd *reading) copies(c Cell) int {
	written := strings.TrimSpace(c.Text)
	if written == "" {
		return 1
	}
	if c.Text = strings.Trim(written, "xX× "); !isNumber(c.Text) { // 3x and x3 are usual in deck lists
		c.Text = written
	}
	n, err := rd.book.Number(c)
	switch {
	case err != nil && isNumber(c.Text):
		rd.faults = append(rd.faults, asProblem(err))
	case err != nil || n < 0 || n != math.Trunc(n):
		rd.fault(c.Place, "%s is not a whole number of copies; if %s does not count copies, use --copies-column",
			quote(written), quote(c.Header))
	case n > maxCopies:
		rd.fault(c.Place, "%s is over the limit of %d copies", quote(written), maxCopies)
	default:
		return int(n)
	}
	return 1
}
