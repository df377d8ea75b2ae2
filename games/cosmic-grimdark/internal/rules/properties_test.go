package rules_test

import (
	"slices"
	"sync"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	cosmicgrimdark "github.com/deckwright/deckwright/games/cosmic-grimdark"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/effort"
)

var shipped = sync.OnceValue(func() *edition.Edition {
	e, err := edition.Open(cosmicgrimdark.App)
	if err != nil {
		panic(err)
	}
	return e
})

func game() rules.Game { return shipped().Game.(rules.Game) }

var veteran = map[string]string{"profile": "full", "depth": "5"}

func TestTheEnginesContract(t *testing.T) {
	report, err := gametest.Check(game(), gametest.Config{
		Games:  effort.Of(6, 40, 2000),
		Setups: []dw.Setup{{}, {Options: veteran}},
		Bots:   []string{"greedy", "random", "smart"},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, ability := range []string{"Checker", "Explainer", "Roster", "Valuer"} {
		if !slices.Contains(report.Abilities, ability) || report.Twins == 0 {
			t.Errorf("%s is missing, or no secret was tested: %+v", ability, report)
		}
	}
}

func TestGoldenDelves(t *testing.T) {
	gametest.Golden(t, game(), "../../testdata/first.record", dw.Setup{Seed: dw.SeedOf("first")}, "greedy")
	gametest.Golden(t, game(), "../../testdata/deepest.record", dw.Setup{Seed: dw.SeedOf("deepest"), Options: veteran}, "smart")
}

func TestPlayoutsAllocateNothing(t *testing.T) {
	setup, _ := game().Info().Resolve(dw.Setup{Options: veteran, Generator: dw.SplitMix64, Forgetful: dw.Everyone})
	var s dw.State
	var playout bot.Playout
	r, moves := dw.NewRand(dw.SeedOf("playouts")), 0
	play := func() {
		setup.Seed = setup.Seed.Derive(1)
		s, _ = game().New(setup, s, nil)
		moves += playout.Run(s, r, 10_000)
	}
	if allocations := testing.AllocsPerRun(200, play); allocations != 0 || moves < 1000 {
		t.Errorf("%v allocations a Delve, over %d moves", allocations, moves)
	}
}

// Whatever the table promises before a move is what the move then does.
func TestPreviewsAreExact(t *testing.T) {
	for i := range effort.Of(4, 40, 400) {
		c := gametest.Start(t, game(), dw.Setup{Seed: dw.SeedOf("previews").Derive(uint64(i)), Options: []map[string]string{nil, veteran}[i%2]})
		player, _ := bot.New(game(), "greedy")
		for !c.Over() {
			move, _ := player.Advise(c.Match, 0)
			before, seen := c.View(0).(*rules.View), len(c.Events(0))
			c.Plays(0, move)
			if !before.InFight() && before.Phase != rules.InRoom {
				continue
			}
			_, promised := before.Preview(move)
			happened := slices.DeleteFunc(c.Events(0)[seen:], func(e dw.Event) bool { return e.Kind == rules.Kept })
			for n, e := range promised {
				if n >= len(happened) || happened[n].String() != e.String() {
					t.Fatalf("%s promised %v, and did %v", move, promised, happened)
				}
			}
		}
	}
}

func TestASeedGivesOneMapHoweverItIsPlayed(t *testing.T) {
	var maps [][rules.Rooms][rules.Lanes]*rules.Card
	for _, name := range []string{"random", "smart"} {
		setup := dw.Setup{Seed: dw.SeedOf("2026-12-25")}
		if name == "smart" {
			setup.Options = veteran
		}
		c := gametest.Start(t, game(), setup)
		player, _ := bot.New(game(), name)
		bot.Play(c.State(), []*bot.Player{player}, 10_000)
		maps = append(maps, c.View(0).(*rules.View).Map)
	}
	if maps[0] != maps[1] {
		t.Error("the maps differ")
	}
}

func TestEveryMapHasTheShapeOfADelve(t *testing.T) {
	allowed := [][]rules.Kind{
		{rules.Foe}, {rules.Event, rules.Shrine, rules.Pedlar}, {rules.Foe, rules.Elite},
		{rules.Event, rules.Shrine, rules.Pedlar}, {rules.Foe, rules.Elite}, {rules.Boss},
	}
	for i := range 50 {
		v := gametest.Start(t, game(), dw.Setup{Seed: dw.SeedOf("maps").Derive(uint64(i))}).View(0).(*rules.View)
		met := map[*rules.Card]bool{}
		for room, doors := range v.Map[:rules.Rooms-1] {
			kinds := allowed[room%rules.RoomsPerAct]
			for lane, c := range doors {
				if c == nil && kinds[0] == rules.Boss && lane != 1 {
					continue
				}
				if !slices.Contains(kinds, c.Type) || c.Act != 0 && (c.Act != rules.ActOf(room) || met[c]) {
					t.Fatalf("room %d has %s", room+1, c.ID)
				}
				met[c] = true
			}
		}
	}
}
