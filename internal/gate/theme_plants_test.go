package gate

import (
	"testing"

	"github.com/deckwright/deckwright/internal/bake/baketest"
)

func inSteel(lines string) planter { return edited(steel, "frames:", lines+"\nframes:") }

func init() {
	plants[themeGate] = []plant{
		{"unfilled-token", steel + ":5", inSteel("groups:\n  iron: {colour: \"#ffffff\"}")},
		{"unfilled-token", steel + ":1", duel(func(d baketest.Dir) {
			d.Edit(units, "type: unit", "group: hearts")
			d.Edit(spells, "set: extra", "group: tin")
		})},
		{"no-generic-font", steel + ":4", inSteel("fonts: {text: Inter}")},
		{"low-contrast", steel + ":3", edited(steel, "#aabbcc", "#667788")},
		{"low-contrast", steel + ":4", inSteel(`gradients: {felt: "linear-gradient(#000, #999 50%, #000)"}`)},
		{"low-contrast", steel + ":5", edited(steel, "corner: cost", `ink: "#00000060"`)},
		{"low-contrast", tide + ":3", edited(tide, "terms:", "colours: {raised: \"#777777\"}\nterms:")},
		{"named-colour", "screen.css:13", shabbyGame},
		{"named-colour", "app.go:60", shabbyGame},
		{"named-font", "screen.css:14", shabbyGame},
	}
}

func TestAnInheritedFaultIsReportedOnce(t *testing.T) {
	if got := findingsOf(t, themeGate, inSteel("fonts: {text: Inter}")(t)); len(got) != 1 {
		t.Errorf("got:\n%v", got)
	}
}
