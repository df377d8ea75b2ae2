package rules

import dw "github.com/deckwright/deckwright"

// Public is all that is not in the piles. Every seat knows it.
type Public struct {
	Raid    int           `json:"raid"` // from 1
	Gold    [maxSeats]int `json:"gold"`
	Might   [maxSeats]int `json:"might"`
	Raiding dw.Seats      `json:"raiding"` // nobody once the game is over

	seats        int
	leader, turn dw.Seat
}

type state struct {
	*Game
	Public
	piles dw.Piles
}

func (s *state) ToMove() dw.Seats { return s.Raiding & dw.Only(s.turn) }
func (s *state) Piles() *dw.Piles { return &s.piles }

// Moves puts withdrawing first, as that is the move made when a clock runs out.
func (s *state) Moves(seat dw.Seat, moves []dw.Move) []dw.Move {
	return s.layout.Moves(s.piles.In(s.hand.Of(seat)), append(moves, withdraw))
}

func (s *state) Apply(seat dw.Seat, m dw.Move, log *dw.Log) {
	if m == withdraw {
		s.Raiding &^= dw.Only(seat)
		log.Add("withdrew", seat)
	} else {
		s.send(seat, dw.Face(m), log)
	}
	// The last band in need not go on once it is ahead.
	if best := s.highest(s.Might); s.Raiding == dw.Nobody || s.Raiding == best && alone(best) {
		s.endRaid(best, log)
		return
	}
	for s.turn = s.after(seat); !s.Raiding.Has(s.turn); {
		s.turn = s.after(s.turn)
	}
}

func (s *state) send(seat dw.Seat, face dw.Face, log *dw.Log) {
	card, kin := &s.cards[face], 0
	band := s.piles.In(s.band.Of(seat))
	for i := range band.Len() {
		if s.cards[s.piles.Nth(band, i)].Group == card.Group {
			kin++
		}
	}
	s.piles.Move(face, s.hand.Of(seat), s.band.Of(seat))
	s.Might[seat] += card.Might
	log.Add("sent", seat).ShowCard(dw.Everyone, s.layout, face)

	for _, effect := range card.Abilities {
		switch {
		case effect.Draw != nil:
			s.draw(seat, *effect.Draw, log)
		case effect.Loot != nil:
			s.Gold[seat] += *effect.Loot
			log.Add("looted", seat).With("gold", *effect.Loot)
		case effect.Rally != nil:
			s.Might[seat] += kin * *effect.Rally
			log.Add("rallied", seat).With("might", kin**effect.Rally)
		case effect.Scare != nil:
			for rival := s.after(seat); rival != seat; rival = s.after(rival) {
				s.Might[rival] = max(0, s.Might[rival]-*effect.Scare)
			}
			log.Add("scared the others", seat).With("might", -*effect.Scare)
		}
	}
}

func (s *state) draw(seat dw.Seat, n int, log *dw.Log) {
	for range n {
		if s.piles.Len(s.deck) == 0 {
			s.piles.MoveAll(s.spent, s.deck)
			s.piles.Shuffle(s.deck)
		}
		if s.piles.Len(s.deck) == 0 {
			log.Add("drew nothing", seat).Because("the deck is empty")
			return
		}
		card := s.piles.Draw(s.deck, s.hand.Of(seat))
		log.Add("drew", seat).ShowCard(dw.Only(seat), s.layout, card)
	}
}

func (s *state) beginRaid(leader dw.Seat, log *dw.Log) {
	s.Raid++
	s.Raiding, s.leader, s.turn = dw.AllSeats(s.seats), leader, leader
	s.piles.MoveAll(s.next, s.prize)
	if s.Raid < s.Raids {
		s.piles.Draw(s.barrow, s.next)
	}
	log.Add("led a raid for", leader).ShowPile(dw.Everyone, &s.piles, s.prize)
}

// endRaid gives the prize to the mightiest band. After a tie it stays, and the next joins it.
func (s *state) endRaid(best dw.Seats, log *dw.Log) {
	if alone(best) {
		gold := s.worth()
		s.leader = best.First()
		s.Gold[s.leader] += gold
		log.Add("took", s.leader).ShowPile(dw.Everyone, &s.piles, s.prize).With("gold", gold)
		s.piles.MoveAll(s.prize, s.taken)
	} else {
		log.Add("A tie leaves", dw.NoSeat).ShowPile(dw.Everyone, &s.piles, s.prize)
	}
	s.piles.Collect(s.band, s.spent)
	s.Raiding, s.Might = dw.Nobody, [maxSeats]int{}
	if s.Raid == s.Raids {
		return
	}
	for seat := range dw.Seat(s.seats) {
		s.draw(seat, s.Refill, log)
	}
	s.beginRaid(s.leader, log)
}

// worth is the gold at stake.
func (s *state) worth() (gold int) {
	prize := s.piles.In(s.prize)
	for i := range prize.Len() {
		gold += s.cards[s.piles.Nth(prize, i)].Gold
	}
	return gold
}

func (s *state) Outcome() dw.Outcome {
	o := dw.Outcome{Seats: s.seats}
	copy(o.Scores[:], s.Gold[:])
	if s.Raiding == dw.Nobody {
		o.Winners = s.highest(s.Gold)
	}
	return o
}

// highest returns the seats that share the highest number.
func (s *state) highest(numbers [maxSeats]int) dw.Seats { return dw.Highest(numbers[:s.seats]) }

func (s *state) after(seat dw.Seat) dw.Seat { return (seat + 1) % dw.Seat(s.seats) }

func alone(seats dw.Seats) bool { return seats == dw.Only(seats.First()) }
