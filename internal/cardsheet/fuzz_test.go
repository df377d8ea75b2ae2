package cardsheet

import (
	"maps"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/internal/source"
)

func cardShape(f *testing.F) *source.Shape {
	d := baketest.New(f)
	s, err := bake.Read(bake.Folder{Path: d.Path}, baketest.Specs)
	d.Check(err)
	return s.CardShape
}

// FuzzCell checks that whatever a cell is taken to mean exports as a cell that means the same.
func FuzzCell(f *testing.F) {
	for _, text := range []string{"Armor 2; First strike", "3,0", "x", "- draw: 1\n- rest", "when: {event: dies, do: [rest]}\ndraw 1", `"a, b", 'it''s; so'`, "{seed: a}", "a.png"} {
		f.Add(text)
	}
	shape := cardShape(f)
	read := func(text string, field *source.Field) (map[string]any, finding.List) {
		m, card := &merger{book: &sheet.Book{}}, &source.Node{Kind: source.Table}
		card.Set(field.Name, m.node(sheet.Cell{Text: text}, field.Shape))
		value := (&source.Checker{Findings: &m.findings}).Check(card, &source.Shape{Form: source.Record, Fields: []*source.Field{field}}, "a card")
		return value, m.findings
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, field := range shape.Fields {
			value, findings := read(text, field)
			if len(findings) > 0 || !utf8.ValidString(text) {
				continue
			}
			exported := cellText(value[field.Name], field)
			if again, findings := read(exported, field); len(findings) > 0 || yamlOf(again, field) != yamlOf(value, field) {
				t.Fatalf("%s: %v exports as %q, which is %v: %v", field.Name, value, exported, again, findings)
			}
		}
	})
}

// FuzzSplice edits any layout. Whether the result means the right thing is for prove
// to judge, but it must be text, and the same text if there was nothing to change.
func FuzzSplice(f *testing.F) {
	for i, e := range edits {
		f.Add(e.before, uint16(i*9973))
	}
	fields := map[string]string{"cost": "2", "power": "", "name": `"é: x"`, "abilities": "[rest]", "flavour": "", "rarity": "", "type": "unit"}
	f.Fuzz(func(t *testing.T, text string, choice uint16) {
		root := source.Parse("f", text, new(finding.List))
		if root == nil || root.Kind != source.List || text == "" {
			return
		}
		var changes []FieldChange
		for i, name := range slices.Sorted(maps.Keys(fields)) {
			if choice>>i&1 == 1 {
				changes = append(changes, FieldChange{Field: name, After: fields[name]})
			}
		}
		file := newCardFile(text)
		for _, card := range root.Items {
			if len(card.Spans) > 0 {
				file.change(card, changes)
			}
		}
		if edited := file.String(); len(changes) == 0 && edited != text || !utf8.ValidString(edited) {
			t.Fatalf("%q became %q", text, edited)
		}
	})
}
