package service_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
)

const folder = "../../games/tempofront/content"

func read(t *testing.T, name string) []byte {
	t.Helper()
	text, err := os.ReadFile(folder + "/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestTheLadder(t *testing.T) {
	c, err := service.Load(read(t, "baked/service.json"))
	if err != nil {
		t.Fatal(err)
	}
	for rating, want := range map[int]service.Words{
		0: "Bronze III", 849: "Bronze III", 850: "Bronze II", 900: "Bronze I", 950: "Silver III", 1000: "Silver II", 1099: "Silver I",
		1100: "Gold III", 1300: "Platinum II", 1549: "Diamond I", 1550: "Master", 9000: "Master",
	} {
		if got := c.Rating.Rank(rating).Name; got != want {
			t.Errorf("%d is %s, not %s", rating, got, want)
		}
	}
	for _, m := range []struct {
		own, opponent int
		score         float64
		want          int
	}{{1000, 1000, 1, 1016}, {1000, 1000, 0, 984}, {1000, 1400, 1, 1029}, {1400, 1000, 1, 1403}, {1000, 1200, 0.5, 1008}, {10, 10, 0, 0}} {
		if got := c.Rating.After(m.own, m.opponent, m.score); got != m.want {
			t.Errorf("%+v gave %d", m, got)
		}
	}
	if got := []int{c.Reset(1301), c.Reset(999), c.Reset(0), c.Progress.Level(499), c.Progress.Level(500)}; !slices.Equal(got, []int{1150, 999, 500, 1, 2}) {
		t.Errorf("resets and levels are %v", got)
	}
}

func TestPeriodsAreInUTC(t *testing.T) {
	mondayInTokyo := time.Date(2030, 1, 7, 8, 0, 0, 0, time.FixedZone("", 9*3600))
	if day, week := service.Day(mondayInTokyo).Key, service.Week(mondayInTokyo).Key; day != "2030-01-06" || week != "week-2029-12-31" {
		t.Errorf("it is %s in %s", day, week)
	}
}

// bakeWith makes changes, each an old text and a new, to service.yaml.
func bakeWith(t *testing.T, changes ...string) (text string, b *bake.Baked, err error) {
	text = strings.NewReplacer(changes...).Replace(string(read(t, "service.yaml")))
	b, err = bake.Bake(bake.Folder{Path: folder, Pending: map[string][]byte{"service.yaml": []byte(text)}}, []*pack.Spec{tempofront.App.Spec})
	return text, b, err
}

func TestAChangeMovesNoHashButWantsBaking(t *testing.T) {
	_, b, err := bakeWith(t, "daily_cap: 1500", "daily_cap: 1600")
	if err != nil {
		t.Fatal(err)
	}
	if stale := b.Verify(); len(stale) != 1 || !strings.HasSuffix(stale[0].File, "service.json") {
		t.Errorf("only service.json should be stale, not %v", stale)
	}
}

func TestFaultsAreFoundAtTheirLines(t *testing.T) {
	for _, faults := range [][]struct{ old, now, complaint string }{
		{
			{"max_decks: 50", "max_deks: 50", `"max_decks"`},
			{"{shards: 175}", "{shards: 10001}", "from 1 to 10000"},
			{"count: wins", "count: winz", `"wins"`},
		},
		{
			{"{shards: 175}", "{shard: 175}", `no currency "shard"`},
			{"cosmetics: [card-frame]", "cosmetics: [frame]", `no cosmetic "frame"`},
			{"of: [reaction]", "of: [reactions]", `no card type "reactions"`},
			{"challenge-3], target: 3", "challenge-3], target: 4", "nobody can clear 4 of 3"},
			{"Gain 3 {dominion}", "Gain 3 {dominon}", "{dominon} is not a term"},
			{`level: 3, leader: "008"`, `level: 3, leader: "013"`, `no leader "013"`},
			{"from: 1100", "from: 1040", "must rise"},
			{"format: standard", "format: wild", `no format "wild"`},
			{"  unique: {shards", "  mythic: {shards", `no rarity "mythic"`},
			{"flag: event.first-muster", "flag: event.muster", `no flag "event.muster"`},
			{"id: daily-matches", "id:  season-wins", ""},
			{"id: season-wins", "id: 'season-wins'", "already a quest or event"},
		},
		{
			{"idle_move: pass", "idle_move: wait", "not a move"},
			{"decks: [raid, citadel]", "decks: [rade, citadel]", `no starter "rade"`},
			{`{"integrity":12}`, `{"integrity":0}`, "cannot be dealt"},
			{"bot: greedy", "bot: greedier", "greedier"},
			{"{say: Win., win: any}", "{say: Win.}", "either win or reach"},
			{"until: {moves: [react]}", "until: {moves: [react], event: won}", "a cue is either"},
			{"teaches: {moves: [shift]}, ", "", ""},
			{"id: fronts", "id:  fronts", "a tutorial needs"},
		},
	} {
		var changes []string
		for _, f := range faults {
			changes = append(changes, f.old, f.now)
		}
		text, _, err := bakeWith(t, changes...)
		found, _ := errors.AsType[finding.List](err)
		for _, f := range faults {
			before, _, _ := strings.Cut(text, f.now)
			line := strings.Count(before, "\n") + 1
			if f.complaint != "" && !slices.ContainsFunc(found, func(at finding.Finding) bool {
				return strings.HasSuffix(at.File, "service.yaml") && at.Line == line && strings.Contains(at.Message, f.complaint)
			}) {
				t.Errorf("line %d should have %s, among\n%v", line, f.complaint, err)
			}
		}
	}
}
