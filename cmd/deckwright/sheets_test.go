package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/deckwright/deckwright/internal/corpus"
)

func TestImportReadsTheCorpus(t *testing.T) {
	t.Parallel()
	type facts struct {
		Cards, Copies int
		FirstName     string `json:"first_name"`
		LastName      string `json:"last_name"`
		Ambiguous     bool   // then it must warn, and otherwise it must not
	}
	text, err := os.ReadFile(corpus.Path(t, "sheets/expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	expected := decode[map[string]facts](t, string(text))
	files, _ := filepath.Glob(corpus.Path(t, "sheets/*.*s[vx]"))
	if len(files) != len(expected) {
		t.Errorf("there are %d files, but %d are described", len(files), len(expected))
	}
	for _, file := range files {
		out, err := exec.CommandContext(t.Context(), "deckwright", "import", "--json", file).Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s", file, err, out)
		}
		book := decode[struct {
			Cards []struct {
				Name   string
				Copies int
			}
			Warnings []string
		}](t, string(out))
		got := facts{len(book.Cards), 0, book.Cards[0].Name, book.Cards[len(book.Cards)-1].Name, len(book.Warnings) > 0}
		for _, card := range book.Cards {
			got.Copies += card.Copies
		}
		if want := expected[filepath.Base(file)]; got != want {
			t.Errorf("%s: got %+v, want %+v", file, got, want)
		}
	}
}
