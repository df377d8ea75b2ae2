package store

import (
	"sync"
	"testing"
)

// A kill cannot show this: only a power cut loses what was written but not synced.
func TestSQLiteWaitsForTheDisk(t *testing.T) {
	s, err := Open(t.Context(), Location{Folder: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = s.Close() }()
	const full = "2"
	for pragma, want := range map[string]string{"synchronous": full, "journal_mode": "wal"} {
		if got, err := First(List(t.Context(), s.engine.(*sqlite).writer, Column[string], "PRAGMA "+pragma)); got != want {
			t.Errorf("the writer's %s is %q, want %q (%v)", pragma, got, want, err)
		}
	}
}

func TestServersMayStartTogetherInANewFolder(t *testing.T) {
	var servers sync.WaitGroup
	for range 3 {
		at := Location{Folder: t.TempDir()}
		for range 3 {
			servers.Go(func() {
				s, err := Open(t.Context(), at)
				if err == nil {
					err = s.Close()
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
	}
	servers.Wait()
}
