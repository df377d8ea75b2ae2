package arena

import (
	"context"
	"database/sql"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/academy"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/probe"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
)

// facts are what the server derives from a match that has ended. Only why a seat gave
// up, and how often it timed out or dropped, do not come from the verified record.
type facts struct {
	league.Match
	ending, reason  string
	first           dw.Seat
	taught          bool
	timeouts, drops [dw.MaxSeats]int
}

func (s *Service) facts(ctx context.Context, b bout) (*facts, error) {
	finished, err := s.Hall.Booked(ctx, b.ID)
	if err != nil {
		return nil, err
	}
	history, err := s.store.History(ctx, b.ID)
	if err != nil {
		return nil, err
	}
	m, outcome := finished.Match, finished.Match.Outcome()
	f := &facts{Match: b.Match, ending: Completed, reason: outcome.Reason}
	f.Ended, f.Length, f.Statistics = finished.Ended, m.Len(), map[string]int{}
	f.Seats, err = store.List(ctx, s.store, func(rows *sql.Rows, seat *league.Seat) error {
		var at dw.Seat
		err := rows.Scan(&at, &seat.Account, &seat.Leader)
		seat.Won, seat.Score, seat.Played, f.drops[at] = outcome.Winners.Has(at), outcome.Scores[at], map[string]int{}, finished.Players[at].Drops
		return err
	}, `SELECT seat, account, leader FROM bout_seats WHERE match_id = $1 ORDER BY seat`, b.ID)
	if err != nil {
		return nil, err
	}
	f.readLog(history.Log)
	if reporter, ok := m.State().(dw.Reporter); ok {
		reporter.Report(m.Log().Uncensored(), tally{facts: f})
	}
	if b.scenario != nil {
		if f.taught = academy.Taught(b.scenario, m); academy.Cleared(b.scenario, m) {
			f.Scenario = b.scenario.ID
		}
	}
	return f, nil
}

func (f *facts) readLog(log []store.Move) {
	for _, entry := range log {
		switch entry.Cause {
		case room.Timeout:
			f.timeouts[entry.Seat]++
		case room.Conceded, room.Abandoned:
			f.timeouts[entry.Seat] += len(entry.Moves)
			f.ending, f.reason, f.Forfeited = entry.Cause, entry.Cause, true
		case room.Goal:
			f.reason = entry.Cause
		}
	}
}

// A tally takes what the rules report.
type tally struct {
	probe.Seal
	*facts
}

func (t tally) Played(seat dw.Seat, card string) { t.Seats[seat].Played[card]++ }
func (t tally) First(seat dw.Seat)               { t.first = seat }
func (t tally) Length(n int, _ string)           { t.Match.Length = n }
func (t tally) Number(name, _ string, value int) { t.Statistics[name] += value }
func (tally) Drew(dw.Seat, string)               {}
func (tally) Flag(string, string, bool)          {}
func (tally) Label(string, string)               {}
