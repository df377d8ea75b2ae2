package rules

import (
	"fmt"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/effort"
)

func TestATallyAgreesWithTheTable(t *testing.T) {
	for descent := range effort.Of(8, 40, 2000) {
		m, _ := dw.Start(game, dw.Setup{Seats: descent%4 + 1, Seed: dw.SeedOf(fmt.Sprint(descent))})
		greedy, _ := bot.New(game, "greedy")
		tally := game.numbers.NewTally()
		enter := func(entry string) {
			var err error
			if tally, err = tally.After(entry); err != nil {
				t.Fatalf("descent %d, move %d: %s: %v", descent, m.Len(), entry, err)
			}
		}
		for !m.Over() {
			s := m.State().(*state)
			if !tally.Facing() {
				enter("face " + s.Entity.String())
			}
			got := fmt.Sprint(tally.Entity, tally.Dominion, tally.Bank, tally.Denied(), tally.Due(), tally.Kills, tally.Field)
			if want := fmt.Sprint(s.Entity, s.Dominion, s.Bank, s.Denied(), s.Due(), s.Kills, s.cards(field)); got != want {
				t.Fatalf("descent %d, move %d: the tally has %s, and the table %s", descent, m.Len(), got, want)
			}
			text, _ := greedy.Advise(m, s.Acting)
			if move, _ := ParseMove(text); move.Kind == Play || move.Kind == Heresy {
				enter(Move{Cards: move.Cards}.String())
			}
			if err := m.Play(s.Acting, text); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestATallyRefusesWhatCannotHappen(t *testing.T) {
	for _, entries := range [][]string{
		{"5B"}, {"face 5B"}, {"face"}, {""}, {"face LB", "face LD"}, {"face LB", "LB"}, {"face LB", "6B+6D"}, {"face LB", "H+1B"},
		{"face LB", "2B", "2B"}, {"face LB", "H", "H", "H"}, {"face LB", "10S", "face LB"}, {"face LB", "pay 2B"}, {"face LB", "yield"},
	} {
		tally := game.numbers.NewTally()
		for i, entry := range entries {
			var err error
			if tally, err = tally.After(entry); (err != nil) != (i == len(entries)-1) {
				t.Errorf("%q: at %q the error is %v", entries, entry, err)
			}
		}
	}
}
