package rules

import (
	"reflect"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// A Card is one card of the source.
type Card struct {
	pack.Card
	Type     CardType `json:"type"`
	Group    Aspect   `json:"group" help:"Its Aspect"`
	Also     Aspect   `json:"also,omitempty" help:"A second Aspect"`
	Rarity   Rarity   `json:"rarity,omitempty" help:"Leaders and Tokens have none"`
	Subtypes []string `json:"subtypes,omitempty" is:"key"`

	Focus int `json:"focus" range:"0..20"`
	Time  int `json:"time" range:"0..20" help:"For a Reaction, its Tempo Debt"`

	Power    int `json:"power,omitempty" range:"0..99"`
	Vitality int `json:"vitality,omitempty" range:"0..99"`
	Presence int `json:"presence,omitempty" range:"0..99" help:"Of an Entity or a Site"`
	Strike   int `json:"strike,omitempty" range:"0..20" help:"An Entity's Strike Time"`

	Keywords  []Keyword `json:"keywords,omitempty"`
	Abilities []Ability `json:"abilities,omitempty"`
	Release   Release   `json:"release,omitzero"`

	compiled
}

// compiled is a card arranged for play.
type compiled struct {
	face                  dw.Face
	traits                trait
	armor, prepare, limit int
	slots                 Places // that it may enter
	demand                Demand

	abilities                      []*ability
	play                           *ability // of a Tactic or a Reaction
	triggers, statics, activations []*ability
	firesOn                        uint16 // a bit for each Cause among its triggers

	textWorth   int       // to a bot
	guesses     []dw.Face // a Leader's: see guessDeck
	prepareable []dw.Face
}

// MarshalText writes a card as its id.
func (c *Card) MarshalText() ([]byte, error) { return []byte(c.ID), nil }

// Aspects returns the card's one or two Aspects.
func (c *Card) Aspects() []Aspect {
	if c.Also == "" {
		return []Aspect{c.Group}
	}
	return []Aspect{c.Group, c.Also}
}

// A CardType says how a card is played.
type CardType string

// The types.
const (
	Leader     CardType = "leader"
	Entity     CardType = "entity"
	Tactic     CardType = "tactic"
	Reaction   CardType = "reaction"
	Attachment CardType = "attachment"
	Relic      CardType = "relic"
	Site       CardType = "site"
)

// Choices lists the types.
func (CardType) Choices() []string {
	return []string{"leader", "entity", "tactic", "reaction", "attachment", "relic", "site"}
}

// An Aspect is a card's group.
type Aspect string

// Neutral cards go in any deck.
const Neutral Aspect = "neutral"

// Choices lists the Aspects.
func (Aspect) Choices() []string {
	return []string{"force", "bastion", "motion", "growth", "cunning", "entropy", "neutral"}
}

// A Rarity follows a card's complexity.
type Rarity string

// Unique cards are limited to one copy.
const Unique Rarity = "unique"

// Choices lists the rarities, from the plainest.
func (Rarity) Choices() []string { return []string{"common", "uncommon", "rare", "unique"} }

// A Release says when a card may be played.
type Release struct {
	State ReleaseState `json:"state,omitempty" help:"released by default"`
	From  string       `json:"from,omitempty" help:"The first day, as YYYY-MM-DD"`
	Until string       `json:"until,omitempty" help:"The last day"`
}

// A ReleaseState is a stage in a card's life.
type ReleaseState string

// Choices lists the states.
func (ReleaseState) Choices() []string { return []string{"draft", "preview", "released", "retired"} }

// A Keyword is a word on a card's first line. Silence leaves the last three alone.
type Keyword struct {
	pack.OneOf
	Armor     *int      `json:"armor" range:"1..9" help:"Every hit on it is this much less"`
	Ranged    *struct{} `json:"ranged" help:"Strikes from either slot, at either Entity, and always hits back"`
	Barrier   *struct{} `json:"barrier" help:"Enters with a Barrier"`
	Mobile    *struct{} `json:"mobile" help:"Its Shift costs 1 Time"`
	Rapid     *struct{} `json:"rapid" help:"Enters ready"`
	Structure *struct{} `json:"structure" help:"Cannot Strike or be moved"`
	Prepare   *int      `json:"prepare" range:"1..9" help:"Costs this much less Focus from Reserve"`

	VanguardOnly *struct{} `json:"vanguard_only"`
	SupportOnly  *struct{} `json:"support_only"`
	Limit        *int      `json:"limit" range:"1..40" help:"The most copies in a deck"`
}

// A trait is a keyword with no number, as a bit.
type trait uint8

const (
	ranged trait = 1 << iota
	entersWarded
	mobile
	rapid
	structure
)

var traitNames = []string{"ranged", "barrier", "mobile", "rapid", "structure"}

func (c *Card) learnKeywords() {
	c.slots = allSlots
	for _, k := range c.Keywords {
		switch {
		case k.Armor != nil:
			c.armor = *k.Armor
		case k.Prepare != nil:
			c.prepare = *k.Prepare
		case k.Limit != nil:
			c.limit = *k.Limit
		case k.VanguardOnly != nil:
			c.slots &= vanguards
		case k.SupportOnly != nil:
			c.slots &^= vanguards
		case kindOf(k) != "":
			c.traits |= 1 << slices.Index(traitNames, kindOf(k))
		}
	}
}

// kindOf returns the source's name for what is set in a [pack.OneOf].
func kindOf(oneOf any) string {
	for field, value := range reflect.ValueOf(oneOf).Fields() {
		if value.Kind() == reflect.Pointer && !value.IsNil() {
			return field.Tag.Get("json")
		}
	}
	return ""
}
