package studio

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
)

// A Card is one card's source with every shorthand written out. It holds lists, tables
// and text, as a form does: a number is text until it is baked. It is never changed.
type Card map[string]any

// Text returns a field that has a single value.
func (c Card) Text(field string) string {
	text, _ := c[field].(string)
	return text
}

// ID returns the card's id.
func (c Card) ID() string { return c.Text("id") }

// Equal reports whether two cards are the same.
func (c Card) Equal(other Card) bool { return reflect.DeepEqual(c, other) }

func asText(value any) any {
	return mapLeaves(value, func(leaf any) any {
		if r, ok := leaf.(*source.Reference); ok {
			return r.Node.Text
		}
		return fmt.Sprint(leaf)
	})
}

// mapLeaves copies lists and tables, with each single value converted.
func mapLeaves(value any, convert func(any) any) any {
	switch v := value.(type) {
	case map[string]any:
		table := make(map[string]any, len(v))
		for key, item := range v {
			table[key] = mapLeaves(item, convert)
		}
		return table
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = mapLeaves(item, convert)
		}
		return list
	}
	return convert(value)
}

// A value's place has its path as the cell: the card's id, and each key or index
// after a slash. So whatever any gate finds there can be shown beside its field.
func within(at finding.Place, step string) finding.Place {
	at.Cell += "/" + step
	return at
}

func nodeOf(value any, at finding.Place) *source.Node {
	n := &source.Node{At: at}
	switch v := value.(type) {
	case map[string]any:
		n.Kind = source.Table
		for _, key := range slices.Sorted(maps.Keys(v)) {
			n.Set(key, nodeOf(v[key], within(at, key)))
		}
	case []any:
		n.Kind = source.List
		for i, item := range v {
			n.Items = append(n.Items, nodeOf(item, within(at, strconv.Itoa(i))))
		}
	case string:
		if n.Text = v; v != "" {
			n.Kind = source.Scalar
		}
	}
	return n
}

// withPaths copies what was read from a file, and gives each place its path.
func withPaths(written *source.Node, path string) *source.Node {
	n := &source.Node{Kind: written.Kind, Text: written.Text, Flow: written.Flow, At: written.At}
	n.At.Cell = path
	for i, item := range written.Items {
		step := strconv.Itoa(i)
		if n.Kind == source.Table {
			step = written.Keys[i].Text
			n.Keys = append(n.Keys, withPaths(written.Keys[i], path+"/"+step))
		}
		n.Items = append(n.Items, withPaths(item, path+"/"+step))
	}
	return n
}

// patch returns the fields in which a card differs from an earlier one. One that has gone is nil.
func (c Card) patch(earlier Card) map[string]any {
	fields := map[string]any{}
	for _, card := range []Card{c, earlier} {
		for name := range card {
			if !reflect.DeepEqual(c[name], earlier[name]) {
				fields[name] = c[name]
			}
		}
	}
	return fields
}

func (c Card) patched(fields map[string]any) Card {
	card := Card{}
	maps.Copy(card, c)
	maps.Copy(card, fields)
	maps.DeleteFunc(card, func(_ string, value any) bool { return value == nil })
	return card
}

// Over returns another's version of the card, with the fields that this one has changed since began.
func (c Card) Over(theirs, began Card) Card { return theirs.patched(c.patch(began)) }

// fitted returns a value that was kept as JSON, without the parts that
// are not of the game's types, which may have changed since.
func fitted(value any, shape *source.Shape) any {
	switch v := value.(type) {
	case []any:
		if shape.Form != source.Sequence {
			return nil
		}
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = fitted(item, shape.Of)
		}
		return list
	case map[string]any:
		table := map[string]any{}
		for key, item := range v {
			if f := shape.Field(key); f != nil {
				table[key] = fitted(item, f.Shape)
			} else if shape.Form == source.Map {
				table[key] = fitted(item, shape.Of)
			}
		}
		return table
	}
	return value
}

// A Change is one field before and after, as YAML; "" is nothing.
type Change struct{ Field, Before, After string }

// Changes lists how a card differs from an earlier one, in the order of its fields.
func Changes(before, after Card, shape *source.Shape) (changes []Change) {
	write := func(card Card, f *source.Field) string {
		if card[f.Name] == nil {
			return ""
		}
		if text, ok := card[f.Name].(string); ok {
			return text
		}
		return source.Write(mapLeaves(fitted(card[f.Name], f.Shape), func(leaf any) any { return bare(fmt.Sprint(leaf)) }), f.Shape)
	}
	for _, f := range shape.Fields {
		if f.Name == LooksField {
			for _, theme := range f.Shape.Fields {
				was, _ := before.look(theme.Name).(map[string]any)
				is, _ := after.look(theme.Name).(map[string]any)
				for _, c := range Changes(was, is, theme.Shape) {
					changes = append(changes, Change{c.Field + " in " + theme.Name, c.Before, c.After})
				}
			}
		} else if was, is := write(before, f), write(after, f); was != is {
			changes = append(changes, Change{f.Name, was, is})
		}
	}
	return changes
}

// A bare text is written without quotes, since it is only to be read.
type bare string

func encode(value any) string {
	text, _ := json.Marshal(value) // plain values always marshal
	return string(text)
}

func digest(values ...any) string {
	sum := sha256.Sum256([]byte(encode(values)))
	return hex.EncodeToString(sum[:10])
}
