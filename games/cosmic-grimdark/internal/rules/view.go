package rules

import (
	"encoding/json"
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A View is what the player knows: everything but the order of the deck.
type View struct {
	Board
	Journey
	Piles *dw.Sight `json:"piles"`
}

func (s *state) View(seat dw.Seat) dw.View { return &View{s.Board, s.Journey, s.piles.Sight(seat)} }

// Sight implements [dw.View].
func (v *View) Sight() *dw.Sight { return v.Piles }

// Sample implements [dw.Game].
func (Game) Sample(v dw.View, r *dw.Rand, into dw.State) dw.State {
	s, view := dw.Reuse[state](into), v.(*View)
	s.Board, s.Journey = view.Board, view.Journey
	s.piles.Sample(view.Piles, r)
	return s
}

// MarshalJSON adds, by id, what the board keeps in sets and tables.
func (v *View) MarshalJSON() ([]byte, error) {
	type fields View
	honed := map[string]int{}
	for _, c := range v.Cards[:v.DeckSize()] {
		if v.Honed(c) > 0 {
			honed[c.ID] = v.Honed(c)
		}
	}
	var intent Intent
	if v.InFight() {
		intent = v.Intent()
	}
	return json.Marshal(struct {
		*fields
		Holding []*Card        `json:"holding"`
		Honed   map[string]int `json:"honed"`
		Intent  Intent         `json:"intent,omitempty"`
	}{(*fields)(v), v.Holding(Relic, Affliction, Provision, Perk, Twist), honed, intent})
}

// Holding returns what is in force of some kinds, kind by kind.
func (b *Board) Holding(kinds ...Kind) []*Card {
	cards := []*Card{}
	for _, kind := range kinds {
		for _, c := range b.All(kind) {
			if b.Holds(c) {
				cards = append(cards, c)
			}
		}
	}
	return cards
}

// HoningBy returns the power that the card now being chosen will gain.
func (b *Board) HoningBy() int { return b.owed.honing }

// Hand returns the cards in hand, in the order of the cycle.
func (v *View) Hand() []*Card {
	var cards []*Card
	for _, f := range v.Piles.Faces(hand) {
		cards = append(cards, v.Cards[f])
	}
	return inCycleOrder(cards)
}

// Undrawn returns the cards of the draw pile, in the order of the cycle.
func (v *View) Undrawn() []*Card {
	elsewhere := slices.Concat(v.Piles.Faces(hand), v.Piles.Faces(discards), v.Piles.Faces(dw.Box))
	cards := slices.Clone(v.Cards[:v.DeckSize()])
	return inCycleOrder(slices.DeleteFunc(cards, func(c *Card) bool { return slices.Contains(elsewhere, dw.Face(c.index)) }))
}

func inCycleOrder(cards []*Card) []*Card {
	slices.SortStableFunc(cards, func(a, b *Card) int { return 100*int(a.Force-b.Force) + a.Rank - b.Rank })
	return cards
}

// Preview returns the board after a legal play, Boon, choice or end of turn, and the
// events on the way. It is exact: only draws and found relics are left out.
func (v *View) Preview(move string) (Board, []dw.Event) {
	m, _ := Game{v.Set}.ParseMove(move)
	b := v.Board
	b.log = new(dw.Log)
	b.try(m)
	return b, b.log.Uncensored()
}

// try makes as much of a move as happens on the board.
func (b *Board) try(m dw.Move) {
	switch v, n := split(m); v {
	case play:
		b.play(b.Cards[n])
	case sound:
		b.sound(b.Cards[n])
	case keep:
		b.endTurn(b.Cards[n])
	case endTurn:
		b.endTurn(nil)
	case choose:
		b.choose(n)
	}
}

// Threat returns the events of the foe's intent, were the turn to end now. They are
// all there, even those that the player would not live to see.
func (v *View) Threat() []dw.Event {
	b := v.Board
	b.deathless = true
	b.announce(turnEnds)
	b.log = new(dw.Log)
	b.act()
	return b.log.Uncensored()[1:]
}
