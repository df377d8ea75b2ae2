package deckwright

import (
	"encoding/json"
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
	might, free := p.deduce(seat)
	s := &Sight{seat: seat, known: arrangement{layout: p.layout, seats: p.seats, bounds: p.bounds}}
	note := func(c card, at slot) card {
		if set := might[c]; set.Len() == 1 {
			s.known.in[at.pile] = s.known.in[at.pile].Or(set)
			return set.first()
		}
		s.hide(might[c].And(free), at)
		return blank
	}
	for i, spec := range p.layout.piles {
		pile := Pile(i)
		s.sizes[pile] = uint8(p.Len(pile))
		if !p.layout.isOrdered(pile) {
			for c := range p.in[pile].all() {
				note(c, slot{pile, blank})
			}
			continue
		}
		for at := p.bounds[spec.stack]; at < p.bounds[spec.stack+1]; at++ {
			s.known.order[at] = note(p.order[at], slot{pile, card(at)})
		}
	}
	// The groups were met in the true cards' order, which is a secret.
	slices.SortFunc(s.groups, func(a, b group) int { return a.might.compare(b.might) })
	return s
}

func (s *Sight) hide(might Cards, at slot) {
	i := slices.IndexFunc(s.groups, func(g group) bool { return g.might == might })
	if i < 0 {
		i, s.groups = len(s.groups), append(s.groups, group{might, make([]slot, 0, might.Len())})
	}
	s.groups[i].slots = append(s.groups[i].slots, at)
}

// deduce returns a seat's sets after elimination, and the cards that it cannot place.
func (p *Piles) deduce(seat Seat) (might [maxCards]Cards, free Cards) {
	if m := p.memory.of(seat); m != nil {
		might = m.might
	} else {
		might = p.glance(seat)
	}
	sets := might[:p.layout.all.Len()]
	for before := (Cards{}); ; before = free {
		free = p.layout.all
		for _, set := range sets {
			if set.Len() == 1 {
				free = free.Minus(set)
			}
		}
		if free == before {
			return might, free
		}
		for i, set := range sets {
			if set.Len() > 1 {
				sets[i] = set.And(free)
			}
		}
	}
}

// glance is the knowledge of a seat that remembers nothing.
func (p *Piles) glance(seat Seat) (might [maxCards]Cards) {
	unseen := p.layout.all
	var room [maxCards]card
	for i, spec := range p.layout.piles {
		if spec.seenBy.Has(seat) {
			for _, c := range p.list(Pile(i), room[:0]) {
				might[c] = unseen.And(p.layout.copiesOf(c)).lowest()
				unseen = unseen.Minus(might[c])
			}
		}
	}
	for c := range p.layout.all.all() {
		if might[c].Empty() {
			might[c] = unseen
		}
	}
	return might
}

// Seat returns whose sight this is.
func (s *Sight) Seat() Seat { return s.seat }

// Len counts the cards in a pile.
func (s *Sight) Len(pile Pile) int { return int(s.sizes[pile]) }

// Faces returns the faces known to be in a pile, in the order of [Piles.Faces].
func (s *Sight) Faces(pile Pile) []Face {
	var faces []Face
	var room [maxCards]card
	for _, c := range slices.Backward(s.known.list(pile, room[:0])) {
		if c != blank {
			faces = append(faces, s.known.layout.faces[c])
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
		if pile == Box || int(spec.owner) >= s.known.seats {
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

// MarshalJSON writes [Sight.Piles].
func (s *Sight) MarshalJSON() ([]byte, error) { return json.Marshal(s.Piles()) }
