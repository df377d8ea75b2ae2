package rules

import (
	"sync"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
)

// Bots implements [bot.Roster].
func (g Game) Bots() map[string]func() bot.Bot {
	return map[string]func() bot.Bot{"rival": func() bot.Bot { return rival(g) }}
}

// rival plays what it can afford, dearest first, uses its Active if it still
// can, and then attacks with everything from the left.
type rival struct{ *Set }

func (r rival) Choose(t *bot.Turn, _ *dw.Rand) dw.Move {
	legal := t.Legal() // already in that order, but for cost
	best, dearest := legal[0], -1
	for _, m := range legal {
		if kind, n := split(m); (kind == Play || kind == Raise) && r.Cards[n].Cost > dearest {
			best, dearest = m, r.Cards[n].Cost
		}
	}
	return best
}

// What things are worth to a bot, in tenths of a point of hero health.
const (
	perHealth   = 10
	perBody     = 10 // for each card in a lane
	perAttack   = 16
	perVitality = 12
	perHeld     = 8
)

var scratch = sync.Pool{New: func() any { return new(state) }}

// Value implements [dw.Valuer]. A turn is valued as if it ended now. Otherwise the
// armor and poison that the end brings anyway would tempt a bot to end it early.
func (s *state) Value(seat dw.Seat) int {
	if s.Acting == seat && s.Winner == dw.NoSeat {
		ended := scratch.Get().(*state)
		defer scratch.Put(ended)
		s.Clone(ended).Apply(seat, moveOf(EndTurn, 0), nil)
		s = ended
	}
	switch s.Winner {
	case seat:
		return dw.BestValue
	case 1 - seat:
		return 0
	}
	lead := s.worth(seat) - s.worth(1-seat) + perHeld*s.handSize(seat)
	return min(max(dw.BestValue/2+200*lead, 1), dw.BestValue-1)
}

func (s *state) worth(seat dw.Seat) int {
	side := &s.Sides[seat]
	worth := perHealth * (side.Health + side.Armor)
	for p := range s.lane(seat) {
		u := s.unit(p)
		worth += perBody + perAttack*u.Attack + perVitality*max(0, u.Health-u.Poison*(u.Poison+1)/2)
		if u.Stunned {
			worth -= perHealth * u.Attack
		}
	}
	return worth
}
