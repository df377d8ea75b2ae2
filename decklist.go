package deckwright

import (
	"fmt"
	"slices"
)

// A Prior guesses at a secret decklist. Given the faces of its owner's cards that
// have been seen, it fills in one for each card that has not; unseen[i] lies in
// where[i]. It must keep none of the slices.
type Prior func(owner Seat, seen, unseen []Face, where []Pile, r *Rand)

// NewSecretLayout starts a layout for a game in which each seat brings a deck that
// only it knows. It has the faces 0 to faces-1 and no cards: see [Piles.Bring].
// So its [Layout.Where], [Layout.Has] and [Layout.Moves] find nothing.
func NewSecretLayout(faces int, name func(Face) string, prior Prior) *Layout {
	l := NewLayout(nil, nil)
	l.prior, l.copies = prior, make([]Cards, faces)
	for _, f := range Faces(faces) {
		l.names = append(l.names, name(f))
		l.byName[l.names[f]] = f
	}
	return l
}

func (l *Layout) isSecret() bool { return l.prior != nil }

// Bring puts each seat's deck in its pile of a row that no other seat sees. It
// follows [Piles.Start] with a secret layout, once. The other seats learn how many
// cards a deck has, and later whose a card is, but no face until they see it.
func (p *Piles) Bring(row Pile, decks ...[]Face) {
	for seat, deck := range decks {
		start := int(p.lots[seat])
		if start+len(deck) > maxCards {
			panic(fmt.Sprintf("deckwright: the decks hold more than %d cards", maxCards))
		}
		faces := p.faces[start : start+len(deck)]
		copy(faces, deck)
		slices.Sort(faces)
		p.lots[seat+1] = uint8(start + len(deck))
		lot := p.lot(Seat(seat))
		p.all, p.in[Box] = p.all.Or(lot), lot
		p.transfer(lot, Box, row.Of(Seat(seat)), false)
	}
	for m := range p.memory.all() {
		m.begin(&p.arrangement)
	}
}

// lot returns the cards that a seat brought.
func (a *arrangement) lot(seat Seat) Cards {
	return below(card(a.lots[seat+1])).Minus(below(card(a.lots[seat])))
}

// lotOf returns the cards that came with one: all of them, unless decks were brought.
func (a *arrangement) lotOf(c card) Cards {
	for seat := range Seat(a.seats) {
		if uint8(c) < a.lots[seat+1] {
			return a.lot(seat)
		}
	}
	return a.all
}

// copiesIn returns the cards of a set that have a face.
func (a *arrangement) copiesIn(set Cards, f Face) (copies Cards) {
	if !a.layout.isSecret() {
		if int(f) < len(a.layout.copies) {
			copies = set.And(a.layout.copies[f])
		}
		return copies
	}
	for c := range set.all() {
		if a.faces[c] == f {
			copies = copies.Or(c.set())
		}
	}
	return copies
}

// begin gives a mind what it knows before any card moves.
func (m *mind) begin(a *arrangement) {
	m.faces, m.unmet, m.pinned = a.faces, Cards{}, a.all
	for c := range a.all.all() {
		m.might[c] = c.set()
	}
	for owner := range Seat(a.seats) {
		if !a.layout.isSecret() || owner == m.seat {
			continue
		}
		lot := a.lot(owner)
		m.unmet, m.pinned = m.unmet.Or(lot), m.pinned.Minus(lot)
		for c := range lot.all() {
			m.might[c], m.faces[c] = lot, 0
		}
	}
}

// copiesOf returns the cards, in the seat's own numbering, that could have c's face.
func (m *mind) copiesOf(a *arrangement, c card) Cards {
	if !a.layout.isSecret() {
		return a.layout.copies[a.faces[c]]
	}
	lot := a.lotOf(c)
	copies := lot.And(m.unmet)
	for met := range lot.Minus(m.unmet).all() {
		if m.faces[met] == a.faces[c] {
			copies = copies.Or(met.set())
		}
	}
	return copies
}

// meet gives a face to the first of some cards that have none. So the seat numbers
// another's cards in the order that it sees them, which says nothing of the rest.
func (m *mind) meet(unmet Cards, f Face) Cards {
	m.faces[unmet.first()], m.unmet = f, m.unmet.Minus(unmet.lowest())
	return unmet.lowest()
}

// guess has the prior give faces to the unmet cards, which are the last of each lot.
func (p *Piles) guess(unmet Cards, r *Rand) {
	for i := range p.layout.piles {
		for c := range p.in[i].And(unmet).all() {
			p.where[c] = Pile(i)
		}
	}
	for owner := range Seat(p.seats) {
		start, end := int(p.lots[owner]), int(p.lots[owner+1])
		if first := end - p.lot(owner).And(unmet).Len(); first < end {
			p.layout.prior(owner, p.faces[start:first], p.faces[first:end], p.where[first:end], r)
		}
	}
}
