package deckwright

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/probe"
)

func init() {
	probe.Open = func(piles any) probe.Piles { return inside{piles.(*Piles)} }
	probe.Rig = func(setup any, swaps []probe.Swap) {
		waiting := slices.Clone(swaps)
		setup.(*Setup).afterShuffle = func(p *Piles, pile Pile) {
			waiting = slices.DeleteFunc(waiting, func(s probe.Swap) bool {
				here := p.in[pile].has(card(s[0])) && p.in[pile].has(card(s[1]))
				if here {
					p.exchange(card(s[0]), card(s[1]))
				}
				return here
			})
		}
	}
}

type inside struct{ p *Piles }

func (x inside) Conserved() error {
	l := x.p.layout
	if l == nil {
		return errors.New("the piles hold no cards: they were never started, copied or sampled")
	}
	var seen Cards
	for i := range l.piles {
		pile, stacked := Pile(i), Cards{}
		var room [maxCards]card
		for _, c := range x.p.list(pile, room[:0]) {
			if seen.has(c) {
				return fmt.Errorf("%s is in two places", l.Name(l.faces[c]))
			}
			seen, stacked = seen.Or(c.set()), stacked.Or(c.set())
		}
		if stacked != x.p.in[pile] {
			return fmt.Errorf("the order of %s does not hold its cards", l.describe(pile))
		}
	}
	if lost := l.all.Minus(seen); !lost.Empty() {
		return fmt.Errorf("%s is in no pile", l.Name(l.faces[lost.first()]))
	}
	return nil
}

func (x inside) Census() []uint16 {
	faces := make([]uint16, x.p.layout.all.Len())
	for i := range faces {
		faces[i] = uint16(x.p.layout.faces[i])
	}
	return faces
}

func (x inside) Deal() string {
	var text strings.Builder
	var room [maxCards]Face
	for i, spec := range x.p.layout.piles {
		text.WriteString(spec.name + ":")
		for _, f := range x.p.Faces(Pile(i), room[:0]) {
			text.WriteByte(' ')
			text.WriteString(x.p.layout.Name(f))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (x inside) Hidden(seat int) []uint8 {
	var hidden []uint8
	might, _ := x.p.deduce(Seat(seat))
	for c := range x.p.layout.all.all() {
		if might[c].Len() > 1 {
			hidden = append(hidden, uint8(c))
		}
	}
	return hidden
}

func (x inside) Confusable(seat int, s probe.Swap) bool {
	l, m, a, b := x.p.layout, x.p.memory.of(Seat(seat)), card(s[0]), card(s[1])
	couldBe := func(a, b card) bool { return m.might[b].And(l.copiesOf(b)).Minus(m.might[a]).Empty() }
	return m != nil && l.faces[a] != l.faces[b] && couldBe(a, b) && couldBe(b, a)
}

func (x inside) Exchange(seat int, s probe.Swap) {
	mem := x.p.memory
	mem.minds = slices.DeleteFunc(mem.minds, func(m mind) bool { return m.seat != Seat(seat) })
	x.p.exchange(card(s[0]), card(s[1]))
}

func (p *Piles) exchange(a, b card) {
	both := a.set().Or(b.set())
	for i, set := range p.in {
		if set.And(both).Len() == 1 {
			p.in[i] = set.Minus(both).Or(both.Minus(set))
		}
	}
	for i, c := range p.order[:p.bounds[p.layout.stacks]] {
		if both.has(c) {
			p.order[i] = a + b - c
		}
	}
	for m := range p.memory.all() {
		m.might[a], m.might[b] = m.might[b], m.might[a]
	}
}

func (x inside) Forget() { x.p.memory = nil }

func (x inside) Fits(sight any) error {
	s := sight.(*Sight)
	for i := range x.p.layout.piles {
		if pile := Pile(i); x.p.Len(pile) != s.Len(pile) || !x.fitsPile(s, pile) {
			return fmt.Errorf("%s contradicts what the seat knows", x.p.layout.describe(pile))
		}
	}
	return nil
}

// fitsPile matches a pile's cards to its slots, taking copies as one.
func (x inside) fitsPile(s *Sight, pile Pile) bool {
	l := x.p.layout
	var slots []group
	add := func(might Cards, at card) {
		for c := range might.all() {
			might = might.Or(l.copiesOf(c))
		}
		if at != blank {
			might = might.And(x.p.order[at].set())
		}
		slots = append(slots, group{might, make([]slot, 1)})
	}
	for c := range s.known.in[pile].all() {
		at := blank
		if l.isOrdered(pile) {
			at = card(slices.Index(s.known.stack(pile), c)) + card(s.known.bounds[l.piles[pile].stack])
		}
		add(c.set(), at)
	}
	for _, g := range s.groups {
		for _, hidden := range g.slots {
			if hidden.pile == pile {
				add(g.might, hidden.at)
			}
		}
	}
	var shares [maxCards]Cards
	for c := range x.p.in[pile].all() {
		if !place(slots, c, 0, &shares, new([maxCards]bool)) {
			return false
		}
	}
	return true
}
