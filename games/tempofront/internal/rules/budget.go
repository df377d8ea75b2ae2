package rules

// Budgets are in tenths of a point.
const (
	budgetSlack = 15
	perAbility  = 10 // on an Entity: a keyword, or each effect of an ability
	perStanding = 15 // on any other card that stays in play: an ability
)

// A Budget is what a card gives against what its Focus allows, in tenths of a point.
type Budget struct{ Points, Allowed int }

// Budget prices a card. Leaders and Tokens have no cost, and so no budget.
func (s *Set) Budget(c *Card) Budget {
	switch {
	case c.Type == Leader || c.Token:
		return Budget{}
	case c.Type == Entity:
		return Budget{s.entityPoints(c), 20*c.Focus + 25}
	case c.play != nil:
		return Budget{s.listPrice(c.play.first, 0) + 5*c.prepare, 10*c.Focus + 10}
	}
	points := 13 * c.Presence
	for _, a := range c.abilities {
		switch {
		case a.static == boosts && a.aim.reach == host:
			points += statPoints(a.bonus) * 3 / 4
		case c.Type == Relic: // nothing can remove one
			points += perStanding * 3 / 2
		default:
			points += perStanding
		}
	}
	return Budget{points, 10*c.Focus + 10}
}

func statPoints(of stats) int {
	return 10*int(of[power]) + 8*int(of[vitality]) + 13*int(of[presence])
}

func (s *Set) entityPoints(c *Card) int {
	points := statPoints(stats{int16(c.Power), int16(c.Vitality), int16(c.Presence)})
	for _, k := range c.Keywords {
		points += perAbility * count(k.VanguardOnly == nil && k.SupportOnly == nil && k.Limit == nil)
	}
	for _, a := range c.abilities {
		points += perAbility * max(1, s.listLength(a.first))
	}
	return points
}

// listLength counts an ability's effects, with a whole branch as one.
func (s *Set) listLength(first stepNumber) (n int) {
	for at := first; at != 0; at = s.steps[at].next {
		n++
	}
	return n
}

// listPrice prices the effects from first up to end, by the measure of 10 for 1 damage to an Entity.
func (s *Set) listPrice(first, end stepNumber) (points int) {
	var last aim
	for at := first; at != end; at = s.steps[at].next {
		st := &s.steps[at]
		if st.aim.reach != earlier {
			last = st.aim
		}
		points += s.stepPrice(st, last) * last.spread() / 10
	}
	return points
}

// spread is how many targets an aim is likely to find, in tenths.
func (a aim) spread() int {
	if a.isFront() {
		return 15
	}
	return 10 + 6*max(a.max-1, 0)
}

func (s *Set) stepPrice(st *step, target aim) int {
	lasting := 1 + int(st.lasts) // quarters
	switch st.verb {
	case doDamage:
		if target.reach == ownLeader || target.reach == chosenAllies {
			return -4 * st.amount
		}
		return 10 * st.amount
	case doHeal:
		return 3 * st.amount
	case doDraw:
		return 17 * st.amount
	case doScout:
		return 16 + 3*st.amount
	case doShift, doBarrier:
		return 12
	case doSpawn:
		return s.entityPoints(s.Cards[st.token]) / 2
	case doSalvage, doCancel:
		return 25
	case doStatus:
		return [Statuses]int{14, 4, 14, 7, 7}[st.status] * st.amount * lasting / 3
	case doModify:
		return max(statPoints(st.bonus), -statPoints(st.bonus)) * lasting / 4
	case doSet:
		return 5 * lasting
	case doArchive:
		return 65
	case doDelay:
		return 4 * st.amount
	case doPay:
		return max(0, s.listPrice(st.branches[0], st.next)-10*st.amount)
	}
	best := 0
	for _, mode := range st.branches {
		best = max(best, s.listPrice(mode, st.next))
	}
	return best
}

// Complexity counts what a player must read: keywords, abilities, effects and branches.
// A Tactic's one ability is free, and a Reaction's is not, as it must be timed.
func (s *Set) Complexity(c *Card) int {
	n := len(c.Keywords) + len(c.abilities) - count(c.Type == Tactic)
	for _, a := range c.abilities {
		n += count(a.static != 0 && (a.static != boosts || a.aim.reach != host))
		for _, st := range s.stepsOf(a) {
			n += 1 + count(st.aim.isFront() || st.aim.max > 1)
		}
	}
	return n
}

// stepsOf returns all of an ability's steps, nested ones too.
func (s *Set) stepsOf(a *ability) []step { return s.steps[a.first:][:a.size] }
