package rules

import (
	"math"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
)

// Bots implements [bot.Roster]. The standard greedy would value an action while it is still on the chain.
func (Game) Bots() map[string]func() bot.Bot {
	return map[string]func() bot.Bot{"greedy": func() bot.Bot { return new(greedy) }}
}

// FitSearch implements [bot.Searcher]. Random play says little here, so a playout
// only finishes the chain.
func (Game) FitSearch(search *bot.Search) bot.Bot {
	var f finisher
	search.Playout = func(world dw.State, _ *dw.Rand) { f.finish(world.(*state)) }
	return searcher{search}
}

type searcher struct{ *bot.Search }

func (s searcher) Choose(t *bot.Turn, r *dw.Rand) dw.Move {
	if legal := t.Legal(); move(legal[0]).kind() == Mulligan {
		return mulliganFor(t.View().(*View))
	}
	return s.Search.Choose(t, r)
}

// mulliganFor keeps cheap Entities. With two of those, it keeps what else can be played early.
func mulliganFor(v *View) dw.Move {
	var room [maxHand]dw.Face
	hand, early := room[:0], 0
	for _, f := range v.piles.Faces(pile.hand.Of(v.Seat)) {
		hand, early = append(hand, f), early+count(v.Cards[f].Type == Entity && v.Cards[f].Focus <= v.FirstFocus)
	}
	var picked picks
	for i, f := range hand {
		if c := v.Cards[f]; c.Focus > v.FirstFocus+1+count(early > 2) || c.Type != Entity && early < 2 {
			picked |= 1 << i
		}
	}
	return dw.Move(mulliganOf(hand, picked))
}

// A finisher plays a world on to the next action. It declines every window, and makes
// each choice by what is best straight afterwards.
type finisher struct {
	trial   state
	answers []dw.Move
}

func (s *state) isPending() bool { return s.asks > AskAction }

func (f *finisher) finish(w *state) {
	for w.isPending() {
		seat := w.asked
		f.answers = w.firstAnswers(f.answers[:0])
		best, most := f.answers[0], math.MinInt
		for _, answer := range f.answers {
			if len(f.answers) == 1 {
				break
			}
			f.trial.copy(w)
			f.trial.lingers = true
			for f.trial.Apply(seat, answer, nil); f.trial.isPending(); {
				f.trial.Apply(f.trial.asked, f.trial.TimeoutMove(f.trial.asked), nil)
			}
			if score := f.trial.immediate(seat); score > most {
				best, most = answer, score
			}
		}
		w.Apply(seat, best, nil)
	}
}

// firstAnswers lists the answers that a finisher weighs.
func (s *state) firstAnswers(moves []dw.Move) []dw.Move {
	switch s.asks {
	case AskResponse, AskCounter:
		return moveOf(Decline).addTo(moves)
	case AskOrder:
		return s.answers(s.asked, moves)[:1]
	}
	return s.answers(s.asked, moves)
}

// immediate is a position's worth to a seat that looks no further. Focus and Time count
// as saved, so that an action must gain more than it costs.
func (s *state) immediate(seat dw.Seat) int {
	switch s.Winner {
	case seat:
		return dw.BestValue
	case 1 - seat:
		return -dw.BestValue
	}
	own, other := &s.Sides[seat], &s.Sides[1-seat]
	return s.lead(seat, likelyShare) + perFocus*(own.Focus-other.Focus) - perTime*(own.Time-other.Time)
}

// greedy takes the move that is best once its chain has resolved, in one sampled world.
type greedy struct {
	world           dw.State
	trial, prepared state
	plays           []dw.Move
	finisher
}

func (g *greedy) Choose(t *bot.Turn, r *dw.Rand) dw.Move {
	legal := t.Legal()
	switch {
	case len(legal) == 1:
		return legal[0]
	case move(legal[0]).kind() == Mulligan:
		return mulliganFor(t.View().(*View))
	}
	g.world = t.Sample(r, g.world)
	world := g.world.(*state)
	world.lingers = true
	best, most, ties := legal[0], math.MinInt, 0
	for _, m := range legal {
		score := g.try(world, t.Seat(), m)
		if move(m).kind() == Prepare {
			score = max(score, g.tryFromReserve(t.Seat()))
		}
		if score > most {
			most, ties = score, 0
		}
		if ties += count(score == most); score == most && r.Intn(ties) == 0 {
			best = m
		}
	}
	return best
}

func (g *greedy) try(from *state, seat dw.Seat, m dw.Move) int {
	g.trial.copy(from)
	g.trial.Apply(seat, m, nil)
	g.finish(&g.trial)
	return g.trial.immediate(seat) + count(move(m).kind() == Pass || move(m).kind() == Decline) // on a tie, do nothing
}

// tryFromReserve follows a Prepare that was just tried with the best play of that card.
func (g *greedy) tryFromReserve(seat dw.Seat) int {
	g.prepared.copy(&g.trial)
	most, c := math.MinInt, g.prepared.lone(pile.reserve.Of(seat))
	if c == nil || !g.prepared.Active(seat) {
		return most
	}
	g.prepared.ask(seat, AskAction)
	g.plays = g.prepared.playsOf(moveOf(Play).withCard(c.face).fromReserve(), seat, g.plays[:0])
	for _, m := range g.plays {
		most = max(most, g.try(&g.prepared, seat, m))
	}
	return most
}
