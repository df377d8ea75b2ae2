package main

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

// Budgets are in tenths of a point of attack or health.
const (
	point      = 10
	baseBudget = 22
	perMana    = 19
)

var rarityBudget = map[string]int{common: 0, rare: 5, epic: 10, legendary: 20}

// A tariff says how an ability grows and what it takes from a card's budget.
type tariff struct {
	least int // its number on the cheapest cards; 0 if it has none
	every int // mana for each one more; 0 if it never grows
	price int // for each of its number, or for the whole if it has none
}

var tariffs = map[string]tariff{
	"charge": {0, 0, 10}, "revenant": {0, 0, 8}, "ward": {1, 0, 11}, "hexsong": {1, 0, 4}, "venom": {1, 4, 4},
	"lifedrain": {1, 0, 3}, "frenzy": {1, 5, 4}, "scorch": {1, 3, 3}, "howl": {1, 0, 9}, "arc": {1, 4, 9},
	"insight": {1, 0, 10}, "bulwark": {1, 5, 4}, "regrowth": {1, 4, 4}, "cinder": {1, 3, 2}, "harvest": {1, 6, 4},

	"burn": {1, 4, 5}, "heal": {2, 3, 0}, "guard": {2, 4, 0}, "draw": {1, 0, 2}, "rally": {1, 0, 6}, "poison": {1, 0, 12},
	"freeze": {0, 0, 3}, "summon": {0, 0, 4}, "snipe": {1, 4, 5}, "fortify": {1, 0, 7}, "bleed": {1, 3, 1}, "silence": {1, 0, 4},
}

type ability struct {
	word          string
	amount, price int
}

func abilityAt(word string, cost int) ability {
	t := tariffs[word]
	amount := t.least
	if t.every > 0 {
		amount += cost / t.every
	}
	return ability{word, amount, t.price * max(amount, 1)}
}

// arm gives each card its abilities, and spends the rest of its budget on attack and health.
func (a *archetype) arm(cards, earlier []card, r *dw.Rand) {
	passives, actives := deal(r, a.passives, len(cards)), deal(r, a.actives, len(cards))
	for i := range cards {
		c := &cards[i]
		if c.rarity == legendary {
			passives[i], actives[i] = a.passives[0], a.actives[0]
		}
		c.passive, c.active = abilityAt(passives[i], c.cost), abilityAt(actives[i], c.cost)
		// Of two cards with one slot and the same abilities, one would be the better or a copy.
		twin := func(o card) bool { return o.slot == c.slot && o.passive == c.passive && o.active == c.active }
		for next := 0; next < len(a.actives) && slices.ContainsFunc(slices.Concat(earlier, cards[:i]), twin); next++ {
			c.active = abilityAt(a.actives[next], c.cost)
		}
		budget := baseBudget + perMana*c.cost + rarityBudget[c.rarity] + a.edge - c.passive.price - c.active.price
		if i < len(a.starters) {
			budget += starterEdge
		}
		points := max(2, (budget+r.Intn(point))/point) // a fraction is its chance of a whole point
		share := a.ferocity - 12 + r.Intn(25)
		c.attack = min(max((points*share+50)/100, 1), points-1)
		c.health = points - c.attack
	}
}

// starterEdge is added to the budgets of the starter deck's cards, and sets how hard the Hunt is.
const starterEdge = -3
