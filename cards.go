package deckwright

import (
	"cmp"
	"iter"
	"math/bits"
)

// A Face is the game's own number for what is printed on a card. Identical
// copies share one.
type Face uint16

// Faces returns the faces 0 to n-1, for a deck with one of each.
func Faces(n int) []Face {
	faces := make([]Face, n)
	for i := range faces {
		faces[i] = Face(i)
	}
	return faces
}

// A card is one physical card. Its number never leaves this package.
type card uint8

// maxCards is what fits a [Cards].
const maxCards = 128

// Cards is a set of a layout's cards.
type Cards struct{ lo, hi uint64 }

// And returns the cards in both sets.
func (c Cards) And(d Cards) Cards { return Cards{c.lo & d.lo, c.hi & d.hi} }

// Or returns the cards in either set.
func (c Cards) Or(d Cards) Cards { return Cards{c.lo | d.lo, c.hi | d.hi} }

// Minus returns the cards that are not in d.
func (c Cards) Minus(d Cards) Cards { return Cards{c.lo &^ d.lo, c.hi &^ d.hi} }

// Prefer returns the cards that are in d, or all of them if none is: the rule
// for following suit.
func (c Cards) Prefer(d Cards) Cards {
	if both := c.And(d); !both.Empty() {
		c = both
	}
	return c
}

// Empty reports whether the set holds no card.
func (c Cards) Empty() bool { return c.lo|c.hi == 0 }

// Len counts the cards.
func (c Cards) Len() int { return bits.OnesCount64(c.lo) + bits.OnesCount64(c.hi) }

func (c card) set() Cards { return singles[c] }

var singles = func() (sets [256]Cards) {
	for i := range 64 {
		sets[i].lo, sets[64+i].hi = 1<<i, 1<<i
	}
	return sets
}()

// single is Len() == 1, and quicker.
func (c Cards) single() bool {
	word := c.lo | c.hi
	return word&(word-1) == 0 && c.lo != c.hi
}

func (c Cards) has(x card) bool { return !c.And(x.set()).Empty() }

func (c Cards) first() card {
	if c.lo != 0 {
		return card(bits.TrailingZeros64(c.lo))
	}
	return card(64 + bits.TrailingZeros64(c.hi))
}

// lowest is first as a set, and empty if c is.
func (c Cards) lowest() Cards {
	if c.lo != 0 {
		return Cards{lo: c.lo & -c.lo}
	}
	return Cards{hi: c.hi & -c.hi}
}

func (c Cards) all() iter.Seq[card] {
	return func(yield func(card) bool) {
		for half, word := 0, c.lo; half < maxCards; half, word = half+64, c.hi {
			for ; word != 0; word &= word - 1 {
				if !yield(card(half + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// compare orders sets by size and then by content, so that a choice among sets
// depends on nothing but the sets.
func (c Cards) compare(d Cards) int {
	return cmp.Or(cmp.Compare(c.Len(), d.Len()), cmp.Compare(c.hi, d.hi), cmp.Compare(c.lo, d.lo))
}

// nth finds the nth card without a loop: n is random in a playout, so a loop
// would be mispredicted on every move.
func (c Cards) nth(n uint64) card {
	low := tally(c.lo)
	if n < low>>56 {
		return nthBit(c.lo, low, n)
	}
	return 64 + nthBit(c.hi, tally(c.hi), n-low>>56)
}

const everyByte = 0x0101010101010101

// tally returns, in each byte, how many bits of w are set up to that byte's end.
func tally(w uint64) uint64 {
	w -= w >> 1 & 0x5555555555555555
	w = w&0x3333333333333333 + w>>2&0x3333333333333333
	return (w + w>>4) & 0x0f0f0f0f0f0f0f0f * everyByte
}

// nthBit adds 127-n to each byte of the tally. The first to reach 128 holds the bit, and
// what it has over is how many of that byte's bits lie above it.
func nthBit(w, tally, n uint64) card {
	over := tally + 127*everyByte - n*everyByte
	shift := bits.TrailingZeros64(over&(128*everyByte)|1<<63) & 56
	return card(shift) + fromTop[uint8(w>>shift)][over>>shift&7]
}

// fromTop lists the set bits of each byte, highest first.
var fromTop = func() (table [256][8]card) {
	for b := range table {
		for rest := uint8(b); rest != 0; rest &= rest - 1 {
			table[b][bits.OnesCount8(rest)-1] = card(bits.TrailingZeros8(rest))
		}
	}
	return table
}()
