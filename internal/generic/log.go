package generic

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/table"
)

// ScreenOf returns an app's own screen, or else the generic one.
func ScreenOf(app table.App) func(*table.Scene) g.Node {
	if app.Screen != nil {
		return app.Screen
	}
	return Screen
}

// Narrate lists the events of the latest move.
func Narrate(s *table.Scene) g.Node {
	return Ul(g.Map(s.Latest(), func(e dw.Event) g.Node { return Li(sentence(s, e)) }))
}

func log(s *table.Scene) g.Node {
	var entries []g.Node
	for i, e := range slices.Backward(s.Events) {
		entries = append(entries, Li(ID(fmt.Sprint("event-", i)), sentence(s, e)))
	}
	return s.Log(entries...)
}

// sentence reads an event out: who, the kind, the cards and the numbers.
func sentence(s *table.Scene, e dw.Event) g.Node {
	var words g.Group
	if e.Seat != dw.NoSeat {
		words = append(words, B(g.Text(s.Names[e.Seat]+" ")))
	}
	words = append(words, g.Text(spaced(e.Kind)+" "), g.Map(e.Cards, s.Chip), g.If(e.Unseen > 0, s.Say("table.cards", "n", e.Unseen)))
	for _, n := range e.Numbers {
		words = append(words, Span(Class("muted"), g.Textf(" %s %d", spaced(n.Name), n.Value)))
	}
	return append(words, g.If(e.Reason != "", Span(Class("muted"), g.Text(" ("+e.Reason+")"))))
}
