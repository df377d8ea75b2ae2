package rules

import (
	"strconv"

	dw "github.com/deckwright/deckwright"
)

// A Card is a face. Cards count up in card order: the Heretic, then by rank, and
// within a rank by Force.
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
	lurker = 11
	god    = 13
)

// Entities is how many there are in the Pantheon.
const Entities = 12

// faces counts the different cards.
const faces = 53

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

// Tier returns an entity's tier, from 0 for a Lurker.
func (c Card) Tier() int { return c.rank() - lurker }

// String returns the card's notation, such as 7D or GS.
func (c Card) String() string { return layout.Name(dw.Face(c)) }

// MarshalText implements [encoding.TextMarshaler].
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func spell(f dw.Face) string {
	switch c := Card(f); {
	case c == Heretic:
		return "H"
	case c.IsEntity():
		return string("LEG"[c.Tier()]) + c.Force().String()[:1]
	default:
		return strconv.Itoa(c.rank()) + c.Force().String()[:1]
	}
}
