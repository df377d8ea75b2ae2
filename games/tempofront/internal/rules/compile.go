package rules

import (
	"cmp"
	"slices"

	"github.com/deckwright/deckwright/pack"
)

// A compiler arranges one card for play, and reports what its types allow but the rules do not.
type compiler struct {
	set    *Set
	card   *Card
	faults *pack.Faults

	ability *ability
	chosen  bool // "it" has something to stand for
}

// maxActivations is what fits a move, and a piece's marks of use.
const maxActivations = 8

func (c *compiler) refuse(when bool, field, format string, args ...any) {
	if when {
		c.faults.Addf(c.card.ID, field, format, args...)
	}
}

func (c *compiler) is(types ...CardType) bool { return slices.Contains(types, c.card.Type) }

func (c *compiler) compile() {
	card := c.card
	if card.limit = c.set.MaxCopies; card.Rarity == Unique {
		card.limit = 1
	}
	card.learnKeywords()
	for line, source := range card.Abilities {
		c.ability, c.chosen = &ability{card: card, number: uint16(len(c.set.abilities)), line: line, kind: kindOf(source)}, false
		c.set.abilities = append(c.set.abilities, c.ability)
		card.abilities = append(card.abilities, c.ability)
		before := len(c.set.steps)
		c.compileAbility(source)
		c.ability.size = len(c.set.steps) - before
	}
	c.refuse(card.Copies != 1, "copies", "decks say how many copies there are; the keyword limit changes the most")
	c.refuse(card.Token && !c.is(Entity), "token", "only an Entity can be a Token")
	c.refuse(card.Rarity == "" != (card.Token || c.is(Leader)), "rarity", "every card has a rarity, but for Leaders and Tokens")
	c.refuse(c.is(Entity) && (card.Vitality == 0 || card.Strike == 0), "type", "an Entity needs vitality and strike")
	c.refuse(!c.is(Entity) && card.Power+card.Vitality+card.Strike > 0, "type", "only an Entity has power, vitality and strike")
	c.refuse(!c.is(Entity, Site) && card.Presence > 0, "presence", "only Entities and Sites have Presence")
	c.refuse(!c.is(Entity) && (card.traits != 0 || card.armor > 0 || card.slots != allSlots), "keywords", "only an Entity can use these keywords")
	c.refuse(card.slots == 0, "keywords", "it could enter no slot")
	c.refuse(!c.is(Leader, Reaction) && !card.Token && card.Time == 0, "time", "every action costs at least 1 Time")
	c.refuse(c.is(Tactic, Reaction) && (card.play == nil || len(card.Abilities) != 1), "abilities", "a Tactic has one ability, do, and a Reaction has one, react")
	c.refuse(c.is(Leader) && len(card.activations) != 1, "abilities", "a Leader has one command")
	c.refuse(len(card.activations) > maxActivations, "abilities", "a card has at most %d activations", maxActivations)
	for _, day := range []string{card.Release.From, card.Release.Until} {
		c.refuse(day != "" && !isDate(day), "release", "%.40q is not a date such as 2026-03-01", day)
	}
}

func (c *compiler) compileAbility(source Ability) {
	a, card := c.ability, c.card
	switch {
	case source.Do != nil, source.React != nil:
		c.refuse(!c.is(Tactic) && source.Do != nil || !c.is(Reaction) && source.React != nil, "abilities", "do is for Tactics, and react for Reactions")
		card.play, a.first = a, c.compileList(*cmp.Or(source.Do, source.React), true)
	case source.Command != nil:
		c.refuse(!c.is(Leader), "abilities", "only a Leader has a command")
		c.compileActivation(source.Command, true)
	case source.Activate != nil, source.ActivateOnce != nil:
		c.refuse(c.is(Leader), "abilities", "a Leader's activation is its command")
		c.compileActivation(cmp.Or(source.Activate, source.ActivateOnce), source.ActivateOnce != nil)
	case source.Boost != nil:
		a.bonus = bonusOf(source.Boost.By)
		c.compileStatic(boosts, source.Boost.To)
	case source.Redirect != nil:
		c.refuse(!c.is(Entity, Attachment), "abilities", "only an Entity or an Attachment has somewhere to redirect hits")
		c.compileStatic(redirects, *source.Redirect)
	case source.SetHits != nil:
		a.value = source.SetHits.Value
		c.compileStatic(setsHits, source.SetHits.On)
	case source.Demands != nil:
		c.refuse(!c.is(Leader) || card.demand.Count > 0, "abilities", "only a Leader makes a demand, and only one")
		card.demand = *source.Demands
	default:
		c.compileTrigger(source)
	}
}

func (c *compiler) compileActivation(source *Activation, once bool) {
	a := c.ability
	a.focus, a.time, a.once, a.first = source.Focus, source.Time, once, c.compileList(source.Do, true)
	c.card.activations = append(c.card.activations, a)
}

func (c *compiler) compileStatic(kind staticKind, t Target) {
	c.ability.static, c.ability.aim = kind, aimOf(t)
	c.refuse(c.ability.aim.reach >= earlier, "abilities", "a static chooses nothing, so it cannot reach %s", kindOf(t))
	c.checkReach(t, kind != boosts)
	c.card.statics = append(c.card.statics, c.ability)
}

func (c *compiler) compileTrigger(source Ability) {
	lists := []*[]Effect{
		source.OnDeploy, source.OnDefeat, source.OnAllyDefeat, source.OnStrike, source.OnDamaged,
		source.OnShift, source.OnReaction, source.OnCycleStart, source.OnCycleEnd,
	}
	for i, list := range lists {
		if list == nil {
			continue
		}
		cause := Cause(i)
		c.refuse(!c.canFire(cause), "abilities", "%s never fires on this card", cause)
		c.ability.cause, c.ability.first = cause, c.compileList(*list, false)
		c.card.triggers, c.card.firesOn = append(c.card.triggers, c.ability), c.card.firesOn|1<<cause
	}
}

func (c *compiler) canFire(cause Cause) bool {
	switch cause {
	case onDeploy:
		return !c.is(Leader) && !c.card.Token
	case onDamaged:
		return c.is(Entity, Leader)
	case onDefeat, onStrike, onShift:
		return c.is(Entity)
	}
	return true
}

// compileList returns a list's first step. Whatever ends the list leads on to 0,
// until an enclosing list joins it to its own next step.
func (c *compiler) compileList(effects []Effect, declared bool) stepNumber {
	c.refuse(len(effects) == 0, "abilities", "an ability needs an effect")
	first := stepNumber(len(c.set.steps))
	previous := first
	for _, e := range effects {
		at := stepNumber(len(c.set.steps))
		c.join(previous, at)
		c.set.steps = append(c.set.steps, step{})
		st := c.compileEffect(e)
		if st.declared = declared && st.aim.isChosen(); st.declared {
			c.refuse(c.ability.aim.isChosen(), "abilities", "a play or an activation declares one choice of targets; share it with it or them")
			c.ability.aim = st.aim
		}
		c.set.steps[at], previous = st, at
	}
	return first
}

// join leads the loose ends of an effect, and of all that is nested in it, to the next.
func (c *compiler) join(effect, next stepNumber) {
	for at := effect; at < next; at++ {
		if st := &c.set.steps[at]; st.next == 0 {
			st.next = next
		}
	}
}

func (c *compiler) compileEffect(e Effect) step {
	st := step{verb: verb(slices.Index(verbNames, kindOf(e)))}
	switch st.verb {
	case doDamage, doHeal:
		amount := cmp.Or(e.Damage, e.Heal)
		st.amount, st.aim = amount.N, c.aimAt(amount.To, true)
	case doDraw, doScout, doDelay:
		st.amount = *cmp.Or(e.Draw, e.Scout, e.Delay)
	case doShift, doBarrier, doArchive:
		st.aim = c.aimAt(*cmp.Or(e.Shift, e.Barrier, e.Archive), false)
	case doSpawn:
		if token := c.set.Card(*e.Spawn); token != nil {
			st.token = token.face
		}
	case doSalvage:
		st.salvages = *e.Salvage
		c.refuse(st.salvages == Leader, "abilities", "a Leader is never in a discard")
	case doStatus:
		st.status = Status(slices.Index(statusNames[:], kindOf(e.Status.Give)))
		st.amount = *cmp.Or(e.Status.Give.Exposed, e.Status.Give.Protected, new(1))
		st.aim, st.lasts, st.merge = c.aimAt(e.Status.To, false), expiries(e.Status.Lasts), e.Status.Merge
	case doModify:
		st.bonus, st.aim, st.lasts = bonusOf(e.Modify.By), c.aimAt(e.Modify.To, false), expiries(e.Modify.Lasts)
	case doSet:
		st.stat, st.amount = slices.Index(statNames[:], e.Set.Stat), e.Set.Value
		st.aim, st.lasts = c.aimAt(e.Set.To, false), expiries(e.Set.Lasts)
	case doCancel:
		c.refuse(!c.is(Reaction), "abilities", "only a Reaction can cancel")
	case doPay:
		st.amount, st.branches = e.Pay.Focus, c.compileBranches(e.Pay.Do)
	case doModal:
		var lists [][]Effect
		for _, option := range *e.Modal {
			lists = append(lists, *option.Mode)
		}
		st.branches = c.compileBranches(lists...)
	}
	return st
}

// compileBranches compiles lists that may or may not run. After one that chooses,
// nobody could say what "it" is.
func (c *compiler) compileBranches(lists ...[]Effect) (firsts []stepNumber) {
	before, start := c.chosen, len(c.set.steps)
	for _, list := range lists {
		c.chosen = before
		firsts = append(firsts, c.compileList(list, false))
	}
	c.chosen = before && !slices.ContainsFunc(c.set.steps[start:], func(st step) bool { return st.aim.isChosen() })
	return firsts
}

func (c *compiler) aimAt(t Target, leaders bool) aim {
	a := aimOf(t)
	c.checkReach(t, leaders)
	c.refuse(a.reach == ownVanguards || a.reach == ownSupports, "abilities", "only a static reaches %s", kindOf(t))
	c.refuse(a.reach == earlier && !c.chosen, "abilities", "%s needs an earlier effect that chose, with no choice in a branch between them", kindOf(t))
	c.refuse(a.min > a.max, "abilities", "min is more than max")
	c.chosen = c.chosen || a.isChosen()
	return a
}

func (c *compiler) checkReach(t Target, leaders bool) {
	fits := true
	switch aimOf(t).reach {
	case self:
		fits = c.is(Entity) || c.is(Leader) && leaders
	case host:
		fits = c.is(Attachment)
	case ownLeader, enemyLeader:
		fits = leaders
	case alliesHere, enemiesHere:
		fits = c.is(Entity, Attachment, Site)
	case othersHere:
		fits = c.is(Entity, Attachment)
	}
	c.refuse(!fits, "abilities", "this effect of this card cannot reach %s", kindOf(t))
}
