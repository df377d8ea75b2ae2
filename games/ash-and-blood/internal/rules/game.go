// Package rules is a battle of Ash and Blood, and the decks that go into one.
// docs/games/ash-and-blood.md states them.
package rules

import (
	"fmt"
	"strconv"

	dw "github.com/deckwright/deckwright"
)

// Slots is how many cards a lane holds.
const Slots = 5

// Every match has cards of its own, and these piles.
type piles struct{ deck, hand, risen, lane, grave dw.Pile }

// declare adds the piles. A Revenant that has returned lies in risen, which counts
// as the hand, because it is no longer the same as its copies.
func declare(l *dw.Layout) piles {
	return piles{
		l.SeatPiles("deck", 2, dw.FaceDown|dw.Ordered), l.SeatPiles("hand", 2, dw.OwnerSees),
		l.SeatPiles("risen", 2, dw.FaceUp), l.SeatPiles("lane", 2, dw.FaceUp), l.SeatPiles("grave", 2, dw.FaceUp),
	}
}

var pile = declare(dw.NewLayout(nil, nil))

// A face is a card's place in the set, and its owner.
func (s *Set) face(c *Card, owner dw.Seat) dw.Face { return dw.Face(2*s.index[c.ID] + int(owner)) }

func (s *Set) cardOf(f dw.Face) *Card { return s.Cards[f/2] }

// Game is Ash and Blood.
type Game struct{ *Set }

// Info implements [dw.Game].
func (g Game) Info() dw.Info {
	const decks = "starter, hunt, an archetype, or a list of card ids"
	return dw.Info{
		ID: "ash-and-blood", Title: "Ash and Blood", MinSeats: 2, MaxSeats: 2, Rules: 1, Content: g.hash, OpenRecord: true,
		Options: []dw.Option{
			{Name: "deck0", Help: "Seat 0's deck: " + decks, Default: "starter"},
			{Name: "deck1", Help: "Seat 1's deck: " + decks, Default: "hunt"},
			{Name: "position", Help: "A described position to start from, in JSON"},
		},
	}
}

// Board is all that is not in the piles. Both seats know it.
type Board struct {
	*Set   `json:"-"`
	Sides  [2]Side `json:"sides"`
	Turn   int     `json:"turn"` // from 1, counting both sides'
	Acting dw.Seat `json:"acting"`
	// Activated is set once the acting side has used its Active this turn.
	Activated bool    `json:"activated"`
	Winner    dw.Seat `json:"winner"` // NoSeat until the end
	arrivals  int
}

// A Side is a hero and its lane.
type Side struct {
	Health  int         `json:"health"`
	Armor   int         `json:"armor"`
	Mana    int         `json:"mana"`
	Crystal int         `json:"max_mana"`
	Fatigue int         `json:"fatigue"` // what the last missed draw dealt
	Lane    [Slots]Unit `json:"lane"`
}

// A Unit is a card in a lane. An empty slot has no Card.
type Unit struct {
	Card     *Card `json:"card,omitempty"`
	Serial   int   `json:"serial,omitempty"` // its place among all that have arrived
	Attack   int   `json:"attack"`
	Health   int   `json:"health"`
	Full     int   `json:"max_health"`
	Poison   int   `json:"poison,omitempty"`
	Tired    bool  `json:"tired,omitempty"`
	Attacked bool  `json:"attacked,omitempty"`
	Stunned  bool  `json:"stunned,omitempty"`
	Risen    bool  `json:"risen,omitempty"`
}

// MarshalText writes a card as its id.
func (c *Card) MarshalText() ([]byte, error) { return []byte(c.ID), nil }

type state struct {
	Board
	piles dw.Piles
	log   *dw.Log // during a move
}

// New implements [dw.Game].
func (g Game) New(setup dw.Setup, into dw.State, log *dw.Log) (dw.State, error) {
	s := dw.Reuse[state](into)
	s.Board, s.log = Board{Set: g.Set, Winner: dw.NoSeat}, log
	s.Sides[0].Health, s.Sides[1].Health = g.HeroHealth, g.HeroHealth
	if text, ok := setup.Options["position"]; ok {
		if err := s.arrange(text, setup); err != nil {
			return nil, fmt.Errorf("option position: %w", err)
		}
		return s, nil
	}
	var chooser dw.Rand // a deck is no secret, so it must say nothing of the shuffle's source
	chooser.Reset(dw.SeedOf("decks "+setup.Seed.String()), dw.SplitMix64)
	var decks [2]Deck
	for seat := range decks {
		var err error
		name := "deck" + strconv.Itoa(seat)
		if decks[seat], err = g.deck(setup.Options[name], &chooser); err != nil {
			return nil, fmt.Errorf("option %s: %w", name, err)
		}
	}
	layout := s.start(decks, setup)
	for seat := range dw.Seat(2) {
		s.piles.Unbox(layout.Where(func(f dw.Face) bool { return dw.Seat(f%2) == seat }), pile.deck.Of(seat))
		s.piles.Shuffle(pile.deck.Of(seat))
		s.draw(seat, g.OpeningHand)
	}
	s.startTurn(0)
	return s, nil
}

func (s *state) start(cards [2]Deck, setup dw.Setup) *dw.Layout {
	var faces []dw.Face
	for seat, ids := range cards {
		for _, id := range ids {
			faces = append(faces, s.face(s.Card(id), dw.Seat(seat)))
		}
	}
	set := s.Set
	layout := dw.NewLayout(faces, func(f dw.Face) string { return set.cardOf(f).ID })
	declare(layout)
	s.piles.Start(layout, setup)
	return layout
}

func (s *state) Piles() *dw.Piles { return &s.piles }

func (s *state) ToMove() dw.Seats {
	if s.Winner != dw.NoSeat {
		return dw.Nobody
	}
	return dw.Only(s.Acting)
}

// Outcome scores each seat with its hero's health.
func (s *state) Outcome() dw.Outcome {
	o := dw.Outcome{Seats: 2, Scores: [dw.MaxSeats]int{s.Sides[0].Health, s.Sides[1].Health}}
	if s.Winner != dw.NoSeat {
		o.Winners = dw.Only(s.Winner)
	}
	return o
}

func (s *state) Clone(into dw.State) dw.State {
	c := dw.Reuse[state](into)
	c.Board = s.Board
	c.piles.Copy(&s.piles)
	return c
}

func (s *state) handSize(seat dw.Seat) int {
	return s.piles.Len(pile.hand.Of(seat)) + s.piles.Len(pile.risen.Of(seat))
}

// Check implements [dw.Checker].
func (s *state) Check() error {
	for seat := range dw.Seat(2) {
		side, cards := &s.Sides[seat], 0
		for _, u := range side.Lane {
			if u.Card != nil && (u.Health < 1 || u.Health > u.Full || u.Attack < 0) {
				return fmt.Errorf("%s stands with %d attack and %d of %d health", u.Card.ID, u.Attack, u.Health, u.Full)
			}
			if u.Card != nil && !u.Card.Token {
				cards++
			}
		}
		if cards != s.piles.Len(pile.lane.Of(seat)) || s.handSize(seat) > s.HandLimit || side.Mana < 0 || side.Health > s.HeroHealth {
			return fmt.Errorf("seat %d has %d cards in its lane and %d in hand: %+v", seat, cards, s.handSize(seat), *side)
		}
	}
	return nil
}
