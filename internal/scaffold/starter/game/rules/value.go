package rules

import dw "github.com/deckwright/deckwright"

// Value tells bots how good a position is: a seat's prospects against its best rival's.
func (s *state) Value(seat dw.Seat) int {
	rivals := 0
	for rival := s.after(seat); rival != seat; rival = s.after(rival) {
		rivals = max(rivals, s.prospects(rival))
	}
	const decisive = 150
	lead := min(max(s.prospects(seat)-rivals, -decisive), decisive)
	return dw.BestValue * (decisive + lead) / (2 * decisive)
}

// prospects is in tenths of gold. It counts a lead in this raid, and raiders kept for later ones.
func (s *state) prospects(seat dw.Seat) int {
	tenths := 10 * s.Gold[seat]
	if s.Raiding != dw.Nobody && s.highest(s.Might) == dw.Only(seat) {
		tenths += 5 * s.worth()
	}
	if s.Raid < s.Raids {
		hand := s.piles.In(s.hand.Of(seat))
		for i := range hand.Len() {
			tenths += 6 + 3*s.cards[s.piles.Nth(hand, i)].Might
		}
	}
	return tenths
}

// Report tells the balance lab which cards were drawn and sent, and how raids ended.
func (s *state) Report(events []dw.Event, to dw.Stats) {
	for _, e := range events {
		switch e.Kind {
		case "drew":
			to.Drew(e.Seat, e.Cards[0])
		case "sent":
			to.Played(e.Seat, e.Cards[0])
		case "took", "A tie leaves":
			to.Flag("tied raids", "", e.Kind != "took")
		}
	}
}
