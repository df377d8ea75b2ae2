package ui

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// logLength is how many moves the combat log goes back.
const logLength = 60

// log has a line for each move, newest first.
func (b *battle) log() g.Node {
	var entries g.Group
	for end := len(b.Events); end > 0 && len(entries) < logLength; {
		start := end - 1
		for start > 0 && b.Events[start-1].Move == b.Events[start].Move {
			start--
		}
		entries, end = append(entries, b.entry(b.Events[start:end])), start
	}
	return Aside(ID("combat-log"), Class("combat-log"), Role("log"), Aria("label", b.Words("table.log")), TabIndex("0"), H3(b.Say("table.log")), Ol(entries))
}

func (b *battle) entry(events []dw.Event) g.Node {
	head := max(0, slices.IndexFunc(events, func(e dw.Event) bool { return e.Kind == rules.Began }))
	rest := slices.Delete(slices.Clone(events), head, head+1)
	if events[0].Move == 0 {
		rest = nil // the deal is in plain sight
	}
	return Li(ID(fmt.Sprint("move-", events[0].Move)), Class(map[bool]string{true: "ally", false: "enemy"}[events[head].Seat == b.ally]),
		B(g.Text(b.tell(events[head])+" ")), g.Text(b.outlook(rest, "log.")))
}

// outlook tells of several events, as past ("log.") or foreseen ("will."). Only
// draws are worded differently.
func (b *battle) outlook(events []dw.Event, tense string) string {
	var told []string
	for _, e := range events {
		switch {
		case e.Reason == "regrowth" && e.Numbers.Get("amount") == 0: // it would be said every turn
		case tense == "will." && (e.Kind == rules.Drew || e.Kind == rules.Lost):
			told = append(told, b.Words(tense+e.Kind)+".")
		default:
			told = append(told, b.tell(e))
		}
	}
	return strings.Join(told, " ")
}

func (b *battle) tell(e dw.Event) string {
	n, key, name := e.Numbers.Get, "log."+e.Kind, b.Words("log.card")
	if len(e.Cards) > 0 {
		name = b.name(e.Cards[0])
	}
	switch {
	case e.Kind == rules.Attacked && n("target") < 0:
		key += ".hero"
	case e.Kind == rules.Arrived && e.Reason != "":
		key += ".summoned"
	case n("warded")+n("absorbed") > 0:
		key += ".softened"
	}
	text := b.Words(key, "who", b.Names[e.Seat], "name", name, "n", n("amount"), "change", signed(n("amount")), "word", b.Theme.Word(e.Reason),
		"stopped", n("warded")+n("absorbed"), "target", n("target")+1, "number", (n("number")+1)/2)
	if e.Reason != "" && e.Kind != rules.Used && e.Kind != rules.Fizzled {
		text = b.Words("log.cause", "what", text, "word", b.Theme.Word(e.Reason))
	}
	return text + "."
}

// Narrate tells of the latest move, in a replay.
func Narrate(s *table.Scene) g.Node {
	if s.Moves == 0 {
		return nil // the deal is in plain sight
	}
	return P(g.Text((&battle{Scene: s}).outlook(s.Latest(), "log.")))
}
