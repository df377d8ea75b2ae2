package rules

import (
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
)

var game, _ = gametest.Load[*Game](Spec, "../content/baked/pack.json")

// The engine's own check: games end, replay exactly, and leak no hidden card.
func TestTheRulesKeepTheirPromises(t *testing.T) {
	if _, err := gametest.Check(game, gametest.Config{Games: 30}); err != nil {
		t.Fatal(err)
	}
}

// start deals seat 0 the first five of these raiders, and seat 1 the rest.
func start(t *testing.T) *gametest.Case {
	return gametest.Start(t, game, dw.Setup{Seats: 2, Options: map[string]string{"position": `{
		"deck": ["wolf", "wolf", "bear", "cutpurse", "hare", "bear", "ghost", "ogre", "raven", "hare"],
		"barrow": ["crown", "goblet"]}`}})
}

func mustStand(t *testing.T, c *gametest.Case, might, gold [maxSeats]int) {
	t.Helper()
	if v := c.View(dw.NoSeat).(*View); v.Might != might || v.Gold != gold {
		t.Fatalf("might is %v and gold %v, want %v and %v", v.Might, v.Gold, might, gold)
	}
}

func TestTheMightiestBandTakesTheTreasure(t *testing.T) {
	c := start(t)
	c.Refuses(0, "ogre", "")
	c.Plays(0, "wolf")
	c.Plays(1, "bear")
	c.Plays(0, "wolf") // which rallies to the first
	mustStand(t, c, [maxSeats]int{6, 5}, [maxSeats]int{})
	c.Plays(1, "withdraw")
	mustStand(t, c, [maxSeats]int{}, [maxSeats]int{7, 0})
}

func TestATieLeavesTheTreasureForTheNextRaid(t *testing.T) {
	c := start(t)
	c.Plays(0, "bear")
	c.Plays(1, "bear")
	c.Plays(0, "withdraw")
	c.Plays(1, "withdraw")
	c.Plays(0, "withdraw")
	c.Plays(1, "hare")
	mustStand(t, c, [maxSeats]int{}, [maxSeats]int{0, 7 + 4})
}

func TestLootIsKeptThoughTheBandIsScaredOff(t *testing.T) {
	c := start(t)
	c.Plays(0, "cutpurse")
	c.Plays(1, "ghost")
	mustStand(t, c, [maxSeats]int{0, 1}, [maxSeats]int{1, 0})
}
