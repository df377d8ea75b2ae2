// Package support keeps the cases that players open, and the notes that they and the admins add.
package support

import (
	"context"
	"crypto/rand"
	"database/sql"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/store"
)

// The codes of this package's errors.
const (
	BadCase     = "bad_case"
	UnknownCase = "unknown_case"
)

// A case's statuses.
const (
	Open     = "open"
	Resolved = "resolved"
)

// The most characters in a subject and in a note.
const (
	MaxSubject = 120
	MaxNote    = 4000
)

const (
	maxOpen  = 5   // cases, for each account
	maxNotes = 100 // in a case, after which only staff may add more
)

// A Desk keeps the cases.
type Desk struct {
	Store *store.Store
	Now   func() time.Time
}

// A Case is one matter. Its owner sees every note.
type Case struct {
	ID      string    `json:"id"`
	Account string    `json:"-"`
	Name    string    `json:"-"` // the account's
	Game    string    `json:"game"`
	Subject string    `json:"subject"`
	Status  string    `json:"status"`
	Opened  time.Time `json:"opened"`
	Changed time.Time `json:"changed"`
	Notes   []Note    `json:"notes"`
}

// A Note is one message in a case.
type Note struct {
	At        time.Time `json:"at"`
	Text      string    `json:"text"`
	FromStaff bool      `json:"from_staff"`
	Staff     string    `json:"-"` // the admin's ID
}

// Waiting reports whether a case is open and its owner had the last word.
func (c Case) Waiting() bool { return c.Status == Open && !c.Notes[len(c.Notes)-1].FromStaff }

func clean(what, typed string, most int) (string, error) {
	text := strings.TrimSpace(strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, typed))
	if text == "" {
		return "", dw.Errorf(BadCase, "the %s is empty", what)
	} else if length := utf8.RuneCountInString(text); length > most {
		return "", dw.Errorf(BadCase, "the %s has %d characters, and may have %d", what, length, most)
	}
	return text, nil
}

// Open opens a case.
func (d *Desk) Open(ctx context.Context, owner, game, subject, text string) (c Case, err error) {
	if subject, err = clean("subject", strings.Join(strings.Fields(subject), " "), MaxSubject); err != nil {
		return c, err
	}
	if text, err = clean("message", text, MaxNote); err != nil {
		return c, err
	}
	id := strings.ToLower(rand.Text()[:10])
	err = d.Store.Transact(ctx, func(tx *store.Tx) error {
		if err := account.Lock(tx, owner); err != nil {
			return err
		}
		if _, err := account.Find(ctx, tx, owner); err != nil {
			return err
		}
		if open, err := store.First(store.List(ctx, tx, store.Column[int], `SELECT COUNT(*) FROM cases WHERE account = $1 AND status = $2`, owner, Open)); err != nil {
			return err
		} else if open >= maxOpen {
			return dw.Errorf(BadCase, "you have %d cases open already; add to one of those", open)
		}
		if _, err := tx.Exec(`INSERT INTO cases (id, account, game, subject, status, opened, changed) VALUES ($1, $2, $3, $4, $5, $6, $6)`,
			id, owner, game, subject, Open, d.Now().UnixMilli()); err != nil {
			return err
		}
		return d.note(tx, id, "", text)
	})
	if err != nil {
		return c, err
	}
	return d.Case(ctx, id)
}

func (d *Desk) note(tx *store.Tx, id, staff, text string) error {
	_, err := tx.Exec(`INSERT INTO case_notes (case_id, seq, made, staff, body) VALUES ($1, (SELECT COUNT(*) FROM case_notes WHERE case_id = $1), $2, $3, $4)`,
		id, d.Now().UnixMilli(), staff, text)
	return err
}

func unknown(id string) error { return dw.Errorf(UnknownCase, "there is no case %.20q", id) }

// Reply adds its owner's note to a case, and opens it again if it was resolved.
func (d *Desk) Reply(ctx context.Context, owner, id, text string) error {
	c, err := d.Case(ctx, id)
	switch {
	case err != nil:
		return err
	case c.Account != owner:
		return unknown(id)
	case len(c.Notes) >= maxNotes:
		return dw.Errorf(BadCase, "this case has grown too long; open another")
	}
	if text, err = clean("message", text, MaxNote); err != nil {
		return err
	}
	return d.Store.Transact(ctx, func(tx *store.Tx) error {
		if err := d.mark(tx, id, Open); err != nil {
			return err
		}
		return d.note(tx, id, "", text)
	})
}

// mark also locks the case.
func (d *Desk) mark(tx *store.Tx, id, status string) error {
	found, err := tx.Exec(`UPDATE cases SET status = $1, changed = $2 WHERE id = $3`, status, d.Now().UnixMilli(), id)
	if err == nil && found == 0 {
		return unknown(id)
	}
	return err
}

// Answer is an admin's change to a case: a note, a new status, or both.
func (d *Desk) Answer(ctx context.Context, actor, id, status, text string) error {
	c, err := d.Case(ctx, id)
	if err != nil {
		return err
	} else if status != Open && status != Resolved {
		return dw.Errorf(BadCase, "a case is %s or %s, not %.20q", Open, Resolved, status)
	}
	action := map[string]string{Open: "case.reopen", Resolved: "case.resolve"}[status]
	if status == c.Status {
		action = "case.note"
	}
	if text = strings.TrimSpace(text); text != "" || status == c.Status {
		if text, err = clean("note", text, MaxNote); err != nil {
			return err
		}
	}
	return d.Store.Transact(ctx, func(tx *store.Tx) error {
		err := d.mark(tx, id, status)
		if err == nil && text != "" {
			err = d.note(tx, id, actor, text)
		}
		if err != nil {
			return err
		}
		return audit.Write(tx, audit.Entry{At: d.Now(), Actor: actor, Action: action, Target: id})
	})
}

// Case returns one case.
func (d *Desk) Case(ctx context.Context, id string) (Case, error) {
	if strings.Trim(id, "abcdefghijklmnopqrstuvwxyz234567") != "" {
		return Case{}, unknown(id)
	}
	found, err := list(ctx, d.Store, `c.id = $1`, id)
	if err == nil && len(found) == 0 {
		err = unknown(id)
	}
	return store.First(found, err)
}

// Of returns an account's cases, the last changed first.
func (d *Desk) Of(ctx context.Context, owner string) ([]Case, error) {
	return list(ctx, d.Store, `c.account = $1 ORDER BY c.changed DESC, c.id`, owner)
}

// With returns a page of the cases that have a status: open ones as they have waited, and resolved ones newest first.
func (d *Desk) With(ctx context.Context, status string, skip, n int) ([]Case, error) {
	order := map[string]string{Resolved: " DESC"}[status]
	return list(ctx, d.Store, `c.status = $1 ORDER BY c.changed`+order+`, c.id LIMIT $2 OFFSET $3`, status, n, skip)
}

// Count counts the cases that have a status.
func (d *Desk) Count(ctx context.Context, status string) (int, error) {
	return store.First(store.List(ctx, d.Store, store.Column[int], `SELECT COUNT(*) FROM cases WHERE status = $1`, status))
}

func list(ctx context.Context, from store.Reader, where string, args ...any) ([]Case, error) {
	cases, err := store.List(ctx, from, func(rows *sql.Rows, c *Case) error {
		var opened, changed int64
		err := rows.Scan(&c.ID, &c.Account, &c.Name, &c.Game, &c.Subject, &c.Status, &opened, &changed)
		c.Opened, c.Changed = time.UnixMilli(opened).UTC(), time.UnixMilli(changed).UTC()
		return err
	}, `SELECT c.id, c.account, a.name, c.game, c.subject, c.status, c.opened, c.changed FROM cases c JOIN accounts a ON a.id = c.account WHERE `+where, args...)
	for i := 0; i < len(cases) && err == nil; i++ {
		cases[i].Notes, err = store.List(ctx, from, func(rows *sql.Rows, n *Note) error {
			var at int64
			err := rows.Scan(&at, &n.Staff, &n.Text)
			n.At, n.FromStaff = time.UnixMilli(at).UTC(), n.Staff != ""
			return err
		}, `SELECT made, staff, body FROM case_notes WHERE case_id = $1 ORDER BY seq`, cases[i].ID)
	}
	// One with no notes was deleted between the two readings.
	return slices.DeleteFunc(append([]Case{}, cases...), func(c Case) bool { return c.Notes == nil }), err
}

// Holding exports and deletes an account's cases.
func (d *Desk) Holding() account.Holding {
	return account.Holding{
		Name: "cases", Tables: []string{"cases", "case_notes"},
		Export: func(ctx context.Context, _ store.Reader, id string) (any, error) { return d.Of(ctx, id) },
		Delete: func(_ context.Context, tx *store.Tx, id string) error {
			if _, err := tx.Exec(`DELETE FROM case_notes WHERE case_id IN (SELECT id FROM cases WHERE account = $1)`, id); err != nil {
				return err
			}
			_, err := tx.Exec(`DELETE FROM cases WHERE account = $1`, id)
			return err
		},
	}
}
