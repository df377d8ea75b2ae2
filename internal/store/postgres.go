package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// postgres gives each job its own transaction. The server groups their commits.
type postgres struct{ db *sql.DB }

const postgresConnections = 16

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || !strings.HasPrefix(url, "postgres") && !strings.Contains(url, "=") {
		// The parser's own error may quote the password.
		return nil, errors.New("cannot read the database's address; it should look like postgres://user:password@host:5432/name")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(configure))
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	if err := db.PingContext(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot reach %s: %w", describePostgres(url), err), db.Close())
	}
	return &Store{postgres{db}, db}, nil
}

// configure overrules the one setting under which a commit can be lost, and stops a server
// that freezes or is cut off in a transaction from holding its locks against the others.
func configure(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, `SELECT set_config(name, wanted, false)
		FROM (VALUES ('synchronous_commit', 'off', 'on'), ('idle_in_transaction_session_timeout', '0', '15s')) AS settings (name, unwanted, wanted)
		WHERE current_setting(name) = unwanted`)
	return err
}

func describePostgres(url string) string {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		return "PostgreSQL"
	}
	return fmt.Sprintf("PostgreSQL database %q at %s:%d", config.Database, config.Host, config.Port)
}

// migrator takes a lock, since several servers may start together.
func (p postgres) migrator() (*goose.Provider, error) {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, p.db, migrations(), goose.WithSessionLocker(locker))
}

func (postgres) close() error { return nil }

func (p postgres) write(ctx context.Context, j job) error {
	tx, err := p.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	err = j(&Tx{tx, func(query string, args ...any) (int64, error) { return affected(tx.ExecContext(ctx, query, args...)) }})
	if err != nil {
		_ = tx.Rollback() // a lost connection has rolled back too
		return err
	}
	return tx.Commit()
}
