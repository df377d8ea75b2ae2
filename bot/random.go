package bot

import dw "github.com/deckwright/deckwright"

type random struct{}

func (random) Choose(t *Turn, r *dw.Rand) dw.Move {
	legal := t.Legal()
	return legal[r.Intn(len(legal))]
}

// A picker makes the same choice as random, by the shortest way that a state offers.
type picker struct {
	state   dw.State
	cards   dw.CardMover // nil if the state is not one
	piles   *dw.Piles
	scratch []dw.Move
}

func (p *picker) watch(s dw.State) {
	p.state, p.piles = s, s.Piles()
	p.cards, _ = s.(dw.CardMover)
}

func (p *picker) pick(seat dw.Seat, r *dw.Rand) dw.Move {
	if p.cards != nil {
		return dw.Move(p.piles.Pick(p.cards.Playable(seat), r))
	}
	p.scratch = p.state.Moves(seat, p.scratch[:0])
	return p.scratch[r.Intn(len(p.scratch))]
}

// A Playout plays random moves. Its zero value is ready, and after its first
// use it allocates nothing.
type Playout struct{ picker picker }

// Run plays until the game is over or limit moves are made, and counts them.
func (p *Playout) Run(s dw.State, r *dw.Rand, limit int) (moves int) {
	p.picker.watch(s)
	for ; moves < limit; moves++ {
		seats := s.ToMove()
		if seats == dw.Nobody {
			break
		}
		seat := seats.First()
		s.Apply(seat, p.picker.pick(seat, r), nil)
	}
	return moves
}
