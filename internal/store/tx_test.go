package store_test

import (
	"errors"
	"testing"

	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

func failedWorkIsUndone(t *testing.T, at store.Location) {
	s := storetest.Open(t, at)
	beats := func(from store.Reader) int {
		n, err := store.First(store.List(t.Context(), from, store.Column[int], `SELECT count(*) FROM heartbeat`))
		if err != nil {
			t.Error(err)
		}
		return n
	}
	write := func(then func() error) error {
		return s.Transact(t.Context(), func(tx *store.Tx) error {
			if _, err := tx.Exec(`INSERT INTO heartbeat (id, beat, downtime) VALUES (1, 0, 0)`); err != nil || beats(tx) != 1 {
				t.Errorf("the work cannot read its own write (%v)", err)
			}
			return then()
		})
	}
	if err := write(func() error { return store.ErrConflict }); !errors.Is(err, store.ErrConflict) || beats(s) != 0 {
		t.Errorf("refused work gave %v and left %d rows", err, beats(s))
	}
	if err := write(func() error { panic("broken") }); err == nil || beats(s) != 0 {
		t.Errorf("work that panicked gave %v and left %d rows", err, beats(s))
	}
	if err := write(func() error { return nil }); err != nil || beats(s) != 1 {
		t.Errorf("good work gave %v and left %d rows", err, beats(s))
	}
}

func outageIsTold(t *testing.T, postgres *storetest.Postgres) {
	s := storetest.Open(t, postgres.New(t))
	read := func(from store.Reader, table string) error {
		_, err := store.List(t.Context(), from, store.Column[int], `SELECT count(*) FROM `+table)
		return err
	}
	if err := read(s, "nowhere"); err == nil || store.Away(err) || store.Away(store.ErrConflict) {
		t.Errorf("%v is taken for an outage", err)
	}
	errs := map[string]error{}
	errs["committing"] = s.Transact(t.Context(), func(tx *store.Tx) error {
		postgres.Crash(t)
		_, errs["writing"] = tx.Exec(`DELETE FROM heartbeat`)
		errs["reading"] = read(tx, "heartbeat")
		return nil
	})
	errs["connecting"] = read(s, "heartbeat")
	for doing, err := range errs {
		if !store.Away(err) {
			t.Errorf("%s gave %v, which is not taken for an outage", doing, err)
		}
	}
}
