// Package storetest gives tests real databases of both kinds.
package storetest

import (
	"context"
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver

	"github.com/deckwright/deckwright/internal/store"
)

// A Database makes empty stores of one kind.
type Database interface {
	New(*testing.T) store.Location
	// Fail makes every write to a store fail, until the function that it returns is called.
	Fail(*testing.T, store.Location) (mend func())
}

// Each runs a test on SQLite and on PostgreSQL.
func Each(t *testing.T, test func(*testing.T, Database)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite{}) })
	t.Run("postgres", func(t *testing.T) { test(t, StartPostgres(t)) })
}

// Open opens a store for as long as the test lasts.
func Open(t *testing.T, at store.Location) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), at)
	must(t, err)
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// Exec runs SQL behind a store's back.
func Exec(t *testing.T, at store.Location, query string) {
	t.Helper()
	driver, name := "pgx", at.URL
	if at.URL == "" {
		driver, name = "sqlite", at.String()+"?_pragma=busy_timeout(60000)"
	}
	db, err := sql.Open(driver, name)
	must(t, err)
	_, err = db.ExecContext(t.Context(), query)
	must(t, err)
	must(t, db.Close())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// SQLite keeps each store in a temporary folder.
type SQLite struct{}

// New implements [Database].
func (SQLite) New(t *testing.T) store.Location { return store.Location{Folder: t.TempDir()} }

// Fail implements [Database], with triggers that refuse as a full disk would.
func (SQLite) Fail(t *testing.T, at store.Location) func() {
	Exec(t, at, `CREATE TRIGGER full_moves BEFORE INSERT ON moves BEGIN SELECT RAISE(ROLLBACK, 'the disk is full'); END;
		CREATE TRIGGER full_heartbeat BEFORE INSERT ON heartbeat BEGIN SELECT RAISE(ROLLBACK, 'the disk is full'); END`)
	return func() { Exec(t, at, `DROP TRIGGER full_moves; DROP TRIGGER full_heartbeat`) }
}

// Postgres is a cluster of a test's own, on a socket in a temporary folder.
type Postgres struct {
	programs, folder string
	server           *exec.Cmd
	databases        atomic.Int64
}

// StartPostgres starts a cluster, which stops when the test ends. It skips the test
// in short mode, and where PostgreSQL is not installed.
func StartPostgres(t *testing.T) *Postgres {
	t.Helper()
	if testing.Short() {
		t.Skip("PostgreSQL is not started with -short")
	}
	p := &Postgres{programs: findPostgres(t)}
	var err error
	p.folder, err = os.MkdirTemp("", "pg") //nolint:usetesting // a socket's path must be short, and open to the cluster's user
	must(t, err)
	t.Cleanup(func() {
		p.stop()
		must(t, os.RemoveAll(p.folder))
	})
	if out, err := p.command(t, "initdb", "--no-sync", "--auth=trust", "--username=test", "--encoding=UTF8", "--no-locale", "data").CombinedOutput(); err != nil {
		t.Fatalf("initdb: %v\n%s", err, out)
	}
	p.start(t)
	return p
}

func findPostgres(t *testing.T) string {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if path, err := exec.LookPath("initdb"); err == nil {
		found = append(found, path)
	}
	if len(found) == 0 {
		t.Skip("PostgreSQL is not installed: run make test, or put initdb on PATH")
	}
	return filepath.Dir(found[len(found)-1])
}

func (p *Postgres) command(t *testing.T, name string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(p.programs, name), args...)
	command.Dir = p.folder
	must(t, unprivileged(command))
	return command
}

func (p *Postgres) start(t *testing.T) {
	t.Helper()
	// Tests kill the database's clients, not its machine, so it need not wait for the disk.
	p.server = p.command(t, "postgres", "-D", "data", "-k", p.folder, "-h", "", "-p", "5432", "-F")
	must(t, p.server.Start())
	db, err := sql.Open("pgx", p.url("postgres"))
	must(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for db.PingContext(ctx) != nil {
		must(t, ctx.Err())
		time.Sleep(20 * time.Millisecond)
	}
	must(t, db.Close())
}

// stop is a fast shutdown, which cuts its clients off.
func (p *Postgres) stop() { p.end(os.Interrupt) }

func (p *Postgres) end(signal os.Signal) {
	if p.server != nil && p.server.Process != nil {
		_ = p.server.Process.Signal(signal)
		_ = p.server.Wait()
	}
	p.server = nil
}

func (p *Postgres) url(database string) string {
	return "postgres://test@/" + database + "?port=5432&sslmode=disable&host=" + p.folder
}

// New implements [Database].
func (p *Postgres) New(t *testing.T) store.Location {
	t.Helper()
	name := fmt.Sprint("test", p.databases.Add(1))
	Exec(t, store.Location{URL: p.url("postgres")}, "CREATE DATABASE "+name)
	return store.Location{URL: p.url(name)}
}

// Fail implements [Database], by stopping the cluster.
func (p *Postgres) Fail(t *testing.T, _ store.Location) func() {
	p.stop()
	return func() { p.start(t) }
}

// Crash ends every process of the cluster at once, so that it must recover from its log.
func (p *Postgres) Crash(t *testing.T) (restart func()) {
	p.end(syscall.SIGQUIT)
	return func() { p.start(t) }
}
