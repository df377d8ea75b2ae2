package rules

import (
	"math"
	"slices"
	"testing"

	dw "github.com/deckwright/deckwright"
)

func seeded(text string) *dw.Rand {
	r := new(dw.Rand)
	r.Reset(dw.SeedOf(text), dw.SplitMix64)
	return r
}

func curveOf(d Deck) []int {
	curve := make([]int, len(game.Curve))
	for _, id := range d {
		curve[min(game.Card(id).Cost, len(curve))-1]++
	}
	return curve
}

func TestTheStarterIsTheFirstCardsOnACurve(t *testing.T) {
	d := game.Starter()
	is(t, []any{d[0], d[23], game.CheckDeck(d)}, "[001 024 <nil>]")
	is(t, curveOf(d), game.Curve)
}

func TestQuickFill(t *testing.T) {
	plenty := func(*Card) int { return 9 }
	t.Run("follows the curve within the limits", func(t *testing.T) {
		d := game.Fill(nil, plenty, game.Strongest)
		is(t, game.CheckDeck(d), nil)
		is(t, curveOf(d), game.Curve)
	})
	t.Run("keeps and counts what is there", func(t *testing.T) {
		kept := Deck{"160", costing(1), costing(1), costing(1)}
		d := game.Fill(kept, plenty, game.Strongest)
		is(t, d[:4], kept)
		is(t, game.CheckDeck(d), nil)
		is(t, curveOf(d), game.Curve)
	})
	t.Run("adds only what is owned", func(t *testing.T) {
		d := game.Fill(Deck{"001"}, func(c *Card) int { return map[string]int{"001": 2, "002": 1, "160": 5}[c.ID] }, game.Strongest)
		is(t, slices.Sorted(slices.Values(d)), "[001 001 002 160]")
	})
	t.Run("drops a card that no longer exists", func(t *testing.T) {
		is(t, game.CheckDeck(game.Fill(Deck{"withdrawn", "familiar"}, plenty, game.Strongest)), nil)
	})
}

func TestTheHuntsDeck(t *testing.T) {
	r, groups, cards := seeded("hunt"), map[Archetype]bool{}, map[string]bool{}
	for range 100 {
		d, err := game.deck("hunt", r)
		is(t, err, nil)
		for _, id := range d {
			groups[game.Card(id).Group], cards[id] = true, true
		}
	}
	is(t, groups, "map[ashborne:true gravebind:true verdant-rot:true]")
	is(t, len(cards), 60)
}

func TestPackOdds(t *testing.T) {
	const total = 100_000
	r, found, cards := seeded("packs"), map[Rarity]float64{}, map[string]bool{}
	for range total / 5 {
		ids := game.OpenPack(r)
		is(t, len(ids), 5)
		for _, id := range ids {
			found[game.Card(id).Rarity]++
			cards[id] = true
		}
	}
	for rarity, odds := range map[Rarity]float64{"common": .68, "rare": .22, "epic": .08, "legendary": .02} {
		if deviation := math.Sqrt(total * odds * (1 - odds)); math.Abs(found[rarity]-total*odds) > 4*deviation {
			t.Errorf("%.0f of %d cards are %s, want about %.0f", found[rarity], total, rarity, total*odds)
		}
	}
	is(t, []any{len(cards), cards["familiar"]}, "[160 false]")
}
