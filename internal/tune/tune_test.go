package tune

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/balance/balancetest"
)

const bands = `
runs:
  - {name: solo, games: 500, measures: [{measure: win-rate, min: 40%, max: 60%}]}
tune:
`

const summit = "  - {field: summit, min: 0, max: 200}\n"

func searched(ctx context.Context, t *testing.T, c balancetest.Content, o Options) (*Proposal, bake.Folder) {
	t.Helper()
	folder := c.Write(t)
	lab, baked := balancetest.Open(t, folder)
	p, err := Search(ctx, lab, baked, o)
	if err != nil {
		t.Fatal(err)
	}
	return p, folder
}

func restores(t *testing.T, c balancetest.Content) (*Proposal, bake.Folder) {
	t.Helper()
	p, folder := searched(t.Context(), t, c, Options{})
	if _, err := p.Write(); err != nil || p.Outcome != Confirmed || p.Seed == "1" {
		t.Fatalf("%s on seed %q, %v:\n%s", p.Outcome, p.Seed, err, p.Diff)
	}
	lab, _ := balancetest.Open(t, folder)
	if r, err := lab.Run(t.Context(), balance.Options{Seed: "never used"}); err != nil || !r.OK {
		t.Errorf("%v %v after\n%s", err, r.Findings(), p.Diff)
	}
	return p, folder
}

func read(t *testing.T, folder bake.Folder, name string) string {
	t.Helper()
	text, err := os.ReadFile(folder.File(name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// From either end, the first strides change nothing and a later one jumps the band.
func TestItCrossesAPlateauToTheNearerEdge(t *testing.T) {
	easy, _ := restores(t, balancetest.Content{Rules: "summit: 0", Balance: bands + summit})
	hard, _ := restores(t, balancetest.Content{Rules: "summit: 150", Balance: bands + summit})
	if low, high := easy.Changes[0].To, hard.Changes[0].To; low >= high {
		t.Errorf("from below it stops at %d, and from above at %d", low, high)
	}
}

func TestItKeepsCommentsAndEncodingAndLeavesIdleNumbers(t *testing.T) {
	rules := "\ufeff# Höhe 100\r\n{idle: [100, 100], summit: &top \"100\"} # was 100\r\n"
	p, folder := restores(t, balancetest.Content{Rules: rules, Balance: bands + "  - {field: idle.1, min: 0, max: 200}\n" + summit})
	to := strings.Split(read(t, folder, "rules.yaml"), `"`)[1]
	if got := read(t, folder, "rules.yaml"); len(p.Changes) != 1 || got != strings.Replace(rules, `"100"`, `"`+to+`"`, 1) {
		t.Errorf("got %q", got)
	}
	if !strings.Contains(p.Diff, "+{idle: [100, 100], summit: &top \""+to) {
		t.Errorf("the diff is\n%s", p.Diff)
	}
}

func TestItFindsTheCardAtFaultAmongMany(t *testing.T) {
	p, _ := restores(t, balancetest.Content{Powers: map[int]int{17: 40}, Balance: bands + "  - {cards: step, field: power, min: 3, max: 50}"})
	if len(p.Changes) != 1 || p.Changes[0].Card != "c17" {
		t.Errorf("it changes\n%s", p.Diff)
	}
}

func TestCardsMoveTogether(t *testing.T) {
	p, folder := restores(t, balancetest.Content{Rules: "summit: 58", Balance: bands + "  - {cards: step, field: power, min: 1, max: 20, together: true}"})
	if cards := read(t, folder, "cards/steps.yaml"); len(p.Changes) != 24 || strings.Count(cards, "power: 10} # a step") != 8 {
		t.Errorf("got\n%s", cards)
	}
}

func TestItTurnsTwoNumbersWhereOneIsNotEnough(t *testing.T) {
	tunables := "  - {field: summit, min: 42, max: 60}\n  - {cards: step, field: power, min: 1, max: 8, together: true}"
	if p, _ := restores(t, balancetest.Content{Rules: "summit: 55", Balance: bands + tunables}); len(p.Changes) != 25 {
		t.Errorf("it changes\n%s", p.Diff)
	}
}

func TestItWillNotBreakOneBandToMendAnother(t *testing.T) {
	other := "  - {name: random, bots: [random], games: 300, measures: [{measure: win-rate, min: 80%}]}\ntune:\n"
	p, _ := searched(t.Context(), t, balancetest.Content{Rules: "summit: 10", Balance: strings.Replace(bands, "tune:\n", other, 1) + summit}, Options{})
	if p.OK || p.Outcome != NotFound {
		t.Errorf("%s:\n%s", p.Outcome, p.Diff)
	}
}

func TestItSaysWhenThereIsNothingToDoOrToBeDone(t *testing.T) {
	for want, c := range map[Outcome]balancetest.Content{
		Balanced: {Balance: bands + summit},
		NotFound: {Rules: "summit: 150", Balance: bands + "  - {field: summit, min: 100, max: 200}"},
	} {
		if p, _ := searched(t.Context(), t, c, Options{}); p.Outcome != want || p.OK != (want == Balanced) || len(p.Changes) > 0 {
			t.Errorf("got %s, want %s:\n%s", p.Outcome, want, p.Diff)
		}
	}
	if p, _ := searched(t.Context(), t, balancetest.Content{Rules: "summit: 150", Balance: bands + summit}, Options{Trials: 3}); p.OK || p.Trials > 3 {
		t.Errorf("%s after %d trials", p.Outcome, p.Trials)
	}
}

func TestAnInterruptionLeavesTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p, _ := searched(ctx, t, balancetest.Content{Rules: "summit: 45", Balance: bands + summit}, Options{Tried: func(a Attempt) {
		if len(a.Changes) > 0 && a.Changes[0].To == 41 {
			cancel()
		}
	}})
	if p.OK || p.Outcome != Interrupted || len(p.Changes) != 1 || p.Changes[0].To != 41 || p.After[0].Value <= p.Before[0].Value {
		t.Errorf("%s:\n%s", p.Outcome, p.Diff)
	}
}

func TestWithNoChangeTheMeasuresDoNotMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p, _ := searched(ctx, t, balancetest.Content{Rules: "summit: 45", Balance: bands + summit}, Options{Tried: func(Attempt) { cancel() }})
	if p.Outcome != Interrupted || len(p.Changes) > 0 || p.After[0].Games != p.Before[0].Games {
		t.Errorf("%s, with %d games before and %d after:\n%s", p.Outcome, p.Before[0].Games, p.After[0].Games, p.Diff)
	}
}

func TestItDoesNotOverwriteAnEditMadeMeanwhile(t *testing.T) {
	p, folder := searched(t.Context(), t, balancetest.Content{Rules: "summit: 45", Balance: bands + summit}, Options{})
	if err := os.WriteFile(folder.File("rules.yaml"), []byte("summit: 45 # mine"), 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := p.Write(); err == nil || read(t, folder, "rules.yaml") != "summit: 45 # mine" {
		t.Errorf("got %v", err)
	}
}

func TestFaultsInTunablesGiveTheirLine(t *testing.T) {
	for tunable, says := range map[string]string{
		"{field: sumit, min: 0, max: 9}":             `did you mean "summit"?`,
		"{field: summit, min: 9, max: 0}":            "min must be below max",
		"{cards: foe, field: power, min: 0, max: 9}": `type or group "foe"`,
		"{cards: c1, field: name, min: 0, max: 9}":   "not a whole number",
	} {
		err := Check(balancetest.Open(t, balancetest.Content{Balance: bands + "  - " + tunable}.Write(t)))
		if err == nil || !strings.Contains(err.Error(), says) || !strings.Contains(err.Error(), "balance.yaml:5:") {
			t.Errorf("%s gives %v", tunable, err)
		}
	}
}

func TestItSizesRunsAsBalanceDoes(t *testing.T) {
	slow := "  - {name: slow, games: 20, measures: [{measure: length, min: 1}]}\ntune:\n"
	content := balancetest.Content{Balance: strings.Replace(bands, "tune:\n", slow, 1) + summit}
	options := balance.Options{Games: 400}
	p, _ := searched(t.Context(), t, content, Options{Options: options})
	for i, want := range content.Run(t, options).Measures {
		if got := p.Before[i]; got.Games != want.Games {
			t.Errorf("%s has %d games, not %d", got.Name, got.Games, want.Games)
		}
	}
}

// On a small sample some band is always missed by luck, and some idle number always seems to help.
func TestItUndoesAChangeThatTheBandsDoNotNeed(t *testing.T) {
	content := balancetest.Content{Powers: map[int]int{17: 40}, Balance: bands + "  - {cards: step, field: power, min: 3, max: 50}"}
	lab, baked := balancetest.Open(t, content.Write(t))
	knobs, err := findKnobs(lab, baked)
	if err != nil {
		t.Fatal(err)
	}
	turned := make(setting, len(knobs))
	for i, k := range knobs {
		turned[i] = map[string]int{"c2": 1, "c17": -34}[k.numbers[0].card]
	}
	s := &search{Options: Options{Trials: 1}, lab: lab, baked: baked, knobs: knobs, trials: map[string]*trial{}, active: []string{"solo"}}
	if s.best, err = s.try(t.Context(), turned, full, s.active); err != nil || !s.best.holds {
		t.Fatal(err, s.best)
	}
	err = s.prune(t.Context())
	if list, _ := changes(knobs, s.best.setting); err != nil || len(list) != 1 || list[0].Card != "c17" {
		t.Errorf("got %v, %v", list, err)
	}
}
