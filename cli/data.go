package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/store"
)

// dataFlags say where the database is.
type dataFlags struct{ folder, database string }

func (f *dataFlags) declare(command *cobra.Command) {
	command.Flags().StringVar(&f.folder, "data", "", "the folder for the SQLite database (default $DECKWRIGHT_DATA, or deckwright in your configuration folder)")
	command.Flags().StringVar(&f.database, "database", "", "a PostgreSQL URL, to use instead of SQLite (default $DECKWRIGHT_DATABASE)")
	_ = command.MarkFlagDirname("data")
}

// named is the place that was asked for, if any. Either flag overrules both variables.
func (f *dataFlags) named() store.Location {
	return cmp.Or(store.Location{Folder: f.folder, URL: f.database},
		store.Location{Folder: os.Getenv("DECKWRIGHT_DATA"), URL: os.Getenv("DECKWRIGHT_DATABASE")})
}

func (f *dataFlags) location() store.Location {
	return cmp.Or(f.named(), store.Location{Folder: usualFolders()[0]})
}

// usualFolders are for a server that was given none, the best first.
func usualFolders() []string {
	const here = "deckwright-data"
	if config, err := os.UserConfigDir(); err == nil {
		return []string{filepath.Join(config, "deckwright"), here}
	}
	return []string{here}
}

// claim settles where a server keeps its rooms. A place that was named is never
// swapped for another.
func (f *dataFlags) claim(ctx context.Context) (at store.Location, release func(), err error) {
	if at = f.named(); at.URL != "" {
		return at, func() {}, nil
	} else if at.Folder == "" {
		at.Folder, release, err = claimUsual(ctx)
		return at, release, err
	}
	release, err = store.Claim(ctx, at.Folder, 0)
	if errors.Is(err, store.ErrClaimed) {
		warnf("another server is using %s, and each sees the other's moves up to a second late; give each its own with --data", at.Folder)
		return at, func() {}, nil
	} else if err != nil {
		err = fmt.Errorf("cannot write to the data folder %s (choose another with --data): %w", at.Folder, err)
	}
	return at, release, err
}

func claimUsual(ctx context.Context) (folder string, release func(), err error) {
	for _, usual := range usualFolders() {
		if folder, release, err = claimWithin(ctx, usual); err == nil {
			return folder, release, nil
		}
		warnf("cannot keep rooms in %s: %v", usual, err)
	}
	if folder, err = os.MkdirTemp("", "deckwright-data-"); err != nil {
		return "", nil, fmt.Errorf("there is nowhere to keep rooms (name a folder with --data): %w", err)
	}
	warnf("rooms are in a temporary folder; to find them after a restart, give --data %s", folder)
	return folder, func() {}, nil
}

// handOver lets a server that is stopping leave its folder to the one that replaces it.
const handOver = 2 * time.Second

// claimWithin gives each further server a folder of its own inside the usual one.
func claimWithin(ctx context.Context, usual string) (folder string, release func(), err error) {
	folder = usual
	release, err = store.Claim(ctx, folder, handOver)
	for n := 2; errors.Is(err, store.ErrClaimed); n++ {
		folder = filepath.Join(usual, fmt.Sprint("server-", n))
		release, err = store.Claim(ctx, folder, 0)
	}
	if err == nil && folder != usual {
		warnf("another server is using %s, so this one keeps its own rooms in %s", usual, folder)
	}
	return folder, release, err
}
