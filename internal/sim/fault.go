package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
)

// RulesFault is the code of a [Fault].
const RulesFault = "rules_fault"

// maxRecorded keeps the record of an endless game readable.
const maxRecorded = 2000

// A Fault is a game in which the rules panicked, never ended, broke an invariant
// or did not replay.
type Fault struct {
	Number int
	Seed   dw.Seed
	// Record is the game up to the fault, or "" if that was in the deal.
	Record string

	seating *Seating
	cause   string
	where   string
	trail   trail
}

func (f *Fault) Error() string {
	return fmt.Sprintf("game %d (%s, seed %s) %s%s", f.Number, f.seating.Setup.Generator, f.Seed, f.cause, f.where)
}

// Unwrap gives the fault its code.
func (f *Fault) Unwrap() error { return dw.Errorf(RulesFault, "%s", f.Error()) }

func (w *Worker) fault(format string, args ...any) *Fault {
	cause, seating := fmt.Sprintf(format, args...), w.seating.Load()
	if seating == nil {
		panic(cause) // no game was being played, so the bug is ours
	}
	return w.faultAt(seating, cause)
}

func (w *Worker) faultAt(s *Seating, cause string) *Fault {
	w.mu.Lock()
	defer w.mu.Unlock()
	number := int(w.number.Load())
	f := &Fault{Number: number, Seed: s.setupOf(number).Seed, seating: s, cause: cause, trail: w.trail}
	f.trail.steps = slices.Clone(f.trail.steps)
	return f
}

// investigate gives a fault its record. The rules have failed once already, so
// all of this runs under supervision too.
func (c Crew) investigate(ctx context.Context, f *Fault) {
	alone := Crew{Patience: c.Patience}
	if !f.trail.kept {
		err := alone.each(ctx, f.Number, f.Number+1, func(w *Worker) Job {
			return func(number int) error {
				if _, _, err := w.Watch(f.seating, number, nil); err != nil {
					return err
				}
				return w.fault("did not fail again")
			}
		})
		again, ok := errors.AsType[*Fault](err)
		if !ok {
			return
		}
		f.trail = again.trail
	}
	written := make(chan [2]string, 1)
	_ = alone.each(ctx, f.Number, f.Number+1, func(w *Worker) Job { // failing here only costs the record
		return func(int) error {
			w.seating.Store(f.seating)
			record, where := f.writeUp()
			written <- [2]string{record, where}
			return nil
		}
	})
	select {
	case text := <-written:
		f.Record, f.where = text[0], text[1]
	default:
	}
}

// writeUp returns the record, and the words that say where it stops.
func (f *Fault) writeUp() (record, where string) {
	steps := f.trail.steps
	switch last := len(steps) - 1; {
	case len(steps) >= maxMoves:
		steps, where = steps[:maxRecorded], fmt.Sprintf("; its record holds the first %d", maxRecorded)
	case f.trail.applying:
		where = fmt.Sprintf("; its record stops before move %d, seat %d: %s", last+1, steps[last].seat, f.seating.Game.FormatMove(steps[last].move))
		steps = steps[:last]
	default:
		where = fmt.Sprintf("; its record stops there, after move %d", len(steps))
	}
	m, _ := f.seating.match(f.Number, steps) // a refused move may be the fault itself
	if m == nil {
		return "", ""
	}
	return m.Record(), where
}
