package pack_test

import (
	"fmt"
	"os"

	"github.com/deckwright/deckwright/pack"
)

// Each theme has its own words for the same cards, and words their rules from their effects.
func Example() {
	text, _ := os.ReadFile("../games/tempofront/content/baked/pack.json")
	p, _ := pack.Decode(text)
	for _, theme := range p.Themes() {
		fmt.Println(theme.Look("140").Name+":", theme.Rules("140")[0])
	}
	// Output:
	// Bone Collector: Deploy: salvage one Ally.
	// Wreck Diver: Launch: recover one Unit.
}

func ExampleTheme_Say() {
	theme := pack.Theme{
		Terms: map[string]pack.Term{"foe": {Word: "wolf", Plural: "wolves"}},
		Words: map[string]string{"warning": "{Foe.plural} are {n|a day|# days} away."},
	}
	fmt.Println(theme.Say("warning", "n", 3))
	// Output: Wolves are 3 days away.
}
