package rules

// strikeTargets returns what an Entity could Strike, were it ready.
func (b *Board) strikeTargets(attacker Place) Places {
	e, enemy := &b.bodies[attacker], 1-attacker.Seat()
	if e.is(Stunned) || e.has(structure) || attacker.Row() == Support && !e.has(ranged) {
		return 0
	}
	switch defenders := b.inPlay & slotsOf(enemy) & slotsOn(attacker.Front()); {
	case defenders == 0:
		return only(LeaderAt(enemy))
	case e.has(ranged):
		return defenders
	default:
		return only(defenders.lowest()) // the Vanguard, or else the Support
	}
}

func (b *Board) retaliates(defender, attacker Place) bool {
	return defender.isSlot() && (b.bodies[defender].has(ranged) || defender.Row() == Vanguard && attacker.Row() == Vanguard)
}

// strike is one step: both hits are sized, and then land in board order.
func (s *state) strike(attacker, defender Place) {
	s.note(Struck, attacker).With("target", int(defender))
	s.fire(onStrike, attacker)
	blow := int(s.bodies[attacker].now[power])
	switch {
	case !s.retaliates(defender, attacker):
		s.hit(defender, blow)
	case attacker.Seat() == s.Initiative:
		s.hit(attacker, int(s.bodies[defender].now[power]))
		s.hit(defender, blow)
	default:
		s.hit(defender, blow)
		s.hit(attacker, int(s.bodies[defender].now[power]))
	}
	s.endStep()
}
