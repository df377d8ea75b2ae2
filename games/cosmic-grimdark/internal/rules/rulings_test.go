package rules_test

import (
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/gametest"
)

func TestTheContentIsAllThere(t *testing.T) {
	for kind, want := range map[rules.Kind]int{
		rules.Number: 40, rules.Figure: 12, rules.Rift: 2, rules.Foe: 24, rules.Elite: 6, rules.Boss: 3, rules.Thing: 1,
		rules.Relic: 30, rules.Boon: 8, rules.Affliction: 6, rules.Event: 15, rules.Perk: 10, rules.Twist: 5,
	} {
		if got := len(game().All(kind)); got != want {
			t.Errorf("there are %d cards of type %s, want %d", got, kind, want)
		}
	}
	var seen [rules.Forces + 1][14]bool
	for _, c := range game().Cards[:game().DeckSize()] {
		if want := map[rules.Kind]int{rules.Number: 2 + c.Rank/2, rules.Figure: 7, rules.Rift: 4}[c.Type]; c.Power != want {
			t.Errorf("%s has power %d, want %d", c.ID, c.Power, want)
		}
		if c.Type != rules.Rift && seen[c.Force][c.Rank] {
			t.Errorf("%s repeats a rank", c.ID)
		}
		seen[c.Force][c.Rank] = true
	}
	if king := game().Card("emperor-ravain"); king.Force != rules.Void || king.Rank != 13 {
		t.Error("Emperor Ravain is not the King of Spades")
	}
}

func TestForcesAndTheChain(t *testing.T) {
	const neutral = "here: void-wraith, stress: 20, " // 72 health, and weak only to Root
	checkAll(t, []worked{
		{"Flame", neutral, "play salamander", "foe 66, chain 1"},
		{"Crystal", neutral, "play clear-keep", "foe 69, block 7"},
		{"Root", "stress: 20", "play oak-giant", "foe 53, stress 17"},
		{"Void alone", neutral, "play black-sun", "foe 62, eldritch 1"},
		{"Void in a chain", neutral + "chain: 1, last: root", "play black-sun", "foe 57, eldritch 0"},
		{"three links", "stress: 20", "play salamander, play glassblower, play grasping-root", "foe 40, block 9, stress 14, chain 3"},
		{"Void leads round to Flame", "chain: 1, last: void", "play salamander", "foe 47, chain 2"},
		{"any other Force starts again", "chain: 3, last: flame", "play salamander", "foe 50, chain 1"},
		{"rounding is once, at the end", neutral + "chain: 1, last: crystal", "play oak-giant", "foe 65"},
		{"the chain outlasts the turn", "", "play salamander, keep prism, play prism", "chain 2, block 4"},
		{"but not the fight", "room: 2, foe_health: 1", "play salamander, door 2", "chain 0"},
		{"a Rift with no chain is Flame", "", "play hairline-rift", "foe 52, chain 1, eldritch 1"},
		{"a Rift is what the chain needs", "chain: 1, last: flame", "play hairline-rift, play oak-giant", "block 6, chain 3, eldritch 1"},
		{"the fourth link is Harmony", threeLinks, "play salamander", "foe 41, phase harmony"},
		{"which ends the chain", threeLinks, harmony + ", play prism", "chain 1, phase fight"},
		{"a killing Harmony still fires", threeLinks + ", foe_health: 1, health: 20", harmony, "health 23, phase doors"},
	})
}

func TestTurnsTracksAndTheClock(t *testing.T) {
	checkAll(t, []worked{
		{"a kept card counts towards six", "", "keep prism", "hand 6, plays 3, deck 48"},
		{"Block stops a Strike, and then ends", "block: 12", "end", "health 50, block 0"},
		{"Block does not stop Dread", "block: 12, step: 2", "end", "stress 9"},
		{"Guard stops damage", "here: walking-prop", "keep salamander, play salamander", "guard 4, foe 66"},
		{"and does not pile up", "here: walking-prop", "end, end", "guard 10"},
		{"Invoke", "here: comet-drake", "end", "eldritch 2"},
		{"death", "health: 9", "end", `health 0, fate "slain"`},
		{"the first break", "stress: 21, step: 2", "end", `stress 15, afflicted true, fate ""`},
		{"the second", "stress: 21, step: 2, afflicted: true, affliction: shakes", "end", `fate "broken"`},
		{"the third turn is free", "turn: 2", "end", "eldritch 0"},
		{"the fourth is not", "turn: 3", "end", "eldritch 1"},
		{"a room", `here: ""`, "door 1", "eldritch 1"},
		{"below the first threshold", "eldritch: 24", "end", "health 41"},
		{"at the first", "eldritch: 25", "end", "health 40"},
		{"at the second", "eldritch: 50, step: 2", "end", "stress 11"},
		{"the Thing feeds on the clock", `here: "", room: 18, eldritch: 40`, "door 2", "foe 191"},
		{"and on rooms skipped", "room: 15, eldritch: 74, foe_health: 1", "play down-stair, door 2", "room 19, foe 301"},
		{"only its death is a win", "room: 19, here: thing, foe_health: 1", kill, `fate "won"`},
		{"a fight pays", "foe_health: 1", kill, "gold 12, souls 1, relics 0, deck 54"},
		{"an elite pays a relic", "here: bellows-ogre, foe_health: 1", kill, "gold 20, relics 1"},
		{"a boss heals", "room: 6, here: furnace-bishop, foe_health: 1, health: 10", kill, "health 25, phase stairs"},
		{"retreat", "room: 6, here: furnace-bishop, foe_health: 1", kill + ", retreat", `fate "retreated"`},
		{"a shrine heals", "here: wayside-shrine, health: 10", "choose 1", "health 25, phase doors"},
		{"or calms", "here: wayside-shrine, stress: 20", "choose 2", "stress 8"},
		{"a pedlar removes a card", "here: dorcas-gammage, gold: 45", "choose 2, remove prism", "gold 25, deck 53, phase room"},
		{"an event can kill", "here: cooling-pour, health: 8", "choose 1", `fate "slain", relics 0`},
	})
	worked{"", "", "end", "health 40"}.check(t, map[string]string{"depth": "1"})
	worked{"", "", "end", "health 37"}.check(t, map[string]string{"depth": "5"})
}

func TestAnEmptyDeckIsRefilledAtAPrice(t *testing.T) {
	var spent []string
	for _, c := range game().Cards[:45] {
		spent = append(spent, c.ID)
	}
	worked{"", "discards: [" + strings.Join(spent, ", ") + "]", "end", "hand 6, deck 48, eldritch 2"}.check(t, nil)
}

func TestHoningAndBuying(t *testing.T) {
	c := worked{"", "room: 2, here: wayside-shrine", "choose 3, hone salamander, door 2", ""}.start(t, nil)
	if power := view(c).PowerOf(game().Card("salamander")); power != 8 {
		t.Errorf("a honed Salamander has power %d", power)
	}
	c = worked{"", "here: dorcas-gammage, gold: 60", "", ""}.start(t, nil)
	first, second := view(c).Stock[0], view(c).Stock[1]
	c.Plays(0, "buy "+first.ID)
	if v := view(c); !v.Holds(first) || v.Gold != 60-first.Price {
		t.Errorf("buying %s left %d Gold", first.ID, v.Gold)
	}
	c.Refuses(0, "buy "+second.ID, "Gold, and you have")
}

func TestLockedRelicsTurnUpOnlyOnceUnlocked(t *testing.T) {
	found := func(unlocked string) (locked []string) {
		for i := range 60 {
			c := gametest.Start(t, game(), dw.Setup{
				Seed: dw.SeedOf("wares").Derive(uint64(i)), Options: map[string]string{"unlocked": unlocked, "position": `{"here":"dorcas-gammage"}`},
			})
			for _, relic := range view(c).Stock {
				if relic.Souls > 0 && !slices.Contains(locked, relic.ID) {
					locked = append(locked, relic.ID)
				}
			}
		}
		return locked
	}
	if none, one := found(""), found("glass-eye"); none != nil || !slices.Equal(one, []string{"glass-eye"}) {
		t.Errorf("with nothing unlocked the pedlar had %q, and with the Glass Eye %q", none, one)
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	c := worked{"", "hand: [prism, splinter, bramble, bombard]", "play prism, play splinter, play bramble", ""}.start(t, nil)
	c.Refuses(0, "play bombard", "no plays are left")
	c.Refuses(0, "keep oda", "not in your hand")
	c.Refuses(0, "retreat", "only after a boss")
	c.Refuses(0, "play joker", "no card")
	worked{"", threeLinks, "play salamander", ""}.start(t, nil).Refuses(0, "boon yew-sleep", "fire second-stroke or green-splint")
	c = worked{"", `here: ""`, "door 1", ""}.start(t, nil)
	if v := view(c); v.Leads(1, v.Lane(), 2) || !v.Leads(1, v.Lane(), 1) {
		t.Error("the left lane leads to the right one, or not to the middle")
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	for _, bad := range [][3]string{
		{"boons", "yew-sleep", "two different Boons"},
		{"boons", "yew-sleep prism", "of type number"},
		{"holding", "moon", `no card "moon"`},
		{"depth", "6", "choose from 0, 1"},
		{"position", `{"hand":["prism"]}`, "must be a foe"},
		{"position", `{"here":"prism"}`, "here must be"},
		{"position", `{"here":"tithe-rat","hand":["prism"],"deck":["prism"]}`, "only one prism"},
		{"position", `{"here":"tithe-rat","chain":4,"last":"void"}`, "1 to 3 links"},
		{"position", `{"here":"tithe-rat","step":3}`, "at most 2"},
		{"position", `{"room":19}`, "the Thing's"},
		{"position", `{"stress":30}`, "at most 29"},
		{"position", `{"gold":-1}`, "from 0"},
		{"position", `{"affliction":"prism"}`, "no Affliction"},
		{"position", `{"helth":3}`, "helth"},
	} {
		if _, err := dw.Start(game(), dw.Setup{Options: map[string]string{bad[0]: bad[1]}}); err == nil || !strings.Contains(err.Error(), bad[2]) {
			t.Errorf("%s=%s gave %v, which does not say %q", bad[0], bad[1], err, bad[2])
		}
	}
}

func TestEachBotPlaysAsItIsDescribed(t *testing.T) {
	const (
		linked = "here: void-wraith, chain: 2, last: void, hand: [slag-pour, glassblower]" // 10 as the third link, against 3 + 6
		doomed = "health: 4, hand: [ninth-furnace, bombard, salamander, rose-window, shield-wall]"
		stairs = "room: 6, here: furnace-bishop, foe_health: 1, health: 1"
	)
	for _, want := range []struct{ bot, position, moves, move string }{
		{"greedy", linked, "", "play slag-pour"},
		{"chain-blind", linked, "", "play glassblower"},
		{"greedy", doomed, "", "play ninth-furnace"},
		{"smart", "health: 1, hand: [ninth-furnace, oda, black-sun, clear-keep]", "play black-sun, play oda", "play clear-keep"},
		{"smart", "chain: 2, last: flame, hand: [prism, bombard, seedling, snuffed-wick, salamander]", "play bombard, play prism, play seedling", "keep snuffed-wick"},
		{"greedy", "here: wayside-shrine, health: 45, stress: 10", "", "choose 2"},
		{"greedy", stairs, kill, "descend"},
		{"chain-blind", stairs, kill, "descend"},
		{"random", stairs, kill, "descend"},
		{"smart", stairs, kill, "descend"},
	} {
		c := worked{"", want.position, want.moves, ""}.start(t, nil)
		player, _ := bot.New(game(), want.bot)
		for seed := range uint64(8) {
			player.Seed(dw.Seed{}.Derive(seed))
			if move, _ := player.Advise(c.Match, 0); move != want.move {
				t.Fatalf("at %s, %s chose %s, want %s", want.position, want.bot, move, want.move)
			}
		}
	}
}
