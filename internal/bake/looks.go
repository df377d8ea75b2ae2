package bake

import (
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/source"
)

// A LookTable is where one theme gives cards names, flavour or art of its own.
type LookTable struct {
	Theme string
	File  string       // within the folder; "" if the theme comes from a required one
	Node  *source.Node // by card id
}

// LookShape is that of a table's values.
func LookShape() *source.Shape { return lookShape }

// LookTables returns those of a compiled source's themes that have one.
func (s *Source) LookTables() (tables []LookTable) {
	for _, theme := range s.themes {
		if n := theme.node.Get("cards"); n != nil && n.Kind == source.Table {
			table := LookTable{Theme: theme.id, Node: n}
			for name := range s.Texts {
				if strings.HasPrefix(name, themesDir+"/") && s.Folder.File(name) == n.At.File {
					table.File = name
				}
			}
			tables = append(tables, table)
		}
	}
	return tables
}

// SetLookTable gives a [Source.Clone]'s theme another table.
func (s *Source) SetLookTable(table LookTable) {
	for i, theme := range s.themes {
		if theme.id == table.Theme {
			n := *theme.node
			n.Keys, n.Items = slices.Clone(n.Keys), slices.Clone(n.Items)
			n.Set("cards", table.Node)
			s.themes[i].node = &n
		}
	}
}
