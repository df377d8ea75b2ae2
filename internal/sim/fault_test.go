package sim

import (
	"errors"
	"strings"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/hearts"
)

// faulty is Hearts with a bug from the sixth move on.
type faulty struct {
	dw.Game
	bug func(s *faultyState, seat dw.Seat, m dw.Move, log *dw.Log)
}

type faultyState struct {
	dw.State
	game   faulty
	moves  int
	broken error
}

func (g faulty) New(s dw.Setup, _ dw.State, log *dw.Log) (dw.State, error) {
	state, err := g.Game.New(s, nil, log)
	return &faultyState{State: state, game: g}, err
}

func (s *faultyState) Apply(seat dw.Seat, m dw.Move, log *dw.Log) {
	if s.moves++; s.moves > 5 {
		s.game.bug(s, seat, m, log)
		return
	}
	s.State.Apply(seat, m, log)
}

func (s *faultyState) Check() error { return s.broken }

func wantFault(t *testing.T, err error, g dw.Game, says string, moves int) {
	t.Helper()
	fault, ok := errors.AsType[*Fault](err)
	if !ok || !strings.Contains(err.Error(), says) || !strings.Contains(err.Error(), dw.Seed{}.Derive(0).String()) {
		t.Fatalf("got %v, want a fault that gives its seed and says %q", err, says)
	}
	m, err := dw.Replay(fault.Record, g)
	if err != nil || m.Len() != moves || m.Setup().Seed != fault.Seed {
		t.Errorf("want a record of %d moves, got %v:\n%.500s", moves, err, fault.Record)
	}
}

func TestFaultyRulesGiveTheirSeedAndRecord(t *testing.T) {
	release := make(chan struct{})
	defer close(release)
	for _, c := range []struct {
		says     string
		moves    int
		patience time.Duration
		bug      func(*faultyState, dw.Seat, dw.Move, *dw.Log)
	}{
		{"panicked: a bug; its record stops before move 6", 5, 0, func(*faultyState, dw.Seat, dw.Move, *dw.Log) { panic("a bug") }},
		{"has not ended", maxRecorded, 0, func(*faultyState, dw.Seat, dw.Move, *dw.Log) {}},
		{"is stuck", 5, time.Second, func(*faultyState, dw.Seat, dw.Move, *dw.Log) { <-release }},
	} {
		g := faulty{hearts.App.Game, c.bug}
		_, err := Run(t.Context(), Plan{Game: g, Bots: []string{"random"}, Games: 3, Workers: 1, Patience: c.patience})
		wantFault(t, err, g, c.says, c.moves)
	}
}

func watchOne(t *testing.T, g dw.Game) error {
	t.Helper()
	seating, err := Seat(g, dw.Setup{}, []string{"random"})
	if err != nil {
		t.Fatal(err)
	}
	return Crew{}.Each(t.Context(), 0, 1, func(w *Worker) Job {
		return func(number int) error {
			_, _, err := w.Watch(seating, number, nil)
			if err == nil {
				_, err = w.Verify()
			}
			return err
		}
	})
}

func TestWatchingFindsBrokenInvariantsAndFalseReplays(t *testing.T) {
	if err := watchOne(t, hearts.App.Game); err != nil {
		t.Fatal(err)
	}
	broken := faulty{hearts.App.Game, func(s *faultyState, _ dw.Seat, _ dw.Move, _ *dw.Log) { s.broken = errors.New("five suits") }}
	wantFault(t, watchOne(t, broken), broken, "breaks an invariant: five suits", 6)

	twoFaced := faulty{hearts.App.Game, func(s *faultyState, seat dw.Seat, m dw.Move, log *dw.Log) {
		if log != nil {
			m = s.Moves(seat, nil)[0]
		}
		s.State.Apply(seat, m, log)
	}}
	if err := watchOne(t, twoFaced); err == nil || !strings.Contains(err.Error(), "does not replay") {
		t.Errorf("rules that play otherwise when logged gave %v", err)
	}
}
