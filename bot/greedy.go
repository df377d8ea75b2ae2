package bot

import dw "github.com/deckwright/deckwright"

// greedy takes the move with the best value straight afterwards. It tries every
// move in the same few sampled worlds, so luck favours none of them.
type greedy struct {
	world, trial dw.State
	totals       []int
}

const greedyWorlds = 4

// A Foreseer is a state that can spare greedy the trying of a move in more than one world.
type Foreseer interface {
	// Foreseeable reports that no hidden card or chance can alter the value that
	// a move leads to.
	Foreseeable(dw.Move) bool
}

func (g *greedy) Choose(t *Turn, r *dw.Rand) dw.Move {
	legal := t.Legal()
	if len(legal) == 1 {
		return legal[0]
	}
	g.totals = append(g.totals[:0], make([]int, len(legal))...)
	for world := range greedyWorlds {
		g.world = t.Sample(r, g.world)
		foreseer, _ := g.world.(Foreseer)
		for i, move := range legal {
			if foreseer == nil || !foreseer.Foreseeable(move) {
				g.totals[i] += g.try(t.seat, move)
			} else if world == 0 {
				g.totals[i] = greedyWorlds * g.try(t.seat, move)
			}
		}
	}
	best, ties := 0, 0
	for i, total := range g.totals {
		if total > g.totals[best] {
			ties = 0
		}
		if total >= g.totals[best] {
			if ties++; r.Intn(ties) == 0 {
				best = i
			}
		}
	}
	return legal[best]
}

func (g *greedy) try(seat dw.Seat, move dw.Move) int {
	g.trial = g.world.Clone(g.trial)
	g.trial.Apply(seat, move, nil)
	return dw.Value(g.trial, seat)
}
