package book

import (
	"regexp"
	"slices"

	"github.com/deckwright/deckwright/internal/english"
)

// A Match is a passage that has all the words of a search.
type Match struct {
	Span
	// Distance is 0 for the very phrase, and grows as the words lie further apart.
	Distance int
}

// maxSentences is how far apart in a paragraph the words of a search may be.
const maxSentences = 3

var blankLine = regexp.MustCompile(`\n\s*\n|$`)

// Search returns the shortest runs of sentences that have every word, in any inflection.
func (b *Book) Search(words string) (matches []Match) {
	q := query{keys: english.Keys(words), terms: map[string][]int{}}
	for i, key := range q.keys {
		for _, form := range english.Family(key) {
			q.terms[form] = append(q.terms[form], i)
		}
	}
	start := 0
	for _, blank := range blankLine.FindAllStringIndex(b.Text, -1) {
		sentences := english.Sentences(b.Text[start:blank[0]])
		free := 0 // the first sentence that no match has taken
		for last := range sentences {
			for first := last; first >= max(free, last+1-maxSentences); first-- {
				passage := slices.Concat(sentences[first : last+1]...)
				if distance, ok := q.distance(passage); ok {
					matches = append(matches, Match{Span{start + passage[0].From, start + passage[len(passage)-1].To}, distance})
					free = last + 1
				}
			}
		}
		start = blank[1]
	}
	return matches
}

type query struct {
	keys  []string
	terms map[string][]int // which keys each word is a form of
}

// distance is the length of the shortest stretch that has every word.
func (q query) distance(passage []english.Word) (distance int, found bool) {
	latest := slices.Repeat([]int{-1}, len(q.keys))
	for i, w := range passage {
		for _, term := range q.terms[w.Key] {
			latest[term] = i
		}
		if len(q.terms[w.Key]) == 0 || slices.Min(latest) < 0 {
			continue
		}
		if slices.EqualFunc(passage[max(0, i+1-len(q.keys)):i+1], q.keys, func(w english.Word, key string) bool { return w.Key == key }) {
			return 0, true
		}
		if length := i + 1 - slices.Min(latest); !found || length < distance {
			distance, found = length, true
		}
	}
	return distance, found
}
