package book

import (
	"regexp"
	"sort"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
)

// An index is a text's words, without whatever an edition or a typist may change.
type index struct {
	letters string // the words, run together
	words   []word
}

type word struct {
	Span
	key string
	at  int // in letters
	// tied is set after a hyphen or an italics mark, where another edition may have one word.
	tied bool
}

var tie = regexp.MustCompile(`^[_*]*(?:[-‐‑]\s*)?[_*]*$`)

func newIndex(text string) *index {
	ix := new(index)
	var letters strings.Builder
	last := 0
	for from, to := english.Next(text, 0); from < len(text); from, to = english.Next(text, to) {
		w, gap := word{Span{from, to}, english.Fold(text[from:to]), letters.Len(), false}, text[last:from]
		bare := strings.Trim(gap, "_*")
		switch n := len(ix.words); {
		case n > 0 && gap != " " && english.Fold(bare) == "'": // the _Demeter_'s log
			w.key = "'" + w.key
			ix.words[n-1].key, ix.words[n-1].To = ix.words[n-1].key+w.key, to
		case w.key != "":
			w.tied = gap != " " && tie.MatchString(gap)
			ix.words = append(ix.words, w)
		}
		letters.WriteString(w.key)
		last = to
	}
	ix.letters = letters.String()
	return ix
}

func (b *Book) indexed() *index {
	if b.index == nil {
		b.index = newIndex(b.Text)
	}
	return b.index
}

func indexQuote(quote string) *index { return newIndex(dropMarkup(quote)) }

// HasWords reports whether a quote has anything to look for.
func HasWords(quote string) bool { return len(indexQuote(quote).words) > 0 }

// wordAt returns the word that starts at a letter, or false if one is under way there.
func (ix *index) wordAt(letter int) (int, bool) {
	i := sort.Search(len(ix.words), func(i int) bool { return ix.words[i].at >= letter })
	return i, letter == len(ix.letters) || i < len(ix.words) && ix.words[i].at == letter
}

// Find returns every place that has a quote's words, whole and in order.
func (b *Book) Find(quote string) (spans []Span) {
	ix, q := b.indexed(), indexQuote(quote)
	for at := 0; len(q.words) > 0; at++ {
		skipped := strings.Index(ix.letters[at:], q.letters)
		if skipped < 0 {
			break
		}
		at += skipped
		first, starts := ix.wordAt(at)
		end, ends := ix.wordAt(at + len(q.letters))
		if starts && ends && breaksIn(ix.words[first+1:end], q, -at) && breaksIn(q.words[1:], ix, at) {
			spans = append(spans, Span{ix.words[first].From, ix.words[end-1].To})
		}
	}
	return spans
}

// breaksIn reports whether the other text also breaks before each word, so that
// "a part" is not "apart".
func breaksIn(words []word, other *index, shift int) bool {
	for _, w := range words {
		if _, breaks := other.wordAt(w.at + shift); !breaks && !w.tied {
			return false
		}
	}
	return true
}
