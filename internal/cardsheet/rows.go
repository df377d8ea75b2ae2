// Package cardsheet carries a game's cards between its source and spreadsheets.
package cardsheet

import (
	"errors"
	"io"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/internal/source"
)

// Rows returns a compiled source's cards, with a column for every field.
func Rows(s *bake.Source) (header []string, rows [][]string) {
	for _, card := range s.Cards {
		row := make([]string, len(s.CardShape.Fields))
		for i, f := range s.CardShape.Fields {
			row[i] = cellText(card.Value[f.Name], f)
		}
		rows = append(rows, row)
	}
	return s.CardShape.Names(), rows
}

// cellText is text as it is, and anything else as YAML.
func cellText(value any, f *source.Field) string {
	switch v := value.(type) {
	case nil:
		if f.Name == "copies" {
			return "0" // blank would mean 1
		}
		return ""
	case string:
		return v
	case *source.Reference:
		return v.Node.Text
	case []any:
		return source.WriteItems(v, f.Shape)
	}
	return source.Write(value, f.Shape)
}

// Read is [sheet.Read] with its problems as findings. The book is nil unless they
// all lie in single cells.
func Read(path string, r io.Reader, o sheet.Options) (book *sheet.Book, findings finding.List) {
	book, err := sheet.Read(path, r, o)
	problems, ok := errors.AsType[sheet.Problems](err)
	if err != nil && !ok {
		problems = sheet.Problems{{Message: err.Error()}}
	}
	for _, p := range problems {
		findings.Addf(placeOf(path, p.Place), "bad-sheet", "", "%s", p.Message)
	}
	return book, findings
}

func placeOf(path string, p sheet.Place) finding.Place {
	return finding.Place{File: path, Line: p.Row, Column: p.Column, Cell: p.String()}
}
