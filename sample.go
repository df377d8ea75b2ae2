package deckwright

import (
	"math/bits"
	"slices"
)

// Sample deals p at random so that it agrees with everything a sight knows, and
// reseeds its random source. Every such deal is equally likely, except in the
// rare part that is too tangled to count: see [maxWays]. The result remembers
// nothing, as it is made for playouts. The unseen cards of a secret decklist get
// their faces from the layout's [Prior].
func (p *Piles) Sample(s *Sight, r *Rand) {
	s.compile.Do(func() { s.parts = split(s.groups) })
	p.arrangement = s.known
	p.remember(nil)
	p.rand.position, p.rand.secure = r.Uint64(), false
	for i := range s.parts {
		s.parts[i].deal(&p.arrangement, r)
	}
	if !s.unmet.Empty() {
		p.guess(s.unmet, r)
	}
}

// A part is a set of groups that compete for the same cards, and for no others.
type part struct {
	groups []group
	cards  []card

	// ways counts the deals that remain, by how much room each group has left.
	// That also fixes how many cards are placed. It is nil for a lone group and
	// where counting was given up.
	ways    []uint64
	strides [maxCounted]int // the step in ways for one slot of each group
	takers  []uint16        // for each card, a bit for each group that might hold it
}

// maxWays caps a part's table. Three hidden Hearts hands need 14³ entries.
const maxWays = 1 << maxCounted

// maxCounted is the most groups that such a table can have, as each at least doubles it.
const maxCounted = 16

func split(groups []group) []part {
	var parts []part
	for taken := make([]bool, len(groups)); ; {
		var next part
		var cards Cards
		for grew := true; grew; {
			grew = false
			for i, g := range groups {
				if !taken[i] && (cards.Empty() || !cards.And(g.might).Empty()) {
					next.groups, cards = append(next.groups, g), cards.Or(g.might)
					taken[i], grew = true, true
				}
			}
		}
		if next.groups == nil {
			return parts
		}
		next.cards = appendDescending(make([]card, 0, cards.Len()), cards)
		if len(next.groups) > 1 {
			next.count()
		}
		parts = append(parts, next)
	}
}

func (pt *part) count() {
	size := 1
	for i, g := range pt.groups {
		if size*(len(g.slots)+1) > maxWays {
			return
		}
		pt.strides[i], size = size, size*(len(g.slots)+1)
	}
	pt.takers = make([]uint16, len(pt.cards))
	for i, c := range pt.cards {
		for g := range pt.groups {
			if pt.groups[g].might.has(c) {
				pt.takers[i] |= 1 << g
			}
		}
	}
	ways := make([]uint64, size)
	ways[0] = 1
	room, left := make([]int, len(pt.groups)), 0
	for at := 1; at < size; at++ {
		// room is at, written in the mixed base of the groups' sizes.
		g := 0
		for ; room[g] == len(pt.groups[g].slots); g++ {
			left, room[g] = left-room[g], 0
		}
		left, room[g] = left+1, room[g]+1
		for g, n := range room {
			if n > 0 && pt.takers[left-1]>>g&1 != 0 {
				var overflow uint64
				if ways[at], overflow = bits.Add64(ways[at], ways[at-pt.strides[g]], 0); overflow != 0 {
					return
				}
			}
		}
	}
	pt.ways = ways
}

func (pt *part) deal(a *arrangement, r *Rand) {
	switch {
	case len(pt.groups) == 1:
		pt.groups[0].fill(a, pt.groups[0].might, r)
	case pt.ways != nil:
		var shares [maxCounted]Cards // by group
		pt.unrank(r.below(pt.ways[len(pt.ways)-1]), &shares)
		pt.fill(a, shares[:], r)
	default:
		var shares [maxCards]Cards
		pt.improvise(r, &shares)
		pt.fill(a, shares[:], r)
	}
}

func (pt *part) fill(a *arrangement, shares []Cards, r *Rand) {
	for g := range pt.groups {
		pt.groups[g].fill(a, shares[g], r)
	}
}

// unrank shares the cards out as the deal with this number does.
func (pt *part) unrank(rank uint64, shares *[maxCounted]Cards) {
	var room [maxCounted]uint8
	for g := range pt.groups {
		room[g] = uint8(len(pt.groups[g].slots))
	}
	at, open := len(pt.ways)-1, ^uint16(0) // a bit for each group with room
	for i, c := range slices.Backward(pt.cards) {
		takers := pt.takers[i] & open
		g := bits.TrailingZeros16(takers) % maxCounted
		for ; takers&(takers-1) != 0 && rank >= pt.ways[at-pt.strides[g]]; g = bits.TrailingZeros16(takers) % maxCounted {
			rank, takers = rank-pt.ways[at-pt.strides[g]], takers&(takers-1)
		}
		shares[g], at = shares[g].Or(c.set()), at-pt.strides[g]
		if room[g]--; room[g] == 0 {
			open &^= 1 << g
		}
	}
}

// improvise places the cards in random order, moving earlier ones aside when it
// is stuck. It can reach every possible deal and no other, but not evenly.
func (pt *part) improvise(r *Rand, shares *[maxCards]Cards) {
	var room [maxCards]card
	cards := append(room[:0], pt.cards...)
	r.shuffle(cards)
	for _, c := range cards {
		var tried [maxCards]bool
		place(pt.groups, c, r.Intn(len(pt.groups)), shares, &tried)
	}
}

// place finds c a group, starting from a given one. It prefers a group with room.
func place(groups []group, c card, start int, shares *[maxCards]Cards, tried *[maxCards]bool) bool {
	for i := range groups {
		if g := (start + i) % len(groups); groups[g].might.has(c) && shares[g].Len() < len(groups[g].slots) {
			shares[g] = shares[g].Or(c.set())
			return true
		}
	}
	for i := range groups {
		g := (start + i) % len(groups)
		if tried[g] || !groups[g].might.has(c) {
			continue
		}
		tried[g] = true
		for other := range shares[g].all() {
			if place(groups, other, start, shares, tried) {
				shares[g] = shares[g].Minus(other.set()).Or(c.set())
				return true
			}
		}
	}
	return false
}

// fill spreads a group's share over its slots at random.
func (g *group) fill(a *arrangement, share Cards, r *Rand) {
	if first := g.slots[0]; first.at == blank && first == g.slots[len(g.slots)-1] {
		a.in[first.pile] = a.in[first.pile].Or(share) // one unordered pile takes them all
		return
	}
	var room [maxCards]card
	cards := appendDescending(room[:0], share)[:len(g.slots)]
	r.shuffle(cards)
	for i, to := range g.slots {
		pile := &a.in[to.pile%maxPiles]
		if *pile = pile.Or(cards[i].set()); to.at != blank {
			a.order[to.at%maxCards] = cards[i]
		}
	}
}
