package rules

import (
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/sim"
)

// turnOf has a bot play seat 0's turn.
func (e example) turnOf(name string) (moves []string) {
	e.t.Helper()
	player, err := bot.New(game, name)
	for err == nil && e.ToMove().Has(0) {
		var move string
		if move, err = player.Advise(e.Match, 0); err == nil {
			e.Plays(0, move)
			moves = append(moves, move)
		}
	}
	e.is(err, nil)
	return moves
}

func TestTheRivalPlaysThenActivatesThenAttacks(t *testing.T) {
	two, three, five := costing(2), costing(3), costing(5)
	own := Described{Hand: []string{two, three, five}, Lane: []Standing{as(idOf("guard"), 1, 9), body(1, 9)}}
	is(t, from(t, own, lane()).turnOf("rival"), []string{"play " + five, "play " + three, "attack 1", "attack 2", "end"})
	own.Mana = new(6)
	is(t, from(t, own, lane()).turnOf("rival"), []string{"play " + five, "active", "attack 1", "attack 2", "end"})
}

func TestGreedyDoesNotEndEarlyForWhatTheEndBringsAnyway(t *testing.T) {
	doomed, one := body(9, 1), costing(1)
	doomed.Poison = 1
	is(t, from(t, Described{Hand: []string{one}}, lane(doomed)).turnOf("greedy")[0], "play "+one)
}

// wins returns the percentage of games that seat 0 wins.
func wins(t *testing.T, setup dw.Setup, games int, bots ...string) float64 {
	t.Helper()
	tally, err := sim.Run(t.Context(), sim.Plan{Game: game, Setup: setup, Bots: bots, Games: games, Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	return 100 * tally.WinRate(0).Value
}

func TestTheHuntIsWinnableAndRewardsSkill(t *testing.T) {
	hunt, games := between("starter", "hunt"), effort.Of(400, 1000, 20_000)
	greedy, random := wins(t, hunt, games, "greedy", "rival"), wins(t, hunt, games, "random", "rival")
	if greedy < 50 || greedy > 65 || random > greedy-15 {
		t.Errorf("greedy wins %.1f%% and random %.1f%%; want 50 to 65, and 15 points fewer", greedy, random)
	}
}

func TestArchetypesAreBalanced(t *testing.T) {
	if testing.Short() {
		t.Skip("a small sample cannot tell")
	}
	groups, rates := Archetype("").Choices(), map[string]float64{}
	for _, first := range groups {
		for _, second := range groups {
			if first != second {
				rate := wins(t, between(first, second), effort.Of(0, 60, 1000), "greedy")
				rates[first] += rate / 14
				rates[second] += (100 - rate) / 14
			}
		}
	}
	for _, group := range groups {
		if t.Logf("%s wins %.1f%%", group, rates[group]); rates[group] < 42 || rates[group] > 58 {
			t.Errorf("%s is outside 42 to 58%%", group)
		}
	}
}
