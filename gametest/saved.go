package gametest

import (
	"os"
	"reflect"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/position"
)

// Saved plays up to a position that the lab saved, and fails if the last move's
// events, the legal moves or the scores now differ. The test can play on from there.
// With DECKWRIGHT_UPDATE=1 it rewrites what the file expects.
func Saved(t T, g dw.Game, path string) *Case {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v", err)
	}
	m, want, err := position.Play(g, strings.TrimPrefix(string(text), "\ufeff"))
	switch {
	case err != nil:
		t.Fatalf("%s: %v", path, err)
	case os.Getenv(updateVariable) != "":
		if err := os.WriteFile(path, []byte(position.Text(m)), 0o644); err != nil {
			t.Fatalf("%v", err)
		}
	case !reflect.DeepEqual(position.FactsOf(m), want):
		t.Fatalf("%s: the position differs.\nIt was %+v\nIt is  %+v\nIf that is meant, set %s=1.", path, want, position.FactsOf(m), updateVariable)
	}
	return &Case{m, t}
}
