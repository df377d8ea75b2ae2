package bot

import dw "github.com/deckwright/deckwright"

// greedy takes the move with the best value straight afterwards. It tries every
// move in the same few sampled worlds, so luck favours none of them.
type greedy struct {
	world, trial dw.State
	totals       []int
}

const greedyWorlds = 4

func (g *greedy) Choose(t *Turn, r *dw.Rand) dw.Move {
	legal := t.Legal()
	if len(legal) == 1 {
		return legal[0]
	}
	g.totals = append(g.totals[:0], make([]int, len(legal))...)
	for range greedyWorlds {
		g.world = t.Sample(r, g.world)
		for i, move := range legal {
			g.trial = g.world.Clone(g.trial)
			g.trial.Apply(t.seat, move, nil)
			g.totals[i] += dw.Value(g.trial, t.seat)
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
