// Package bench measures the engine through the same doors that authors use.
// docs/performance.md has the method and the figures.
package bench

import (
	"fmt"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/sim"
)

// OpenSpiel's Hearts, a second, on a machine whose step took 2 ns.
const (
	openSpielGames       = 44_000
	openSpielSimulations = 38_000
	statedStep           = 2.0
)

var sink uint64

// step times the loop by which stated baselines are scaled, in nanoseconds a turn.
func step() float64 {
	const turns = 200_000_000
	start, x := time.Now(), uint64(1)
	for range turns {
		x = x*6364136223846793005 + 1442695040888963407
		x ^= x >> 29
	}
	sink = x
	return float64(time.Since(start)) / turns
}

func report(b *testing.B, done int, unit string, baseline float64) {
	b.StopTimer()
	rate := float64(done) / b.Elapsed().Seconds()
	b.ReportMetric(rate, unit+"/s")
	if baseline > 0 && b.Elapsed() > time.Second/2 {
		ns := step()
		b.ReportMetric(ns, "ns/step")
		b.ReportMetric(rate/(baseline*statedStep/ns), "x-OpenSpiel")
	}
}

func simulate(b *testing.B, g dw.Game, setup dw.Setup, baseline float64) {
	b.ReportAllocs()
	if _, err := sim.Run(b.Context(), sim.Plan{Game: g, Setup: setup, Bots: []string{"random"}, Games: b.N, Workers: 1}); err != nil {
		b.Fatal(err)
	}
	report(b, b.N, "games", baseline)
}

// With the pass drawn at random a game has 61 moves, as the baseline's does.
var anyPass = dw.Setup{Options: map[string]string{"pass": "random"}}

func BenchmarkHeartsGames(b *testing.B) { simulate(b, hearts.App.Game, anyPass, openSpielGames) }

func BenchmarkHeartsSearch(b *testing.B) {
	var positions []*dw.Match
	random, _ := bot.New(hearts.App.Game, "random")
	for deal := uint64(0); len(positions) < 200; deal++ {
		c := gametest.Start(b, hearts.App.Game, dw.Setup{Seed: dw.Seed{}.Derive(deal), Options: map[string]string{"pass": "left"}})
		for c.Len() < 12+16+int(deal%20) { // 16 to 35 cards played, as the baseline's were
			move, _ := random.Advise(c.Match, c.ToMove().First())
			c.Plays(c.ToMove().First(), move)
		}
		if len(c.Legal(c.ToMove().First())) > 1 {
			positions = append(positions, c.Match)
		}
	}
	search, _ := bot.New(hearts.App.Game, "ismcts:1000")
	b.ResetTimer()
	for i := range b.N {
		m := positions[i%len(positions)]
		search.Move(m.State(), m.ToMove().First())
	}
	report(b, 1000*b.N, "simulations", openSpielSimulations)
}

func descents(b *testing.B) dw.Game {
	e, err := edition.Open(xenocide.App)
	if err != nil {
		b.Fatal(err)
	}
	return e.Game
}

func BenchmarkXenocideGames(b *testing.B) {
	g := descents(b)
	for seats := 1; seats <= 4; seats++ {
		b.Run(fmt.Sprint("seats=", seats), func(b *testing.B) { simulate(b, g, dw.Setup{Seats: seats}, 0) })
	}
}

// A playout is what search repeats: sample a world, and play it out at random.
func BenchmarkPlayout(b *testing.B) {
	for _, g := range []dw.Game{hearts.App.Game, descents(b)} {
		b.Run(g.Info().ID, func(b *testing.B) {
			view, r := gametest.Start(b, g, dw.Setup{}).View(0), dw.NewRand(dw.Seed{})
			var playout bot.Playout
			var world dw.State
			b.ReportAllocs()
			for b.Loop() {
				world = g.Sample(view, r, world)
				playout.Run(world, r, 1000)
			}
		})
	}
}
