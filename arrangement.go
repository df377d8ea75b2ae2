package deckwright

import (
	"cmp"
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

// span returns where an ordered pile's stack starts and ends in the order.
func (a *arrangement) span(p Pile) (start, end uint8) {
	k := a.layout.stackOf[p%maxPiles] % maxPiles
	return a.bounds[k], a.bounds[k+1]
}

func (a *arrangement) stack(p Pile) []card {
	start, end := a.span(p)
	return a.order[start:end]
}

// resize makes room in a stack for n cards at a place in the order, or with a negative n
// removes cards from there up.
func (a *arrangement) resize(p Pile, at uint8, n int) {
	later := a.bounds[a.layout.stackOf[p%maxPiles]+1 : a.layout.stacks+1]
	from, end := int(at)+max(0, -n), int(later[len(later)-1])
	for i := range later {
		later[i] += uint8(n)
	}
	if from < end {
		copy(a.order[from+n:], a.order[from:end])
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
	for c := range set.all() {
		end--
		cards[end] = c
	}
	return cards
}

// shift moves a set of cards, and leaves the stacks alone.
func (a *arrangement) shift(set Cards, from, to Pile) {
	a.in[from%maxPiles] = a.in[from%maxPiles].Minus(set)
	a.in[to%maxPiles] = a.in[to%maxPiles].Or(set)
}

// transfer moves a set of cards, which keep their order if they had one.
func (a *arrangement) transfer(set Cards, from, to Pile, under bool) {
	if !a.layout.isOrdered(from) && !a.layout.isOrdered(to) {
		a.shift(set, from, to)
		return
	}
	var room [maxCards]card
	moved := room[:0]
	switch start, end := a.span(from); {
	case !a.layout.isOrdered(from):
		moved = appendDescending(moved, set)
	case set == a.in[from]:
		moved = append(moved, a.order[start:end]...)
		a.resize(from, start, -len(moved))
	default:
		for _, c := range a.order[start:end] {
			if set.has(c) {
				moved = append(moved, c)
			} else {
				a.order[start] = c
				start++
			}
		}
		a.resize(from, start, -len(moved))
	}
	a.shift(set, from, to)
	if a.layout.isOrdered(to) {
		a.insert(moved, to, under)
	}
}

// insert adds cards to a pile's stack.
func (a *arrangement) insert(stacked []card, to Pile, under bool) {
	start, at := a.span(to)
	if under {
		at = start
	}
	a.resize(to, at, len(stacked))
	copy(a.order[at:], stacked)
}
