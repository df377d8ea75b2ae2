package rules

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
)

var game, baked = gametest.Load[Game](Spec, "../../content/baked/pack.json")

// Examples name cards by what they do, so that they outlive balance patches.

// abilitiesOf returns a card's passive and active words with their numbers, or 0 for none.
func abilitiesOf(c *Card) map[string]int {
	words := map[string]int{}
	for _, ability := range []any{c.Passive, c.Active} {
		var fields map[string]any
		text, _ := json.Marshal(ability)
		_ = json.Unmarshal(text, &fields)
		for word, value := range fields {
			if n, _ := value.(float64); value != nil {
				words[word] = int(n)
			}
		}
	}
	return words
}

// having returns the card with the most of a passive or an active, and its number.
func having(word string) (best *Card, most int) {
	for _, c := range game.Collectible() {
		if n, ok := abilitiesOf(c)[word]; ok && (best == nil || n > most) {
			best, most = c, n
		}
	}
	return best, most
}

func idOf(word string) string {
	c, _ := having(word)
	return c.ID
}

// costing returns a card whose passive does nothing that most examples would notice.
func costing(cost int) string {
	return game.Cards[slices.IndexFunc(game.Cards, func(c *Card) bool {
		return c.Cost == cost && (c.Passive.Lifedrain != nil || c.Passive.Harvest != nil || c.Passive.Hexsong != nil)
	})].ID
}

func as(id string, attack, health int) Standing {
	return Standing{Card: id, Attack: &attack, Health: &health}
}

// body is a card with no abilities.
func body(attack, health int) Standing { return as("familiar", attack, health) }

func lane(cards ...Standing) Described { return Described{Lane: cards} }

func copies(id string, n int) []string { return slices.Repeat([]string{id}, n) }

type example struct {
	*gametest.Case
	t *testing.T
}

// from starts on seat 0's turn. A side with no deck is given one; an empty deck stays empty.
func from(t *testing.T, own, enemy Described) example {
	t.Helper()
	p := Position{Sides: [2]Described{own, enemy}}
	for i := range p.Sides {
		if p.Sides[i].Deck == nil {
			p.Sides[i].Deck = copies("001", 6)
		}
	}
	text, _ := json.Marshal(p)
	return example{gametest.Start(t, game, dw.Setup{Seats: 2, Options: map[string]string{"position": string(text)}}), t}
}

func (e example) view(seat dw.Seat) *View { return e.View(seat).(*View) }

func (e example) side(seat dw.Seat) *Side { return &e.view(seat).Sides[seat] }

func (e example) held(seat dw.Seat) int { return len(e.view(seat).Hand()) }

// round ends both sides' turns.
func (e example) round() {
	e.t.Helper()
	e.Plays(0, "end")
	e.Plays(1, "end")
}

// shows checks a lane, written as attack/health, with +poison, and - for a gap.
func (e example) shows(seat dw.Seat, format string, args ...any) {
	e.t.Helper()
	var slots []string
	for _, u := range e.side(seat).Lane {
		switch {
		case u.Card == nil:
			slots = append(slots, "-")
		case u.Poison > 0:
			slots = append(slots, fmt.Sprintf("%d/%d+%d", u.Attack, u.Health, u.Poison))
		default:
			slots = append(slots, fmt.Sprintf("%d/%d", u.Attack, u.Health))
		}
	}
	e.is(strings.TrimRight(strings.Join(slots, " "), "- "), fmt.Sprintf(format, args...))
}

func (e example) is(got, want any) {
	e.t.Helper()
	is(e.t, got, want)
}

func is(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// logged returns the cards of the events of a kind, as an onlooker sees them.
func (e example) logged(kind string) (cards []string) {
	for _, event := range e.Log().SeenBy(dw.NoSeat) {
		if event.Kind == kind {
			cards = append(cards, event.Cards...)
		}
	}
	return cards
}
