package rules

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

// Abilities are compiled to steps that each name the next, so that a resolution
// which has paused for a choice is just a step's number.

// An ability is an [Ability] arranged for play.
type ability struct {
	card   *Card
	number uint16 // among all of the set's
	line   int    // among its card's
	kind   string // as the source writes it
	cause  Cause  // of a trigger

	focus, time int
	once        bool

	first stepNumber
	size  int // its steps, nested ones too
	aim   aim // what is fixed when it is declared, or what a static reaches

	static staticKind
	bonus  stats
	value  int
}

type staticKind uint8

const (
	boosts staticKind = iota + 1
	redirects
	setsHits
)

// A Cause is what fires a trigger.
type Cause uint8

const (
	onDeploy Cause = iota
	onDefeat
	onAllyDefeat
	onStrike
	onDamaged
	onShift
	onReaction
	onCycleStart
	onCycleEnd
)

var causeNames = []string{
	"on_deploy", "on_defeat", "on_ally_defeat", "on_strike", "on_damaged", "on_shift", "on_reaction", "on_cycle_start", "on_cycle_end",
}

// String returns the cause as the source writes it.
func (c Cause) String() string { return causeNames[c] }

// A stepNumber is a place in [Set.steps]. 0 is the end of an ability.
type stepNumber uint16

// A step is one effect.
type step struct {
	verb     verb
	aim      aim
	declared bool // its targets were fixed with the link
	amount   int
	next     stepNumber
	branches []stepNumber // modes, or what is paid for

	lasts    uint8 // Expiries, or forever
	status   Status
	merge    string
	bonus    stats
	stat     int
	token    dw.Face
	salvages CardType
}

type verb uint8

const (
	doDamage verb = iota
	doHeal
	doDraw
	doScout
	doShift
	doSpawn
	doSalvage
	doBarrier
	doStatus
	doModify
	doSet
	doArchive
	doDelay
	doCancel
	doPay
	doModal
)

var verbNames = []string{
	"damage", "heal", "draw", "scout", "shift", "spawn", "salvage", "barrier",
	"status", "modify", "set", "archive", "delay", "cancel", "pay", "modal",
}

// An aim is a [Target] arranged for play.
type aim struct {
	reach    reach
	min, max int // of a choice of Entities
}

type reach uint8

const (
	nothing reach = iota
	self
	host
	ownLeader
	enemyLeader
	alliesHere
	othersHere
	enemiesHere
	ownVanguards
	ownSupports
	earlier // what was last chosen
	chosenAllies
	chosenEnemies
	chosenEntities
	chosenOwnFront
	chosenEnemyFront
)

var reaches = map[string]reach{
	"self": self, "host": host, "own_leader": ownLeader, "enemy_leader": enemyLeader,
	"allies_here": alliesHere, "others_here": othersHere, "enemies_here": enemiesHere,
	"vanguards": ownVanguards, "supports": ownSupports, "it": earlier, "them": earlier,
	"ally": chosenAllies, "allies": chosenAllies, "enemy": chosenEnemies, "enemies": chosenEnemies,
	"any": chosenEntities, "entities": chosenEntities, "own_front": chosenOwnFront, "enemy_front": chosenEnemyFront,
}

func (a aim) isChosen() bool { return a.reach >= chosenAllies }
func (a aim) isFront() bool  { return a.reach >= chosenOwnFront }

func aimOf(t Target) aim {
	a := aim{reach: reaches[kindOf(t)]}
	if a.isChosen() {
		a.min, a.max = 1, 1
	}
	for _, several := range []*Several{t.Allies, t.Enemies, t.Entities} {
		if several != nil {
			a.min, a.max = several.Min, several.Max
		}
	}
	return a
}

func bonusOf(by []Bonus) (total stats) {
	for _, b := range by {
		for stat, n := range []*int{b.Power, b.Vitality, b.Presence} {
			if n != nil {
				total[stat] += int16(*n)
			}
		}
	}
	return total
}

func expiries(d Duration) uint8 { return uint8(slices.Index(d.Choices(), string(d)) + 1) }
