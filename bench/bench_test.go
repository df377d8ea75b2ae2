package main

import (
	"math"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/sim"
)

// A bare loop that skipped a rule would flatter itself.
func TestTheBareLoopScoresAsTheEngineDoes(t *testing.T) {
	const games = 100_000
	tally, err := sim.Run(t.Context(), sim.Plan{Game: hearts.App.Game, Setup: anyPass, Bots: []string{"random"}, Games: games, Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	var r splitMix
	var sum, squares, engineSum, engineSquares float64
	for range games {
		points := bareGame(&r)
		if total := points[0] + points[1] + points[2] + points[3]; total != 26 && total != 78 {
			t.Fatalf("a game scored %v", points)
		}
		for _, p := range points {
			sum, squares = sum+float64(p), squares+float64(p*p)
		}
	}
	for seat := range 4 {
		engineSum, engineSquares = engineSum+float64(tally.Scores[seat]), engineSquares+float64(tally.Squares[seat])
	}
	if math.Abs(sum/engineSum-1) > 0.003 || math.Abs(squares/engineSquares-1) > 0.01 {
		t.Errorf("the bare loop's points and their squares sum to %.0f and %.0f, and the engine's to %.0f and %.0f", sum, squares, engineSum, engineSquares)
	}
}

func TestWhatIsMeasuredAllocatesLittle(t *testing.T) {
	e, err := edition.Open(xenocide.App)
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{ctx: t.Context()}
	search, searchErr := searches()
	rebuild, _, err := rebuilds(e.Game)
	if err != nil || searchErr != nil {
		t.Fatal(err, searchErr)
	}
	for name, c := range map[string]struct {
		work
		most float64 // for each one
	}{
		"a game of Hearts": {b.games(hearts.App.Game, anyPass, "random", 20_000), 0.01},
		"a descent":        {b.games(e.Game, dw.Setup{Seats: 1}, "random", 20_000), 0.01},
		"a simulation":     {search, 0.03},
		"a rebuild":        {rebuild, 700},
	} {
		var count int
		if all := testing.AllocsPerRun(1, func() { count, err = c.work() }); err != nil || all/float64(count) > c.most {
			t.Errorf("%s makes %.3f allocations, not at most %v (%v)", name, all/float64(count), c.most, err)
		}
	}
}

func TestTheTableGivesRatiosAndOwnsUpToAMiss(t *testing.T) {
	b := &bench{targets: []target{
		{"Games", samples{412_345, 300_000, 500_000}, samples{50_000}, "Peer", 8, false},
		{"Time", samples{3, 2, 9}, samples{1, 1, 2}, "Bare", 2.5, true},
	}}
	var text strings.Builder
	b.print(&text)
	for _, want := range []string{
		"| Games | 412,000 (300,000 to 500,000) | Peer: 50,000 | 8.25 (6.00 to 10.0) | 8 or more | Yes |",
		"| Time | 3.00 (2.00 to 9.00) | Bare: 1.00 | 3.00 (2.00 to 4.50) | 2.5 or less | No |",
	} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("the table lacks %q:%s", want, &text)
		}
	}
}
