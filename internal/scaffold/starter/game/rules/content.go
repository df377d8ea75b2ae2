package rules

import (
	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// Spec ties the content folder to the types below. Baking checks it against their tags.
var Spec = pack.Define("barrow-raid", build)

// Numbers is rules.yaml.
type Numbers struct {
	Hand   int `json:"hand" range:"1..8" help:"Raiders dealt to each seat"`
	Refill int `json:"refill" range:"0..4" help:"Raiders drawn after each raid"`
	Raids  int `json:"raids" range:"1..20" help:"How many treasures are fought over"`
}

// A Card is a raider or a treasure.
type Card struct {
	pack.Card
	Might     int      `json:"might,omitempty" range:"0..9" help:"What a raider adds to its band"`
	Gold      int      `json:"gold,omitempty" range:"0..20" help:"What a treasure is worth"`
	Abilities []Effect `json:"abilities,omitempty"`
}

// An Effect happens as its raider is sent. The theme words each kind as effect.KIND.
type Effect struct {
	pack.OneOf
	Draw  *int `json:"draw" range:"1..3"`
	Loot  *int `json:"loot" range:"1..5" help:"Gold, win or lose"`
	Rally *int `json:"rally" range:"1..5" help:"Might for each raider of its group already in the band"`
	Scare *int `json:"scare" range:"1..5" help:"Might that every other band loses"`
}

const maxSeats, maxCards = 4, 128

// Game is the rules with one pack's content. A card's face is its place in cards.
type Game struct {
	Numbers
	cards []Card
	hash  string

	layout             *dw.Layout
	raiders, treasures dw.Cards

	deck, spent, hand, band    dw.Pile
	barrow, next, prize, taken dw.Pile
}

func build(c pack.Content[Numbers, Card]) (dw.Game, error) {
	var faults pack.Faults
	var faces []dw.Face
	for i, card := range c.Cards {
		if card.Type != "raider" && card.Type != "treasure" {
			faults.Addf(card.ID, "type", "a card is a raider or a treasure")
		}
		if card.ID == withdrawText {
			faults.Addf(card.ID, "id", "that is the name of a move")
		}
		for range card.Copies {
			faces = append(faces, dw.Face(i))
		}
	}
	if len(faces) > maxCards {
		faults.Addf("", "", "there are %d cards, and a match holds at most %d", len(faces), maxCards)
		return nil, faults
	}

	l := dw.NewLayout(faces, func(f dw.Face) string { return c.Cards[f].ID })
	g := &Game{
		Numbers: c.Rules, cards: c.Cards, hash: c.Hash, layout: l,
		raiders:   l.Where(func(f dw.Face) bool { return c.Cards[f].Type == "raider" }),
		treasures: l.Where(func(f dw.Face) bool { return c.Cards[f].Type == "treasure" }),

		deck:   l.Pile("deck", dw.FaceDown|dw.Ordered),
		spent:  l.Pile("spent", dw.FaceDown),
		hand:   l.SeatPiles("hand", maxSeats, dw.OwnerSees),
		band:   l.SeatPiles("band", maxSeats, dw.FaceUp|dw.Ordered),
		barrow: l.Pile("barrow", dw.FaceDown|dw.Ordered),
		next:   l.Pile("next", dw.FaceUp),
		prize:  l.Pile("prize", dw.FaceUp),
		taken:  l.Pile("taken", dw.FaceDown),
	}
	if g.raiders.Len() < maxSeats*g.Hand {
		faults.Addf("", "hand", "%d raiders are too few to deal %d hands of this size", g.raiders.Len(), maxSeats)
	}
	if g.treasures.Len() < g.Raids {
		faults.Addf("", "raids", "there are only %d treasures", g.treasures.Len())
	}
	return g, faults.Err()
}
