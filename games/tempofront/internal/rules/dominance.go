package rules

import "slices"

// shareADeck reports whether some Leader could lead both cards.
func (s *Set) shareADeck(a, b *Card) bool {
	return slices.ContainsFunc(s.Cards, func(l *Card) bool { return l.Type == Leader && l.Leads(a) && l.Leads(b) })
}

// covers reports whether a card is at least as good as another in every way that can be compared.
// Two cards that cover each other are the same card.
func (s *Set) covers(better, worse *Card) bool {
	if better.Type != worse.Type || better.Focus > worse.Focus || better.Time > worse.Time || better.Strike > worse.Strike ||
		better.Power < worse.Power || better.Vitality < worse.Vitality || better.Presence < worse.Presence ||
		better.armor < worse.armor || better.prepare < worse.prepare || worse.slots&^better.slots != 0 {
		return false
	}
	if (worse.traits^structure)&^(better.traits^structure) != 0 { // Structure is the one that it is better to lack
		return false
	}
	spare := slices.Clone(better.abilities)
	for _, a := range worse.abilities {
		at := slices.IndexFunc(spare, func(b *ability) bool { return s.abilityCovers(b, a) })
		if at >= 0 {
			spare = slices.Delete(spare, at, at+1)
		} else if !s.onlyHarms(a) {
			return false
		}
	}
	return !slices.ContainsFunc(spare, func(a *ability) bool { return slices.ContainsFunc(s.stepsOf(a), step.isDrawback) })
}

// onlyHarms marks an ability that a card is better without.
func (s *Set) onlyHarms(a *ability) bool {
	return a.static == 0 && !slices.ContainsFunc(s.stepsOf(a), func(st step) bool { return !st.isDrawback() })
}

func (s *Set) abilityCovers(better, worse *ability) bool {
	if better.kind != worse.kind || better.focus > worse.focus || better.time > worse.time {
		return false
	}
	if worse.static != 0 {
		return better.aim == worse.aim && better.value <= worse.value && bonusCovers(better.bonus, worse.bonus)
	}
	extra := slices.Clone(s.stepsOf(better))
	for _, st := range s.stepsOf(worse) {
		at := slices.IndexFunc(extra, st.isCoveredBy)
		if at >= 0 {
			extra = slices.Delete(extra, at, at+1)
		} else if !st.isDrawback() {
			return false
		}
	}
	// One mode of several is no match for the same effect in a longer list.
	modal := slices.ContainsFunc(extra, func(st step) bool { return st.branches != nil })
	return !slices.ContainsFunc(extra, step.isDrawback) && (!modal || worse.size == 1)
}

// isDrawback marks an effect that its controller would sometimes rather not have.
func (st step) isDrawback() bool {
	return st.verb == doDamage && (st.aim.reach == ownLeader || st.aim.reach == chosenAllies || st.aim.reach == self)
}

func (st step) isCoveredBy(better step) bool {
	if st.verb != better.verb || !better.reachesAllOf(st.aim) || st.status != better.status || st.stat != better.stat ||
		st.token != better.token || st.salvages != better.salvages || st.lasts > better.lasts {
		return false
	}
	switch {
	case st.verb == doSet:
		return better.amount == st.amount
	case st.verb == doPay || st.isDrawback():
		return better.amount <= st.amount
	}
	return better.amount >= st.amount && bonusCovers(better.bonus, st.bonus)
}

// reachesAllOf reports whether a step allows every choice of targets that an aim does. Only a declared
// choice gains by taking either side: a trigger that must choose may be left with an ally.
func (st step) reachesAllOf(a aim) bool {
	either := st.declared && st.aim.reach == chosenEntities && (a.reach == chosenAllies || a.reach == chosenEnemies)
	return (st.aim.reach == a.reach || either) && st.aim.min <= a.min && st.aim.max >= a.max
}

// bonusCovers takes a gain and a loss to be what their cards want of them.
func bonusCovers(better, worse stats) bool {
	for stat, n := range worse {
		if n > 0 && better[stat] < n || n < 0 && better[stat] > n {
			return false
		}
	}
	return true
}
