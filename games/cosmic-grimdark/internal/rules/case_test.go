package rules_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/gametest"
)

// A worked case is a position, some moves and the numbers that should follow.
//
// Unless its position says otherwise, it is the first turn against the Cinder Hound:
// Flame, 56 health, about to Strike for 9. The cards that the moves name are in hand.
type worked struct {
	about    string
	position string // the inside of a YAML table
	moves    string // with commas between
	want     string // gauges and their values, the same way
}

// The position and the moves of a chain that reaches Harmony, with 15 damage.
const (
	threeLinks = "chain: 3, last: void"
	harmony    = "play salamander, boon green-splint"
)

func list(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(text, ", ")
}

func (w worked) start(t *testing.T, options map[string]string) *gametest.Case {
	t.Helper()
	position, inHand := map[string]any{"here": "cinder-hound"}, map[string]bool{}
	var hand []string
	for _, move := range list(w.moves) {
		if verb, id, _ := strings.Cut(move, " "); (verb == "play" || verb == "keep") && !inHand[id] {
			hand, inHand[id] = append(hand, id), true
		}
	}
	if hand != nil {
		position["hand"] = hand
	}
	var given map[string]any
	if err := yaml.Unmarshal([]byte("{"+w.position+"}"), &given); err != nil {
		t.Fatal(err)
	}
	maps.Copy(position, given)
	text, _ := json.Marshal(position)
	setup := dw.Setup{Seed: dw.SeedOf("worked"), Options: map[string]string{"position": string(text)}}
	maps.Copy(setup.Options, options)
	c := gametest.Start(t, game(), setup)
	c.Plays(0, list(w.moves)...)
	return c
}

func view(c *gametest.Case) *rules.View { return c.View(0).(*rules.View) }

// read returns the gauges that the case wants, as they stand, in the same form.
func (w worked) read(t *testing.T, c *gametest.Case) string {
	t.Helper()
	v := view(c)
	gauges := map[string]any{
		"health": v.Health, "max": v.MaxHealth, "stress": v.Stress, "limit": v.Limit(), "eldritch": v.Eldritch, "gold": v.Gold, "souls": v.Souls,
		"block": v.Block, "chain": v.Chain, "plays": v.Plays, "hand": len(v.Hand()), "deck": len(v.Undrawn()), "room": v.Room,
		"foe": v.Foe.Health, "guard": v.Foe.Guard, "rage": v.Foe.Rage, "force": v.Foe.Force, "phase": v.Phase,
		"fate": strconv.Quote(string(v.Fate)), "afflicted": v.Afflicted, "relics": len(v.Holding(rules.Relic)),
		"price": v.PriceOf(v.Card("iron-pear")),
	}
	var got []string
	for _, want := range list(w.want) {
		name, _, _ := strings.Cut(want, " ")
		got = append(got, fmt.Sprint(name, " ", gauges[name]))
	}
	if got == nil {
		t.Fatal("the case wants nothing")
	}
	return strings.Join(got, ", ")
}

func (w worked) check(t *testing.T, options map[string]string) {
	t.Helper()
	if got := w.read(t, w.start(t, options)); got != w.want {
		t.Errorf("got %s, want %s", got, w.want)
	}
}

func checkAll(t *testing.T, cases []worked) {
	t.Helper()
	for _, w := range cases {
		t.Run(w.about, func(t *testing.T) { w.check(t, nil) })
	}
}

// mustCover fails for each card of some kinds that no case is about.
func mustCover(t *testing.T, cases []worked, kinds ...rules.Kind) {
	t.Helper()
	covered := map[string]bool{}
	for _, w := range cases {
		covered[w.about] = true
	}
	for _, kind := range kinds {
		for _, c := range game().All(kind) {
			if !covered[c.ID] {
				t.Errorf("no case is about %s", c.ID)
			}
		}
	}
}
