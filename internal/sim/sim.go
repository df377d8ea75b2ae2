// Package sim plays many games between bots. Each game's seeds depend only on
// its number, and totals are sums of integers, so the result is the same however
// the games are shared among workers or machines.
package sim

import (
	"context"
	"errors"
	"time"

	dw "github.com/deckwright/deckwright"
)

// A Plan says what to simulate.
type Plan struct {
	Game  dw.Game
	Setup dw.Setup // its seed is the one that every game's is derived from
	Bots  []string // one for each seat, or one for all
	Games int
	Shard Shard // the part of those games to play; all by default

	// These are as in a [Crew].
	Workers  int
	Patience time.Duration
	Progress func(games int)
}

// Run plays the plan's games. If it is cancelled, it returns those that ended.
func Run(ctx context.Context, plan Plan) (*Tally, error) {
	seating, err := Seat(plan.Game, plan.Setup, plan.Bots)
	if err != nil {
		return nil, err
	}
	var tallies []*Tally
	from, to := plan.Shard.Span(plan.Games)
	crew := Crew{Workers: plan.Workers, Patience: plan.Patience, Progress: plan.Progress}
	err = crew.Each(ctx, from, to, func(w *Worker) Job {
		tally := &Tally{Seats: seating.Setup.Seats}
		tallies = append(tallies, tally)
		return func(number int) error {
			end, moves, err := w.Play(seating, number)
			if err == nil {
				tally.add(number, moves, end.Outcome())
			}
			return err
		}
	})
	if _, faulty := errors.AsType[*Fault](err); faulty {
		return nil, err // a worker that is stuck still owns its tally
	}
	total := &Tally{Seats: seating.Setup.Seats}
	for _, tally := range tallies {
		total.merge(tally)
	}
	return total, err
}
