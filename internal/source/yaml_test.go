package source

import (
	"encoding/json"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/finding"
)

// bare returns a node as JSON would hold it, with every scalar a string.
func bare(n *Node) any {
	switch n.Kind {
	case Scalar:
		return n.Text
	case List:
		items := []any{}
		for _, item := range n.Items {
			items = append(items, bare(item))
		}
		return items
	case Table:
		entries := map[string]any{}
		for i, key := range n.Keys {
			entries[key.Text] = bare(n.Items[i])
		}
		return entries
	}
	return nil
}

var documents = map[string]string{
	"":                                       `null`,
	"%YAML 1.2\n---\na: 1\n...\n":            `{"a":"1"}`,
	"---\na: 1\n---\n":                       `{"a":"1"}`,
	"a: No\nb: 1E3\nc: 007\nd: ~\ne:\nf: ''": `{"a":"No","b":"1E3","c":"007","d":null,"e":null,"f":""}`,
	"a:\n- 1\n-\n- - 2\n  - 3\nb:\n  - c: 4\n    d: 5":   `{"a":["1",null,["2","3"]],"b":[{"c":"4","d":"5"}]}`,
	"[a: 1, b, c: [d: {e: }], {f, g: 2,},]":              `[{"a":"1"},"b",{"c":[{"d":{"e":null}}]},{"f":null,"g":"2"}]`,
	"- {a: 1, # one\n   b: 2\n  }\n- [\n  x\n]":          `[{"a":"1","b":"2"},["x"]]`,
	"{\n\t\"a\": [1,\n\t\t2],\n\t\"b\":null\n}":          `{"a":["1","2"],"b":null}`,
	"a: |\n  x\n  # y\nb: >-\n  p\n  q\nc: |\nd: e\n  f": `{"a":"x\n# y\n","b":"p q","c":"","d":"e f"}`,
	`['it''s', "\"\u00e9\n\\", a	b]`:                     `["it's","\"é\n\\","a\tb"]`,
	"a: !!str 1   \nb  : c#d # e":                        `{"a":"1","b":"c#d"}`,
	"- &a\n  x: 1\n  y: &n 2\n- <<: *a\n  x: *n":         `[{"x":"1","y":"2"},{"x":"2","y":"2"}]`,
	"[&a {x: 1}, &b {x: 2, y: 2}, {<<: [*a, *b]}]":       `[{"x":"1"},{"x":"2","y":"2"},{"x":"1","y":"2"}]`,
	"? a\n: b\n? c":                `{"a":"b","c":null}`,
	"- &a x: 1\n  y: *a\n- *a : 2": `[{"x":"1","y":"x"},{"x":"2"}]`,
	"{'<<': 1, null: !!str null}":  `{"\u003c\u003c":"1","null":"null"}`,
}

func TestParse(t *testing.T) {
	for text, want := range documents {
		var findings finding.List
		n := Parse("f", text, &findings)
		if len(findings) > 0 {
			t.Errorf("%q: %v", text, findings)
		} else if got, _ := json.Marshal(bare(n)); string(got) != want {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

func TestSpans(t *testing.T) {
	// Each is the first entry's value, and then its comments.
	for text, want := range map[string]string{
		"\ufeffé: x\n  y # no\nb: 1":      " x\n  y",
		"a: # no\nb: 1":                   "",
		"a: 'x'' # y' # no":               " 'x'' # y'",
		`a: "x\" # y\\" # no`:             ` "x\" # y\\"`,
		"a: |- # x\n  x\n  # y\n\n# no":   " |- # x\n  x\n  # y|# x",
		"a: [x, # ]\n  y: {}, ] # no":     " [x, # ]\n  y: {}, ]|# ]",
		"a:\n# x\n- y#z\n- # no\nb: 1":    "\n# x\n- y#z\n-|# x",
		"a: # no\n  !!str &n#1 x # no":    " x",
		"a: &n # no\nb: *n":               "",
		"a: [&n 'x\u2028 y',\r\n *n]\r\n": " [&n 'x\u2028 y',\r\n *n]",
		"{a , # no\n b: 1}":               "",
	} {
		s := Parse("f", text, new(finding.List)).Spans[0]
		if got := strings.Join(append([]string{text[s.Value:s.To]}, s.Comments...), "|"); got != want {
			t.Errorf("%q gave %q", text, got)
		}
	}
}

func refusal(text string) string {
	var findings finding.List
	if Parse("f", text, &findings); len(findings) != 1 {
		return fmt.Sprint(len(findings), " findings")
	}
	return findings[0].String()
}

func TestSyntaxErrors(t *testing.T) {
	for text, at := range map[string]string{
		"a: 1\n---\nb: 2": "3:1", "a:\n    b: 1\n  c: 2": "3:3", "a: 1\nb\n": "2:1", "- a\nb: 1": "2:1", "a: - b": "1:4",
		"a: !Bang goes": "1:4", "[a,, b]": "1:4", "{a: 1]": "1:1", "- {a: 1\n- {a: 2}": "1:3", "a: 'x' y": "1:8",
		"&a [*a]": "1:5", "[a]: b": "1:1", "a: \x00": "1:4", "<<: 3": "1:1", "é: \x01": "1:4",
		"a: ! b": "1:4", `a: "\q"`: "1:5", "a: @b": "1:4", "\xff\xfea\x00": "1:1",
	} {
		if got := refusal(text); !strings.HasPrefix(got, "f:"+at+": ") {
			t.Errorf("%q gave %s, want a finding at %s", text, got, at)
		}
	}
}

func lines(count int, line func(i int) string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(line(i) + "\n")
	}
	return text.String()
}

func allocated(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestLimitsAreRefusedAtOnce(t *testing.T) {
	chain := func(count int, format string) string {
		return "a0: &a0 {x: 1}\n" + lines(count, func(i int) string { return fmt.Sprintf(format, i+1, i) })
	}
	for name, c := range map[string]struct{ text, want string }{
		"brackets":      {strings.Repeat("[", 42), "40 deep"},
		"braces":        {strings.Repeat("{a: ", 500), "40 deep"},
		"dashes":        {strings.Repeat("- ", 42) + "x", "40 deep"},
		"indents":       {lines(42, func(i int) string { return strings.Repeat(" ", i) + "a:" }), "40 deep"},
		"deep aliases":  {chain(42, "a%d: &a%[1]d [*a%d]"), "40 deep"},
		"alias bomb":    {chain(30, "a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]"), "aliases expand"},
		"merge bomb":    {chain(18, "a%d: &a%[1]d {<<: [*a%d, *a%[2]d, *a%[2]d]}"), "aliases expand"},
		"only brackets": {strings.Repeat("[", MaxBytes), "40 deep"},
		"only dashes":   {strings.Repeat("- ", MaxBytes/2), "40 deep"},
	} {
		var got string
		if size := allocated(func() { got = refusal(c.text) }); size > 2<<20 || !strings.Contains(got, c.want) || !strings.HasSuffix(got, "[limit]") {
			t.Errorf("%s took %d bytes, and gave %s", name, size, got)
		}
	}
	if got := refusal(strings.Repeat("[", 40) + "x" + strings.Repeat("]", 40)); got != "0 findings" {
		t.Errorf("at the limit: %s", got)
	}
}

func TestParsingIsLinear(t *testing.T) {
	for _, c := range [][3]string{{"", "k%d: v", ""}, {"", "- k%d:", ""}, {"{", "k%d: v,", "}"}, {"[", "k%d: v,", "]"}} {
		cost := func(count int) uint64 {
			text := c[0] + lines(count, func(i int) string { return fmt.Sprintf(c[1], i) }) + c[2]
			return allocated(func() { refusal(text) })
		}
		if small, large := cost(1000), cost(10_000); large > 14*small {
			t.Errorf("%q: %d bytes for 1,000 lines, but %d for 10,000", c[1], small, large)
		}
	}
}
