package cosmicgrimdark_test

import (
	"runtime"
	"testing"

	cosmicgrimdark "github.com/deckwright/deckwright/games/cosmic-grimdark"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/pack"
)

// Every band holds by its value at its full size. The content was tuned on other seeds.
func TestEveryBandHolds(t *testing.T) {
	if testing.Short() {
		t.Skip("the bands take tens of thousands of Delves")
	}
	baked, err := bake.Bake(bake.Folder{Path: "content"}, []*pack.Spec{cosmicgrimdark.App.Spec})
	if err != nil {
		t.Fatal(err)
	}
	lab, err := balance.Open(baked.Game, baked)
	if err != nil {
		t.Fatal(err)
	}
	measures, err := lab.Bands(t.Context(), balance.Options{Seed: "held out", Games: effort.Of(0, 0, 4000), Workers: runtime.GOMAXPROCS(0)})
	if err != nil || len(measures) < 30+7 {
		t.Fatalf("%d measures: %v", len(measures), err)
	}
	for _, m := range measures {
		if !m.OK {
			t.Error(m.Complaint())
		}
	}
}
