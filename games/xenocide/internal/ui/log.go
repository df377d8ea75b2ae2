package ui

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// log is the turn record, newest first.
func (s *screen) log() g.Node {
	var entries []g.Node
	for _, turn := range slices.Backward(s.turns) {
		title := Small(Class("muted"), s.words("log.turn", "n", turn.Number, "name", s.name(turn.Entity)))
		if s.Moment != nil {
			title = A(Href(s.Moment(turn.Until)), title)
		}
		entries = append(entries, Li(ID("turn-"+strconv.Itoa(turn.Number)), Class("turn"), g.If(turn.Number > 0, title), s.account(turn)))
	}
	return s.Log(entries...)
}

// lastTurn keeps the latest turn in sight, for a seat that was not watching it.
func (s *screen) lastTurn() g.Node {
	turn := s.turns[len(s.turns)-1]
	switch {
	case turn.Number > 0 || s.Replay:
		return Div(ID("last-turn"), Class("turn"), s.account(turn))
	case s.lesson.key != "":
		return nil
	case s.Shared:
		return P(s.Say("guide.goal"))
	}
	return P(Class("muted"), s.Say("prompt.first"))
}
