package tour_test

import (
	"slices"
	"strings"
	"testing"

	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/tour"
	"github.com/deckwright/deckwright/table"
)

func screens(t *testing.T, e *edition.Edition) []tour.Screen {
	found, err := tour.Screens(e)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestTheTourReaches(t *testing.T) {
	shared := []string{`id="vault"`, `id="comparison"`, `id="vault-undo"`, `id="vault-aside"`, `id="too-new"`, `id="ending"`, "data-hinted", "data-passing", `id="lab-form"`, `id="lab-table"`}
	for _, c := range []struct {
		app  table.App
		want []string
	}{
		{hearts.App, []string{`id="lobby"`}},
		{ashandblood.App, []string{`id="filter-all"`, `id="open-pack"`, `id="hand-over"`, `class="details-of"`}},
	} {
		e, err := edition.Open(c.app)
		if err != nil {
			t.Fatal(err)
		}
		var all, keys, opened []string
		for _, s := range screens(t, e) {
			if all = append(all, s.HTML("")); s.Key {
				keys, opened = append(keys, all[len(all)-1]), append(opened, s.Open)
			}
		}
		for _, want := range append(c.want, shared...) {
			if !strings.Contains(strings.Join(all, ""), want) {
				t.Errorf("no screen of %s has %s", e.Pack.ID, want)
			}
		}
		if text := strings.Join(keys, ""); len(keys) == len(all) || !strings.Contains(text, `id="ending"`) || !strings.Contains(text, `id="comparison"`) {
			t.Errorf("the %d key screens of %s, out of %d, are not a short cover", len(keys), e.Pack.ID, len(all))
		}
		for _, dialog := range []string{"rules", "menu", "confirm", "known"} {
			if !slices.Contains(opened, dialog) {
				t.Errorf("%s never opens %s", e.Pack.ID, dialog)
			}
		}
		for i, s := range screens(t, e) {
			if s.HTML("") != all[i] {
				t.Fatalf("a second tour of %s differs at %s", e.Pack.ID, s.Name)
			}
		}
	}
}
