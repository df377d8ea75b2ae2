package sim

import (
	"context"
	"sync"
	"sync/atomic"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/probe"
)

// maxMoves stops rules that never end.
const maxMoves = 100_000

// A Worker plays one game at a time. What it returns is good until its next game.
type Worker struct {
	ctx    context.Context
	tables map[*Seating]*table

	// The supervisor reads the rest.
	seating       atomic.Pointer[Seating] // nil while idle
	number, beats atomic.Int64
	mu            sync.Mutex
	trail         trail
}

// A trail is how far a watched game has come.
type trail struct {
	kept     bool
	steps    []step
	applying bool // the last step has not finished
}

// A table is what a worker reuses between games of one seating.
type table struct {
	players []*bot.Player
	state   dw.State
}

func (w *Worker) deal(s *Seating, number int, log *dw.Log) (*table, error) {
	w.seating.Store(s)
	w.number.Store(int64(number))
	w.beats.Add(1)
	t := w.tables[s]
	if t == nil {
		t = &table{}
		for _, name := range s.Bots {
			player, _ := bot.New(s.Game, name) // Seat has checked the name
			t.players = append(t.players, player)
		}
		w.tables[s] = t
	}
	setup := s.setupOf(number)
	for seat, player := range t.players {
		player.Seed(setup.Seed.Derive(uint64(seat)))
	}
	var err error
	if t.state, err = s.Game.New(setup, t.state, log); err != nil {
		return nil, dw.Errorf(dw.BadSetup, "%v", err)
	}
	return t, nil
}

// mayGoOn is asked before each move, or each stride of them.
func (w *Worker) mayGoOn(moves int) error {
	if moves >= maxMoves {
		return w.fault("has not ended after %d moves", maxMoves)
	}
	return w.ctx.Err()
}

// Play plays a game as fast as it can.
func (w *Worker) Play(s *Seating, number int) (end dw.State, moves int, err error) {
	t, err := w.deal(s, number, nil)
	if err != nil {
		return nil, 0, err
	}
	stride := 1
	if s.Setup.Forgetful == dw.Everyone { // no bot thinks, so no move is slow
		stride = maxMoves
	}
	for t.state.ToMove() != dw.Nobody {
		if err := w.mayGoOn(moves); err != nil {
			return nil, 0, err
		}
		moves += bot.Play(t.state, t.players, stride)
		w.beats.Add(1)
	}
	return t.state, moves, nil
}

// Watch plays the same game as Play, but logs it, keeps its moves for
// [Worker.Verify], and checks the game's invariants after each. The log may be nil.
func (w *Worker) Watch(s *Seating, number int, log *dw.Log) (end dw.State, moves int, err error) {
	w.leave(trail{kept: true, steps: w.trail.steps[:0]})
	t, err := w.deal(s, number, log)
	if err != nil {
		return nil, 0, err
	}
	checker, _ := t.state.(dw.Checker)
	for ; t.state.ToMove() != dw.Nobody; moves++ {
		if err := w.mayGoOn(moves); err != nil {
			return nil, 0, err
		}
		seat := t.state.ToMove().First()
		move := t.players[seat].Move(t.state, seat)
		w.leave(trail{kept: true, steps: append(w.trail.steps, step{seat, move}), applying: true})
		t.state.Apply(seat, move, log)
		w.leave(trail{kept: true, steps: w.trail.steps})
		w.beats.Add(1)
		if checker == nil {
			continue
		}
		if err := checker.Check(); err != nil {
			return nil, 0, w.fault("breaks an invariant: %v", err)
		}
	}
	if err := probe.Open(t.state.Piles()).Conserved(); err != nil {
		return nil, 0, w.fault("has lost or doubled a card: %v", err)
	}
	return t.state, moves, nil
}

func (w *Worker) leave(t trail) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.trail = t
}

// Verify checks that the game just watched replays from its record to the same
// end, and returns that record.
func (w *Worker) Verify() (record string, err error) {
	s := w.seating.Load()
	m, err := s.match(int(w.number.Load()), w.trail.steps)
	if err == nil {
		record = m.Record()
		m, err = dw.Replay(record, s.Game)
	}
	if err != nil {
		return "", w.fault("does not replay: %v", err)
	}
	if played := w.tables[s].state.Outcome(); m.Outcome() != played || !m.Over() {
		return "", w.fault("does not replay: it ended %+v, but its record ends %+v", played, m.Outcome())
	}
	return record, nil
}
