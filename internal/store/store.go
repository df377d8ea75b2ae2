// Package store keeps rooms, their move logs and the archive, in SQLite or
// PostgreSQL. Whatever a write has reported done is on the disk.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/pressly/goose/v3"
)

var (
	// ErrNotFound means that nothing is stored under the key.
	ErrNotFound = errors.New("not stored")
	// ErrConflict means that another write came first, and this one changed nothing.
	// After any other error the write may or may not have happened.
	ErrConflict = errors.New("another write came first")
)

// A Store is a database. Any number of goroutines and processes may share one.
type Store struct {
	engine
	db *sql.DB // for reading
}

// An engine is all that differs between the databases. The SQL is the same.
type engine interface {
	// write runs a job in a transaction, and returns once that is durable. The job
	// may be run again if the first run was rolled back, and may return ErrConflict
	// only before it has changed anything.
	write(context.Context, job) error
	migrator() (*goose.Provider, error)
	close() error
}

type job func(*Tx) error

// An execFunc runs a statement, and counts the rows that it changed.
type execFunc func(query string, args ...any) (int64, error)

// A Location says where a store is.
type Location struct {
	Folder string // for SQLite
	URL    string // for PostgreSQL, which is used if this is set
}

// Open opens a store, making it or bringing its tables up to date as needed.
func Open(ctx context.Context, at Location) (*Store, error) {
	// SQLite has no lock for migrations: of two that start together, one fails, and then finds the work done.
	const tries = 8
	for try := 1; ; try++ {
		s, err := open(ctx, at)
		_, migrating := errors.AsType[*goose.PartialError](err)
		if at.URL != "" || try == tries || !migrating && !busy(err) {
			return s, err
		}
		time.Sleep(time.Duration(try) * 20 * time.Millisecond)
	}
}

func open(ctx context.Context, at Location) (*Store, error) {
	s, err := connect(ctx, at)
	if err != nil {
		return nil, err
	}
	if err := s.migrate(ctx, newest); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot use %s: %w", at, err), s.Close())
	}
	return s, nil
}

func connect(ctx context.Context, at Location) (*Store, error) {
	if at.URL != "" {
		return openPostgres(ctx, at.URL)
	}
	return openFolder(ctx, at.Folder)
}

// String names the place, without any password.
func (at Location) String() string {
	if at.URL != "" {
		return describePostgres(at.URL)
	}
	return sqlitePath(at.Folder)
}

// Close waits for the writes under way.
func (s *Store) Close() error { return errors.Join(s.close(), s.db.Close()) }

//go:embed migrations
var migrationFiles embed.FS

func migrations() fs.FS {
	files, _ := fs.Sub(migrationFiles, "migrations") // the name is valid
	return files
}

// newest stands for the last migration, whatever its number.
const newest = 1<<63 - 1

func (s *Store) migrate(ctx context.Context, to int64) error {
	migrator, err := s.migrator()
	if err != nil {
		return err
	}
	if _, err := s.version(ctx); err != nil {
		return err
	}
	_, err = migrator.UpTo(ctx, to)
	return err
}

// version returns the last migration that the database has had, or 0.
func (s *Store) version(ctx context.Context) (int64, error) {
	migrator, err := s.migrator()
	if err != nil {
		return 0, err
	}
	has, known, err := migrator.GetVersions(ctx)
	if err == nil && has > known {
		err = fmt.Errorf("its tables are of version %d, and this program knows only up to %d: run a newer one", has, known)
	}
	return has, err
}

func affected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}
