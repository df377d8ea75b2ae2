package pack

import (
	"cmp"

	dw "github.com/deckwright/deckwright"
)

// Plain returns a pack for a game whose cards are not data. It has the
// framework's themes, and shows each card by its notation.
func Plain(info dw.Info) *Pack { return stock(info, nil, presentation{}) }

// PlayingCards is [Plain] with the standard deck, written as 2C, TD and QS.
func PlayingCards(info dw.Info) *Pack {
	ranks := []string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"}
	shown := presentation{Looks: map[string]Look{}, Showcase: []string{"AH", "QS", "KH"}}
	var cards []Card
	for s, suit := range []string{"clubs", "diamonds", "hearts", "spades"} {
		for r, rank := range ranks {
			index := "23456789TJQKA"[r : r+1]
			id := index + "CDHS"[s:s+1]
			cards = append(cards, Card{ID: id, Type: "playing", Group: suit, Copies: 1})
			shown.Looks[id] = Look{Name: rank + " of " + suit, Corner: cmp.Or(map[string]string{"T": "10"}[index], index)}
		}
	}
	return stock(info, cards, shown)
}

func stock(info dw.Info, cards []Card, shown presentation) *Pack {
	shown.ID, shown.Title, shown.Summary = info.ID, info.Title, info.Summary
	text, _ := Encode(map[string]any{"game": info.ID, "rules": nil, "cards": cards}, shown)
	p, err := Decode(text)
	if err != nil {
		panic(err) // these halves are the framework's own
	}
	return p
}
