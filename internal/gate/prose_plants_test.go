package gate

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/prose"
)

func flavoured(text string) planter {
	return edited(spells, "flavour: =1+1", fmt.Sprintf("flavour: %q", text))
}

// files is duel with files written whole, given as names and texts in turn.
func files(namesAndTexts ...string) planter {
	return duel(func(d baketest.Dir) {
		for pair := range slices.Chunk(namesAndTexts, 2) {
			d.Write(pair[0], pair[1])
		}
	})
}

func cardsSaying(flavours ...string) planter {
	var text string
	for i, flavour := range flavours {
		text += fmt.Sprintf("- {id: card%d, name: Card, cost: 1, flavour: %q}\n", i, flavour)
	}
	return files("cards/more.yaml", text)
}

func init() {
	plants[proseGate] = []plant{
		{"banned-word", "cards/units.yaml:15", files("gates/style.yaml", "banned: [come]")},
		{"stock-phrase", spells + ":1", flavoured("A tapestry of suffering.")},
		{"stock-phrase", "themes/steel.yaml:7", edited("themes/steel.yaml", "The other seat.", "A force to be reckoned with.")},
		{"therapeutic", spells + ":1", flavoured("The cultist is processing his grief.")},
		{"therapeutic", "canon/books/a.md:4", files("canon/books/a.md", "# A\n\nThe ferry was late, and the boatman was\nprocessing his grief.\n")},
		{"modern", "themes/tide.yaml:8", edited("themes/tide.yaml", "call up {it}", "okay, call up {it}")},
		{"feeling-name", "cards/units.yaml:3", edited("cards/units.yaml", "name: Knight", "name: The Sorrow That Remembers")},
		{"feeling-name", "themes/tide.yaml:10", edited("themes/tide.yaml", "Shark", "Echo of Regret")},
		{"apology", spells + ":1", flavoured("Who could blame him?")},
		{"explaining", "canon/books/a.json:3", files("canon/books/a.json", "{\"chapters\": [\n{\"title\": \"One\",\n\"text\": \"It fell.\\n\\nIn other words, he lost.\"}]}")},
		{"wound", spells + ":1", flavoured("He shrugs off the spear in his side.")},
		{"too-long", spells + ":1", flavoured(strings.Repeat("Mud. ", 33))},
		{"too-long", "cards/units.yaml:3", files("gates/style.yaml", "limits: {name: 5}")},
		{"repeated-line", "cards/more.yaml:3", cardsSaying("It bites.", "It bit.", "it BITES!")},
		{"repeated-opening", "cards/more.yaml:4", cardsSaying("They say that it bites.", "They say that it sings.", "They say that it is dead.", "They say that it pays.")},
		{"bad-style", "gates/style.yaml:3", files("gates/style.yaml", "modes:\n  wound:\n    shapes: [(open]")},
	}
}

func TestSoundContentPassesTheWordGates(t *testing.T) {
	for _, g := range []*gate{proseGate, vocabularyGate, canonGate, waiversGate} {
		if findings := findingsOf(t, g, files()(t)); len(findings) > 0 {
			t.Errorf("%s: %v", g.name, findings)
		}
	}
}

func TestAStyleCanLeaveThingsUnread(t *testing.T) {
	s := duel(func(d baketest.Dir) {
		d.Edit("themes/tide.yaml", "call up {it}", "okay, call up {it}")
		d.Write("canon/books/a.txt", "His blood froze in his veins.")
		d.Write("gates/style.yaml", "skip: [effect.*, canon/books/*]")
	})(t)
	if findings := findingsOf(t, proseGate, s); len(findings) > 0 {
		t.Error(findings)
	}
}

func TestTheDefaultStyleHasTheGatesCodesAndTheManualsExamples(t *testing.T) {
	lens, _ := prose.New(prose.Style{}, nil)
	got, want := append(lens.Codes(), prose.BadStyle), slices.Clone(proseGate.codes)
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("the style has %v, and the gate %v", got, want)
	}
	manual, err := os.ReadFile("../../docs/gates.md")
	if err != nil {
		t.Fatal(err)
	}
	for code, mode := range lens.Modes() {
		if !strings.Contains(string(manual), "| "+mode.Fails+" | "+mode.Passes+" |") {
			t.Errorf("docs/gates.md lacks the examples of %s", code)
		}
	}
}
