// Package canon reads the chronicles and their citations, for the Guildhall's library.
package canon

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
)

// A Library is every chronicle, and the passages that the cards come from.
type Library struct {
	Books     []Book
	Citations map[string]Citation // by card
}

// A Book is one chronicle.
type Book struct {
	ID, Title string
	Chapters  []Chapter
}

// A Chapter is a title and its paragraphs.
type Chapter struct {
	Title      string
	Paragraphs []string
}

// A Citation is where a card comes from.
type Citation struct {
	ID      string `json:"id"`
	Book    string `json:"book"` // a [Book.ID], once read
	Chapter string `json:"chapter"`
	Quote   string `json:"quote"`
	Claim   string `json:"claim"`
}

// shelf is the order to read them in. Any other book comes first.
var shelf = []string{
	"sounding-book", "kiln-inquest", "grinders-letters", "orchard-almanac", "table-talk", "pedlars-cry", "surgeons-cases", "rope-girl",
}

// Read takes the files of a content folder's canon folder, by name.
func Read(files map[string]string) (*Library, error) {
	l := &Library{Citations: map[string]Citation{}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Ext(name) == ".md" {
			l.Books = append(l.Books, readBook(bookID(name), files[name]))
		}
	}
	slices.SortStableFunc(l.Books, func(a, b Book) int { return cmp.Compare(slices.Index(shelf, a.ID), slices.Index(shelf, b.ID)) })

	for i, line := range strings.Split(files["citations.jsonl"], "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var c Citation
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			return nil, fmt.Errorf("citations.jsonl, line %d: %w", i+1, err)
		}
		c.Book = bookID(c.Book)
		l.Citations[c.ID] = c
	}
	return l, nil
}

func bookID(file string) string { return strings.TrimSuffix(path.Base(file), ".md") }

// readBook reads "# Title", "## 1. Chapter" and a paragraph to a line.
func readBook(id, text string) Book {
	b := Book{ID: id}
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if heading, ok := strings.CutPrefix(line, "## "); ok {
			b.Chapters = append(b.Chapters, Chapter{Title: strings.TrimPrefix(strings.TrimLeft(heading, "0123456789"), ". ")})
		} else if title, ok := strings.CutPrefix(line, "# "); ok {
			b.Title = title
		} else if line != "" && len(b.Chapters) > 0 {
			last := &b.Chapters[len(b.Chapters)-1]
			last.Paragraphs = append(last.Paragraphs, line)
		}
	}
	return b
}

// Book returns the chronicle with an id, or nil.
func (l *Library) Book(id string) *Book {
	if at := slices.IndexFunc(l.Books, func(b Book) bool { return b.ID == id }); at >= 0 {
		return &l.Books[at]
	}
	return nil
}

// Number returns a chapter's number, from 1, or 0 if the book lacks it.
func (b *Book) Number(title string) int {
	return 1 + slices.IndexFunc(b.Chapters, func(c Chapter) bool { return c.Title == title })
}
