package tts

import (
	"maps"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/printing"
	"github.com/deckwright/deckwright/pack"
)

// These types have the game's own names for their fields.

type saved struct {
	SaveName     string
	ObjectStates []object
}

type object struct {
	Name             string // the kind of object
	Nickname         string
	Description      string
	Transform        map[string]float64
	Hands            bool  // it may be held
	CardID           int   `json:",omitempty"`
	DeckIDs          []int `json:",omitempty"`
	CustomDeck       map[int]sheet
	ContainedObjects []object `json:",omitempty"`
}

type sheet struct {
	FaceURL, BackURL         string
	NumWidth, NumHeight      int
	BackIsHidden, UniqueBack bool
}

// faceDown is a place on the table, so many decks to the right of its centre.
func faceDown(place int) map[string]float64 {
	return map[string]float64{
		"posX": 3 * float64(place), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180, "scaleX": 1, "scaleY": 1, "scaleZ": 1,
	}
}

func card(t *pack.Theme, id string, number int, sheets map[int]sheet) object {
	var rules []string
	for _, line := range t.Rules(id) {
		rules = append(rules, line.String())
	}
	return object{
		Name: "Card", Nickname: t.Look(id).Name, Description: strings.Join(rules, "\n"),
		Transform: faceDown(0), Hands: true, CardID: number, CustomDeck: sheets,
	}
}

// save puts the deck on the table, and its sideboard beside it.
func save(d printing.Deck, cards map[string]object) saved {
	s := saved{SaveName: d.Title}
	for _, sideboard := range []bool{false, true} {
		pile := object{Name: "DeckCustom", Nickname: d.Title, CustomDeck: map[int]sheet{}}
		if sideboard {
			pile.Nickname += " (sideboard)"
		}
		for _, entry := range d.Cards {
			if c := cards[entry.ID]; entry.Sideboard == sideboard {
				pile.ContainedObjects = append(pile.ContainedObjects, slices.Repeat([]object{c}, entry.Copies)...)
				pile.DeckIDs = append(pile.DeckIDs, slices.Repeat([]int{c.CardID}, entry.Copies)...)
				maps.Copy(pile.CustomDeck, c.CustomDeck)
			}
		}
		switch len(pile.DeckIDs) {
		case 0:
			continue
		case 1: // a lone card is not a deck
			pile = pile.ContainedObjects[0]
		}
		pile.Transform = faceDown(len(s.ObjectStates))
		s.ObjectStates = append(s.ObjectStates, pile)
	}
	return s
}
