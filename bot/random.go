package bot

import dw "github.com/deckwright/deckwright"

type random struct{}

func (random) Choose(t *Turn, r *dw.Rand) dw.Move { return anyMove(t.state, t.seat, r, &t.legal) }

// anyMove picks uniformly, and gives the same move by either path.
func anyMove(s dw.State, seat dw.Seat, r *dw.Rand, scratch *[]dw.Move) dw.Move {
	if cards, ok := s.(dw.CardMover); ok {
		set := cards.Playable(seat)
		return dw.Move(s.Piles().Nth(set, r.Intn(set.Len())))
	}
	*scratch = s.Moves(seat, (*scratch)[:0])
	return (*scratch)[r.Intn(len(*scratch))]
}

// A Playout plays random moves. Its zero value is ready, and after its first
// use it allocates nothing.
type Playout struct{ scratch []dw.Move }

// Run plays until the game is over or limit moves are made, and counts them.
func (p *Playout) Run(s dw.State, r *dw.Rand, limit int) (moves int) {
	for ; moves < limit; moves++ {
		seats := s.ToMove()
		if seats == dw.Nobody {
			break
		}
		seat := seats.First()
		s.Apply(seat, anyMove(s, seat, r, &p.scratch), nil)
	}
	return moves
}
