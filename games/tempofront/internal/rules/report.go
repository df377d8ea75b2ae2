package rules

import dw "github.com/deckwright/deckwright"

// Report implements [dw.Reporter].
func (s *state) Report(events []dw.Event, to dw.Stats) {
	var reactions, counters, prepared, redrawn int
	for _, e := range events {
		switch e.Kind {
		case Began:
			to.First(e.Seat)
		case Drew, Took:
			to.Drew(e.Seat, e.Cards[0])
		case Redrew:
			redrawn += len(e.Cards)
		case Prepared:
			prepared++
		case Declared:
			if e.Reason == Play.String() || e.Reason == React.String() {
				to.Played(e.Seat, e.Cards[0])
			}
			reactions += count(e.Reason == React.String())
			counters += count(e.Numbers.Get("link") == 2)
		}
	}
	to.Length(s.Cycle, "Cycles")
	to.Number("cards redrawn", "", redrawn)
	to.Number("Reactions", "", reactions)
	to.Number("Counter-Responses", "", counters)
	to.Number("cards Prepared", "", prepared)
}
