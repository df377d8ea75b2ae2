// Package prose is the Lens: it finds named failures of voice in card text and manuscripts.
package prose

import (
	"cmp"
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/deckwright/deckwright/internal/english"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
)

// A Style is a style file. A game's own is laid over the default, which is in the same form.
type Style struct {
	Off    []string          `json:"off,omitempty" help:"Codes that do not apply"`
	Banned []string          `json:"banned,omitempty" range:"0..5000" each:"1..200" help:"Words and phrases, found in any inflection"`
	Allow  []string          `json:"allow,omitempty" range:"0..5000" each:"1..200" help:"Phrases within which nothing is a fault"`
	Skip   []string          `json:"skip,omitempty" help:"Keys of theme words to leave unread; * stands for anything"`
	Limits Limits            `json:"limits,omitzero"`
	Lists  map[string]string `json:"lists,omitempty" help:"Added to the list of that name"`
	Modes  map[string]Mode   `json:"modes,omitempty" help:"By code; added to the mode of that code"`
}

// Limits bound lengths and repetition.
type Limits struct {
	Name     int `json:"name,omitempty" range:"1..10000" help:"Characters in a card's name"`
	Flavour  int `json:"flavour,omitempty" range:"1..10000" help:"Characters in a card's flavour"`
	Words    int `json:"words,omitempty" range:"1..10000" help:"Characters in a line of a theme's words"`
	Sentence int `json:"sentence,omitempty" range:"1..10000" help:"Words in a sentence"`
	Openings int `json:"openings,omitempty" range:"1..10000" help:"Lines that may open with the same three words"`
}

// A Mode is a named way for prose to fail.
type Mode struct {
	Why    string `json:"why,omitempty" help:"Follows the quoted words in a finding"`
	Fails  string `json:"fails,omitempty" help:"A line that it must catch"`
	Passes string `json:"passes,omitempty" help:"A line that it must not"`
	Reads  string `json:"reads,omitempty" choices:"all names narration"`
	Shapes []Rule `json:"shapes,omitempty"`
}

// A Rule is a shape, with what must or must not be in its sentence or those on either side.
type Rule struct {
	Match  string `json:"match" short:"yes"`
	Near   string `json:"near,omitempty"`
	Unless string `json:"unless,omitempty"`
}

// The codes that are not modes of the style file.
const (
	BannedWord      = "banned-word"
	TooLong         = "too-long"
	RepeatedLine    = "repeated-line"
	RepeatedOpening = "repeated-opening"
	BadStyle        = "bad-style"
)

// A layer is a style, and where it was written.
type layer struct {
	Style
	node *source.Node
}

//go:embed default
var defaultFiles embed.FS

var defaultLayers = sync.OnceValue(func() (layers []layer) {
	names, _ := fs.Glob(defaultFiles, "default/*.yaml")
	for _, name := range names {
		var l layer
		var faults finding.List
		text, _ := defaultFiles.ReadFile(name)
		if l.node = source.Parse(name, string(text), &faults); l.node == nil || !source.Decode(l.node, name, &l.Style, &faults) {
			panic(faults)
		}
		layers = append(layers, l)
	}
	return layers
})

// A Lens is a style, ready to read with.
type Lens struct {
	modes  []*mode
	off    []string
	allow  pattern
	skip   []string
	limits Limits
}

type mode struct {
	Mode
	code  string
	rules []rule
}

type rule struct{ match, near, unless pattern }

// New lays a style over the default. The node is where it was written, and is nil for no style.
func New(style Style, n *source.Node) (*Lens, finding.List) {
	own := layer{style, n}
	layers := append(slices.Clone(defaultLayers()), own)
	b := &builder{Lens: &Lens{off: style.Off, allow: phrases(style.Allow), skip: style.Skip}}
	b.lexicon = lexicon{lists: map[string]string{}, compiled: map[string]pattern{}}
	for _, l := range layers {
		b.addSettings(l)
	}
	for _, name := range slices.Sorted(maps.Keys(style.Lists)) {
		if _, err := b.list(name); err != nil {
			b.failf(n.Get("lists").Get(name), "this list cannot be read: %v", err)
			return nil, b.faults
		}
	}
	for _, l := range layers {
		b.addModes(l)
	}
	banned := b.mode(BannedWord)
	banned.rules = append(banned.rules, rule{match: phrases(style.Banned)})
	if b.faults == nil && n != nil {
		b.checkOwn(own)
	}
	if b.faults != nil {
		return nil, b.faults
	}
	return b.Lens, nil
}

// Codes lists the faults that the lens can find.
func (l *Lens) Codes() (codes []string) {
	for _, m := range l.modes {
		codes = append(codes, m.code)
	}
	return append(codes, TooLong, RepeatedLine, RepeatedOpening)
}

// Skips reports whether the style leaves a theme's words of this key unread.
func (l *Lens) Skips(key string) bool {
	return slices.ContainsFunc(l.skip, func(glob string) bool {
		matched, _ := path.Match(glob, key) // New refuses a bad one
		return matched
	})
}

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
		cmp.Or(over.Name, under.Name), cmp.Or(over.Flavour, under.Flavour), cmp.Or(over.Words, under.Words),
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
