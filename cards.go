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
		return both
	}
	return c
}

// Empty reports whether the set holds no card.
func (c Cards) Empty() bool { return c.lo|c.hi == 0 }

// Len counts the cards.
func (c Cards) Len() int { return bits.OnesCount64(c.lo) + bits.OnesCount64(c.hi) }

// set relies on Go's shifts giving 0 from 64 up, and on c-64 wrapping round.
func (c card) set() Cards { return Cards{1 << c, 1 << (c - 64)} }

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
		for rest := c; !rest.Empty(); rest = rest.Minus(rest.lowest()) {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

// compare orders sets by size and then by content, so that a choice among sets
// depends on nothing but the sets.
func (c Cards) compare(d Cards) int {
	return cmp.Or(cmp.Compare(c.Len(), d.Len()), cmp.Compare(c.hi, d.hi), cmp.Compare(c.lo, d.lo))
}

func (c Cards) nth(n int) card {
	if c.hi != 0 {
		if low := bits.OnesCount64(c.lo); n >= low {
			return 64 + nthBit(c.hi, uint64(n-low))
		}
	}
	return nthBit(c.lo, uint64(n))
}

// nthBit finds the nth set bit without a branch: n is random in a playout, so a
// loop would be mispredicted on every move.
func nthBit(w, n uint64) card {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	counts := w - w>>1&0x5555555555555555
	counts = counts&0x3333333333333333 + counts>>2&0x3333333333333333
	running := (counts + counts>>4) & 0x0f0f0f0f0f0f0f0f * ones // each byte: the set bits up to its end
	shift := bits.TrailingZeros64(^((n*ones|tops)-running)&tops) & 56
	before := running << 8 >> shift
	return card(shift) + nthInByte[uint8(w>>shift)][(n-before)&7]
}

var nthInByte = func() (table [256][8]card) {
	for b := range table {
		for n, rest := 0, uint8(b); rest != 0; n, rest = n+1, rest&(rest-1) {
			table[b][n] = card(bits.TrailingZeros8(rest))
		}
	}
	return table
}()
