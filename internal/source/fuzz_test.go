package source

import (
	"encoding/json"
	"reflect"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/pack"
)

type sample struct {
	Text    string         `json:"text,omitempty"`
	Number  *int           `json:"number"`
	Counts  map[string]int `json:"counts,omitempty"`
	Art     *pack.Art      `json:"art"`
	Effects []sampleEffect `json:"effects,omitempty"`
}

type sampleEffect struct {
	pack.OneOf
	Rest *struct{} `json:"rest"`
	Say  *string   `json:"say"`
	Then *sample   `json:"then"`
}

var sampleShape = ShapeOf(reflect.TypeFor[sample]())

func checked(text string) (value map[string]any, findings finding.List) {
	if n := Parse("f", text, &findings); n != nil {
		value = (&Checker{Findings: &findings}).Check(n, sampleShape, "a sample")
	}
	return value, findings
}

func roundTrip(t *testing.T, value map[string]any) {
	t.Helper()
	written := Write(value, sampleShape)
	again, findings := checked(written)
	want, _ := json.Marshal(value)
	if got, _ := json.Marshal(again); string(got) != string(want) && (len(findings) == 0 || findings[0].Code != "limit") {
		t.Fatalf("%s was written %s, and read as %s: %v", want, written, got, findings)
	}
}

// FuzzSource checks that every fault has a place, and that what is sound can be written back.
func FuzzSource(f *testing.F) {
	for text := range documents {
		f.Add(text)
	}
	f.Add("text: a\nnumber: 0\ncounts: {a: 1}\nart: a.png\neffects:\n- rest\n- then: {effects: [say: 'x, y']}")
	f.Fuzz(func(t *testing.T, text string) {
		value, findings := checked(text)
		for _, f := range findings {
			if f.Line < 1 || f.Column < 1 {
				t.Fatalf("no place for %v", f)
			}
		}
		if len(findings) == 0 {
			roundTrip(t, value)
		}
	})
}

func FuzzWrittenText(f *testing.F) {
	for _, text := range []string{"a b", "No", "null", "1e3", "it's", `<script>&"`, "a\n\tb\\", "é\u00a0\u2028😀\x7f", " # ", "a...", "\U000e0001"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if text != "" && utf8.ValidString(text) && norm.NFC.IsNormalString(text) {
			roundTrip(t, map[string]any{"text": text, "effects": []any{map[string]any{"say": text}}})
		}
	})
}
