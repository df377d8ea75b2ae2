package hearts_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/sim"
)

var game = hearts.App.Game

func passing(direction string) dw.Setup {
	return dw.Setup{Seed: dw.SeedOf(direction), Options: map[string]string{"pass": direction}}
}

func TestConformance(t *testing.T) {
	report, err := gametest.Check(game, gametest.Config{Games: effort.Of(100, 200, 10_000), Setups: []dw.Setup{passing("random")}})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(report.Abilities, []string{"CardMover", "Valuer"}) || report.Twins < 5*report.Games {
		t.Errorf("report %+v", report)
	}
}

func TestGolden(t *testing.T) {
	quick := passing("none")
	quick.Generator = dw.SplitMix64
	gametest.Golden(t, game, "testdata/left.record", passing("left"), "random")
	gametest.Golden(t, game, "testdata/none.record", quick, "random")
}

func TestRulesStayShort(t *testing.T) {
	text, err := os.ReadFile("internal/rules/hearts.go")
	files, _ := os.ReadDir("internal/rules")
	if lines := strings.Count(string(text), "\n"); err != nil || lines > 300 || len(files) != 1 {
		t.Errorf("the rules have %d lines in %d files (%v)", lines, len(files), err)
	}
}

// bySuit deals each seat one whole suit.
func bySuit() dw.Setup {
	var hands []string
	for _, suit := range "CDHS" {
		var cards []string
		for _, rank := range "23456789TJQKA" {
			cards = append(cards, fmt.Sprintf(`"%c%c"`, rank, suit))
		}
		hands = append(hands, "["+strings.Join(cards, ",")+"]")
	}
	return dw.Setup{Options: map[string]string{"pass": "none", "hands": "[" + strings.Join(hands, ",") + "]"}}
}

func TestShootingTheMoon(t *testing.T) {
	c := gametest.Start(t, game, bySuit())
	c.Refuses(0, "3C", "the legal moves are 2C")
	c.Plays(0, "2C")
	c.Plays(1, "2D")
	c.Plays(2, "2H") // it holds nothing else
	c.Refuses(3, "QS", "the legal moves are")
	for !c.Over() {
		seat := c.ToMove().First()
		c.Plays(seat, c.Legal(seat)[0])
	}
	if o := c.Outcome(); o.Scores != [dw.MaxSeats]int{0, 26, 26, 26} || o.Winners != dw.Only(0) {
		t.Errorf("outcome %+v", o)
	}
}

func TestSearchTakesUnderHalfThePointsOfRandom(t *testing.T) {
	tally, err := sim.Run(t.Context(), sim.Plan{
		Game: game, Setup: passing("random"), Bots: []string{"ismcts:1000", "random", "random", "random"},
		Games: effort.Of(40, 120, 400), Workers: 2,
	})
	if err != nil {
		t.Fatal(err)
	}
	for seat := 1; seat < 4; seat++ {
		if own, other := tally.Score(0).Value, tally.Score(seat).Value; own >= other/2 {
			t.Errorf("search takes %.2f points a deal, and seat %d takes %.2f", own, seat, other)
		}
	}
	t.Logf("mean points: %.2f against %.2f, %.2f, %.2f", tally.Score(0).Value, tally.Score(1).Value, tally.Score(2).Value, tally.Score(3).Value)
}

// A witness wraps the game, to judge each world that a bot samples by facts that
// it works out from the seat's events alone.
type witness struct {
	dw.Game
	t      *testing.T
	voids  [4]string       // the suits that each seat failed to follow
	placed map[string]int  // the cards that seat 0 passed, and who has them
	counts *map[string]int // how many worlds each kind of fact was tried on
}

func (w *witness) observe(events []dw.Event) {
	w.voids, w.placed = [4]string{}, map[string]int{}
	played, led := 0, ""
	for _, e := range events {
		switch {
		case e.Kind == "received" && e.Seat != 0:
			for _, card := range e.Cards {
				w.placed[card] = int(e.Seat)
			}
		case e.Kind == "played":
			if suit := e.Cards[0][1:]; played%4 == 0 {
				led = suit
			} else if suit != led {
				w.voids[e.Seat] += led
			}
			delete(w.placed, e.Cards[0])
			played++
		}
	}
}

func (w *witness) Sample(v dw.View, r *dw.Rand, into dw.State) dw.State {
	world := w.Game.Sample(v, r, into)
	const firstHand = dw.Pile(2) // after the box and the deck
	var room [13]dw.Face
	for seat, void := range w.voids {
		for _, f := range world.Piles().Faces(firstHand.Of(dw.Seat(seat)), room[:0]) {
			card := w.FormatMove(dw.Move(f))
			if holder, passed := w.placed[card]; strings.Contains(void, card[1:]) || passed && holder != seat {
				w.t.Fatalf("a world gives %s to seat %d, with voids %v and passes %v", card, seat, w.voids, w.placed)
			}
		}
	}
	(*w.counts)["voids"] += min(len(w.voids[1]+w.voids[2]+w.voids[3]), 1)
	(*w.counts)["passes"] += min(len(w.placed), 1)
	return world
}

func TestNoSampledWorldContradictsAVoidOrAPass(t *testing.T) {
	counts := map[string]int{}
	w := &witness{Game: game, t: t, counts: &counts}
	search, _ := bot.New(w, "ismcts:1000")
	others, _ := bot.New(game, "random")
	for deal := range effort.Of(8, 30, 400) {
		setup := passing("random")
		setup.Seed = setup.Seed.Derive(uint64(deal))
		c := gametest.Start(t, game, setup)
		for !c.Over() {
			seat, player := c.ToMove().First(), others
			if seat == 0 {
				player = search
				w.observe(c.Log().SeenBy(0))
			}
			move, _ := player.Advise(c.Match, seat)
			c.Plays(seat, move)
		}
	}
	if t.Logf("worlds tried: %v", counts); counts["voids"] < 10_000 || counts["passes"] < 10_000 {
		t.Error("too few worlds were put to the test")
	}
}
