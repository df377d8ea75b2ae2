package rules

import "github.com/deckwright/deckwright/pack"

// An Ability is one line of a card's rules text.
type Ability struct {
	pack.OneOf
	Flame     *int      `json:"flame" range:"1..50" help:"The power of a Flame card"`
	Crystal   *int      `json:"crystal" range:"1..50"`
	Root      *int      `json:"root" range:"1..50"`
	Void      *int      `json:"void" range:"1..50"`
	Rift      *int      `json:"rift" range:"1..50"`
	Played    *[]Effect `json:"played" help:"What a card of the deck does besides its Force"`
	Harmony   *[]Effect `json:"harmony" help:"What a Boon does"`
	Signature *[]Effect `json:"signature" help:"A foe's signature move"`
	Choice    *[]Effect `json:"choice" help:"One thing that a room offers"`
	Walk      *struct{} `json:"walk" help:"A choice that does nothing"`
	Gained    *[]Effect `json:"gained" help:"What a thing held does once, when it is gained"`
	When      *Trigger  `json:"when"`
	Always    *Modifier `json:"always"`
}

// A Trigger acts at each of some moment, while its card is held or fought.
type Trigger struct {
	Moment Moment   `json:"moment"`
	Do     []Effect `json:"do" range:"1..6"`
}

// A Moment is when a trigger acts.
type Moment string

// Choices lists the moments, in the order of their constants.
func (Moment) Choices() []string {
	return []string{
		"flame-played", "crystal-played", "root-played", "void-played", "harmony-sounds",
		"fight-starts", "turn-starts", "turn-ends", "wounded", "parried", "foe-falls", "room-entered",
	}
}

type moment int

const (
	forcePlayed   moment = iota // and the three after it, by Force
	harmonySounds moment = iota + 3
	fightStarts
	turnStarts
	turnEnds
	wounded
	parried
	foeFalls
	roomEntered
	gained // only for the card gained, so it is no Moment
	moments
)

// An Effect is one thing that happens. "You" is always the player, whoever causes it.
type Effect struct {
	pack.OneOf
	Deal    *int      `json:"deal" range:"1..200" help:"Damage to the foe, less its Guard"`
	Again   *struct{} `json:"again" help:"Deals the last card's damage again"`
	Leech   *struct{} `json:"leech" help:"Heals half of what the last card dealt past Guard"`
	Burn    *int      `json:"burn" range:"1..50" help:"The foe loses this much before each of its acts"`
	Weaken  *int      `json:"weaken" range:"1..20" help:"The foe's Strike and Dread fall for the fight"`
	Halve   *struct{} `json:"halve" help:"Halves the numbers of the foe's intent"`
	Block   *int      `json:"block" range:"1..200"`
	Fortify *struct{} `json:"fortify" help:"All Block outlasts the foe's next act"`
	Draw    *int      `json:"draw" range:"1..5"`
	Haste   *int      `json:"haste" range:"1..3" help:"More cards may be played this turn"`
	Empower *int      `json:"empower" range:"1..20" help:"Power for the next card"`

	Heal     *int `json:"heal" range:"1..200"`
	Hurt     *int `json:"hurt" range:"1..200" help:"Health lost, whatever the Block"`
	Vigour   *int `json:"vigour" range:"1..50" help:"Raises Health and its limit"`
	Wither   *int `json:"wither" range:"1..50" help:"Lowers the limit of Health"`
	Calm     *int `json:"calm" range:"1..200"`
	Stress   *int `json:"stress" range:"1..200"`
	Eldritch *int `json:"eldritch" range:"1..50"`
	Rewind   *int `json:"rewind" range:"1..50" help:"Turns the clock back"`
	Gold     *int `json:"gold" range:"1..500"`
	Steal    *int `json:"steal" range:"1..500" help:"Gold lost, as far as there is any"`
	Souls    *int `json:"souls" range:"1..100"`

	Pay    *int      `json:"pay" range:"1..500" help:"Gold that a choice cannot be taken without"`
	Relic  *struct{} `json:"relic" help:"Gains a random relic"`
	Hone   *int      `json:"hone" range:"1..9" help:"A chosen card gains power for the Delve"`
	Remove *struct{} `json:"remove" help:"A chosen card leaves the deck"`

	Strike *int      `json:"strike" range:"1..200" help:"The foe strikes"`
	Dread  *int      `json:"dread" range:"1..200"`
	Guard  *int      `json:"guard" range:"1..200"`
	Mend   *int      `json:"mend" range:"1..200" help:"The foe heals"`
	Enrage *int      `json:"enrage" range:"1..20" help:"The foe's Strike and Dread rise for the fight"`
	Sunder *struct{} `json:"sunder" help:"Removes your Block"`
	Snap   *struct{} `json:"snap" help:"Ends the chain"`
	Shift  *struct{} `json:"shift" help:"The foe's Force moves one along the cycle"`
	Fumble *int      `json:"fumble" range:"1..4" help:"The next hand is smaller"`
	Bind   *int      `json:"bind" range:"1..2" help:"Fewer cards may be played next turn"`

	If  *Conditional `json:"if"`
	Per *Scaled      `json:"per"`
}

// A Conditional acts only while something holds.
type Conditional struct {
	Holds string   `json:"holds" choices:"bloodied penniless even odd resting late foe-bloodied foe-striking foe-biding"`
	Do    []Effect `json:"do" range:"1..6"`
}

// Scaled multiplies its effects' numbers by a count, rounded down.
type Scaled struct {
	Every int      `json:"every" range:"1..100"`
	Of    string   `json:"of" choices:"block stress eldritch turns kills last-hit"`
	Do    []Effect `json:"do" range:"1..6"`
}

// A Modifier changes a rule while its card is held or fought.
type Modifier struct {
	pack.OneOf
	Hand       *int        `json:"hand" range:"1..3" help:"A larger hand"`
	Cramped    *int        `json:"cramped" range:"1..3" help:"A smaller hand"`
	Attune     *Attunement `json:"attune" help:"More power for a Force"`
	Dull       *Attunement `json:"dull" help:"Less power for a Force"`
	Court      *int        `json:"court" range:"1..20" help:"More power for face cards"`
	Humble     *int        `json:"humble" range:"1..20" help:"More power for ranks up to five"`
	WildAces   *struct{}   `json:"wild_aces" help:"Aces count as the Force that the chain needs"`
	Tempered   *int        `json:"tempered" range:"1..20" help:"More power for the card kept"`
	Forgiving  *struct{}   `json:"forgiving" help:"Once a fight, any card extends a chain of two or more"`
	Enduring   *struct{}   `json:"enduring" help:"The chain carries from fight to fight"`
	Exploit    *int        `json:"exploit" range:"1..200" help:"More damage from the Force before the foe's, in percent"`
	Pierce     *struct{}   `json:"pierce" help:"Damage ignores Guard"`
	Armour     *int        `json:"armour" range:"1..20" help:"Each Strike is less"`
	Exposed    *int        `json:"exposed" range:"1..20" help:"Each Strike is more"`
	Composure  *int        `json:"composure" range:"1..20" help:"Each Dread is less"`
	Unnerved   *int        `json:"unnerved" range:"1..20" help:"Each Dread is more"`
	Phasing    *struct{}   `json:"phasing" help:"Block does not stop Strikes"`
	Relentless *struct{}   `json:"relentless" help:"Intents cannot be halved"`
	Retain     *int        `json:"retain" range:"1..50" help:"This much Block outlasts the foe's act"`
	Resolve    *int        `json:"resolve" range:"1..50" help:"A higher limit of Stress"`
	Lives      *int        `json:"lives" range:"1..100" help:"Once a Delve, death leaves this much Health"`
	Fester     *int        `json:"fester" range:"1..100" help:"Less healing, in percent"`
	Patience   *int        `json:"patience" range:"1..9" help:"More turns before the clock runs"`
	Haggle     *int        `json:"haggle" range:"1..90" help:"Cheaper relics, in percent"`
	Tough      *int        `json:"tough" range:"1..200" help:"More health for foes, in percent"`
}

// An Attunement is power for the cards of one Force.
type Attunement struct {
	Force Aspect `json:"force"`
	Power int    `json:"power" range:"1..20"`
}

// Traits are the sum of every modifier in force.
type Traits struct {
	Hand, Court, Humble, Exploit               int
	Armour, Composure, Retain, Resolve, Fester int
	Lives, Patience, Haggle, Tough, Tempered   int
	Power                                      [Forces + 1]int
	WildAces, Enduring, Forgiving              bool
	Pierce, Phasing, Relentless                bool
}

func (t *Traits) add(m *Modifier) {
	t.Hand += amount(m.Hand) - amount(m.Cramped)
	t.Court += amount(m.Court)
	t.Humble += amount(m.Humble)
	t.Exploit += amount(m.Exploit)
	t.Armour += amount(m.Armour) - amount(m.Exposed)
	t.Composure += amount(m.Composure) - amount(m.Unnerved)
	t.Tempered += amount(m.Tempered)
	t.Retain += amount(m.Retain)
	t.Resolve += amount(m.Resolve)
	t.Fester += amount(m.Fester)
	t.Lives += amount(m.Lives)
	t.Patience += amount(m.Patience)
	t.Haggle += amount(m.Haggle)
	t.Tough += amount(m.Tough)
	t.WildAces = t.WildAces || m.WildAces != nil
	t.Enduring = t.Enduring || m.Enduring != nil
	t.Forgiving = t.Forgiving || m.Forgiving != nil
	t.Phasing = t.Phasing || m.Phasing != nil
	t.Relentless = t.Relentless || m.Relentless != nil
	t.Pierce = t.Pierce || m.Pierce != nil
	if m.Attune != nil {
		t.Power[m.Attune.Force.force()] += m.Attune.Power
	}
	if m.Dull != nil {
		t.Power[m.Dull.Force.force()] -= m.Dull.Power
	}
}

// amount is an optional number, or 0.
func amount(n *int) int {
	if n == nil {
		return 0
	}
	return *n
}
