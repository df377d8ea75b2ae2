package sim

import (
	"context"
	"errors"
	"math"
	"sync/atomic"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/stats"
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
	for got, want := range map[stats.Estimate][3]float64{
		tally.WinRate(0): {0.42, 0.3280, 0.5179}, tally.WinRate(1): {0, 0, 0.0370}, tally.Score(0): {5, 4.0029, 5.9971},
	} {
		if math.Abs(got.Value-want[0])+math.Abs(got.Low-want[1])+math.Abs(got.High-want[2]) > 0.0002 {
			t.Errorf("got %v, want %v", got, want)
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
