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
	var measures []balance.Measure
	for _, o := range []balance.Options{
		{Runs: []string{"greedy", "smart"}}, // at the sizes that the rules name
		{Runs: []string{"deepest", "relic"}, Games: effort.Of(0, 150, 0)},
	} {
		o.Seed, o.Workers = "held out", runtime.GOMAXPROCS(0)
		more, err := lab.Bands(t.Context(), o)
		if measures = append(measures, more...); err != nil {
			t.Fatal(err)
		}
	}
	if len(measures) < 30+7 {
		t.Fatalf("only %d measures", len(measures))
	}
	for _, m := range measures {
		if !m.OK {
			t.Error(m.Complaint())
		}
	}
}
