package main

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/sim"
	"github.com/deckwright/deckwright/internal/stats"
)

// rustGames are the Rust engine's for a CPU second, from one seat to four. They were not calibrated.
var rustGames = []float64{62_000, 72_000, 75_000, 83_000}

var classic = map[string]string{"solo": "classic"}

func (b *bench) xenocide() error {
	e, err := edition.Open(xenocide.App)
	if err != nil {
		return err
	}
	var works []work
	for seats := range rustGames {
		works = append(works, b.games(e.Game, dw.Setup{Seats: seats + 1}, "random", 50_000))
	}
	rebuild, moves, err := rebuilds(e.Game)
	if err != nil {
		return err
	}
	rates, err := b.rates(b.quick(), append(works, rebuild)...)
	if err != nil {
		return err
	}
	for i, stated := range rustGames {
		b.targets = append(b.targets, target{fmt.Sprintf("Random Xenocide descents a CPU second, %d at the table", i+1), rates[i], samples{stated}, "The Rust engine, stated", 2, false})
	}
	b.targets = append(b.targets, target{fmt.Sprintf("Microseconds to rebuild a won descent of %d moves", moves),
		each(rates[len(works)], time.Microsecond), samples{1000.0 / 3}, "An earlier build, stated", 0.2, true})
	return nil
}

// rebuilds replays the first solo descent that greedy wins, checking every digest.
func rebuilds(g dw.Game) (_ work, moves int, err error) {
	greedy, err := bot.New(g, "greedy")
	var m *dw.Match
	for deal := uint64(0); err == nil && (m == nil || m.Outcome().Winners == dw.Nobody); deal++ {
		m, err = playOut(g, dw.Setup{Seed: dw.Seed{}.Derive(deal)}, greedy, math.MaxInt)
	}
	if err != nil {
		return nil, 0, err
	}
	record := m.Record()
	return func() (count int, err error) {
		for ; count < 1000 && err == nil; count++ {
			_, err = dw.Replay(record, g)
		}
		return count, err
	}, m.Len(), nil
}

// solo plays deals that no bot was tuned on, as their seed is new each time.
func (b *bench) solo() error {
	const deals = 2000
	e, err := edition.Open(xenocide.App)
	if err != nil {
		return err
	}
	var won, perMove samples
	var wins, games int64
	for range b.runs {
		start := cpuTime()
		tally, err := sim.Run(b.ctx, sim.Plan{
			Game: e.Game, Setup: dw.Setup{Seed: dw.NewSeed(), Options: classic}, Bots: []string{"scryer"},
			Games: (deals + b.runs - 1) / b.runs, Workers: runtime.NumCPU(),
		})
		if err := cmp.Or(err, b.ctx.Err()); err != nil {
			return err
		}
		wins, games = wins+tally.Wins[0], games+tally.Games
		won, perMove = append(won, 100*tally.WinRate(0).Value), append(perMove, 1000*(cpuTime()-start).Seconds()/float64(tally.Moves))
	}
	rate := stats.Rate(wins, games)
	b.targets = append(b.targets,
		target{fmt.Sprintf("Classic solo won by `scryer`, in a hundred: %.1f of %d fresh deals, 95%% interval %.1f to %.1f", 100*rate.Value, games, 100*rate.Low, 100*rate.High),
			won, samples{42}, "The best published bot, stated", math.Ceil(100*55.0/42) / 100, false},
		target{"Its CPU milliseconds a move", perMove, samples{6800}, "The same bot, stated", 0.01, true})
	return nil
}

func (b *bench) tempofront() error {
	e, err := edition.Open(tempofront.App)
	if err != nil {
		return err
	}
	rates, err := b.rates(b.quick(), b.games(e.Game, dw.Setup{}, "random", 3000), b.games(e.Game, dw.Setup{}, "greedy", 200))
	if err == nil {
		b.note("TempoFront games a CPU second, `random`", rates[0])
		b.note("TempoFront games a CPU second, `greedy`", rates[1])
	}
	return err
}
