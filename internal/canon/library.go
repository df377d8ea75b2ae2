// Package canon holds cards to the books that they cite: it finds passages, checks
// quotes, and keeps the verdicts on whether a passage supports its claim.
package canon

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/book"
	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/textfile"
)

// Where a content folder keeps its canon.
const (
	BooksDir      = "canon/books"
	CitationsFile = "canon/citations.jsonl"
	VerdictsFile  = "canon/verdicts.jsonl"
)

// A Library is the books in and below a folder. Each is read when first needed.
type Library struct {
	Files []string

	folder fs.FS
	read   map[string]reading
}

type reading struct {
	book *book.Book
	err  error
}

// Open lists a folder's books. One that is not there has none.
func Open(folder fs.FS) *Library {
	l := &Library{folder: folder, read: map[string]reading{}}
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && book.IsBook(name):
			l.Files = append(l.Files, name)
		}
		return nil
	})
	return l
}

// Book reads one of the library's files.
func (l *Library) Book(file string) (*book.Book, error) {
	r, done := l.read[file]
	if !done {
		var text string
		if text, r.err = readText(l.folder, file); r.err == nil {
			r.book, r.err = book.Parse(file, text)
		}
		l.read[file] = r
	}
	return r.book, r.err
}

func readText(folder fs.FS, name string) (string, error) {
	file, err := folder.Open(name)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return "", pathErr.Err
	} else if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return textfile.ReadProse(file)
}

// Books returns those that can be read, and what is wrong with the others. JSON
// that is not a book, such as a catalogue, is neither.
func (l *Library) Books() (books []*book.Book, faults []error) {
	for _, file := range l.Files {
		if b, err := l.Book(file); err == nil {
			books = append(books, b)
		} else if !errors.Is(err, book.ErrNotABook) {
			faults = append(faults, fmt.Errorf("cannot read %s: %w", file, err))
		}
	}
	return books, faults
}

// resolve finds the files that a citation may mean: by path, else by name with or
// without the extension, else by title.
func (l *Library) resolve(name string) []string {
	name = strings.ReplaceAll(filepath.ToSlash(strings.TrimSpace(name)), `\`, "/")
	same := func(a, b string) bool { return slices.Equal(english.Keys(a), english.Keys(b)) }
	for _, means := range []func(file string) bool{
		func(file string) bool { return file == name },
		func(file string) bool { return same(path.Base(file), path.Base(name)) },
		func(file string) bool { return same(strings.TrimSuffix(path.Base(file), path.Ext(file)), name) },
		func(file string) bool {
			b, err := l.Book(file)
			return err == nil && b.Title != "" && same(b.Title, name)
		},
	} {
		if files := slices.DeleteFunc(slices.Clone(l.Files), func(file string) bool { return !means(file) }); len(files) > 0 {
			return files
		}
	}
	return nil
}

// A Passage is a place in a book, ready to be cited.
type Passage struct {
	Book    string `json:"book"`
	Chapter string `json:"chapter"`
	Line    int    `json:"line"`
	Quote   string `json:"quote"`
}

func passageAt(b *book.Book, s book.Span) *Passage {
	return &Passage{b.File, b.ChapterAt(s), b.Line(s), b.Quote(s)}
}

// Place says where the passage is.
func (p Passage) Place() string {
	if p.Chapter == "" {
		return fmt.Sprintf("%s:%d", p.Book, p.Line)
	}
	return fmt.Sprintf("%s:%d (%s)", p.Book, p.Line, p.Chapter)
}

// Search returns the best passages that have all the words, and how many there are in all.
func Search(books []*book.Book, words string, limit int) (passages []*Passage, total int) {
	type hit struct {
		book.Match
		in *book.Book
	}
	var hits []hit
	for _, b := range books {
		for _, match := range b.Search(words) {
			hits = append(hits, hit{match, b})
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(a.Distance, b.Distance) })
	passages = []*Passage{}
	for _, h := range hits[:min(len(hits), limit)] {
		passages = append(passages, passageAt(h.in, h.Span))
	}
	return passages, len(hits)
}
