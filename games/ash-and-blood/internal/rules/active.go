package rules

// Word returns the active's name in content and themes.
func (a *Active) Word() string {
	words := [...]string{"burn", "heal", "guard", "draw", "rally", "poison", "snipe", "fortify", "bleed", "silence"}
	for i, n := range [...]*int{a.Burn, a.Heal, a.Guard, a.Draw, a.Rally, a.Poison, a.Snipe, a.Fortify, a.Bleed, a.Silence} {
		if n != nil {
			return words[i]
		}
	}
	switch {
	case a.Freeze != nil:
		return "freeze"
	case a.Summon != nil:
		return "summon"
	}
	return ""
}

const noSlot = -1

func (s *state) activate() {
	own, enemy := s.Acting, 1-s.Acting
	user := at{own, s.Sides[own].First()}
	a := &s.unit(user).Card.Active
	word := a.Word()
	s.Sides[own].Mana -= s.ActiveCost
	s.Activated = true
	s.note(Used, user).Because(word)
	switch word {
	case "burn":
		s.shoot(s.Sides[enemy].First(), *a.Burn, word)
	case "snipe":
		last := noSlot
		for p := range s.lane(enemy) {
			last = p.slot
		}
		s.shoot(last, *a.Snipe, word)
	case "bleed":
		s.wound(enemy, *a.Bleed, word)
	case "heal":
		s.heal(own, *a.Heal, word)
	case "guard":
		s.guard(own, *a.Guard, word)
	case "draw":
		s.draw(own, *a.Draw)
	case "rally":
		s.each(own, noSlot, word, func(p at) { s.empower(p, *a.Rally, word) })
	case "silence":
		s.each(enemy, noSlot, word, func(p at) { s.empower(p, -*a.Silence, word) })
	case "poison":
		s.each(enemy, noSlot, word, func(p at) { s.poison(p, *a.Poison, word) })
	case "fortify":
		s.each(own, noSlot, word, func(p at) { s.fortify(p, *a.Fortify) })
	case "freeze":
		s.freeze()
	case "summon":
		s.note(Arrived, s.arrive(at{own, s.Sides[own].firstSlot(false)}, s.Card(*a.Summon), false)).Because(word)
	}
}

// shoot damages the enemy card in a slot, or the hero if there is none.
func (s *state) shoot(slot, n int, cause string) {
	if slot == noSlot {
		s.wound(1-s.Acting, n, cause)
	} else {
		s.hurt(at{1 - s.Acting, slot}, n, cause)
	}
}

func (s *state) fortify(p at, n int) {
	u := s.unit(p)
	u.Health, u.Full = u.Health+n, u.Full+n
	s.note(Mended, p).With("amount", n).Because("fortify")
}

func (s *state) freeze() {
	strongest := at{slot: noSlot}
	s.each(1-s.Acting, noSlot, "freeze", func(p at) {
		if strongest.slot == noSlot || s.unit(p).Attack > s.unit(strongest).Attack {
			strongest = p
		}
	})
	if strongest.slot != noSlot {
		s.unit(strongest).Stunned = true
		s.note(Frozen, strongest).Because("freeze")
	}
}
