package rules

import (
	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
)

// smart searches every order of the cards in its hand, with each Boon, through the
// foe's answer. It sees only the view, so it never knows what it will draw.
type smart struct {
	hand   []*Card
	boards [2*horizon + 2]Board // by depth: a card, and perhaps a Boon, for each play
	ended  Board
}

// horizon is how many plays ahead the search goes.
const horizon = 4

// What things are worth to smart, in tenths of a point of damage.
const (
	perDamage     = 10
	perHealth     = 16
	perLastHealth = 30 // more, for each point of the last third
	perStress     = 12
	perHighStress = 24 // more, for each point past half of the limit
	perEldritch   = 20
	perAffliction = 600
	perLife       = 400
	perGold       = 3
	perRelic      = 260
	perHoning     = 20
	perRemoval    = 30
	perDraw       = 25
	perPlay       = 90
	perBurn       = 20
	perRage       = 25
	perKill       = 220 // a fight that goes on costs another blow or two
	perLink       = 35
	perKeptLink   = 22 // more, when the card kept extends the chain
	ruin          = -1_000_000
)

func (s *smart) Choose(t *bot.Turn, r *dw.Rand) dw.Move {
	legal := t.Legal()
	if v, _ := split(legal[0]); v == descend || len(legal) == 1 {
		return legal[0]
	}
	view := t.View().(*View)
	if !view.InFight() {
		return bestOf(legal, r, func(m dw.Move) int { return s.errand(view, m) })
	}
	s.hand = s.hand[:0]
	for _, f := range view.Piles.Faces(hand) {
		s.hand = append(s.hand, view.Cards[f])
	}
	s.boards[0] = view.Board
	_, move := s.search(0, horizon, 1<<len(s.hand)-1)
	return move
}

// search returns the best line from boards[depth], in which left marks the cards still in hand.
func (s *smart) search(depth, plays int, left uint) (most int, best dw.Move) {
	b := &s.boards[depth]
	most = never
	consider := func(m dw.Move, plays int, left uint) {
		s.boards[depth+1] = *b
		s.boards[depth+1].try(m)
		if value, _ := s.search(depth+1, plays, left); value > most {
			most, best = value, m
		}
	}
	switch {
	case b.Fate != "":
		return ruin, 0
	case b.Phase == InHarmony:
		consider(moveOf(sound, b.Boons[0].index), plays, left)
		consider(moveOf(sound, b.Boons[1].index), plays, left)
		return most, best
	case b.Foe.Health == 0:
		return b.prospects() + perKill, 0
	}
	for i, c := range s.hand {
		if left>>i&1 != 0 && b.Plays > 0 && plays > 0 {
			consider(moveOf(play, c.index), plays-1, left&^(1<<i))
		}
	}
	if value, m := s.stop(b, left); value > most {
		return value, m
	}
	return most, best
}

// stop values ending the turn, with the best card to keep.
func (s *smart) stop(b *Board, left uint) (int, dw.Move) {
	end := &s.ended
	*end = *b
	end.endTurn(nil)
	switch {
	case end.Fate != "":
		return ruin - perDamage*end.Foe.Health, moveOf(endTurn, 0)
	case end.Foe.Health == 0:
		return end.prospects() + perKill, moveOf(endTurn, 0)
	}
	most, best := 0, moveOf(endTurn, 0)
	for i, c := range s.hand {
		if left>>i&1 == 0 {
			continue
		}
		if value := end.keptValue(c); value > most {
			most, best = value, moveOf(keep, c.index)
		}
	}
	fight := perLink*end.Chain + perBurn*end.Foe.Burn - perRage*end.Foe.Rage + perDraw*(b.owed.draws-end.Fumbled) +
		perPlay*(end.Plays-end.PlaysPerTurn) + perDamage*(end.Empowered+end.Block-end.Foe.Health-end.Foe.Guard)
	return end.prospects() + fight + most, best
}

// keptValue is how much better a card is to keep than one to be drawn.
func (b *Board) keptValue(c *Card) int {
	const averagePower = 5
	value := perDamage * (b.PowerOf(c) - averagePower)
	if _, link := b.Link(c); link > 1 || c.Type == Rift {
		value += perKeptLink * max(b.Chain, 1)
	}
	if c.Type == Figure {
		value += perDraw
	}
	return value
}

// prospects values what lasts beyond a fight.
func (b *Board) prospects() int {
	if b.Fate != "" {
		return ruin
	}
	value := perHealth*b.Health - perLastHealth*max(0, b.MaxHealth/3-b.Health) + perHealth*b.MaxHealth/2
	value -= perStress*b.Stress + perHighStress*max(0, b.Stress-b.Limit()/2)
	value += perGold*b.Gold - perEldritch*b.Eldritch
	value += perRelic*b.owed.relics + perHoning*b.owed.honing + perRemoval*b.owed.removals
	if b.Afflicted {
		value -= perAffliction
	}
	if b.Revived {
		value -= perLife
	}
	return value
}

// errand values a move outside a fight.
func (s *smart) errand(v *View, m dw.Move) int {
	switch verb, n := split(m); verb {
	case door:
		return s.doorValue(v, v.Next(&v.Board), n)
	case choose:
		return s.choiceValue(&v.Board, v.Here, n)
	case buy:
		return perRelic - perGold*v.PriceOf(v.Cards[n])/4 + v.Cards[n].Price
	case hone:
		if v.Cards[n].Type == Rift { // it is always played, and often at a high link
			return maxNumber
		}
		return v.plainValue(v.Cards[n])
	case remove:
		if v.Cards[n].Type == Rift {
			return -maxNumber
		}
		return -v.PowerOf(v.Cards[n])
	}
	return 0
}

func (s *smart) choiceValue(b *Board, place *Card, n int) int {
	if Cost(place.Choices[n]) > b.Gold {
		return 0
	}
	s.ended = *b
	s.ended.use(place, place.Choices[n])
	return s.ended.prospects() - b.prospects()
}

// doorValue values a room, and at half its worth the best that it leads to.
func (s *smart) doorValue(v *View, room, lane int) int {
	beyond := never
	for next := 0; next < Lanes && room+1 < Rooms; next++ {
		if v.Leads(room+1, lane, next) {
			beyond = max(beyond, s.roomValue(&v.Board, v.Map[room+1][next]))
		}
	}
	return s.roomValue(&v.Board, v.Map[room][lane]) + beyond/2
}

func (s *smart) roomValue(b *Board, room *Card) (value int) {
	for n := range room.Choices {
		value = max(value, s.choiceValue(b, room, n))
	}
	switch rested := 3*b.Health > 2*b.MaxHealth && 2*b.Stress < b.Limit(); {
	case room.Type == Pedlar && b.Gold >= b.PriceOf(b.All(Relic)[0]):
		return value + perRelic/2
	case room.Type == Elite && rested:
		return 0
	case room.Type.Fights():
		return -room.Health - perHealth*room.Strike*b.MaxHealth/b.Health/4 - perStress*room.Dread*(b.Stress+b.Limit())/b.Limit()/2
	}
	return value
}
