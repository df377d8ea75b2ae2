package prose

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
)

// A builder lays styles over one another, and compiles them.
type builder struct {
	*Lens
	lexicon
	faults finding.List
}

func (b *builder) failf(n *source.Node, format string, args ...any) {
	b.faults.Addf(n.At, BadStyle, n.Text, format, args...)
}

func (b *builder) addSettings(l layer) {
	for name, members := range l.Lists {
		if earlier, ok := b.lists[name]; ok {
			members = earlier + ", " + members
		}
		b.lists[name] = members
	}
	under, over := b.limits, l.Limits
	b.limits = Limits{
		cmp.Or(over.Name, under.Name), cmp.Or(over.Flavour, under.Flavour), cmp.Or(over.Beat, under.Beat),
		cmp.Or(over.Sentence, under.Sentence), cmp.Or(over.Openings, under.Openings),
	}
}

func (b *builder) mode(code string) *mode {
	at := slices.IndexFunc(b.modes, func(m *mode) bool { return m.code == code })
	if at < 0 {
		at, b.modes = len(b.modes), append(b.modes, &mode{code: code})
	}
	return b.modes[at]
}

func (b *builder) addModes(l layer) {
	for _, code := range slices.Sorted(maps.Keys(l.Modes)) {
		m, over, n := b.mode(code), l.Modes[code], l.node.Get("modes").Get(code)
		m.Why, m.Reads = cmp.Or(over.Why, m.Why), cmp.Or(over.Reads, m.Reads)
		m.Fails, m.Passes = cmp.Or(over.Fails, m.Fails), cmp.Or(over.Passes, m.Passes)
		if m.Why == "" || m.Fails == "" || m.Passes == "" {
			b.failf(n, "the mode %s needs why, and a line for each of fails and passes", code)
		}
		var plain []pattern // tried as one, which is quicker
		for i, written := range over.Shapes {
			at := n.Get("shapes").Items[i]
			r := rule{b.shape(written.Match, at.Nearest("match")), nil, nil}
			if written.Near != "" {
				r.near = b.shape(written.Near, at.Get("near"))
			}
			if written.Unless != "" {
				r.unless = b.shape(written.Unless, at.Get("unless"))
			}
			if r.near == nil && r.unless == nil {
				plain = append(plain, r.match)
			} else {
				m.rules = append(m.rules, r)
			}
		}
		m.rules = append(m.rules, rule{match: either(plain)})
	}
}

func (b *builder) shape(text string, n *source.Node) pattern {
	p, err := b.compile(text)
	if err != nil {
		b.failf(n, "this shape cannot be read: %v", err)
	}
	return p
}

// checkOwn holds a game's style to its word: its names exist and its examples are true.
func (b *builder) checkOwn(l layer) {
	for i, code := range l.Off {
		if !slices.Contains(b.Codes(), code) {
			b.failf(l.node.Get("off").Items[i], "there is no code %q%s", code, finding.Hint(code, b.Codes()))
		}
	}
	for i, glob := range l.Skip {
		if _, err := path.Match(glob, ""); err != nil {
			b.failf(l.node.Get("skip").Items[i], "%q is not a key or a pattern of keys", glob)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(l.Modes)) {
		own, n := l.Modes[code], l.node.Get("modes").Get(code)
		if own.Fails != "" && !b.catches(b.mode(code), own.Fails) {
			b.failf(n.Get("fails"), "%s does not catch its own failing example", code)
		}
		if own.Passes != "" && b.catches(b.mode(code), own.Passes) {
			b.failf(n.Get("passes"), "%s catches its own passing example", code)
		}
	}
}

func (l *Lens) catches(m *mode, text string) bool {
	return len(l.hits(m, english.Sentences(text), m.Reads == "names")) > 0
}
