package prose

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/deckwright/deckwright/internal/book"
	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/finding"
)

var (
	markdownHeading = regexp.MustCompile(`^ {0,3}#{1,6}\s`)
	listItem        = regexp.MustCompile(`^\s*(?:[-*+•]|\d+[.)])\s`)
	lastStop        = regexp.MustCompile(`[.!?…]["'”’)_*\s]*$`)
)

const (
	// maxHeading is the most words that a name on a line of its own may have.
	maxHeading = 12
	// minWrapped is the shortest line that is taken to have been broken for width alone.
	minWrapped = 50
)

// ReadBook returns the faults in a manuscript, which is at a path.
func (l *Lens) ReadBook(path string, b *book.Book) finding.List {
	findings := l.Read(passagesOf(path, b.Text))
	if b.IsJSON() {
		for i, f := range findings {
			findings[i].Line, findings[i].Column = b.FileLine(f.Line), 0
		}
	}
	return findings
}

// passagesOf divides plain text or Markdown. The text may be wrapped, or hold a
// paragraph, a card's line or a name on each line.
func passagesOf(file, text string) (passages []Passage) {
	lines := strings.Split(text, "\n")
	for start := 0; start < len(lines); {
		end := start
		for end < len(lines) && strings.TrimSpace(lines[end]) != "" {
			end++
		}
		passages = append(passages, divide(lines[start:end], finding.Place{File: file, Line: start + 1})...)
		start = end + 1
	}
	return passages
}

// divide splits a block of lines with no blank one among them.
func divide(lines []string, at finding.Place) (passages []Passage) {
	runsOn := make([]bool, len(lines))
	for i := 0; i+1 < len(lines); i++ {
		runsOn[i] = continues(lines[i], lines[i+1])
	}
	wrapped := slices.Contains(runsOn, true) && !slices.ContainsFunc(lines, standsAlone)
	start := 0
	for i := range lines {
		if i+1 < len(lines) && (runsOn[i] || wrapped && len(lines[i]) >= minWrapped) {
			continue
		}
		p := Passage{Paragraph, strings.Join(lines[start:i+1], "\n"), at}
		if p.At.Line += start; i == start && (isHeading(p.Text) || markdownHeading.MatchString(p.Text)) {
			p.Kind = Heading
		}
		passages, start = append(passages, p), i+1
	}
	return passages
}

// continues reports whether a sentence runs from one line into the next.
func continues(line, next string) bool {
	switch {
	case lastStop.MatchString(line) || markdownHeading.MatchString(line) || standsAlone(next):
		return false
	case isHeading(line):
		return len(line) >= minWrapped && startsLower(next)
	}
	return startsLower(next) || len(line) >= minWrapped || strings.HasSuffix(strings.TrimSpace(line), ",")
}

func standsAlone(line string) bool {
	return markdownHeading.MatchString(line) || listItem.MatchString(line) || isHeading(line) && !lastStop.MatchString(line)
}

func startsLower(line string) bool {
	from, _ := english.Next(line, 0)
	return from < len(line) && !listItem.MatchString(line) && unicode.IsLower([]rune(line[from:min(len(line), from+4)])[0])
}

// isHeading takes one capitalised word and a stop for a sentence: "Grief."
func isHeading(line string) bool {
	if len(line) > 200 {
		return false
	}
	words := english.Words(line)
	return len(words) <= maxHeading && english.IsTitle(words) && (len(words) > 1 || !lastStop.MatchString(line)) && !words[0].Spoken
}
