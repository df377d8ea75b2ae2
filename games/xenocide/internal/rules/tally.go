package rules

import (
	"errors"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A Tally keeps the numbers for a table that plays with real cards. It knows
// nothing of hands or piles: only what it is told was played.
type Tally struct {
	Table
	Field Bundle
	Slain Bundle
	// Last is the latest play at this entity, or the one that killed it.
	Last *Preview
}

// Numbers returns the content that the game is played with.
func (g Game) Numbers() *Numbers { return g.numbers }

// Rules returns what rules.yaml says.
func (n *Numbers) Rules() Rules { return n.rules }

// FullStrike is an entity's blow before any bank.
func (n *Numbers) FullStrike(entity Card) int { return n.strike[entity] }

// Denies returns the Force that an entity denies, or NoForce.
func (n *Numbers) Denies(entity Card) Force { return n.denies[entity] }

// Tier returns the four entities of a tier, from 0 for the Lurkers.
func Tier(tier int) Bundle { return (^Bundle(0)).ofRank(lurker + tier) }

// OfForce returns the thirteen cards of a Force.
func OfForce(f Force) (cards Bundle) {
	for c := Card(f) + 1; c < faces; c += Card(NoForce) {
		cards = cards.With(c)
	}
	return cards
}

// NewTally starts before the first entity is revealed.
func (n *Numbers) NewTally() Tally { return Tally{Table: Table{Numbers: n, Seats: maxSeats}} }

// Facing reports whether an entity is revealed and alive.
func (t *Tally) Facing() bool { return t.Dominion > 0 }

// Won reports whether the Gods are all slain. They come last, so this holds too
// for a table that began its tally part of the way down.
func (t *Tally) Won() bool { return Tier(len(tierCards)-1).Without(t.Slain) == 0 }

// Spare reports whether a card could still be in a hand.
func (t *Tally) Spare(c Card) bool {
	return c != t.Entity && !t.Field.Has(c) || c == Heretic && t.Field.heretics() < 2
}

// MayPlay reports whether the cards make one play.
func (t *Tally) MayPlay(cards Bundle) bool {
	for c := range cards.All() {
		if !t.Spare(c) {
			return false
		}
	}
	return t.Facing() && slices.ContainsFunc(t.appendPlays(nil, cards), func(m dw.Move) bool { return cards != 0 && unpack(m).Cards == cards })
}

// ErrTally is the refusal of an entry that could not have happened.
var ErrTally = errors.New("that cannot happen now")

// After returns the tally once an entry is made: an entity is revealed
// ("face GS"), or cards are played ("5S+5V", "H").
func (t Tally) After(entry string) (Tally, error) {
	if name, reveals := strings.CutPrefix(entry, "face "); reveals {
		c, err := ParseCard(name)
		if err != nil || !c.IsEntity() || t.Slain.Has(c) || t.Facing() || t.Won() {
			return t, ErrTally
		}
		t.Entity, t.Dominion, t.Last = c, t.FullDominion(c), nil
		return t, nil
	}
	m, err := ParseMove(entry)
	if err != nil || m.Kind != Play || !t.MayPlay(m.Cards) {
		return t, ErrTally
	}
	if m.Cards.Has(Heretic) {
		m.Kind = Heresy
	}
	// The table's own preview does the sums, so the two cannot disagree.
	p := (&View{Table: t.Table, Hand: m.Cards}).Preview(m)
	t.Last, t.Dominion, t.Bank, t.Lifted = &p, p.Dominion, p.Bank, t.Lifted || m.Kind == Heresy
	for c := range m.Cards.All() {
		t.Field = t.Field.With(c)
	}
	if p.Fate != "" {
		t.Slain, t.Field, t.Lifted, t.Kills = t.Slain.With(t.Entity), 0, false, t.Kills+1
	}
	return t, nil
}
