package rules

import (
	"strconv"

	dw "github.com/deckwright/deckwright"
)

// Report implements [dw.Reporter].
func (s *state) Report(events []dw.Event, to dw.Stats) {
	to.Length(s.Room, "rooms")
	to.Flag("afflicted", "", s.Afflicted)
	to.Flag("the Thing came early", "", s.Room == Rooms && s.Path[Rooms-2] < 0)
	to.Number("Eldritch at the end", "", s.Eldritch)
	if s.Killer != nil {
		to.Label("lost in", "act "+strconv.Itoa(ActOf(s.Room-1)))
		to.Label("lost to", s.Killer.ID)
	}
	harmonies := 0
	for _, e := range events {
		switch e.Kind {
		case Gained:
			to.Drew(0, e.Cards[0])
		case Sounded:
			harmonies++
			to.Label("Boon fired", e.Cards[0])
		}
	}
	to.Number("Harmonies", "", harmonies)
}
