package gate

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	g "maragu.dev/gomponents"
	"maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/vocabulary"
	"github.com/deckwright/deckwright/table"
)

const vocabularyFile = "gates/vocabulary.yaml"

func retired(word string) string { return "retired: [{words: [" + word + "]}]" }

func retiring(word string) planter { return files(vocabularyFile, retired(word)) }

// toyRetiring is a game that can be played, with a screen of its own.
func toyRetiring(word string, screen g.Node) planter {
	return func(t *testing.T) *Subject {
		s := toySubject(t, "none")
		if err := os.CopyFS(s.Baked.Folder.Path, fstest.MapFS{vocabularyFile: {Data: []byte(retired(word))}}); err != nil {
			t.Fatal(err)
		}
		s.Edition.App.Screen = func(*table.Scene) g.Node { return screen }
		return s
	}
}

func init() {
	inCode := duel(func(d baketest.Dir) {
		d.Write(vocabularyFile, retired("mana"))
		d.Write("../rules.go", "package duel\n\nfunc why(n int) error {\n\treturn fmt.Errorf(\"you need %d mana\", n)\n}\n")
	})
	plants[vocabularyGate] = []plant{
		{"retired-word", "cards/units.yaml:3", retiring("knight")},
		{"retired-word", "cards/units.yaml:15", retiring("see")},
		{"retired-word", "themes/steel.yaml:7", retiring("enemy")},
		{"retired-word", "themes/steel.yaml:11", retiring("prevent")},
		{"retired-word", "themes/tide.yaml:8", retiring("call up")},
		{"retired-word", "themes/steel.yaml:14", retiring("backup")},     // in the framework's words
		{"retired-word", "cards/units.yaml:2", retiring("to the rival")}, // in rules text
		{"retired-word", "rules.go:4", inCode},
		{"retired-word", "pack.yaml:1", toyRetiring("mana", html.P(g.Text("No mana")))},
		{"retired-word", "pack.yaml:1", toyRetiring("♥", html.P(html.Aria("label", "3♥")))},
		{"retired-word", "rules.yaml:1", toyRetiring("follows the end", html.P())}, // in the engine's refusal
		{"shared-word", "themes/tide.yaml:6", edited("themes/tide.yaml", "armor: shell", "armor: Unit")},
		{"shared-word", "themes/steel.yaml:12", edited("themes/steel.yaml", "hunts: hunts", "hunts: enemies")},
	}
}

func TestAWordIsBlamedOnceWhereItIsWritten(t *testing.T) {
	// The term's key, and so every placeholder for it, is "damage" too.
	findings := findingsOf(t, vocabularyGate, retiring("damage")(t))
	if len(findings) != 1 || !(plant{code: "retired-word", at: "themes/steel.yaml:9"}).gave(findings[0]) {
		t.Error(findings)
	}
}

// The framework's messages that no theme can replace must suit a game that has
// retired the usual words, as Xenocide has.
func TestTheFrameworksMessagesHaveNoCommonlyRetiredWord(t *testing.T) {
	var settings vocabulary.Settings
	if _, faults := (bake.Folder{Path: "../../games/xenocide/content"}).Settings("vocabulary", &settings); faults != nil {
		t.Fatal(faults)
	}
	finder := vocabulary.NewFinder(settings)
	for _, pattern := range []string{
		"*.go", "table/*.go", "internal/local/*.go", "internal/review/*.go", "internal/chrome/*.go", "internal/generic/*.go",
		"internal/room/*.go", "internal/online/*.go", "internal/server/*.go",
		"internal/browser/*.go", "internal/browser/static/*.js", "internal/browser/static/site/*.js",
	} {
		names, _ := filepath.Glob(filepath.Join("../..", pattern))
		if len(names) == 0 {
			t.Errorf("nothing is at %s", pattern)
		}
		for _, name := range names {
			text, _ := os.ReadFile(name)
			for _, literal := range messagesIn(name, string(text)) {
				if !forPrograms.MatchString(literal.Text) && finder.Find(literal.Text) != nil {
					t.Errorf("%s: %q", textFile{name, string(text)}.at(literal.Offset), literal.Text)
				}
			}
		}
	}
}

var (
	// forPrograms is a route, or a record's own text, which has several lines.
	forPrograms = regexp.MustCompile(`^(GET|POST) /|\n`)
	// Comments are matched too, so that a quote mark in one opens no string.
	scriptToken  = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|` + "`[^`]*`")
	interpolated = regexp.MustCompile(`\$\{[^}]*\}`)
)

// messagesIn returns the strings of several words in Go or JavaScript.
func messagesIn(name, source string) (messages []vocabulary.Literal) {
	switch {
	case strings.HasSuffix(name, "_test.go"):
		return nil
	case strings.HasSuffix(name, ".go"):
		return vocabulary.InGo(source)
	}
	for _, at := range scriptToken.FindAllStringIndex(source, -1) {
		if text := interpolated.ReplaceAllString(source[at[0]:at[1]], ""); text[0] != '/' && strings.Contains(text, " ") {
			messages = append(messages, vocabulary.Literal{Text: text, Offset: at[0]})
		}
	}
	return messages
}
