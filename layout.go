package deckwright

import (
	"fmt"
	"slices"
)

// A Layout declares a game's cards and the piles that they can lie in. Build it
// once; it must not change after the first game starts.
type Layout struct {
	all     Cards
	faces   [maxCards]Face // ascending, so no result depends on which copy is where
	copies  []Cards        // by face
	names   []string       // by face
	byName  map[string]Face
	piles   []pileSpec
	ordered uint32          // a bit for each ordered pile
	stacks  int             // how many there are
	stackOf [maxPiles]uint8 // each one's place among them
	prior   Prior           // nil unless decklists are secret

	// lowCopies is the low word of copies, for the low faces, where a playout reaches it sooner.
	lowCopies [maxCards]uint64
}

// A Pile is one of a layout's piles.
type Pile uint8

// Box is the pile that every card starts in, and where cards out of play stay.
// Everyone knows what is in it.
const Box Pile = 0

const maxPiles = 32

// Of returns one seat's pile from a row made by [Layout.SeatPiles].
func (p Pile) Of(seat Seat) Pile { return p + Pile(seat) }

// A PileKind says who sees a pile's cards, and whether their order is kept.
// Everyone always sees how many there are.
type PileKind uint8

// Join one of the first three kinds to Ordered with |.
const (
	FaceDown  PileKind = 0
	FaceUp    PileKind = 1
	OwnerSees PileKind = 2
	Ordered   PileKind = 4
)

type pileSpec struct {
	name   string
	owner  Seat
	kind   PileKind
	seenBy Seats

	heading string // of its JSON
}

// NewLayout starts a layout with one card for each entry of faces, up to 128.
// The names are the cards' notation, in views and events.
func NewLayout(faces []Face, name func(Face) string) *Layout {
	if len(faces) > maxCards {
		panic(fmt.Sprintf("deckwright: %d cards, but a layout holds at most %d", len(faces), maxCards))
	}
	l := &Layout{byName: map[string]Face{}}
	for i, f := range slices.Sorted(slices.Values(faces)) {
		for len(l.copies) <= int(f) {
			l.copies, l.names = append(l.copies, Cards{}), append(l.names, "")
		}
		l.faces[i], l.names[f] = f, name(f)
		l.byName[l.names[f]] = f
		l.copies[f] = l.copies[f].Or(card(i).set())
		l.all = l.all.Or(card(i).set())
		if f < maxCards {
			l.lowCopies[f] = l.copies[f].lo
		}
	}
	l.Pile("box", FaceUp)
	return l
}

// PlayingCard names the faces of the standard deck, as in 2C, TD and QS. A face is
// suit*13 + rank, with the suits in the order C, D, H, S and the ranks from 2 up to the ace:
//
//	layout := NewLayout(Faces(52), PlayingCard)
func PlayingCard(f Face) string { return string([]byte{"23456789TJQKA"[f%13], "CDHS"[f/13]}) }

// Pile adds a pile that belongs to nobody. A layout holds up to 31 piles.
func (l *Layout) Pile(name string, kind PileKind) Pile { return l.add(name, NoSeat, kind) }

// SeatPiles adds a pile for each seat. Reach them with [Pile.Of].
func (l *Layout) SeatPiles(name string, seats int, kind PileKind) Pile {
	first := Pile(len(l.piles))
	for seat := range Seat(seats) {
		l.add(name, seat, kind)
	}
	return first
}

func (l *Layout) add(name string, owner Seat, kind PileKind) Pile {
	p := Pile(len(l.piles))
	if p == maxPiles {
		panic(fmt.Sprintf("deckwright: no room for pile %q: a layout holds at most %d", name, maxPiles-1))
	}
	spec := pileSpec{name: name, owner: owner, kind: kind, heading: headingOf(name, owner)}
	switch {
	case kind&FaceUp != 0:
		spec.seenBy = Everyone
	case kind&OwnerSees != 0 && owner != NoSeat:
		spec.seenBy = Only(owner)
	}
	if kind&Ordered != 0 {
		l.stackOf[p] = uint8(l.stacks)
		l.stacks++
		l.ordered |= 1 << p
	}
	l.piles = append(l.piles, spec)
	return p
}

// All returns every card.
func (l *Layout) All() Cards { return l.all }

// Where returns the cards whose face passes the test.
func (l *Layout) Where(test func(Face) bool) Cards {
	var set Cards
	for c := range l.all.all() {
		if test(l.faces[c]) {
			set = set.Or(c.set())
		}
	}
	return set
}

// Name returns a face's notation.
func (l *Layout) Name(f Face) string { return l.names[f] }

// Parse is the inverse of [Layout.Name].
func (l *Layout) Parse(name string) (Face, bool) {
	f, ok := l.byName[name]
	return f, ok
}

// Has reports whether a set holds a card with this face.
func (l *Layout) Has(set Cards, f Face) bool {
	return int(f) < len(l.copies) && !set.And(l.copies[f]).Empty()
}

// Moves appends one move for each face in the set, lowest first. It is how a
// [CardMover] lists its moves.
func (l *Layout) Moves(set Cards, moves []Move) []Move {
	last := ^Move(0)
	for c := range set.all() {
		if move := Move(l.faces[c%maxCards]); move != last { // copies are neighbours
			moves, last = append(moves, move), move
		}
	}
	return moves
}

func (l *Layout) isOrdered(p Pile) bool { return l.ordered&(1<<(p%maxPiles)) != 0 }

func (l *Layout) describe(p Pile) string {
	if spec := l.piles[p]; spec.owner != NoSeat {
		return fmt.Sprintf("seat %d's %s", spec.owner, spec.name)
	}
	return "the " + l.piles[p].name
}
