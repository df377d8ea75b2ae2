package online

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"net/http"
	"strings"

	"github.com/deckwright/deckwright/internal/store"
)

// growArchive copies finished matches under new ids, logs and all, until there are so many.
// Playing them would take most of the benchmark's time.
func growArchive(ctx context.Context, folder string, size int) (err error) {
	s, err := store.Open(ctx, store.Location{Folder: folder})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	ids, err := store.List(ctx, s, store.Column[string], `SELECT match_id FROM results`)
	if err != nil {
		return err
	}
	for held := len(ids); held < size && err == nil; {
		some := ids[:min(len(ids), size-held, 200)] // so that the server's heartbeat gets its turn
		held += len(some)
		err = s.Transact(ctx, func(tx *store.Tx) error {
			for _, id := range some {
				if err := copyMatch(tx, id, strings.ToLower(rand.Text()[:len(id)])); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return err
}

func copyMatch(tx *store.Tx, from, to string) error {
	for _, statement := range []string{
		`INSERT INTO matches SELECT $2, game, opening, started FROM matches WHERE id = $1`,
		`INSERT INTO moves SELECT $2, seq, seat, request, moves, cause, made FROM moves WHERE match_id = $1`,
		`INSERT INTO results SELECT $2, game, ended, seats, moves, reason, company, winners, players, search, record FROM results WHERE match_id = $1`,
	} {
		if rows, err := tx.Exec(statement, from, to); err != nil {
			return err
		} else if rows == 0 {
			return sql.ErrNoRows
		}
	}
	return nil
}

// archivePage returns the server's CPU milliseconds for what the archive's page shows: the latest matches, and the tallies.
func (s *server) archivePage() (float64, error) {
	const visits = 200
	l, err := dial(s.address)
	if err != nil {
		return 0, err
	}
	defer func() { _ = l.Close() }() // it has been read to its end
	seconds, err := s.spends(func() (err error) {
		for i := 0; i < visits && err == nil; i++ {
			err = errors.Join(l.ask(http.MethodGet, "/api/v1/matches?game=hearts", "", nil), l.ask(http.MethodGet, "/api/v1/results?game=hearts", "", nil))
		}
		return err
	})
	return 1000 * seconds / visits, err
}
