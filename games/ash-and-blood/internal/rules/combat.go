package rules

import dw "github.com/deckwright/deckwright"

// Target returns the slot that a seat's card would attack: the one opposite, else
// the leftmost, else -1 for the hero.
func (b *Board) Target(seat dw.Seat, slot int) int {
	enemy := &b.Sides[1-seat]
	if enemy.Lane[slot].Card != nil {
		return slot
	}
	return enemy.First()
}

func (s *state) attack(slot int) {
	attacker, defender := at{s.Acting, slot}, at{1 - s.Acting, s.Target(s.Acting, slot)}
	u := s.unit(attacker)
	u.Attacked = true
	s.note(Attacked, attacker).With("target", defender.slot)
	if defender.slot < 0 {
		s.wound(defender.seat, u.Attack, "")
	} else {
		blow, answer := u.Attack, s.unit(defender).Attack // both are sized before either lands
		s.strike(attacker, defender, blow)
		s.strike(defender, attacker, answer)
	}
	s.heal(s.Acting, amount(u.Card.Passive.Lifedrain), "lifedrain")
}

func (s *state) strike(from, to at, blow int) {
	if s.hurt(to, blow, "") == 0 || s.unit(to).Health < 1 {
		return
	}
	passive := &s.unit(from).Card.Passive
	if passive.Hexsong != nil {
		s.empower(to, -*passive.Hexsong, "hexsong")
	}
	if passive.Venom != nil {
		s.poison(to, *passive.Venom, "venom")
	}
}

// hurt returns the damage that got past the card's Ward.
func (s *state) hurt(p at, n int, cause string) int {
	u := s.unit(p)
	dealt := max(0, n-amount(u.Card.Passive.Ward))
	u.Health -= dealt
	s.note(Hurt, p).With("amount", dealt).With("warded", n-dealt).Because(cause)
	if frenzy := amount(u.Card.Passive.Frenzy); frenzy > 0 && dealt > 0 && u.Health > 0 {
		s.empower(p, frenzy, "frenzy")
	}
	return dealt
}

func (s *state) empower(p at, n int, cause string) {
	u := s.unit(p)
	n = max(n, -u.Attack)
	u.Attack += n
	s.note(Empowered, p).With("amount", n).Because(cause)
}

func (s *state) poison(p at, n int, cause string) {
	s.unit(p).Poison += n
	s.note(Poisoned, p).With("amount", n).Because(cause)
}

// wound, heal and guard take 0 from a card that lacks the passive, and then log nothing.
func (s *state) wound(seat dw.Seat, n int, cause string) {
	if n == 0 && cause != "" {
		return
	}
	side := &s.Sides[seat]
	absorbed := min(n, side.Armor)
	side.Armor, side.Health = side.Armor-absorbed, max(0, side.Health-(n-absorbed))
	s.log.Add(HeroHurt, seat).With("amount", n-absorbed).With("absorbed", absorbed).Because(cause)
}

func (s *state) heal(seat dw.Seat, n int, cause string) {
	if side := &s.Sides[seat]; n > 0 {
		n = min(n, s.HeroHealth-side.Health)
		side.Health += n
		s.log.Add(HeroHeals, seat).With("amount", n).Because(cause)
	}
}

func (s *state) guard(seat dw.Seat, n int, cause string) {
	if n > 0 {
		s.Sides[seat].Armor += n
		s.log.Add(Armored, seat).With("amount", n).Because(cause)
	}
}

// bury removes the dead, the acting side's first.
func (s *state) bury() {
	for _, seat := range [2]dw.Seat{s.Acting, 1 - s.Acting} {
		for p := range s.lane(seat) {
			if s.unit(p).Health < 1 {
				s.die(p)
			}
		}
	}
}

func (s *state) die(p at) {
	s.note(Died, p)
	dead, seat := *s.unit(p), p.seat
	*s.unit(p) = Unit{}
	if !dead.Card.Token {
		to := pile.grave
		if returns := dead.Card.Passive.Revenant != nil && !dead.Risen; returns && s.handSize(seat) == s.HandLimit {
			s.log.Add(Lost, seat).Show(dw.Everyone, dead.Card.ID).Because("revenant")
		} else if returns {
			to = pile.risen
			s.log.Add(Returned, seat).Show(dw.Everyone, dead.Card.ID).Because("revenant")
		}
		s.piles.Move(s.face(dead.Card, seat), pile.lane.Of(seat), to.Of(seat))
	}
	s.wound(1-seat, amount(dead.Card.Passive.Cinder), "cinder")
	for ally := range s.lane(seat) {
		if u := s.unit(ally); u.Card.Passive.Harvest != nil && u.Health > 0 {
			s.empower(ally, *u.Card.Passive.Harvest, "harvest")
		}
	}
}
