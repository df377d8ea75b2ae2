package gametest_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/toy"
)

func TestSoundGamePasses(t *testing.T) {
	report, err := gametest.Check(toy.New(""), gametest.Config{Games: 300, Bots: []string{"random", "greedy"}})
	if err != nil {
		t.Fatal(err)
	}
	if report.Moves != 300*18 || report.Twins < 600 || !slices.Equal(report.Abilities, []string{"Checker", "Explainer"}) {
		t.Errorf("report %+v", report)
	}
}

func TestEachPlantedFaultIsCaught(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // the planted back doors are shared between games
	for _, plant := range []struct{ fault, check, says string }{
		{"endless", "ends", "has not ended"},
		{"stuck", "ends", "has no move"},
		{"false claim", "ends", "lacks 3, but it is there"},
		{"lost card", "conserved", "began with 27 cards"},
		{"invariant", "invariants", "seven"},
		{"repeated move", "moves", "listed twice"},
		{"ambiguous notation", "notation", "reads back as"},
		{"shared clone", "clones", "changed its original"},
		{"clock", "replays", "does not match its digest"},
		{"log matters", "replays", "no log"},
		{"stale reuse", "replays", "reused state"},
		{"costly refusal", "illegal-moves", "changed the game"},
		{"telling view", "secrecy", "depends on hidden cards"},
		{"remembered top", "secrecy", "depends on hidden cards"},
		{"telling future", "secrecy", "depends on hidden cards"},
		{"smuggling view", "secrecy", "outside its JSON"},
		{"telling moves", "secrecy", "depends on hidden cards"},
		{"telling refusal", "secrecy", "reason for refusing"},
		{"open deal", "secrecy", "deal's events"},
		{"open draw", "secrecy", "what the move shows"},
		{"open burial", "secrecy", "what the move shows"},
		{"unfit sample", "samples-fit", "contradicts"},
		{"forgetful sample", "samples-fit", "looks different"},
		{"one sample", "samples-vary", "was the same"},
		{"one future", "samples-vary", "one random future"},
		{"true sample", "samples-secret", "different samples"},
	} {
		t.Run(plant.fault, func(t *testing.T) {
			_, err := gametest.Check(toy.New(plant.fault), gametest.Config{Games: 300, MaxMoves: 100})
			failure, ok := errors.AsType[*gametest.Failure](err)
			if !ok || failure.Check != plant.check || !strings.Contains(failure.Message, plant.says) {
				t.Fatalf("want a failure of %s that says %q, got: %.400v", plant.check, plant.says, err)
			}
			if !strings.HasPrefix(failure.Record, "deckwright record") {
				t.Errorf("the failure has no record: %q", failure.Record)
			}
		})
	}
}

// complaints is a gametest.T that keeps what it is told.
type complaints struct{ text string }

func (*complaints) Helper() {}

func (c *complaints) Fatalf(format string, args ...any) { c.text += fmt.Sprintf(format, args...) }

func TestGoldenShowsARulesChange(t *testing.T) {
	path := filepath.Join(t.TempDir(), "toy.record")
	golden := func(fault, update string) string {
		t.Setenv("DECKWRIGHT_UPDATE", update)
		var c complaints
		gametest.Golden(&c, toy.New(fault), path, dw.Setup{}, "random")
		return c.text
	}
	if got := golden("", ""); !strings.Contains(got, "DECKWRIGHT_UPDATE=1") {
		t.Errorf("a missing file gave %q", got)
	}
	if got := golden("", "1") + golden("", ""); got != "" {
		t.Fatal(got)
	}
	text, _ := os.ReadFile(path)
	if _, err := dw.Replay(string(text), toy.New("")); err != nil {
		t.Errorf("a golden file is not a record: %v", err)
	}
	if got := golden("clock", ""); !strings.Contains(got, "+ #   time seat=0 ticks=0") {
		t.Errorf("a new event gave %q", got)
	}
}

func TestCaseComplains(t *testing.T) {
	for want, try := range map[string]func(*gametest.Case){
		"not seat 1's turn": func(c *gametest.Case) { c.Plays(1, "1") },
		"was allowed":       func(c *gametest.Case) { c.Refuses(0, c.Legal(0)[0], "") },
		"does not say":      func(c *gametest.Case) { c.Refuses(0, "99", "something else") },
		"changed the game":  func(c *gametest.Case) { c.Refuses(0, "99", "hold") },
	} {
		var c complaints
		try(gametest.Start(&c, toy.New("costly refusal"), dw.Setup{}))
		if !strings.Contains(c.text, want) {
			t.Errorf("want %q, got %q", want, c.text)
		}
	}
}
