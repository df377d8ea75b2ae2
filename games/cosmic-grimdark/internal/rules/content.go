package rules

import "github.com/deckwright/deckwright/pack"

// Spec is the content that Cosmic Grimdark takes.
var Spec = pack.Define("cosmic-grimdark", build)

// Rules is rules.yaml.
type Rules struct {
	HandSize     int     `json:"hand_size" range:"1..9"`
	PlaysPerTurn int     `json:"plays" range:"1..6"`
	Links        []int   `json:"links" range:"4..4" each:"1..1000" help:"Power at each link, in percent; the last is Harmony"`
	Weakness     int     `json:"weakness" range:"100..400" help:"Damage from the Force before the foe's own, in percent"`
	Yields       []Yield `json:"yields" range:"4..4" help:"What each Force does, in the order of the cycle"`
	Invocation   int     `json:"invoke" range:"0..20" help:"The Eldritch that a foe's Invoke adds"`

	StartingHealth int `json:"health" range:"1..500"`
	StressLimit    int `json:"stress_limit" range:"2..500"`
	AfterBreaking  int `json:"after_breaking" range:"0..500" help:"Stress after the first break"`

	Clock Clock `json:"clock"`

	Rests       []Kind   `json:"rests" range:"3..9" help:"The doors of rooms two and four are three of these"`
	Spoils      []Spoils `json:"spoils" range:"4..4" help:"For a foe, an elite, a boss and the Thing"`
	Wares       int      `json:"wares" range:"0..3" help:"Relics on a pedlar's cloth"`
	DepthDamage int      `json:"depth_damage" range:"0..100" help:"More Strike and Dread at each Depth, in percent"`

	Guild Guild `json:"guild"`
}

// A Yield is what a card of one Force does, in percent of its power.
type Yield struct {
	Force    Aspect `json:"force"`
	Damage   int    `json:"damage" range:"0..400"`
	Block    int    `json:"block,omitempty" range:"0..400"`
	Calm     int    `json:"calm,omitempty" range:"0..400"`
	Eldritch int    `json:"eldritch,omitempty" range:"0..9" help:"Points added when the card extends no chain"`
}

// Clock is what moves Eldritch, and what Eldritch does.
type Clock struct {
	Room       int   `json:"room" range:"0..20" help:"Added by entering a room"`
	FreeTurns  int   `json:"free_turns" range:"0..20"`
	Turn       int   `json:"turn" range:"0..20" help:"Added by each turn after the free ones"`
	Reshuffle  int   `json:"reshuffle" range:"0..20"`
	Thresholds []int `json:"thresholds" range:"0..4" each:"1..500" help:"Strike and Dread rise at each"`
	Rise       int   `json:"rise" range:"0..20"`
	Doom       int   `json:"doom" range:"1..500" help:"Where the Thing stops waiting"`
	PerPoint   int   `json:"per_point" range:"0..20" help:"The Thing's health for each point"`
	PerSkipped int   `json:"per_skipped" range:"0..200" help:"The Thing's health for each room skipped"`
}

// Spoils are what a kill pays.
type Spoils struct {
	For        Kind `json:"for"`
	Gold       int  `json:"gold" range:"0..1000"`
	Souls      int  `json:"souls" range:"0..1000"`
	Experience int  `json:"experience" range:"0..1000"`
	Relics     int  `json:"relics,omitempty" range:"0..3"`
	Heal       int  `json:"heal,omitempty" range:"0..500"`
}

// Guild is the numbers of life between Delves.
type Guild struct {
	GoldKept   int      `json:"gold_kept" range:"0..100" help:"By a lost Delve, in percent"`
	Provisions int      `json:"provisions" range:"0..6" help:"The most that one Delve carries"`
	Veteran    []string `json:"veteran" is:"card" range:"2..8" help:"The two Boons and the provisions of the full profile"`
	Lesson     Lesson   `json:"lesson"`
}

// A Lesson is the guided first fight.
type Lesson struct {
	Foe  string   `json:"foe" is:"card"`
	Deck []string `json:"deck" is:"card" range:"1..30" help:"The top of the deck, in order"`
}

// A Kind is a card's type.
type Kind string

// The kinds. The first three make the deck, and the next four are fought.
const (
	Number     Kind = "number"
	Figure     Kind = "face"
	Rift       Kind = "rift"
	Foe        Kind = "foe"
	Elite      Kind = "elite"
	Boss       Kind = "boss"
	Thing      Kind = "thing"
	Event      Kind = "event"
	Shrine     Kind = "shrine"
	Pedlar     Kind = "pedlar"
	Relic      Kind = "relic"
	Boon       Kind = "boon"
	Affliction Kind = "affliction"
	Provision  Kind = "provision"
	Perk       Kind = "perk"
	Twist      Kind = "twist"
)

// Choices lists the kinds.
func (Kind) Choices() []string {
	return []string{
		"number", "face", "rift", "foe", "elite", "boss", "thing", "event", "shrine", "pedlar",
		"relic", "boon", "affliction", "provision", "perk", "twist",
	}
}

// InDeck reports a kind that is drawn and played.
func (k Kind) InDeck() bool { return k == Number || k == Figure || k == Rift }

// Fights reports a kind that is fought.
func (k Kind) Fights() bool { return k == Foe || k == Elite || k == Boss || k == Thing }

func (k Kind) isPlace() bool { return k == Event || k == Shrine || k == Pedlar }

func (k Kind) isHeld() bool {
	return k == Relic || k == Affliction || k == Provision || k == Perk || k == Twist
}

// An Aspect is a card's group: a Force's name, or rift.
type Aspect string

// Choices lists the Forces in the order of the cycle, and then rift.
func (Aspect) Choices() []string { return []string{"flame", "crystal", "root", "void", "rift"} }

// A Force is a place in the cycle.
type Force int

// The cycle.
const (
	Flame Force = iota
	Crystal
	Root
	Void
	Forces // how many there are
)

var forceNames = Aspect("").Choices()

func (f Force) String() string { return forceNames[f] }

// MarshalText writes a Force as its name.
func (f Force) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// Next returns the Force that follows in the cycle.
func (f Force) Next() Force { return (f + 1) % Forces }

// Before returns the Force that this one follows.
func (f Force) Before() Force { return (f + Forces - 1) % Forces }

// force returns Forces for rift, and for no group at all.
func (a Aspect) force() Force {
	for f := range Forces {
		if forceNames[f] == string(a) {
			return f
		}
	}
	return Forces
}

// An Intent is one step of a foe's cycle.
type Intent string

// The intents.
const (
	Strike    Intent = "strike"
	Dread     Intent = "dread"
	Guard     Intent = "guard"
	Invoke    Intent = "invoke"
	Signature Intent = "signature"
)

// Choices lists the intents.
func (Intent) Choices() []string { return []string{"strike", "dread", "guard", "invoke", "signature"} }

// A Card is anything with a name: a card of the deck, a foe, a room or a thing held.
type Card struct {
	pack.Card
	Type  Kind   `json:"type"`
	Group Aspect `json:"group,omitempty"`
	Rank  int    `json:"rank,omitempty" range:"0..13" help:"Ace 1 to King 13; for a perk its level, and for a twist its Depth"`
	Act   int    `json:"act,omitempty" range:"0..3" help:"Where a foe or an event is met"`

	Health  int      `json:"health,omitempty" range:"0..2000"`
	Strike  int      `json:"strike,omitempty" range:"0..200" help:"Also what its Guard gives"`
	Dread   int      `json:"dread,omitempty" range:"0..200"`
	Intents []Intent `json:"intents,omitempty" range:"0..8"`

	Price      int `json:"price,omitempty" range:"0..1000" help:"In Gold: a relic's at a pedlar, or a provision's"`
	Souls      int `json:"souls,omitempty" range:"0..1000" help:"To unlock a Boon or a relic; without it, a new profile has it"`
	Experience int `json:"experience,omitempty" range:"0..100000" help:"What a perk's level takes, in all"`

	Abilities []Ability `json:"abilities,omitempty"`

	// The rest is taken from the above.
	Force   Force      `json:"-"` // Forces for a card of none
	Power   int        `json:"-"`
	Choices [][]Effect `json:"-"`
	index   int
	// own is what the card is for: a figure's effect, a Boon, or a foe's signature move.
	own []Effect
	on  [moments][]Effect
}

// MarshalText writes a card as its id.
func (c *Card) MarshalText() ([]byte, error) { return []byte(c.ID), nil }
