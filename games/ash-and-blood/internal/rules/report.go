package rules

import (
	"cmp"

	dw "github.com/deckwright/deckwright"
)

// Report implements [dw.Reporter].
func (s *state) Report(events []dw.Event, to dw.Stats) {
	to.Length(s.Turn, "turns")
	to.Number("winner's health", "", s.Sides[s.Winner].Health)
	var blow string
	for _, e := range events {
		switch {
		case e.Kind == Drew:
			to.Drew(e.Seat, e.Cards[0])
		case e.Kind == Arrived && !s.Card(e.Cards[0]).Token:
			to.Played(e.Seat, e.Cards[0])
		case e.Kind == HeroHurt && e.Seat != s.Winner:
			blow = cmp.Or(e.Reason, "attack")
		}
	}
	to.Label("final blow", blow)
}
