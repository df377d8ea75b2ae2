package balance_test

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/balance/balancetest"
	"github.com/deckwright/deckwright/internal/effort"
)

func TestIntervalsCoverTheTruthNineteenTimesInTwenty(t *testing.T) {
	lab, _ := balancetest.Open(t, balancetest.Content{Rules: "{summit: 0, coin: 30}", Balance: `
runs:
  - name: coin
    games: 200
    measures:
      - {measure: win-rate, min: 0%}
      - {measure: gap, versus: random, max: 100%}
      - {measure: length, min: 0}
      - {measure: stat, stat: lucky turns, min: 0%}
  - {name: random, bots: [random], games: 100}
`}.Write(t))
	truth, covered, tries := []float64{0.3, 0, 5.5, 0.3}, make([]float64, 4), effort.Of(100, 500, 5000)
	var measures []balance.Measure
	for seed := range tries {
		var err error
		if measures, err = lab.Bands(t.Context(), balance.Options{Seed: strconv.Itoa(seed), Workers: 2}); err != nil {
			t.Fatal(err)
		}
		for i, m := range measures {
			if m.Low <= truth[i] && truth[i] <= m.High {
				covered[i] += 1 / float64(tries)
			}
		}
	}
	for i, m := range measures {
		t.Logf("%s: %.1f%% of %d intervals", m.Name, 100*covered[i], tries)
		if math.Abs(covered[i]-0.95) > 0.005+3*math.Sqrt(0.95*0.05/float64(tries)) {
			t.Errorf("%s is not covered about 95%% of the time", m.Name)
		}
	}
}

func TestAnOverpoweredCardIsTheTopOutlier(t *testing.T) {
	for _, players := range []string{"1", "2"} {
		r := balancetest.Content{Balance: "runs: [{name: a, players: " + players + "}]", Powers: map[int]int{7: 14}}.Run(t, balance.Options{Swaps: 1})
		top := r.Cards[0]
		if top.ID != "c7" || !top.Outlier || top.Effect.Low < 0.1 || top.Swap == nil || !top.Swap.Confirmed || top.Played.Value != 1 {
			t.Errorf("with %s seats the top card is %+v, swapped %+v", players, top, top.Swap)
		}
	}
}

func TestACardThatIsNeverPlayedShows(t *testing.T) {
	r := balancetest.Content{Balance: "runs: [{name: a, games: 200}]", Powers: map[int]int{3: 1}}.Run(t, balance.Options{})
	for _, c := range r.Cards {
		if c.Drawn == 0 || (c.Played.Value == 0) != (c.ID == "c3") {
			t.Errorf("%s was played %.2f of %d times", c.ID, c.Played.Value, c.Drawn)
		}
	}
}

func TestDealsThatAreRepeatedCountOnceForCards(t *testing.T) {
	once := balancetest.Content{Balance: "runs: [{name: a, games: 50}]"}.Run(t, balance.Options{})
	thrice := balancetest.Content{Balance: "runs: [{name: a, games: 50, each: {option: start0}}]"}.Run(t, balance.Options{})
	if thrice.Games != 150 || thrice.Cards[0].Drawn != once.Cards[0].Drawn {
		t.Errorf("%s is drawn %d times, not %d", thrice.Cards[0].ID, thrice.Cards[0].Drawn, once.Cards[0].Drawn)
	}
}

// Long games are won, and draw more, so every card goes with winning.
func TestEqualCardsAreSeldomFlagged(t *testing.T) {
	equal := map[int]int{}
	for i := range 24 {
		equal[i] = 6
	}
	lab, _ := balancetest.Open(t, balancetest.Content{Balance: "runs: [{name: a, games: 600}]", Powers: equal}.Write(t))
	flagged, tries := 0, effort.Of(20, 100, 1000)
	for seed := range tries {
		r, err := lab.Run(t.Context(), balance.Options{Seed: strconv.Itoa(seed), Workers: 2})
		if err != nil {
			t.Fatal(err)
		}
		if r.Cards[0].Outlier {
			flagged++
		}
		if slices.ContainsFunc(r.Cards, func(c balance.Card) bool { return c.Won.Value < r.Runs[0].Wins.Value+0.05 }) {
			t.Fatal("the game does not tempt a naive measure")
		}
	}
	if t.Logf("%d of %d reports flag a card", flagged, tries); float64(flagged) > 0.05*float64(tries)+3*math.Sqrt(0.05*float64(tries)) {
		t.Error("that is over one in twenty")
	}
}

func TestAnUnchangedGameIsSeldomFlagged(t *testing.T) {
	lab, baked := balancetest.Open(t, balancetest.Content{Balance: everything}.Write(t))
	flagged, tries := 0, effort.Of(20, 120, 2000)
	for seed := range tries {
		base := balance.Baseline{Version: baked.Version(), Seed: "other " + strconv.Itoa(seed)}
		r, err := lab.Compare(t.Context(), base, balance.Options{Seed: strconv.Itoa(seed), Games: 96, Workers: 2})
		if err != nil || r.Comparison.Paired || len(r.Comparison.Shifts) < 15 {
			t.Fatalf("got %+v, %v", r.Comparison, err)
		}
		if r.Comparison.Changed {
			flagged++
		}
	}
	if t.Logf("%d of %d comparisons are flagged", flagged, tries); flagged*20 > tries {
		t.Error("that is over one in twenty")
	}
}

func TestPairedSeedsShowASmallChange(t *testing.T) {
	before := balancetest.Bake(t, balancetest.Content{}.Write(t)).Version()
	lab, baked := balancetest.Open(t, balancetest.Content{Rules: "summit: 32", Balance: controlled}.Write(t))
	compare := func(base balance.Baseline) *balance.Comparison {
		r, err := lab.Compare(t.Context(), base, balance.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return r.Comparison
	}
	paired, unpaired := compare(balance.Baseline{Version: before}), compare(balance.Baseline{Version: before, Seed: "other"})
	if !slices.Equal(paired.Edits, []bake.Edit{{Field: "summit", Before: "31", After: "32"}}) {
		t.Errorf("the edits are %v", paired.Edits)
	}
	if wins := paired.Shifts[0]; !wins.Real || wins.By.High >= 0 || wins.By.Reach() > unpaired.Shifts[0].By.Reach()/2 {
		t.Errorf("paired gives %+v, and unpaired %+v", wins, unpaired.Shifts[0])
	}
	for _, shift := range paired.Shifts {
		if shift.Unit == balance.Number && shift.Real {
			t.Errorf("the summit has moved %s", shift.Name)
		}
	}
	if same := compare(balance.Baseline{Version: baked.Version()}); same.Changed || len(same.Edits) > 0 {
		t.Errorf("the game differs from itself: %+v", same)
	}
}
