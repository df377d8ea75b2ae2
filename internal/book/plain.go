package book

import (
	"regexp"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
)

// Plain text does not mark its headings, so they are told by their look. This file
// finds them, and outline.go decides where each ends.

// A paragraph is a run of lines between blank ones.
type paragraph struct {
	lines []string
	line  int
	gap   int // the blank lines before it
}

func (p paragraph) text() string { return strings.TrimSpace(strings.Join(p.lines, "\n")) }

// A candidate is a heading, and how it is set on the page.
type candidate struct {
	*chapter
	gap      int
	spaced   bool // it has more room above than a paragraph has
	capitals bool
	// What lies between it and the next heading.
	words    int
	hasProse bool // as against a short, indented epigraph

	inRun bool // a title that falls between consecutive numbers
}

const (
	maxHeadingLines = 3
	maxHeadingWidth = 100
	maxBareNumber   = 300 // above this it is a year
)

func paragraphsOf(lines []string) (paragraphs []paragraph) {
	gap := maxHeadingLines // the top of the file sets a heading off too
	for i, line := range lines {
		switch {
		case isBlank(line) || underline.MatchString(line):
			gap++
			continue
		case gap > 0 || opensChapter(lines[i-1], line):
			paragraphs = append(paragraphs, paragraph{line: i, gap: gap})
		}
		last := &paragraphs[len(paragraphs)-1]
		last.lines, gap = lines[last.line:i+1], 0
	}
	return paragraphs
}

var (
	lastStop     = regexp.MustCompile(`[.!?]["'”’_*\s]*$`)
	chapterStart = regexp.MustCompile(`^\W*(CHAPTER|Chapter)\s`)
)

// opensChapter finds a heading in a book that has no blank lines.
func opensChapter(before, line string) bool {
	return chapterStart.MatchString(line) && len(line) <= maxHeadingWidth && parseHeading(line).numbered &&
		(lastStop.MatchString(before) || isCapitals(before)) && !chapterStart.MatchString(before)
}

func usualGap(paragraphs []paragraph) int {
	var gaps []int
	for _, p := range paragraphs {
		if lastStop.MatchString(p.lines[len(p.lines)-1]) {
			gaps = append(gaps, p.gap)
		}
	}
	if len(gaps) == 0 {
		return 1
	}
	slices.Sort(gaps)
	return gaps[(len(gaps)-1)/2]
}

// An argument is a chapter's title that is written as a sentence.
var argument = regexp.MustCompile(`^\W*(In which|Wherein|Containing|Which treats)\s`)

func (b *Book) readPlain(lines []string) {
	paragraphs := paragraphsOf(lines)
	usual := usualGap(paragraphs)
	var found []*candidate
	for i := 0; i < len(paragraphs); i++ {
		p := paragraphs[i]
		h, ok := headingOf(p, p.gap > usual)
		if !ok {
			if len(found) > 0 {
				found[len(found)-1].holds(p)
			}
			continue
		}
		if h.numbered && h.title == "" && len(p.lines) == 1 && i+1 < len(paragraphs) && paragraphs[i+1].gap <= max(p.gap, usual) {
			if next, ok := headingOf(paragraphs[i+1], true); ok && !next.numbered { // the title stands under the number
				if h.title, i = next.text, i+1; h.label == "" {
					h.text = strings.TrimSuffix(tidy(h.text), ".") + ". " + h.title
				}
			} else if argument.MatchString(paragraphs[i+1].text()) {
				h.title = paragraphs[i+1].text()
			}
		}
		c := &candidate{chapter: &chapter{heading: h, line: p.line}, gap: p.gap, spaced: p.gap > usual, capitals: isCapitals(h.text)}
		if found = append(found, c); strings.Count(h.text, "\n")+1 < len(p.lines) {
			c.holds(p)
		}
	}
	b.chapters = outline(dropStrays(dropContents(found)), len(lines))
}

func (c *candidate) holds(p paragraph) {
	const longestEpigraph = 80
	c.words += len(strings.Fields(p.text()))
	c.hasProse = c.hasProse || c.words > longestEpigraph || !strings.HasPrefix(p.lines[0], "  ")
}

func isCapitals(text string) bool {
	return text == strings.ToUpper(text) && text != strings.ToLower(text)
}

// headingOf reads a paragraph as a heading, if it looks like one.
func headingOf(p paragraph, spaced bool) (heading, bool) {
	first := strings.TrimSpace(p.lines[0])
	if len(first) > maxHeadingWidth || strings.IndexAny(strings.TrimLeft(first, "_*"), `"“[(`) == 0 && !spaced {
		return heading{}, false
	}
	if h := parseHeading(first); h.numbered {
		return numberedHeading(h, p)
	}
	text := p.text()
	if len(p.lines) > maxHeadingLines || len(text) > maxHeadingLines*maxHeadingWidth || strings.HasSuffix(text, ",") {
		// A title may sit straight on top of its text.
		return heading{text: first, title: first}, spaced && isCapitals(first) && !isCapitals(p.lines[min(1, len(p.lines)-1)])
	}
	words := english.Words(text)
	if len(words) == 0 || !words[0].Capital {
		return heading{}, false
	}
	isLine := len(p.lines) == 1 && !strings.ContainsAny(text[len(text)-1:], ".!?:;-\"'") && !strings.HasSuffix(text, "”")
	return heading{text: text, title: text}, isCapitals(text) || english.IsTitle(words) && (spaced && len(words) > 1 || isLine) || spaced && isLine
}

// numberedHeading tells a heading from a list's item, a date or a table of contents.
func numberedHeading(h heading, p paragraph) (heading, bool) {
	if len(p.lines) > 1 {
		next := strings.TrimSpace(p.lines[1])
		if parseHeading(next).numbered && len(next) <= maxHeadingWidth {
			return h, false
		}
		whole := parseHeading(p.text())
		if len(p.lines) <= maxHeadingLines && whole.numbered && looksLikeTitle(whole.title) {
			h = whole
		} else if h.title == "" && len(next) <= maxHeadingWidth && english.IsTitle(english.Words(next)) {
			h.title = next // with the text straight under it
		}
	}
	words := english.Words(h.text)
	switch {
	case !words[0].Capital && words[0].Key[0] > '9':
		return h, h.label == "chapter" && h.title == "" && len(p.lines) == 1
	case h.label == "chapter":
		return h, true
	case h.title != "" && (!looksLikeTitle(h.title) || h.text != p.text() && !english.IsTitle(english.Words(h.title))):
		return h, false
	case h.label != "":
		return h, true
	}
	isAnswer := words[0].Key[0] > '9' && !roman.MatchString(words[0].Key) && lastStop.MatchString(h.text) // "Two."
	return h, h.number <= maxBareNumber && !isAnswer && !month.MatchString(h.title)
}

var month = regexp.MustCompile(`(?i)^(january|february|march|april|may|june|july|august|september|october|november|december)\b\W*(\d|$)`)

func looksLikeTitle(text string) bool {
	const mostWords = 12
	words := english.Words(text)
	return english.IsTitle(words) || len(words) <= mostWords && !lastStop.MatchString(text) && !strings.ContainsAny(text, ",;\n")
}
