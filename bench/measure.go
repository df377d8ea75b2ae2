package main

import (
	"cmp"
	"runtime"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/sim"
)

// A work does something, and says how many of it.
type work func() (count int, err error)

// rates runs some works in turn, so that a busy spell falls on them alike. It returns
// how many each did for a CPU second.
func (b *bench) rates(runs int, works ...work) ([]samples, error) {
	rates := make([]samples, len(works))
	for range runs {
		for i, do := range works {
			start := cpuTime()
			count, err := do()
			if err := cmp.Or(err, b.ctx.Err()); err != nil {
				return nil, err
			}
			rates[i] = append(rates[i], float64(count)/(cpuTime()-start).Seconds())
		}
	}
	return rates, nil
}

// quick is the number of runs for what takes under a second.
func (b *bench) quick() int { return 3 * b.runs }

// each turns a rate into the time for one, in some unit.
func each(rate samples, unit time.Duration) samples { return samples{1 / unit.Seconds()}.over(rate) }

// games is what deckwright sim does on one worker.
func (b *bench) games(g dw.Game, setup dw.Setup, bot string, games int) work {
	return func() (int, error) {
		_, err := sim.Run(b.ctx, sim.Plan{Game: g, Setup: setup, Bots: []string{bot}, Games: games, Workers: 1})
		return games, err
	}
}

// steps is the loop by which stated baselines are scaled to this machine.
func steps() (int, error) {
	const turns = 100_000_000
	x := uint64(1)
	for range turns {
		x = x*6364136223846793005 + 1442695040888963407
		x ^= x >> 29
	}
	runtime.KeepAlive(x)
	return turns, nil
}

// scaled takes a rate that was stated for a machine with a step of 2 ns.
func scaled(stated float64, steps samples) samples { return steps.over(samples{0.5e9 / stated}) }
