package book

import (
	"slices"
	"strconv"
	"strings"
)

// A chapter is a heading, and the lines that it holds. Chapters nest.
type chapter struct {
	heading
	line, end int // in Text, from 0; end is the first line that it lacks
	parent    *chapter
	aside     bool            // a sign or a poem within a chapter, rather than a chapter
	story     bool            // a title in a collection, under which the numbers start again
	names     map[string]bool // as nameKey gives them
}

// nameChapters lists the ways in which each chapter may be cited.
func (b *Book) nameChapters() {
	hasChapters := slices.ContainsFunc(b.chapters, func(c *chapter) bool { return c.label == "chapter" })
	var open []*chapter
	for _, c := range b.chapters {
		for len(open) > 0 && open[len(open)-1].end <= c.line {
			open = open[:len(open)-1]
		}
		if len(open) > 0 {
			c.parent = open[len(open)-1]
		}
		open = append(open, c)

		firstLine, _, _ := strings.Cut(c.title, "\n")
		names := []string{c.text, c.title, firstLine}
		if c.numbered {
			labels := []string{c.label}
			// A bare 3 is chapter 3, not letter 3 or volume 3.
			if c.label == "chapter" || !hasChapters && !divisions[c.label] {
				labels = append(labels, "", "chapter")
			}
			for _, label := range labels {
				number := label + " " + strconv.Itoa(c.number)
				names = append(names, number, number+" "+c.title)
			}
		}
		c.names = map[string]bool{}
		for _, name := range names {
			c.names[strings.Join(nameKey(name), " ")] = true
		}
		delete(c.names, "")
	}
}

// answersTo takes a name of the chapter, after the names of any that hold it.
func (c *chapter) answersTo(key []string) bool {
	for cut := range key {
		if !c.names[strings.Join(key[cut:], " ")] {
			continue
		}
		if cut == 0 {
			return true
		}
		for outer := c.parent; outer != nil; outer = outer.parent {
			if outer.answersTo(key[:cut]) {
				return true
			}
		}
	}
	return false
}

// maxNameWords is more than any heading has.
const maxNameWords = 200

// Chapters returns every chapter of a name: its number, its title or both, and
// optionally before those the part that holds it, as in "Volume II, Chapter 3".
func (b *Book) Chapters(name string) (spans []Span) {
	key := nameKey(name)
	for _, c := range b.chapters {
		if len(key) <= maxNameWords && c.answersTo(key) {
			span := Span{b.starts[c.line], len(b.Text)}
			if c.end < len(b.starts) {
				span.To = b.starts[c.end]
			}
			spans = append(spans, span)
		}
	}
	return spans
}

// ChapterAt names the chapter in which a span starts, so that it can be cited. It is "" if there is none.
func (b *Book) ChapterAt(s Span) string {
	line := b.lineOf(s.From)
	var inner *chapter
	for _, c := range b.chapters {
		if c.line <= line && line < c.end && (inner == nil || !c.aside) {
			inner = c
		}
	}
	if inner == nil {
		return ""
	}
	name := tidy(inner.text)
	for outer := inner.parent; outer != nil && (outer.story || len(b.Chapters(name)) > 1); outer = outer.parent {
		name = tidy(outer.text) + ", " + name
	}
	return name
}
