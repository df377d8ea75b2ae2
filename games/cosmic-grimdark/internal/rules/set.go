package rules

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// A Set is the content, arranged for play.
type Set struct {
	Rules
	// Cards has the deck first, so that a card's place is its face.
	Cards []*Card

	byID      map[string]*Card
	byKind    map[Kind][]*Card
	listeners [moments]marks
	layout    *dw.Layout
	hash      string
}

const (
	maxDeck  = 64
	maxCards = 256
)

// marks is a set of cards, by their places in [Set.Cards].
type marks [maxCards / 64]uint64

func (m *marks) add(c *Card)      { m[c.index/64] |= 1 << (c.index % 64) }
func (m *marks) drop(c *Card)     { m[c.index/64] &^= 1 << (c.index % 64) }
func (m *marks) has(c *Card) bool { return m[c.index/64]>>(c.index%64)&1 != 0 }

func (m *marks) count() (n int) {
	for _, word := range m {
		n += bits.OnesCount64(word)
	}
	return n
}

// each yields the marked cards in the order of their source.
func (s *Set) each(m marks) iter.Seq[*Card] {
	return func(yield func(*Card) bool) {
		for i, word := range m {
			for ; word != 0; word &= word - 1 {
				if !yield(s.Cards[64*i+bits.TrailingZeros64(word)]) {
					return
				}
			}
		}
	}
}

// take draws a card out of a bag, or nil out of an empty one.
func (s *Set) take(bag *marks, r *dw.Rand) *Card {
	if bag.count() == 0 {
		return nil
	}
	skip := r.Intn(bag.count())
	for c := range s.each(*bag) {
		if skip--; skip < 0 {
			bag.drop(c)
			return c
		}
	}
	return nil
}

// bag returns the cards of a kind that belong to an act, or to none.
func (s *Set) bag(kind Kind, act int) (m marks) {
	for _, c := range s.byKind[kind] {
		if c.Act == act || c.Act == 0 {
			m.add(c)
		}
	}
	return m
}

// Card returns the card with an id, or nil.
func (s *Set) Card(id string) *Card { return s.byID[id] }

// All returns the cards of a kind, by rank and then as the source has them. Do not change the list.
func (s *Set) All(kind Kind) []*Card { return s.byKind[kind] }

// DeckSize counts the cards of a whole deck.
func (s *Set) DeckSize() int { return len(s.All(Number)) + len(s.All(Figure)) + len(s.All(Rift)) }

// The piles. Removed cards go back in the box.
var deck, hand, discards = declare(dw.NewLayout(nil, nil))

func declare(l *dw.Layout) (deck, hand, discards dw.Pile) {
	return l.Pile("deck", dw.FaceDown|dw.Ordered), l.Pile("hand", dw.FaceUp), l.Pile("discards", dw.FaceUp)
}

func build(c pack.Content[Rules, Card]) (dw.Game, error) {
	s := &Set{Rules: c.Rules, hash: c.Hash, byID: map[string]*Card{}, byKind: map[Kind][]*Card{}}
	for _, inDeck := range []bool{true, false} {
		for i := range c.Cards {
			if c.Cards[i].Type.InDeck() == inDeck {
				s.admit(&c.Cards[i])
			}
		}
	}
	for _, cards := range s.byKind {
		slices.SortStableFunc(cards, func(a, b *Card) int { return cmp.Compare(a.Rank, b.Rank) })
	}
	if err := s.check().Err(); err != nil {
		return nil, err
	}
	for _, card := range s.Cards {
		for m, effects := range card.on {
			if effects != nil {
				s.listeners[m].add(card)
			}
		}
	}
	s.layout = dw.NewLayout(dw.Faces(s.DeckSize()), func(f dw.Face) string { return s.Cards[f].ID })
	declare(s.layout)
	return Game{s}, nil
}

func (s *Set) admit(c *Card) {
	c.index, c.Force = len(s.Cards), c.Group.force()
	s.Cards, s.byID[c.ID], s.byKind[c.Type] = append(s.Cards, c), c, append(s.byKind[c.Type], c)
	for _, a := range c.Abilities {
		c.Power += amount(cmp.Or(a.Flame, a.Crystal, a.Root, a.Void, a.Rift))
		switch own := cmp.Or(a.Played, a.Harmony, a.Signature); {
		case own != nil:
			c.own = append(c.own, *own...)
		case a.Choice != nil:
			c.Choices = append(c.Choices, *a.Choice)
		case a.Walk != nil:
			c.Choices = append(c.Choices, nil)
		case a.Gained != nil:
			c.on[gained] = append(c.on[gained], *a.Gained...)
		case a.When != nil:
			m := slices.Index(a.When.Moment.Choices(), string(a.When.Moment))
			c.on[m] = append(c.on[m], a.When.Do...)
		}
	}
}
