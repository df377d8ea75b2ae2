package deckwright

import (
	"slices"
	"testing"
)

func TestPassedHandsAreRemembered(t *testing.T) {
	for _, places := range []int{1, -1, 5} {
		b := newBench([]Face{0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9}, "pass")
		var dealt [3][]Face
		for seat := range Seat(3) {
			b.Deal(3, b.deck, b.hand.Of(seat))
			dealt[seat] = b.Faces(b.hand.Of(seat), nil)
		}
		b.Pass(b.hand, places)
		for from := range Seat(3) {
			to := (from + Seat(places) + 3) % 3
			for seat, want := range map[Seat][]Face{from: dealt[from], to: dealt[from], NoSeat: nil} {
				if got := b.Sight(seat).Faces(b.hand.Of(to)); !slices.Equal(got, want) {
					t.Errorf("after a pass by %d, seat %d knows %v of seat %d's hand, want %v", places, seat, got, to, want)
				}
			}
		}
	}
}

func TestHighestAndLowestShareTies(t *testing.T) {
	numbers := []int{3, -1, 3, 0}
	if high, low := Highest(numbers), Lowest(numbers); high != Only(0)|Only(2) || low != Only(1) || Highest(nil) != Nobody {
		t.Errorf("the highest are %b, and the lowest %b", high, low)
	}
}

func TestTopIsTheCardThatWouldBeDrawn(t *testing.T) {
	b := newBench(Faces(9), "top")
	for b.Len(b.deck) > 0 {
		if top, drawn := b.Top(b.deck), b.Draw(b.deck, b.fan); top != drawn || b.Top(b.fan) != drawn {
			t.Fatalf("%d was on top, and %d was drawn", top, drawn)
		}
	}
}
