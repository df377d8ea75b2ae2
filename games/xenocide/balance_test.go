package xenocide_test

import (
	"encoding/json"
	"math"
	"os"
	"runtime"
	"strconv"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/games/xenocide/internal/measured"
	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/sim"
	"github.com/deckwright/deckwright/pack"
)

func bakeShipped(t *testing.T) *bake.Baked {
	t.Helper()
	baked, err := bake.Bake(bake.Folder{Path: "content"}, []*pack.Spec{xenocide.App.Spec})
	if err != nil {
		t.Fatal(err)
	}
	return baked
}

func greedySolo(t *testing.T, g dw.Game, games int, options map[string]string) *sim.Tally {
	t.Helper()
	setup := dw.Setup{Seed: dw.SeedOf("1/solo"), Options: options} // the deals of the run called solo
	tally, err := sim.Run(t.Context(), sim.Plan{Game: g, Setup: setup, Bots: []string{"greedy"}, Games: games, Workers: runtime.GOMAXPROCS(0)})
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func figureOf(f balance.Figure) measured.Figure {
	round := func(value float64) float64 { return math.Round(value*1e4) / 1e4 }
	return measured.Figure{Value: round(f.Value), Low: round(f.Low), High: round(f.High), Games: int(f.Games)}
}

func measureFigures(t *testing.T, baked *bake.Baked) measured.Figures {
	t.Helper()
	lab, err := balance.Open(baked.Game, baked)
	if err != nil {
		t.Fatal(err)
	}
	result, err := lab.Run(t.Context(), balance.Options{Runs: []string{"solo", "classic solo", "company"}, Workers: runtime.GOMAXPROCS(0)})
	if err != nil {
		t.Fatal(err)
	}
	f := measured.Figures{Gameplay: baked.Pack.GameplayHash, Wins: map[string]measured.Figure{}}
	solo := map[string]map[string]measured.Figure{}
	for _, table := range result.Runs[0].Tables {
		solo[table.Name] = map[string]measured.Figure{}
		for _, row := range table.Rows {
			solo[table.Name][row.Key] = figureOf(row)
		}
	}
	f.Cost, f.Played, f.Turns = solo[rules.CostStat], solo[rules.PlayedStat], solo[rules.TurnsStat]
	f.Clean = solo[rules.CleanStat][""]
	for _, run := range result.Runs {
		if run.Bots[0] == "greedy" {
			f.Wins[strings.Fields(run.Variant + " " + run.Name)[0]] = figureOf(run.Wins)
		}
	}
	return f
}

func TestGoldenFigures(t *testing.T) {
	baked := bakeShipped(t)
	play := greedySolo(t, baked.Game, 40, nil).Digest()
	if os.Getenv("DECKWRIGHT_UPDATE") != "" {
		f := measureFigures(t, baked)
		f.Play = play
		text, _ := json.MarshalIndent(f, "", " ")
		if err := os.WriteFile("internal/measured/figures.json", append(text, '\n'), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	f, ok := measured.For(baked.Pack.GameplayHash)
	if !ok || f.Play != play {
		t.Fatal("the content, the rules or greedy has changed since the figures were measured; run make golden")
	}
	if solo := f.Wins["solo"]; solo.Games < 10_000 || math.Abs(solo.Value-0.42) > 0.03 || len(f.Cost) != rules.Entities {
		t.Errorf("solo is %+v, with %d costs", solo, len(f.Cost))
	}
	if f.Played["GS"].Low <= max(f.Played["GB"].High, f.Played["GD"].High, f.Played["GV"].High) {
		t.Errorf("denying Swarm should make Cthulhu take the most to ruin: %+v", f.Played)
	}
}

func TestReinforcementIsNearest42Percent(t *testing.T) {
	games := effort.Of(0, 0, 10_000)
	if games == 0 {
		t.Skip("it takes DECKWRIGHT_FULL=1")
	}
	g := bakeShipped(t).Game
	setup, _ := g.Info().Resolve(dw.Setup{})
	shipped, _ := strconv.Atoi(setup.Options["reinforcement"])
	miss := func(r int) float64 {
		rate := greedySolo(t, g, games, map[string]string{"reinforcement": strconv.Itoa(r)}).WinRate(0).Value
		t.Logf("R = %d wins %.1f%%", r, 100*rate)
		return math.Abs(rate - 0.42)
	}
	if own := miss(shipped); miss(shipped-1) <= own || miss(shipped+1) < own {
		t.Errorf("a neighbour of %d is nearer", shipped)
	}
}
