// Package bake compiles a content folder into one reproducible pack.
package bake

import (
	"encoding/json"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// A Manifest is pack.yaml.
type Manifest struct {
	ID       string   `json:"id" is:"key" help:"Names this content in addresses and saves"`
	Game     string   `json:"game" is:"key" help:"The rules that it is for"`
	Title    string   `json:"title" range:"1..60"`
	Summary  string   `json:"summary,omitempty" range:"0..300"`
	Sets     []string `json:"sets" is:"key" help:"The sets that cards may belong to"`
	Requires []string `json:"requires,omitempty" help:"Content folders to build on, as paths from this one"`
	Theme    string   `json:"theme,omitempty" is:"key" help:"The default theme"`
	Showcase []string `json:"showcase,omitempty" is:"card" range:"0..5" help:"Cards that stand for the game"`
}

var (
	manifestShape = source.ShapeOf(reflect.TypeFor[Manifest]())
	themeShape    = source.ShapeOf(reflect.TypeFor[pack.Theme]())
)

const maxCards = 50_000

// A Source is a content folder and those that it requires, parsed but not yet checked.
type Source struct {
	Folder   Folder
	Manifest Manifest
	Spec     *pack.Spec
	// CardShape is the game's card type together with a card's look.
	CardShape *source.Shape
	Cards     []*Card
	// Paths lists every folder that was read.
	Paths []string
	// Texts holds the folder's own files as they were parsed, by name.
	Texts map[string]string

	manifest *source.Node
	rules    *source.Node
	service  *source.Node
	themes   []themeFile
	sets     []string
	folders  map[string]Folder // by the path of each file read, to find its art
	findings finding.List
	partial  bool // a file could not be parsed, so absences mean nothing

	setsUnknown, rulesUnread bool
}

// A Card is one card of the source.
type Card struct {
	Node *source.Node
	File string // within the folder; "" if the card comes from a required one
	// Value is the checked card, once the source is compiled.
	Value map[string]any

	set    string // the default
	folder Folder
	sound  bool // it has no finding
}

type themeFile struct {
	id    string
	node  *source.Node
	sound bool // its words and terms are all there
}

// Read parses a folder. Its faults wait for [Source.Compile], unless they leave
// the game unknown.
func Read(f Folder, specs []*pack.Spec) (*Source, error) {
	s := &Source{Folder: f, Texts: map[string]string{}, folders: map[string]Folder{}}
	if s.manifest, s.Manifest = s.readManifest(f); s.Manifest.Game == "" {
		return nil, s.findings.Err()
	}
	var games []string
	for _, spec := range specs {
		if games = append(games, spec.Game); spec.Game == s.Manifest.Game {
			s.Spec = spec
		}
	}
	if n := s.manifest.Get("game"); s.Spec == nil {
		s.findings.Addf(n.At, "unknown-game", n.Text, "this program has no rules called %q that take content%s", n.Text, finding.Hint(n.Text, games))
		return nil, s.findings.Err()
	}
	s.CardShape = cardShape(s.Spec)
	s.include(f, s.manifest, s.Manifest, nil)
	if s.rules == nil {
		s.rules = &source.Node{At: finding.Place{File: f.File(rulesFile)}}
	}
	return s, nil
}

var lookShape = source.ShapeOf(reflect.TypeFor[pack.Look]())

// cardShape puts the name after the id, as in a spreadsheet.
func cardShape(spec *pack.Spec) *source.Shape {
	own, name := *source.ShapeOf(spec.Card), *lookShape.Field("name")
	name.Required = true
	id := own.Field("id")
	rest := slices.DeleteFunc(slices.Clone(own.Fields), func(f *source.Field) bool { return f == id })
	own.Fields = slices.Concat([]*source.Field{id, &name}, rest, lookShape.Fields[1:])
	return &own
}

func (s *Source) readManifest(f Folder) (n *source.Node, m Manifest) {
	if n, _ = f.parse(manifestFile, &s.findings); n == nil {
		s.partial = true
		return nil, m
	}
	checker, faults := source.Checker{Findings: &s.findings}, len(s.findings)
	convert(checker.Check(n, manifestShape, manifestFile), &m)
	if len(s.findings) > faults {
		s.setsUnknown = s.setsUnknown || len(m.Sets) == 0 || len(m.Sets) != len(n.Get("sets").Items)
		s.partial = s.partial || misspelt(n, manifestShape, "requires") || n.Get("requires") != nil && len(m.Requires) == 0
	}
	return n, m
}

// misspelt reports that a table has a key which was probably meant for a field.
func misspelt(n *source.Node, shape *source.Shape, field string) bool {
	return n.Get(field) == nil && slices.ContainsFunc(n.Keys, func(key *source.Node) bool {
		return finding.Nearest(key.Text, shape.Names()) == field
	})
}

// convert copies a checked value into the Go type that it was checked against.
func convert(value, into any) {
	text, _ := json.Marshal(value)
	_ = json.Unmarshal(text, into)
}

// include reads the folders that one requires, and then the folder itself.
func (s *Source) include(f Folder, n *source.Node, m Manifest, chain []string) {
	chain = append(slices.Clone(chain), realPath(f.Path))
	s.Paths = append(s.Paths, chain[len(chain)-1])
	if len(m.Requires) > 0 {
		for _, required := range n.Get("requires").Items {
			if required.Kind == source.Scalar {
				s.require(f, required, chain)
			}
		}
	}
	s.sets = append(s.sets, m.Sets...)
	for _, name := range f.listYAML(".") {
		switch name {
		case manifestFile:
		case rulesFile:
			s.rules = s.parse(f, name)
			s.rulesUnread = s.rules == nil
		case serviceFile:
			s.service = s.parse(f, name)
		default:
			s.findings.Addf(finding.Place{File: f.File(name), Line: 1}, "stray-file", name,
				"nothing reads this file: beside %s, %s and %s, cards go in %s/ and themes in %s/", manifestFile, rulesFile, serviceFile, CardsDir, themesDir)
		}
	}
	for _, name := range f.listYAML(CardsDir) {
		if len(s.Cards) <= maxCards {
			s.readCards(f, name, m.Sets, len(chain) == 1)
		}
	}
	for _, name := range f.listYAML(themesDir) {
		if node := s.parse(f, name); node != nil {
			s.themes = append(s.themes, themeFile{id: source.Slug(strings.TrimSuffix(path.Base(name), path.Ext(name))), node: node})
		}
	}
}

func realPath(dir string) string {
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	if absolute, err := filepath.Abs(dir); err == nil {
		return absolute
	}
	return dir
}

func (s *Source) require(from Folder, n *source.Node, chain []string) {
	dir := filepath.FromSlash(n.Text)
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(from.Path, dir)
	}
	f, err := OnDisk(dir)
	switch {
	case err != nil || !from.Writable():
		s.partial = true
		s.findings.Addf(n.At, "missing-dependency", n.Text, "there is no content folder at %s", dir)
	case slices.Contains(chain, realPath(f.Path)):
		s.findings.Addf(n.At, "cyclic-dependency", n.Text, "%s requires this folder in turn, directly or through others", f.Path)
	case !slices.Contains(s.Paths, realPath(f.Path)):
		manifest, m := s.readManifest(f)
		if m.Game == s.Manifest.Game {
			s.include(f, manifest, m, chain)
			return
		}
		if s.partial = true; m.Game != "" {
			s.findings.Addf(n.At, "missing-dependency", n.Text, "%s is content for %s, not %s", f.Path, m.Game, s.Manifest.Game)
		}
	}
}

func (s *Source) parse(f Folder, name string) *source.Node {
	n, text := f.parse(name, &s.findings)
	if f.Path == s.Folder.Path {
		s.Texts[name] = text
	}
	s.folders[f.File(name)], s.partial = f, s.partial || n == nil
	return n
}

func (s *Source) readCards(f Folder, name string, sets []string, own bool) {
	n := s.parse(f, name)
	switch {
	case n == nil || n.Kind == source.Empty:
		return
	case n.Kind != source.List:
		s.partial = true
		s.findings.Addf(n.At, "wrong-type", n.Text, "a card file must be a list: start each card with a dash")
		return
	}
	for _, item := range n.Items {
		card := &Card{Node: item, folder: f, set: first(sets)}
		if own {
			card.File = name
		}
		s.Cards = append(s.Cards, card)
	}
}

// HasDefaultSet reports whether the card's set could be left unsaid.
func (c *Card) HasDefaultSet() bool { return c.Value["set"] == c.set }

// RulesPlace returns the start of rules.yaml.
func (s *Source) RulesPlace() finding.Place { return s.rules.At }

// AddCard adds a card that is to be written to a file of the folder.
func (s *Source) AddCard(n *source.Node, file string) *Card {
	card := &Card{Node: n, File: file, folder: s.Folder, set: first(s.Manifest.Sets)}
	s.Cards = append(s.Cards, card)
	return card
}

func first(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return list[0]
}
