package ui

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/studio"
)

// A form draws the controls for a card, from its type alone.
type form struct {
	*visit
	unplaced    studio.Findings // each is taken by the innermost control that it is within
	added       string
	isNew       bool
	suggestions map[string][]string // by the id of their datalist
}

// A slot is a place for a value.
type slot struct {
	shape             *source.Shape
	path, label, help string
	optional          bool // it may be left blank
	keepsZero         bool
}

func slotOf(field *source.Field, within string) slot {
	return slot{field.Shape, below(within, field.Name), label(field.Name), field.Help, !field.Required, field.KeepsZero}
}

func isSingle(shape *source.Shape) bool { return shape.Form <= source.Flag }

func (f *form) take(path string) (shown g.Group) {
	f.unplaced = slices.DeleteFunc(f.unplaced, func(found studio.Finding) bool {
		own := path == "" || found.Path == path || strings.HasPrefix(found.Path, path+"/")
		if own {
			shown = append(shown, finding(found))
		}
		return own
	})
	return shown
}

func (f *form) focus(path string) g.Node { return g.If(path == f.added, Data("added", "")) }

// card draws the fields that this card or any other of its type has, and offers the rest.
func (f *form) card(card studio.Card) g.Node {
	usual := map[string]bool{"flavour": true, "keywords": true, "abilities": true}
	for _, e := range f.Entries {
		for name := range e.Card {
			usual[name] = usual[name] || e.Card.Text("type") == card.Text("type")
		}
	}
	var singles, panels g.Group
	var others []*source.Field
	for _, field := range f.Shape.Fields {
		s := slotOf(field, "")
		switch value, has := card[field.Name]; {
		case !has && !field.Required && (!usual[field.Name] || field.Shape.Form > source.Sequence):
			others = append(others, field)
		case isSingle(s.shape) || s.shape.Form == source.Sequence && isSingle(s.shape.Of):
			singles = append(singles, f.field(s, value, nil))
		default:
			inner := f.control(s, value)
			panels = append(panels, Section(ID("group-"+field.Name), Class("panel"), f.focus(s.path),
				Header(Class("row"), H2(g.Text(s.label)), help(s), g.If(s.optional && s.shape.Form != source.Sequence, remover(s))), inner, f.take(s.path)))
		}
	}
	return g.Group{
		Section(ID("group-card"), Class("panel"), Div(Class("record"), singles, adder("", others)), f.take("")), panels,
		g.Map(slices.Sorted(maps.Keys(f.suggestions)), func(id string) g.Node {
			return DataList(ID(id), g.Map(f.suggestions[id], f.suggestion))
		}),
	}
}

func (f *form) suggestion(value string) g.Node {
	if e := f.Entry(value); e != nil {
		return Option(Value(value), g.Text(e.Card.Text("name")))
	}
	return Option(Value(value))
}

func help(s slot) g.Node { return g.If(s.help != "", Small(Class("help"), g.Text(s.help))) }

func tool(name, path, sign, does string) g.Node {
	return Button(Class("tool"), Name(name), Value(path), Title(does), Aria("label", does), g.Text(sign))
}

func remover(s slot) g.Node { return tool("remove", s.path, "×", "Remove "+strings.ToLower(s.label)) }

// adder offers a record's fields that are not on show.
func adder(path string, fields []*source.Field) g.Node {
	return g.If(len(fields) > 0, Select(ID("add-"+controlID(path)), Class("adder"), Name("add"), Aria("label", "Add a field"), Option(Value(""), Selected(), g.Text("+ Field")),
		g.Map(fields, func(field *source.Field) g.Node {
			return Option(Value(below(path, field.Name)), Title(field.Help), g.Text(label(field.Name)))
		})))
}

// field is a control under its label, over its findings.
func (f *form) field(s slot, value any, tools g.Node) g.Node {
	control, class := f.control(s, value), "field nested"
	switch {
	case s.shape.Form == source.Whole, s.shape.Form == source.Flag:
		class = "field short"
	case isLong(s.shape, value), s.shape.Form == source.Sequence && isSingle(s.shape.Of):
		class = "field long"
	case isSingle(s.shape):
		class = "field"
	}
	title := Span(g.Text(s.label))
	if isSingle(s.shape) {
		title = Label(For(controlID(s.path)), g.Text(s.label))
	}
	return Div(ID("field-"+controlID(s.path)), Class(class), f.focus(s.path),
		Span(Class("row"), g.If(s.help != "", Title(s.help)), title, tools), control, f.take(s.path))
}

func (f *form) control(s slot, value any) g.Node {
	table, _ := value.(map[string]any)
	switch s.shape.Form {
	case source.Sequence:
		items, _ := value.([]any)
		return f.list(s, items)
	case source.Map:
		return f.table(s, table)
	case source.Record:
		return f.record(s, table)
	case source.Effect:
		return f.effect(s, table, nil)
	}
	text, _ := value.(string)
	return f.single(s, text)
}

func isLong(shape *source.Shape, value any) bool {
	text, _ := value.(string)
	return shape.Form == source.Text && (shape.Max > 100 || strings.Contains(text, "\n"))
}

func (f *form) single(s slot, text string) g.Node {
	invalid := slices.ContainsFunc(f.unplaced, func(found studio.Finding) bool { return found.Path == s.path })
	named := g.Group{ID(controlID(s.path)), Name(controlName(s.path)), Aria("label", s.label), g.If(s.help != "", Title(s.help)), g.If(invalid, Aria("invalid", "true"))}
	choices := s.shape.Choices
	switch {
	case s.shape.Form == source.Flag && !s.keepsZero:
		return Span(Class("tick"), hidden(controlName(s.path), "false"), Input(Type("checkbox"), named, Value("true"), g.If(text == "true", Checked())))
	case s.shape.Form == source.Flag:
		choices = []string{"true", "false"}
	case s.shape.Form == source.Whole:
		return Input(Type("number"), named, Value(text), g.If(s.shape.Bounded, g.Group{Min(strconv.Itoa(s.shape.Min)), Max(strconv.Itoa(s.shape.Max))}))
	case s.shape.Is == "rgb":
		return Input(Type("color"), named, Value(text))
	case isLong(s.shape, text):
		return Textarea(named, Rows("2"), g.Text(text))
	}
	if len(choices) == 0 {
		return Input(Type("text"), named, Value(text), f.suggest(s), g.If(s.path == "id" && !f.isNew, ReadOnly()))
	}
	if !slices.Contains(choices, text) && text != "" { // so that its finding has something to point at
		choices = append([]string{text}, choices...)
	}
	return Select(named, g.If(s.optional || text == "", option("", "—", text)), g.Map(choices, func(choice string) g.Node { return option(choice, label(choice), text) }))
}

// suggest offers the cards or pictures that a text may name, or else the keys that other cards have there.
func (f *form) suggest(s slot) g.Node {
	id, field := "all-"+s.shape.Is, strings.Split(s.path, "/")[0]
	var values []string
	switch s.shape.Is {
	case "file":
		values = f.Folder.Pictures()
	case "card", "token":
		for _, e := range f.Entries {
			if s.shape.Is == "card" || e.Card.Text("token") == "true" {
				values = append(values, e.Card.ID())
			}
		}
	case "key":
		id, values = "usual-"+field, f.valuesOf(field)
	}
	if len(values) == 0 {
		return nil
	}
	f.suggestions[id] = values
	return List(id)
}

func (f *form) record(s slot, fields map[string]any) g.Node {
	var singles, nested g.Group
	var others []*source.Field
	for _, field := range s.shape.Fields {
		inner := slotOf(field, s.path)
		switch value, has := fields[field.Name]; {
		case inner.path == studio.StatePath && studio.HasFormats(f.Shape): // its stage decides that
		case !has && !field.Required:
			others = append(others, field)
		case isSingle(inner.shape) && !isLong(inner.shape, value):
			singles = append(singles, f.field(inner, value, g.If(inner.optional, remover(inner))))
		default:
			nested = append(nested, f.field(inner, value, g.If(inner.optional, remover(inner))))
		}
	}
	return Div(Class("record"), hidden(controlName(s.path), ""), singles, adder(s.path, others), nested)
}

func (f *form) table(s slot, entries map[string]any) g.Node {
	return Div(Class("record"), hidden(controlName(s.path), ""),
		g.Map(slices.Sorted(maps.Keys(entries)), func(key string) g.Node {
			inner := slot{shape: s.shape.Of, path: below(s.path, key), label: key}
			return g.Group{hidden(controlName(s.path), key), f.field(inner, entries[key], remover(inner))}
		}),
		Span(Class("row"), Input(Type("text"), Name(controlName(s.path)+kindMark), Aria("label", "A new key"), Placeholder("key")),
			Button(Class("adder"), Name("add"), Value(s.path), g.Text("+ Add"))))
}

func (f *form) list(s slot, items []any) g.Node {
	of, class := s.shape.Of, "items"
	if isSingle(of) {
		class = "items inline"
	}
	var drawn g.Group
	for i, item := range items {
		inner := slot{shape: of, path: below(s.path, strconv.Itoa(i)), label: s.label + " " + strconv.Itoa(i+1)}
		tools := Span(Class("tools"), g.If(i > 0 && !isSingle(of), tool("raise", inner.path, "↑", "Move up")), remover(inner))
		var body g.Node
		if table, _ := item.(map[string]any); of.Form == source.Effect {
			body = f.effect(inner, table, tools)
		} else {
			body = Div(Class("row"), f.control(inner, item), tools)
		}
		drawn = append(drawn, Div(ID("item-"+controlID(inner.path)), Class("item"), f.focus(inner.path), body, f.take(inner.path)))
	}
	add := Button(ID("add-"+controlID(s.path)), Class("adder"), Name("add"), Value(s.path), Aria("label", "Add to "+s.label), g.Text("+ Add"))
	if of.Form == source.Effect {
		add = Select(ID("add-"+controlID(s.path)), Class("adder"), Name("add"), Aria("label", "Add to "+s.label), Option(Value(""), Selected(), g.Text("+ "+of.Name)),
			g.Map(of.Fields, func(kind *source.Field) g.Node {
				return Option(Value(s.path+kindMark+kind.Name), Title(kind.Help), g.Text(label(kind.Name)))
			}))
	}
	full := s.shape.Bounded && len(items) >= s.shape.Max
	return Div(Class(class), hidden(controlName(s.path), strconv.Itoa(len(items))), drawn, g.If(!full, add))
}

// effect is a choice of kind, with that kind's value beside it or its parameters below.
func (f *form) effect(s slot, effect map[string]any, tools g.Node) g.Node {
	var chosen string
	var beside, under g.Node
	for name, value := range effect {
		if kind := s.shape.Field(name); kind != nil {
			inner := slotOf(kind, s.path)
			inner.optional, inner.keepsZero, chosen = false, false, name
			if control := f.control(inner, value); isSingle(inner.shape) {
				beside = g.Group{control, help(inner)}
			} else {
				beside, under = help(inner), control
			}
		}
	}
	return Div(Class("effect"),
		Div(Class("row"), Select(ID(controlID(s.path)), Class("kind"), Name(controlName(s.path)), Aria("label", s.label), g.If(chosen == "", option("", "Choose…", "")),
			g.Map(s.shape.Fields, func(kind *source.Field) g.Node { return option(kind.Name, label(kind.Name), chosen) })), beside, tools),
		under)
}
