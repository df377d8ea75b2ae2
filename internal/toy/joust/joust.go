// Package joust is a tiny deck-building game, written as any author's would be. Tests
// run it through the services to show that those know no game.
//
// Each seat brings a captain and six riders, and holds three. In each of five tilts both
// send one out, and the mightier scores. A rider of the captain's own house has 1 more.
package joust

import (
	"embed"
	"fmt"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

//go:embed content
var content embed.FS

// App is the game. Its content is not baked.
var App = table.App{Spec: pack.Define("joust", build), Content: content}

const (
	deckSize = 6
	handSize = 3
	tilts    = 5
)

type card struct {
	pack.Card
	Might int `json:"might,omitempty" range:"0..9"`
}

type rules struct {
	Starters []struct {
		ID      string         `json:"id" is:"key"`
		Captain string         `json:"captain" is:"card"`
		Cards   map[string]int `json:"cards" range:"1..2"`
	} `json:"starters"`
}

type game struct {
	pack.Content[rules, card]
	layout           *dw.Layout
	deck, hand, used dw.Pile
}

func build(c pack.Content[rules, card]) (dw.Game, error) {
	g := &game{Content: c}
	g.layout = dw.NewSecretLayout(len(c.Cards), func(f dw.Face) string { return c.Cards[f].ID }, func(_ dw.Seat, _, unseen []dw.Face, _ []dw.Pile, r *dw.Rand) {
		for i := range unseen {
			unseen[i] = dw.Face(r.Intn(len(c.Cards)))
		}
	})
	g.deck = g.layout.SeatPiles("deck", 2, dw.FaceDown|dw.Ordered)
	g.hand, g.used = g.layout.SeatPiles("hand", 2, dw.OwnerSees), g.layout.SeatPiles("used", 2, dw.FaceUp)
	return g, nil
}

func (g *game) Info() dw.Info {
	starter := g.DeckOption(g.DeckRules().Starters[0].Deck)
	return dw.Info{
		ID: "joust", Title: "Joust", MinSeats: 2, MaxSeats: 2, Rules: 1, Content: g.Hash,
		Options: []dw.Option{{Name: "deck0", Default: starter}, {Name: "deck1", Default: starter}},
	}
}

// A board is all that both seats know.
type board struct {
	Captains [2]dw.Face `json:"captains"`
	Scores   [2]int     `json:"scores"`
	Rides    int        `json:"rides"`
	Waiting  int        `json:"waiting"` // the might of seat 0's rider
}

type state struct {
	*game
	board
	piles dw.Piles
}

type view struct {
	board
	Piles *dw.Sight `json:"piles"`
}

func (v view) Sight() *dw.Sight { return v.Piles }

func (g *game) New(setup dw.Setup, into dw.State, _ *dw.Log) (dw.State, error) {
	s := dw.Reuse[state](into)
	s.game, s.board = g, board{}
	var decks [2][]dw.Face
	for seat := range decks {
		faces, err := g.readDeck(setup.Options[fmt.Sprint("deck", seat)])
		if err != nil {
			return nil, fmt.Errorf("option deck%d: %w", seat, err)
		}
		s.Captains[seat], decks[seat] = faces[0], faces[1:]
	}
	s.piles.Start(g.layout, setup)
	s.piles.Bring(g.deck, decks[:]...)
	for seat := range dw.Seat(2) {
		s.piles.Shuffle(g.deck.Of(seat))
		s.piles.Deal(handSize, g.deck.Of(seat), g.hand.Of(seat))
	}
	return s, nil
}

func (g *game) Sample(v dw.View, r *dw.Rand, into dw.State) dw.State {
	s := dw.Reuse[state](into)
	s.game, s.board = g, v.(view).board
	s.piles.Sample(v.Sight(), r)
	return s
}

// rest sends nobody out. Any other move is a rider's face.
const rest dw.Move = 1 << 16

func (g *game) FormatMove(m dw.Move) string {
	if m == rest {
		return "rest"
	}
	return "ride " + g.layout.Name(dw.Face(m))
}

func (g *game) ParseMove(text string) (dw.Move, error) {
	if f, ok := g.layout.Parse(strings.TrimPrefix(text, "ride ")); ok {
		return dw.Move(f), nil
	} else if text == "rest" {
		return rest, nil
	}
	return 0, fmt.Errorf("there is no rider %.40q", text)
}

func (s *state) ToMove() dw.Seats {
	if s.Rides == 2*tilts {
		return dw.Nobody
	}
	return dw.Only(dw.Seat(s.Rides % 2))
}

func (s *state) Moves(seat dw.Seat, moves []dw.Move) []dw.Move {
	moves = append(moves, rest)
	for _, f := range s.piles.Faces(s.hand.Of(seat), nil) {
		if moves[len(moves)-1] != dw.Move(f) {
			moves = append(moves, dw.Move(f))
		}
	}
	return moves
}

func (s *state) Apply(seat dw.Seat, m dw.Move, log *dw.Log) {
	might := 0
	if m != rest {
		rider := s.Cards[m]
		if might = rider.Might; rider.Group == s.Cards[s.Captains[seat]].Group {
			might++
		}
		s.piles.Move(dw.Face(m), s.hand.Of(seat), s.used.Of(seat))
		log.Add("rode", seat).Show(dw.Everyone, rider.ID).With("might", might)
		if s.piles.Len(s.deck.Of(seat)) > 0 {
			s.piles.Draw(s.deck.Of(seat), s.hand.Of(seat))
		}
	}
	switch s.Rides++; {
	case seat == 0:
		s.Waiting = might
	case might > s.Waiting:
		s.Scores[1]++
	case might < s.Waiting:
		s.Scores[0]++
	}
}

func (s *state) Outcome() dw.Outcome {
	o := dw.Outcome{Seats: 2, Scores: [dw.MaxSeats]int{s.Scores[0], s.Scores[1]}}
	for seat := range dw.Seat(2) {
		if s.ToMove() == dw.Nobody && s.Scores[seat] > s.Scores[1-seat] {
			o.Winners = dw.Only(seat)
		}
	}
	return o
}

func (s *state) Report(events []dw.Event, to dw.Stats) {
	for _, e := range events {
		if e.Kind == "rode" {
			to.Played(e.Seat, e.Cards[0])
		}
	}
	to.Length(min(s.Rides/2+1, tilts), "tilts")
}

func (s *state) View(seat dw.Seat) dw.View { return view{s.board, s.piles.Sight(seat)} }

func (s *state) Piles() *dw.Piles { return &s.piles }

func (s *state) Clone(into dw.State) dw.State {
	c := dw.Reuse[state](into)
	c.game, c.board = s.game, s.board
	c.piles.Copy(&s.piles)
	return c
}
