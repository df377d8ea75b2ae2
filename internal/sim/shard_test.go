package sim

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/games/hearts"
)

func shardsOf(t *testing.T, plan Plan, n int) (parts []Part) {
	t.Helper()
	for i := range n {
		plan.Shard = Shard{n - i, n}
		text, err := json.Marshal(PartOf(plan, run(t, plan), 1))
		if parts = append(parts, Part{}); err != nil || json.Unmarshal(text, &parts[i]) != nil {
			t.Fatalf("%s does not round-trip: %v", text, err)
		}
	}
	return parts
}

func merge(parts ...Part) (Part, error) {
	var m Merger
	for i, part := range parts {
		if err := m.Add(string(rune('a'+i)), part); err != nil {
			return Part{}, err
		}
	}
	return m.Whole()
}

func TestShardsMergeToTheSingleResult(t *testing.T) {
	plan := Plan{Game: hearts.App.Game, Bots: []string{"random"}, Games: 103, Workers: 2}
	want := run(t, plan)
	for _, n := range []int{1, 2, 7, 110} {
		if got, err := merge(shardsOf(t, plan, n)...); err != nil || got.Tally != *want {
			t.Errorf("%d shards give %+v, %v; want %+v", n, got.Tally, err, want)
		}
	}
}

func TestMergeRefusesWhatIsNotOneWholePlan(t *testing.T) {
	plan := Plan{Game: hearts.App.Game, Bots: []string{"random"}, Games: 10}
	two, three := shardsOf(t, plan, 2), shardsOf(t, plan, 3)
	reseeded, short, newer := two[1], two[1], two[1]
	reseeded.Terms.Seed, short.Tally.Games, newer.Format = "other", 4, 2
	for says, parts := range map[string][]Part{
		"shard 1/2 is missing":   {two[0]},
		"both shard 2/2":         {two[0], two[0]},
		"b is one of 3":          {two[0], three[1]},
		"differ in their --seed": {two[0], reseeded},
		"b: it holds 4 games":    {two[0], short},
		"shard format 2":         {newer},
		"not the output":         {{}},
	} {
		if _, err := merge(parts...); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestShardsCountFromZeroOrOne(t *testing.T) {
	if s, err := ParseShard("0/4"); err != nil || s != (Shard{4, 4}) {
		t.Errorf("got %v, %v", s, err)
	}
	for _, bad := range []string{"5/4", "1/0", "-1/4", "2", "a/b", "1/2/3"} {
		if _, err := ParseShard(bad); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestAStoredShardStillMerges(t *testing.T) {
	var stored struct{ Shard Part }
	text, err := os.ReadFile("testdata/shard-1.json")
	if err != nil || json.Unmarshal(text, &stored) != nil {
		t.Fatal(err)
	}
	if whole, err := merge(stored.Shard); err != nil || !strings.Contains(string(text), whole.Tally.Digest()) {
		t.Errorf("got %+v, %v", whole, err)
	}
}
