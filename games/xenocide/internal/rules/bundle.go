package rules

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A Bundle is some cards in no order: a hand, a play or a payment. Its two lowest
// bits count Heretics, and the rest follow in card order.
type Bundle uint64

const bothHeretics Bundle = 0b11

// bundleBits is each card as a bundle.
var bundleBits = func() (bits []int64) {
	for c := range Card(faces) {
		bits = append(bits, int64(Bundle(0).With(c)))
	}
	return bits
}()

// With returns the bundle and one more card.
func (b Bundle) With(c Card) Bundle {
	if c == Heretic {
		return b | b&1<<1 | 1
	}
	return b | 2<<c
}

// Without returns the bundle less the cards of another that it holds.
func (b Bundle) Without(other Bundle) Bundle {
	heretics := max(0, b.heretics()-other.heretics())
	return b&^other&^bothHeretics | (1<<heretics - 1)
}

// Holds reports whether the bundle has every card of another.
func (b Bundle) Holds(other Bundle) bool { return other&^b == 0 }

// Has reports whether the bundle has a card.
func (b Bundle) Has(c Card) bool { return b.Holds(Bundle(0).With(c)) }

// Len counts the cards.
func (b Bundle) Len() int { return bits.OnesCount64(uint64(b)) }

func (b Bundle) heretics() int { return (b & bothHeretics).Len() }

func (b Bundle) lowest() Card { return Card(max(bits.TrailingZeros64(uint64(b)), 1) - 1) }

// first is the lowest card as a bundle.
func (b Bundle) first() Bundle { return b & -b }

// pairs returns all but the lowest card of each rank, so the ranks that could make a set.
func (b Bundle) pairs() Bundle {
	const notLowest = 0xeeeeeeeeeeeee << 2
	lower := b << 1 & notLowest
	lower |= lower << 1 & notLowest
	lower |= lower << 1 & notLowest
	return b & lower
}

func (b Bundle) highest() Card { return Card(max(bits.Len64(uint64(b)), 2) - 2) }

// All yields the cards in card order.
func (b Bundle) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := b; rest != 0 && yield(rest.lowest()); rest &= rest - 1 {
		}
	}
}

func (b Bundle) ofRank(rank int) Bundle { return b & (0b1111 << (4*rank - 2)) }

func (b Bundle) names() []string {
	names := make([]string, 0, b.Len())
	for c := range b.All() {
		names = append(names, c.String())
	}
	return names
}

// String lists the cards with spaces between.
func (b Bundle) String() string { return strings.Join(b.names(), " ") }

// MarshalJSON writes a list of names.
func (b Bundle) MarshalJSON() ([]byte, error) { return json.Marshal(b.names()) }

// ParseCard reads a card's notation, in either case.
func ParseCard(name string) (Card, error) {
	if f, ok := layout.Parse(strings.ToUpper(name)); ok {
		return Card(f), nil
	}
	return 0, fmt.Errorf("%.20q is not a card: write a rank (1 to 10, L, E, G) and a letter (B, D, S, V), or H", name)
}

// ParseBundle reads cards by name.
func ParseBundle(names []string) (b Bundle, err error) {
	for _, name := range names {
		c, err := ParseCard(name)
		if err != nil {
			return 0, err
		}
		if b.With(c) == b {
			return 0, fmt.Errorf("%s is named too often", c)
		}
		b = b.With(c)
	}
	return b, nil
}

func bundleOf(faces []dw.Face) (b Bundle) {
	for _, f := range faces {
		b = b.With(Card(f))
	}
	return b
}
