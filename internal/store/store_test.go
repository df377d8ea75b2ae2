package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

// TestContract holds both databases to the same behaviour.
func TestContract(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		for name, test := range map[string]func(*testing.T, store.Location){
			"a room is read back":               roomIsReadBack,
			"one of many rivals wins":           oneRivalWins,
			"failed work is undone":             failedWorkIsUndone,
			"a change is whole or not at all":   changeIsAtomic,
			"only an archived match outlives":   removalKeepsTheArchive,
			"the archive is searched":           archiveIsSearched,
			"the clock stops during an outage":  clockStops,
			"servers may start together":        startTogether,
			"a backup restores":                 func(t *testing.T, at store.Location) { backupRestores(t, at, db) },
			"a newer version's tables are left": newerIsRefused,
		} {
			t.Run(name, func(t *testing.T) { test(t, db.New(t)) })
		}
		if postgres, ok := db.(*storetest.Postgres); ok { // last, as it leaves the cluster down
			t.Run("an outage is told from a fault", func(t *testing.T) { outageIsTold(t, postgres) })
		}
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func dealt(code string) store.Change {
	return store.Change{
		Room:  store.Room{Code: code, Game: "hearts", Version: 1, Active: 1 << 41, Due: 1<<41 + 5, Match: "m-" + code, State: `{"é":1}`},
		Start: &store.Match{ID: "m-" + code, Opening: "opening\n", Started: 7},
	}
}

func moved(c store.Change, seq int, request string) store.Change {
	c.Room.Version++
	return store.Change{Room: c.Room, Move: &store.Move{Seq: seq, Seat: 2, Request: request, Moves: []string{"2C", "QS"}, Cause: "person", Made: 9}}
}

func finished(code string, ended int64, names ...string) store.Change {
	c := dealt(code)
	c.Result = &store.Result{Match: c.Start.ID, Game: "hearts", Ended: ended, Company: store.People, Record: "record"}
	for _, name := range names {
		c.Result.Players = append(c.Result.Players, store.Player{Name: name, Won: name == "Zoë"})
	}
	return c
}

func roomIsReadBack(t *testing.T, at store.Location) {
	s, first := storetest.Open(t, at), dealt("A")
	second := moved(first, 1, "x")
	must(t, errors.Join(s.Commit(t.Context(), first), s.Commit(t.Context(), second), s.Close()))

	s = storetest.Open(t, at)
	r, history, err := s.Load(t.Context(), "A")
	must(t, err)
	if diff := cmp.Diff(second.Room, r) + cmp.Diff(&store.History{Match: *first.Start, Game: "hearts", Log: []store.Move{*second.Move}}, history); diff != "" {
		t.Error(diff)
	}
	if _, _, err := s.Load(t.Context(), "B"); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("a missing room gave %v", err)
	}
	for _, row := range []struct {
		now  int64
		game string
		due  int
	}{{r.Due - 1, "hearts", 0}, {r.Due, "hearts", 1}, {r.Due, "whist", 0}} {
		if codes, err := s.Due(t.Context(), row.now, []string{row.game}, 10); err != nil || len(codes) != row.due {
			t.Errorf("%+v: %v are due (%v)", row, codes, err)
		}
	}
}

func oneRivalWins(t *testing.T, at store.Location) {
	stores, start := []*store.Store{storetest.Open(t, at), storetest.Open(t, at)}, dealt("A")
	must(t, stores[0].Commit(t.Context(), start))
	if err := stores[1].Commit(t.Context(), start); !errors.Is(err, store.ErrConflict) {
		t.Errorf("a second room of one code gave %v", err)
	}
	errs := make([]error, 16)
	var rivals sync.WaitGroup
	for i := range errs {
		rivals.Go(func() { errs[i] = stores[i%2].Commit(t.Context(), moved(start, 1, fmt.Sprint(i))) })
	}
	rivals.Wait()
	_, history, err := stores[0].Load(t.Context(), "A")
	must(t, err)
	for i, err := range errs {
		if won := fmt.Sprint(i) == history.Log[0].Request; won != (err == nil) || !won && !errors.Is(err, store.ErrConflict) {
			t.Errorf("rival %d was told %v, and the log is %v", i, err, history.Log)
		}
	}
}

// changeIsAtomic spoils every other write of a crowd, which SQLite commits together.
func changeIsAtomic(t *testing.T, at store.Location) {
	s := storetest.Open(t, at)
	var crowd sync.WaitGroup
	for i := range 32 {
		crowd.Go(func() {
			code, spoiled := fmt.Sprint(i), i%2 == 1
			first := moved(dealt(code), 1, "a")
			if err := errors.Join(s.Commit(t.Context(), dealt(code)), s.Commit(t.Context(), first)); err != nil {
				t.Error(err)
			}
			err := s.Commit(t.Context(), moved(first, 2-i%2, "b")) // move 1 is in the log already
			r, history, _ := s.Load(t.Context(), code)
			if want := 2 - i%2; spoiled != (err != nil) || len(history.Log) != want || r.Version != int64(want+1) {
				t.Errorf("room %s was told %v, and is at version %d with %d moves", code, err, r.Version, len(history.Log))
			}
		})
	}
	crowd.Wait()
}

func removalKeepsTheArchive(t *testing.T, at store.Location) {
	s, open, over := storetest.Open(t, at), moved(dealt("A"), 1, "a"), finished("B", 1, "Ann")
	must(t, errors.Join(s.Commit(t.Context(), dealt("A")), s.Commit(t.Context(), open), s.Commit(t.Context(), over)))
	if err := s.Remove(t.Context(), dealt("A").Room); !errors.Is(err, store.ErrConflict) {
		t.Errorf("removing a room that had moved on gave %v", err)
	}
	must(t, errors.Join(s.Remove(t.Context(), open.Room), s.Remove(t.Context(), over.Room)))
	rooms, _ := s.CountRooms(t.Context())
	if left, err := s.Matches(t.Context()); rooms != 0 || !slices.Equal(left, []string{"m-B"}) {
		t.Errorf("%d rooms and the matches %v are left (%v)", rooms, left, err)
	}
}

func archiveIsSearched(t *testing.T, at store.Location) {
	s := storetest.Open(t, at)
	for _, c := range []store.Change{finished("A", 1, "Zoë", "Ben"), finished("B", 2, "100%", "Ben"), finished("C", 2, "Cy"), dealt("D")} {
		must(t, s.Commit(t.Context(), c))
	}
	for query, want := range map[store.Query]string{
		{}: "CBA", {Words: "ZOË"}: "A", {Words: " ben  zo "}: "A", {Words: "%"}: "B", {Words: "_"}: "", {Words: "' OR 1=1 --"}: "",
		{Words: "cy\x00\xff"}: "C", {Seats: 2}: "BA", {After: "m-C"}: "BA", {After: "m-B", Words: "ben"}: "A",
	} {
		query.Game, query.Limit = "hearts", 10
		results, err := s.Search(t.Context(), query)
		found := ""
		for _, r := range results {
			found += strings.TrimPrefix(r.Match, "m-")
		}
		if found != want || err != nil {
			t.Errorf("%+v found %q, want %q (%v)", query, found, want, err)
		}
	}
	tallies, err := s.Tallies(t.Context(), "hearts")
	if want := []store.Tally{{Seats: 1, Company: store.People, Played: 1}, {Seats: 2, Company: store.People, Played: 2, Won: 1}}; !slices.Equal(tallies, want) {
		t.Errorf("the tallies are %v (%v)", tallies, err)
	}
}

func clockStops(t *testing.T, at store.Location) {
	const start = 1 << 41
	s := storetest.Open(t, at)
	// The last but one comes from a server whose clock is a little behind.
	for _, beat := range [][2]int64{{0, 0}, {10, 10}, {500, 10}, {505, 15}, {503, 13}, {514, 24}} {
		pulse, err := s.Beat(t.Context(), store.Beat{Server: "north", Now: start + beat[0], Tolerance: 10})
		if now := beat[0] - pulse.Downtime; now != beat[1] {
			t.Errorf("at %d the service clock says %d, want %d (%v)", beat[0], now, beat[1], err)
		}
	}
}

func unchecked(*store.Store) error { return nil }

func backupRestores(t *testing.T, at store.Location, db storetest.Database) {
	s, file, over := storetest.Open(t, at), filepath.Join(t.TempDir(), "my backup?#%.db"), finished("B", 1, "Zoë")
	must(t, errors.Join(s.Commit(t.Context(), dealt("A")), s.Commit(t.Context(), moved(dealt("A"), 1, "a")), s.Commit(t.Context(), over)))
	must(t, store.Backup(t.Context(), at, file))
	if err := store.Backup(t.Context(), at, file); err == nil {
		t.Error("a backup was written over another")
	}
	if err := store.Restore(t.Context(), file, at, unchecked); err == nil || !strings.Contains(err.Error(), "of its own") {
		t.Errorf("restoring over a database in use gave %v", err)
	}
	wantRoom, wantHistory, _ := s.Load(t.Context(), "A")
	for _, to := range []store.Location{db.New(t), {Folder: filepath.Join(t.TempDir(), "new folder?#%")}} {
		must(t, store.Restore(t.Context(), file, to, unchecked))
		restored := storetest.Open(t, to)
		r, history, _ := restored.Load(t.Context(), "A")
		result, _ := restored.Result(t.Context(), "m-B")
		if diff := cmp.Diff(wantRoom, r) + cmp.Diff(wantHistory, history) + cmp.Diff(*over.Result, result); diff != "" {
			t.Errorf("in %s: %s", to, diff)
		}
	}
}

func newerIsRefused(t *testing.T, at store.Location) {
	storetest.Open(t, at)
	storetest.Exec(t, at, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
	if _, err := store.Open(t.Context(), at); err == nil || !strings.Contains(err.Error(), "run a newer one") {
		t.Errorf("it gave %v", err)
	}
}

func TestABadBackupRestoresNothing(t *testing.T) {
	live, folder := store.Location{Folder: t.TempDir()}, t.TempDir()
	must(t, storetest.Open(t, live).Commit(t.Context(), dealt("A")))
	must(t, store.Backup(t.Context(), live, filepath.Join(folder, "whole")))
	whole, _ := os.ReadFile(filepath.Join(folder, "whole"))
	files := []string{filepath.Join(folder, "missing"), folder, live.String()}
	for name, data := range map[string][]byte{"empty": nil, "text": []byte("not a database\n"), "half": whole[:len(whole)/2], "page short": whole[:len(whole)-4096]} {
		files = append(files, filepath.Join(folder, name))
		must(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
	}
	for _, file := range files {
		to := store.Location{Folder: filepath.Join(folder, "restored")}
		err := store.Restore(t.Context(), file, to, unchecked)
		if _, made := os.Stat(to.Folder); err == nil || !strings.Contains(err.Error(), file) || made == nil {
			t.Errorf("%s gave %v", file, err)
		}
	}
}

func TestAPasswordIsNeverRepeated(t *testing.T) {
	for _, url := range []string{"postgres://u:hunter2@/db?port=5432&host=" + t.TempDir(), "postgres://u:hunter2@[/db", "mysql://u:hunter2@/db"} {
		at := store.Location{URL: url}
		if _, err := store.Open(t.Context(), at); err == nil || strings.Contains(err.Error()+at.String(), "hunter2") {
			t.Errorf("%s gave %v", at, err)
		}
	}
}
