package gametest_test

import (
	"errors"
	"math/bits"
	"strconv"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
)

// With so many copies, redrawing one card often leaves the same faces as redrawing two.
func TestRedrawsOfDifferentSizesAreNotTakenForTwins(t *testing.T) {
	for _, shufflesFirst := range []bool{false, true} {
		report, err := gametest.Check(redraw{dw.Only, shufflesFirst}, gametest.Config{Games: 1000})
		if err != nil {
			t.Fatal(err)
		}
		if report.Twins < 2000 {
			t.Errorf("only %d twins were compared", report.Twins)
		}
	}
}

func TestAnOpenRedrawIsCaught(t *testing.T) {
	for _, shufflesFirst := range []bool{false, true} {
		_, err := gametest.Check(redraw{func(dw.Seat) dw.Seats { return dw.Everyone }, shufflesFirst}, gametest.Config{Games: 300})
		if failure, ok := errors.AsType[*gametest.Failure](err); !ok || failure.Check != "secrecy" {
			t.Fatalf("want a failure of secrecy, got: %.400v", err)
		}
	}
}

// In redraw, two seats take turns to shuffle some of their hand back and draw as many.
// Everyone is told how many, and the audience which.
type redraw struct {
	audience      func(dw.Seat) dw.Seats
	shufflesFirst bool // so a card may come straight back
}

const (
	deck dw.Pile = iota + 1
	aside
	hand = aside + 2

	handSize = 3
)

var redrawLayout = func() *dw.Layout {
	l := dw.NewLayout([]dw.Face{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2}, func(f dw.Face) string { return strconv.Itoa(int(f)) })
	l.Pile("deck", dw.FaceDown|dw.Ordered)
	l.SeatPiles("aside", 2, dw.OwnerSees)
	l.SeatPiles("hand", 2, dw.OwnerSees)
	return l
}()

type redrawState struct {
	redraw
	turn  int
	piles dw.Piles
}

type redrawView struct {
	Turn  int
	Piles *dw.Sight
}

func (v *redrawView) Sight() *dw.Sight { return v.Piles }

func (redraw) Info() dw.Info {
	return dw.Info{ID: "redraw", Title: "Redraw", MinSeats: 2, MaxSeats: 2, Rules: 1}
}

func (g redraw) New(setup dw.Setup, into dw.State, _ *dw.Log) (dw.State, error) {
	s := dw.Reuse[redrawState](into)
	s.redraw, s.turn = g, 0
	s.piles.Start(redrawLayout, setup)
	s.piles.Unbox(redrawLayout.Where(func(dw.Face) bool { return true }), deck)
	s.piles.Shuffle(deck)
	for seat := range dw.Seat(2) {
		s.piles.Deal(handSize, deck, hand.Of(seat))
	}
	return s, nil
}

func (g redraw) Sample(from dw.View, r *dw.Rand, into dw.State) dw.State {
	s, v := dw.Reuse[redrawState](into), from.(*redrawView)
	s.redraw, s.turn = g, v.Turn
	s.piles.Sample(v.Piles, r)
	return s
}

func (redraw) FormatMove(m dw.Move) string { return strconv.Itoa(int(m)) }

func (redraw) ParseMove(text string) (dw.Move, error) {
	n, err := strconv.ParseUint(text, 10, handSize)
	return dw.Move(n), err
}

func (s *redrawState) Piles() *dw.Piles { return &s.piles }

func (*redrawState) Outcome() dw.Outcome { return dw.Outcome{Seats: 2} }

func (s *redrawState) ToMove() dw.Seats {
	if s.turn == 20 {
		return dw.Nobody
	}
	return dw.Only(dw.Seat(s.turn % 2))
}

// A move has a bit for each place in the sorted hand.
func (*redrawState) Moves(_ dw.Seat, moves []dw.Move) []dw.Move {
	for m := range dw.Move(1 << handSize) {
		moves = append(moves, m)
	}
	return moves
}

func (s *redrawState) Apply(seat dw.Seat, m dw.Move, log *dw.Log) {
	s.turn++
	for i, f := range s.piles.Faces(hand.Of(seat), nil) {
		if m>>i&1 != 0 {
			s.piles.Move(f, hand.Of(seat), aside.Of(seat))
		}
	}
	n := bits.OnesCount(uint(m))
	log.Add("redrew", seat).ShowPile(s.audience(seat), &s.piles, aside.Of(seat)).With("amount", n)
	if !s.shufflesFirst {
		s.piles.Deal(n, deck, hand.Of(seat))
	}
	s.piles.MoveAll(aside.Of(seat), deck)
	s.piles.Shuffle(deck)
	if s.shufflesFirst {
		s.piles.Deal(n, deck, hand.Of(seat))
	}
}

func (s *redrawState) Clone(into dw.State) dw.State {
	c := dw.Reuse[redrawState](into)
	c.redraw, c.turn = s.redraw, s.turn
	c.piles.Copy(&s.piles)
	return c
}

func (s *redrawState) View(seat dw.Seat) dw.View { return &redrawView{s.turn, s.piles.Sight(seat)} }
