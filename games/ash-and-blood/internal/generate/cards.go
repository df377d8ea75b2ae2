package main

import (
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/art"
)

const (
	common    = "common"
	rare      = "rare"
	epic      = "epic"
	legendary = "legendary"
)

type slot struct {
	rarity string
	cost   int
}

// later is every archetype's cards after its three in the starter deck.
var later = []slot{
	{common, 1}, {common, 2}, {common, 3}, {common, 4}, {common, 5}, {common, 6}, {common, 2}, {common, 3},
	{rare, 1}, {rare, 2}, {rare, 3}, {rare, 4}, {rare, 5}, {epic, 3}, {epic, 4}, {epic, 6},
}

type card struct {
	slot
	id, name, lore  string
	attack, health  int
	passive, active ability
	art             art.Recipe
}

// stream gives each purpose its own numbers, so that a new name changes no statistic.
func stream(seed, purpose string) *dw.Rand {
	r := new(dw.Rand)
	r.Reset(dw.SeedOf(seed+"/"+purpose), dw.SplitMix64)
	return r
}

// deal returns n items, using all of them before any repeats.
func deal[T any](r *dw.Rand, items []T, n int) (dealt []T) {
	for len(dealt) < n {
		left := slices.Clone(items)
		for len(left) > 0 {
			i := r.Intn(len(left))
			dealt, left = append(dealt, left[i]), slices.Delete(left, i, i+1)
		}
	}
	return dealt[:n]
}

// cards makes an archetype's cards, none a twin of an earlier one. Its place among the archetypes settles their ids.
func (a *archetype) cards(place int, seed string, earlier []card) []card {
	slots := slices.Concat([]slot{{common, a.starters[0]}, {common, a.starters[1]}, {rare, a.starters[2]}}, later, []slot{{legendary, a.legend}})
	cards := make([]card, len(slots))
	for i, s := range slots {
		cards[i] = card{slot: s, id: fmt.Sprintf("%03d", i*len(archetypes)+place+1)}
	}
	a.christen(cards, stream(seed, a.id+"/names"))
	a.paint(cards, stream(seed, a.id+"/art"))
	a.arm(cards, earlier, stream(seed, a.id+"/rules"))
	return cards
}

// christen gives the humblest creatures to the cheapest cards, and a title to each.
func (a *archetype) christen(cards []card, r *dw.Rand) {
	order := make([]*card, len(cards))
	for i := range cards {
		order[i] = &cards[i]
	}
	slices.SortStableFunc(order, func(x, y *card) int { return x.cost - y.cost })
	titles := deal(r, a.titles, len(cards))
	for i, c := range order {
		it := bestiary[a.id][i]
		c.name, c.lore, c.art.Figure = titles[i]+" "+it.noun, it.lore, it.figure
		if c.rarity == legendary {
			c.name = it.noun
		}
	}
}
