package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A Deck is card ids, one for each copy.
type Deck []string

// Count returns how many copies of a card the deck has.
func (d Deck) Count(id string) (n int) {
	for _, held := range d {
		if held == id {
			n++
		}
	}
	return n
}

func (s *Set) rank(r Rarity) int {
	return slices.IndexFunc(s.Rarities, func(o Odds) bool { return o.Rarity == r })
}

// Limit is the most copies of a card that a deck may have.
func (s *Set) Limit(c *Card) int { return s.Rarities[s.rank(c.Rarity)].Copies }

// Starter returns one each of the first cards.
func (s *Set) Starter() (d Deck) {
	for _, c := range s.Cards[:s.DeckSize] {
		d = append(d, c.ID)
	}
	return d
}

// CheckDeck returns why a deck cannot go to battle, or nil.
func (s *Set) CheckDeck(d Deck) error {
	if len(d) != s.DeckSize {
		return fmt.Errorf("a deck has %d cards, not %d", s.DeckSize, len(d))
	}
	for _, id := range d {
		switch c := s.Card(id); {
		case c == nil || c.Token:
			return fmt.Errorf("there is no card %.40q", id)
		case d.Count(id) > s.Limit(c):
			return fmt.Errorf("%s is %s, so a deck may have only %d", id, c.Rarity, s.Limit(c))
		}
	}
	return nil
}

// Fill keeps what is in a deck and adds cards toward the curve, until it is full
// or nothing more is allowed. Among cards of the cost most wanted, it takes the
// one that prefer puts first. It drops an id that is no collectible card, as an
// old save may hold.
func (s *Set) Fill(d Deck, owned func(*Card) int, prefer func(a, b *Card) int) Deck {
	d = slices.DeleteFunc(slices.Clone(d), func(id string) bool { return s.Card(id) == nil || s.Card(id).Token })
	step := func(c *Card) int { return min(max(c.Cost, 1), len(s.Curve)) - 1 }
	wanted, room := slices.Clone(s.Curve), map[*Card]int{}
	for _, id := range d {
		wanted[step(s.Card(id))]--
	}
	pool := slices.DeleteFunc(slices.Clone(s.Collectible()), func(c *Card) bool {
		room[c] = min(owned(c), s.Limit(c)) - d.Count(c.ID)
		return room[c] < 1
	})
	slices.SortStableFunc(pool, prefer)
	for len(d) < s.DeckSize && len(pool) > 0 {
		best := slices.MaxFunc(pool, func(a, b *Card) int { return cmp.Compare(wanted[step(a)], wanted[step(b)]) })
		d = append(d, best.ID)
		wanted[step(best)]--
		if room[best]--; room[best] == 0 {
			pool = slices.DeleteFunc(pool, func(c *Card) bool { return c == best })
		}
	}
	return d
}

// Strongest prefers rarer cards, and then larger ones.
func (s *Set) Strongest(a, b *Card) int {
	return cmp.Or(cmp.Compare(s.rank(b.Rarity), s.rank(a.Rarity)), cmp.Compare(b.Attack+b.Health, a.Attack+a.Health))
}

// huntDeck is single copies from the Hunt's archetypes, different each time.
func (s *Set) huntDeck(r *dw.Rand) Deck {
	luck := make(map[*Card]uint64, s.collectible)
	for _, c := range s.Collectible() {
		if slices.Contains(s.Hunt, c.Group) {
			luck[c] = r.Uint64() | 1
		}
	}
	return s.Fill(nil, func(c *Card) int { return int(luck[c] & 1) }, func(a, b *Card) int { return cmp.Compare(luck[a], luck[b]) })
}

// deck reads a deck option: starter, hunt, an archetype, or a list of ids.
func (s *Set) deck(text string, r *dw.Rand) (Deck, error) {
	d := Deck(strings.Fields(strings.NewReplacer(",", " ", "[", " ", "]", " ", `"`, " ").Replace(text)))
	switch {
	case text == "starter":
		d = s.Starter()
	case text == "hunt":
		d = s.huntDeck(r)
	case slices.Contains(Archetype("").Choices(), text):
		d = s.Fill(nil, func(c *Card) int { return map[bool]int{true: s.DeckSize}[c.Group == Archetype(text)] }, s.Strongest)
	case len(d) == 1:
		return nil, fmt.Errorf("%.40q is not starter, hunt, an archetype or a list of ids", text)
	}
	return d, s.CheckDeck(d)
}

// OpenPack draws a pack's cards: each a rarity by its odds, then any card of it.
func (s *Set) OpenPack(r *dw.Rand) (ids []string) {
	for range s.PackSize {
		roll, rank := r.Intn(100), 0
		for ; roll >= s.Rarities[rank].Percent; rank++ {
			roll -= s.Rarities[rank].Percent
		}
		pool := slices.DeleteFunc(slices.Clone(s.Collectible()), func(c *Card) bool { return c.Rarity != s.Rarities[rank].Rarity })
		ids = append(ids, pool[r.Intn(len(pool))].ID)
	}
	return ids
}
