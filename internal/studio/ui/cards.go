package ui

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/studio"
	"github.com/deckwright/deckwright/pack"
)

const cardsPerPage = 60

// facets are the fields that every game's cards can be filtered by.
var facets = []string{"type", "group", "rarity", "set"}

// Beside the stages, a list can be narrowed to these.
const (
	unpublished  = "Unpublished changes"
	withFindings = "With findings"
)

func (v *visit) cards() error {
	query := v.r.URL.Query()
	theme := v.Edition.Pack.Theme(query.Get("theme"))
	found := slices.DeleteFunc(slices.Clone(v.Entries), func(e *studio.Entry) bool { return !v.matches(e, query, theme) })
	pages := max(1, (len(found)+cardsPerPage-1)/cardsPerPage)
	page, _ := strconv.Atoi(query.Get("page"))
	page = min(max(page, 1), pages)
	turn := func(text string, to int) g.Node {
		other := maps.Clone(query)
		other.Set("page", strconv.Itoa(to))
		return g.If(to >= 1 && to <= pages, link(text, v.to("")+"?"+other.Encode()))
	}
	about := "Changes are kept as drafts. Players see nothing until you publish."
	if v.OnDisk() {
		about = "Saving a card edits its file in " + v.Folder.Path + "."
	}
	return v.show(cardsTab, "Cards",
		console.Heading("Cards", about, link("Open the lab", v.to("lab")), link("New card", v.to("new"), ID("new-card"), primary)),
		v.faults(), v.superseded(), v.filters(query, theme),
		Div(ID("results"), Class("stack"),
			P(ID("found"), Class("muted"), Role("status"), g.Textf("%d of %s", len(found), counted(len(v.Entries), "card"))),
			g.If(len(found) == 0, P(Class("empty"), g.Text("No card fits all of that. "), A(Href(v.to("")), g.Text("Show them all")))),
			Ul(Class("gallery"), g.Map(found[(page-1)*cardsPerPage:min(page*cardsPerPage, len(found))], func(e *studio.Entry) g.Node { return v.listed(e, theme) })),
			g.If(pages > 1, Nav(Class("pager"), Aria("label", "More cards"), turn("Previous", page-1), Span(g.Textf("Page %d of %d", page, pages)), turn("Next", page+1)))))
}

func (v *visit) listed(e *studio.Entry, theme *pack.Theme) g.Node {
	id := e.Card.ID()
	faults := len(v.Findings().Of(id))
	return Li(ID("card-"+id), A(Href(v.to(cardPage(id))+"?theme="+theme.ID), v.face(v.Edition.Pack, theme.ID, id),
		Span(Class("caption"), Code(Class("muted"), g.Text(id)),
			g.If(e.Stage != studio.Published, stageBadge(e)), g.If(faults > 0, console.Badge(console.Bad, counted(faults, "finding"))))))
}

func (v *visit) matches(e *studio.Entry, query url.Values, theme *pack.Theme) bool {
	id := e.Card.ID()
	if slices.ContainsFunc(facets, func(f string) bool { return query.Get(f) != "" && query.Get(f) != e.Card.Text(f) }) {
		return false
	}
	switch stage := query.Get("stage"); {
	case stage == "", stage == string(e.Stage), stage == unpublished && e.Pending, stage == withFindings && v.Findings().Of(id) != nil:
	default:
		return false
	}
	words := strings.Fields(english.Fold(query.Get("q")))
	if len(words) == 0 {
		return true
	}
	text := []string{theme.Look(id).Name, theme.Look(id).Flavour}
	for _, line := range theme.Rules(id) {
		text = append(text, line.String())
	}
	for _, field := range studio.Changes(nil, e.Card, v.Shape) {
		if field.Field != "art" && !strings.HasPrefix(field.Field, "art in ") {
			text = append(text, field.After)
		}
	}
	all := english.Fold(strings.Join(text, " "))
	return !slices.ContainsFunc(words, func(word string) bool {
		if field, value, ok := strings.Cut(word, ":"); ok && v.Shape.Field(field) != nil {
			return english.Fold(cmp.Or(e.Card.Text(field), "0")) != value // a number that is left out is 0
		}
		return !strings.Contains(all, word)
	})
}

func (v *visit) filters(query url.Values, theme *pack.Theme) g.Node {
	choose := func(name string, values []string, text func(string) string) g.Node {
		return g.If(len(values) > 1, console.Field(label(name), Select(ID("filter-"+name), Name(name), option("", "Any", query.Get(name)),
			g.Map(values, func(value string) g.Node { return option(value, text(value), query.Get(name)) }))))
	}
	stages := []string{unpublished, withFindings}
	for _, stage := range studio.Stages {
		stages = append(stages, string(stage))
	}
	themes := v.Edition.Pack.Themes()
	return Form(ID("filters"), Class("fields filters"), Role("search"), Data("follows", "results"),
		console.Field("Search", Input(ID("search"), Type("search"), Name("q"), Value(query.Get("q")), Placeholder("Name, rules text, or field:value"), AutoComplete("off"))),
		g.Map(facets, func(name string) g.Node {
			return choose(name, v.valuesOf(name), func(key string) string { return label(theme.Word(key)) })
		}),
		choose("stage", stages, label),
		g.If(len(themes) > 1, console.Field("Theme", Select(Name("theme"), g.Map(themes, func(t *pack.Theme) g.Node { return option(t.ID, t.Name, theme.ID) })))),
		NoScript(button("Search")))
}

// valuesOf returns the values that cards have for a field, or for the items of one.
func (v *visit) valuesOf(field string) (values []string) {
	seen := map[string]bool{"": true}
	for _, e := range v.Entries {
		items, _ := e.Card[field].([]any)
		for _, item := range append([]any{e.Card[field]}, items...) {
			if value, _ := item.(string); !seen[value] {
				values, seen[value] = append(values, value), true
			}
		}
	}
	return values
}
