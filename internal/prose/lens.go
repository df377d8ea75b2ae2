package prose

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/finding"
)

// A Kind is the part that a passage plays.
type Kind int

// The kinds of passage.
const (
	Name      Kind = iota // of a card
	Flavour               // of a card
	Beat                  // theme words about one card
	Words                 // any other theme words
	Heading               // a title or a name, on a line of its own in a manuscript
	Paragraph             // of a manuscript
)

// A Passage is a run of text to be read as one.
type Passage struct {
	Kind Kind
	Text string
	At   finding.Place
}

func (p Passage) isName() bool {
	return p.Kind == Name || p.Kind == Heading || p.Kind == Beat && isHeading(p.Text)
}

// place finds an offset in the file. Only a manuscript's text is as its file has it.
func (p Passage) place(offset int) finding.Place {
	at, before := p.At, p.Text[:offset]
	if p.Kind >= Heading {
		at.Line += strings.Count(before, "\n")
		at.Column = 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	}
	return at
}

// Read returns the faults in passages that one reader would meet: a theme's, or a manuscript's.
func (l *Lens) Read(passages []Passage) (findings finding.List) {
	for _, p := range passages {
		sentences := english.Sentences(p.Text)
		l.checkModes(p, sentences, &findings)
		l.checkLength(p, sentences, &findings)
	}
	l.checkRepeats(passages, &findings)
	findings = slices.DeleteFunc(findings, func(f finding.Finding) bool { return slices.Contains(l.off, f.Code) })
	return findings.InOrder()
}

// checkModes gives any words one code only.
func (l *Lens) checkModes(p Passage, sentences [][]english.Word, findings *finding.List) {
	blamed := map[english.Word]bool{}
	for _, m := range l.modes {
		if slices.Contains(l.off, m.code) {
			continue
		}
		for _, h := range l.hits(m, sentences, p.isName()) {
			if blamed[h.words[0]] {
				continue
			}
			for _, word := range h.words {
				blamed[word] = true
			}
			from, to := h.words[0].From, h.words[len(h.words)-1].To
			findings.Addf(p.place(from), m.code, quote(p.Text, h.sentence, from), "%q %s", english.Unwrap(p.Text[from:to]), m.Why)
		}
	}
}

// quote gives a sentence, or as much of a long one as starts near the fault.
func quote(text string, sentence []english.Word, fault int) string {
	const lead = 100
	start := slices.IndexFunc(sentence, func(w english.Word) bool { return fault-w.From <= lead })
	from, to := english.Extent(text, sentence[start:])
	return english.Unwrap(text[from:min(to, fault+4*lead)])
}

// A hit is the words of a sentence that have a mode's shape.
type hit struct{ words, sentence []english.Word }

// hits gives matches that do not overlap. In a name, the whole name is the hit.
func (l *Lens) hits(m *mode, sentences [][]english.Word, isName bool) (hits []hit) {
	for i, sentence := range sentences {
		around := sentences[max(0, i-1):min(len(sentences), i+2)]
		if m.Reads != "names" {
			for _, words := range l.matches(m, sentence, around) {
				hits = append(hits, hit{words, sentence})
			}
			continue
		}
		names := [][]english.Word{sentence}
		if !isName {
			names = namesIn(sentence)
		}
		for _, name := range names {
			if l.matches(m, name, around) != nil {
				hits = append(hits, hit{name, sentence})
			}
		}
	}
	return hits
}

func (l *Lens) matches(m *mode, words []english.Word, around [][]english.Word) (matches [][]english.Word) {
	found := map[*pattern]bool{}
	nearby := func(p *pattern) bool {
		if _, known := found[p]; !known {
			found[p] = slices.ContainsFunc(around, func(sentence []english.Word) bool { return occurs(*p, sentence) })
		}
		return found[p]
	}
	for at := 0; at < len(words); at++ {
		if m.Reads == "narration" && words[at].Spoken {
			continue
		}
		for i := range m.rules {
			r := &m.rules[i]
			end := matchAt(r.match, words, at)
			if end > 0 && !l.allows(words, at, end) && (r.near == nil || nearby(&r.near)) && (r.unless == nil || !nearby(&r.unless)) {
				matches, at = append(matches, words[at:end]), end-1
				break
			}
		}
	}
	return matches
}

// allows reports whether a match overlaps a phrase that the style allows.
func (l *Lens) allows(words []english.Word, from, to int) bool {
	for at := max(0, from-maxAnything); at < to; at++ {
		if matchAt(l.allow, words, at) > from {
			return true
		}
	}
	return false
}

// namesIn finds the runs of two capitalised words or more, with the small words between.
func namesIn(sentence []english.Word) (names [][]english.Word) {
	for at := 0; at < len(sentence); at++ {
		// Any word has a capital at the start of a sentence.
		if !sentence[at].Capital || at == 0 && !slices.Contains([]string{"the", "he", "she", "it", "they"}, sentence[0].Key) {
			continue
		}
		last := at
		for i := at + 1; i < len(sentence) && !sentence[i-1].Pause; i++ {
			if sentence[i].Capital && sentence[i].Key != "i" {
				last = i
			} else if !joinsName(sentence[i].Key) {
				break
			}
		}
		if last > at && (at > 0 || last > 1) {
			names = append(names, slices.Clone(sentence[at:last+1]))
			names[len(names)-1][last-at].Pause = true
		}
		at = last
	}
	return names
}

func joinsName(key string) bool {
	return slices.Contains([]string{"of", "the", "'s", "that", "who"}, key)
}

func (l *Lens) checkLength(p Passage, sentences [][]english.Word, findings *finding.List) {
	limit := map[Kind]int{Name: l.limits.Name, Flavour: l.limits.Flavour, Beat: l.limits.Beat}[p.Kind]
	if length := utf8.RuneCountInString(p.Text); limit > 0 && length > limit {
		findings.Addf(p.At, TooLong, p.Text, "%s has %d characters, over the limit of %d", opening(p.Text), length, limit)
		return
	}
	for _, sentence := range sentences {
		from, to := english.Extent(p.Text, sentence)
		if length := len(strings.Fields(p.Text[from:to])); length > l.limits.Sentence {
			text := english.Unwrap(p.Text[from:to])
			findings.Addf(p.place(from), TooLong, text, "%s has %d words, over the limit of %d", opening(text), length, l.limits.Sentence)
		}
	}
}

func opening(text string) string {
	const shown = 40
	if text = english.Unwrap(text); utf8.RuneCountInString(text) > shown {
		return fmt.Sprintf("%q", string([]rune(text)[:shown])+"…")
	}
	return fmt.Sprintf("%q", text)
}
