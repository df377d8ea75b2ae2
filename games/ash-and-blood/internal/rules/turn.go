package rules

import dw "github.com/deckwright/deckwright"

// The kinds of event. One about a card in a lane names it, and has its slot; its
// seat is the card's owner. The reason is the passive, active or rule at work.
const (
	Began     = "turn"     // number, mana
	Drew      = "draw"     // the card, which only its seat sees
	Lost      = "lost"     // a card that came to a full hand
	Arrived   = "arrive"   // played or summoned
	Attacked  = "attack"   // target: a slot, or -1 for the hero
	Used      = "active"   // the reason is the active
	Hurt      = "hurt"     // amount, warded
	HeroHurt  = "wound"    // amount, absorbed
	HeroHeals = "heal"     // amount
	Armored   = "armor"    // amount
	Empowered = "strength" // amount, which may be negative
	Mended    = "health"   // amount
	Poisoned  = "poison"   // amount
	Frozen    = "stun"
	Died      = "death"
	Returned  = "return"
	Fizzled   = "nothing" // the effect had no target
	Won       = "won"
)

func (s *state) Apply(seat dw.Seat, m dw.Move, log *dw.Log) {
	s.log = log
	switch kind, n := split(m); kind {
	case Play, Raise:
		s.play(s.Cards[n], kind == Raise)
	case Attack:
		s.attack(n)
	case Activate:
		s.activate()
	case EndTurn:
		s.endTurn()
	}
	s.bury()
	for _, winner := range [2]dw.Seat{seat, 1 - seat} { // if both heroes fall, the side that acted wins
		if s.Sides[1-winner].Health == 0 {
			s.Winner = winner
			log.Add(Won, winner)
			break
		}
	}
}

// at is a place in a lane.
type at struct {
	seat dw.Seat
	slot int
}

func (s *state) unit(p at) *Unit { return &s.Sides[p.seat].Lane[p.slot] }

// note logs an event about a card in a lane.
func (s *state) note(kind string, p at) *dw.Event {
	return s.log.Add(kind, p.seat).Show(dw.Everyone, s.unit(p).Card.ID).With("slot", p.slot)
}

// lane yields the places of a side's cards, from the left.
func (s *state) lane(seat dw.Seat) func(func(at) bool) {
	return func(yield func(at) bool) {
		for slot := range Slots {
			if s.Sides[seat].Lane[slot].Card != nil && !yield(at{seat, slot}) {
				return
			}
		}
	}
}

func (s *state) endTurn() {
	for p := range s.lane(s.Acting) {
		u := s.unit(p)
		u.Tired, u.Attacked, u.Stunned = false, false, false
		s.guard(p.seat, amount(u.Card.Passive.Bulwark), "bulwark")
	}
	s.startTurn(1 - s.Acting)
}

func (s *state) startTurn(seat dw.Seat) {
	side := &s.Sides[seat]
	s.Turn++
	s.Acting, s.Activated = seat, false
	side.Crystal = min(side.Crystal+1, s.MaxMana)
	side.Mana = side.Crystal
	s.log.Add(Began, seat).With("number", s.Turn).With("mana", side.Mana)
	for p := range s.lane(seat) {
		u := s.unit(p)
		if u.Poison > 0 {
			s.note(Hurt, p).With("amount", u.Poison).With("warded", 0).Because("poison")
			u.Health, u.Poison = u.Health-u.Poison, u.Poison-1
		}
		if n := amount(u.Card.Passive.Regrowth); n > 0 && u.Health > 0 {
			n = min(n, u.Full-u.Health)
			u.Health += n
			s.note(Mended, p).With("amount", n).Because("regrowth")
		}
	}
	s.bury()
	if s.Turn > 1 {
		s.draw(seat, 1)
	}
}

func (s *state) draw(seat dw.Seat, n int) {
	for range n {
		switch deck := pile.deck.Of(seat); {
		case s.piles.Len(deck) == 0:
			s.Sides[seat].Fatigue++
			s.wound(seat, s.Sides[seat].Fatigue, "fatigue")
		case s.handSize(seat) == s.HandLimit:
			lost := s.piles.Draw(deck, pile.grave.Of(seat))
			s.log.Add(Lost, seat).Show(dw.Everyone, s.cardOf(lost).ID)
		default:
			drawn := s.piles.Draw(deck, pile.hand.Of(seat))
			s.log.Add(Drew, seat).Show(dw.Only(seat), s.cardOf(drawn).ID)
		}
	}
}

func (s *state) play(c *Card, risen bool) {
	seat, from := s.Acting, pile.hand
	if risen {
		from = pile.risen
	}
	s.piles.Move(s.face(c, seat), from.Of(seat), pile.lane.Of(seat))
	s.Sides[seat].Mana -= c.Cost
	p := s.arrive(at{seat, s.Sides[seat].firstSlot(false)}, c, risen)
	s.note(Arrived, p)
	passive := &c.Passive
	s.wound(1-seat, amount(passive.Scorch), "scorch")
	s.draw(seat, amount(passive.Insight))
	if passive.Howl != nil {
		s.each(seat, p.slot, "howl", func(ally at) { s.empower(ally, *passive.Howl, "howl") })
	}
	if target := s.Target(seat, p.slot); passive.Arc != nil && target >= 0 {
		s.hurt(at{1 - seat, target}, *passive.Arc, "arc")
	} else if passive.Arc != nil {
		s.log.Add(Fizzled, seat).Because("arc")
	}
}

func (s *state) arrive(p at, c *Card, risen bool) at {
	s.arrivals++
	u := Unit{Card: c, Serial: s.arrivals, Attack: c.Attack, Health: c.Health, Tired: c.Passive.Charge == nil, Risen: risen}
	if risen {
		u.Health = 1
	}
	u.Full = u.Health
	*s.unit(p) = u
	return p
}

// each does something to a side's cards but one, and says so if there are none.
func (s *state) each(seat dw.Seat, except int, cause string, do func(at)) {
	found := false
	for p := range s.lane(seat) {
		if p.slot != except {
			do(p)
			found = true
		}
	}
	if !found {
		s.log.Add(Fizzled, s.Acting).Because(cause)
	}
}
