package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/effort"
)

// An edited is a file, a pattern in it, and what replaces the first match.
type edited [3]string

func changedCopy(t *testing.T, game string, edits ...edited) (dir string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays thousands of games")
	}
	dir = t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../games/"+game+"/content")); err != nil {
		t.Fatal(err)
	}
	for _, e := range edits {
		if err := edit(filepath.Join(dir, e[0]), e[1], e[2]); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// labSays runs a command for its JSON, whatever its exit status.
func labSays[T any](t *testing.T, args ...string) T {
	t.Helper()
	out, _ := exec.CommandContext(t.Context(), "deckwright", append(args, "--json")...).Output()
	return decode[T](t, string(out))
}

func TestAnOverpoweredCreatureIsTheTopOutlier(t *testing.T) {
	t.Parallel()
	dir := changedCopy(t, "ash-and-blood", edited{"cards/ashborne.yaml", `attack: 2\s+health: 1`, `attack: 9\n  health: 9`})
	cards := labSays[struct {
		Cards []struct {
			ID   string
			Swap struct{ Confirmed bool }
		}
	}](t, "balance", dir, "--run", "Hunt", "--games", strconv.Itoa(effort.Of(0, 500, 3000)), "--swaps", "1").Cards
	if len(cards) == 0 || cards[0].ID != "001" || !cards[0].Swap.Confirmed {
		t.Errorf("got %+v", cards)
	}
}

// smallBands stand in for Xenocide's, which take minutes to tune to.
var smallBands = edited{"gates/balance.yaml", `(?s)runs:.*\ntune:`, `runs: [{name: solo, games: 200, measures: [{measure: win-rate, min: 30%, max: 54%}]}]\ntune:`}

var tooEasy = edited{"rules.yaml", `reinforcement: \d+`, "reinforcement: 24"}

func TestTuneRestoresTheBandsOfAShippedGame(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]edited{
		"too many reinforcements": tooEasy,
		"a smaller hand":          {"rules.yaml", "hand_limit: 8", "hand_limit: 7"},
		"one Heretic":             {"rules.yaml", "solo_heretics: 2", "solo_heretics: 1"},
	} {
		t.Run(name, func(t *testing.T) {
			edits := []edited{fault, smallBands}[:effort.Of(0, 2, 1)]
			dir := changedCopy(t, "xenocide", edits...)
			tuned := labSays[struct {
				Outcome, Diff string
				Written       []string
			}](t, "tune", dir, "--write")
			if tuned.Outcome != "confirmed" || len(tuned.Written) != 1 {
				t.Fatalf("got %+v", tuned)
			}
			after := labSays[struct {
				OK       bool
				Measures []struct{ Value float64 }
			}](t, "balance", dir, "--run", "solo", "--swaps", "0", "--seed", "never searched")
			if t.Logf("%v after\n%s", after.Measures[0], tuned.Diff); !after.OK {
				t.Error("a band fails on other seeds")
			}
		})
	}
}

func TestInterruptingTuneLeavesTheBestSoFar(t *testing.T) {
	t.Parallel()
	dir := changedCopy(t, "xenocide", tooEasy, smallBands)
	command := exec.CommandContext(t.Context(), "deckwright", "tune", dir, "--write", "--workers", "1")
	var out bytes.Buffer
	command.Stdout = &out
	progress, _ := command.StderrPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	signalled := false
	for lines := bufio.NewScanner(progress); lines.Scan(); {
		if !signalled && strings.Contains(lines.Text(), "is in") {
			signalled = command.Process.Signal(os.Interrupt) == nil
		}
	}
	_ = command.Wait() // the status is checked below
	rules, _ := os.ReadFile(filepath.Join(dir, "rules.yaml"))
	if command.ProcessState.ExitCode() != 1 || !strings.Contains(out.String(), "best so far") || bytes.Contains(rules, []byte(tooEasy[2])) {
		t.Errorf("%v:\n%s\n%s", command.ProcessState, &out, rules)
	}
}
