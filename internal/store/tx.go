package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// A Reader is a [Store], which reads what is committed, or a [Tx].
type Reader interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// QueryContext reads outside any transaction.
func (s *Store) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return s.db.QueryContext(ctx, query, args...)
}

// A Tx is a transaction that writes, and reads its own writes.
type Tx struct {
	Reader
	exec execFunc
}

// Exec runs a statement, and counts the rows that it changed.
func (tx *Tx) Exec(query string, args ...any) (int64, error) { return tx.exec(query, args...) }

// Transact runs work in one transaction, and returns once that is durable. If the work
// returns an error, nothing is written. It may be run more than once, so it must have no
// other effect, and it holds up SQLite's one writer, so it must be quick.
//
// PostgreSQL runs transactions side by side: before reading what decides a write, lock a
// row by updating it, and lock several in the order of their keys.
func (s *Store) Transact(ctx context.Context, work func(*Tx) error) error {
	var failed error
	err := s.write(ctx, func(tx *Tx) (err error) {
		defer func() {
			if cause := recover(); cause != nil { // the writer serves everyone, so it must live
				failed, err = fmt.Errorf("a transaction panicked: %v", cause), errUndo
			}
		}()
		if failed = work(tx); failed != nil {
			return errUndo
		}
		return nil
	})
	if errors.Is(err, errUndo) {
		return failed
	}
	return err
}

// errUndo stands in for the work's own error, which may be an [ErrConflict] that follows changes.
var errUndo = errors.New("undo")

// List reads every row of a query.
func List[T any](ctx context.Context, from Reader, scan func(*sql.Rows, *T) error, query string, args ...any) (all []T, err error) {
	rows, err := from.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var item T
		if err := scan(rows, &item); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// Column scans a row of one column.
func Column[T any](rows *sql.Rows, into *T) error { return rows.Scan(into) }

// First returns the first of a [List], or [ErrNotFound].
func First[T any](all []T, err error) (item T, _ error) {
	if err != nil {
		return item, err
	}
	if len(all) == 0 {
		return item, ErrNotFound
	}
	return all[0], nil
}
