package rules

import dw "github.com/deckwright/deckwright"

// A View is what one seat knows.
type View struct {
	Board
	Seat  dw.Seat   `json:"seat"`
	Piles *dw.Sight `json:"piles"`
}

func (s *state) View(seat dw.Seat) dw.View { return &View{s.Board, seat, s.piles.Sight(seat)} }

// Sight implements [dw.View].
func (v *View) Sight() *dw.Sight { return v.Piles }

// Sample implements [dw.Game].
func (Game) Sample(v dw.View, r *dw.Rand, into dw.State) dw.State {
	s := dw.Reuse[state](into)
	s.Board = v.(*View).Board
	s.piles.Sample(v.Sight(), r)
	return s
}

// A Held is a card in a hand.
type Held struct {
	*Card
	Risen bool // it has returned, and will arrive with 1 health
}

// Move returns the move that plays the card.
func (h Held) Move() string {
	if h.Risen {
		return verbs[Raise] + " " + h.ID
	}
	return verbs[Play] + " " + h.ID
}

// Hand returns the seat's own cards.
func (v *View) Hand() (hand []Held) {
	for _, from := range []dw.Pile{pile.hand, pile.risen} {
		for _, f := range v.Piles.Faces(from.Of(v.Seat)) {
			hand = append(hand, Held{v.cardOf(f), from == pile.risen})
		}
	}
	return hand
}

// Counts returns how many cards a seat holds, and how many its deck has left.
func (v *View) Counts(seat dw.Seat) (hand, deck int) {
	return v.Piles.Len(pile.hand.Of(seat)) + v.Piles.Len(pile.risen.Of(seat)), v.Piles.Len(pile.deck.Of(seat))
}

// Preview returns the board after a legal move, and the move's events. It plays
// the move in a sampled world: no hidden card can change the board.
func (v *View) Preview(move string) (Board, []dw.Event) {
	g, log := Game{v.Set}, new(dw.Log)
	m, _ := g.ParseMove(move)
	world := g.Sample(v, new(dw.Rand), nil).(*state)
	world.Apply(v.Acting, m, log)
	events := log.SeenBy(dw.NoSeat)
	for i := range events {
		if e := &events[i]; e.Kind == Lost && e.Reason == "" { // the sampled deck's top card is not the real one
			e.Cards, e.Unseen = nil, 1
		}
	}
	return world.Board, events
}
