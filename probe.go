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
	probe.AppendSight = func(text []byte, sight any) []byte { return sight.(*Sight).appendJSON(text) }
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
				return fmt.Errorf("%s is in two places", l.Name(x.p.faces[c]))
			}
			seen, stacked = seen.Or(c.set()), stacked.Or(c.set())
		}
		if stacked != x.p.in[pile] {
			return fmt.Errorf("the order of %s does not hold its cards", l.describe(pile))
		}
	}
	if lost := x.p.all.Minus(seen); !lost.Empty() {
		return fmt.Errorf("%s is in no pile", l.Name(x.p.faces[lost.first()]))
	}
	return nil
}

func (x inside) Census() []uint16 {
	faces := make([]uint16, x.p.all.Len())
	for i := range faces {
		faces[i] = uint16(x.p.faces[i])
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

func (x inside) Watched(seat int) int { return x.p.memory.of(Seat(seat)).watched }

func (x inside) Hidden(seat int) []uint8 {
	var hidden []uint8
	var m mind
	x.p.deduce(Seat(seat), &m)
	for c := range x.p.all.all() {
		if m.might[c].Len() > 1 {
			hidden = append(hidden, uint8(c))
		}
	}
	return hidden
}

func (x inside) Confusable(seat int, s probe.Swap) bool {
	m, a, b := x.p.memory.of(Seat(seat)), card(s[0]), card(s[1])
	couldBe := func(a, b card) bool { return m.might[b].And(m.copiesOf(&x.p.arrangement, b)).Minus(m.might[a]).Empty() }
	return m != nil && x.p.faces[a] != x.p.faces[b] && couldBe(a, b) && couldBe(b, a)
}

func (x inside) Exchange(seat int, s probe.Swap) {
	x.keepOnly(seat)
	x.p.exchange(card(s[0]), card(s[1]))
}

func (x inside) keepOnly(seat int) {
	mem := x.p.memory
	mem.minds = slices.DeleteFunc(mem.minds, func(m mind) bool { return m.seat != Seat(seat) })
}

func (x inside) Disguises(seat int, seed uint64) (disguises []probe.Disguise) {
	m := x.p.memory.of(Seat(seat))
	if m == nil || m.unmet.Empty() {
		return nil
	}
	var world Piles
	world.Sample(x.p.Sight(Seat(seat)), &Rand{position: seed})
	for pile := range x.p.layout.piles {
		guessed := world.in[pile].And(m.unmet)
		for c := range x.p.in[pile].all() {
			if x.Unmet(seat, uint8(c)) && !guessed.Empty() {
				disguises = append(disguises, probe.Disguise{Card: uint8(c), Face: uint16(world.faces[guessed.first()])})
				guessed = guessed.Minus(guessed.lowest())
			}
		}
	}
	return disguises
}

func (x inside) Unmet(seat int, c uint8) bool {
	m := x.p.memory.of(Seat(seat))
	return m != nil && m.might[c].Minus(m.unmet).Empty()
}

func (x inside) Disguise(seat int, d probe.Disguise) {
	x.keepOnly(seat)
	x.p.faces[d.Card] = Face(d.Face)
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

func (x inside) Forget() { x.p.remember(nil) }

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
	add := func(known Cards, at card) {
		might := x.p.in[pile]
		if at != blank {
			might = might.And(x.p.order[at].set())
		}
		if here := might; known.And(s.unmet).Empty() {
			might = Cards{}
			for c := range known.all() {
				might = might.Or(x.p.copiesIn(here, s.known.faces[c]))
			}
		}
		slots = append(slots, group{might, make([]slot, 1)})
	}
	for c := range s.known.in[pile].all() {
		at := blank
		if l.isOrdered(pile) {
			at = card(slices.Index(s.known.stack(pile), c)) + card(s.known.bounds[l.stackOf[pile]])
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
