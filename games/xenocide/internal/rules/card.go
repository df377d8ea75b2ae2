package rules

import (
	"strconv"

	dw "github.com/deckwright/deckwright"
)

// A Card is a face. Cards count up in card order: the Heretic, then by rank, and
// within a rank by Force. Values never fall along that order.
type Card dw.Face

// Heretic has no Force and no rank.
const Heretic Card = 0

// A Force is a card's kind.
type Force uint8

// The Forces, in the order in which they act.
const (
	Blood Force = iota
	Dream
	Swarm
	Void
	NoForce
)

func (f Force) String() string { return [...]string{"Blood", "Dream", "Swarm", "Void", ""}[f] }

// Ranks 1 to 10 are numbered cards; the tiers follow.
const (
	companion = 1
	lurker    = 11
	god       = 13
)

// Entities is how many there are in the Pantheon.
const Entities = 12

var tiers = [...]struct {
	name                    string
	dominion, strike, value int
	entities                [4]string
}{
	{"Lurker", 20, 10, 10, [4]string{"Brown Jenkin", "Night-gaunt", "Mi-Go", "Colour Out of Space"}},
	{"Elder", 30, 15, 15, [4]string{"Dagon", "Hastur", "Atlach-Nacha", "Tsathoggua"}},
	{"God", 40, 20, 20, [4]string{"Yog-Sothoth", "Nyarlathotep", "Cthulhu", "Azathoth"}},
}

func (c Card) rank() int { return (int(c) + 3) / 4 }

// Force returns the card's Force.
func (c Card) Force() Force {
	if c == Heretic {
		return NoForce
	}
	return Force((c - 1) % 4)
}

// IsEntity reports whether the card is one of the Pantheon's twelve.
func (c Card) IsEntity() bool { return c.rank() >= lurker }

// Value is what the card is worth, to play or to pay.
func (c Card) Value() int {
	if c.IsEntity() {
		return tiers[c.rank()-lurker].value
	}
	return c.rank()
}

// Tier returns an entity's tier.
func (c Card) Tier() string { return tiers[c.rank()-lurker].name }

// Name returns an entity's name.
func (c Card) Name() string { return tiers[c.rank()-lurker].entities[c.Force()] }

// Dominion returns the Ruin that an entity can take when it is revealed.
func (c Card) Dominion() int { return tiers[c.rank()-lurker].dominion }

// Strike returns an entity's blow.
func (c Card) Strike() int { return tiers[c.rank()-lurker].strike }

// String returns the card's notation, such as 7D or GS.
func (c Card) String() string { return layout.Name(dw.Face(c)) }

// MarshalText implements [encoding.TextMarshaler].
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func spell(f dw.Face) string {
	switch c := Card(f); {
	case c == Heretic:
		return "H"
	case c.IsEntity():
		return c.Tier()[:1] + c.Force().String()[:1]
	default:
		return strconv.Itoa(c.rank()) + c.Force().String()[:1]
	}
}
