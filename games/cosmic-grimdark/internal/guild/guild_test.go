package guild_test

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"testing"

	dw "github.com/deckwright/deckwright"
	cosmicgrimdark "github.com/deckwright/deckwright/games/cosmic-grimdark"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/guild"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/edition"
)

func open(t *testing.T, stored string) *guild.Member {
	t.Helper()
	e, err := edition.Open(cosmicgrimdark.App)
	if err != nil {
		t.Fatal(err)
	}
	m, err := guild.Open(e.Game.(rules.Game).Set, json.RawMessage(stored))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func finish(t *testing.T, m *guild.Member, position string, moves ...string) *rules.View {
	t.Helper()
	options := m.Depart(false)
	options["position"] = position
	c := gametest.Start(t, rules.Game{Set: m.Set}, dw.Setup{Options: options})
	c.Plays(0, moves...)
	view := c.View(0).(*rules.View)
	m.Return(view, c.Events(0))
	return view
}

const (
	atBoss  = `{"room":6,"here":"furnace-bishop","foe_health":1,"gold":71,"hand":["salamander"]}`
	atThing = `{"room":19,"here":"thing","foe_health":1,"hand":["salamander"]}`
)

func TestWhatADelveBringsHome(t *testing.T) {
	m := open(t, "{}")
	finish(t, m, atBoss, "play salamander", "retreat")
	if m.Gold != 101 || m.Souls != 5 || m.Experience != 8 || m.Opened != 0 || !m.Knows(m.Set.Card("furnace-bishop")) || m.Knows(m.Set.Card("thing")) {
		t.Errorf("after a retreat: %+v", m)
	}
	finish(t, m, atBoss, "play salamander", "descend") // and given up
	if m.Gold != 151 || m.Souls != 10 || m.Level() != 1 || m.Wins != 0 {
		t.Errorf("after a loss: %+v", m)
	}
	if finish(t, m, atBoss); m.Gold != 151 {
		t.Errorf("a Delve that killed nothing left %d Gold", m.Gold)
	}
}

func TestAWinOpensOnlyTheNextDepth(t *testing.T) {
	m := open(t, "{}")
	for _, want := range []int{1, 1} {
		if finish(t, m, atThing, "play salamander"); m.Opened != want {
			t.Fatalf("Depth %d is open, want %d", m.Opened, want)
		}
	}
	for depth := 1; depth <= 5; depth++ {
		if err := m.ChooseDepth(depth); err != nil || m.ChooseDepth(depth+1) == nil {
			t.Fatalf("at Depth %d: %v, with %d open", depth, err, m.Opened)
		}
		if view := finish(t, m, atThing, "play salamander"); len(view.Holding(rules.Twist)) != depth {
			t.Errorf("Depth %d has %d twists", depth, len(view.Holding(rules.Twist)))
		}
	}
	if m.Opened != 5 || m.Wins != 7 {
		t.Errorf("in the end: %+v", m)
	}
}

func TestSpendingReachesTheNextDelve(t *testing.T) {
	m := open(t, `{"gold":95,"souls":55,"experience":30}`)
	for i, step := range [][2]error{
		{m.Equip("yew-sleep", "green-splint"), guild.ErrLocked},
		{m.Unlock("yew-sleep"), nil},
		{m.Unlock("yew-sleep"), nil},
		{m.Equip("yew-sleep", "green-splint"), nil},
		{m.Equip("yew-sleep", "second-stroke"), nil},
		{m.Unlock("glass-eye"), nil},
		{m.Unlock("false-mark"), guild.ErrSouls},
		{m.Unlock("moon"), guild.ErrUnknown},
		{m.Pack("padded-jack"), nil},
		{m.Pack("prism"), guild.ErrUnknown},
		{m.Pack("whetstone"), nil},
		{m.Pack("candle-ends"), guild.ErrFull},
	} {
		if !errors.Is(step[0], step[1]) {
			t.Errorf("step %d gave %v, want %v", i+1, step[0], step[1])
		}
	}
	m.Unpack("padded-jack")
	want := map[string]string{"depth": "0", "boons": "second-stroke yew-sleep", "holding": "whetstone rank-rope rank-lamp", "unlocked": "glass-eye"}
	if got := m.Depart(false); !reflect.DeepEqual(got, want) || m.Gold != 55 || m.Souls != 3 || m.Packed != nil {
		t.Errorf("the options are %v, and the member %+v", got, m)
	}
	if err := open(t, "{}").Pack("whetstone"); !errors.Is(err, guild.ErrGold) {
		t.Errorf("with no Gold: %v", err)
	}
}

func TestEveryPerkIsFelt(t *testing.T) {
	v := finish(t, open(t, `{"experience":550}`), `{"here":"cinder-hound"}`)
	got := []int{v.MaxHealth, v.Limit(), v.Gold, v.Foe.Health, v.Block, v.PriceOf(v.Card("iron-pear")), v.Traits.Tempered, v.Traits.Patience}
	if want := []int{55, 33, 10, 54, 1, 36, 1, 1}; !reflect.DeepEqual(got, want) {
		t.Errorf("at level 10: %v, want %v", got, want)
	}
}

func TestTheDailyKeepsTheBestOfTheLatestDay(t *testing.T) {
	m := open(t, "{}")
	far, near := finish(t, m, atBoss), finish(t, m, `{"room":2}`)
	m.RecordDaily("2027-01-02", far)
	m.RecordDaily("2027-01-02", near)
	m.RecordDaily("2027-01-01", near)
	if m.Daily.Rooms != 6 {
		t.Errorf("the best is %+v", m.Daily)
	}
	if m.RecordDaily("2027-01-03", near); m.Daily != (guild.Daily{Date: "2027-01-03", Rooms: 2}) {
		t.Errorf("on a new day it is %+v", m.Daily)
	}
}

func TestAStoredMemberIsNotTrusted(t *testing.T) {
	m := open(t, `{"opened":9,"depth":99,"boons":["yew-sleep","prism","moon"],"packed":["moon","whetstone","whetstone"],"unlocked":["moon"]}`)
	want := map[string]string{"depth": "5", "boons": "second-stroke green-splint", "holding": "whetstone"}
	if got := m.Depart(false); !reflect.DeepEqual(got, want) {
		t.Errorf("the options are %v", got)
	}
	for _, bad := range []string{`{"gold":-1}`, `{"souls":1e12}`, `{"souls":2000000000}`, `[]`} {
		if _, err := guild.Open(m.Set, json.RawMessage(bad)); err == nil {
			t.Errorf("%s was opened", bad)
		}
	}
}

// The fixture is never rewritten: what players have stored must open for good.
func TestAMemberOfVersion1StillOpens(t *testing.T) {
	text, err := os.ReadFile("../../testdata/member-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	m := open(t, string(text))
	var before, after any
	again, _ := json.Marshal(m)
	if err := errors.Join(json.Unmarshal(text, &before), json.Unmarshal(again, &after)); err != nil || !reflect.DeepEqual(before, after) {
		t.Errorf("it opened as %s (%v)", again, err)
	}
}
