package canon

import (
	"fmt"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/book"
	"github.com/deckwright/deckwright/internal/finding"
)

// The ways in which a citation can fail to be in its book.
const (
	BadCitation    = "bad-citation"
	UnknownBook    = "unknown-book"
	BadBook        = "bad-book"
	UnknownChapter = "unknown-chapter"
	WrongChapter   = "wrong-chapter"
	WrongBook      = "wrong-book"
	AlteredWord    = "altered-word"
	Invented       = "invented"
)

// A Check is whether a citation's quote is where it says.
type Check struct {
	ID      Label  `json:"id"`
	OK      bool   `json:"ok"`
	Code    string `json:"code"`
	Message string `json:"message,omitempty"`
	// Found is where the quote is, and Nearest the most like it where it is nowhere.
	Found   *Passage `json:"found,omitempty"`
	Nearest *Passage `json:"nearest,omitempty"`
}

func failed(code, format string, args ...any) Check {
	return Check{Code: code, Message: fmt.Sprintf(format, args...)}
}

// Verify looks for a citation's quote. Whether it supports the claim is a [Verdict]'s to say.
func (l *Library) Verify(c Citation) Check {
	check := l.verify(c)
	check.ID, check.OK = c.ID, check.Code == ""
	return check
}

func (l *Library) verify(c Citation) Check {
	if strings.TrimSpace(c.Book) == "" || !book.HasWords(c.Quote) {
		return failed(BadCitation, "a citation needs a book, and a quote with words in it")
	}
	files := l.resolve(c.Book)
	if len(files) == 0 {
		return failed(UnknownBook, "there is no book %.80q%s", c.Book, finding.Hint(c.Book, l.Files))
	} else if len(files) > 1 {
		return failed(UnknownBook, "%q could be %s", c.Book, strings.Join(files, " or "))
	}
	b, err := l.Book(files[0])
	if err != nil {
		return failed(BadBook, "cannot read %s: %v", files[0], err)
	}
	if spans := b.Find(c.Quote); len(spans) > 0 {
		return inChapter(b, spans, strings.TrimSpace(string(c.Chapter)))
	}
	others, _ := l.Books()
	for _, other := range others {
		if spans := other.Find(c.Quote); len(spans) > 0 {
			found := passageAt(other, spans[0])
			return Check{Code: WrongBook, Message: fmt.Sprintf("the quote is not in %s, but at %s", b.File, found.Place()), Found: found}
		}
	}
	return absent(b, c.Quote)
}

func inChapter(b *book.Book, spans []book.Span, name string) Check {
	chapters := b.Chapters(name)
	for _, s := range spans {
		if name == "" || slices.ContainsFunc(chapters, func(c book.Span) bool { return c.From <= s.From && s.To <= c.To }) {
			return Check{Found: passageAt(b, s)}
		}
	}
	found := passageAt(b, spans[0])
	check := failed(WrongChapter, "the quote is not within %.80q, but starts at %s", name, found.Place())
	if len(chapters) == 0 {
		check = failed(UnknownChapter, "%s has no chapter %.80q; the quote is at %s", b.File, name, found.Place())
	}
	check.Found = found
	return check
}

// absent tells a misquotation, which keeps two thirds of its words, from an invention.
func absent(b *book.Book, quote string) Check {
	like, ok := b.Nearest(quote)
	if !ok {
		return failed(Invented, "nothing in %s is like the quote", b.File)
	}
	nearest := passageAt(b, b.Sentences(like.Span))
	check := failed(Invented, "the quote is not in %s; the nearest passage, at %s, is: %s", b.File, nearest.Place(), nearest.Quote)
	if 3*like.Edits <= like.Words {
		check = failed(AlteredWord, "%s; the passage, at %s, is: %s", like.Difference, nearest.Place(), nearest.Quote)
	}
	check.Nearest = nearest
	return check
}
