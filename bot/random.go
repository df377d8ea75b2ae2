package bot

import dw "github.com/deckwright/deckwright"

type random struct{}

func (random) Choose(t *Turn, r *dw.Rand) dw.Move {
	legal := t.Legal()
	return legal[r.Intn(len(legal))]
}

// A Playout plays random moves. Its zero value is ready, and after its first
// use it allocates nothing.
type Playout struct{ scratch []dw.Move }

// Run plays until the game is over or limit moves are made, and counts them.
func (p *Playout) Run(s dw.State, r *dw.Rand, limit int) (moves int) {
	if cards, ok := s.(dw.CardMover); ok {
		return playCards(s, cards, &[dw.MaxSeats]*dw.Rand{r, r, r, r, r, r, r, r}, limit)
	}
	for ; moves < limit; moves++ {
		seats := s.ToMove()
		if seats == dw.Nobody {
			break
		}
		seat := seats.First()
		p.scratch = s.Moves(seat, p.scratch[:0])
		s.Apply(seat, p.scratch[r.Intn(len(p.scratch))], nil)
	}
	return moves
}

// playCards makes the random bot's moves without listing them, from each seat's source.
func playCards(s dw.State, cards dw.CardMover, sources *[dw.MaxSeats]*dw.Rand, limit int) (moves int) {
	piles := s.Piles()
	for seats := s.ToMove(); seats != dw.Nobody && moves < limit; seats = s.ToMove() {
		seat := seats.First() & (dw.MaxSeats - 1)
		s.Apply(seat, dw.Move(piles.Pick(cards.Playable(seat), sources[seat])), nil)
		moves++
	}
	return moves
}
