package rules

// hit deals damage to an Entity or a Leader. Defeat waits for the end of the step.
func (s *state) hit(target Place, amount int) {
	if amount > 0 && s.guards != 0 {
		target = s.redirect(target)
		amount = s.setHit(target, amount)
	}
	if target.isSlot() {
		amount = s.soften(target, amount)
	}
	if amount <= 0 {
		s.note(Hit, target).With("amount", 0).With("left", s.remaining(target))
		return
	}
	if target.isSlot() {
		s.bodies[target].damage += int16(amount)
	} else {
		s.Sides[target.Seat()].Integrity -= amount
	}
	s.note(Hit, target).With("amount", amount).With("left", s.remaining(target))
	s.fire(onDamaged, target)
}

// remaining is an Entity's Vitality less its damage, or a Leader's Integrity.
func (b *Board) remaining(p Place) int {
	if p.isSlot() {
		return int(b.bodies[p].now[vitality] - b.bodies[p].damage)
	}
	return b.Sides[p.Seat()].Integrity
}

func (s *state) redirect(target Place) Place {
	for guard := range s.inOrder(s.guards) {
		for _, a := range s.cardAt(guard).statics {
			if to := s.stand(guard); a.static == redirects && to != target && s.staticReach(guard, a).Has(target) {
				s.note(Redirected, to).With("from", int(target))
				return to
			}
		}
	}
	return target
}

func (s *state) setHit(target Place, amount int) int {
	lowest := -1
	for guard := range s.guards.All() {
		for _, a := range s.cardAt(guard).statics {
			if a.static == setsHits && s.staticReach(guard, a).Has(target) && (lowest < 0 || a.value < lowest) {
				lowest = a.value
			}
		}
	}
	if lowest < 0 {
		return amount
	}
	s.adjusted(target, lowest-amount, "set")
	return lowest
}

// soften applies what only Entities have. A hit that reaches 0 uses up nothing more.
func (s *state) soften(target Place, amount int) int {
	e := &s.bodies[target]
	if amount > 0 && e.is(Exposed) {
		amount += s.adjusted(target, int(e.statuses[Exposed].amount), "exposed")
		e.statuses[Exposed] = held{}
	}
	if amount > 0 && e.barrier {
		amount += s.adjusted(target, -amount, "barrier")
		e.barrier = false
	}
	if amount > 0 && e.is(Protected) {
		amount += s.adjusted(target, -min(amount, int(e.statuses[Protected].amount)), "protected")
		e.statuses[Protected] = held{}
	}
	if armor := s.armorOf(target); amount > 0 && armor > 0 {
		amount += s.adjusted(target, -min(amount, armor), "armor")
	}
	return amount
}

func (s *state) adjusted(target Place, by int, why string) int {
	s.note(Adjusted, target).With("amount", by).Because(why)
	return by
}

func (b *Board) armorOf(p Place) int {
	if b.isSilenced(p) {
		return 0
	}
	return b.cardAt(p).armor
}

func (s *state) heal(target Place, amount int) {
	if target.isSlot() {
		e := &s.bodies[target]
		amount = min(amount, int(e.damage))
		e.damage -= int16(amount)
	} else {
		side := &s.Sides[target.Seat()]
		amount = min(amount, s.Integrity+side.ExtraIntegrity-side.Integrity)
		side.Integrity += amount
	}
	if amount == 0 {
		s.note(Skipped, target).Because("unhurt")
		return
	}
	s.note(Healed, target).With("amount", amount).With("left", s.remaining(target))
}

// endStep defeats Entities until none has too much damage, and then checks victory.
func (s *state) endStep() {
	for {
		var fallen Places
		for p := range s.entities().All() {
			if e := &s.bodies[p]; e.damage >= e.now[vitality] {
				fallen |= only(p)
			}
		}
		if fallen == 0 {
			break
		}
		s.defeat(fallen)
	}
	s.checkVictory()
}

// defeat fires every trigger before any card leaves, so the fallen see each other.
// Their Attachments have gone by then.
func (s *state) defeat(fallen Places) {
	witnesses := s.inPlay
	for p := range fallen.All() {
		witnesses &^= s.attachedTo(p)
	}
	for p := range s.inOrder(fallen) {
		s.fire(onDefeat, p)
		s.fireAll(onAllyDefeat, s.ownedBy(p.Seat(), witnesses)&^only(p))
	}
	for p := range s.inOrder(fallen) {
		s.leave(p, Defeated, pile.discard)
	}
	s.restat()
}
