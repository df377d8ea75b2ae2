// Package sim plays many games between bots. Each game's seeds depend only on
// its number, and totals are sums of integers, so the result is the same however
// the games are shared among workers.
package sim

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
)

// A Plan says what to simulate.
type Plan struct {
	Game    dw.Game
	Setup   dw.Setup // its seed is the one that every game's is derived from
	Bots    []string // one for each seat, or one for all
	Games   int
	Workers int

	// Progress, if set, is told how many more games have finished. Workers call it
	// concurrently.
	Progress func(games int)
}

// Bot returns the name of a seat's bot.
func (p *Plan) Bot(seat int) string { return p.Bots[seat%len(p.Bots)] }

// maxMoves stops rules that never end.
const maxMoves = 100_000

// Run plays the plan's games.
func Run(ctx context.Context, plan Plan) (*Tally, error) {
	if err := plan.resolve(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	total := &Tally{Seats: plan.Setup.Seats}
	queue := &queue{games: plan.Games, workers: plan.Workers}
	var mu sync.Mutex
	var wg sync.WaitGroup
	for range plan.Workers {
		wg.Go(func() {
			tally, err := work(ctx, &plan, queue)
			if err != nil {
				cancel(err)
			}
			mu.Lock()
			defer mu.Unlock()
			total.merge(tally)
		})
	}
	wg.Wait()
	return total, context.Cause(ctx)
}

func (p *Plan) resolve() (err error) {
	if p.Setup, err = p.Game.Info().Resolve(p.Setup); err != nil {
		return err
	}
	if n := len(p.Bots); n != 1 && n != p.Setup.Seats {
		return dw.Errorf(dw.BadSetup, "%d bots for %d seats: name one for each seat, or one for all", n, p.Setup.Seats)
	}
	p.Setup.Generator = dw.SplitMix64
	p.Workers = max(1, min(p.Workers, p.Games))
	return nil
}

// A queue hands out runs of game numbers: long enough that workers seldom meet
// on the counter, short enough that slow bots still show progress.
type queue struct {
	games, workers int
	next           atomic.Int64
}

func (q *queue) take() (from, to int) {
	size := min(max(q.games/(q.workers*500), 1), 256)
	to = int(q.next.Add(int64(size)))
	return to - size, min(to, q.games)
}

// A worker owns all that it writes to.
type worker struct {
	game    dw.Game
	seed    dw.Seed
	setup   dw.Setup
	players []*bot.Player
	stride  int // moves between looks at the context: one if a move may be slow
	state   dw.State
	tally   Tally
}

func work(ctx context.Context, plan *Plan, q *queue) (*Tally, error) {
	w := &worker{game: plan.Game, seed: plan.Setup.Seed, setup: plan.Setup, tally: Tally{Seats: plan.Setup.Seats}}
	w.setup.Forgetful, w.stride = dw.Everyone, maxMoves
	for seat := range dw.Seat(w.setup.Seats) {
		player, err := bot.New(w.game, plan.Bot(int(seat)))
		if err != nil {
			return &w.tally, err
		}
		if player.NeedsView() {
			w.setup.Forgetful &^= dw.Only(seat)
			w.stride = 1
		}
		w.players = append(w.players, player)
	}
	for from, to := q.take(); from < to; from, to = q.take() {
		for number := from; number < to; number++ {
			if err := w.play(ctx, number); err != nil {
				return &w.tally, err
			}
		}
		if plan.Progress != nil {
			plan.Progress(to - from)
		}
	}
	return &w.tally, nil
}

// RulesFault is the code of an error for rules that panicked or never ended.
const RulesFault = "rules_fault"

func (w *worker) play(ctx context.Context, number int) (err error) {
	moves := 0
	w.setup.Seed = w.seed.Derive(uint64(number))
	defer func() {
		if cause := recover(); cause != nil {
			err = dw.Errorf(RulesFault, "game %d (%s, seed %s) failed: %v", number, w.setup.Generator, w.setup.Seed, cause)
		}
	}()
	s, err := w.game.New(w.setup, w.state, nil)
	if err != nil {
		return dw.Errorf(dw.BadSetup, "%v", err)
	}
	w.state = s
	for seat, player := range w.players {
		player.Seed(w.setup.Seed.Derive(uint64(seat)))
	}
	for s.ToMove() != dw.Nobody {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if moves >= maxMoves {
			panic(fmt.Sprintf("it has not ended after %d moves", maxMoves))
		}
		moves += bot.Play(s, w.players, w.stride)
	}
	w.tally.add(number, moves, s.Outcome())
	return nil
}
