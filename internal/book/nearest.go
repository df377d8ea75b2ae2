package book

import (
	"cmp"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
)

// A Likeness is the passage that is most like a quote.
type Likeness struct {
	Span
	// Edits is how many words must be changed, added or dropped, out of the quote's Words.
	Edits, Words int
	// Difference quotes the words that differ.
	Difference string
}

const (
	// A quote is compared with the few stretches that share most of its rarer words.
	stretches = 24
	// maxAligned bounds the words that are compared one by one.
	maxAligned = 1000
	// A sentence that ends this near the edge of what was read may have been cut.
	maxWordBytes = 30
)

// Nearest returns the passage most like a quote, or false if the book has none of its words.
func (b *Book) Nearest(quote string) (Likeness, bool) {
	quote = dropMarkup(quote)
	ix, q := b.indexed(), newIndex(quote).words
	q = q[:min(len(q), maxAligned)]
	slack := len(q)/2 + 4
	var best Likeness
	var passage []word
	for _, start := range ix.likelyStarts(q) {
		stretch := ix.words[max(0, start-slack):min(len(ix.words), start+len(q)+slack)]
		if from, to, edits := align(q, stretch); to > from && (passage == nil || edits < best.Edits) {
			passage = stretch[from:to]
			best = Likeness{Span: Span{passage[0].From, passage[len(passage)-1].To}, Edits: edits, Words: len(q)}
		}
	}
	if passage == nil {
		return best, false
	}
	best.Difference = difference(quote, q, b.Text, passage)
	return best, true
}

// likelyStarts has each word of the quote vote for where the quote would start if
// that word were in its place. A rare word's vote counts for more.
func (ix *index) likelyStarts(quote []word) []int {
	const bucket = 4 // so that a dropped word does not split the vote
	places := map[string][]int{}
	for _, w := range quote {
		places[w.key] = nil
	}
	for i, w := range ix.words {
		if list, wanted := places[w.key]; wanted {
			places[w.key] = append(list, i)
		}
	}
	votes := map[int]int{}
	for i, w := range quote {
		weight := bits.Len(uint(len(ix.words) / max(1, len(places[w.key]))))
		for _, place := range places[w.key] {
			votes[max(0, place-i)/bucket*bucket] += weight
		}
	}
	starts := slices.SortedFunc(maps.Keys(votes), func(a, b int) int { return cmp.Or(votes[b]-votes[a], a-b) })
	return starts[:min(len(starts), stretches)]
}

// align finds the part of a stretch that is the fewest edits from a quote.
func align(quote, stretch []word) (from, to, edits int) {
	type cell struct{ edits, from int }
	row, above := make([]cell, len(stretch)+1), make([]cell, len(stretch)+1)
	for j := range row {
		row[j].from = j
	}
	for i, q := range quote {
		row, above = above, row
		row[0] = cell{i + 1, 0}
		for j, w := range stretch {
			best := above[j]
			if q.key != w.key {
				best.edits++
			}
			for _, other := range [...]cell{above[j+1], row[j]} {
				if other.edits+1 < best.edits {
					best = cell{other.edits + 1, other.from}
				}
			}
			row[j+1] = best
		}
	}
	for j, c := range row {
		// Of two ends as good, the later shows a changed last word.
		if c.edits < row[to].edits || c.edits == row[to].edits && j == to+1 {
			to = j
		}
	}
	return row[to].from, to, row[to].edits
}

// difference leaves out the words that both start and end with.
func difference(quote string, quoted []word, text string, printed []word) string {
	for len(quoted) > 0 && len(printed) > 0 && quoted[0].key == printed[0].key {
		quoted, printed = quoted[1:], printed[1:]
	}
	for len(quoted) > 0 && len(printed) > 0 && quoted[len(quoted)-1].key == printed[len(printed)-1].key {
		quoted, printed = quoted[:len(quoted)-1], printed[:len(printed)-1]
	}
	show := func(text string, words []word) string {
		return fmt.Sprintf("%.80q", tidy(text[words[0].From:words[len(words)-1].To]))
	}
	switch {
	case len(quoted) == 0 && len(printed) == 0:
		return "the quote departs from the book after its first " + strconv.Itoa(maxAligned) + " words"
	case len(quoted) == 0:
		return "the quote leaves out " + show(text, printed)
	case len(printed) == 0:
		return "the quote adds " + show(quote, quoted)
	}
	return "the quote has " + show(quote, quoted) + " where the book has " + show(text, printed)
}

// Sentences widens a span to whole sentences.
func (b *Book) Sentences(s Span) Span {
	const reach = 300
	start, whole := max(0, s.From-reach), s
	for _, sentence := range english.Sentences(b.Text[start:min(len(b.Text), s.To+reach)]) {
		from, to := start+sentence[0].From, start+sentence[len(sentence)-1].To
		if from <= s.From && s.From < to && from > start+maxWordBytes {
			whole.From = from
		}
		if from < s.To && s.To <= to && to < s.To+reach-maxWordBytes {
			whole.To = to
		}
	}
	return whole
}

// Quote returns a span on one line, with the punctuation that opens and closes it.
func (b *Book) Quote(s Span) string {
	from, to := english.Extent(b.Text, []english.Word{{From: s.From, To: s.To}})
	return tidy(strings.ReplaceAll(b.Text[from:to], "\n>", "\n"))
}
