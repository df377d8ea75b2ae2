package table

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
)

// A Scene is one moment of a match, as one seat may know it.
type Scene struct {
	Kit
	Seat   dw.Seat  // [dw.NoSeat] for a spectator
	Names  []string // by seat
	Mode   string   // as the match's [Plan] gave it
	View   dw.View
	Events []dw.Event // all so far
	Moves  int        // how many have been made

	// Shared is a room's spectator screen, which may be a television that the seats
	// look at together, with their hands on their phones.
	Shared bool

	ToMove dw.Seats
	// Legal is empty unless the table is waiting for this seat.
	Legal []string
	// Outcome is nil until the match is over.
	Outcome *dw.Outcome

	// Picks are the [Pick] elements chosen so far, oldest first. A screen may
	// change them, to drop what does not go together.
	Picks []string
	// Hint is a move that the player asked to be shown, or "".
	Hint string
	// Sound is the theme's sound for this moment. A screen may choose another.
	Sound string

	// Replay is set when the match is being looked back on. Nobody can move then.
	Replay bool
	// Moment returns the address of the replay after some moves. It is nil elsewhere.
	Moment func(moves int) string

	// Farewell is the buttons to offer once the match is over.
	Farewell g.Node
}

// Latest returns the events of the latest move.
func (s *Scene) Latest() []dw.Event {
	first := len(s.Events)
	for first > 0 && s.Events[first-1].Move == s.Moves {
		first--
	}
	return s.Events[first:]
}

// Status says whose move it is, to the eye and to screen readers.
func (s *Scene) Status(yours string) g.Node {
	text := yours
	if waiting := s.ToMove &^ dw.Only(s.Seat); len(s.Legal) == 0 && waiting != dw.Nobody {
		text = s.Words("table.waiting", "who", s.Names[waiting.First()])
	}
	if s.Replay && s.ToMove != dw.Nobody {
		text = s.Words("replay.next", "who", s.Names[s.ToMove.First()])
	}
	return P(ID("status"), Class("status"), Role("status"), g.Text(text))
}

// HintButton asks for a [Scene.Hint].
func (s *Scene) HintButton() g.Node {
	return g.If(!s.Replay, Button(ID("hint"), Class("button"), Data("do", "hint"), Key("h"), g.If(len(s.Legal) == 0, Disabled()), s.Say("table.hint")))
}

// Log is a side panel on a wide screen. On a narrow one, [Scene.LogButton] opens it.
func (s *Scene) Log(entries ...g.Node) g.Node {
	return Aside(ID("log"), Class("log"), g.Attr("popover"), Aria("label", s.Words("table.log")), TabIndex("0"),
		Header(H2(s.Say("table.log")), Button(Class("button narrow"), g.Attr("popovertarget", "log"), s.Say("nav.close"))),
		Ol(entries...))
}

// LogButton opens the [Scene.Log] on a narrow screen.
func (s *Scene) LogButton() g.Node {
	return Button(Class("button narrow"), g.Attr("popovertarget", "log"), s.Say("table.log"))
}

// Ending is the panel that closes a match.
func (s *Scene) Ending(title string, body ...g.Node) g.Node {
	return Section(ID("ending"), Class("ending"), TabIndex("-1"), Data("focus", ""), Aria("label", title), H2(g.Text(title)), g.Group(body), s.Farewell)
}
