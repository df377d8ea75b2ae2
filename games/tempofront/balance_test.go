package tempofront_test

import (
	"runtime"
	"testing"

	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/pack"
)

func TestTheBandsHoldAtFullSize(t *testing.T) {
	if effort.Of(0, 0, 1) == 0 {
		t.Skip("the balance gate plays a sample; set DECKWRIGHT_FULL=1 for every game")
	}
	baked, err := bake.Bake(bake.Folder{Path: "content"}, []*pack.Spec{tempofront.App.Spec})
	if err != nil {
		t.Fatal(err)
	}
	lab, err := balance.Open(baked.Game, baked)
	if err != nil {
		t.Fatal(err)
	}
	measures, err := lab.Bands(t.Context(), balance.Options{Workers: runtime.GOMAXPROCS(0)})
	if err != nil || len(measures) == 0 {
		t.Fatalf("%d measures: %v", len(measures), err)
	}
	for _, m := range measures {
		if !m.OK {
			t.Error(m.Complaint())
		}
	}
}
