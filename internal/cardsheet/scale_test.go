package cardsheet

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/effort"
)

func manyCards(count int) string {
	var file strings.Builder
	file.WriteString("name,cost,keywords,abilities\n")
	for i := range count {
		fmt.Fprintf(&file, "Card %d,%d,Armor 2,\"when: {event: dies, do: [summon: wolf, draw: 1]}\"\n", i, i%9)
	}
	return file.String()
}

// importAndBake also renames every card in a theme, which makes one huge table.
func importAndBake(d baketest.Dir, file string) {
	plan, err := importInto(d, file)
	d.Check(err)
	var theme strings.Builder
	for _, change := range plan.Changes {
		fmt.Fprintf(&theme, "  %s: {name: Other}\n", change.ID)
	}
	d.Write("themes/tide.yaml", d.Read("themes/tide.yaml")+theme.String())
	b, err := bake.Bake(bake.Folder{Path: d.Path}, baketest.Specs)
	d.Check(err)
	_, err = b.Write(true)
	d.Check(err)
}

func TestTenTimesTheCardsTakeTenTimesTheMemory(t *testing.T) {
	cost := func(count int) (size, objects uint64) {
		d, file := baketest.New(t), manyCards(count)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		importAndBake(d, file)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc, after.Mallocs - before.Mallocs
	}
	cards := effort.Of(100, 200, 1000)
	size, objects := cost(cards)
	if moreSize, moreObjects := cost(10 * cards); moreSize > 12*size || moreObjects > 11*objects {
		t.Errorf("%d cards took %d bytes in %d objects, but ten times as many took %d in %d", cards, size, objects, moreSize, moreObjects)
	}
}

func BenchmarkImportAndBake(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.ReportAllocs()
			file := manyCards(count)
			for b.Loop() {
				importAndBake(baketest.New(b), file)
			}
		})
	}
}
