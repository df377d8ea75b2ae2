package deckwright_test

import (
	"encoding/json"
	"testing"

	dw "github.com/deckwright/deckwright"
)

func TestASightIsWrittenAsItsPilesWouldBe(t *testing.T) {
	names := []string{"plain", `a "quote"`, `back\slash`, "<b>&", "Zoë\u2028", "tab\t", "\xff", ""}
	layout := dw.NewLayout(dw.Faces(len(names)), func(f dw.Face) string { return names[f] })
	deck, hand := layout.Pile(`the "deck"`, dw.FaceDown|dw.Ordered), layout.SeatPiles("hand", 3, dw.OwnerSees)
	var piles dw.Piles
	piles.Start(layout, dw.Setup{Seats: 2})
	piles.Unbox(layout.Where(func(dw.Face) bool { return true }), deck)
	piles.Shuffle(deck)
	for range names {
		piles.Deal(1, deck, hand.Of(0))
		piles.Show(piles.Faces(hand.Of(0), nil)[0], hand.Of(0), dw.Only(1))
		for _, seat := range []dw.Seat{0, 1, dw.NoSeat} {
			sight := piles.Sight(seat)
			got, _ := sight.MarshalJSON()
			if want, _ := json.Marshal(sight.Piles()); string(got) != string(want) {
				t.Fatalf("got  %s\nwant %s", got, want)
			}
		}
	}
}
