package deckwright_test

import (
	"fmt"
	"strings"

	dw "github.com/deckwright/deckwright"
	heartsapp "github.com/deckwright/deckwright/games/hearts"
)

// A match refuses bad moves with a reason, and its record replays exactly.
func Example() {
	game := heartsapp.App.Game
	match, _ := dw.Start(game, dw.Setup{Seed: dw.SeedOf("7"), Options: map[string]string{"pass": "none"}})
	seat := match.ToMove().First()
	fmt.Println(match.Legal(seat))
	fmt.Println(match.Play(seat, "2C"))
	fmt.Println(match.Play(seat, "3C"))

	again, err := dw.Replay(match.Record(), game)
	fmt.Println(again.Len(), err)
	_, err = dw.Replay(strings.Replace(match.Record(), "2C", "3C", 1), game)
	fmt.Println(err != nil)
	// Output:
	// [2C]
	// <nil>
	// it is not seat 2's turn
	// 1 <nil>
	// true
}

// Rules only move cards. The piles work out what each seat knows.
func ExamplePiles() {
	names := []string{"ace", "king", "queen"}
	layout := dw.NewLayout(dw.Faces(3), func(f dw.Face) string { return names[f] })
	deck := layout.Pile("deck", dw.FaceDown|dw.Ordered)
	hand := layout.SeatPiles("hand", 2, dw.OwnerSees)

	var piles dw.Piles
	piles.Start(layout, dw.Setup{Seats: 2, Seed: dw.SeedOf("7")})
	piles.MoveAll(dw.Box, deck)
	piles.Shuffle(deck)
	piles.Draw(deck, hand.Of(0))

	for seat := range dw.Seat(2) {
		seen := piles.Sight(seat).Pile("hand", 0)
		fmt.Println("seat", seat, "sees", seen.Size, "card:", seen.Cards)
	}
	// Output:
	// seat 0 sees 1 card: [queen]
	// seat 1 sees 1 card: []
}

// An event is public, but for its cards.
func ExampleLog() {
	var log dw.Log
	log.Add("drew", 0).Show(dw.Only(0), "QS")
	fmt.Println(log.SeenBy(0)[0].Cards, log.SeenBy(1)[0].Cards, log.SeenBy(1)[0].Unseen)
	// Output: [QS] [] 1
}
