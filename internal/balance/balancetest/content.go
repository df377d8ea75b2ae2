package balancetest

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/pack"
)

// Content is a version of Climb. Its cards are c0 to c23.
type Content struct {
	Rules   string // "summit: 31" by default, which greedy reaches about half the time
	Balance string
	// Powers are those of the cards that do not have their usual 4, 5 or 6.
	Powers map[int]int
}

// Write puts the content in a new folder.
func (c Content) Write(t testing.TB) bake.Folder {
	t.Helper()
	var cards []byte
	for i := range 24 {
		cards = fmt.Appendf(cards, "- {id: c%d, name: Card %[1]d, type: step, power: %d} # a step\n", i, cmp.Or(c.Powers[i], 4+i%3))
	}
	folder := bake.Folder{Path: t.TempDir()}
	err := atomicfile.WriteAll(map[string][]byte{
		folder.File("pack.yaml"):          []byte("{id: climb, game: climb, title: Climb, sets: [core]}\n"),
		folder.File("rules.yaml"):         []byte(cmp.Or(c.Rules, "summit: 31")),
		folder.File("cards/steps.yaml"):   cards,
		folder.File("gates/balance.yaml"): []byte(c.Balance),
	})
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

// Bake compiles a folder of Climb.
func Bake(t testing.TB, folder bake.Folder) *bake.Baked {
	t.Helper()
	baked, err := bake.Bake(folder, []*pack.Spec{Spec})
	if err != nil {
		t.Fatal(err)
	}
	return baked
}

// Open reads a folder's bands.
func Open(t testing.TB, folder bake.Folder) (*balance.Lab, *bake.Baked) {
	t.Helper()
	baked := Bake(t, folder)
	lab, err := balance.Open(baked.Game, baked)
	if err != nil {
		t.Fatal(err)
	}
	return lab, baked
}

// Run writes the content and measures it.
func (c Content) Run(t testing.TB, o balance.Options) *balance.Result {
	t.Helper()
	lab, _ := Open(t, c.Write(t))
	result, err := lab.Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
