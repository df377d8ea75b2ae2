package rules

import dw "github.com/deckwright/deckwright"

// maxStat keeps modifiers that pile up for a whole match inside their type.
const maxStat = 999

// restat works out every Entity's stats. It follows whatever could change one.
func (b *Board) restat() {
	for p := range b.entities().All() {
		e := &b.bodies[p]
		for stat := range e.now {
			e.now[stat] = e.terms[0].base[stat] + e.terms[0].bonus[stat]
		}
	}
	b.guards = 0
	for p := range b.inPlay.All() {
		if statics := b.cardAt(p).statics; len(statics) > 0 && !b.isSilenced(p) {
			b.applyStatics(p, statics)
		}
	}
	for p := range b.entities().All() {
		for stat, n := range b.bodies[p].now {
			b.bodies[p].now[stat] = max(n, 0)
		}
	}
}

func (b *Board) applyStatics(source Place, statics []*ability) {
	for _, a := range statics {
		if a.static != boosts {
			b.guards |= only(source)
			continue
		}
		for p := range b.staticReach(source, a).All() {
			for stat, n := range a.bonus {
				b.bodies[p].now[stat] += n
			}
		}
	}
}

func (b *Board) staticReach(source Place, a *ability) Places {
	stand := b.stand(source)
	return b.reached(a.aim.reach, b.ownerOf(source), stand.Front(), stand)
}

// reached returns what a reach covers, or for a choice what may be chosen, for a card
// on a Front. The subject is that card or its host, or Nowhere if that has gone.
func (b *Board) reached(r reach, owner dw.Seat, here Front, subject Place) Places {
	allies, enemies := b.inPlay&slotsOf(owner), b.inPlay&slotsOf(1-owner)
	switch r {
	case self, host:
		return only(subject)
	case ownLeader:
		return only(LeaderAt(owner))
	case enemyLeader:
		return only(LeaderAt(1 - owner))
	case alliesHere:
		return allies & slotsOn(here)
	case othersHere:
		return allies & slotsOn(here) &^ only(subject)
	case enemiesHere:
		return enemies & slotsOn(here)
	case ownVanguards:
		return allies & vanguards
	case ownSupports:
		return allies &^ vanguards
	case chosenAllies, chosenOwnFront:
		return allies
	case chosenEnemies, chosenEnemyFront:
		return enemies
	case chosenEntities:
		return allies | enemies
	}
	return 0
}

// choosable returns the Entities that a choice is among.
func (b *Board) choosable(a aim, chooser dw.Seat) Places {
	return b.reached(a.reach, chooser, NoFront, Nowhere)
}

func (e *body) modify(by stats, lasts uint8) {
	for i := range e.terms[:lasts] {
		for stat, n := range by {
			bonus := &e.terms[i].bonus[stat]
			*bonus = min(max(*bonus+n, -maxStat), maxStat)
		}
	}
}

// set hides older values for as long as it lasts. One that lasts longer then shows again.
func (e *body) set(stat, value int, lasts uint8) {
	for i := range e.terms[:lasts] {
		e.terms[i].base[stat] = int16(value)
	}
}

func (e *body) afflict(st Status, amount int, lasts uint8, merge string) {
	h := &e.statuses[st]
	switch {
	case merge == "add" && st >= Exposed:
		amount += int(h.amount)
	case merge != "replace":
		amount = max(amount, int(h.amount))
	}
	h.amount, h.lasts = uint8(min(amount, 255)), max(h.lasts, lasts)
}

// expire passes one Expiry, and reports whether anything ended.
func (e *body) expire() (ended bool) {
	ended = e.terms[0] != e.terms[1]
	copy(e.terms[:], e.terms[1:])
	for i := range e.statuses {
		switch h := &e.statuses[i]; h.lasts {
		case 1:
			*h, ended = held{}, true
		case 2:
			h.lasts = 1
		}
	}
	return ended
}
