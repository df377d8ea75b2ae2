// Package prose is the Lens: it finds named failures of voice in card text and manuscripts.
package prose

import (
	"embed"
	"io/fs"
	"maps"
	"path"
	"slices"
	"sync"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
)

// A Style is a style file. A game's own is laid over the default, which is in the same form.
type Style struct {
	Off    []string          `json:"off,omitempty" help:"Codes that do not apply"`
	Banned []string          `json:"banned,omitempty" range:"0..5000" each:"1..200" help:"Words and phrases, found in any inflection"`
	Allow  []string          `json:"allow,omitempty" range:"0..5000" each:"1..200" help:"Phrases within which nothing is a fault"`
	Skip   []string          `json:"skip,omitempty" help:"Keys of theme words, or paths of books, to leave unread; * stands for anything"`
	Limits Limits            `json:"limits,omitzero"`
	Lists  map[string]string `json:"lists,omitempty" help:"Added to the list of that name"`
	Modes  map[string]Mode   `json:"modes,omitempty" help:"By code; added to the mode of that code"`
}

// Limits bound lengths and repetition.
type Limits struct {
	Name     int `json:"name,omitempty" range:"1..10000" help:"Characters in a card's name"`
	Flavour  int `json:"flavour,omitempty" range:"1..10000" help:"Characters in a card's flavour"`
	Beat     int `json:"beat,omitempty" range:"1..10000" help:"Characters in a theme's words about one card"`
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

// Modes returns the named failures, by code.
func (l *Lens) Modes() map[string]Mode {
	modes := map[string]Mode{}
	for _, m := range l.modes {
		modes[m.code] = m.Mode
	}
	return modes
}

// Skips reports whether the style leaves a theme's words of this key, or a book of this path, unread.
func (l *Lens) Skips(key string) bool {
	return slices.ContainsFunc(l.skip, func(glob string) bool {
		matched, _ := path.Match(glob, key) // New refuses a bad one
		return matched
	})
}
