package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// crossroads is what came of the last room, the doors ahead, and the act's map.
func (d *delve) crossroads() g.Node {
	v := d.view
	next := v.Next(&v.Board)
	act, prompt := rules.ActOf(next), "doors.prompt"
	if v.Summoned && v.Room < rules.Rooms-1 {
		prompt = "doors.summoned"
	}
	var doors g.Group
	for lane := range rules.Lanes {
		if v.Leads(next, v.Lane(), lane) {
			doors = append(doors, d.door(next, lane))
		}
	}
	return Div(ID(fmt.Sprint("crossroads-", v.Room)), Class("sheet crossroads"), d.backdrop(v.Map[act*rules.RoomsPerAct-1][1]),
		Div(Class("column"), d.aftermath(), d.lesson(),
			Div(Class("heading"), H2(ID("status"), d.Say(prompt, "n", len(doors))), d.tools()),
			Div(ID("doors"), Class("options"), table.Hand(d.Words("doors.label")), doors)),
		d.chart(act))
}

func (d *delve) door(room, lane int) g.Node {
	c := d.view.Map[room][lane]
	return Button(ID(fmt.Sprint("door-", lane+1)), Class("option doorway"), Data("kind", string(c.Type)), Data("lane", fmt.Sprint(lane+1)),
		Data("group", string(c.Group)), table.Inspect(c.ID), d.offer(fmt.Sprint("door ", lane+1)), d.picture(c),
		Span(Class("about"),
			Span(Class("kind"), d.Icon(string(c.Type)), g.Text(d.word(c.Type)+" "), g.If(c.Type.Fights(), d.forceTag(c.Force))),
			B(Class("title"), g.Text(d.name(c))), Span(Class("rules"), d.promise(c, room))))
}

// promise says what lies behind a door, a line to each element.
func (d *delve) promise(c *rules.Card, room int) g.Node {
	v, key := d.view, "door."+string(c.Type)
	switch {
	case c.Type == rules.Pedlar:
		least := d.leastPrice(c)
		return g.Group{Span(d.Say(key, "n", least)), d.lacking(least)}
	case c.Type.Fights():
		spoils := v.SpoilsFor(c.Type)
		return g.Group{
			Span(Class("rule"), d.Say("door.fight", "n", v.HealthOf(c, room-v.Room), "gold", spoils.Gold, "souls", spoils.Souls), g.Text(" "), d.Say(key)),
			Span(Class("rule muted"), d.rulesText(c)),
		}
	}
	return Span(d.Say(key))
}

// leastPrice is the least that a pedlar could ask for anything.
func (d *delve) leastPrice(pedlar *rules.Card) int {
	var prices []int
	for _, choice := range pedlar.Choices {
		prices = append(prices, rules.Cost(choice))
	}
	for _, relic := range d.view.All(rules.Relic) {
		prices = append(prices, d.view.PriceOf(relic))
	}
	if prices == nil {
		return 0
	}
	return slices.Min(prices)
}

// chart is the map of an act, read downwards.
func (d *delve) chart(act int) g.Node {
	v := d.view
	first, last := (act-1)*rules.RoomsPerAct, act*rules.RoomsPerAct
	if act == rules.Acts {
		last++
	}
	var rows, passages g.Group
	open := d.reachable()
	for room := first; room < last; room++ {
		var stops g.Group
		for lane, c := range v.Map[room] {
			if c == nil {
				continue
			}
			stops = append(stops, d.stop(room, lane, open[room][lane]))
			for to := 0; to < rules.Lanes && room+1 < last; to++ {
				if v.Leads(room+1, lane, to) {
					here := int(v.Path[room]) == lane
					walked := here && int(v.Path[room+1]) == to
					ahead := open[room+1][to] && (open[room][lane] || here)
					passages = append(passages, passage(room-first, lane, to, flag("walked", walked), flag("ahead", ahead)))
				}
			}
		}
		rows = append(rows, Li(stops))
	}
	return Section(ID("chart"), Class("chart"), Aria("labelledby", "act"),
		Small(d.Say("map.act", "n", act, "all", rules.Acts)), H2(ID("act"), d.Say(fmt.Sprint("act.", act))),
		P(Class("lore"), d.Say(fmt.Sprint("act.", act, ".line"))),
		Div(Class("map"), SVG(g.Attr("viewBox", fmt.Sprint("0 0 ", 2*rules.Lanes, " ", 2*(last-first))), g.Attr("preserveAspectRatio", "none"),
			Aria("hidden", "true"), passages), Ol(rows)))
}

func passage(row, from, to int, attributes ...g.Node) g.Node {
	x, y, endX := 2*from+1, 2*row+1, 2*to+1
	return g.El("path", g.Attr("d", fmt.Sprintf("M%d %dC%d %d %d %d %d %d", x, y, x, y+1, endX, y+1, endX, y+2)), g.Group(attributes))
}

// reachable marks the doors that some way onward still leads to.
func (d *delve) reachable() (open [rules.Rooms][rules.Lanes]bool) {
	v := d.view
	next := v.Next(&v.Board)
	for room := next; room < rules.Rooms; room++ {
		for lane := range rules.Lanes {
			for from := range rules.Lanes {
				standing := room == next && from == v.Lane() || room > next && open[room-1][from]
				open[room][lane] = open[room][lane] || standing && v.Leads(room, from, lane)
			}
		}
	}
	return open
}

func (d *delve) stop(room, lane int, open bool) g.Node {
	v := d.view
	c, next := v.Map[room][lane], open && room == v.Next(&v.Board)
	label := d.Words("map.stop", "kind", d.word(c.Type), "name", d.name(c))
	var move g.Node
	if next && len(d.Legal) > 0 {
		move = d.offer(fmt.Sprint("door ", lane+1))
	}
	return Button(ID(fmt.Sprint("stop-", room+1, "-", lane+1)), Class("stop"), Style(fmt.Sprint("grid-column:", lane+1)),
		Data("kind", string(c.Type)), Data("lane", fmt.Sprint(lane+1)), flag("next", next), flag("open", open), flag("walked", int(v.Path[room]) == lane),
		table.Inspect(c.ID), move, Aria("label", label), Title(label), d.picture(c), Span(Class("seal"), d.Icon(string(c.Type))))
}

// sinceLast returns the events from the last one of some kinds.
func (d *delve) sinceLast(kinds ...string) []dw.Event {
	for i, e := range slices.Backward(d.Events) {
		if slices.Contains(kinds, e.Kind) {
			return d.Events[i:]
		}
	}
	return nil
}

// aftermath is the last room's closing beat, and what it paid or cost.
func (d *delve) aftermath() g.Node {
	here, events := d.view.Here, d.sinceLast(rules.Felled, rules.Entered)
	if here == nil {
		return nil
	}
	title, beat := d.name(here), "beat."+here.ID
	if here.Type.Fights() {
		title = d.Words("log.felled", "name", title)
	}
	var gains g.Group
	for _, e := range events {
		switch e.Kind {
		case rules.Chose:
			if here.Type == rules.Event {
				beat = fmt.Sprint("beat.", here.ID, ".", e.Numbers.Get("choice"))
			}
		case rules.Gained:
			gains = append(gains, d.item(d.view.Card(e.Cards[0])))
		case rules.Sharpens, rules.Removed:
			gains = append(gains, P(g.Text(d.headline(e)+".")))
		}
	}
	events = slices.DeleteFunc(slices.Clone(events), func(e dw.Event) bool { return e.Reason == "room" })
	return Section(ID("aftermath"), Class("aftermath"), flag("fallen", here.Type.Fights()), Aria("label", title), d.picture(here),
		Div(H3(g.Text(title)), P(Class("lore"), g.Text(d.story(beat, ""))), d.results(sum(events)), gains))
}

// stairs is the choice after a boss.
func (d *delve) stairs() g.Node {
	v := d.view
	onward := d.Words("stairs.thing")
	if next := v.Next(&v.Board); next < rules.Rooms-1 {
		onward = d.Words("stairs.act", "act", d.Words(fmt.Sprint("act.", rules.ActOf(next))))
	}
	way := func(move, title string, about g.Node) g.Node {
		return Button(ID(move), Class("option"), d.offer(move), Span(Class("about"), B(Class("title"), g.Text(title)), Span(Class("rules"), about)))
	}
	return Div(ID("stairs"), Class("sheet stairs"), d.backdrop(v.Here), Div(Class("scenery"), d.picture(v.Here)), Div(Class("column"), d.aftermath(),
		Div(Class("heading"), H2(ID("status"), d.Say("stairs.prompt"))),
		Div(Class("options"), table.Hand(d.Words("stairs.prompt")),
			way("descend", onward, d.Say("stairs.descend", "n", v.Gold*v.Guild.GoldKept/100, "all", v.Gold)),
			way("retreat", d.Words("stairs.retreat"), d.Say("stairs.retreat.about", "all", v.Gold))),
		d.tools()))
}
