package ui

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/studio"
)

// A control is named for its value's path. That of a list holds its length, that of a map its
// keys, and that of an effect its kind. A record's only says that it is there.
func controlName(path string) string { return "card/" + path }
func controlID(path string) string   { return "f-" + strings.ReplaceAll(path, "/", "--") }

func below(path, step string) string { return strings.TrimPrefix(path+"/"+step, "/") }

// kindMark parts a list's path from the kind of effect to add to it.
const kindMark = "+"

// The bounds on a form, well above what baking allows.
const (
	maxValues = 20_000
	maxSteps  = 60
)

// A filling reads a card from its form, and does to it what the pressed button asks.
type filling struct {
	url.Values
	add, remove, raise string // paths
	added              string // the path of what was added, to be given the focus
	values             int
}

func fill(form url.Values, shape *source.Shape) (card studio.Card, added string) {
	f := &filling{Values: form, add: cmp.Or(form["add"]...), remove: form.Get("remove"), raise: form.Get("raise")}
	return f.record(shape, ""), f.added
}

func (f *filling) text(path string) string {
	sent := f.Values[controlName(path)]
	if len(sent) == 0 {
		return ""
	}
	last := strings.ToValidUTF8(sent[len(sent)-1], "\ufffd") // a ticked box follows its unticked value
	return strings.TrimSpace(strings.ReplaceAll(last, "\r\n", "\n"))
}

func (f *filling) value(shape *source.Shape, path string) any {
	if f.values++; f.values > maxValues || strings.Count(path, "/") > maxSteps {
		return ""
	}
	switch shape.Form {
	case source.Sequence:
		return f.list(shape, path)
	case source.Map:
		return f.table(shape, path)
	case source.Record:
		return f.record(shape, path)
	case source.Effect:
		kind := shape.Field(f.text(path))
		if kind == nil {
			return map[string]any{}
		} else if inner := below(path, kind.Name); f.Has(controlName(inner)) {
			return map[string]any{kind.Name: f.value(kind.Shape, inner)}
		}
		return map[string]any{kind.Name: blank(kind.Shape)}
	}
	return f.text(path)
}

func (f *filling) record(shape *source.Shape, path string) map[string]any {
	fields := map[string]any{}
	for _, field := range shape.Fields {
		switch inner := below(path, field.Name); {
		case inner == f.remove && !field.Required:
		case f.Has(controlName(inner)):
			fields[field.Name] = f.value(field.Shape, inner)
		case inner == f.add:
			fields[field.Name], f.added = blank(field.Shape), inner
		}
	}
	return fields
}

func (f *filling) list(shape *source.Shape, path string) []any {
	items := []any{}
	length, _ := strconv.Atoi(f.text(path))
	for i := 0; i < length && f.values <= maxValues; i++ {
		inner := below(path, strconv.Itoa(i))
		if inner == f.remove {
			continue
		}
		if items = append(items, f.value(shape.Of, inner)); inner == f.raise && len(items) > 1 {
			slices.Reverse(items[len(items)-2:])
		}
	}
	if to, name, _ := strings.Cut(f.add, kindMark); to == path {
		item := blank(shape.Of)
		if kind := shape.Of.Field(name); kind != nil {
			item = map[string]any{name: blank(kind.Shape)}
		}
		items, f.added = append(items, item), below(path, strconv.Itoa(len(items)))
	}
	return items
}

func (f *filling) table(shape *source.Shape, path string) map[string]any {
	entries := map[string]any{}
	for _, key := range f.Values[controlName(path)] {
		if key != "" && below(path, key) != f.remove {
			entries[key] = f.value(shape.Of, below(path, key))
		}
	}
	if key := strings.TrimSpace(f.Get(controlName(path) + kindMark)); f.add == path && key != "" && entries[key] == nil {
		entries[key], f.added = blank(shape.Of), below(path, key)
	}
	return entries
}

// blank is a value to start from, which bakes if a guess can make it.
func blank(shape *source.Shape) any {
	switch shape.Form {
	case source.Whole:
		if shape.Bounded {
			return strconv.Itoa(min(max(1, shape.Min), shape.Max))
		}
		return "1"
	case source.Flag:
		return "true"
	case source.Sequence:
		return []any{}
	case source.Text:
		return cmp.Or(shape.Choices...)
	}
	fields := map[string]any{}
	for _, field := range shape.Fields {
		if field.Required {
			fields[field.Name] = blank(field.Shape)
		}
	}
	return fields
}
