package prose

import (
	"maps"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/english"
)

// A pattern is a compiled shape. docs/prose.md gives the notation.
type pattern interface {
	// match calls then with each place where a match from at could end, until it returns true.
	match(words []english.Word, at int, then func(end int) bool) bool
}

// oneWord matches any of its keys.
type oneWord map[string]bool

func (p oneWord) match(words []english.Word, at int, then func(int) bool) bool {
	return at < len(words) && p[words[at].Key] && then(at+1)
}

// An ending matches any word that has it after a stem.
type ending string

func (p ending) match(words []english.Word, at int, then func(int) bool) bool {
	const minStem = 3
	return at < len(words) && len(words[at].Key) >= len(p)+minStem && strings.HasSuffix(words[at].Key, string(p)) && then(at+1)
}

type sequence []pattern

func (p sequence) match(words []english.Word, at int, then func(int) bool) bool {
	switch len(p) {
	case 0:
		return then(at)
	case 1:
		return p[0].match(words, at, then)
	}
	return p[0].match(words, at, func(end int) bool { return p[1:].match(words, end, then) })
}

// A choice tries only those of its patterns that can start with the word at hand.
type choice struct {
	byFirst map[string][]pattern
	others  []pattern
}

func either(patterns []pattern) pattern {
	if len(patterns) == 1 {
		return patterns[0]
	}
	c, singles := &choice{byFirst: map[string][]pattern{}}, oneWord{}
	for _, p := range patterns {
		if single, ok := p.(oneWord); ok {
			maps.Copy(singles, single)
		} else {
			c.add(p)
		}
	}
	if len(c.byFirst)+len(c.others) == 0 {
		return singles
	}
	c.add(singles)
	return c
}

func (c *choice) add(p pattern) {
	keys, known := firstWords(p)
	if !known {
		c.others = append(c.others, p)
	}
	for _, key := range keys {
		c.byFirst[key] = append(c.byFirst[key], p)
	}
}

func firstWords(p pattern) (keys []string, known bool) {
	switch p := p.(type) {
	case oneWord:
		return slices.Collect(maps.Keys(p)), true
	case *choice:
		if len(p.others) == 0 {
			return slices.Collect(maps.Keys(p.byFirst)), true
		}
	case sequence:
		for _, part := range p {
			switch part.(type) {
			case clauseStart, not, notAfter: // these take no word
			default:
				return firstWords(part)
			}
		}
	}
	return nil, false
}

func (c *choice) match(words []english.Word, at int, then func(int) bool) bool {
	matches := func(p pattern) bool { return p.match(words, at, then) }
	return at < len(words) && slices.ContainsFunc(c.byFirst[words[at].Key], matches) || slices.ContainsFunc(c.others, matches)
}

// A gap passes over words of one clause.
type gap struct{ least, most int }

func (p gap) match(words []english.Word, at int, then func(int) bool) bool {
	for n := 0; n <= p.most && at+n <= len(words); n++ {
		if n > 0 && at+n > 1 && words[at+n-2].Pause {
			return false
		}
		if n >= p.least && then(at+n) {
			return true
		}
	}
	return false
}

// anything passes over the rest of the sentence, or any part of it.
type anything struct{}

// maxAnything keeps a text without full stops from taking quadratic time.
const maxAnything = 30

func (anything) match(words []english.Word, at int, then func(int) bool) bool {
	for end := at; end <= min(len(words), at+maxAnything); end++ {
		if then(end) {
			return true
		}
	}
	return false
}

type clauseStart struct{}

func (clauseStart) match(words []english.Word, at int, then func(int) bool) bool {
	return (at == 0 || words[at-1].Pause) && then(at)
}

// not matches where its pattern does not follow in the same clause.
type not struct{ pattern }

func (p not) match(words []english.Word, at int, then func(int) bool) bool {
	return (at > 0 && words[at-1].Pause || !p.pattern.match(words, at, func(int) bool { return true })) && then(at)
}

// notAfter matches where its pattern is not the word before.
type notAfter struct{ pattern }

func (p notAfter) match(words []english.Word, at int, then func(int) bool) bool {
	return (at == 0 || words[at-1].Pause || !p.pattern.match(words, at-1, func(end int) bool { return end == at })) && then(at)
}

// matchAt returns the end of a match that starts at a word, or 0.
func matchAt(p pattern, words []english.Word, at int) (end int) {
	p.match(words, at, func(e int) bool {
		if e > at {
			end = e
		}
		return end > 0
	})
	return end
}

func occurs(p pattern, words []english.Word) bool {
	for at := range words {
		if matchAt(p, words, at) > 0 {
			return true
		}
	}
	return false
}
