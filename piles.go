package deckwright

import (
	"fmt"
	"slices"
)

// Piles holds a game's cards, its random source, and what each seat knows about
// where the cards are. Rules move cards and state what play reveals; hiding and
// resampling follow from that.
//
// Asking for a card that is not there is a bug in the rules, and panics. Copy
// with [Piles.Copy], never by assignment.
type Piles struct {
	arrangement
	memory *memory // nil when every seat is forgetful
	plain  uint32  // a bit for each pile that is only a set: it has no order, and nobody watches it
	rand   Rand
	where  [maxCards]Pile // scratch for a [Prior]
}

// Start puts every card of a layout in the [Box] and seeds the random source.
func (p *Piles) Start(l *Layout, s Setup) {
	p.arrangement = arrangement{}
	p.layout, p.seats, p.all, p.faces, p.in[Box] = l, s.Seats, l.all, l.faces, l.all
	p.rand.Reset(s.Seed, s.Generator)
	p.remember(p.memory.restart(&p.arrangement, &s))
}

// Copy makes p an independent copy of another.
func (p *Piles) Copy(from *Piles) {
	p.arrangement, p.plain = from.arrangement, from.plain
	p.rand.copy(&from.rand)
	p.memory = p.memory.copy(from.memory)
}

func (p *Piles) remember(mem *memory) {
	if p.memory, p.plain = mem, 0; mem == nil {
		p.plain = ^p.layout.ordered
	}
}

// Rand returns the game's random source.
func (p *Piles) Rand() *Rand { return &p.rand }

// Remembers reports whether any seat is keeping track. When none is, rules can
// skip working out what a move reveals.
func (p *Piles) Remembers() bool { return p.memory != nil }

// In returns the cards in a pile.
func (p *Piles) In(pile Pile) Cards { return p.in[pile%maxPiles] }

// Len counts the cards in a pile.
func (p *Piles) Len(pile Pile) int { return p.In(pile).Len() }

// Holds reports whether a pile has a card with this face.
func (p *Piles) Holds(pile Pile, f Face) bool { return !p.copiesIn(p.in[pile], f).Empty() }

// Nth returns the face of a set's nth card, counting from 0 at the lowest face.
func (p *Piles) Nth(set Cards, n int) Face { return p.faces[set.nth(uint64(n))%maxCards] }

// Sum adds up a number for each card of a set, such as its points. numbers is by face.
func (p *Piles) Sum(set Cards, numbers []int64) (sum int64) {
	for c := range set.all() {
		sum += numbers[p.faces[c%maxCards]]
	}
	return sum
}

// Pick returns the face of a random card of a set that is not empty.
func (p *Piles) Pick(set Cards, r *Rand) Face { return p.Nth(set, r.Intn(set.Len())) }

// Faces appends a pile's faces: top first if it is ordered, else lowest first.
func (p *Piles) Faces(pile Pile, faces []Face) []Face {
	var room [maxCards]card
	for _, c := range slices.Backward(p.list(pile, room[:0])) {
		faces = append(faces, p.faces[c])
	}
	return faces
}

// Unsorted is [Piles.Faces] in any order, which is quicker where decklists are secret.
func (p *Piles) Unsorted(pile Pile, faces []Face) []Face {
	for c := range p.in[pile].all() {
		faces = append(faces, p.faces[c])
	}
	return faces
}

// Move moves a chosen card onto another pile. A seat that sees neither pile
// does not learn which card it was.
func (p *Piles) Move(f Face, from, to Pile) {
	if f < maxCards && p.isPlain(from) && p.isPlain(to) {
		if held := p.in[from%maxPiles].lo & p.layout.lowCopies[f]; held != 0 {
			p.in[from%maxPiles].lo ^= held & -held
			p.in[to%maxPiles].lo |= held & -held
			return
		}
	}
	p.moveWatched(f, from, to)
}

func (p *Piles) moveWatched(f Face, from, to Pile) {
	c := p.find(f, from)
	for m := range p.memory.all() {
		m.watchChoice(&p.arrangement, c, from, to)
	}
	if p.layout.isOrdered(from) {
		p.transfer(c.set(), from, to, false)
		return
	}
	p.shift(c.set(), from, to)
	if p.layout.isOrdered(to) {
		p.insert([]card{c}, to, false)
	}
}

// isPlain holds for nearly every pile that a playout touches.
func (p *Piles) isPlain(pile Pile) bool { return p.plain&(1<<(pile%maxPiles)) != 0 }

// find returns a pile's topmost copy of a face.
func (p *Piles) find(f Face, pile Pile) card {
	copies := p.copiesIn(p.in[pile], f)
	if copies.Empty() {
		panic(fmt.Sprintf("deckwright: %s is not in %s", p.layout.Name(f), p.layout.describe(pile)))
	}
	if p.layout.isOrdered(pile) {
		for _, c := range slices.Backward(p.stack(pile)) {
			if p.faces[c] == f {
				return c
			}
		}
	}
	return copies.first()
}

// MoveAll puts one pile on top of another.
func (p *Piles) MoveAll(from, to Pile) {
	if !p.isPlain(from) || !p.isPlain(to) {
		p.moveWhole(from, to, false)
		return
	}
	p.shift(p.In(from), from, to)
}

// Collect puts every seat's pile of a row on top of another pile, as when a
// trick is gathered in.
func (p *Piles) Collect(row, to Pile) {
	if !p.isPlain(row) || !p.isPlain(to) {
		for seat := range Seat(p.seats) {
			p.moveWhole(row.Of(seat), to, false)
		}
		return
	}
	var gathered Cards
	piles := p.in[row%maxPiles:][:p.seats]
	for i, cards := range piles {
		gathered, piles[i] = gathered.Or(cards), Cards{}
	}
	p.in[to%maxPiles] = p.In(to).Or(gathered)
}

// Pass gives every seat's pile of a row to the seat some places after it, all at once, as
// in a draft. Negative places go the other way.
func (p *Piles) Pass(row Pile, places int) {
	if places = (places%p.seats + p.seats) % p.seats; places == 0 {
		return
	}
	var held [MaxSeats]Cards
	for seat := range p.seats {
		from, to := row.Of(Seat(seat)), row.Of(Seat((seat+places)%p.seats))
		held[seat] = p.in[from]
		for m := range p.memory.all() {
			m.watchWhole(&p.arrangement, from, to)
		}
	}
	for seat := range p.seats {
		p.transfer(held[seat], row.Of(Seat(seat)), row.Of(Seat((seat+places)%p.seats)), false)
	}
}

// MoveUnder puts one pile under another.
func (p *Piles) MoveUnder(from, to Pile) { p.moveWhole(from, to, true) }

func (p *Piles) moveWhole(from, to Pile, under bool) {
	for m := range p.memory.all() {
		m.watchWhole(&p.arrangement, from, to)
	}
	p.transfer(p.in[from], from, to, under)
}

// Unbox takes those of a set that are in the [Box] and puts them on a pile.
func (p *Piles) Unbox(set Cards, to Pile) {
	set = set.And(p.in[Box])
	for m := range p.memory.all() {
		for c := range set.all() {
			m.spot(&p.arrangement, c, p.in[Box].Minus(set.And(below(c))))
		}
	}
	if set == p.layout.all && p.layout.isOrdered(to) { // the usual start of a game, and worth a short cut
		p.shift(set, Box, to)
		p.insert(descending[maxCards-set.Len():], to, false)
		return
	}
	p.transfer(set, Box, to, false)
}

// Top returns the face of the top card of an ordered pile that is not empty.
func (p *Piles) Top(pile Pile) Face {
	stack := p.mustStack(pile)
	if len(stack) == 0 {
		panic(fmt.Sprintf("deckwright: %s is empty", p.layout.describe(pile)))
	}
	return p.faces[stack[len(stack)-1]]
}

// Draw moves the top card of an ordered pile and returns its face.
func (p *Piles) Draw(from, to Pile) Face {
	start, end := p.span(from)
	top := p.order[(end-1)%maxCards]
	if start == end || !p.layout.isOrdered(from) || !p.isPlain(to) {
		p.Deal(1, from, to)
	} else {
		p.shift(top.set(), from, to)
		p.resize(from, end-1, -1)
	}
	return p.faces[top%maxCards]
}

// Deal moves the top n cards of an ordered pile, keeping their order.
func (p *Piles) Deal(n int, from, to Pile) {
	stack := p.mustStack(from)
	if n > len(stack) {
		panic(fmt.Sprintf("deckwright: %s has %d cards, not %d", p.layout.describe(from), len(stack), n))
	}
	dealt := stack[len(stack)-n:]
	var set Cards
	for _, c := range dealt {
		set = set.Or(c.set())
	}
	for m := range p.memory.all() {
		m.watchDraws(&p.arrangement, dealt, from, to)
	}
	if p.layout.isOrdered(to) {
		p.transfer(set, from, to, false)
		return
	}
	p.shift(set, from, to)
	_, end := p.span(from)
	p.resize(from, end-uint8(n), -n)
}

func (p *Piles) mustStack(pile Pile) []card {
	if !p.layout.isOrdered(pile) {
		panic(fmt.Sprintf("deckwright: %s is not declared Ordered", p.layout.describe(pile)))
	}
	return p.stack(pile)
}

// Shuffle puts an ordered pile in a uniformly random order.
func (p *Piles) Shuffle(pile Pile) { p.Arrange(pile, nil) }

// Arrange is a shuffle with a chosen result: the faces, which the pile must
// hold, end on top, first uppermost. The seats see only a shuffle. Described
// positions and transcripts are dealt with it.
func (p *Piles) Arrange(pile Pile, top []Face) {
	rest := p.mustStack(pile)
	for _, f := range top {
		at := slices.IndexFunc(rest, func(c card) bool { return p.faces[c] == f })
		if at < 0 {
			panic(fmt.Sprintf("deckwright: too few of %s in %s", p.layout.Name(f), p.layout.describe(pile)))
		}
		last := len(rest) - 1
		rest[at], rest[last] = rest[last], rest[at]
		rest = rest[:last]
	}
	p.rand.shuffle(rest)
	if p.memory == nil {
		return
	}
	for m := range p.memory.all() {
		if !m.sees(p.layout, pile) {
			m.unite(p.in[pile])
		}
	}
	if p.memory.afterShuffle != nil {
		p.memory.afterShuffle(p, pile)
	}
}

// Show lets some seats see that a pile holds a face. The card stays where it is.
func (p *Piles) Show(f Face, pile Pile, to Seats) {
	c := p.find(f, pile)
	for m := range p.memory.all() {
		if to.Has(m.seat) && !m.sees(p.layout, pile) {
			m.watchReveal(&p.arrangement, c, pile)
		}
	}
}

// Lacks states that play has shown everyone that a pile holds none of a set, as
// when a seat fails to follow suit.
func (p *Piles) Lacks(pile Pile, set Cards) {
	if p.memory != nil {
		p.memory.exclude(&p.arrangement, pile, set)
	}
}

// below returns the cards numbered lower than c.
func below(c card) Cards {
	if c < 64 {
		return Cards{lo: 1<<c - 1}
	}
	return Cards{^uint64(0), 1<<(c-64) - 1}
}
