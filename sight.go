package deckwright

import (
	"slices"
	"sync"
)

// A Sight is all that one seat knows about the piles, and nothing else: two
// games that look the same to a seat give it equal sights. It never changes.
type Sight struct {
	seat   Seat
	known  arrangement // only the cards whose place is known; the rest are blank
	sizes  [maxPiles]uint8
	groups []group
	unmet  Cards // those of another's secret decklist that have no face yet

	compile sync.Once
	parts   []part
}

// blank stands in a stack for a card that is not known.
const blank card = 255

// A group is the hidden slots that might each hold any card of one set.
type group struct {
	might Cards
	slots []slot
}

// A slot is the place of one hidden card.
type slot struct {
	pile Pile
	at   card // its index in the arrangement's order, or blank in an unordered pile
}

// Sight returns what a seat, or the spectator at [NoSeat], knows.
func (p *Piles) Sight(seat Seat) *Sight {
	var m mind
	p.deduce(seat, &m)
	s := &Sight{seat: seat, unmet: m.unmet}
	s.known = arrangement{layout: p.layout, seats: p.seats, all: p.all, faces: m.faces, lots: p.lots, bounds: p.bounds}
	spare := make([]slot, p.all.Len()) // most groups' slots fit in one allocation
	note := func(c card, at slot) card {
		if set := m.might[c%maxCards]; set.single() && set.And(m.unmet).Empty() {
			s.known.in[at.pile] = s.known.in[at.pile].Or(set)
			return set.first()
		}
		s.hide(m.might[c%maxCards], at, &spare)
		return blank
	}
	for i := range p.layout.piles {
		pile := Pile(i)
		s.sizes[pile] = uint8(p.Len(pile))
		if !p.layout.isOrdered(pile) {
			for c := range p.in[pile].all() {
				note(c, slot{pile, blank})
			}
			continue
		}
		for at, end := p.span(pile); at < end; at++ {
			s.known.order[at] = note(p.order[at], slot{pile, card(at)})
		}
	}
	// The groups were met in the true cards' order, which is a secret.
	slices.SortFunc(s.groups, func(a, b group) int { return a.might.compare(b.might) })
	return s
}

func (s *Sight) hide(might Cards, at slot, spare *[]slot) {
	for i := range slices.Backward(s.groups) { // neighbours are usually alike
		if g := &s.groups[i]; g.might == might {
			g.slots = append(g.slots, at)
			return
		}
	}
	room := min(might.Len(), len(*spare))
	s.groups, *spare = append(s.groups, group{might, append((*spare)[:0:room], at)}), (*spare)[room:]
}

// deduce fills an empty mind with what a seat knows, after elimination.
func (p *Piles) deduce(seat Seat, m *mind) {
	if kept := p.memory.of(seat); kept != nil {
		*m = *kept
	} else {
		p.glance(seat, m)
	}
	sets := m.might[:p.all.Len()]
	for struck := m.pinned; ; {
		var known Cards
		for _, set := range sets {
			if set.single() {
				known = known.Or(set)
			}
		}
		if known.Minus(struck).Empty() {
			return
		}
		for i, set := range sets {
			if !set.single() {
				sets[i] = set.Minus(known)
			}
		}
		struck = known
	}
}

// glance is the knowledge of a seat that remembers nothing.
func (p *Piles) glance(seat Seat, m *mind) {
	m.seat = seat
	m.begin(&p.arrangement)
	m.pinned = Cards{}
	unseen, hidden := p.all, p.all
	var room [maxCards]card
	for i, spec := range p.layout.piles {
		if !spec.seenBy.Has(seat) {
			continue
		}
		for _, c := range p.list(Pile(i), room[:0]) {
			known := unseen.And(m.copiesOf(&p.arrangement, c)).lowest()
			if !known.And(m.unmet).Empty() {
				m.meet(known, p.faces[c])
			}
			m.might[c], unseen, hidden = known, unseen.Minus(known), hidden.Minus(c.set())
		}
	}
	for c := range hidden.all() {
		m.might[c] = unseen.And(p.lotOf(c))
	}
}

// Len counts the cards in a pile.
func (s *Sight) Len(pile Pile) int { return int(s.sizes[pile]) }

// Faces returns the faces known to be in a pile, in the order of [Piles.Faces].
func (s *Sight) Faces(pile Pile) []Face {
	var faces []Face
	var room [maxCards]card
	for _, c := range slices.Backward(s.known.list(pile, room[:0])) {
		if c != blank {
			faces = append(faces, s.known.faces[c])
		}
	}
	return faces
}

// A SeenPile is a pile as one seat sees it.
type SeenPile struct {
	Name  string   `json:"name"`
	Owner Seat     `json:"owner"`
	Size  int      `json:"size"`
	Cards []string `json:"cards,omitempty"` // all of them, if the seat sees the pile
	Known []string `json:"known,omitempty"` // otherwise those that it knows to be there
	Kind  PileKind `json:"-"`
}

// Piles lists the piles in play, in the order of their declaration.
func (s *Sight) Piles() []SeenPile {
	l, piles := s.known.layout, []SeenPile{}
	for i, spec := range l.piles {
		pile := Pile(i)
		if !s.inPlay(pile) {
			continue
		}
		seen := SeenPile{Name: spec.name, Owner: spec.owner, Size: s.Len(pile), Kind: spec.kind}
		for _, f := range s.Faces(pile) {
			seen.Known = append(seen.Known, l.Name(f))
		}
		if spec.seenBy.Has(s.seat) {
			seen.Cards, seen.Known = seen.Known, nil
		}
		piles = append(piles, seen)
	}
	return piles
}

// Pile returns one of [Sight.Piles], or an empty one if there is none. A pile that
// belongs to nobody has the owner [NoSeat].
func (s *Sight) Pile(name string, owner Seat) SeenPile {
	for _, p := range s.Piles() {
		if p.Name == name && p.Owner == owner {
			return p
		}
	}
	return SeenPile{Name: name, Owner: owner}
}

func (s *Sight) inPlay(pile Pile) bool {
	return pile != Box && int(s.known.layout.piles[pile].owner) < s.known.seats
}
