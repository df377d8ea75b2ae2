package chrome

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/pack"
)

// Details is the dialog for the card being inspected. It is empty when there is none.
func (c Chrome) Details(id string) g.Node {
	t := c.Theme
	if t.Field(id, "id") == "" {
		return c.Dialog("details", "")
	}
	var terms []string
	for _, line := range t.Rules(id) {
		for _, span := range line {
			if t.Help(span.Term) != "" && !slices.Contains(terms, span.Term) {
				terms = append(terms, span.Term)
			}
		}
	}
	tag := func(field string) g.Node {
		key := t.Field(id, field)
		return g.If(key != "", Span(Class("tag"), Data("group", key), g.Text(t.Word(key))))
	}
	look := t.Look(id)
	return c.Dialog("details", look.Name, Div(Class("details-of"), c.Card(id), Div(
		P(Class("buttons"), tag("group"), tag("rarity")),
		g.If(look.Flavour != "", P(Class("lore"), g.Text(look.Flavour))),
		g.Map(t.Rules(id), func(line pack.Text) g.Node { return P(c.Text(line)) }),
		Dl(Class("glossary muted"), g.Map(terms, func(term string) g.Node { return Div(Dt(g.Text(t.Word(term))), Dd(g.Text(t.Help(term)))) })))))
}

func (c Chrome) glossary() g.Node {
	type entry struct{ key, spelling, help string }
	var entries []entry
	for key := range c.Theme.Terms {
		if help := c.Theme.Help(key); help != "" {
			entries = append(entries, entry{key, strings.ToLower(c.Theme.Word(key)), help})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(strings.Compare(a.spelling, b.spelling), strings.Compare(a.key, b.key))
	})
	return g.If(len(entries) > 0, g.Group{H3(c.Say("cards.glossary")), Dl(Class("glossary"), g.Map(entries, func(e entry) g.Node {
		return Div(Dt(g.Text(c.Theme.Word(e.key))), Dd(g.Text(e.help)))
	}))})
}
