package rules_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/pack"
)

func TestContentThatCannotBePlayedIsRefused(t *testing.T) {
	text, err := os.ReadFile("../../content/baked/pack.json")
	var baked struct{ Gameplay any }
	if err != nil || json.Unmarshal(text, &baked) != nil {
		t.Fatal("the pack cannot be read:", err)
	}
	gameplay, _ := json.Marshal(baked.Gameplay)
	for _, fault := range []struct{ old, with, says string }{
		{`"after_breaking":15`, `"after_breaking":30`, "below stress_limit"},
		{`"rests":["event"`, `"rests":["boss"`, "event, shrine or pedlar"},
		{`"for":"elite"`, `"for":"foe"`, "in that order"},
		{`"damage":100,"force":"flame"`, `"damage":100,"force":"root"`, "order of the cycle"},
		{`"veteran":["yew-sleep"`, `"veteran":["prism"`, "prism does not belong"},
		{`"foe":"tithe-rat"`, `"foe":"prism"`, "the lesson needs"},
		{`"type":"thing"`, `"type":"foe"`, "one card of type thing"},
		{`{"crystal":2}`, `{"flame":2}`, "splinter abilities: one of these abilities does nothing"},
		{`["dread","dread","signature"]`, `["dread"]`, "void-wraith intents"},
		{`{"harmony":[{"heal":3}]}`, `{"harmony":[{"hone":3}]}`, "belong to a room's choice"},
		{`{"choice":[{"souls":4}]}`, `{"choice":[{"souls":4}]},{"walk":{}},{"walk":{}}`, "at most 4 choices"},
		{`"rank":5,"set":"core","type":"twist"`, `"rank":7,"set":"core","type":"twist"`, "no gap"},
		{`"type":"thing"`, `"token":true,"type":"thing"`, "has no tokens"},
	} {
		changed, _ := packfile.Encode(json.RawMessage(strings.Replace(string(gameplay), fault.old, fault.with, 1)), nil)
		p, err := pack.Decode(changed)
		if err == nil {
			_, err = rules.Spec.Build(p)
		}
		if err == nil || !strings.Contains(err.Error(), fault.says) {
			t.Errorf("with %s: %v, which does not say %q", fault.with, err, fault.says)
		}
	}
}
