package cardsheet

import (
	"fmt"
	"maps"
	"slices"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// Rewrite plans the edit of a source's files that gives it these cards, by id. Only
// the fields that differ are touched. A nil card is taken out, and a new one is put
// in the file that fileFor names.
func Rewrite(s *bake.Source, cards map[string]*source.Node, fileFor func(id string) string) (*Plan, error) {
	_, _ = s.Compile() // for the cards' present values; the edit may be what mends a fault
	m := &merger{source: s}
	for _, id := range slices.Sorted(maps.Keys(cards)) {
		at := slices.IndexFunc(s.Cards, func(c *bake.Card) bool { return c.Value["id"] == id })
		switch n := cards[id]; {
		case n == nil && at >= 0 && s.Cards[at].File != "":
			m.removed, s.Cards = append(m.removed, s.Cards[at]), slices.Delete(s.Cards, at, at+1)
		case n == nil:
		case at < 0:
			m.edits = append(m.edits, &edit{card: s.AddCard(n, fileFor(id)), row: n.At})
		default:
			card := s.Cards[at]
			m.edits, card.Node = append(m.edits, &edit{card, card.Node, card.Value, n.At}), n
		}
	}
	if _, err := s.Compile(); err != nil {
		return nil, err
	}
	return m.plan([]*pack.Spec{s.Spec})
}

// RewriteLooks returns the source's folder with edits of its themes pending. looks gives
// the cards' new looks in a theme as YAML, by id; "" takes one out.
func RewriteLooks(s *bake.Source, looks func(theme string) map[string]string) (bake.Folder, error) {
	d := newDraft(s)
	for _, table := range s.LookTables() {
		var changes []FieldChange
		wanted := looks(table.Theme)
		for _, id := range slices.Sorted(maps.Keys(wanted)) {
			key := id
			if table.Node.Get(id) == nil {
				key = source.Write(id, nil)
			}
			changes = append(changes, FieldChange{Field: key, After: wanted[id]})
		}
		switch {
		case changes == nil:
		case table.File == "" || len(table.Node.Spans) == 0:
			return s.Folder, fmt.Errorf("the theme %s cannot be edited from here, so change %s by hand", table.Theme, table.Node.At)
		default:
			d.file(table.File).change(table.Node, changes)
		}
	}
	return d.result(), nil
}
