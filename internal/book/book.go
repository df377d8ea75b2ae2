// Package book reads plain text, Markdown and chaptered JSON as books, and finds passages in them.
package book

import (
	"errors"
	"html"
	"path"
	"regexp"
	"slices"
	"sort"
	"strings"
)

// A Book is a text in chapters.
type Book struct {
	File  string
	Title string // "" if it gives none

	// Text is the story, without markup or a publisher's wrapper. Unless the book is
	// JSON, each of its lines is the file's line of the same number.
	Text string

	starts    []int // of each line, in Text
	fileLines []int // of each line, if it is JSON
	chapters  []*chapter
	index     *index
}

// A Span is a part of a book's Text, in bytes.
type Span struct{ From, To int }

// ErrNotABook is the error for JSON that holds something else, such as a catalogue.
var ErrNotABook = errors.New(`it has no chapters: write {"chapters": [{"title": …, "text": …}]}`)

// IsBook reports whether a file's name is that of a book.
func IsBook(file string) bool {
	return slices.Contains([]string{".txt", ".text", ".md", ".markdown", ".json"}, strings.ToLower(path.Ext(file)))
}

// Parse reads a book, whose lines end in \n.
func Parse(file, text string) (*Book, error) {
	b := &Book{File: file}
	var lines []string
	if strings.EqualFold(path.Ext(file), ".json") {
		var err error
		if lines, err = b.readJSON(text); err != nil {
			return nil, err
		}
	} else {
		lines = strings.Split(text, "\n")
		b.dropWrapper(lines)
		for i, line := range lines {
			lines[i] = dropMarkup(line)
		}
		if !b.readMarkdown(lines) {
			b.readPlain(lines)
		}
	}
	b.Text = strings.Join(lines, "\n")
	at := 0
	for _, line := range lines {
		b.starts, at = append(b.starts, at), at+len(line)+1
	}
	b.nameChapters()
	return b, nil
}

var (
	gutenbergStart = regexp.MustCompile(`(?i)^\W*start of (the|this) project gutenberg|^\*end\*.*small print`)
	gutenbergEnd   = regexp.MustCompile(`(?i)^\W*end of (the |this )?project gutenberg`)
)

// dropWrapper blanks Project Gutenberg's header and licence.
func (b *Book) dropWrapper(lines []string) {
	const longestHeader = 600
	start := slices.IndexFunc(lines[:min(len(lines), longestHeader)], gutenbergStart.MatchString) + 1
	for _, line := range lines[:start] {
		if title, ok := strings.CutPrefix(line, "Title:"); ok {
			b.Title = strings.TrimSpace(title)
		}
	}
	clear(lines[:start])
	if end := slices.IndexFunc(lines, gutenbergEnd.MatchString); end >= 0 {
		clear(lines[end:])
	}
}

var (
	link     = regexp.MustCompile(`\[([^\[\]]*)\]\([^()\s]*(?: "[^"]*")?\)`)
	footnote = regexp.MustCompile(`\[(?:\d+|\^\w+)\]`)
	inline   = regexp.MustCompile(`(?i)</?(?:i|b|u|em|strong|span|small|cite|sc|a)(?:\s[^<>]*)?>|<!--.*?-->`)
	block    = regexp.MustCompile(`(?i)</?(?:p|br|div|blockquote)\b[^<>]*>`)
	escape   = regexp.MustCompile(`\\([[:punct:]])`)
)

// dropMarkup removes what has letters or digits, but is no part of the story's words.
func dropMarkup(text string) string {
	if !strings.ContainsAny(text, `[<&\`) {
		return text
	}
	text = footnote.ReplaceAllString(link.ReplaceAllString(text, "$1"), "")
	text = block.ReplaceAllString(inline.ReplaceAllString(text, ""), " ")
	return strings.ReplaceAll(html.UnescapeString(escape.ReplaceAllString(text, "$1")), "\n", " ")
}

// IsJSON reports a book whose Text is not laid out as its file is.
func (b *Book) IsJSON() bool { return b.fileLines != nil }

// lineOf counts from 0, in Text.
func (b *Book) lineOf(offset int) int { return sort.SearchInts(b.starts, offset+1) - 1 }

// FileLine returns the line of the file that holds a line of Text. Both count from 1.
func (b *Book) FileLine(line int) int {
	if b.IsJSON() {
		return b.fileLines[line-1]
	}
	return line
}

// Line returns the line of the file on which a span starts.
func (b *Book) Line(s Span) int { return b.FileLine(b.lineOf(s.From) + 1) }
