// Package audit is the log of what admins change. Entries are added, and never
// altered or removed.
package audit

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/deckwright/deckwright/internal/store"
)

// An Entry is one change. It names people only by their accounts' ids, because it outlives them.
type Entry struct {
	Seq    int64     `json:"seq"` // from 1; Write gives it
	At     time.Time `json:"at"`
	Actor  string    `json:"actor"`
	Action string    `json:"action"` // such as "season.open"
	Target string    `json:"target"`
	Detail string    `json:"detail,omitempty"`
}

// Write adds an entry to the transaction that makes the change, so that neither can
// happen without the other. Call it last: it takes a lock that every admin shares.
func Write(tx *store.Tx, e Entry) error {
	if e.Actor == "" || e.Action == "" || e.At.IsZero() {
		return errors.New("an audit entry needs an actor, an action and a time")
	}
	if _, err := tx.Exec(`INSERT INTO audit_head (id, seq) VALUES (1, 1) ON CONFLICT (id) DO UPDATE SET seq = audit_head.seq + 1`); err != nil {
		return err
	}
	_, err := tx.Exec(`INSERT INTO audit (seq, made, actor, action, target, detail) VALUES ((SELECT seq FROM audit_head), $1, $2, $3, $4, $5)`,
		e.At.UnixMilli(), e.Actor, e.Action, e.Target, e.Detail)
	return err
}

// Latest returns up to n entries, newest first. If before is not 0, they are those that came before that one.
func Latest(ctx context.Context, from store.Reader, n int, before int64) ([]Entry, error) {
	if before <= 0 {
		before = 1<<63 - 1
	}
	return store.List(ctx, from, func(rows *sql.Rows, e *Entry) error {
		var at int64
		err := rows.Scan(&e.Seq, &at, &e.Actor, &e.Action, &e.Target, &e.Detail)
		e.At = time.UnixMilli(at).UTC()
		return err
	}, `SELECT seq, made, actor, action, target, detail FROM audit WHERE seq < $1 ORDER BY seq DESC LIMIT $2`, before, n)
}

// Missing counts the entries that were written and are no longer there.
func Missing(ctx context.Context, from store.Reader) (int64, error) {
	return store.First(store.List(ctx, from, store.Column[int64],
		`SELECT COALESCE((SELECT seq FROM audit_head), 0) - (SELECT COUNT(*) FROM audit)`))
}
