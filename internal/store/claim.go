package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// ErrClaimed means that another server is using a data folder.
var ErrClaimed = errors.New("another server is using it")

// Claim checks that a data folder can be written, and marks it as in use until it is
// released or the process ends. It waits a while for another server to let go.
func Claim(ctx context.Context, folder string, wait time.Duration) (release func(), err error) {
	if err := checkWritable(folder); err != nil {
		return nil, err
	}
	// Each try opens the file afresh, since its holder removes it on leaving.
	for deadline := time.Now().Add(wait); ; time.Sleep(50 * time.Millisecond) {
		release, err = lockFile(ctx, filepath.Join(folder, "server.lock"))
		if !errors.Is(err, ErrClaimed) || time.Now().After(deadline) {
			return release, err
		}
	}
}

// lockFile holds an empty database, which is a lock that works on every system and that a kill frees.
func lockFile(ctx context.Context, path string) (release func(), err error) {
	name, err := sqliteName(path, 0)
	if err != nil {
		return nil, err
	}
	db, _ := sql.Open("sqlite", name+"&_pragma=journal_mode(OFF)&_txlock=immediate") // the driver is registered
	tx, err := db.BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		_ = db.Close()
		if busy(err) {
			return nil, ErrClaimed
		}
		return nil, fmt.Errorf("cannot lock it: %w", err)
	}
	return sync.OnceFunc(func() {
		_ = os.Remove(path) // one that is left behind does no harm
		_, _ = tx.Rollback(), db.Close()
	}), nil
}

func checkWritable(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	trial, err := os.MkdirTemp(folder, ".trial-")
	if err != nil {
		return err
	} else if err := os.Remove(trial); err != nil {
		return err
	}
	file, err := os.OpenFile(sqlitePath(folder), os.O_RDWR, 0)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return file.Close()
}
