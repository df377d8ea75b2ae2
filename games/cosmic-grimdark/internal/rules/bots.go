package rules

import (
	"math"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
)

// Bots implements [bot.Roster]. None of them retreats.
func (Game) Bots() map[string]func() bot.Bot {
	return map[string]func() bot.Bot{
		"random":      func() bot.Bot { return random{} },
		"greedy":      func() bot.Bot { return new(greedy) },
		"chain-blind": func() bot.Bot { return &greedy{blind: true} },
		"smart":       func() bot.Bot { return new(smart) },
	}
}

type random struct{}

func (random) Choose(t *bot.Turn, r *dw.Rand) dw.Move {
	legal := t.Legal()
	if v, _ := split(legal[0]); v == descend {
		return legal[0]
	}
	return legal[r.Intn(len(legal))]
}

// greedy takes the most damage + Block + Health gained + Stress eased − Eldritch,
// now. It never plans, and never reads the foe's intent. Ties are drawn by lot.
type greedy struct {
	blind bool // it values cards as if there were no chain
	trial Board
}

func (g *greedy) Choose(t *bot.Turn, r *dw.Rand) dw.Move {
	legal := t.Legal()
	if v, _ := split(legal[0]); v == descend || len(legal) == 1 {
		return legal[0]
	}
	b := &t.View().(*View).Board
	if first, _ := split(legal[0]); first == play {
		if best := bestOf(legal, r, func(m dw.Move) int { return g.playValue(b, m) }); g.playValue(b, best) >= 0 {
			return best
		}
	}
	return bestOf(legal, r, func(m dw.Move) int { return g.value(b, m) })
}

const never = math.MinInt

func bestOf(moves []dw.Move, r *dw.Rand, value func(dw.Move) int) (best dw.Move) {
	most, ties := never, 0
	for _, m := range moves {
		v := value(m)
		if v > most {
			most, ties = v, 0
		}
		if v == most {
			if ties++; r.Intn(ties) == 0 {
				best = m
			}
		}
	}
	return best
}

func (g *greedy) playValue(b *Board, m dw.Move) int {
	if v, _ := split(m); v != play {
		return never
	}
	return g.gain(b, m)
}

// value judges every move but a play. A card to keep, hone or remove is judged by
// what it would give now. A relic gives nothing now, but beats leaving with nothing.
func (g *greedy) value(b *Board, m dw.Move) int {
	switch v, n := split(m); v {
	case play, endTurn:
		return never + int(v)
	case keep:
		return g.gain(b, moveOf(play, n))
	case hone:
		return b.plainValue(b.Cards[n])
	case remove:
		return -b.plainValue(b.Cards[n])
	case sound, choose:
		return 2 * g.gain(b, m)
	case buy:
		return 1
	}
	return 0
}

// gain is the formula. A fourth link counts with the better of its Boons.
func (g *greedy) gain(b *Board, m dw.Move) int {
	g.trial = *b
	if v, _ := split(m); g.blind && v == play {
		g.trial.Chain = 0
	}
	g.trial.try(m)
	if g.trial.Phase != InHarmony {
		return g.trial.standing() - b.standing()
	}
	other := g.trial
	g.trial.sound(b.Boons[0])
	other.sound(b.Boons[1])
	return max(g.trial.standing(), other.standing()) - b.standing()
}

// standing sums what greedy counts. The Stress that a break takes away is not eased.
func (b *Board) standing() int {
	n := b.Dealt + b.Block + b.Health - b.Stress - b.Eldritch
	if b.Afflicted {
		n -= b.Limit() - b.AfterBreaking
	}
	if b.Fate != "" {
		n -= maxNumber
	}
	return n
}

// plainValue is what a card gives at the first link, in hundredths. A Rift is taken for Flame.
func (b *Board) plainValue(c *Card) int {
	y := &b.Yields[c.Force%Forces]
	return b.PowerOf(c)*(y.Damage+y.Block+y.Calm) - 100*y.Eldritch
}
