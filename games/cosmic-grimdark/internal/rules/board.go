package rules

import (
	"math/bits"

	dw "github.com/deckwright/deckwright"
)

// A Phase is what the player must decide.
type Phase string

// The phases.
const (
	AtDoors     Phase = "doors"
	Fighting    Phase = "fight"
	InHarmony   Phase = "harmony"
	InRoom      Phase = "room" // an event, a shrine or a pedlar
	Honing      Phase = "hone"
	Removing    Phase = "remove"
	AtTheStairs Phase = "stairs" // after a boss
)

// A Fate is how a Delve ended. It is "" until then.
type Fate string

// The fates.
const (
	Won       Fate = "won"
	Retreated Fate = "retreated"
	Slain     Fate = "slain"
	Broken    Fate = "broken"
)

// A Board is the player and the foe. Nothing that happens on it is random or needs
// a pile, so a preview or a bot can play on a copy and get the exact result.
type Board struct {
	*Set  `json:"-"`
	Phase Phase `json:"phase"`
	Fate  Fate  `json:"fate,omitempty"`
	// Killer is the foe or the room that ended the Delve, and Blow what it used.
	Killer *Card  `json:"killer,omitempty"`
	Blow   string `json:"blow,omitempty"`

	Health     int `json:"health"`
	MaxHealth  int `json:"max_health"`
	Stress     int `json:"stress"`
	Eldritch   int `json:"eldritch"`
	Gold       int `json:"gold"`
	Souls      int `json:"souls"`
	Experience int `json:"experience"`
	Kills      int `json:"kills"`
	Depth      int `json:"depth"`

	// Affliction is what breaking brings, or has brought once Afflicted is set.
	Affliction *Card `json:"affliction"`
	Afflicted  bool  `json:"afflicted"`
	Revived    bool  `json:"revived,omitempty"`
	// Summoned is set for good when the clock strikes: the Thing is in the next room.
	Summoned bool `json:"summoned,omitempty"`

	Boons [2]*Card `json:"boons"`
	// Here is the foe or the place of the room last entered.
	Here  *Card `json:"here,omitempty"`
	Fight `json:"fight"`

	Traits Traits `json:"-"`
	held   marks  // with the foe, while it is fought
	honed  [maxDeck]uint8
	owed   owed

	deathless bool // only on a copy, to read an intent to its end

	log   *dw.Log // during a move
	cause string  // the id or the rule behind what is happening
}

// owed is what effects have promised and only the piles or the player can give.
type owed struct{ draws, relics, honing, removals int }

// A Fight is all that ends with the foe.
type Fight struct {
	Foe   Enemy `json:"foe"`
	Turn  int   `json:"turn"`
	Plays int   `json:"plays"` // left this turn
	Block int   `json:"block"`
	// Chain counts the links so far, and Last is the Force of the latest.
	Chain int   `json:"chain"`
	Last  Force `json:"last"`

	Kept      *Card `json:"kept,omitempty"` // from the last turn
	Forgiven  bool  `json:"forgiven,omitempty"`
	Fortified bool  `json:"fortified,omitempty"`
	Empowered int   `json:"empowered,omitempty"`
	Fumbled   int   `json:"fumbled,omitempty"`
	Bound     int   `json:"bound,omitempty"`
	Dealt     int   `json:"dealt"` // in this fight, Guard and overkill included

	hit, landed int // the last card's damage, and how much of it passed Guard
	harm, saved int // by Strikes in the foe's act, and by Block from them
}

// An Enemy is a foe as it stands.
type Enemy struct {
	Health    int   `json:"health"`
	MaxHealth int   `json:"max_health"`
	Force     Force `json:"force"`
	Step      int   `json:"step"` // in its cycle of intents
	Guard     int   `json:"guard"`
	Burn      int   `json:"burn,omitempty"`
	Rage      int   `json:"rage,omitempty"`
	Halved    bool  `json:"halved,omitempty"`
}

// InFight reports whether a foe is being fought.
func (b *Board) InFight() bool { return b.Phase == Fighting || b.Phase == InHarmony }

// Limit returns the Stress at which the player breaks.
func (b *Board) Limit() int { return b.StressLimit + b.Traits.Resolve }

// Holds reports whether a relic, Affliction, provision, perk or twist is in force.
func (b *Board) Holds(c *Card) bool { return b.held.has(c) }

// Honed returns the power that shrines have added to a card of the deck.
func (b *Board) Honed(c *Card) int { return int(b.honed[c.index]) }

// Rises counts the clock's thresholds that have been reached.
func (b *Board) Rises() (n int) {
	for _, at := range b.Clock.Thresholds {
		if b.Eldritch >= at {
			n++
		}
	}
	return n
}

// note starts an event, with its cause.
func (b *Board) note(kind string) *dw.Event { return b.log.Add(kind, 0).Because(b.cause) }

func (b *Board) gain(c *Card) {
	b.held.add(c)
	b.sumTraits()
	b.note(Gained).Show(dw.Everyone, c.ID)
	b.use(c, c.on[gained])
}

func (b *Board) sumTraits() {
	b.Traits = Traits{}
	for c := range b.each(b.held) {
		for i := range c.Abilities {
			if m := c.Abilities[i].Always; m != nil {
				b.Traits.add(m)
			}
		}
	}
}

// announce lets everything held act on a moment, and the foe too while it lives.
func (b *Board) announce(m moment) {
	for i, listening := range &b.listeners[m] {
		for word := listening & b.held[i]; word != 0; word &= word - 1 {
			c := b.Cards[64*i+bits.TrailingZeros64(word)]
			if c != b.Here || b.Foe.Health > 0 || m == foeFalls {
				b.use(c, c.on[m])
			}
		}
	}
}

func (b *Board) use(c *Card, effects []Effect) {
	outer := b.cause
	b.cause = c.ID
	b.do(effects, 1)
	b.cause = outer
}

func (b *Board) heal(n int) {
	n = min(n*max(0, 100-b.Traits.Fester)/100, b.MaxHealth-b.Health)
	b.Health += n
	b.note(Healed).With("amount", n)
}

func (b *Board) hurt(n int) {
	b.note(Hurt).With("amount", n)
	b.bleed(n)
}

func (b *Board) bleed(n int) {
	switch b.Health -= n; {
	case b.Health > 0:
	case b.Traits.Lives > 0 && !b.Revived:
		b.Health, b.Revived = min(b.Traits.Lives, b.MaxHealth), true
		b.log.Add(Rose, 0).With("amount", b.Health)
	default:
		b.Health = 0
		b.end(Slain)
	}
}

func (b *Board) calm(n int) {
	n = min(n, b.Stress)
	b.Stress -= n
	b.note(Calmed).With("amount", n)
}

func (b *Board) strain(n int) {
	b.Stress += n
	b.note(Stressed).With("amount", n)
	switch {
	case b.Stress < b.Limit():
	case b.Afflicted:
		b.Stress = b.Limit()
		b.end(Broken)
	default:
		b.Stress, b.Afflicted = b.AfterBreaking, true
		b.log.Add(Broke, 0).With("amount", b.Stress)
		b.gain(b.Affliction)
	}
}

// tick moves the clock, which stops at nought.
func (b *Board) tick(n int) {
	rises := b.Rises()
	n = max(n, -b.Eldritch)
	b.Eldritch += n
	b.note(Ticked).With("amount", n)
	if b.Rises() > rises {
		b.log.Add(Deepened, 0).With("amount", b.Clock.Rise*b.Rises())
	}
	if b.Eldritch >= b.Clock.Doom && !b.Summoned {
		b.Summoned = true
		b.log.Add(Doomed, 0)
	}
}

func (b *Board) earn(gold int) {
	gold = max(gold, -b.Gold)
	b.Gold += gold
	b.note(Earned).With("amount", gold)
}

func (b *Board) reap(souls int) {
	b.Souls += souls
	b.note(Reaped).With("amount", souls)
}

func (b *Board) end(fate Fate) {
	if b.Fate != "" || b.deathless {
		return
	}
	if b.Fate = fate; fate == Slain || fate == Broken {
		b.Killer, b.Blow = b.Here, b.cause
	}
	b.log.Add(Ended, 0).Because(string(fate))
}
