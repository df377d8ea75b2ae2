package store_test

import (
	"sync"
	"testing"

	"github.com/deckwright/deckwright/internal/store"
)

func startTogether(t *testing.T, at store.Location) {
	var starting sync.WaitGroup
	for range 4 {
		starting.Go(func() {
			s, err := store.Open(t.Context(), at)
			if err == nil {
				_, err = s.Beat(t.Context(), store.Beat{Server: "north"})
				_ = s.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starting.Wait()
}
