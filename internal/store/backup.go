package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Backup copies a store, as it stands at one moment, into a new file. Servers may
// be using it meanwhile. The file is an SQLite database whichever the store is, so
// it restores to either.
func Backup(ctx context.Context, from Location, path string) (err error) {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already; choose another name", path)
	}
	if _, err := os.Stat(sqlitePath(from.Folder)); from.URL == "" && err != nil {
		return fmt.Errorf("there is no database to back up (name its folder with --data): %w", err)
	}
	source, err := connect(ctx, from)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	// The copy keeps the source's version, so a newer program can back up before it upgrades.
	version, err := source.version(ctx)
	if err != nil {
		return fmt.Errorf("cannot use %s: %w", from, err)
	} else if version == 0 {
		return fmt.Errorf("no server has used %s, so there is nothing to back up", from)
	}
	scratch, err := os.MkdirTemp(filepath.Dir(path), ".backup-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	backup, err := openFolder(ctx, scratch)
	if err != nil {
		return err
	}
	if err = backup.migrate(ctx, version); err == nil {
		err = copyTables(ctx, source, backup, backup)
	}
	if err := errors.Join(err, backup.Close()); err != nil {
		return err
	}
	return os.Rename(sqlitePath(scratch), path)
}

// Restore copies a backup into a store that has no accounts, rooms or matches, whole or not
// at all. First it lets check read the backup, which is left as it was.
func Restore(ctx context.Context, path string, to Location, check func(*Store) error) (err error) {
	scratch, err := os.MkdirTemp("", "deckwright-restore-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	backup, err := openCopy(ctx, path, scratch)
	if err != nil {
		return fmt.Errorf("cannot restore from %s: %w", path, err)
	}
	defer func() { err = errors.Join(err, backup.Close()) }()
	if err := check(backup); err != nil {
		return err
	}
	target, err := Open(ctx, to)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, target.Close()) }()
	held, err := First(List(ctx, target.db, Column[int], `SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM matches) + (SELECT count(*) FROM accounts)`))
	if err != nil {
		return err
	} else if held > 0 {
		return fmt.Errorf("%s has accounts, rooms or matches of its own; restore into a new folder or an empty database", to)
	}
	return copyTables(ctx, backup, target, backup)
}

// openCopy opens a copy of a backup, brought up to date.
func openCopy(ctx context.Context, path, folder string) (*Store, error) {
	if err := copyFile(path, sqlitePath(folder)); err != nil {
		return nil, err
	}
	errNoBackup := errors.New("it is not a backup, or it is cut short or damaged")
	backup, err := openFolder(ctx, folder)
	if err != nil {
		return nil, errNoBackup
	}
	verdict, _ := First(List(ctx, backup.db, Column[string], `PRAGMA integrity_check(1)`))
	version, err := backup.version(ctx)
	if verdict != "ok" || version == 0 {
		err = errNoBackup
	} else if err == nil {
		err = backup.migrate(ctx, newest)
	}
	if err != nil {
		return nil, errors.Join(err, backup.Close())
	}
	return backup, nil
}

func copyFile(from, to string) error {
	if log, err := os.Stat(from + "-wal"); err == nil && log.Size() > 0 {
		return errors.New("it is a server's own database, whose latest moves are in another file; make a backup of it with admin backup")
	}
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = source.Close() }() // it was only read
	target, err := os.OpenFile(to, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}

// copyTables takes the list of tables from whichever store is the backup.
func copyTables(ctx context.Context, from, to, backup *Store) error {
	tables, err := List(ctx, backup.db, Column[string],
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE 'goose%' ORDER BY rowid`)
	if err != nil {
		return err
	}
	return from.snapshot(ctx, func(source *sql.Tx) error {
		return to.write(ctx, func(tx *Tx) error {
			for _, table := range []string{"heartbeat", "secrets", "liveops", "seasons"} { // an unused server's give way
				if _, err := tx.Exec(`DELETE FROM ` + table); err != nil {
					return err
				}
			}
			for _, table := range tables {
				if err := copyTable(ctx, source, quoted(table), tx); err != nil {
					return fmt.Errorf("cannot copy the table %s: %w", table, err)
				}
			}
			return nil
		})
	})
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

func copyTable(ctx context.Context, source *sql.Tx, table string, tx *Tx) (err error) {
	rows, err := source.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	values, into, marks := make([]any, len(columns)), make([]any, len(columns)), make([]string, len(columns))
	for i, column := range columns {
		columns[i], into[i], marks[i] = quoted(column), &values[i], fmt.Sprint("$", i+1)
	}
	insert := `INSERT INTO ` + table + ` (` + strings.Join(columns, ", ") + `) VALUES (` + strings.Join(marks, ", ") + `)`
	for rows.Next() {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		if _, err := tx.Exec(insert, values...); err != nil {
			return err
		}
	}
	return rows.Err()
}
