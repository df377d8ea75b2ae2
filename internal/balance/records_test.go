package balance_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/balance/balancetest"
)

// played returns a match after up to so many moves.
func played(t *testing.T, g dw.Game, setup dw.Setup, moves int) *dw.Match {
	t.Helper()
	m, err := dw.Start(g, setup)
	for ; err == nil && !m.Over() && moves > 0; moves-- {
		seat := m.ToMove().First()
		err = m.Play(seat, m.Legal(seat)[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestRecordsMakeTheSameReport(t *testing.T) {
	lab, baked := balancetest.Open(t, balancetest.Content{Balance: everything, Powers: map[int]int{7: 25}}.Write(t))
	folder, wins := fstest.MapFS{}, 0
	add := func(name, text string) { folder[name] = &fstest.MapFile{Data: []byte(text)} }
	for i := range 200 {
		m := played(t, baked.Game, dw.Setup{Seed: dw.SeedOf(fmt.Sprint(i))}, 99)
		add(fmt.Sprintf("solo/%d.record", i), m.Record())
		wins += int(m.Outcome().Winners)
	}
	duel := dw.Setup{Seats: 2, Options: map[string]string{"start1": "8"}}
	conceded := played(t, baked.Game, duel, 1)
	open := conceded.Record()
	if err := conceded.Concede(0); err != nil {
		t.Fatal(err)
	}
	add("duel", played(t, baked.Game, duel, 99).Record())
	add("conceded", conceded.Record())
	add("open", open)
	add("twin", string(folder["duel"].Data))
	add("forged", strings.Replace(string(folder["duel"].Data), "scores ", "scores 1", 1))
	add("notes.txt", "good game")
	add(".git/HEAD", "ref")

	r, err := lab.ReadRecords(t.Context(), folder, []dw.Game{baked.Game})
	if err != nil {
		t.Fatal(err)
	}
	if m := measure(t, r, "1 seat: win rate"); !r.People || !r.OK || r.Games != 202 || m.Value != float64(wins)/200 || r.Cards[0].ID != "c7" {
		t.Errorf("%d games, %d won, give %+v and the top card %s", r.Games, wins, m.Estimate, r.Cards[0].ID)
	}
	if cell := r.Runs[1].Matrix.Cells[2][0]; cell.Games != 2 || r.Runs[1].Length.Games != 1 {
		t.Errorf("the duels give %+v, and %d lengths", cell, r.Runs[1].Length.Games)
	}
	var left []string
	for _, warning := range r.Warnings {
		left = append(left, strings.Fields(warning)[0])
	}
	if strings.Join(left, " ") != "forged notes.txt open twin" {
		t.Errorf("the warnings are %q", r.Warnings)
	}
	if _, err := lab.ReadRecords(t.Context(), fstest.MapFS{}, nil); err == nil {
		t.Error("an empty folder makes a report")
	}
}
