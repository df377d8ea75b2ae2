package cardsheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// newCardsFile is where cards go that the source did not have.
const newCardsFile = bake.CardsDir + "/imported.yaml"

type merger struct {
	source   *bake.Source
	path     string
	book     *sheet.Book
	findings finding.List

	byID    map[string]*bake.Card
	byName  map[string][]*bake.Card
	rows    map[string]sheet.Place // where each id was met in the sheet
	strange map[string]bool        // headers already complained of
	edits   []*edit
	removed []*bake.Card
}

// An edit is one card that the sheet has a row for.
type edit struct {
	card   *bake.Card
	node   *source.Node   // as it was written; nil for a new card
	before map[string]any // its value then
	row    finding.Place
}

// Merge lays a book's cards over a source, and bakes the result in memory. A row
// changes the card with its id, or if it has none, the one card of its name; a
// blank cell clears a field. Cards and fields that the book lacks are kept.
//
// Its error holds the findings given and all its own.
func Merge(s *bake.Source, specs []*pack.Spec, path string, book *sheet.Book, findings finding.List) (*Plan, error) {
	m, err := lay(s, path, book, findings)
	if err != nil {
		return nil, err
	}
	return m.plan(specs)
}

// Lay is [Merge] for a caller that keeps the cards itself. It returns those that the book has rows for.
func Lay(s *bake.Source, path string, book *sheet.Book, findings finding.List) (cards []*bake.Card, err error) {
	m, err := lay(s, path, book, findings)
	if err != nil {
		return nil, err
	}
	for _, e := range m.edits {
		cards = append(cards, e.card)
	}
	return cards, nil
}

func lay(s *bake.Source, path string, book *sheet.Book, findings finding.List) (*merger, error) {
	_, _ = s.Compile() // for the cards' present values; the sheet may be what mends a fault
	m := &merger{
		source: s, path: path, book: book, findings: findings,
		byID: map[string]*bake.Card{}, byName: map[string][]*bake.Card{}, rows: map[string]sheet.Place{}, strange: map[string]bool{},
	}
	for _, card := range s.Cards {
		name := strings.ToLower(text(card.Value["name"]))
		m.byID[text(card.Value["id"])], m.byName[name] = card, append(m.byName[name], card)
	}
	for _, row := range book.Cards {
		m.merge(row)
	}
	_, err := s.Compile()
	if faults, ok := errors.AsType[finding.List](err); ok {
		m.adopt(faults)
	} else if err != nil {
		return nil, err
	}
	return m, m.findings.Err()
}

// adopt adds baking's findings, but not those that follow from a cell or a header
// that already has one.
func (m *merger) adopt(faults finding.List) {
	blamed := map[finding.Place]bool{}
	for _, f := range m.findings {
		blamed[f.Place] = true
	}
	for _, f := range faults {
		if !blamed[f.Place] && (f.Code != "missing-field" || f.Cell == "" || len(m.strange) == 0) {
			m.findings = append(m.findings, f)
		}
	}
}

func text(value any) string {
	s, _ := value.(string)
	return s
}

func (m *merger) merge(row sheet.Card) {
	cells := m.cells(row)
	at := placeOf(m.path, sheet.Place{Sheet: row.NameCell.Place.Sheet, Row: row.NameCell.Place.Row})
	id := m.identify(row, cells, at)
	if id == "" {
		return
	}
	if first, repeated := m.rows[id]; repeated {
		m.findings.Addf(at, "duplicate-id", id, "this is %s again, after %s; give it an id of its own, or use a copies column", id, first)
		return
	}
	m.rows[id] = sheet.Place{Sheet: row.NameCell.Place.Sheet, Row: row.NameCell.Place.Row}
	e := &edit{card: m.byID[id], row: at}
	merged := &source.Node{Kind: source.Table, At: at}
	if e.card == nil {
		e.card = m.source.AddCard(merged, newCardsFile)
	} else {
		e.node, e.before = e.card.Node, e.card.Value
		merged.Keys, merged.Items = slices.Clone(e.node.Keys), slices.Clone(e.node.Items)
	}
	for _, f := range m.source.CardShape.Fields {
		if cell, ok := cells[f.Name]; ok && !onlyResaved(cell, e.before[f.Name]) {
			merged.Set(f.Name, m.node(cell, f.Shape))
		}
	}
	if n := merged.Get("id"); n == nil || n.Text != id {
		merged.Set("id", &source.Node{Kind: source.Scalar, Text: id, At: at})
	}
	e.card.Node, m.edits = merged, append(m.edits, e)
}

// onlyResaved reports text that is the source's, as reading a spreadsheet tidies it.
func onlyResaved(cell sheet.Cell, before any) bool {
	was, isText := before.(string)
	return isText && cell.Text == strings.TrimSpace(was)
}

// cells returns a row's cells by field.
func (m *merger) cells(row sheet.Card) map[string]sheet.Cell {
	names := m.source.CardShape.Names()
	field := func(header string) string {
		return respell(strings.Replace(fold(header), "flavor", "flavour", 1), names)
	}
	cells := map[string]sheet.Cell{}
	if named := field(row.NameCell.Header); slices.Contains(names, named) {
		cells[named] = row.NameCell // a sheet of ids and numbers has no names
	} else {
		cells["name"] = row.NameCell
	}
	if row.CopiesCell != (sheet.Cell{}) {
		cells["copies"] = sheet.Cell{Text: strconv.Itoa(row.Copies), Place: row.CopiesCell.Place}
	}
	for _, cell := range row.Fields {
		switch name := field(cell.Header); {
		case slices.Contains(names, name):
			cells[name] = cell
		case cell.Text != "" && !m.strange[cell.Header]:
			m.strange[cell.Header] = true
			m.findings.Addf(placeOf(m.path, cell.Place), "unknown-field", cell.Header,
				"a card has no field %q (rename the column with --map %q, or drop it with --map %q)%s",
				cell.Header, cell.Header+"=FIELD", cell.Header+"=-", finding.Hint(name, names))
		}
	}
	return cells
}

func (m *merger) identify(row sheet.Card, cells map[string]sheet.Cell, at finding.Place) string {
	if id := strings.TrimSpace(cells["id"].Text); id != "" {
		return id
	}
	namesakes := m.byName[strings.ToLower(row.Name)]
	unaccented := strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, norm.NFD.String(row.Name))
	switch id := source.Slug(unaccented); {
	case len(namesakes) == 1:
		return text(namesakes[0].Value["id"])
	case len(namesakes) > 1:
		m.findings.Addf(at, "bad-cell", row.Name, "%d cards are called %q; add an id column to say which this is", len(namesakes), row.Name)
	case id == "" || m.byID[id] != nil:
		m.findings.Addf(at, "bad-cell", row.Name, "no new id can be made from the name %q; add an id column", row.Name)
	default:
		return id
	}
	return ""
}

// A Change is how one card differs.
type Change struct {
	ID     string        `json:"id"`
	Name   string        `json:"name"`
	File   string        `json:"file"`
	Added  bool          `json:"added"`
	Fields []FieldChange `json:"fields"`
}

// A FieldChange is one field before and after, as YAML; "" is nothing.
type FieldChange struct {
	Field  string `json:"field"`
	Before string `json:"before"`
	After  string `json:"after"`
}

func (c Change) String() string {
	if c.Added {
		return fmt.Sprintf("+ %s %q, in %s", c.ID, c.Name, c.File)
	}
	s := fmt.Sprintf("~ %s %q, in %s", c.ID, c.Name, c.File)
	for _, f := range c.Fields {
		s += fmt.Sprintf("\n    %s: %s → %s", f.Field, cmp.Or(f.Before, "nothing"), cmp.Or(f.After, "nothing"))
	}
	return s
}

func differences(before, after map[string]any, shape *source.Shape) (fields []FieldChange) {
	for _, f := range shape.Fields {
		if was, is := yamlOf(before, f), yamlOf(after, f); was != is {
			fields = append(fields, FieldChange{f.Name, was, is})
		}
	}
	return fields
}

func yamlOf(card map[string]any, f *source.Field) string {
	value, ok := card[f.Name]
	switch {
	case ok:
		return source.Write(value, f.Shape)
	case card != nil && f.Name == "copies":
		return "0"
	}
	return ""
}
