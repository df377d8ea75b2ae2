package ui

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/table"
)

func byCost(a, b *rules.Card) int {
	return cmp.Or(cmp.Compare(a.Cost, b.Cost), cmp.Compare(a.ID, b.ID))
}

func (p page) builder(chosen rules.Archetype) g.Node {
	deck := p.Playable()
	owned := slices.DeleteFunc(p.filtered(chosen), func(c *rules.Card) bool { return p.Owned[c.ID] == 0 })
	slices.SortFunc(owned, byCost)
	mana := 0
	for _, id := range deck {
		mana += p.Set.Card(id).Cost
	}
	return Div(ID("page-deck"), Class("page shelf builder"),
		Header(H2(p.Say("menu.deck")),
			Dl(Class("figures"),
				p.figure("deck-count", "stat.deck", fmt.Sprintf("%d / %d", len(deck), p.Set.DeckSize)),
				p.figure("average", "stat.average", fmt.Sprintf("%.1f", float64(mana)/float64(max(len(deck), 1)))),
				p.figure("found", "stat.owned", fmt.Sprint(p.Found())))),
		p.deckList(deck), p.filters("deck", chosen),
		Ul(Class("cards"), g.Map(owned, func(c *rules.Card) g.Node { return p.offer(c, deck) })))
}

// offer is an owned card: pressing it adds a copy.
func (p page) offer(c *rules.Card, deck rules.Deck) g.Node {
	held, most := deck.Count(c.ID), min(p.Owned[c.ID], p.Set.Limit(c))
	return Li(ID("entry-"+c.ID), g.If(held >= most, Data("spent", "")),
		Button(Class("shown"), table.Act("add "+c.ID), table.Inspect(c.ID), p.Card(c.ID)),
		Small(p.Say("deck.held", "n", held, "most", most), p.info(c.ID)))
}

func info(k table.Kit, id string) g.Node {
	return Button(Class("info"), table.Inspect(id), Aria("label", k.Words("card.details", "name", k.Theme.Look(id).Name)), Span(g.Text("i")))
}

func (p page) info(id string) g.Node { return info(p.Kit, id) }

func (p page) deckList(deck rules.Deck) g.Node {
	var cards []*rules.Card
	for _, id := range slices.Compact(slices.Sorted(slices.Values(deck))) {
		cards = append(cards, p.Set.Card(id))
	}
	slices.SortFunc(cards, byCost)
	return Section(Class("deck-list"), H3(g.Text(p.Deck.Name)), p.curve(deck),
		Div(Class("buttons"), p.action("fill", "fill", "deck.fill", primary), p.action("clear", "clear", "deck.clear")),
		g.If(len(cards) == 0, P(Class("muted"), p.Say("deck.empty"))),
		Ul(ID("deck"), g.Map(cards, func(c *rules.Card) g.Node {
			name := p.Theme.Look(c.ID).Name
			return Li(ID("row-"+c.ID), Data("group", string(c.Group)),
				B(Class("cost"), Data("stat", "cost"), g.Textf("%d", c.Cost)),
				Button(table.Inspect(c.ID), Span(g.Text(name)),
					Small(g.Text(p.Theme.Word(string(c.Group))+" · "), Span(Data("group", string(c.Rarity)), g.Text(p.Theme.Word(string(c.Rarity)))))),
				B(g.Textf("×%d", deck.Count(c.ID))),
				Button(Class("button minus"), table.Act("remove "+c.ID), Aria("label", p.Words("deck.remove", "name", name)), g.Text("−")))
		})))
}

func (p page) curve(deck rules.Deck) g.Node {
	counts := make([]int, p.Set.MaxMana)
	for _, id := range deck {
		counts[min(max(p.Set.Card(id).Cost, 1), len(counts))-1]++
	}
	var bars g.Group
	for i, n := range counts {
		bars = append(bars, Span(I(Style(fmt.Sprintf("height:%d%%", 100*n/max(slices.Max(counts), 1)))), Small(g.Textf("%d", i+1))))
	}
	return Div(Class("curve"), Role("img"), Aria("label", p.Words("deck.curve", "counts", fmt.Sprint(counts))), bars)
}
