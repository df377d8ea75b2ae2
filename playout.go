package deckwright

import "math/bits"

// PlayCards makes random moves in a state that is a [CardMover], until it is over or limit
// moves are made, and counts them. Each seat picks from its own source. Package bot calls it
// where it can; rules have no need to.
func PlayCards(s State, sources *[MaxSeats]*Rand, limit int) (moves int) {
	cards, p := s.(CardMover), s.Piles()
	for ; moves < limit; moves++ {
		seats := s.ToMove()
		if seats == Nobody {
			break
		}
		seat := seats.First() & (MaxSeats - 1)
		set, r := cards.Playable(seat), sources[seat]

		// This is Pick, written out for the usual case, to spare every move a call.
		var picked Face
		counts := tally(set.lo)
		if n, rest := bits.Mul64(mix(r.position+golden), counts>>56); set.hi == 0 && !r.secure && rest >= maxCards {
			picked, r.position = p.faces[nthBit(set.lo, counts, n)%maxCards], r.position+golden
		} else {
			picked = p.Pick(set, r)
		}
		s.Apply(seat, Move(picked), nil)
	}
	return moves
}
