package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// room is an event, a shrine or a pedlar.
func (d *delve) room() g.Node {
	v, here := d.view, d.view.Here
	var options g.Group
	for _, relic := range v.Stock {
		if relic != nil {
			options = append(options, d.ware(relic))
		}
	}
	for n := range here.Choices {
		if !v.Taken[n] {
			options = append(options, d.choice(n))
		}
	}
	if here.Type == rules.Pedlar {
		options = append(options, Button(ID("leave-room"), Class("option"), d.offer("leave"), Span(Class("about"), B(Class("title"), d.Say("room.leave")))))
	}
	return Div(ID(fmt.Sprint("room-", v.Room)), Class("sheet"), Data("kind", string(here.Type)), d.backdrop(here),
		Div(Class("scenery"), d.picture(here)),
		Div(Class("column"),
			Div(Class("heading"), Div(Span(Class("kind"), d.Icon(string(here.Type)), g.Text(d.word(here.Type))), H2(ID("status"), g.Text(d.name(here))))),
			P(Class("scene"), g.Text(d.Theme.Look(here.ID).Flavour)),
			Div(ID("choices"), Class("options"), table.Hand(d.Words("room.label")), options), d.tools()))
}

func (k kit) choiceLabel(place *rules.Card, number int) string {
	return k.story(fmt.Sprint("choice.", place.ID, ".", number), k.base.Words("room.choice", "n", number))
}

func (d *delve) choice(n int) g.Node {
	here, move := d.view.Here, fmt.Sprint("choose ", n+1)
	outcome := d.lacking(rules.Cost(here.Choices[n]))
	if outcome == nil {
		outcome = d.change(move)
	}
	return Button(ID(fmt.Sprint("choice-", n+1)), Class("option"), d.offer(move),
		Span(Class("about"), B(Class("title"), g.Text(d.choiceLabel(here, n+1))), Span(Class("rules"), d.Text(d.Theme.Rules(here.ID)[n]))),
		Span(Class("outcome"), outcome))
}

// change shows where a choice would leave each track that it moves.
func (d *delve) change(move string) (lines g.Group) {
	v := d.view
	after, events := v.Preview(move)
	line := func(term string, before, after int) {
		if before != after {
			lines = append(lines, Span(Class("result"), Data("mark", term), d.Icon(term), d.Say("room.change", "what", d.word(term), "before", before, "after", after)))
		}
	}
	line("health", v.Health, after.Health)
	line("stress", v.Stress, after.Stress)
	line("eldritch", v.Eldritch, after.Eldritch)
	line("gold", v.Gold, after.Gold)
	line("souls", v.Souls, after.Souls)
	warnings := slices.DeleteFunc(sum(events), func(r result) bool { _, counted := marks[r.kind]; return counted })
	return append(lines, d.results(warnings))
}

// lacking says how much Gold is missing, or is nil if none is.
func (d *delve) lacking(price int) g.Node {
	return g.If(price > d.view.Gold, Span(Class("bad"), d.Say("room.lacking", "n", price-d.view.Gold)))
}

func (d *delve) ware(relic *rules.Card) g.Node {
	price := d.view.PriceOf(relic)
	return Button(ID("buy-"+relic.ID), Class("option ware"), Data("group", string(relic.Group)), table.Inspect(relic.ID), d.offer("buy "+relic.ID), d.picture(relic),
		Span(Class("about"), B(Class("title"), g.Text(d.name(relic))), Span(Class("rules"), d.rulesText(relic))),
		Span(Class("outcome"), Span(Class("result"), Data("mark", "gold"), d.Icon("gold"), d.Say("price.gold", "n", price)), d.lacking(price)))
}

// workbench lays the deck out, for one card to be honed or removed.
func (d *delve) workbench() g.Node {
	v, verb := d.view, string(d.view.Phase)
	return Div(ID("workbench"), Class("sheet workbench"), d.backdrop(v.Here), Div(Class("column"),
		Div(Class("heading"), H2(ID("status"), d.Say("bench."+verb, "n", v.HoningBy())), d.tools()),
		Div(Class("laid-out"), g.Map(v.Undrawn(), func(c *rules.Card) g.Node {
			power := c.Power + v.Honed(c)
			return Button(ID(verb+"-"+c.ID), Class("holder"), table.Inspect(c.ID), d.offer(verb+" "+c.ID), d.Card(c.ID),
				Small(d.Say("bench."+verb+".card", "before", power, "after", power+v.HoningBy())))
		}))))
}
