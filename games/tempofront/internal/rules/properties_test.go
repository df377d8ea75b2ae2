package rules

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/effort"
)

func between(first, second string) dw.Setup {
	return dw.Setup{Seats: 2, Seed: dw.SeedOf(first + " " + second), Options: map[string]string{"deck0": first, "deck1": second}}
}

// anyDeck is a legal deck of random cards, so that those outside the starters are played too.
func anyDeck(leader *Card, r *dw.Rand) Deck {
	for {
		d := Deck{Leader: leader.ID}
		for len(d.Cards) < game.DeckSize {
			if c := game.Cards[r.Intn(len(game.Cards))]; leader.Leads(c) && d.Count(c.ID) < game.Limit(c) {
				d.Cards = append(d.Cards, c.ID)
			}
		}
		if game.Validate(d, game.Formats[0]) == nil {
			return d
		}
	}
}

// mixedSetups has every starter, and as many random decks.
func mixedSetups() (setups []dw.Setup) {
	r, leaders := dw.NewRand(dw.SeedOf("decks")), game.Leaders()
	for i, starter := range game.Starters {
		other := anyDeck(leaders[(i+5)%len(leaders)], r).String()
		setups = append(setups, between(starter.ID, other), between(other, starter.ID))
	}
	return setups
}

func TestConformance(t *testing.T) {
	report, err := gametest.Check(game, gametest.Config{Games: effort.Of(6, 36, 2000), Setups: mixedSetups(), Bots: []string{"random", "greedy", "ismcts:8"}})
	if err != nil {
		t.Fatal(err)
	}
	for _, ability := range ids("Checker Explainer Roster Searcher Valuer") {
		is(t, slices.Contains(report.Abilities, ability), true)
	}
	is(t, report.Twins >= report.Games, true)
}

// playOut plays a match between two of a bot, and calls visit before each move.
func playOut(t *testing.T, setup dw.Setup, name string, visit func(m *dw.Match, seat dw.Seat, move string)) *dw.Match {
	t.Helper()
	m, player := must(dw.Start(game, setup)), must(bot.New(game, name))
	player.Seed(setup.Seed.Derive(1))
	for !m.Over() {
		seat := m.ToMove().First()
		move := must(player.Advise(m, seat))
		visit(m, seat, move)
		if err := m.Play(seat, move); err != nil {
			t.Fatal(err)
		}
	}
	return m
}

func eachSetup(n int, name string, do func(dw.Setup)) {
	setups := mixedSetups()
	for i := range n {
		setup := setups[i%len(setups)]
		setup.Seed = dw.SeedOf(fmt.Sprint(name, i))
		do(setup)
	}
}

func TestBotGamesKeepTheInvariantsAndReplay(t *testing.T) {
	eachSetup(effort.Of(12, 300, 5000), "replay", func(setup dw.Setup) {
		m := playOut(t, setup, "greedy", func(m *dw.Match, _ dw.Seat, _ string) {
			if err := m.State().(*state).Check(); err != nil {
				t.Fatalf("%v\n%s", err, m.Record())
			}
		})
		record := m.Record()
		again := must(dw.Replay(record, game))
		if again.State().(*state).Board != m.State().(*state).Board {
			t.Fatalf("it replays to another board:\n%s", record)
		}
	})
}

// The golden records are of the first revision, so that they outlive balance patches.
func TestGolden(t *testing.T) {
	first, _ := gametest.Load[Game](Spec, must(filepath.Glob("../../content/baked/revisions/0001-*.json"))[0])
	gametest.Golden(t, first, "../../testdata/ambush.record", between("ambush", "siege"), "greedy")
	gametest.Golden(t, first, "../../testdata/reclamation.record", between("protocol", "reclamation"), "greedy")
}

func TestTimeoutMovesAreLegalAndEndAMatch(t *testing.T) {
	eachSetup(effort.Of(4, 48, 500), "timeout", func(setup dw.Setup) {
		playOut(t, setup, "random", func(m *dw.Match, seat dw.Seat, _ string) {
			if move := game.FormatMove(dw.TimeoutMove(m.State(), seat)); !slices.Contains(m.Legal(seat), move) {
				t.Fatalf("%s is not legal:\n%s", move, m.Record())
			}
		})
	})
	m := must(dw.Start(game, between("brood", "raid")))
	for !m.Over() {
		seat := m.ToMove().First()
		is(t, m.Play(seat, game.FormatMove(dw.TimeoutMove(m.State(), seat))), nil)
	}
	is(t, m.Outcome().Reason, ByIntegrity)
}

func TestWhatAScreenIsToldComesTrue(t *testing.T) {
	eachSetup(effort.Of(2, 24, 500), "forecast", func(setup dw.Setup) {
		playOut(t, setup, "random", func(m *dw.Match, seat dw.Seat, notation string) {
			v, truth := m.View(seat).(*View), m.State().Clone(nil).(*state)
			is(t, must(v.Action(notation)), notation)
			is(t, v.WhyNot(notation), "")
			if v.Asks() == AskMulligan {
				return
			}
			truth.lingers = true
			truth.Apply(seat, must(game.ParseMove(notation)), nil)
			if p := v.Project(notation); truth.asks == AskResponse {
				is(t, []any{p.Focus, p.Time, p.Next}, []any{truth.Sides[seat].Focus, truth.Sides[seat].Time, truth.Priority()})
			}
			for truth.asks == AskResponse || truth.asks == AskCounter {
				truth.Apply(truth.asked, dw.Move(moveOf(Decline)), nil)
			}
			if f := v.Forecast(notation); f.Board.Sides != truth.Sides || f.Board.bodies != truth.bodies {
				t.Fatalf("%s was forecast wrongly:\n%s", notation, m.Record())
			}
		})
	})
}

func TestAStrikesForecast(t *testing.T) {
	e := from(t, with(unit("plain", "cv", 3, 5)), with(unit("armored", "cv", 2, 2)))
	f := e.view(0).Forecast("strike 0cv at 1cv")
	is(t, f.Damage, "map[0cv:2 1cv:2]")
	is(t, f.Defeated, "[1cv]")
}

// Seat 1 only ever times out, so it shows no card until its hand is full.
func TestNothingThatASeatSeesDependsOnTheOtherDecklist(t *testing.T) {
	r := dw.NewRand(dw.SeedOf("lists"))
	var seen [2][]any
	for i := range seen {
		setup := between("protocol", anyDeck(game.Card("007"), r).String())
		setup.Seed = dw.SeedOf("one seed")
		m, players := must(dw.Start(game, setup)), []*bot.Player{must(bot.New(game, "ismcts:20")), nil}
		for m.View(0).(*View).Cycle < 4 {
			seat := m.ToMove().First()
			move := game.FormatMove(dw.TimeoutMove(m.State(), seat))
			if seat == 0 {
				move = must(players[0].Advise(m, 0))
			}
			is(t, m.Play(seat, move), nil)
			sample := game.Sample(m.View(0), dw.NewRand(setup.Seed), nil)
			seen[i] = append(seen[i], move, m.View(0), m.View(dw.NoSeat), m.Events(0), m.Legal(0), sample.Piles().Faces(pile.deck.Of(1), nil))
		}
	}
	is(t, len(seen[0]) > 60 && reflect.DeepEqual(seen[0], seen[1]), true)
}

func TestSamplesHoldALegalDeckAndWhatWasSeen(t *testing.T) {
	eachSetup(effort.Of(2, 24, 200), "samples", func(setup dw.Setup) {
		r := dw.NewRand(setup.Seed)
		playOut(t, setup, "greedy", func(m *dw.Match, seat dw.Seat, _ string) {
			world, other := game.Sample(m.View(seat), r, nil).(*state), 1-seat
			var d Deck
			for row := pile.deck; row <= pile.archive; row += 2 {
				for _, c := range game.cardsOf(world.piles.Faces(row.Of(other), nil)) {
					d.Cards = append(d.Cards, c.ID)
				}
			}
			for _, fault := range game.Validate(must(game.ParseDeck(d.String())), game.Formats[0]) {
				is(t, fault.Code == "demand" || fault.Code == "entities", true) // the prior does not promise these
			}
			is(t, world.reservesFit(), true)
		})
	})
}

func TestPlayoutsAllocateNothing(t *testing.T) {
	m := must(dw.Start(game, between("ambush", "reclamation")))
	view, r := m.View(0), dw.NewRand(dw.Seed{})
	var playout bot.Playout
	var world, clone dw.State
	run := func() {
		world = game.Sample(view, r, world)
		clone = world.Clone(clone)
		playout.Run(clone, r, 10_000)
	}
	for range 50 { // until the list of moves has grown
		run()
	}
	is(t, testing.AllocsPerRun(50, run), 0)
}

func BenchmarkRandomPlayout(b *testing.B) {
	view, r := must(dw.Start(game, between("ambush", "reclamation"))).View(0), dw.NewRand(dw.Seed{})
	var playout bot.Playout
	var world dw.State
	moves := 0
	for b.Loop() {
		world = game.Sample(view, r, world)
		moves += playout.Run(world, r, 10_000)
	}
	b.ReportMetric(float64(moves)/float64(b.N), "moves/op")
}
