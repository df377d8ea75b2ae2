package deckwright

import (
	"fmt"
	"iter"
	"slices"
)

// memory is what the seats remember about the cards.
type memory struct {
	minds        []mind
	afterShuffle func(*Piles, Pile)
}

// A mind is one seat's knowledge: for each card, the set of cards that it might
// be. The true card is only the index of a set. Every update depends on what the
// seat saw and on nothing else, so the sets that lie in a pile hold no secret.
//
// Among identical copies the seat keeps its own numbering: a set may name
// another copy than the true one. It does the same for all of a secret decklist.
type mind struct {
	seat     Seat
	glimpses int // how many hidden cards it has been shown
	watched  int // how many times it has seen a card change piles, face up or not
	might    [maxCards]Cards
	faces    [maxCards]Face // by its own numbering
	pinned   Cards          // those that are alone in one set and in no other, so seeing them teaches nothing
	unmet    Cards          // those of a secret decklist whose face it has not seen
}

func (mem *memory) restart(a *arrangement, s *Setup) *memory {
	watching := (AllSeats(s.Seats) | Only(NoSeat)) &^ s.Forgetful
	if watching == Nobody {
		return nil
	}
	if mem == nil {
		mem = new(memory)
	}
	mem.minds, mem.afterShuffle = mem.minds[:0], s.afterShuffle
	for seat := NoSeat; int(seat) < s.Seats; seat++ {
		if watching.Has(seat) {
			mem.minds = append(mem.minds, mind{seat: seat})
			mem.minds[len(mem.minds)-1].begin(a)
		}
	}
	return mem
}

func (mem *memory) copy(from *memory) *memory {
	if from == nil {
		return nil
	}
	if mem == nil {
		mem = new(memory)
	}
	mem.minds, mem.afterShuffle = append(mem.minds[:0], from.minds...), nil
	return mem
}

func (mem *memory) all() iter.Seq[*mind] {
	return func(yield func(*mind) bool) {
		for i := 0; mem != nil && i < len(mem.minds) && yield(&mem.minds[i]); i++ {
		}
	}
}

func (mem *memory) of(seat Seat) *mind {
	for m := range mem.all() {
		if m.seat == seat {
			return m
		}
	}
	return nil
}

func (mem *memory) exclude(a *arrangement, pile Pile, set Cards) {
	if held := a.in[pile].And(set); !held.Empty() {
		name := a.layout.Name(a.faces[held.first()])
		panic(fmt.Sprintf("deckwright: the rules say that %s lacks %s, but it is there", a.layout.describe(pile), name))
	}
	for m := range mem.all() {
		for c := range a.in[pile].all() {
			m.might[c] = m.might[c].Minus(set)
		}
	}
}

func (m *mind) sees(l *Layout, p Pile) bool { return l.piles[p].seenBy.Has(m.seat) }

// watchChoice follows a card that was chosen from a pile.
func (m *mind) watchChoice(a *arrangement, c card, from, to Pile) {
	m.watched++
	switch l := a.layout; {
	case m.sees(l, from) && l.isOrdered(from):
		// It saw which card went.
	case m.sees(l, from):
		m.spot(a, c, a.in[from])
	case m.sees(l, to):
		m.watchReveal(a, c, from)
	default:
		m.unite(a.in[from])
	}
}

// watchReveal follows a card shown from a hidden pile, but not from where in it.
func (m *mind) watchReveal(a *arrangement, c card, from Pile) {
	m.glimpses++
	if a.layout.isOrdered(from) {
		m.unite(a.in[from])
	}
	m.spot(a, c, a.in[from])
}

// watchDraws follows cards taken from known places, so their sets go with them.
func (m *mind) watchDraws(a *arrangement, drawn []card, from, to Pile) {
	m.watched += len(drawn)
	if m.sees(a.layout, from) || !m.sees(a.layout, to) {
		return
	}
	for _, c := range slices.Backward(drawn) {
		m.glimpses++
		m.pin(a, c)
	}
}

// watchWhole follows a pile that moves as one.
func (m *mind) watchWhole(a *arrangement, from, to Pile) {
	l, cards := a.layout, a.in[from]
	if l.isOrdered(from) {
		m.watchDraws(a, a.stack(from), from, to)
		return
	}
	m.watched += cards.Len()
	switch {
	case m.sees(l, from) || m.sees(l, to):
		if !m.sees(l, from) {
			m.glimpses += cards.Len()
		}
		var room [maxCards]card
		for _, c := range slices.Backward(a.list(from, room[:0])) {
			m.spot(a, c, cards)
			cards = cards.Minus(c.set())
		}
	case l.isOrdered(to):
		m.unite(cards)
	}
}

// unite makes cards indistinguishable.
func (m *mind) unite(cards Cards) {
	var union Cards
	for c := range cards.all() {
		union = union.Or(m.might[c])
	}
	for c := range cards.all() {
		m.might[c] = union
	}
	m.pinned = m.pinned.Minus(union)
}

// spot learns that one of some pile-mates has c's face. The seat cannot tell
// which, so it takes the one that it knew most about: of two copies, the known
// one moves. The others that could have been it inherit that one's set.
func (m *mind) spot(a *arrangement, c card, mates Cards) {
	face, best := m.copiesOf(a, c), c
	if face == m.might[c] && !face.And(m.pinned).Empty() {
		return
	}
	met := face.Minus(m.unmet)
	var suspects, copies Cards
	for mate := range mates.all() {
		if could := m.might[mate].And(face); !could.Empty() {
			suspects, copies = suspects.Or(mate.set()), copies.Or(could)
			if m.might[mate].surer(m.might[best], met) {
				best = mate
			}
		}
	}
	if taken := m.might[best]; !taken.Minus(face).Empty() {
		for mate := range suspects.all() {
			m.might[mate] = m.might[mate].Or(taken)
		}
		m.might[best], m.pinned = taken.Or(copies), m.pinned.Minus(copies)
	}
	m.might[c], m.might[best] = m.might[best], m.might[c]
	m.pin(a, c)
}

// surer reports whether a card that might be any of c is better known than one that
// might be any of d. One that could be a copy already met comes first.
func (c Cards) surer(d, met Cards) bool {
	if could := !c.And(met).Empty(); could == d.And(met).Empty() {
		return could
	}
	return c.compare(d) < 0
}

// pin learns c's face and strikes it from every other set. Without the strike, a
// known card that was hidden again could be thought to be anywhere.
func (m *mind) pin(a *arrangement, c card) {
	sets := m.might[:a.all.Len()]
	copies := m.might[c].And(m.copiesOf(a, c))
	known := copies.Minus(m.unmet)
	switch {
	case known.Len() > 1:
		known = m.mostConfined(known, sets)
	case known.Empty() && !copies.Empty():
		known = m.meet(copies, a.faces[c])
	}
	if known.And(m.pinned).Empty() {
		for i, set := range sets {
			if !set.And(known).Empty() {
				sets[i] = set.Or(copies).Minus(known) // it may have been another copy that was seen
			}
		}
	}
	m.might[c], m.pinned = known, m.pinned.Or(known)
}

// mostConfined returns the copy that the fewest sets could hold.
func (m *mind) mostConfined(copies Cards, sets []Cards) Cards {
	best, fewest := Cards{}, maxCards+1
	for c := range copies.all() {
		places := 0
		for _, set := range sets {
			if set.has(c) {
				places++
			}
		}
		if places < fewest {
			best, fewest = c.set(), places
		}
	}
	return best
}
