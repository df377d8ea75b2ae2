package sheet

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/deckwright/deckwright/internal/corpus"
)

func TestCorpus(t *testing.T) {
	root := corpus.Path(t, "sheets")
	type facts struct {
		Cards, Copies int
		NameColumn    string `json:"name_column"`
		FirstName     string `json:"first_name"`
		LastName      string `json:"last_name"`
		Ambiguous     bool
	}
	data, err := os.ReadFile(filepath.Join(root, "expected.json"))
	check(t, err)
	var expected map[string]facts
	check(t, json.Unmarshal(data, &expected))
	for name, want := range expected {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join(root, name))
			check(t, err)
			b, err := Read(name, bytes.NewReader(data), Options{})
			check(t, err)
			first, last := b.Cards[0], b.Cards[len(b.Cards)-1]
			got := facts{len(b.Cards), 0, first.NameCell.Header, first.Name, last.Name, len(b.Warnings) > 0}
			for _, c := range b.Cards {
				got.Copies += c.Copies
			}
			if want.NameColumn == "" {
				want.NameColumn = "A"
			}
			if got != want {
				t.Errorf("got %+v, want %+v; warnings: %v", got, want, b.Warnings)
			}
		})
	}
}
