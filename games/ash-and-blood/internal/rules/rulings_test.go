package rules

import (
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
)

func dealt(t *testing.T) example {
	return example{gametest.Start(t, game, dw.Setup{Seats: 2, Seed: dw.SeedOf("dealt")}), t}
}

func TestFirstTurn(t *testing.T) {
	e := dealt(t)
	e.is([]int{e.held(0), e.held(1), e.side(0).Health, e.side(1).Health}, "[4 4 30 30]")
	e.Plays(0, "end")
	e.is([]int{e.held(0), e.held(1)}, "[4 5]")
	e.Plays(1, "end")
	e.is(e.held(0), 5)
}

func TestManaGrowsToEightAndRefills(t *testing.T) {
	e := dealt(t)
	for turn := 1; turn <= 10; turn++ {
		for seat := range dw.Seat(2) {
			e.is(e.side(seat).Mana, min(turn, 8))
			e.Plays(seat, "end")
		}
	}
	two := costing(2)
	e = from(t, Described{Mana: new(3), Hand: copies(two, 2)}, lane())
	e.Plays(0, "play "+two)
	e.Refuses(0, "play "+two, "not enough mana")
	e.round()
	e.is(e.side(0).Mana, 4)
}

func TestACardArrivesTiredInTheFirstEmptySlot(t *testing.T) {
	id, b := costing(1), body(1, 1)
	e := from(t, Described{Hand: copies(id, 3), Lane: []Standing{b, {}, b, {}, b}}, lane())
	e.Plays(0, "play "+id)
	e.is(e.side(0).Lane[1].Card.ID, id)
	e.Refuses(0, "attack 2", "arrived this turn")
	e.Plays(0, "play "+id)
	e.Refuses(0, "play "+id, "lane is full")
	e.round()
	e.Plays(0, "attack 2")
}

func TestAFullHandLosesTheCard(t *testing.T) {
	revenant := idOf("revenant")
	e := from(t, Described{Hand: copies("001", 8), Deck: []string{"002"}, Lane: []Standing{as(revenant, 1, 1)}}, lane(body(1, 1)))
	e.Plays(0, "attack 1")
	e.round()
	e.is(e.held(0), 8)
	e.is(e.logged(Lost), []string{revenant, "002"})
}

func TestAnEmptyDeckDealsMoreEachTime(t *testing.T) {
	e := from(t, Described{Health: new(10), Deck: []string{}}, lane())
	for _, left := range []int{9, 7, 4, 0} {
		e.round()
		e.is(e.side(0).Health, left)
	}
	e.is(e.Outcome().Winners, dw.Only(1))
}

func TestTargeting(t *testing.T) {
	own := lane(Standing{}, Standing{}, body(2, 9))
	for want, enemy := range map[string]Described{
		"0/9 - 0/7":   lane(body(0, 9), Standing{}, body(0, 9)),
		"- 0/7 - 0/9": lane(Standing{}, body(0, 9), Standing{}, body(0, 9)),
		"":            lane(),
	} {
		e := from(t, own, enemy)
		e.Plays(0, "attack 3")
		e.shows(1, "%s", want)
		e.is(e.side(1).Health == 28, want == "")
	}
}

func TestAttacksAreSimultaneousAndOnceATurn(t *testing.T) {
	e := from(t, lane(body(3, 2), body(4, 1)), lane(body(2, 3)))
	e.Plays(0, "attack 1", "attack 2")
	e.shows(0, "- 4/1") // the hero did not hit back
	e.shows(1, "")
	e.Refuses(0, "attack 2", "has attacked")
	e.Refuses(0, "attack 1", "no card")
	e.round()
	e.Plays(0, "attack 2")
	e.is(e.side(1).Health, 22)
}

func TestTheActiveIsTheFirstCardsOnceATurn(t *testing.T) {
	guard, n := having("guard")
	e := from(t, lane(Standing{}, Standing{Card: guard.ID, Tired: true}, Standing{Card: idOf("bleed")}), lane())
	e.Plays(0, "active")
	e.is([]int{e.side(0).Armor, e.side(1).Health}, []int{n, 30})
	e.Refuses(0, "active", "once a turn")
	e.round()
	e.Plays(0, "active")
	for reason, own := range map[string]Described{
		"stunned":         lane(Standing{Card: guard.ID, Stunned: true}, Standing{Card: guard.ID}),
		"not enough mana": {Mana: new(0), Lane: []Standing{{Card: guard.ID}}},
		"has no active":   lane(body(1, 1), Standing{Card: guard.ID}),
		"no card":         lane(),
	} {
		from(t, own, lane()).Refuses(0, "active", reason)
	}
}

func TestAHeroNeverHealsPastThirty(t *testing.T) {
	e := from(t, Described{Health: new(29), Lane: []Standing{{Card: idOf("heal")}}}, lane())
	e.Plays(0, "active")
	e.is(e.side(0).Health, 30)
}

func TestArmorAbsorbsFirstAndLasts(t *testing.T) {
	e := from(t, lane(body(3, 1)), Described{Armor: 5})
	e.Plays(0, "attack 1")
	e.round()
	e.is([]int{e.side(1).Armor, e.side(1).Health}, "[2 30]")
	e.Plays(0, "attack 1")
	e.is([]int{e.side(1).Armor, e.side(1).Health}, "[0 29]")
}

func TestWhenBothHeroesFallTheSideThatActedWins(t *testing.T) {
	side := Described{Health: new(1), Lane: []Standing{as(idOf("cinder"), 1, 1)}}
	for seat := range dw.Seat(2) {
		e := from(t, side, side)
		if seat == 1 {
			e.Plays(0, "end")
		}
		e.Plays(seat, "attack 1")
		e.is([]int{e.side(0).Health, e.side(1).Health}, "[0 0]")
		e.is(e.Outcome().Winners, dw.Only(seat))
	}
}

func TestWardStopsActivesButNotPoison(t *testing.T) {
	burn, n := having("burn")
	warded := as(idOf("ward"), 0, 9)
	warded.Poison = 1
	e := from(t, lane(Standing{Card: burn.ID}), lane(warded))
	e.Plays(0, "active")
	e.shows(1, "0/%d+1", 10-n)
	e.Plays(0, "end")
	e.shows(1, "0/%d", 9-n)
}

func TestHexsongNeedsDamageAndStopsAtNought(t *testing.T) {
	singer := as(idOf("hexsong"), 1, 9)
	e := from(t, lane(singer, singer), lane(as(idOf("ward"), 2, 9), body(0, 9)))
	e.Plays(0, "attack 1", "attack 2")
	e.shows(1, "2/9 0/8")
}

func TestEachCopyOfARevenantReturnsOnce(t *testing.T) {
	fresh := as(idOf("revenant"), 1, 1)
	risen := fresh
	risen.Risen = true
	e := from(t, lane(fresh, risen, fresh), lane(body(1, 9)))
	e.Plays(0, "attack 1", "attack 2", "attack 3")
	e.is(e.held(0), 2)
}

func TestPoisonBitesAtItsOwnersTurnAndFades(t *testing.T) {
	sick, dying := body(1, 9), body(1, 2)
	sick.Poison, dying.Poison = 2, 2
	e := from(t, lane(sick, dying), lane())
	e.Plays(0, "end")
	e.shows(0, "1/9+2 1/2+2")
	e.Plays(1, "end")
	e.shows(0, "1/7+1")
	e.round()
	e.round()
	e.shows(0, "1/6")
}

func TestAStunnedCardStillHitsBack(t *testing.T) {
	stunned := body(3, 9)
	stunned.Stunned = true
	e := from(t, lane(body(1, 9)), lane(stunned))
	e.Plays(0, "attack 1")
	e.shows(0, "1/6")
}

func TestGivingUpIsALoss(t *testing.T) {
	e := dealt(t)
	e.is(e.Concede(0), nil)
	e.is(e.Outcome().Winners, dw.Only(1))
}

func TestBadMoves(t *testing.T) {
	e := from(t, lane(body(1, 1)), lane())
	for _, move := range []string{"attack 0", "attack 6", "attack", "play", "play 161", "end now", "active 1", "dance"} {
		e.Refuses(0, move, "write")
	}
	for _, move := range []string{"play familiar", "play 160", "raise 001"} {
		e.Refuses(0, move, "you have no")
	}
}

func refusal(t *testing.T, option, value, reason string) {
	t.Helper()
	_, err := dw.Start(game, dw.Setup{Seats: 2, Options: map[string]string{option: value}})
	if err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("%s=%s: got %v, want %q", option, value, err, reason)
	}
}

func TestBadPositions(t *testing.T) {
	for text, reason := range map[string]string{
		`[`: "cannot read it as JSON", `{"turn":1}`: "unknown field", `{} {}`: "more text", `{"acting":2}`: "0 or 1",
	} {
		refusal(t, "position", text, reason)
	}
	many := func(n int) string { return `["` + strings.Join(copies("001", n), `","`) + `"]` }
	for side, reason := range map[string]string{
		`"hand":["161"]`: "no card", `"deck":["familiar"]`: "token", `"lane":[{"card":"x"}]`: "no card",
		`"lane":[{},{},{},{},{},{}]`: "at most", `"hand":` + many(9): "at most", `"deck":` + many(65): "at most",
		`"health":0`: "from 1", `"health":31`: "at most 30 health", `"armor":-1`: "from 0", `"mana":1001`: "up to",
		`"lane":[{"card":"001","health":0}]`: "from 1",
	} {
		refusal(t, "position", `{"sides":[{},{`+side+`}]}`, reason)
	}
}

func TestBadDecks(t *testing.T) {
	with := func(id string, n int) Deck { return slices.Concat(copies(id, n), game.Starter()[n:]) }
	for reason, d := range map[string]Deck{
		"24 cards, not 23": game.Starter()[1:], "24 cards, not 25": append(game.Starter(), "030"),
		`no card "161"`: with("161", 1), `no card "familiar"`: with("familiar", 1), "not starter, hunt": {"wolves"},
	} {
		refusal(t, "deck1", strings.Join(d, ","), reason)
	}
	for rarity, limit := range map[Rarity]int{"common": 3, "rare": 3, "epic": 2, "legendary": 1} {
		others := game.Collectible()[game.DeckSize:]
		id := others[slices.IndexFunc(others, func(c *Card) bool { return c.Rarity == rarity })].ID
		is(t, game.CheckDeck(with(id, limit)), nil)
		refusal(t, "deck0", strings.Join(with(id, limit+1), " "), "may have only")
	}
}
