package ui

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// stopping is picked by a player who means to end the turn with plays left.
const stopping = "stop"

// keeping reports that pressing a card keeps it, rather than plays it.
func (d *delve) keeping() bool {
	if d.view.Phase != rules.Fighting {
		return false
	}
	if d.Hint == "end" || strings.HasPrefix(d.Hint, "keep ") {
		d.Picks = []string{stopping}
	}
	return d.view.Plays == 0 || len(d.view.Hand()) == 0 || slices.Contains(d.Picks, stopping)
}

func (d *delve) orders() g.Node {
	v := d.view
	status := d.Words("orders.play", "n", v.Plays)
	action := Button(ID("end-turn"), Class("button"), table.Pick(stopping, false), table.Key("e"), d.Say("orders.end"))
	switch {
	case v.Phase == rules.InHarmony:
		status, action = d.Words("orders.harmony"), nil
	case d.keeping():
		status = d.Words("orders.keep")
		action = g.Group{
			g.If(v.Plays > 0 && len(v.Hand()) > 0, Button(ID("end-turn"), Class("button"), table.Pick(stopping, true), d.Say("orders.back"))),
			Button(ID("keep-none"), Class("button"), d.offer("end"), table.Key("n"), d.Say("orders.none")),
		}
	}
	var pips g.Group
	for n := range max(v.Plays, v.PlaysPerTurn) {
		pips = append(pips, I(flag("left", n < v.Plays)))
	}
	return Div(Class("orders"), flag("keeping", d.keeping()),
		Div(Class("prompt"), Span(Class("pips"), Aria("hidden", "true"), pips), P(ID("status"), Class("status"), Role("status"), g.Text(status)),
			Small(d.Say("orders.turn", "n", v.Turn))),
		g.If(!d.Replay, Div(Class("buttons"), action)), d.tools())
}

func (d *delve) hand() g.Node {
	cards, harmony := d.view.Hand(), d.view.Phase == rules.InHarmony
	row := table.Hand(d.Words("table.hand"))
	return Div(Class("tray"), flag("harmony", harmony),
		Div(ID("hand"), Class("hand"), Style(fmt.Sprint("--count:", max(len(cards), d.view.HandSize))), flag("many", len(cards) > 6),
			flag("keeping", d.keeping()), g.If(!harmony, row), g.If(harmony, g.Attr("inert")), g.Map(cards, d.holder)),
		g.If(harmony, Div(ID("harmony"), Class("harmony"), row, g.Map(d.view.Boons[:], d.boon))))
}

// holder is a card in hand, lit if it would extend the chain, over what it would do.
func (d *delve) holder(c *rules.Card) g.Node {
	v := d.view
	force, link := v.Link(c)
	move, caption := "play "+c.ID, g.Node(nil)
	switch {
	case v.Phase == rules.InHarmony:
		link = 1
	case d.keeping():
		move = "keep " + c.ID
		after, _ := v.Preview(move)
		force, link = after.Link(c)
		caption = Span(Class("keep"), d.Say(map[bool]string{true: "hand.keep.lit", false: "hand.keep"}[link > 1]))
	default:
		caption = d.forecast(move)
	}
	badge := times(v.Links[link-1])
	if link == rules.HarmonyLink {
		badge = d.Words("hand.harmony", "times", badge)
	}
	return Button(ID("hold-"+c.ID), Class("holder"), Data("group", force.String()), flag("lit", link > 1), table.Inspect(c.ID), d.offer(move),
		flag("advised", move == d.advice()),
		d.Card(c.ID, table.Travels(c.ID, "deck")),
		Span(Class("sigil"), d.Icon(force.String())),
		g.If(link > 1, Span(Class("link"), g.Text(badge))),
		g.If(v.PowerOf(c) != c.Power, Span(Class("boost"), Title(d.Words("hand.power", "n", v.PowerOf(c))), g.Text(signed(v.PowerOf(c)-c.Power)))),
		Span(Class("forecast"), caption))
}

func (d *delve) forecast(move string) g.Node {
	after, events := d.view.Preview(move)
	results := sum(events)
	if after.Foe.Health == 0 && d.view.Foe.Health > 0 {
		results = append(results, result{rules.Felled, 1})
	}
	if len(results) == 0 {
		return d.Say("hand.nothing")
	}
	return d.results(results)
}

func (d *delve) boon(c *rules.Card) g.Node {
	move := "boon " + c.ID
	return Button(ID("boon-"+c.ID), Class("option"), Data("group", string(c.Group)), table.Inspect(c.ID), d.offer(move), d.picture(c),
		Span(Class("about"), B(Class("title"), g.Text(d.name(c))), Span(Class("rules"), d.rulesText(c)), d.forecast(move)))
}
