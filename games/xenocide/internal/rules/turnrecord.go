package rules

import (
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A Turn is one entry of the turn record. Turn 0 is the deal.
type Turn struct {
	Number int
	Until  int // how many moves had been made by its end
	Seat   dw.Seat
	Entity Card
	Moves  []Move // in order: invokes, the play or yield, and the payment

	DominionBefore, DominionAfter int
	BankBefore, BankAfter         int

	Denied  []string
	Ruin    int
	Due     int
	Payment Bundle
	Fate    string // Captured or Buried, on a kill

	// Events are the returns, draws, skips and lost draws, in order.
	Events []dw.Event
}

// Turns builds the turn record from events, so it shows a reader just the cards
// that those events do. A turn in which nothing has happened yet is left out.
func Turns(events []dw.Event) []Turn {
	turns := []Turn{{Seat: dw.NoSeat}}
	for _, e := range events {
		if e.Kind == Began {
			dominion, bank := e.Numbers.Get("dominion"), e.Numbers.Get("bank")
			turns = append(turns, Turn{
				Number: e.Numbers.Get("number"), Seat: e.Seat, Entity: CardsOf(e).lowest(),
				DominionBefore: dominion, DominionAfter: dominion, BankBefore: bank, BankAfter: bank,
			})
			continue
		}
		turns[len(turns)-1].note(e)
	}
	if last := len(turns) - 1; last > 0 && turns[last].Moves == nil {
		return turns[:last]
	}
	return turns
}

// CardsOf returns the cards that an event shows.
func CardsOf(e dw.Event) Bundle {
	cards, _ := ParseBundle(e.Cards) // the rules wrote these names
	return cards
}

func (t *Turn) note(e dw.Event) {
	t.Until = e.Move
	switch e.Kind {
	case Played:
		t.Moves = append(t.Moves, Move{Kind: Play, Cards: CardsOf(e)})
	case Lifted:
		t.Moves = append(t.Moves, Move{Kind: Heresy, Cards: CardsOf(e), Next: dw.Seat(e.Numbers.Get("next"))})
	case Yielded:
		t.Moves = append(t.Moves, Move{Kind: Yield})
	case Invoked:
		t.Moves = append(t.Moves, Move{Kind: Invoke})
	case Paid:
		t.Payment = CardsOf(e)
		t.Moves = append(t.Moves, Move{Kind: Pay, Cards: t.Payment})
	case Refused:
		t.Denied = append(t.Denied, e.Reason)
	case Banked:
		t.BankAfter = e.Numbers.Get("bank")
	case Ruined:
		t.Ruin, t.DominionAfter = e.Numbers.Get("ruin"), e.Numbers.Get("dominion")
	case Killed:
		t.Fate, t.BankAfter = e.Reason, 0
	case Strikes:
		t.Due = e.Numbers.Get("due")
	case Returned, Drew, Skipped, Lost:
		t.Events = append(t.Events, e)
	}
}

// returned lists what Blood returned, as far as the reader may see it.
func (t *Turn) returned() (cards []string) {
	for _, e := range t.Events {
		if e.Kind == Returned {
			cards = append(cards, e.Cards...)
		}
	}
	return cards
}

// String returns the turn's line of the notation.
func (t *Turn) String() string {
	line := SeatName(t.Seat)
	for _, m := range t.Moves {
		line += " " + m.String()
		if returned := t.returned(); m.Kind == Play && returned != nil {
			line += " [" + strings.Join(returned, " ") + "]"
		}
	}
	return line
}
