package rules

import (
	"errors"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A Position is the option of that name: a turn under way, with just the cards listed.
type Position struct {
	Acting dw.Seat      `json:"acting,omitempty"`
	Sides  [2]Described `json:"sides"`
}

// Described is one side of a position.
type Described struct {
	Health *int       `json:"health,omitempty"` // full by default
	Armor  int        `json:"armor,omitempty"`
	Mana   *int       `json:"mana,omitempty"` // and its maximum; the most by default
	Hand   []string   `json:"hand,omitempty"`
	Deck   []string   `json:"deck,omitempty"` // top first
	Lane   []Standing `json:"lane,omitempty"` // from the left; {} is an empty slot
}

// Standing is a card in a described lane. It is ready, and as printed, by default.
type Standing struct {
	Card    string `json:"card,omitempty"`
	Attack  *int   `json:"attack,omitempty"`
	Health  *int   `json:"health,omitempty"`
	Poison  int    `json:"poison,omitempty"`
	Tired   bool   `json:"tired,omitempty"`
	Stunned bool   `json:"stunned,omitempty"`
	Risen   bool   `json:"risen,omitempty"`
}

// maxNumber bounds a position's numbers.
const maxNumber = 1000

func or(n *int, otherwise int) int {
	if n == nil {
		return otherwise
	}
	return *n
}

func (s *state) arrange(text string, setup dw.Setup) error {
	var p Position
	if err := dw.ReadOption(text, &p); err != nil {
		return err
	}
	if p.Acting != 0 && p.Acting != 1 {
		return errors.New("acting is 0 or 1")
	}
	var cards [2]Deck
	for seat, side := range p.Sides {
		var err error
		if cards[seat], err = s.cardsOf(side); err != nil {
			return fmt.Errorf("side %d: %w", seat, err)
		}
	}
	s.start(cards, setup)
	s.Turn, s.Acting = 3+int(p.Acting), p.Acting
	for seat, side := range p.Sides {
		s.seat(dw.Seat(seat), side)
	}
	return s.Check()
}

// cardsOf checks a side, and returns its cards but for tokens.
func (s *Set) cardsOf(side Described) (Deck, error) {
	cards := Deck(slices.Concat(side.Hand, side.Deck))
	numbers := []int{or(side.Health, 1) - 1, side.Armor, or(side.Mana, 0)}
	for _, u := range side.Lane {
		if c := s.Card(u.Card); u.Card != "" && (c == nil || !c.Token) {
			cards = append(cards, u.Card)
		}
		numbers = append(numbers, or(u.Attack, 0), or(u.Health, 1)-1, u.Poison)
	}
	for _, id := range cards {
		if c := s.Card(id); c == nil || c.Token {
			return nil, fmt.Errorf("there is no card %.40q, or it is a token outside a lane", id)
		}
	}
	switch {
	case len(side.Lane) > Slots || len(side.Hand) > s.HandLimit || len(cards) > 64:
		return nil, fmt.Errorf("a side has at most %d slots, %d cards in hand and 64 in all", Slots, s.HandLimit)
	case or(side.Health, 0) > s.HeroHealth:
		return nil, fmt.Errorf("a hero has at most %d health", s.HeroHealth)
	case slices.Min(numbers) < 0 || slices.Max(numbers) > maxNumber:
		return nil, fmt.Errorf("health is from 1 and other numbers from 0, up to %d", maxNumber)
	}
	return cards, nil
}

func (s *state) seat(seat dw.Seat, d Described) {
	mana := or(d.Mana, s.MaxMana)
	s.Sides[seat] = Side{Health: or(d.Health, s.HeroHealth), Armor: d.Armor, Mana: mana, Crystal: mana}
	var hidden []dw.Face
	for _, id := range slices.Concat(d.Hand, d.Deck) {
		hidden = append(hidden, s.face(s.Card(id), seat))
		s.piles.Move(hidden[len(hidden)-1], dw.Box, pile.deck.Of(seat))
	}
	s.piles.Arrange(pile.deck.Of(seat), hidden)
	s.piles.Deal(len(d.Hand), pile.deck.Of(seat), pile.hand.Of(seat))
	for slot, described := range d.Lane {
		c := s.Card(described.Card)
		if c == nil {
			continue
		}
		if !c.Token {
			s.piles.Move(s.face(c, seat), dw.Box, pile.lane.Of(seat))
		}
		u := s.unit(s.arrive(at{seat, slot}, c, described.Risen))
		u.Attack, u.Health = or(described.Attack, u.Attack), or(described.Health, u.Health)
		u.Full, u.Poison, u.Tired, u.Stunned = max(u.Full, u.Health), described.Poison, described.Tired, described.Stunned
	}
}
