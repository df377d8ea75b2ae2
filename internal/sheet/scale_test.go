package sheet

import (
	"bytes"
	"fmt"
	"runtime"
	"strconv"
	"testing"
)

// scaleFiles gives each way of reading a list of so many cards.
func scaleFiles(t testing.TB, cards int) map[string][]byte {
	header := []string{"name", "copies", "text"}
	rows := make([][]string, cards)
	for i := range rows {
		rows[i] = []string{"Card " + strconv.Itoa(i), "2", "Draw a card, then discard one."}
	}
	exported := written(t, WriteCSV, header, rows)
	return map[string][]byte{
		"exported": exported,
		"guessed":  append([]byte("My deck\n"), exported[len(bom):]...),
		"xlsx":     written(t, WriteXLSX, header, rows),
	}
}

func TestMemoryIsLinear(t *testing.T) {
	allocated := func(data []byte) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read("", bytes.NewReader(data), Options{})
		check(t, err)
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	large := scaleFiles(t, 10_000)
	for name, data := range scaleFiles(t, 1_000) {
		if few, many := allocated(data), allocated(large[name]); many > 14*few {
			t.Errorf("%s: 1,000 cards allocate %d bytes and 10,000 allocate %d", name, few, many)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for _, cards := range []int{1_000, 10_000} {
		files := scaleFiles(b, cards)
		for _, name := range []string{"exported", "guessed", "xlsx"} {
			b.Run(fmt.Sprintf("%s/%d", name, cards), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, err := Read("", bytes.NewReader(files[name]), Options{})
					check(b, err)
				}
			})
		}
	}
}
