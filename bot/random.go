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
	if _, ok := s.(dw.CardMover); ok {
		return dw.PlayCards(s, &[dw.MaxSeats]*dw.Rand{r, r, r, r, r, r, r, r}, limit)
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
