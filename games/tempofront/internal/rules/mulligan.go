package rules

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

// picks has a bit for each card that a seat has named, by its place in the sorted hand.
// The cards stay there, so that not even their number shows before both have decided.
type picks uint8

// maxHand is the most that rules.yaml allows.
const maxHand = 12

func (s *state) mulligans(seat dw.Seat, moves []dw.Move) []dw.Move {
	var room [maxHand]dw.Face
	hand, start := s.piles.Faces(pile.hand.Of(seat), room[:0]), len(moves)
	for picked := range picks(1 << len(hand)) {
		if m := dw.Move(mulliganOf(hand, picked)); !slices.Contains(moves[start:], m) {
			moves = append(moves, m)
		}
	}
	return moves
}

func mulliganOf(hand []dw.Face, picked picks) move {
	m, n := moveOf(Mulligan), 0
	for i, f := range hand {
		if picked>>i&1 != 0 {
			m, n = m.withNamed(n, f), n+1
		}
	}
	return m
}

func (s *state) nameMulligan(seat dw.Seat, m move) {
	var room [maxHand]dw.Face
	named := 0
	for i, f := range s.piles.Faces(pile.hand.Of(seat), room[:0]) {
		if want, ok := m.named(named); ok && want == f {
			s.picks[seat], named = s.picks[seat]|1<<i, named+1
		}
	}
	s.Sides[seat].Decided = true
	s.log.Add(Decided, seat)
	if !s.Sides[1-seat].Decided {
		s.asks = AskMulligan
		return
	}
	s.redraw(0)
	s.redraw(1)
	s.picks, s.Cycle, s.part = [2]picks{}, 1, refresh
	s.log.Add(NewCycle, s.Initiative).With("cycle", s.Cycle).With("focus", s.FirstFocus)
}

func (s *state) redraw(seat dw.Seat) {
	var room [maxHand]dw.Face
	aside := pile.aside.Of(seat)
	for i, f := range s.piles.Faces(pile.hand.Of(seat), room[:0]) {
		if s.picks[seat]>>i&1 != 0 {
			s.piles.Move(f, pile.hand.Of(seat), aside)
		}
	}
	n := s.piles.Len(aside)
	s.log.Add(Redrew, seat).ShowPile(dw.Only(seat), &s.piles, aside).With("amount", n)
	if n > 0 {
		s.draw(seat, n)
		s.piles.MoveAll(aside, pile.deck.Of(seat))
		s.piles.Shuffle(pile.deck.Of(seat))
	}
}
