package rules

import (
	"fmt"
	"path/filepath"
	"reflect"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/effort"
)

func between(first, second string) dw.Setup {
	return dw.Setup{Seats: 2, Seed: dw.SeedOf(first + " " + second), Options: map[string]string{"deck0": first, "deck1": second}}
}

var setups = []dw.Setup{
	between("starter", "hunt"), between("starter", "starter"), between("ashborne", "blood-oath"),
	between("moonfang", "gravebind"), between("verdant-rot", "storm-relic"), between("void-choir", "iron-coven"),
}

func TestConformance(t *testing.T) {
	report, err := gametest.Check(game, gametest.Config{
		Games: effort.Of(24, 60, 5000), Setups: setups, Bots: []string{"greedy", "random", "rival", "random", "greedy"},
	})
	if err != nil {
		t.Fatal(err)
	}
	is(t, report.Abilities, "[Checker Explainer Roster Valuer]")
	is(t, report.Twins >= report.Games, true)
}

// The golden records are of the first revision, so that they outlive balance patches.
func TestGolden(t *testing.T) {
	files, _ := filepath.Glob("../../content/baked/revisions/0001-*.json")
	if len(files) != 1 {
		t.Fatalf("the first revision is %v", files)
	}
	first, _ := gametest.Load[Game](Spec, files[0])
	gametest.Golden(t, first, "../../testdata/hunt.record", between("starter", "hunt"), "rival")
	gametest.Golden(t, first, "../../testdata/duel.record", between("gravebind", "storm-relic"), "greedy")
}

// told writes what an onlooker is told, but for a card lost from the deck, which a preview must not name.
func told(events []dw.Event, hide bool) (text string) {
	for _, e := range events {
		if hide && e.Kind == Lost && e.Reason == "" {
			e.Cards, e.Unseen = nil, 1
		}
		text += fmt.Sprintln(e.Kind, e.Seat, e.Cards, e.Unseen, e.Numbers, e.Reason)
	}
	return text
}

func TestAPreviewIsTheOutcome(t *testing.T) {
	r := seeded("preview")
	for i := range effort.Of(12, 60, 2000) {
		setup := setups[i%len(setups)]
		setup.Seed = dw.SeedOf(fmt.Sprint(i))
		e := example{gametest.Start(t, game, setup), t}
		for !e.Over() {
			seat := e.view(0).Acting
			legal, before := e.Legal(seat), len(e.Log().Uncensored())
			move := legal[r.Intn(len(legal))]
			board, events := e.view(seat).Preview(move)
			e.Plays(seat, move)
			if !reflect.DeepEqual(board, e.view(seat).Board) || told(events, false) != told(e.Log().SeenBy(dw.NoSeat)[before:], true) {
				t.Fatalf("the last move was previewed as\n%s%+v\n%s", told(events, false), board.Sides, e.Record())
			}
		}
	}
}
