package book

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	hashHeading = regexp.MustCompile(`^ {0,3}(#{1,6})\s+(.*?)(?:\s+#+|\s*\{#[^}]*\})?\s*$`)
	underline   = regexp.MustCompile(`^ {0,3}(=+|-+)\s*$`)
	fence       = regexp.MustCompile("^ {0,3}(```|~~~)")
)

// A levelled chapter is one whose format says how deep it is.
type levelled struct {
	*chapter
	level int
}

// readMarkdown reports whether the lines have Markdown's headings.
func (b *Book) readMarkdown(lines []string) bool {
	isMarkdown := strings.HasPrefix(strings.ToLower(path.Ext(b.File)), ".m")
	if isMarkdown {
		b.dropFrontMatter(lines)
	}
	var found []levelled
	fenced := false
	for i, line := range lines {
		fenced = fenced != fence.MatchString(line)
		if fenced {
			continue
		}
		if m := hashHeading.FindStringSubmatch(line); m != nil {
			found = addHeading(found, levelled{&chapter{heading: parseHeading(m[2]), line: i}, len(m[1])}, lines)
		} else if isMarkdown && i > 0 && underline.MatchString(line) && !isBlank(lines[i-1]) && (i == 1 || isBlank(lines[i-2])) {
			level := 1 + strings.Count(strings.TrimSpace(line)[:1], "-")
			found = append(found, levelled{&chapter{heading: parseHeading(lines[i-1]), line: i - 1}, level})
		}
	}
	// A lone heading above all the others is the book's title.
	if len(found) > 0 && !found[0].numbered && !slices.ContainsFunc(found[1:], func(c levelled) bool { return c.level <= found[0].level }) {
		if b.Title == "" {
			b.Title = tidy(found[0].text)
		}
		if len(found) == 1 {
			return false
		}
	}
	if len(found) == 0 {
		return false
	}
	b.nest(found, len(lines))
	return true
}

// addHeading joins a title to a number that stands straight above it at the same level.
func addHeading(found []levelled, c levelled, lines []string) []levelled {
	if len(found) > 0 && !c.numbered {
		last := found[len(found)-1]
		if last.level == c.level && last.numbered && last.title == "" && isBlank(strings.Join(lines[last.line+1:c.line], "")) {
			last.title = c.text
			return found
		}
	}
	return append(found, c)
}

func (b *Book) dropFrontMatter(lines []string) {
	if len(lines) < 2 || lines[0] != "---" || !strings.Contains(lines[1], ":") {
		return
	}
	matter := lines[:slices.Index(lines[1:], "---")+2]
	for _, line := range matter {
		if title, ok := strings.CutPrefix(line, "title:"); ok {
			b.Title = strings.Trim(title, ` "'`)
		}
	}
	clear(matter)
}

// nest ends each chapter at the next that is no deeper. If the book numbers none,
// the outermost that are not alone are numbered in order.
func (b *Book) nest(found []levelled, lines int) {
	var open []levelled
	byLevel := map[int][]*chapter{}
	for _, c := range found {
		for len(open) > 0 && open[len(open)-1].level >= c.level {
			open[len(open)-1].end, open = c.line, open[:len(open)-1]
		}
		c.end = lines
		open, b.chapters, byLevel[c.level] = append(open, c), append(b.chapters, c.chapter), append(byLevel[c.level], c.chapter)
	}
	if slices.ContainsFunc(b.chapters, func(c *chapter) bool { return c.numbered }) {
		return
	}
	counted := b.chapters[len(b.chapters)-1:]
	for level := maxDepth; level >= 0; level-- {
		if len(byLevel[level]) > 1 {
			counted = byLevel[level]
		}
	}
	number := 0
	for _, c := range counted {
		if !isMatter(c.text) {
			number++
			c.numbered, c.number = true, number
		}
	}
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }
