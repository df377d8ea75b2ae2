package balance_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/balance/balancetest"
	"github.com/deckwright/deckwright/internal/effort"
)

const controlled = `
runs:
  - name: greedy
    gate: 40
    measures:
      - {measure: win-rate, min: 35%, max: 65%}
      - {measure: gap, versus: random, min: 5%}
  - {name: random, bots: [random]}
`

const everything = controlled + `
  - name: start
    each: {option: start0}
    games: 300
    measures: [{measure: gap, versus: greedy, max: 15%}]
  - name: matrix
    players: 2
    decks: {options: [start0, start1]}
    games: 600
    measures:
      - {measure: decks, except: ["1"]}
      - {measure: first-seat}
      - {measure: length, min: 5, max: 6}
      - {measure: ending, only: [summit, vanished], min: 10%}
  - {name: skill, bots: [greedy, random], rotate: true, games: 400, measures: [{measure: win-rate}, {measure: loss}]}
`

func failures(r *balance.Result) (names []string) {
	for _, m := range r.Measures {
		if !m.OK {
			names = append(names, m.Name)
		}
	}
	return names
}

func measure(t *testing.T, r *balance.Result, name string) balance.Measure {
	t.Helper()
	at := slices.IndexFunc(r.Measures, func(m balance.Measure) bool { return m.Name == name })
	if at < 0 {
		t.Fatalf("there is no measure %q", name)
	}
	return r.Measures[at]
}

func TestASoundGameHoldsItsBands(t *testing.T) {
	r := balancetest.Content{Balance: controlled}.Run(t, balance.Options{})
	if !r.OK || r.Games != 2000 || r.Verified != 2*59 {
		t.Errorf("%d games, %d verified, failing %v", r.Games, r.Verified, r.Findings())
	}
}

func TestAnUnwinnableGameFailsItsBandWithARecord(t *testing.T) {
	lab, baked := balancetest.Open(t, balancetest.Content{Rules: "summit: 99", Balance: controlled}.Write(t))
	for _, gate := range []bool{false, true} {
		r, err := lab.Run(t.Context(), balance.Options{Gate: gate})
		if err != nil || r.OK {
			t.Fatalf("it passed: %v", err)
		}
		f := r.Findings()[0]
		if f.Line != 6 || !strings.Contains(f.Message, "greedy: win rate is 0.0%") || !strings.Contains(f.Message, "must be 35 to 65%") {
			t.Errorf("got %v", f)
		}
		if m, err := dw.Replay(f.Quote, baked.Game); err != nil || m.Outcome().Reason != "fell" {
			t.Errorf("the record is not of a loss: %v\n%s", err, f.Quote)
		}
	}
}

func TestARateThatIsTooHighQuotesAWin(t *testing.T) {
	r := balancetest.Content{Rules: "summit: 20", Balance: controlled}.Run(t, balance.Options{})
	if record := measure(t, r, "greedy: win rate").Record; !strings.Contains(record, "(summit)") {
		t.Errorf("got %q", record)
	}
}

func TestACoinFlipFailsOnlyItsControl(t *testing.T) {
	r := balancetest.Content{Rules: "{summit: 0, coin: 50}", Balance: controlled}.Run(t, balance.Options{})
	if got := failures(r); !slices.Equal(got, []string{"greedy: lead over random"}) {
		t.Errorf("the failures are %q", got)
	}
}

func TestEachKindOfMeasure(t *testing.T) {
	r := balancetest.Content{Balance: everything}.Run(t, balance.Options{})
	if got := failures(r); !slices.Equal(got, []string{"start: lead over greedy (8)", "matrix: endings (vanished)"}) {
		t.Errorf("the failures are %q", got)
	}
	for name, want := range map[string]struct {
		low, high float64
		games     int64
	}{
		"start: lead over greedy (0)":  {-0.1, 0.1, 300},
		"matrix: win rate by deck (8)": {0.98, 1, 400},
		"matrix: win rate by deck (0)": {0.1, 0.25, 400},
		"matrix: first seat wins":      {0.48, 0.6, 600},
		"matrix: length in rounds":     {5.3, 5.7, 600},
		"matrix: endings (summit)":     {0.45, 0.55, 600},
		"skill: win rate":              {0.75, 0.95, 400},
	} {
		if m := measure(t, r, name); m.Value < want.low || m.Value > want.high || m.Games != want.games {
			t.Errorf("%s is %.3f in %d games, want %v", name, m.Value, m.Games, want)
		}
	}
	lost := 400 - int64(math.Round(400*measure(t, r, "skill: win rate").Value))
	if m := measure(t, r, "skill: losses (fell)"); m.Games != lost || m.Value < 0.2 || m.Value > 0.8 {
		t.Errorf("greedy lost %d games, from both seats, but got %+v", lost, m.Estimate)
	}
	matrix := r.Runs[len(r.Runs)-2].Matrix
	if one, other := matrix.Cells[0][1], matrix.Cells[1][0]; one.Games != 200 || math.Abs(one.Value+other.Value-1) > 1e-9 || one.Value > 0.45 {
		t.Errorf("a matchup is %+v one way and %+v the other", one, other)
	}
}

func TestTheResultIsTheSameForAnyWorkers(t *testing.T) {
	lab, _ := balancetest.Open(t, balancetest.Content{Balance: everything, Powers: map[int]int{7: 20}}.Write(t))
	text := func(o balance.Options) string {
		o.Games, o.Swaps = 300, 1
		r, err := lab.Run(t.Context(), o)
		data, jsonErr := json.Marshal(r)
		if err != nil || jsonErr != nil {
			t.Fatal(err, jsonErr)
		}
		return string(data)
	}
	var done, total int
	want := text(balance.Options{Workers: 1})
	if text(balance.Options{Workers: 5, Progress: func(d, t int) { done, total = d, t }}) != want {
		t.Error("five workers differ from one")
	}
	if done != 8*300 || total != done {
		t.Errorf("progress ended at %d of %d", done, total)
	}
	if strings.Replace(text(balance.Options{Seed: "2"}), `"seed":"2"`, `"seed":"1"`, 1) == want {
		t.Error("the seed is ignored")
	}
}

func TestASmallSampleWarnsAndTheGateGivesItTheDoubt(t *testing.T) {
	content := balancetest.Content{Rules: "{summit: 0, coin: 50}", Balance: `
runs: [{name: coin, games: 4000, gate: 30, measures: [{measure: win-rate, min: 49.5%, max: 49.9%}]}]`}
	r := content.Run(t, balance.Options{Gate: true})
	if m := r.Measures[0]; !r.OK || m.Verdict != balance.Near || len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0], "too small to decide coin: win rate") {
		t.Errorf("got %s, and the warnings %q", m.Verdict, r.Warnings)
	}
	if content.Run(t, balance.Options{Games: 30}).OK {
		t.Error("a size that was asked for is not judged by its value")
	}
	content.Balance = strings.Replace(content.Balance, "min: 49.5%, max: 49.9%", "min: 40%", 1)
	if r := content.Run(t, balance.Options{}); len(r.Warnings) > 0 {
		t.Errorf("a large sample warns: %q", r.Warnings)
	}
}

func TestAskingForMoreGamesKeepsSmallRunsSmall(t *testing.T) {
	content := balancetest.Content{Balance: "runs: [{name: quick, games: 100}, {name: slow, games: 10}]"}
	for want, o := range map[int64]balance.Options{60: {Games: 50}, 220: {Games: 200}, 30: {Games: 30, Runs: []string{"slow"}}} {
		if got := content.Run(t, o).Games; got != want {
			t.Errorf("%+v plays %d games, want %d", o, got, want)
		}
	}
}

func TestFaultsInThePlanGiveTheirLine(t *testing.T) {
	for run, says := range map[string]string{
		"bots: [gredy]":                                       `unknown bot "gredy"`,
		"bots: [greedy, random], players: 1":                  "2 bots for 1 seats",
		"options: {start0: 7}":                                `cannot be "7"`,
		"gate: 5000":                                          "over the run's 1000 games",
		"each: {option: start0, cards: nope}":                 `type or group "nope"`,
		"each: {players: [1], option: start0}":                "either players or an option",
		"decks: {options: [start0, start1]}":                  "needs two seats",
		"measures: [{measure: win-rate, min: 35}]":            "write it as a percentage",
		"measures: [{measure: win-rate, min: NaN}]":           "must be a number",
		"measures: [{measure: win-rate, min: 60%, max: 40%}]": "min is above max",
		"measures: [{measure: length, min: 5%}]":              "a plain number",
		"measures: [{measure: gap, versus: frist}]":           `did you mean "first"?`,
		"measures: [{measure: gap}]":                          "versus names the run",
		"measures: [{measure: decks}]":                        "needs its run to have decks",
		"measures: [{measure: win-rate, only: [a]}]":          "has one value",
		"measures: [{measure: winrate}]":                      `did you mean "win-rate"?`,
		"measures: [{measure: length}, {measure: length}]":    "give one of them a name",
	} {
		baked := balancetest.Bake(t, balancetest.Content{Balance: "runs:\n  - {name: first}\n  - {name: second, " + run + "}"}.Write(t))
		if _, err := balance.Open(baked.Game, baked); err == nil || !strings.Contains(err.Error(), says) || !strings.Contains(err.Error(), "balance.yaml:3:") {
			t.Errorf("%s gives %v", run, err)
		}
	}
}

func TestAMisspeltStatisticFailsWithAHint(t *testing.T) {
	for measure, says := range map[string]string{
		"{measure: stat, stat: lucky turn, min: 5%}":  `did you mean "lucky turns"?`,
		"{measure: stat, stat: lucky turns, max: 20}": "write its band with %",
		"{measure: ending, only: [sumit], min: 5%}":   `did you mean "summit"?`,
	} {
		r := balancetest.Content{Balance: "runs: [{name: a, games: 20, measures: [" + measure + "]}]"}.Run(t, balance.Options{})
		if r.OK || !strings.Contains(r.Findings().Error(), says) {
			t.Errorf("%s gives %v", measure, r.Findings())
		}
	}
}

func TestAGameWithoutBandsGetsALadder(t *testing.T) {
	lab, err := balance.Open(hearts.App.Game, nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := lab.Run(t.Context(), balance.Options{Games: 60})
	if err != nil || !r.OK || measure(t, r, "greedy against random: win rate").Low < measure(t, r, "random against random: win rate").High {
		t.Errorf("got %+v, %v", r.Measures, err)
	}
}

func TestItStopsWhenCancelled(t *testing.T) {
	lab, _ := balancetest.Open(t, balancetest.Content{Balance: controlled}.Write(t))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := lab.Run(ctx, balance.Options{Games: math.MaxInt32, Progress: func(done, _ int) {
		if done > 0 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestMemoryStaysFlat(t *testing.T) {
	lab, _ := balancetest.Open(t, balancetest.Content{Balance: "runs: [{name: long}]"}.Write(t))
	games, early, late := effort.Of(30_000, 50_000, 1_000_000), int64(0), int64(0)
	live := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	_, err := lab.Run(t.Context(), balance.Options{Games: games, Progress: func(done, _ int) {
		if early == 0 && done >= 10_000 {
			early = live()
		} else if done == games {
			late = live()
		}
	}})
	if t.Logf("%d bytes live after 10,000 games, and %d after %d", early, late, games); err != nil || late == 0 || late-early > 64<<10 {
		t.Errorf("memory has grown: %v", err)
	}
}
