package prose

import (
	"strings"

	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/finding"
)

const (
	// openingWords is how many words make an opening.
	openingWords = 3
	// openingShare lets one line in so many share an opening, where that is more than the limit.
	openingShare = 25
	// Dialogue and buttons may repeat themselves in fewer words than this. Flavour may not.
	shortLine = 6
)

// checkRepeats blames each repeat, and not the line that came first.
func (l *Lens) checkRepeats(passages []Passage, findings *finding.List) {
	firsts, openers := map[string]Passage{}, map[string][]Passage{}
	for _, p := range passages {
		if p.Kind != Flavour && p.Kind != Beat && p.Kind != Paragraph {
			continue
		}
		keys := english.Keys(p.Text)
		if len(keys) == 0 || p.Kind != Flavour && len(keys) < shortLine {
			continue
		}
		line := strings.Join(keys, " ")
		if first, repeated := firsts[line]; repeated {
			findings.Addf(p.place(0), RepeatedLine, english.Unwrap(p.Text), "%s is also at %s", opening(p.Text), first.At)
			continue
		}
		if firsts[line] = p; len(keys) >= openingWords {
			start := strings.Join(keys[:openingWords], " ")
			openers[start] = append(openers[start], p)
		}
	}
	limit := max(l.limits.Openings, len(firsts)/openingShare)
	for start, lines := range openers {
		for _, p := range lines[min(limit, len(lines)):] {
			findings.Addf(p.place(0), RepeatedOpening, english.Unwrap(p.Text),
				"%d lines open with %q, and only %d may; the first is at %s", len(lines), start, limit, lines[0].At)
		}
	}
}
