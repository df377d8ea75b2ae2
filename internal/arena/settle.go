package arena

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// How a match may end.
const (
	Completed = "completed"
	Conceded  = room.Conceded
	Abandoned = room.Abandoned
	Expired   = "expired" // left unfinished against a bot until its room went, so it has no record
)

// unsettled selects the bouts whose match has a result, or has gone, and that are still open.
const unsettled = `ended = 0 AND (EXISTS (SELECT 1 FROM results WHERE results.match_id = bouts.match_id)
	OR NOT EXISTS (SELECT 1 FROM matches WHERE matches.id = bouts.match_id))`

// sweep settles the matches that nobody has asked about, or whose settlement was cut short.
func (s *Service) sweep(ctx context.Context, game string) error {
	ids, err := store.List(ctx, s.store, store.Column[string], `SELECT match_id FROM bouts WHERE game = $1 AND `+unsettled+` ORDER BY started`, game)
	for _, id := range ids {
		if _, failure := s.conclude(ctx, id); failure != nil && err == nil {
			err = fmt.Errorf("match %s: %w", id, failure)
		}
	}
	return err
}

// A bout is a match of accounts, as it was booked.
type bout struct {
	league.Match
	game     string
	scenario *service.Scenario
	closed   bool
	due      bool // to be closed
}

func (s *Service) bout(ctx context.Context, id string) (bout, error) {
	return store.First(store.List(ctx, s.store, func(rows *sql.Rows, b *bout) error {
		var pinned []byte
		if err := rows.Scan(&b.ID, &b.game, &b.Queue, &b.Season, &pinned, &b.closed, &b.due); err != nil || len(pinned) == 0 {
			return err
		}
		var read script
		if err := json.Unmarshal(pinned, &read); err != nil || read.Format != service.Format {
			return fmt.Errorf("its scenario is damaged, or not in format %d", service.Format)
		}
		b.scenario = read.Scenario
		return nil
	}, `SELECT match_id, game, queue, season, script, ended <> 0, `+unsettled+` FROM bouts WHERE match_id = $1`, id))
}

// retryBroken is how long a match that does not verify is left alone. A replica
// that has its rules may yet come.
const retryBroken = time.Hour

// conclude settles a match if it has ended, and reports whether it has.
func (s *Service) conclude(ctx context.Context, id string) (over bool, err error) {
	b, err := s.bout(ctx, id)
	if err != nil || !b.due {
		return b.closed, err
	}
	if tried, ok := s.broken.Load(id); ok && s.now().Before(tried.(time.Time).Add(retryBroken)) {
		return true, nil
	}
	f, err := s.facts(ctx, b)
	refusal, _ := errors.AsType[*dw.Error](err)
	switch {
	case err == nil:
		return true, s.store.Transact(ctx, func(tx *store.Tx) error { return s.settle(ctx, tx, b.game, f) })
	case refusal != nil && refusal.Code == room.UnknownMatch:
		return true, s.store.Transact(ctx, func(tx *store.Tx) error {
			if _, err := tx.Exec(`UPDATE bouts SET ended = $1, ending = $2 WHERE match_id = $3 AND ended = 0`, s.now().UnixMilli(), Expired, id); err != nil {
				return err
			}
			return release(tx, id)
		})
	case refusal != nil && refusal.Code == room.Broken: // the hall has raised the alarm; it pays nothing, and holds nobody up
		if err = s.store.Transact(ctx, func(tx *store.Tx) error { return release(tx, id) }); err == nil {
			s.broken.Store(id, s.now())
		}
		return true, err
	}
	return true, err
}

// release frees a match's accounts for another.
func release(tx *store.Tx, match string) error {
	_, err := tx.Exec(`DELETE FROM engagements WHERE match_id = $1 AND account IN (SELECT account FROM bout_seats WHERE match_id = $1)`, match)
	return err
}

// settle closes a bout and pays for it. Whoever closes it first is the only one to.
func (s *Service) settle(ctx context.Context, tx *store.Tx, game string, f *facts) error {
	closed, err := tx.Exec(`UPDATE bouts SET ended = $1, ending = $2, reason = $3, length = $4, initiative = $5, taught = $6, cleared = $7 WHERE match_id = $8 AND ended = 0`,
		f.Ended.UnixMilli(), f.ending, f.reason, f.Length, int(f.first), count(f.taught), count(f.Scenario != ""), f.ID)
	if err != nil || closed == 0 {
		return err
	}
	if err := s.Decks.Leagues[game].Settle(ctx, tx, f.Match); err != nil {
		return err
	}
	for i, seat := range f.Seats {
		if _, err := tx.Exec(`UPDATE bout_seats SET won = $1, score = $2, timeouts = $3, drops = $4 WHERE match_id = $5 AND seat = $6`,
			count(seat.Won), seat.Score, f.timeouts[i], f.drops[i], f.ID, i); err != nil {
			return err
		}
		for card, plays := range seat.Played {
			if _, err := tx.Exec(`INSERT INTO bout_cards (match_id, seat, card, plays) VALUES ($1, $2, $3, $4)`, f.ID, i, card, plays); err != nil {
				return err
			}
		}
	}
	for name, amount := range f.Statistics {
		if _, err := tx.Exec(`INSERT INTO bout_numbers (match_id, name, amount) VALUES ($1, $2, $3)`, f.ID, name, amount); err != nil {
			return err
		}
	}
	return release(tx, f.ID)
}
