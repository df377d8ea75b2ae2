package room

import (
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/pack"
)

// deckOption is the option by which a game takes a seat's deck.
func deckOption(seat dw.Seat) string { return "deck" + strconv.Itoa(int(seat)) }

// TakesDecks reports whether a game's seats bring their own decks.
func TakesDecks(g dw.Game) bool {
	return slices.ContainsFunc(g.Info().Options, func(o dw.Option) bool { return o.Name == deckOption(0) })
}

// takeDeck checks a seat's deck. One that the rules cannot read is tried as a pasted
// list, where the game has a deck format, and its faults are then in a theme's words.
func (s seating) takeDeck(e *edition.Edition, seat dw.Seat, theme string) error {
	refusal := s.checkDeck(e.Game, seat)
	format, ok := e.Game.(pack.DeckFormat)
	if refusal == nil || !ok {
		return refusal
	}
	t := e.Pack.Theme(theme)
	read, err := decklist.Read(e.Pack, format.DeckRules(), t, []byte(s.Seats[seat].Deck))
	if err != nil {
		return dw.Errorf(BadDeck, "%v", err)
	}
	var faults []string
	for _, problem := range read.Problems {
		if problem.Code != decklist.Sideboard {
			faults = append(faults, problem.Message)
		}
	}
	if faults == nil { // or the missing lines would be named twice
		for _, fault := range format.JudgeDeck(read.Deck, s.Options["format"], t) {
			faults = append(faults, fault.Message)
		}
	}
	if faults != nil {
		const shown = 5
		return dw.Errorf(BadDeck, "%s", strings.Join(faults[:min(len(faults), shown)], " "))
	}
	s.Seats[seat].Deck = format.DeckOption(read.Deck)
	return s.checkDeck(e.Game, seat)
}

// checkDeck deals without the other seats' decks, so its error cannot speak of them.
func (s seating) checkDeck(g dw.Game, seat dw.Seat) error {
	deck := s.Seats[seat].Deck
	if deck == "" {
		return nil
	} else if !TakesDecks(g) {
		return dw.Errorf(BadDeck, "%s takes no decks", g.Info().Title)
	}
	s.Seats = make([]occupant, len(s.Seats))
	s.Seats[seat].Deck = deck
	if _, err := s.deal(g); err != nil {
		return dw.Errorf(BadDeck, "%s", strings.TrimPrefix(err.Error(), "option "+deckOption(seat)+": "))
	}
	return nil
}
