package journey

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/pack"
)

// collectable returns the cards that decks may hold, and any others that the reader owns.
func (p *page) collectable() []pack.DeckCard {
	return slices.DeleteFunc(slices.Clone(p.rules.Cards), func(c pack.DeckCard) bool {
		return c.Leader || !p.league.Bank.InPlay(c.ID) && p.purse.Cards[c.ID] == 0
	})
}

// sifted returns the cards that pass the filters in the address.
func (p *page) sifted(cards []pack.DeckCard) []pack.DeckCard {
	query := p.r.URL.Query()
	words := strings.Fields(strings.ToLower(query.Get("find")))
	passes := func(filter string, has ...string) bool {
		return query.Get(filter) == "" || slices.Contains(has, query.Get(filter))
	}
	return slices.DeleteFunc(slices.Clone(cards), func(c pack.DeckCard) bool {
		shown := passes("aspect", p.groupsOf(c)...) && passes("type", p.Theme.Field(c.ID, "type")) && passes("rarity", p.Theme.Field(c.ID, "rarity")) &&
			passes("cost", strconv.Itoa(c.Cost)) && passes("have", p.ownership(c)...) && p.mentions(c.ID, words)
		return !shown
	})
}

// groupsOf gives a card with no aspect its group, so that neutral ones can be asked for.
func (p *page) groupsOf(c pack.DeckCard) []string {
	if group := p.Theme.Field(c.ID, "group"); len(c.Aspects) == 0 && group != "" {
		return []string{group}
	}
	return c.Aspects
}

func (p *page) ownership(c pack.DeckCard) (kinds []string) {
	if p.purse.Cards[c.ID] > 0 {
		kinds = append(kinds, "owned")
	}
	if p.purse.Cards[c.ID] < c.Limit {
		kinds = append(kinds, "missing")
	}
	return kinds
}

// mentions looks for every word in what is printed on a card.
func (p *page) mentions(id string, words []string) bool {
	if len(words) == 0 {
		return true
	}
	t := p.Theme
	printed := []string{p.cardName(id)}
	for _, key := range t.Keys(id, t.Frame(t.Field(id, "type")).Tags) {
		printed = append(printed, t.Word(key))
	}
	for _, line := range t.Rules(id) {
		printed = append(printed, line.String())
	}
	text := strings.ToLower(strings.Join(printed, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// filters offers only the choices that some of the cards have. What is kept stays in the address.
func (p *page) filters(cards []pack.DeckCard, kept g.Node) g.Node {
	var groups, types, rarities, costs []string
	add := func(list *[]string, values ...string) {
		for _, value := range values {
			if value != "" && !slices.Contains(*list, value) {
				*list = append(*list, value)
			}
		}
	}
	for _, c := range cards {
		add(&groups, p.groupsOf(c)...)
		add(&types, p.Theme.Field(c.ID, "type"))
		add(&rarities, p.Theme.Field(c.ID, "rarity"))
	}
	for _, c := range slices.SortedFunc(slices.Values(cards), func(a, b pack.DeckCard) int { return a.Cost - b.Cost }) {
		add(&costs, strconv.Itoa(c.Cost))
	}
	term := func(key string) string { return capitalised(p.Theme.Word(key)) }
	chip := func(group string, label g.Node) g.Node {
		return Label(ID("aspect-"+group), Class("button"), Data("group", group),
			Input(Type("radio"), Name("aspect"), Value(group), g.If(p.query("aspect") == group, Checked())), p.Icon(group), label)
	}
	return Form(ID("filters"), Class("filters"), Role("search"), Action(p.name), liveTyping, kept,
		Input(ID("find"), Class("field"), Type("search"), Name("find"), Value(p.query("find")), AutoComplete("off"), Placeholder(p.words("filter.find")), Aria("label", p.words("filter.find"))),
		p.filter("type", types, term), p.filter("rarity", rarities, term),
		p.filter("cost", costs, func(n string) string { return p.words("filter.cost.of", "n", n) }),
		p.filter("have", []string{"owned", "missing"}, func(kind string) string { return p.words("filter.have." + kind) }),
		g.If(len(groups) > 1, FieldSet(Aria("label", p.words("filter.aspect")), chip("", p.say("filter.aspect.any")),
			g.Map(groups, func(group string) g.Node { return chip(group, g.Text(term(group))) }))),
		Button(Class("button unscripted"), p.say("filter.go")))
}

func (p *page) filter(name string, values []string, label func(string) string) g.Node {
	return g.If(len(values) > 1, Select(ID("filter-"+name), Class("field"), Name(name), Aria("label", p.words("filter."+name)),
		Option(Value(""), p.say("filter."+name+".any")),
		g.Map(values, func(value string) g.Node {
			return Option(Value(value), g.If(p.query(name) == value, Selected()), g.Text(label(value)))
		})))
}

// found says how many cards passed, to the eye and to screen readers.
func (p *page) found(n int, unfiltered string) g.Node {
	if n == 0 {
		return Div(ID("found"), Class("empty"), Role("status"), P(p.say("filter.none")), A(Class("button"), Href(unfiltered), p.say("filter.clear")))
	}
	return Div(ID("found"), Class("fine"), Role("status"), p.say("filter.found", "n", n))
}
