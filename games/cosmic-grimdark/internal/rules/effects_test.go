package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
)

const kill = "play salamander"

func TestEverythingHeldHasItsEffect(t *testing.T) {
	cases := []worked{
		{"widows-lantern", "", "play salamander", "foe 48"},
		{"marshals-horn", "", "play salamander, play bombard", "foe 37"},
		{"kiln-key", "foe_health: 1", kill, "gold 20"},
		{"stokers-glove", "", "keep salamander, play salamander", "foe 48"},
		{"hand-bellows", "chain: 2, last: crystal", "play salamander, play bombard", "foe 38, chain 1"},
		{"branding-iron", "", "play down-stair", "foe 38"},
		{"powder-keg", "", "", "foe 42, health 49"},
		{"hour-candle", "foe_health: 1, eldritch: 10", kill, "eldritch 8"},
		{"grinders-lens", "guard: 10", "play anvil-work, play slag-pour", "foe 46, guard 10"},
		{"tuning-fork", threeLinks, harmony, "block 5"},
		{"pane-buckler", "", "", "block 6"},
		{"pane-buckler", "here: walking-prop", "end", "block 2"},
		{"abbesss-mirror", "block: 9", "end", "foe 47"},
		{"assay-scales", "here: dorcas-gammage", "", "price 24"},
		{"stopped-hourglass", "turn: 3", "end", "eldritch 0"},
		{"stopped-hourglass", "room: 2, foe_health: 1, chain: 1, last: flame", "play prism, door 2", "phase fight, chain 2"},
		{"salt-helm", "here: void-wraith", "end", "stress 8"},
		{"glass-eye", "", "", "hand 7, stress 1"},
		{"pruning-hook", "", "play oda, play salamander", "foe 41"},
		{"iron-pear", "", "", "health 62, max 62"},
		{"barrow-acorn", "health: 3", "end", `health 12, fate ""`},
		{"briar-ring", "", "end", "foe 48, max 47"},
		{"dead-mans-boots", `here: "", health: 20`, "door 2", "health 22"},
		{"surgeons-saw", "foe_health: 1, health: 20", kill, "health 26, max 42"},
		{"poppy-flask", "foe_health: 1, stress: 10", kill, "stress 7"},
		{"plumb-bob", "", "end", "health 44, block 0"},
		{"tongueless-bell", "stress: 10", "play down-stair", "stress 9"},
		{"ravains-cup", "foe_health: 1, health: 20", kill, "health 23, eldritch 1"},
		{"knucklebones", "eldritch: 2", "", "plays 4, hand 7, stress 0"},
		{"knucklebones", "eldritch: 3", "", "plays 3, hand 6, stress 1"},
		{"black-compass", threeLinks + ", eldritch: 20", harmony, "foe 36"},
		{"ferry-coin", `here: "", room: 1, eldritch: 10`, "door 2", "eldritch 9"},
		{"ferry-coin", "chain: 1, last: flame", "play first-spark", "chain 2, block 3"},
		{"wraith-jar", "stress: 12", "end", "foe 52"},

		{"packed-dinner", "", "", "max 56"},
		{"guild-brandy", "stress: 20, here: void-wraith", "end", "stress 30, afflicted false"},
		{"whetstone", "", "play salamander", "foe 47"},
		{"padded-jack", "", "end", "health 42"},
		{"candle-ends", "turn: 4", "end, end", "eldritch 1"},
		{"dead-mans-parcel", "", "", "gold 45"},

		{"warm-wells", "here: wayside-shrine, health: 10", "choose 1", "health 21"},
		{"leaning-lamps", "", "", "foe 72"},
		{"short-line", `here: ""`, "door 2", "eldritch 2"},
		{"lifting-hatch", "here: walking-prop", "end, end", "health 48"},
	}
	for _, w := range cases {
		t.Run(w.about, func(t *testing.T) {
			w.check(t, map[string]string{"holding": w.about})
			if w.read(t, w.start(t, nil)) == w.want {
				t.Error("the same happens without it")
			}
		})
	}
	mustCover(t, cases, rules.Relic, rules.Provision)

	worked{"", threeLinks, "play salamander, boon dropped-beat, end", "health 41"}.check(t,
		map[string]string{"holding": "nine-thousand", "boons": "dropped-beat green-splint"})
	worked{"", "health: 3", "end, end", `fate "slain"`}.check(t, map[string]string{"holding": "barrow-acorn"})
}

func TestHalvingReachesAllThatASignatureTakes(t *testing.T) {
	const halved = "play salamander, boon dropped-beat, end"
	options := map[string]string{"boons": "dropped-beat green-splint", "holding": "short-line"}
	for _, w := range []worked{
		{"Health lost outright", "here: imperial-taster, step: 1", halved, "health 48"},
		{"Eldritch, but not the foe's standing rule", "here: drift-bell, step: 1", halved, "stress 4, eldritch 2"},
		{"Gold", "here: toll-ghoul, step: 1, gold: 20", halved, "health 45, gold 15"},
		{"nothing after the fight", "foe_health: 1, room: 1", "play salamander, boon dropped-beat, door 2", "eldritch 2"},
	} {
		w.position += ", " + threeLinks
		t.Run(w.about, func(t *testing.T) { w.check(t, options) })
	}
}

func TestEveryBoonHasItsEffect(t *testing.T) {
	cases := []worked{
		{"second-stroke", "", "", "foe 26, chain 0"},
		{"green-splint", "health: 20", "", "health 23, foe 41"},
		{"yew-sleep", "stress: 20", "", "stress 12"},
		{"false-mark", "eldritch: 10", "", "eldritch 6"},
		{"dropped-beat", "", "end", "health 46"},
		{"dropped-beat", "", "end, end", "health 34"},
		{"durns-gate", "", "", "block 9"},
		{"skipping-rhyme", "", "", "plays 3, hand 1"},
		{"widows-visit", "guard: 15", "end, end", "foe 38"},
	}
	for _, w := range cases {
		t.Run(w.about, func(t *testing.T) {
			other := map[bool]string{true: "second-stroke", false: "green-splint"}[w.about == "green-splint"]
			w.position = threeLinks + ", " + w.position
			w.moves = strings.TrimSuffix("play salamander, boon "+w.about+", "+w.moves, ", ")
			w.check(t, map[string]string{"boons": w.about + " " + other})
		})
	}
	mustCover(t, cases, rules.Boon)
}

func TestEveryAfflictionHasItsEffect(t *testing.T) {
	cases := []worked{
		{"shakes", "", "end", "hand 5"},
		{"glass-bones", "", "end", "health 39"},
		{"night-ears", "here: void-wraith", "end", "stress 12"},
		{"thin-blood", "here: wayside-shrine, health: 10", "choose 1", "health 20"},
		{"tally", `here: ""`, "door 2", "eldritch 3"},
		{"ash-mouth", "", "play salamander", "foe 52"},
	}
	for _, w := range cases {
		t.Run(w.about, func(t *testing.T) {
			if w.read(t, w.start(t, nil)) == w.want {
				t.Error("the same happens without it")
			}
			w.position = "afflicted: true, affliction: " + w.about + ", " + w.position
			w.check(t, nil)
		})
	}
	mustCover(t, cases, rules.Affliction)
}

func TestEverySignatureMoveHasItsEffect(t *testing.T) {
	cases := []worked{
		{"cinder-hound", "block: 7", "", "health 45"},
		{"slag-stoker", "turn: 3", "", "health 32"},
		{"cullet-beetle", "", "", "health 40, guard 6"},
		{"salt-sentry", "", "", "health 44, stress 6"},
		{"walking-prop", "", "", "health 30"},
		{"tithe-rat", "foe_health: 30", "", "health 36, foe 41"},
		{"snuffer-moth", "", "", "stress 7, hand 4"},
		{"toll-ghoul", "", "", "health 35"},
		{"toll-ghoul", "gold: 12", "", "health 40, gold 2"},
		{"bellows-ogre", "", "", "health 30"},
		{"pane-knight", "", "", "health 41, guard 18"},
		{"furnace-bishop", "", "", "health 35, rage 2"},
		{"ember-wasp", "eldritch: 25", "", "health 35"},
		{"wicker-reaper", "", "", "health 37"},
		{"wicker-reaper", "health: 25", "", "health 5"},
		{"prism-spider", "chain: 2, last: root", "", "stress 9, chain 0"},
		{"mirror-nun", "", "play salamander, ", "health 41"},
		{"graft-boar", "foe_health: 30", "", "health 34, foe 35"},
		{"puffball-friar", "foe_health: 30", "", "stress 12, foe 36"},
		{"void-wraith", "block: 20", "", "stress 15, health 50"},
		{"cistern-eel", "block: 20", "", "health 41"},
		{"mulch-toad", "", "", "health 40, hand 4, rage 1"},
		{"glazed-stag", "", "", "health 35, foe 106, rage 3"},
		{"espalier", "turn: 2", "", "health 40"},
		{"comet-drake", "", "", "health 28"},
		{"tallow-angel", "", "", "health 35, stress 4"},
		{"orrery-warden", "", "", "health 36, stress 5, force root"},
		{"geode-crab", "", "", "health 32"},
		{"lung-bloom", "", "", "health 47, stress 11"},
		{"hanged-delver", "", "", "health 38, plays 2"},
		{"star-leech", "", "", "health 36, eldritch 4"},
		{"drift-bell", "", "", "stress 9, eldritch 4"},
		{"imperial-taster", "foe_health: 30, block: 20", "", "health 45, foe 40"},
		{"noon-lion", "block: 20", "", "health 38"},
		{"last-astronomer", "chain: 2, last: root", "", "health 32, stress 4, chain 0"},
		{"thing", "", "", "health 32, stress 10, force flame"},
	}
	for _, w := range cases {
		t.Run(w.about, func(t *testing.T) {
			step := slices.Index(game().Card(w.about).Intents, rules.Signature)
			w.position, w.moves = fmt.Sprintf("here: %s, step: %d, %s", w.about, step, w.position), w.moves+"end"
			w.check(t, nil)
		})
	}
	mustCover(t, cases, rules.Foe, rules.Elite, rules.Boss, rules.Thing)
}

func TestFoesHaveWaysOfTheirOwn(t *testing.T) {
	checkAll(t, []worked{
		{"a bloodied hound bites harder", "foe_health: 28", "end", "health 40"},
		{"the beetle splinters", "here: cullet-beetle", "play salamander, play prism", "health 49"},
		{"the sentry starts behind salt", "here: salt-sentry", "play salamander", "guard 11, foe 50"},
		{"the wasp's stings fester", "here: ember-wasp, turn: 2, step: 1", "end", "health 48"},
		{"the friar bursts", "here: puffball-friar, foe_health: 1", kill, "stress 4"},
		{"Harmony prunes the Espalier", "here: espalier, " + threeLinks, harmony, "rage -1"},
		{"the crab is shut until it strikes", "here: geode-crab", "", "guard 18"},
		{"and open when it does", "here: geode-crab", "end", "guard 0"},
		{"the Astronomer foresees Harmony", "here: last-astronomer, " + threeLinks, harmony, "guard 10"},
	})
}

func TestEveryFaceCardHasItsEffect(t *testing.T) {
	cases := []worked{
		{"wick", "", "play wick", "foe 49, hand 1"},
		{"oda", "", "play oda, end", "foe 47"},
		{"marshal-korr", "", "play marshal-korr", "foe 43, health 49"},
		{"pell", "", "play pell, play salamander", "foe 44"},
		{"abbess-ilvane", "block: 5", "play abbess-ilvane", "foe 47, block 12"},
		{"castellan-durn", "block: 10", "play castellan-durn, end", "block 8"},
		{"hob", "health: 20", "play hob", "health 22"},
		{"mother-yew", "stress: 20", "play mother-yew", "stress 13"},
		{"nix", "", "play nix", "plays 3"},
		{"maud", "eldritch: 10", "play maud", "eldritch 9"},
		{"emperor-ravain", "health: 20, chain: 1, last: root", "play emperor-ravain", "foe 33, health 31, eldritch 2"},
		{"emperor-ravain", "health: 20, guard: 11", "play emperor-ravain", "foe 52, health 22, eldritch 3"},
	}
	checkAll(t, cases)

	// The Barrow King counts kills, so he needs a fight that has been won.
	c := worked{"", "room: 2, foe_health: 1", kill, ""}.start(t, nil)
	c.Plays(0, "door 2")
	v := view(c)
	v.Foe.Force, v.Foe.Guard = rules.Flame, 0
	if after, _ := v.Preview("play barrow-king"); v.Foe.Health-after.Foe.Health != 3+1 {
		t.Errorf("after one kill, the Barrow King dealt %d", v.Foe.Health-after.Foe.Health)
	}
	mustCover(t, append(cases, worked{about: "barrow-king"}), rules.Figure)
}
