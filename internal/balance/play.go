package balance

import (
	"context"
	"errors"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/sim"
)

// One game in this many is replayed from its record. It is a prime, so that every
// seat and deck in a rotation gets its turn.
const verifyEvery = 17

// maxRecords is how many failed measures get a game to show for it.
const maxRecords = 12

// seatings returns a run's cells with a game and seeds.
func (r *run) seatings(g dw.Game, seed string) ([]*sim.Seating, error) {
	seatings := make([]*sim.Seating, len(r.cells))
	for i, c := range r.cells {
		var err error
		c.setup.Seed = dw.SeedOf(seed + "/" + r.spec.Name)
		if seatings[i], err = sim.Seat(g, c.setup, c.bots); err != nil {
			return nil, err
		}
	}
	return seatings, nil
}

// watch plays one game into a notebook.
func watch(w *sim.Worker, seating *sim.Seating, number int, notes *notebook) error {
	log := new(dw.Log)
	end, moves, err := w.Watch(seating, number, log)
	if err == nil {
		notes.read(number, end, end.Outcome(), moves, log)
	}
	return err
}

func (s *session) play(ctx context.Context, r *run) error {
	seatings, err := r.seatings(s.game, s.Seed)
	if err != nil {
		return r.blame(err)
	}
	var parts []*sample
	err = s.crew().Each(ctx, 0, s.size(r), func(w *sim.Worker) sim.Job {
		part := newSample()
		parts = append(parts, part)
		notes := newNotebook(s.game, part)
		return func(number int) error {
			at := number % len(seatings)
			if err := watch(w, seatings[at], number, notes); err != nil {
				return err
			}
			notes.file(r, at)
			if part.err != nil || !s.VerifyAll && number%verifyEvery != 0 {
				return part.err
			}
			part.verified++
			_, err := w.Verify()
			return err
		}
	})
	if err != nil {
		return r.blame(err)
	}
	for _, part := range parts[1:] {
		parts[0].merge(part)
	}
	s.samples[r] = parts[0]
	return r.blame(parts[0].err)
}

// blame points a setup that the game refuses back to the run that asked for it.
func (r *run) blame(err error) error {
	coded, ok := errors.AsType[*dw.Error](err)
	if !ok || coded.Code == sim.RulesFault {
		return err
	}
	var findings finding.List
	findings.Addf(r.node.At, BadPlan, r.spec.Name, "the run %q cannot be played: %v", r.name(), err)
	return findings
}

// illustrate gives failed measures the record of a game that pulls them the wrong way.
func (s *session) illustrate(ctx context.Context, measures []Measure) error {
	left := maxRecords
	for i := range measures {
		m := &measures[i]
		if m.OK || m.Games == 0 || left == 0 {
			continue
		}
		left--
		seatings, err := m.run.seatings(s.game, s.Seed)
		if err != nil {
			return err
		}
		number := m.reading.most.game
		if m.Value < m.Band[0] {
			number = m.reading.least.game
		}
		err = sim.Crew{Patience: s.Patience}.Each(ctx, number, number+1, func(w *sim.Worker) sim.Job {
			return func(number int) (err error) {
				if _, _, err = w.Watch(seatings[number%len(seatings)], number, nil); err == nil {
					m.Record, err = w.Verify()
				}
				return err
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}
