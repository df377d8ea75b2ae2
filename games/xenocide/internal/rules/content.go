package rules

import (
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// Spec is the content that Xenocide takes.
var Spec = pack.Define("xenocide", build)

// Rules is rules.yaml.
type Rules struct {
	Seats         []Company `json:"seats" range:"4..4" help:"For one, two, three and four seats"`
	SoloHeretics  int       `json:"solo_heretics" range:"0..2" help:"Waiting aside, to be invoked"`
	SetLimit      int       `json:"set_limit" range:"0..160" help:"The most that a set may total"`
	Reinforcement int       `json:"reinforcement" range:"0..88" help:"Cards that a lone seat draws over the first eleven kills"`
}

// Company is the rules for one seat count.
type Company struct {
	HandLimit int `json:"hand_limit" range:"1..10"`
	Heretics  int `json:"heretics" range:"0..2" help:"Shuffled into the Gathering"`
}

// Printed is one card of the source. Its id is its notation.
type Printed struct {
	pack.Card
	Group     forceName `json:"group,omitempty" help:"The Force in its id"`
	Value     int       `json:"value" range:"0..40" help:"To play or to pay"`
	Dominion  int       `json:"dominion,omitempty" range:"0..200" help:"Of an entity"`
	Strike    int       `json:"strike,omitempty" range:"0..100" help:"Of an entity"`
	Keywords  []Keyword `json:"keywords,omitempty"`
	Abilities []Effect  `json:"abilities,omitempty"`
}

// A Keyword is a standing rule of a card.
type Keyword struct {
	pack.OneOf
	Companion *struct{} `json:"companion" help:"May be played with any one other card"`
}

// An Effect is something that a card does. A Force's number multiplies N, the
// play's total value; of several cards with one Force, the highest counts.
type Effect struct {
	pack.OneOf
	Blood *int       `json:"blood" range:"1..5" help:"Return this many times N cards from the Grave"`
	Dream *int       `json:"dream" range:"1..5" help:"Deal this many times N cards"`
	Swarm *int       `json:"swarm" range:"1..5" help:"Ruin is this many times N"`
	Void  *int       `json:"void" range:"1..5" help:"Bank this many times N"`
	Deny  *forceName `json:"deny" help:"While this entity is faced, the Force has no power"`
	Lift  *struct{}  `json:"lift" help:"The Heretic's: lift the denial and name who goes next"`
}

type forceName string

func (forceName) Choices() []string { return []string{"blood", "dream", "swarm", "void"} }

// Key returns the Force's name in content and themes.
func (f Force) Key() string { return strings.ToLower(f.String()) }

// Numbers is the content, arranged for play.
type Numbers struct {
	rules                   Rules
	hash                    string
	value, dominion, strike [faces]int
	denies                  [faces]Force
	times                   [NoForce][faces]int
	powers                  [NoForce]Bundle // the cards that have each
	companions              Bundle

	valueScale, dominionScale scale
}

func build(c pack.Content[Rules, Printed]) (dw.Game, error) {
	n := &Numbers{rules: c.Rules, hash: c.Hash}
	var faults pack.Faults
	var found Bundle
	for _, p := range c.Cards {
		f, ok := layout.Parse(p.ID)
		if !ok {
			faults.Addf(p.ID, "id", "the deck is fixed: an id is a rank (1 to 10, L, E, G) and a Force (B, D, S, V), or H")
			continue
		}
		found = found.With(Card(f))
		n.learn(Card(f), p, &faults)
	}
	if lacking := (Bundle(1<<(faces+1) - 1)).Without(found.With(Heretic)); lacking != 0 {
		faults.Addf("", "", "the cards lack %s", lacking)
	}
	if c.Rules.Seats[0].Heretics > 0 {
		faults.Addf("", "seats", "a lone seat has no Heretics shuffled in: they wait aside, as solo_heretics")
	}
	n.valueScale, n.dominionScale = scaleOf(&n.value), scaleOf(&n.dominion)
	return Game{n}, faults.Err()
}

func (n *Numbers) learn(c Card, p Printed, faults *pack.Faults) {
	n.value[c], n.dominion[c], n.strike[c], n.denies[c] = p.Value, p.Dominion, p.Strike, NoForce
	copies := 1
	if c == Heretic {
		copies = 2
	}
	switch {
	case p.Copies != copies || p.Token:
		faults.Addf(p.ID, "copies", "the deck is fixed: it has %d of this card, and no tokens", copies)
	case string(p.Group) != c.Force().Key():
		faults.Addf(p.ID, "group", "its id puts it in the group %q", c.Force().Key())
	case c.IsEntity() && p.Dominion == 0:
		faults.Addf(p.ID, "dominion", "an entity needs Dominion")
	case !c.IsEntity() && p.Dominion+p.Strike > 0:
		faults.Addf(p.ID, "dominion", "only an entity has Dominion or a Strike")
	case c == Heretic && (len(p.Abilities) != 1 || len(p.Keywords) > 0):
		faults.Addf(p.ID, "abilities", "the Heretic has the ability lift, and nothing else")
	}
	if slices.ContainsFunc(p.Keywords, func(k Keyword) bool { return k.Companion != nil }) {
		n.companions = n.companions.With(c)
	}
	for _, e := range p.Abilities {
		if why := n.learnEffect(c, e); why != "" {
			faults.Addf(p.ID, "abilities", "%s", why)
		}
	}
}

// learnEffect returns why the card cannot have the effect, or "".
func (n *Numbers) learnEffect(c Card, e Effect) string {
	switch {
	case (e.Lift != nil) != (c == Heretic):
		return "lift is the Heretic's ability, and its only one"
	case e.Deny != nil && (!c.IsEntity() || n.denies[c] != NoForce):
		return "only an entity can deny, and only one Force"
	case e.Deny != nil:
		n.denies[c] = Force(slices.Index(e.Deny.Choices(), string(*e.Deny)))
	}
	for f, times := range [...]*int{e.Blood, e.Dream, e.Swarm, e.Void} {
		if times != nil && n.times[f][c] > 0 {
			return "it has " + Force(f).String() + " twice"
		} else if times != nil {
			n.times[f][c], n.powers[f] = *times, n.powers[f].With(c)
		}
	}
	return ""
}

// Value is what a card is worth, to play or to pay.
func (n *Numbers) Value(c Card) int { return n.value[c] }

// Total adds up the cards' values.
func (n *Numbers) Total(cards Bundle) (total int) {
	for c := range cards.All() {
		total += n.value[c]
	}
	return total
}

// FullDominion is the Ruin that an entity can take when it is revealed.
func (n *Numbers) FullDominion(entity Card) int { return n.dominion[entity] }

// Having returns the cards that have a Force's power.
func (n *Numbers) Having(cards Bundle, f Force) Bundle { return cards & n.powers[f] }

// Power is how much of a Force a play has: N times the highest multiplier, or 0.
func (n *Numbers) Power(play Bundle, f Force) int {
	times := 0
	for c := range n.Having(play, f).All() {
		times = max(times, n.times[f][c])
	}
	return times * n.Total(play)
}

// byValue appends the cards from the lowest value up, and in card order among equals.
func (n *Numbers) byValue(cards Bundle, sorted []Card) []Card {
	for c := range cards.All() {
		at := len(sorted)
		for sorted = append(sorted, c); at > 0 && n.value[sorted[at-1]] > n.value[c]; at-- {
			sorted[at] = sorted[at-1]
		}
		sorted[at] = c
	}
	return sorted
}
