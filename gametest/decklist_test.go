package gametest_test

import (
	"errors"
	"strconv"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/effort"
)

// lists is a game of secret decklists whose moves tangle seen cards with unseen copies: a seat
// shows a card, takes one back, buries one, shuffles its buried cards in, or turns up its top card.
type lists struct{ leaks bool }

const listFaces = 4

var (
	listLayout = dw.NewSecretLayout(listFaces, func(f dw.Face) string { return strconv.Itoa(int(f)) },
		func(_ dw.Seat, _, unseen []dw.Face, _ []dw.Pile, r *dw.Rand) {
			for i := range unseen {
				unseen[i] = dw.Face(r.Intn(listFaces))
			}
		})
	listDeck   = listLayout.SeatPiles("deck", 2, dw.FaceDown|dw.Ordered)
	listHand   = listLayout.SeatPiles("hand", 2, dw.OwnerSees)
	listShown  = listLayout.SeatPiles("shown", 2, dw.FaceUp)
	listBuried = listLayout.SeatPiles("buried", 2, dw.OwnerSees)

	// listRoutes are the moves that name a card. The three after them do not.
	listRoutes = [][2]dw.Pile{{listHand, listShown}, {listShown, listHand}, {listHand, listBuried}, {listBuried, listShown}}
)

const (
	listShuffle dw.Move = 4*listFaces + iota
	listDraw
	listTurnUp
)

type listState struct {
	lists
	turn  int
	piles dw.Piles
}

type listView struct {
	Turn, Leak int
	Piles      *dw.Sight
}

func (v *listView) Sight() *dw.Sight { return v.Piles }

func (lists) Info() dw.Info { return dw.Info{ID: "lists", MinSeats: 2, MaxSeats: 2, Rules: 1} }

func (lists) FormatMove(m dw.Move) string { return strconv.Itoa(int(m)) }

func (lists) ParseMove(text string) (dw.Move, error) {
	n, err := strconv.Atoi(text)
	return dw.Move(n), err
}

func (g lists) New(setup dw.Setup, into dw.State, _ *dw.Log) (dw.State, error) {
	s := dw.Reuse[listState](into)
	s.lists, s.turn = g, 0
	s.piles.Start(listLayout, setup)
	s.piles.Bring(listDeck, []dw.Face{0, 0, 0, 1, 1, 2, 3, 3}, []dw.Face{2, 1, 2, 2, 0, 1, 1})
	for seat := range dw.Seat(2) {
		s.piles.Shuffle(listDeck.Of(seat))
		s.piles.Deal(3, listDeck.Of(seat), listHand.Of(seat))
	}
	return s, nil
}

func (g lists) Sample(v dw.View, r *dw.Rand, into dw.State) dw.State {
	s := dw.Reuse[listState](into)
	s.lists, s.turn = g, v.(*listView).Turn
	s.piles.Sample(v.Sight(), r)
	return s
}

func (s *listState) Piles() *dw.Piles    { return &s.piles }
func (s *listState) Outcome() dw.Outcome { return dw.Outcome{Seats: 2} }

func (s *listState) ToMove() dw.Seats {
	if s.turn == 40 {
		return dw.Nobody
	}
	return dw.Only(dw.Seat(s.turn % 2))
}

func (s *listState) Moves(seat dw.Seat, moves []dw.Move) []dw.Move {
	for m := range listShuffle {
		if s.piles.Holds(listRoutes[m/listFaces][0].Of(seat), dw.Face(m%listFaces)) {
			moves = append(moves, m)
		}
	}
	if s.piles.Len(listDeck.Of(seat)) > 0 {
		moves = append(moves, listDraw, listTurnUp)
	}
	return append(moves, listShuffle)
}

func (s *listState) Apply(seat dw.Seat, m dw.Move, _ *dw.Log) {
	switch s.turn++; m {
	case listShuffle:
		s.piles.MoveAll(listBuried.Of(seat), listDeck.Of(seat))
		s.piles.Shuffle(listDeck.Of(seat))
	case listDraw:
		s.piles.Draw(listDeck.Of(seat), listHand.Of(seat))
	case listTurnUp:
		s.piles.Draw(listDeck.Of(seat), listShown.Of(seat))
	default:
		route := listRoutes[m/listFaces]
		s.piles.Move(dw.Face(m%listFaces), route[0].Of(seat), route[1].Of(seat))
	}
}

// View leaks, if it is to, a sum that no change of places alters.
func (s *listState) View(seat dw.Seat) dw.View {
	v := &listView{Turn: s.turn, Piles: s.piles.Sight(seat)}
	for _, row := range []dw.Pile{listDeck, listHand, listShown, listBuried} {
		for _, f := range s.piles.Unsorted(row.Of(1), nil) {
			if s.leaks {
				v.Leak += int(f)
			}
		}
	}
	return v
}

func (s *listState) Clone(into dw.State) dw.State {
	c := dw.Reuse[listState](into)
	c.lists, c.turn = s.lists, s.turn
	c.piles.Copy(&s.piles)
	return c
}

func TestSecretDecklistsKeepEveryPromise(t *testing.T) {
	if _, err := gametest.Check(lists{}, gametest.Config{Games: effort.Of(40, 200, 5000)}); err != nil {
		t.Fatal(err)
	}
}

func TestAViewThatDependsOnTheOtherDecklistIsCaught(t *testing.T) {
	_, err := gametest.Check(lists{leaks: true}, gametest.Config{Games: 20})
	if failure, ok := errors.AsType[*gametest.Failure](err); !ok || failure.Check != "secrecy" {
		t.Fatalf("want a failure of %s, got %v", "secrecy", err)
	}
}
