package sim

import (
	"context"
	"errors"
	"math"
	"strings"
	"sync/atomic"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/hearts"
)

func run(t *testing.T, plan Plan) *Tally {
	t.Helper()
	tally, err := Run(t.Context(), plan)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestResultIsTheSameForAnyWorkers(t *testing.T) {
	var progress atomic.Int64
	plan := Plan{Game: hearts.App.Game, Bots: []string{"greedy", "ismcts:10", "random", "random"}, Games: 101, Workers: 1}
	want := run(t, plan)
	plan.Progress = func(games int) { progress.Add(int64(games)) }
	for _, plan.Workers = range []int{2, 7, 500} {
		if got := run(t, plan); *got != *want {
			t.Errorf("%d workers give %+v, and one gives %+v", plan.Workers, got, want)
		}
	}
	if plan.Setup.Seed = dw.SeedOf("other"); run(t, plan).Digest() == want.Digest() {
		t.Error("the digest ignores the seed")
	}
	if want.Games != 101 || want.Moves != 101*64 || progress.Load() != 4*101 {
		t.Errorf("%d games, %d moves, progress %d", want.Games, want.Moves, progress.Load())
	}
}

func TestDigestCoversEachOutcomeAndItsPlace(t *testing.T) {
	a, b := dw.Outcome{Seats: 2, Scores: [8]int{1, 2}}, dw.Outcome{Seats: 2, Scores: [8]int{2, 1}}
	won, struck := a, a
	won.Winners, struck.Reason = 1, "struck"
	seen := map[string]bool{}
	for _, outcomes := range [][2]dw.Outcome{{a, a}, {a, b}, {b, a}, {won, a}, {struck, a}} {
		tally := Tally{Seats: 2}
		tally.add(0, 5, outcomes[0])
		tally.add(1, 5, outcomes[1])
		seen[tally.Digest()] = true
	}
	if len(seen) != 5 {
		t.Errorf("five results have %d digests", len(seen))
	}
}

func TestIntervals(t *testing.T) {
	tally := Tally{Seats: 2}
	for game := range 100 {
		o := dw.Outcome{Seats: 2, Scores: [8]int{game % 2 * 10}}
		if game < 42 {
			o.Winners = 1
		}
		tally.add(game, 1, o)
	}
	for got, want := range map[Estimate]Estimate{
		tally.WinRate(0): {0.42, 0.3280, 0.5179}, tally.WinRate(1): {0, 0, 0.0370}, tally.Score(0): {5, 4.0151, 5.9849},
	} {
		if math.Abs(got.Value-want.Value)+math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) > 0.0002 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

// faulty is Hearts whose moves do nothing, or panic.
type faulty struct {
	dw.Game
	panics bool
}

type faultyState struct {
	dw.State
	panics bool
}

func (g faulty) New(s dw.Setup, _ dw.State, log *dw.Log) (dw.State, error) {
	state, err := g.Game.New(s, nil, log)
	return faultyState{state, g.panics}, err
}

func (s faultyState) Apply(dw.Seat, dw.Move, *dw.Log) {
	if s.panics {
		panic("a bug")
	}
}

func TestFaultyRulesGiveTheirSeed(t *testing.T) {
	for panics, says := range map[bool]string{true: "failed: a bug", false: "has not ended"} {
		_, err := Run(t.Context(), Plan{Game: faulty{hearts.App.Game, panics}, Bots: []string{"random"}, Games: 3, Workers: 1})
		if err == nil || !strings.Contains(err.Error(), says) || !strings.Contains(err.Error(), dw.Seed{}.Derive(0).String()) {
			t.Errorf("got %v", err)
		}
	}
}

func TestItStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	plan := Plan{Game: hearts.App.Game, Bots: []string{"greedy"}, Games: math.MaxInt32, Workers: 2, Progress: func(int) { cancel() }}
	if tally, err := Run(ctx, plan); !errors.Is(err, context.Canceled) || tally.Games > 512 {
		t.Errorf("%d games, %v", tally.Games, err)
	}
}
