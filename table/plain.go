package table

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
)

// These parts of the generic table serve any screen until it has better of its own.

// EventLog is a [Scene.Log] of every event, newest first, as [Scene.Tell] words them.
func (s *Scene) EventLog() g.Node {
	var entries []g.Node
	for i, e := range slices.Backward(s.Events) {
		entries = append(entries, Li(ID(fmt.Sprint("event-", i)), s.Tell(e)))
	}
	return s.Log(entries...)
}

// Tell reads an event out: who, the kind, the cards and the numbers.
func (s *Scene) Tell(e dw.Event) g.Node {
	spaced := func(name string) string { return strings.ReplaceAll(name, "_", " ") }
	var words g.Group
	if e.Seat != dw.NoSeat {
		words = append(words, B(g.Text(s.Names[e.Seat]+" ")))
	}
	words = append(words, g.Text(spaced(e.Kind)+" "), g.Map(e.Cards, s.mention), g.If(e.Unseen > 0, s.Say("table.cards", "n", e.Unseen)))
	for _, n := range e.Numbers {
		words = append(words, Span(Class("muted"), g.Textf(" %s %d", spaced(n.Name), n.Value)))
	}
	return append(words, g.If(e.Reason != "", Span(Class("muted"), g.Text(" ("+e.Reason+")"))))
}

// mention is a chip. A banner's corner is only a number, so it goes by its name.
func (k Kit) mention(id string) g.Node {
	if t := k.Theme; t.Frame(t.Field(id, "type")).Layout == "banner" {
		return k.chip(id, t.Look(id).Name)
	}
	return k.Chip(id)
}

// Scores is an [Scene.Ending] that lists each seat's score and the winners. The match must be over.
func (s *Scene) Scores() g.Node {
	title := "end.lost"
	if s.Seat == dw.NoSeat {
		title = "end.over"
	} else if s.Outcome.Winners.Has(s.Seat) {
		title = "end.won"
	}
	var rows g.Group
	for seat, name := range s.Names {
		rows = append(rows, Tr(Th(g.Attr("scope", "row"), g.Text(name)), Td(g.Text(fmt.Sprint(s.Outcome.Scores[seat]))),
			Td(Class("good"), g.If(s.Outcome.Winners.Has(dw.Seat(seat)), s.Say("end.winner")))))
	}
	return s.Ending(s.Words(title), Table(Class("scores"), Aria("label", s.Words("end.score")), TBody(rows)))
}
