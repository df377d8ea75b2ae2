package rules

import dw "github.com/deckwright/deckwright"

// HarmonyLink is the link that fires a Boon and ends the chain.
const HarmonyLink = 4

// humbleRank is the highest that the humble modifier helps.
const humbleRank = 5

// Needs returns the Force that would extend the chain, or Flame if there is none.
func (b *Board) Needs() Force {
	if b.Chain == 0 {
		return Flame
	}
	return b.Last.Next()
}

// Link returns the Force that a card would count as, and the link that it would be.
func (b *Board) Link(c *Card) (Force, int) {
	force := c.Force
	if c.Type == Rift || c.Rank == 1 && b.Traits.WildAces && b.Chain > 0 {
		force = b.Needs()
	}
	if b.Chain > 0 && force == b.Needs() || b.Chain > 1 && b.Traits.Forgiving && !b.Forgiven {
		return force, b.Chain + 1
	}
	return force, 1
}

// PowerOf returns a card's power as it stands, before the chain multiplies it.
func (b *Board) PowerOf(c *Card) int {
	power := c.Power + b.Honed(c) + b.Traits.Power[c.Force] + b.Empowered
	if c.Type == Figure {
		power += b.Traits.Court
	} else if c.Type == Number && c.Rank <= humbleRank {
		power += b.Traits.Humble
	}
	if c == b.Kept {
		power += b.Traits.Tempered
	}
	return max(power, 0)
}

// Intent returns what the foe will do next.
func (b *Board) Intent() Intent { return b.Here.Intents[b.Foe.Step] }

func (b *Board) beginFight(health int) {
	b.held.add(b.Here)
	b.sumTraits()
	fight := Fight{Foe: Enemy{Health: health, MaxHealth: health, Force: b.Here.Force}}
	if b.Traits.Enduring {
		fight.Chain, fight.Last = b.Chain, b.Last
	}
	b.Fight, b.Phase = fight, Fighting
	b.announce(fightStarts)
	b.beginTurn()
}

func (b *Board) beginTurn() {
	if b.Fate != "" || b.Foe.Health == 0 {
		return
	}
	b.Turn++
	b.Plays, b.Bound = b.Plays+max(1, b.PlaysPerTurn-b.Bound), 0
	b.log.Add(Began, 0).With("turn", b.Turn)
	if b.Turn > b.Clock.FreeTurns+b.Traits.Patience {
		b.cause = byDelay
		b.tick(b.Clock.Turn)
	}
	b.announce(turnStarts)
}

func (b *Board) play(c *Card) {
	force, link := b.Link(c)
	power := b.PowerOf(c)
	b.Plays--
	b.Forgiven = b.Forgiven || link > 1 && force != b.Needs()
	if c == b.Kept {
		b.Kept = nil
	}
	b.Chain, b.Last, b.Empowered, b.cause = link, force, 0, c.ID
	b.log.Add(Played, 0).ShowCard(dw.Everyone, b.layout, dw.Face(c.index)).With("link", link).With("force", int(force)).With("power", power)
	b.channel(force, link, power)
	b.do(c.own, 1)

	b.announce(forcePlayed + moment(force))
	if link == HarmonyLink {
		b.Phase = InHarmony
	}
}

// channel does what a Force does. Each result is rounded down once, at the end.
func (b *Board) channel(force Force, link, power int) {
	yield, weakness := &b.Yields[force], 100
	if force.Next() == b.Foe.Force {
		weakness = b.Weakness + b.Traits.Exploit
	}
	power *= b.Links[link-1]
	b.hit = power * yield.Damage * weakness / 1e6
	b.landed = b.deal(b.hit)
	if yield.Block > 0 {
		b.shield(power * yield.Block / 1e4)
	}
	if yield.Calm > 0 {
		b.calm(power * yield.Calm / 1e4)
	}
	if yield.Eldritch > 0 && link == 1 {
		b.tick(yield.Eldritch)
	}
}

func (b *Board) sound(boon *Card) {
	b.log.Add(Sounded, 0).Show(dw.Everyone, boon.ID)
	b.use(boon, boon.own)
	b.announce(harmonySounds)
	b.Chain, b.Phase = 0, Fighting
}

// deal damages the foe, and returns how much passed its Guard.
func (b *Board) deal(n int) int {
	absorbed := min(n, b.Foe.Guard)
	if b.Traits.Pierce {
		absorbed = 0
	}
	b.Foe.Guard -= absorbed
	b.wound(n-absorbed, absorbed)
	return n - absorbed
}

func (b *Board) wound(n, absorbed int) {
	b.Dealt += n + absorbed
	b.Foe.Health = max(0, b.Foe.Health-n)
	b.note(Damaged).With("amount", n).With("absorbed", absorbed)
}

func (b *Board) shield(n int) { b.raise(&b.Block, n, Blocked) }

// endTurn lets the foe burn and act, and begins the next turn. kept may be nil.
func (b *Board) endTurn(kept *Card) {
	b.Kept, b.Plays = kept, 0
	b.announce(turnEnds)
	if b.Foe.Burn > 0 && b.Fate == "" {
		b.cause = byBurn
		b.wound(b.Foe.Burn, 0)
	}
	if b.Foe.Health == 0 || b.Fate != "" {
		return
	}
	b.act()
	if b.harm > 0 {
		b.announce(wounded)
	} else if b.saved > 0 {
		b.announce(parried)
	}
	if !b.Fortified {
		b.Block = min(b.Block, b.Traits.Retain)
	}
	b.Fortified = false
	b.beginTurn()
}

// act carries out the foe's intent. Its Guard lasts until then.
func (b *Board) act() {
	foe, intent := b.Here, b.Intent()
	b.Foe.Guard, b.harm, b.saved, b.cause = 0, 0, 0, string(intent)
	b.note(Acted).Show(dw.Everyone, foe.ID)
	switch intent {
	case Strike:
		b.strike(foe.Strike)
	case Dread:
		b.dread(foe.Dread)
	case Guard:
		b.raise(&b.Foe.Guard, b.hindered(foe.Strike), Guarded)
	case Invoke:
		b.tick(b.hindered(b.Invocation))
	case Signature:
		b.do(foe.own, 1)
	}
	b.Foe.Step, b.Foe.Halved = (b.Foe.Step+1)%len(foe.Intents), false
}

func (b *Board) halve() {
	if b.Traits.Relentless {
		b.note(Unmoved)
		return
	}
	b.Foe.Halved = true
	b.note(Hindered)
}

// hindered halves a number of the foe's intent, if the intent has been halved.
func (b *Board) hindered(n int) int {
	if b.Foe.Halved && b.InFight() && b.cause == string(b.Intent()) {
		return n / 2
	}
	return n
}

// force returns a Strike or a Dread after rage, the clock and the Depth. It rounds to
// the nearest, or the first Depth would change nothing.
func (b *Board) force(n int) int {
	n = max(0, n+b.Foe.Rage+b.Clock.Rise*b.Rises())
	return b.hindered((n*(100+b.DepthDamage*b.Depth) + 50) / 100)
}

func (b *Board) strike(n int) {
	n = max(0, b.force(n)-b.Traits.Armour)
	blocked := min(n, b.Block)
	if b.Traits.Phasing {
		blocked = 0
	}
	b.Block -= blocked
	b.harm, b.saved = b.harm+n-blocked, b.saved+blocked
	b.note(Struck).With("amount", n-blocked).With("blocked", blocked)
	b.bleed(n - blocked)
}

func (b *Board) dread(n int) { b.strain(max(0, b.force(n)-b.Traits.Composure)) }
