package gate

import (
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/bake/baketest"
)

const waiversFile = "gates/waivers.yaml"

func init() {
	plants[waiversGate] = []plant{
		{"unexplained-waiver", waiversFile + ":1", files(waiversFile, "- code: wound")},
		{"unexplained-waiver", waiversFile + ":2", files(waiversFile, "\n- {code: wound, reason: ' - '}")},
		{"unused-waiver", waiversFile + ":1", files(waiversFile, "- {code: wound, reason: It was mended long ago.}")},
		{"bad-waiver", waiversFile + ":2", files(waiversFile, "- reason: A slip.\n  code: wounds")},
		{"bad-waiver", waiversFile + ":1", files(waiversFile, "- {code: wound, gate: canon, reason: Not its code.}")},
		{"bad-waiver", waiversFile + ":1", files(waiversFile, "- {code: unused-waiver, reason: Nice try.}")},
		{"bad-waiver", waiversFile + ":1", files(waiversFile, "- {code: wound, file: '[', reason: A slip.}")},
	}
}

func TestWhatAWaiverForgives(t *testing.T) {
	const fault, unused = "prose stock-phrase spells.yaml:1", "waivers unused-waiver waivers.yaml:"
	for _, c := range []struct{ waivers, only, want string }{
		{"", "prose", fault},
		{"- {code: stock-phrase, reason: A joke.}", "prose", "prose; waivers"},
		{"- {code: stock-phrase, gate: prose, file: cards/*, quote: TAPESTRY  of, reason: A joke.}", "prose", "prose; waivers"},
		{"- {code: stock-phrase}", "prose", fault + "; waivers unexplained-waiver waivers.yaml:1"},
		{"- {code: wound, reason: A joke.}", "prose", fault + "; " + unused + "1"},
		{"- {code: stock-phrase, quote: mosaic, reason: A joke.}", "prose", fault + "; " + unused + "1"},
		{"- {code: stock-phrase, file: cards/units.yaml, reason: A joke.}", "prose", fault + "; " + unused + "1"},
		{"- {code: stock-phrase, reason: A joke.}\n- {code: stock-phrase, reason: Again.}", "prose", "prose; " + unused + "2"},
		{"- {code: wound, reason: Its gate does not run.}", "canon", "canon; waivers"},
		{"- {code: stale-pack, reason: Any gate's findings will do.}", "bake", "bake; waivers"},
		{"- {code: sea, reason: The style's own.}", "prose", fault + "; " + unused + "1"},
	} {
		results, err := Run(duel(func(d baketest.Dir) {
			d.Edit(spells, "=1+1", "A tapestry of suffering.")
			d.Write("gates/style.yaml", "modes: {sea: {why: is wet, fails: Ahoy., passes: Hello., shapes: [ahoy]}}")
			d.Write(waiversFile, c.waivers)
		})(t), strings.Fields(c.only))
		if got := outline(results); err != nil || got != c.want {
			t.Errorf("%s\n got %s, %v\nwant %s", c.waivers, got, err, c.want)
		}
	}
}
