package rules

import dw "github.com/deckwright/deckwright"

// The names of Xenocide's statistics, as gates/balance.yaml and the pages use them.
const (
	CostStat     = "cost to put down"
	PlayedStat   = "value played to put down"
	TurnsStat    = "turns to put down"
	CleanStat    = "clean wins"
	CheapestStat = "payments with one cheapest answer"
	FellStat     = "lost to"
)

// Report implements [dw.Reporter].
func (s *state) Report(events []dw.Event, to dw.Stats) {
	r := reporter{Numbers: s.Numbers, to: to}
	for _, e := range events {
		r.read(e)
	}
	to.Length(s.Turn, "turns")
	if s.Solo() {
		to.Flag(CleanStat, "", s.End == Won && !r.invoked)
	}
	if s.End != Won {
		to.Label(FellStat, s.Entity.String())
	}
}

// A reporter follows a descent through its events.
type reporter struct {
	*Numbers
	to      dw.Stats
	hands   [maxSeats]Bundle
	due     int
	invoked bool

	played, paid, turns int // at this entity
}

func (r *reporter) read(e dw.Event) {
	switch e.Kind {
	case Drew:
		r.hands[e.Seat] = r.hands[e.Seat].With(named(e.Cards[0]))
		r.to.Drew(e.Seat, e.Cards[0])
	case Began:
		r.turns++
	case Strikes:
		r.due = e.Numbers.Get("due")
	case Played, Lifted:
		r.played += r.Total(r.spend(e))
		for _, card := range e.Cards {
			r.to.Played(e.Seat, card)
		}
	case Paid:
		best := r.BestPayments(r.hands[e.Seat], r.due)
		if len(best) > 0 { // a position may start with hands that no event dealt
			r.to.Flag(CheapestStat, "", len(best) == 1 || r.Total(best[0]) < r.Total(best[1]))
		}
		r.paid += r.Total(r.spend(e))
	case Invoked:
		r.invoked = true
		r.spend(e)
	case Killed:
		r.to.Number(CostStat, e.Cards[0], r.played+r.paid)
		r.to.Number(PlayedStat, e.Cards[0], r.played)
		r.to.Number(TurnsStat, e.Cards[0], r.turns)
		r.played, r.paid, r.turns = 0, 0, 0
	}
}

// spend takes an event's cards from its seat's hand.
func (r *reporter) spend(e dw.Event) (cards Bundle) {
	for _, name := range e.Cards {
		cards = cards.With(named(name))
	}
	r.hands[e.Seat] = r.hands[e.Seat].Without(cards)
	return cards
}

func named(name string) Card {
	f, _ := layout.Parse(name) // the rules wrote it
	return Card(f)
}
