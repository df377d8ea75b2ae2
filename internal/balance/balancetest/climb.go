// Package balancetest is a small, quick game whose truth is known, for testing
// whatever measures games.
package balancetest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/pack"
)

// Spec is Climb. Each turn a seat draws two cards and plays one for its power. A
// game lasts a random number of turns, so the more cards are drawn, the likelier a
// lone seat is to reach the summit. Of two seats, the higher wins.
var Spec = pack.Define("climb", func(c pack.Content[rules, card]) (dw.Game, error) { return &climb{c}, nil })

type rules struct {
	Summit int `json:"summit"`
	// Coin, if set, is the percentage of games that seat 0 wins, whatever it does.
	Coin int `json:"coin,omitempty"`
	// Idle changes nothing.
	Idle []int `json:"idle,omitempty"`
}

type card struct {
	pack.Card
	Power int `json:"power"`
}

type climb struct{ pack.Content[rules, card] }

var layout = dw.NewLayout(nil, nil)

func (g *climb) Info() dw.Info {
	boots := []string{"0", "1", "8"}
	return dw.Info{
		ID: "climb", Title: "Climb", MinSeats: 1, MaxSeats: 2, Rules: 1, Content: g.Hash,
		Options: []dw.Option{{Name: "start0", Default: "0", Choices: boots}, {Name: "start1", Default: "0", Choices: boots}},
	}
}

type state struct {
	*climb
	piles       dw.Piles
	seats, turn int
	turns       int
	first       dw.Seat
	lucky       bool
	heights     [2]int
	decks       [2][]int
}

func (g *climb) New(setup dw.Setup, _ dw.State, log *dw.Log) (dw.State, error) {
	if len(g.Cards) < 16 {
		return nil, errors.New("there are too few cards")
	}
	s := &state{climb: g, seats: setup.Seats}
	s.piles.Start(layout, setup)
	r := s.piles.Rand()
	s.turns, s.first, s.lucky = s.seats*(3+r.Intn(6)), dw.Seat(r.Intn(s.seats)), r.Intn(100) < g.Rules.Coin
	for seat := range s.seats {
		s.heights[seat], _ = strconv.Atoi(setup.Options[fmt.Sprint("start", seat)])
		for i := range g.Cards {
			s.decks[seat] = slices.Insert(s.decks[seat], r.Intn(i+1), i)
		}
	}
	s.draw(log)
	return s, nil
}

func (s *state) draw(log *dw.Log) {
	for seat := range s.ToMove().All() {
		log.Add("draw", seat).Show(dw.Everyone, s.Cards[s.decks[seat][0]].ID, s.Cards[s.decks[seat][1]].ID)
	}
}

func (s *state) ToMove() dw.Seats {
	if s.turn == s.turns {
		return dw.Nobody
	}
	return dw.Only(dw.Seat((int(s.first) + s.turn) % s.seats))
}

// Moves lists the better card first, which is all that greedy needs to know.
func (s *state) Moves(seat dw.Seat, moves []dw.Move) []dw.Move {
	better, worse := s.decks[seat][0], s.decks[seat][1]
	if s.Cards[better].Power < s.Cards[worse].Power {
		better, worse = worse, better
	}
	return append(moves, dw.Move(better), dw.Move(worse))
}

func (s *state) Apply(seat dw.Seat, m dw.Move, log *dw.Log) {
	s.heights[seat] += s.Cards[m].Power
	s.decks[seat], s.turn = s.decks[seat][2:], s.turn+1
	log.Add("play", seat).Show(dw.Everyone, s.Cards[m].ID)
	s.draw(log)
}

func (s *state) Outcome() dw.Outcome {
	o := dw.Outcome{Seats: s.seats, Scores: [dw.MaxSeats]int{s.heights[0], s.heights[1]}}
	won := s.heights[0] >= s.Rules.Summit
	switch {
	case s.turn < s.turns:
		return o
	case s.Rules.Coin > 0:
		won = s.lucky
	case s.seats == 2:
		won = s.heights[0] > s.heights[1] || s.heights[0] == s.heights[1] && s.first == 0
	}
	if o.Winners, o.Reason = dw.AllSeats(s.seats)&^dw.Only(0), "fell"; won {
		o.Winners, o.Reason = dw.Only(0), "summit"
	}
	return o
}

// Report gives the same luck once a turn, so a game's observations all go together.
func (s *state) Report(events []dw.Event, to dw.Stats) {
	to.First(s.first)
	to.Length(s.turns/s.seats, "rounds")
	for _, e := range events {
		for _, id := range e.Cards {
			to.Drew(e.Seat, id)
		}
		if e.Kind == "play" {
			to.Played(e.Seat, e.Cards[0])
			to.Flag("lucky turns", "", s.lucky)
		}
	}
}

func (s *state) Clone(dw.State) dw.State {
	c := &state{climb: s.climb, seats: s.seats, turn: s.turn, turns: s.turns, first: s.first, lucky: s.lucky, heights: s.heights, decks: s.decks}
	c.piles.Copy(&s.piles)
	return c
}

func (s *state) Piles() *dw.Piles { return &s.piles }

// No bot of Climb looks at a view.
func (s *state) View(dw.Seat) dw.View                      { return nil }
func (*climb) Sample(dw.View, *dw.Rand, dw.State) dw.State { return nil }

func (*climb) FormatMove(m dw.Move) string { return strconv.Itoa(int(m)) }

func (*climb) ParseMove(text string) (dw.Move, error) {
	n, err := strconv.Atoi(text)
	return dw.Move(n), err
}

type greedy struct{}

func (greedy) Choose(t *bot.Turn, _ *dw.Rand) dw.Move { return t.Legal()[0] }

func (*climb) Bots() map[string]func() bot.Bot {
	return map[string]func() bot.Bot{"greedy": func() bot.Bot { return greedy{} }}
}
