package bot_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/edition"
)

func descent(t *testing.T, position string) *gametest.Case {
	e, err := edition.Open(xenocide.App)
	if err != nil {
		t.Fatal(err)
	}
	return gametest.Start(t, e.Game, dw.Setup{Seats: 2, Options: map[string]string{"position": position}})
}

func advice(t *testing.T, m *dw.Match, name string, seed int) string {
	t.Helper()
	player, err := bot.New(m.Game(), name)
	if err != nil {
		t.Fatal(err)
	}
	player.Seed(dw.SeedOf(fmt.Sprint(seed)))
	move, err := player.Advise(m, m.ToMove().First())
	if err != nil {
		t.Fatal(err)
	}
	return move
}

func TestBotsCannotSeeHiddenCards(t *testing.T) {
	const own = `{"pantheon":"LV ...","hands":["1D 3D 5S 8B 9V 10B",`
	rich := descent(t, own+`"9B 9D 10S"],"gathering":"10V 10D ..."}`)
	poor := descent(t, own+`"1B 2B 2S"],"gathering":"1S 2V ..."}`)
	for _, name := range []string{"random", "greedy", "ismcts:200", "seer"} {
		for seed := range 10 {
			before := rich.Record()
			if a, b := advice(t, rich.Match, name, seed), advice(t, poor.Match, name, seed); a != b || rich.Record() != before {
				t.Errorf("%s plays %s or %s by cards that it cannot see", name, a, b)
			}
		}
	}
}

func TestBotsLeaveTheGamesRandomnessAlone(t *testing.T) {
	c := descent(t, `{"hands":["1B 3B 5S","2B"],"grave":"2S 3S 4S 6S"}`)
	before := *c.State().Piles().Rand()
	for _, name := range bot.Names(c.Game()) {
		if advice(t, c.Match, name, 1); *c.State().Piles().Rand() != before {
			t.Errorf("%s drew from the game's source", name)
		}
	}
}

func TestThinkingBotsTakeAWin(t *testing.T) {
	c := descent(t, `{"pantheon":"GB","dominion":18,"hands":["2B 4V 9S 10D","3B"]}`)
	for _, name := range []string{"greedy", "ismcts", "ismcts:20ms", "seer"} {
		if move := advice(t, c.Match, name, 1); move != "9S" {
			t.Errorf("%s plays %s", name, move)
		}
	}
}

func TestRandomPlaysTheSameMoveByEveryPath(t *testing.T) {
	for _, m := range []*dw.Match{gametest.Start(t, hearts.App.Game, dw.Setup{}).Match, descent(t, "{}").Match} {
		legal, counts := m.State().Moves(0, nil), map[dw.Move]int{}
		player, _ := bot.New(m.Game(), "random")
		for i := range 30 * len(legal) {
			seed := dw.SeedOf(fmt.Sprint(i))
			move := legal[dw.NewRand(seed).Intn(len(legal))]
			want, played, playedOut := m.State().Clone(nil), m.State().Clone(nil), m.State().Clone(nil)
			want.Apply(0, move, nil)
			player.Seed(seed)
			bot.Play(played, []*bot.Player{player}, 1)
			new(bot.Playout).Run(playedOut, dw.NewRand(seed), 1)
			if counts[move]++; advice(t, m, "random", i) != m.Game().FormatMove(move) ||
				!reflect.DeepEqual(played.View(0), want.View(0)) || !reflect.DeepEqual(playedOut.View(0), want.View(0)) {
				t.Fatalf("with seed %d, some path did not play %s", i, m.Game().FormatMove(move))
			}
		}
		if len(counts) != len(legal) {
			t.Errorf("%d of %d moves were ever picked", len(counts), len(legal))
		}
	}
}

func TestUnknownBotsAreExplained(t *testing.T) {
	for name, says := range map[string]string{
		"": "choose from random, greedy, ismcts", "seer": `unknown bot "seer"`,
		"ismcts:": "iterations", "ismcts:-5": "iterations", "ismcts:0s": "500ms", "ismcts:99999999999": "1 to 100000000",
	} {
		if _, err := bot.New(hearts.App.Game, name); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q gave %v", name, err)
		}
	}
}

func TestPlayoutsAllocateNothing(t *testing.T) {
	for _, m := range []*dw.Match{gametest.Start(t, hearts.App.Game, dw.Setup{}).Match, descent(t, "{}").Match} {
		g, r, view := m.Game(), dw.NewRand(dw.Seed{}), m.View(0)
		setup, _ := g.Info().Resolve(dw.Setup{Seats: 4, Generator: dw.SplitMix64, Forgetful: dw.Everyone})
		var playout bot.Playout
		var dealt, world, clone dw.State
		var moves []int
		play := func() {
			setup.Seed = setup.Seed.Derive(1)
			dealt, _ = g.New(setup, dealt, nil)
			world = g.Sample(view, r, world)
			clone = world.Clone(clone)
			moves = append(moves[:0], playout.Run(dealt, r, 1000), playout.Run(clone, r, 1000))
		}
		// The move list grows to its longest. Go also allocates a cache for a type assertion,
		// on one call in a few thousand that it picks at random.
		for range 30_000 {
			play()
		}
		if n := testing.AllocsPerRun(1, func() {
			for range 200 {
				play()
			}
		}); n != 0 || slices.Contains(moves, 0) {
			t.Errorf("%s: %v allocations in 200 playouts of %v moves", g.Info().ID, n, moves)
		}
	}
}
