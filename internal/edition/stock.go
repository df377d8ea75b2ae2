package edition

import (
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/pack"
)

// Plain returns a pack for a game whose cards are not data. It has the
// framework's themes, and shows each card by its notation.
func Plain(info dw.Info) *pack.Pack { return stock(info, nil, nil, nil) }

// playingCards is [Plain] with the standard deck.
func playingCards(info dw.Info) *pack.Pack {
	ranks := []string{"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"}
	suits := []string{"clubs", "diamonds", "hearts", "spades"}
	var cards []pack.Card
	looks := map[string]pack.Look{}
	for _, f := range dw.Faces(52) {
		id := dw.PlayingCard(f)
		cards = append(cards, pack.Card{ID: id, Type: "playing", Group: suits[f/13], Copies: 1})
		looks[id] = pack.Look{Name: ranks[f%13] + " of " + suits[f/13], Corner: strings.Replace(id[:1], "T", "10", 1)}
	}
	return stock(info, cards, looks, []string{"AH", "QS", "KH"})
}

func stock(info dw.Info, cards []pack.Card, looks map[string]pack.Look, showcase []string) *pack.Pack {
	text, _ := packfile.Encode(map[string]any{"game": info.ID, "rules": nil, "cards": cards},
		map[string]any{"id": info.ID, "title": info.Title, "summary": info.Summary, "showcase": showcase, "looks": looks})
	p, err := pack.Decode(text)
	if err != nil {
		panic(err) // these halves are the framework's own
	}
	return p
}
