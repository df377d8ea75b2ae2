package prose

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/corpus"
	"github.com/deckwright/deckwright/internal/finding"
)

// A labelled line has the code that it should fail under, or none if it is sound.
type labelled struct{ Text, Fault string }

type rates struct{ caught, faulty, flagged, sound int }

func measure(t *testing.T, lines []labelled) (r rates) {
	lens := mustStyle(t, "")
	for _, line := range lines {
		found := read(lens, line.Text)
		if line.Fault == "" {
			if r.sound++; len(found) > 0 {
				r.flagged++
				t.Logf("flagged %q: %v", line.Text, found)
			}
		} else if r.faulty++; slices.ContainsFunc(found, func(f finding.Finding) bool { return f.Code == line.Fault }) {
			r.caught++
		} else {
			t.Logf("missed %s: %q", line.Fault, line.Text)
		}
	}
	t.Logf("caught %d of %d faulty lines, and flagged %d of %d sound ones", r.caught, r.faulty, r.flagged, r.sound)
	return r
}

// batch reads model-labelled lines, under headings such as [wound] and [sound].
func batch(t *testing.T, file string) (lines []labelled) {
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	fault := ""
	for line := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n") {
		if line = strings.TrimSpace(line); line[0] == '[' {
			fault = strings.TrimPrefix(strings.Trim(line, "[]"), "sound")
		} else {
			lines = append(lines, labelled{line, fault})
		}
	}
	return lines
}

func TestRatesOnTheLinesThatShapedTheStyle(t *testing.T) {
	files, _ := filepath.Glob("testdata/lines-*.txt")
	var lines []labelled
	for _, file := range files {
		lines = append(lines, batch(t, file)...)
	}
	if r := measure(t, lines); r.faulty == 0 || r.caught < r.faulty || r.flagged > 0 {
		t.Error("each of these was once judged rightly")
	}
}

func TestRatesOnTheCorpus(t *testing.T) {
	text, err := os.ReadFile(corpus.Path(t, "prose.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var lines []labelled
	for row := range strings.Lines(string(text)) {
		var line labelled
		if err := json.Unmarshal([]byte(row), &line); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	if r := measure(t, lines); r.faulty == 0 || 10*r.caught < 9*r.faulty || r.flagged > 0 {
		t.Error("the default style must catch nine in ten, and flag no sound line")
	}
}
