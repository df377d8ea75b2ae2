package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// sqlite has one writer, which commits together all the jobs that queued up during
// its last commit, so that many moves share one wait for the disk.
type sqlite struct {
	writer   *sql.DB
	prepared map[string]*sql.Stmt // the writing goroutine's own
	queue    chan *task
	stop     func()
	stopping chan struct{}
	stopped  chan struct{}
}

type task struct {
	job
	done chan error
}

const (
	maxGroup = 256
	// While jobs come together, commits are this far apart. Each costs the processor as much
	// as several jobs do, and a quick disk would otherwise leave the groups tiny.
	stride = 2 * time.Millisecond
)

func sqlitePath(folder string) string { return filepath.Join(folder, "deckwright.db") }

func openFolder(ctx context.Context, folder string) (*Store, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder (choose another with --data): %w", err)
	}
	return openSQLite(ctx, sqlitePath(folder))
}

// sqliteName is how the driver is told of a file, and how long to wait for its lock.
func sqliteName(path string, wait time.Duration) (string, error) {
	absolute, err := filepath.Abs(path)
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")}
	return fmt.Sprintf("%s?_pragma=busy_timeout(%d)", address.String(), wait.Milliseconds()), err
}

func busy(err error) bool {
	failure, ok := errors.AsType[*driver.Error](err)
	return ok && failure.Code()&0xff == codes.SQLITE_BUSY
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	// It holds seeds, so it is private. SQLite gives its log the same mode.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	name, err := sqliteName(path, 4*time.Second)
	if err != nil {
		return nil, err
	}
	name += "&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)"
	writer, _ := sql.Open("sqlite", name+"&_txlock=immediate") // the driver is registered
	readers, _ := sql.Open("sqlite", name+"&_pragma=query_only(ON)")
	writer.SetMaxOpenConns(1)
	readers.SetMaxOpenConns(4)
	readers.SetMaxIdleConns(4)
	if err := writer.PingContext(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), writer.Close(), readers.Close())
	}
	s := &sqlite{writer: writer, prepared: map[string]*sql.Stmt{}, queue: make(chan *task), stopping: make(chan struct{}), stopped: make(chan struct{})}
	s.stop = sync.OnceFunc(func() { close(s.stopping) })
	go s.run()
	return &Store{s, readers}, nil
}

func (s *sqlite) migrator() (*goose.Provider, error) {
	return goose.NewProvider(goose.DialectSQLite3, s.writer, migrations())
}

func (s *sqlite) close() error {
	s.stop()
	<-s.stopped
	return s.writer.Close()
}

func (s *sqlite) write(ctx context.Context, j job) error {
	t := &task{j, make(chan error, 1)}
	select {
	case s.queue <- t:
		return <-t.done
	case <-s.stopping:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *sqlite) run() {
	defer close(s.stopped)
	for {
		select {
		case t := <-s.queue:
			runtime.Gosched() // a busy processor runs the writer ahead of those who are about to queue
			began, group := time.Now(), s.gather(t)
			if s.commit(group); len(group) > 1 && len(group) < maxGroup {
				time.Sleep(stride - time.Since(began))
			}
		case <-s.stopping:
			return
		}
	}
}

func (s *sqlite) gather(first *task) []*task {
	group := []*task{first}
	for len(group) < maxGroup {
		select {
		case t := <-s.queue:
			group = append(group, t)
		default:
			return group
		}
	}
	return group
}

// commit answers every task of a group. One that fails fails alone.
func (s *sqlite) commit(group []*task) {
	answers, culprit, err := s.transact(group)
	if culprit >= 0 {
		group[culprit].done <- err
		if rest := slices.Delete(group, culprit, culprit+1); len(rest) > 0 {
			s.commit(rest)
		}
		return
	}
	for i, t := range group {
		if err != nil {
			t.done <- err
		} else {
			t.done <- answers[i]
		}
	}
}

// transact runs a group. The culprit is the job that spoiled the transaction, or -1.
func (s *sqlite) transact(group []*task) (answers []error, culprit int, err error) {
	var unprepared []string
	defer func() { s.prepare(unprepared) }()
	tx, err := s.writer.Begin()
	if err != nil {
		return nil, -1, err
	}
	joined := map[string]*sql.Stmt{} // to this transaction
	exec := func(query string, args ...any) (int64, error) {
		if statement, ok := s.prepared[query]; ok {
			if joined[query] == nil {
				joined[query] = tx.Stmt(statement)
			}
			return affected(joined[query].Exec(args...))
		}
		if len(unprepared) < maxGroup {
			unprepared = append(unprepared, query)
		}
		return affected(tx.Exec(query, args...))
	}
	for i, t := range group {
		err := t.job(&Tx{tx, exec})
		if err != nil && !errors.Is(err, ErrConflict) {
			_ = tx.Rollback() // SQLite may have done so already
			return nil, i, err
		}
		answers = append(answers, err)
	}
	return answers, -1, tx.Commit()
}

// prepare waits for the end of a transaction, which holds the only connection.
func (s *sqlite) prepare(queries []string) {
	for _, query := range queries {
		if s.prepared[query] != nil {
			continue
		}
		if statement, err := s.writer.Prepare(query); err == nil {
			s.prepared[query] = statement
		}
	}
}
