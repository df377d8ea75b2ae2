package rules

import "github.com/deckwright/deckwright/pack"

// An Ability is one line of a card's text.
type Ability struct {
	pack.OneOf
	Do    *[]Effect `json:"do" help:"What a Tactic does"`
	React *[]Effect `json:"react" help:"What a Reaction does"`

	Command      *Activation `json:"command" help:"A Leader's activation, once per Cycle"`
	Activate     *Activation `json:"activate"`
	ActivateOnce *Activation `json:"activate_once" help:"Once per Cycle"`

	OnDeploy     *[]Effect `json:"on_deploy" help:"This card is played into play"`
	OnDefeat     *[]Effect `json:"on_defeat"`
	OnAllyDefeat *[]Effect `json:"on_ally_defeat" help:"Another own Entity is defeated"`
	OnStrike     *[]Effect `json:"on_strike" help:"Its Strike resolves"`
	OnDamaged    *[]Effect `json:"on_damaged" help:"It takes 1 or more"`
	OnShift      *[]Effect `json:"on_shift" help:"It changes Front"`
	OnReaction   *[]Effect `json:"on_reaction" help:"An own Reaction resolves"`
	OnCycleStart *[]Effect `json:"on_cycle_start"`
	OnCycleEnd   *[]Effect `json:"on_cycle_end"`

	Boost    *Boost   `json:"boost" help:"Static: modifiers while in play"`
	Redirect *Target  `json:"redirect" help:"Static: hits on these go to this Entity, or to its host"`
	SetHits  *SetHits `json:"set_hits" help:"Static: hits on these become a number"`

	Demands *Demand `json:"demands" help:"What a Leader asks of its deck"`
}

// An Activation is an action of a card in play.
type Activation struct {
	Focus int      `json:"costs" range:"0..20" help:"Focus"`
	Time  int      `json:"takes" range:"1..20" help:"Time"`
	Do    []Effect `json:"do" range:"1..16"`
}

// A Boost is a static's modifiers.
type Boost struct {
	By []Bonus `json:"by" range:"1..3"`
	To Target  `json:"to"`
}

// SetHits is the set-value replacement.
type SetHits struct {
	On    Target `json:"on"`
	Value int    `json:"value" range:"0..20"`
}

// A Demand is so many cards of a subtype.
type Demand struct {
	Subtype string `json:"subtype" is:"key"`
	Count   int    `json:"count" range:"1..40"`
}

// A Bonus adds to one stat, or takes from it.
type Bonus struct {
	pack.OneOf
	Power    *int `json:"power" range:"-20..20"`
	Vitality *int `json:"vitality" range:"-20..20"`
	Presence *int `json:"presence" range:"-20..20"`
}

// An Effect is one step of an ability.
type Effect struct {
	pack.OneOf
	Damage  *Amount     `json:"damage"`
	Heal    *Amount     `json:"heal"`
	Draw    *int        `json:"draw" range:"1..9"`
	Scout   *int        `json:"scout" range:"2..9"`
	Shift   *Target     `json:"shift"`
	Spawn   *string     `json:"spawn" is:"token"`
	Salvage *CardType   `json:"salvage"`
	Barrier *Target     `json:"barrier"`
	Status  *Affliction `json:"status"`
	Modify  *Modifier   `json:"modify"`
	Set     *SetStat    `json:"set"`
	Archive *Target     `json:"archive"`
	Delay   *int        `json:"delay" range:"1..9"`
	Cancel  *struct{}   `json:"cancel" help:"Reactions only"`
	Pay     *Payment    `json:"pay"`
	Modal   *[]Option   `json:"modal" range:"2..3"`
}

// An Amount is damage or healing.
type Amount struct {
	N  int    `json:"n" range:"1..99"`
	To Target `json:"to"`
}

// An Affliction gives a status.
type Affliction struct {
	Give  Condition `json:"give"`
	To    Target    `json:"to"`
	Lasts Duration  `json:"lasts"`
	Merge string    `json:"merge,omitempty" choices:"add highest replace" help:"With the same status already there; highest by default"`
}

// A Condition is a status as the source writes it.
type Condition struct {
	pack.OneOf
	Stunned   *struct{} `json:"stunned"`
	Rooted    *struct{} `json:"rooted"`
	Silenced  *struct{} `json:"silenced"`
	Exposed   *int      `json:"exposed" range:"1..20"`
	Protected *int      `json:"protected" range:"1..20"`
}

// A Modifier adds to stats for a while.
type Modifier struct {
	Boost
	Lasts Duration `json:"lasts"`
}

// SetStat replaces a printed stat for a while.
type SetStat struct {
	Stat  string   `json:"stat" choices:"power vitality presence"`
	Value int      `json:"value" range:"0..99"`
	To    Target   `json:"to"`
	Lasts Duration `json:"lasts"`
}

// A Duration says which Expiry ends something.
type Duration string

// Choices lists the durations, from the shortest.
func (Duration) Choices() []string { return []string{"this-cycle", "next-cycle", "persistent"} }

// A Payment is Focus that may be paid for more effects.
type Payment struct {
	Focus int      `json:"costs" range:"1..20" help:"Focus"`
	Do    []Effect `json:"do" range:"1..16"`
}

// An Option is one of a modal effect's lists.
type Option struct {
	pack.OneOf
	Mode *[]Effect `json:"mode" range:"1..16"`
}

// A Target says what an effect or a static reaches.
type Target struct {
	pack.OneOf
	Self        *struct{} `json:"self"`
	Host        *struct{} `json:"host"`
	OwnLeader   *struct{} `json:"own_leader"`
	EnemyLeader *struct{} `json:"enemy_leader"`
	AlliesHere  *struct{} `json:"allies_here" help:"Own Entities on this card's Front"`
	OthersHere  *struct{} `json:"others_here" help:"The same, but for this Entity or its host"`
	EnemiesHere *struct{} `json:"enemies_here"`
	Vanguards   *struct{} `json:"vanguards" help:"Statics only: own Entities in Vanguard"`
	Supports    *struct{} `json:"supports" help:"Statics only: own Entities in Support"`

	It   *struct{} `json:"it" help:"What an earlier effect of the ability chose"`
	Them *struct{} `json:"them" help:"The same, in the plural"`

	Ally       *struct{} `json:"ally" help:"A chosen own Entity"`
	Enemy      *struct{} `json:"enemy" help:"A chosen enemy Entity"`
	Any        *struct{} `json:"any" help:"A chosen Entity"`
	Allies     *Several  `json:"allies"`
	Enemies    *Several  `json:"enemies"`
	Entities   *Several  `json:"entities"`
	OwnFront   *struct{} `json:"own_front" help:"Own Entities on a chosen Front"`
	EnemyFront *struct{} `json:"enemy_front" help:"Enemy Entities on a chosen Front"`
}

// Several is a choice of distinct Entities.
type Several struct {
	Min int `json:"min" range:"0..4"`
	Max int `json:"max" range:"1..4"`
}
