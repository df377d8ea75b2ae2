package pack

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/deckwright/deckwright/internal/packfile"
)

const (
	someGameplay = `{"game":"g","rules":{},"cards":[{"id":"a","keywords":[{"ward":{"cost":2,"from":"fire"}}],
		"abilities":[{"hit":{"Amount":2,"target":{"side":"fire","count":1},"then":{"rest":{}}}}]}]}`
	somePresentation = `{"id":"g","looks":{"a":{"art":{"seed":"a"}}},"themes":[{"id":"t","extends":"day",
		"terms":{"fire":{"word":"flame"},"foe":{"word":"énemy","plural":"enemies"},"bare":{"help":"No word."}},
		"words":{"effect.ward":"ward {cost} from {from}","effect.rest":"rest","effect.hit":"hit {target.count} {target.side} for {amount} and {then}"}}]}`
)

func encoded(gameplay, presentation string) ([]byte, error) {
	return packfile.Encode(json.RawMessage(gameplay), json.RawMessage(presentation))
}

func someTheme(t testing.TB) *Theme {
	text, _ := encoded(someGameplay, somePresentation)
	p, err := Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	return p.Theme("")
}

var templates = map[string]string{
	"{n} {Name}":                       "2 {foe}",
	"{Foe} {foe.plural} {fire.plural}": "Énemy enemies flames",
	"{n|one|# of them} {yes|on|off}":   "2 of them on",
	"{bare} {bare.plural}":             "bare bares",
	"{nothing} and {unclosed":          "⟦nothing⟧ and {unclosed",
}

func say(theme *Theme, template string) string {
	theme.Words["test"] = template
	return theme.Say("test", "n", 2, "name", "{foe}", "yes", true).String()
}

func TestSay(t *testing.T) {
	for template, want := range templates {
		if got := say(someTheme(t), template); got != want {
			t.Errorf("%q gave %q", template, got)
		}
	}
}

func TestTablesInsideEffectsAreWorded(t *testing.T) {
	lines := someTheme(t).Rules("a")
	if got := lines[0].String() + " " + lines[1].String(); got != "Ward 2 from flame. Hit 1 flame for 2 and rest." {
		t.Error(got)
	}
}

func TestDecodeRefuses(t *testing.T) {
	text, _ := encoded(someGameplay, somePresentation)
	if _, err := Decode([]byte(strings.Replace(string(text), `"cost": 2`, `"cost": 3`, 1))); err == nil || !strings.Contains(err.Error(), "edited by hand") {
		t.Errorf("an edited pack gave %v", err)
	}
	if _, err := Decode([]byte(strings.Replace(string(text), `"format": 1`, `"format": 2`, 1))); err == nil || !strings.Contains(err.Error(), "format 2") {
		t.Errorf("a later format gave %v", err)
	}
}

func FuzzSay(f *testing.F) {
	for template := range templates {
		f.Add(template)
	}
	theme := someTheme(f)
	f.Fuzz(func(t *testing.T, template string) {
		got := say(theme, template)
		if !strings.Contains(template, "{") && got != template || utf8.ValidString(template) && !utf8.ValidString(got) {
			t.Fatalf("%q gave %q", template, got)
		}
	})
}

// FuzzDecode signs its input too, or nothing would get past the hashes.
func FuzzDecode(f *testing.F) {
	f.Add(someGameplay, somePresentation)
	f.Add(`{"cards":[null]}`, `{"themes":[null,{"id":"a","frames":null}]}`)
	f.Add(`null`, `{"themes":[{"id":"a","extends":"a"}]}`)
	f.Fuzz(func(_ *testing.T, gameplay, presentation string) {
		_, _ = Decode([]byte(gameplay))
		text, _ := encoded(gameplay, presentation)
		p, err := Decode(text)
		if err != nil {
			return
		}
		for _, theme := range p.Themes() {
			for _, card := range p.Cards() {
				theme.Rules(card.ID)
				theme.Look(card.ID)
			}
		}
	})
}
