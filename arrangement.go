package deckwright

import (
	"cmp"
	"math/bits"
	"slices"
)

// An arrangement is where the cards lie. Ordered piles also have a stack: a run
// of one shared array, bottom card first.
type arrangement struct {
	layout *Layout
	seats  int
	all    Cards
	faces  [maxCards]Face
	lots   [MaxSeats + 1]uint8 // seat k brought the cards from lots[k] up to lots[k+1]
	in     [maxPiles]Cards
	order  [maxCards]card
	bounds [maxPiles + 1]uint8 // stack k is order[bounds[k]:bounds[k+1]]
}

func (a *arrangement) stack(p Pile) []card {
	k := a.layout.piles[p].stack
	return a.order[a.bounds[k]:a.bounds[k+1]]
}

// resize makes room for n cards at a height in a stack, or with a negative n
// removes cards from that height up.
func (a *arrangement) resize(p Pile, height, n int) {
	k, last := a.layout.piles[p].stack, a.layout.stacks
	at, end := int(a.bounds[k])+height, int(a.bounds[last])
	if n > 0 {
		copy(a.order[at+n:], a.order[at:end])
	} else {
		copy(a.order[at:], a.order[at-n:end])
	}
	for k++; k <= last; k++ {
		a.bounds[k] += uint8(n)
	}
}

// list appends a pile's cards as they would be stacked, bottom first. An
// unordered pile has its lowest face on top.
func (a *arrangement) list(p Pile, cards []card) []card {
	if a.layout.isOrdered(p) {
		return append(cards, a.stack(p)...)
	}
	start := len(cards)
	cards = appendDescending(cards, a.in[p])
	if a.layout.isSecret() { // guessed cards are not numbered by face
		slices.SortStableFunc(cards[start:], func(x, y card) int { return cmp.Compare(a.faces[y], a.faces[x]) })
	}
	return cards
}

var descending = appendDescending(make([]card, 0, maxCards), Cards{^uint64(0), ^uint64(0)})

func appendDescending(cards []card, set Cards) []card {
	end := len(cards) + set.Len()
	cards = cards[:end]
	for half, word := range [2]uint64{set.lo, set.hi} {
		for ; word != 0; word &= word - 1 {
			end--
			cards[end] = card(64*half + bits.TrailingZeros64(word))
		}
	}
	return cards
}

// transfer moves a set of cards, which keep their order if they had one.
func (a *arrangement) transfer(set Cards, from, to Pile, under bool) {
	if !a.layout.isOrdered(from) && !a.layout.isOrdered(to) {
		a.in[from] = a.in[from].Minus(set)
		a.in[to] = a.in[to].Or(set)
		return
	}
	var room [maxCards]card
	moved := room[:0]
	if a.layout.isOrdered(from) {
		stack := a.stack(from)
		kept := stack[:0]
		for _, c := range stack {
			if set.has(c) {
				moved = append(moved, c)
			} else {
				kept = append(kept, c)
			}
		}
		a.resize(from, len(kept), -len(moved))
	} else {
		moved = appendDescending(moved, set)
	}
	a.in[from] = a.in[from].Minus(set)
	a.receive(set, moved, to, under)
}

func (a *arrangement) receive(set Cards, stacked []card, to Pile, under bool) {
	a.in[to] = a.in[to].Or(set)
	if !a.layout.isOrdered(to) {
		return
	}
	height := 0
	if !under {
		height = len(a.stack(to))
	}
	a.resize(to, height, len(stacked))
	copy(a.stack(to)[height:], stacked)
}
