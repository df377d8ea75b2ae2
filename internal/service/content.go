// Package service is what a game's service.yaml says: every number of its queues,
// ladder, economy and live ops. docs/service.md describes the file.
package service

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Format is the version of the baked file that this program writes.
const Format = 1

// The queues that can pay.
const (
	Ranked = "ranked"
	Casual = "casual"
)

// The flags that the server asks for. One that live ops do not list is off.
const (
	FlagRanked   = "queue.ranked"
	FlagAcademy  = "mode.pve"
	FlagCrafting = "economy.crafting"
)

// Content is service.yaml. It never changes, so goroutines may share it.
type Content struct {
	Currencies []Currency `json:"currencies" range:"1..8"`
	Start      Reward     `json:"start,omitzero" help:"What a new account has"`
	MaxDecks   int        `json:"max_decks" range:"1..1000"`

	Queues     Queues     `json:"queues"`
	Pairing    Pairing    `json:"pairing"`
	FriendCode FriendCode `json:"friend_code"`
	Clocks     Clocks     `json:"clocks"`

	Rating   Rating   `json:"rating"`
	Seasons  Seasons  `json:"seasons"`
	Progress Progress `json:"progress"`

	Craft     map[string]Amounts `json:"craft,omitempty" range:"1..1000000" help:"The price of a card, by rarity. Other rarities cannot be crafted"`
	Cosmetics []Cosmetic         `json:"cosmetics,omitempty"`

	Quests []Quest         `json:"quests,omitempty" help:"Those of the first live-ops revision"`
	Events []PlannedEvent  `json:"events,omitempty" help:"Those of the first live-ops revision"`
	Flags  map[string]bool `json:"flags" help:"Those of the first live-ops revision. The server asks for queue.ranked, mode.pve and economy.crafting"`

	Scenarios []Scenario `json:"scenarios,omitempty" help:"The Academy's, in order"`

	Guide     string `json:"guide,omitempty" is:"key" help:"The game's own page that teaches it"`
	Reference string `json:"reference,omitempty" is:"key" help:"The game's own page of rules"`
}

// Queues says what matches pay. Those against a friend or a bot pay nothing.
type Queues struct {
	Ranked    Queue `json:"ranked"`
	Casual    Queue `json:"casual"`
	MinLength int   `json:"min_length,omitempty" range:"0..10000" help:"A match conceded or abandoned before this length pays nobody"`
}

// A Queue says what its matches pay. A match's length is in the unit that its rules report.
type Queue struct {
	Win         Pay `json:"win"`
	Loss        Pay `json:"loss" help:"Also for a draw"`
	XPPerLength int `json:"xp_per_length,omitempty" range:"0..10000"`
	MaxLengthXP int `json:"max_length_xp,omitempty" range:"0..10000"`
}

// Pay is what one seat earns from a match.
type Pay struct {
	Amounts Amounts `json:"amounts,omitempty" range:"1..10000" help:"By currency"`
	XP      int     `json:"xp,omitempty" range:"0..10000"`
	Mastery int     `json:"mastery,omitempty" range:"0..10000" help:"For each aspect of the leader played"`
}

// Pairing says how far apart the ratings of a ranked pair may be.
type Pairing struct {
	Within       int `json:"within" range:"0..10000"`
	WidenBy      int `json:"widen_by" range:"0..10000"`
	EverySeconds int `json:"every_seconds" range:"1..3600" help:"Of the older entry's wait"`
}

// A FriendCode invites one guest.
type FriendCode struct {
	Minutes int `json:"minutes" range:"1..1440"`
}

// Clocks are those of matches between people.
type Clocks struct {
	DecisionSeconds  int    `json:"decision_seconds" range:"1..3600"`
	Timeouts         int    `json:"timeouts" range:"1..100" help:"So many in a row are abandonment"`
	ReconnectSeconds int    `json:"reconnect_seconds" range:"1..3600"`
	IdleMove         string `json:"idle_move,omitempty" help:"Only decisions with this timeout move count towards abandonment; all by default"`
}

// Seasons follow one another by themselves, unless an admin schedules the next.
type Seasons struct {
	Months int    `json:"months" range:"1..24"`
	Format string `json:"format" is:"key" help:"The deck format that a season pins"`
	Keep   int    `json:"keep" range:"0..100" help:"The percentage of its distance from the start that a rating keeps in a new season"`
}

// A Currency is earned and spent, and never bought.
type Currency struct {
	ID       string `json:"id" is:"key"`
	Name     Words  `json:"name" range:"1..40"`
	DailyCap int    `json:"daily_cap,omitempty" range:"0..1000000" help:"The most that matches pay in a day; none by default"`
}

// Amounts are sums of money, by currency.
type Amounts map[string]int

// MaxReward is the most of each currency in a [Reward], as its range says too.
const MaxReward = 10000

// A Reward is what a quest, an event or a scenario gives.
type Reward struct {
	Amounts   Amounts  `json:"amounts,omitempty" range:"1..10000" help:"By currency"`
	Cosmetics []string `json:"cosmetics,omitempty" is:"key" range:"0..20"`
}

// A Cosmetic changes how its owner's table looks, and nothing else.
type Cosmetic struct {
	ID     string  `json:"id" is:"key"`
	Slot   string  `json:"slot" is:"key" help:"One is worn in each: back, board, frame, or the name of an effect"`
	Name   Words   `json:"name" range:"1..60"`
	Price  Amounts `json:"price,omitempty" range:"1..1000000" help:"Without one it is not for sale"`
	Theme  string  `json:"theme,omitempty" is:"key" help:"For a back or a board, the theme whose look it has"`
	Colour string  `json:"colour,omitempty" is:"rgb" help:"For a frame or an effect"`
}

// Queue returns a queue's pay, if it has any.
func (c *Content) Queue(name string) (q Queue, pays bool) {
	q, pays = map[string]Queue{Ranked: c.Queues.Ranked, Casual: c.Queues.Casual}[name]
	return q, pays
}

// Currency finds a currency.
func (c *Content) Currency(id string) (Currency, bool) {
	return find(c.Currencies, func(x Currency) bool { return x.ID == id })
}

// Cosmetic finds a cosmetic.
func (c *Content) Cosmetic(id string) (Cosmetic, bool) {
	return find(c.Cosmetics, func(x Cosmetic) bool { return x.ID == id })
}

// Scenario finds a scenario.
func (c *Content) Scenario(id string) (Scenario, bool) {
	return find(c.Scenarios, func(x Scenario) bool { return x.ID == id })
}

func find[T any](list []T, is func(T) bool) (item T, found bool) {
	if at := slices.IndexFunc(list, is); at >= 0 {
		return list[at], true
	}
	return item, false
}

// file is the content as it is baked.
type file struct {
	Banner  string   `json:"banner"`
	Format  int      `json:"format"`
	Service *Content `json:"service"`
}

// Encode returns the text that [Load] reads.
func (c *Content) Encode() []byte {
	text, _ := json.MarshalIndent(file{"GENERATED, DO NOT EDIT. Change service.yaml and run deckwright bake.", Format, c}, "", " ") // plain fields always encode
	return append(text, '\n')
}

// Load reads baked content.
func Load(text []byte) (*Content, error) {
	var f file
	if err := json.Unmarshal(text, &f); err != nil {
		return nil, fmt.Errorf("it is not baked service content: %w", err)
	}
	if f.Format != Format || f.Service == nil {
		return nil, fmt.Errorf("it is in service format %d, but this program reads format %d", f.Format, Format)
	}
	return f.Service, nil
}
