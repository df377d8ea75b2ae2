package stats

import (
	"math"
	"slices"
	"testing"
)

func near(t *testing.T, got Estimate, value, low, high float64) {
	t.Helper()
	if math.Abs(got.Value-value)+math.Abs(got.Low-low)+math.Abs(got.High-high) > 0.0003 {
		t.Errorf("got %v, want %v (%v to %v)", got, value, low, high)
	}
}

func TestIntervals(t *testing.T) {
	near(t, Rate(42, 100), 0.42, 0.3280, 0.5179)
	near(t, Rate(0, 0), 0, 0, 1)
	near(t, Rate(56, 70).Minus(Rate(48, 80)), 0.2, 0.0524, 0.3339)

	var r Ratio
	for game, value := range []int64{2, 4, 6} {
		r.Add(game, value)
	}
	reach := 4.3027 * 2 / math.Sqrt(3)
	near(t, r.Mean().Estimate(Usual), 4, 4-reach, 4+reach)
	near(t, r.Since(&r).Estimate(Usual), 0, 0, 0)
}

func TestOneGameSaysNothingOfItsError(t *testing.T) {
	var r Ratio
	r.Add(0, 7)
	if near(t, r.Mean().Estimate(Usual), 7, -Unbounded, Unbounded); r.Mean().P() != 1 {
		t.Error("it is believed")
	}
}

func TestHolmStopsAtTheFirstDoubt(t *testing.T) {
	if got := Holm([]float64{0.04, 0.001, 0.03, 0.016}, 0.05); !slices.Equal(got, []bool{false, true, false, true}) {
		t.Errorf("got %v", got)
	}
}

func TestAFewGamesThatAgreeProveNothing(t *testing.T) {
	for games, believed := range map[int]bool{3: false, 30: true} {
		var won, lost Ratio
		for game := range games {
			won.Add(game, 1)
			lost.Add(game, 0)
		}
		if p := won.Since(&lost).P(); (p < Usual) != believed {
			t.Errorf("%d losses that became wins have a chance of %v", games, p)
		}
	}
}
