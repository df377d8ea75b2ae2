package prose

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
)

func styled(text string) (*Lens, finding.List) {
	var style Style
	var faults finding.List
	n := source.Parse("style.yaml", text, &faults)
	if n == nil || !source.Decode(n, "a style", &style, &faults) {
		return nil, faults
	}
	return New(style, n)
}

func mustStyle(t testing.TB, text string) *Lens {
	t.Helper()
	lens, faults := styled(text)
	if faults != nil {
		t.Fatal(faults)
	}
	return lens
}

// outline gives findings as "LINE:COLUMN CODE".
func outline(findings finding.List) string {
	var parts []string
	for _, f := range findings {
		parts = append(parts, fmt.Sprintf("%d:%d %s", f.Line, f.Column, f.Code))
	}
	return strings.Join(parts, "; ")
}

func read(lens *Lens, text string) finding.List { return lens.Read(passagesOf("draft", text)) }

func TestEachModeKeepsToItsExamples(t *testing.T) {
	lens := mustStyle(t, "")
	for code, mode := range lens.Modes() {
		if found := read(lens, mode.Fails); len(found) != 1 || found[0].Code != code {
			t.Errorf("%q should fail as %s alone: %v", mode.Fails, code, found)
		}
		if found := read(lens, mode.Passes); len(found) > 0 {
			t.Errorf("%q should pass: %v", mode.Passes, found)
		}
	}
}

func TestManuscripts(t *testing.T) {
	lens := mustStyle(t, "")
	for _, c := range []struct{ why, text, want string }{
		{"one a line", "The Sorrow That Remembers\nA tapestry of suffering\nHe is processing his grief.", "1:1 feeling-name; 2:3 stock-phrase; 3:7 therapeutic"},
		{"fragments", "The Sorrow That Remembers\ntapestry of suffering\nsymphony of screams", "1:1 feeling-name; 2:1 stock-phrase; 3:1 stock-phrase"},
		{"a phrase across a wrap", "Née Crake, she hung up a tapestry\nof suffering.", "1:26 stock-phrase"},
		{"names are not joined", "Keeper of the Tapestry\nOf Ruin and Rope", ""},
		{"Markdown", "# The Grief That Crawls\n\n- a *mosaic* of **agony**\n- a pot", "1:3 feeling-name; 3:6 stock-phrase"},
		{"a name in a sentence", "At dusk came the Sorrow That Remembers, with a dog.", "1:18 feeling-name"},
		{"a feeling is no name", "Sorrow is cheap. Grief. Then Marten died.", ""},
		{"a character may plead", "“To be fair, I paid,” said the pedlar.\n\nTo be fair, he paid.", "3:1 apology"},
		{"the sentence before counts", "The spear took him in the thigh. He rode on as if nothing had happened.", "1:45 wound"},
		{"but not the line before", "The spear took him in the thigh.\nThe clock struck as if nothing had happened.", ""},
		{"the talk of card games", "Its triggers resolve first. When this is triggered, draw.", ""},
		{"a wound that kills", "It was only a scratch. He died of it in May.", ""},
		{"a long sentence", "Short. And " + strings.Repeat("mud ", 59) + "\nagain.", "1:8 too-long"},
		{"repeats", "The bell rang twice at the ford.\n\nNo, sir.\n\nNo, sir.\n\nThe bell rang twice, at the ford!", "7:1 repeated-line"},
	} {
		if got := outline(read(lens, c.text)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestAGamesStyle(t *testing.T) {
	lens := mustStyle(t, `
off: [modern]
banned: [eldritch, creeping horror]
allow: [Lady of Sorrows]
limits: {sentence: 8}
lists: {artwork: sampler}
modes:
  weather:
    why: opens on the weather
    fails: The rain was falling.
    passes: He sold the rain.
    shapes: [{match: ^ the rain|snow ~1 fall, unless: upwards}]
`)
	for text, want := range map[string]string{
		"Okay, said the abbot.":               "",
		"Two horrors crept. Creeping horrors": "1:20 banned-word",
		"Our Lady of Sorrows":                 "",
		"Our Lord of Sorrows":                 "1:1 feeling-name",
		"A sampler of grief.":                 "1:3 stock-phrase",
		"The snow fell.":                      "1:1 weather",
		"The snow fell upwards.":              "",
		"a b c d e f g h i":                   "1:1 too-long",
	} {
		if got := outline(read(lens, text)); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestFaultsInAStyle(t *testing.T) {
	shape := func(s string) string { return fmt.Sprintf("modes: {wound: {shapes: [%q]}}", s) }
	for style, want := range map[string]string{
		"off: [wounds]":          `did you mean "wound"`,
		"skip: ['[']":            "not a key",
		"lists: {a: '@a'}":       "includes itself",
		"lists: {hurt: '(ache'}": "not closed",
		"modes: {sea: {}}":       "needs why",
		shape("@hurts"):          `did you mean "hurt"`,
		shape("a )"):             "closes nothing",
		shape("a, , b"):          "empty",
		shape("a |"):             "ends too soon",
		shape("a ~ b"):           "needs a digit",
		shape("a ? ?"):           "out of place",
		"modes: {sea: {why: w, fails: Hello., passes: Hello., shapes: [ahoy]}}": "does not catch",
		"modes: {sea: {why: w, fails: Ahoy., passes: Ahoy., shapes: [ahoy]}}":   "catches its own passing",
	} {
		if _, faults := styled(style); len(faults) != 1 || faults[0].Code != BadStyle || faults[0].Line != 1 || !strings.Contains(faults[0].Message, want) {
			t.Errorf("%s: want %q, got %v", style, want, faults)
		}
	}
}

func FuzzRead(f *testing.F) {
	lens := mustStyle(f, "")
	f.Add("# A\n\n“It wasn't,” he said--\n\xff'tis \u0301 _The Grief_\n- 1. ﬁ")
	f.Fuzz(func(t *testing.T, text string) {
		for _, found := range read(lens, text) {
			if found.Line < 1 || found.Line > 1+strings.Count(text, "\n") {
				t.Errorf("no such line: %v", found)
			}
		}
	})
}
