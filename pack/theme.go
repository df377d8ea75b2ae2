package pack

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/deckwright/deckwright/internal/packfile"
)

// A Theme holds every colour, typeface, word and sound. docs/themes.md lists
// the tokens. A pack's themes have all that they inherit filled in.
type Theme struct {
	ID      string `json:"id,omitempty" is:"key" help:"The file's name by default"`
	Name    string `json:"name" range:"1..40" help:"What the theme switch shows"`
	Extends string `json:"extends,omitempty" is:"key" help:"A theme to take everything else from"`
	Base    bool   `json:"base,omitempty" help:"Only for other themes to extend, and not offered. It may add words"`
	Scheme  string `json:"scheme,omitempty" choices:"dark light"`

	Colours   map[string]string `json:"colours,omitempty" is:"colour"`
	Gradients map[string]string `json:"gradients,omitempty" is:"gradient"`
	Fonts     map[string]string `json:"fonts,omitempty" is:"font"`

	Motion        map[string]int `json:"motion,omitempty" range:"0..5000" help:"Milliseconds"`
	ReducedMotion map[string]int `json:"reduced_motion,omitempty" range:"0..5000" help:"For those who ask their system for less motion"`

	Groups map[string]Group  `json:"groups,omitempty"`
	Frames map[string]Frame  `json:"frames,omitempty" help:"By card type, over the one called default"`
	Icons  map[string]string `json:"icons,omitempty" is:"file" help:"Painted in one colour through their alpha"`
	Sounds map[string]Sound  `json:"sounds,omitempty"`

	Terms map[string]Term   `json:"terms,omitempty"`
	Words map[string]string `json:"words,omitempty" range:"0..2000"`
	Cards map[string]Look   `json:"cards,omitempty" help:"By id, over the cards' own names and art"`

	pack *Pack
}

// A Group is the colouring of an archetype, Force or Aspect. Its name is the
// term, and its mark the icon, of the same key.
type Group struct {
	Colour string `json:"colour,omitempty" is:"colour" help:"On the page"`
	Ink    string `json:"ink,omitempty" is:"colour" help:"On a card's stock"`

	_ growable
}

// A Frame is how one type of card is printed.
type Frame struct {
	Layout  string   `json:"layout,omitempty" choices:"index banner" help:"index is a playing card's; banner has badges and a rarity's edge"`
	Stock   string   `json:"stock,omitempty" is:"paint"`
	Ink     string   `json:"ink,omitempty" is:"colour"`
	Edge    string   `json:"edge,omitempty" is:"colour"`
	Radius  *int     `json:"radius,omitempty" range:"0..20" help:"Of the corners, in hundredths of the width"`
	Corner  string   `json:"corner,omitempty" is:"key" help:"The card field whose number stands in the corner"`
	Stats   []string `json:"stats,omitempty" is:"key" range:"0..4" help:"The card fields shown along the foot"`
	Side    []string `json:"side,omitempty" is:"key" range:"0..2" help:"On a banner, more numbers under the corner"`
	Marks   []string `json:"marks,omitempty" is:"key" range:"0..2" help:"On a banner, fields that name a group, shown by its icon and word"`
	Tags    []string `json:"tags,omitempty" is:"key" range:"0..4" help:"On a banner, fields that name terms, shown under the picture in place of the group"`
	Flavour bool     `json:"flavour,omitempty" help:"On a banner, print the flavour of a card that has no rules text"`
}

// A Sound is a short tune that the browser synthesises.
type Sound struct {
	Wave   string `json:"wave,omitempty" choices:"sine triangle square sawtooth"`
	Hertz  []int  `json:"hertz,omitempty" range:"0..8"`
	Length int    `json:"length,omitempty" range:"0..2000" help:"Of each note, in milliseconds"`
}

// A Term is a word of the game, and its entry in the glossary.
type Term struct {
	Word   string `json:"word,omitempty" short:"yes" range:"0..40"`
	Plural string `json:"plural,omitempty" range:"0..40" help:"The word and an s by default"`
	Help   string `json:"help,omitempty" range:"0..400"`

	_ growable
}

//go:embed base
var baseFiles embed.FS

// baseThemes are the framework's own. The first holds the whole token contract
// and the shared screens' words, and lies under every other theme.
var baseThemes = sync.OnceValue(func() (themes []map[string]any) {
	for _, name := range []string{"night", "day"} {
		themes = append(themes, readBase(baseFiles, "base/"+name+".json"))
	}
	words := map[string]any{}
	for _, files := range []embed.FS{baseFiles, servedFiles} {
		areas, _ := fs.Glob(files, "*/words/*.json") // the pattern is valid
		for _, area := range areas {
			maps.Copy(words, readBase(files, area))
		}
	}
	themes[0]["words"] = words
	return themes
})

func readBase(files embed.FS, name string) (table map[string]any) {
	text, _ := files.ReadFile(name)
	if err := json.Unmarshal(text, &table); err != nil {
		panic(fmt.Sprintf("%s: %v", name, err))
	}
	return table
}

// Themes returns the themes that a player can choose, the default first. A pack
// with none has the framework's.
func (p *Pack) Themes() []*Theme { return p.themes }

// Bases returns the themes that are only extended.
func (p *Pack) Bases() []*Theme { return p.bases }

// Theme returns the theme with this id, or else the default.
func (p *Pack) Theme(id string) *Theme {
	return p.themes[max(0, slices.IndexFunc(p.themes, func(t *Theme) bool { return t.ID == id }))]
}

func (p *Pack) resolveThemes() error {
	own := p.presentation.Themes
	known := append(slices.Clone(own), baseThemes()...)
	if !slices.ContainsFunc(own, func(t map[string]any) bool { return t["base"] != true }) {
		own = append(slices.Clone(own), baseThemes()...)
	}
	for _, source := range own {
		merged := source
		for parent, steps := source["extends"], 0; parent != nil; steps++ {
			at := slices.IndexFunc(known, func(t map[string]any) bool { return t["id"] == fmt.Sprint(parent) })
			if at < 0 || steps > len(known) {
				return fmt.Errorf("theme %v extends %v, which is missing or extends it", source["id"], parent)
			}
			merged, parent = overlay(known[at], merged), known[at]["extends"]
		}
		t := &Theme{pack: p}
		text, err := json.Marshal(overlay(baseThemes()[0], merged))
		if err := errors.Join(err, json.Unmarshal(text, t)); err != nil {
			return fmt.Errorf("theme %v: %w", source["id"], err)
		}
		if t.Base = source["base"] == true; t.Base { // which is not inherited
			p.bases = append(p.bases, t)
		} else {
			p.themes = append(p.themes, t)
		}
	}
	return nil
}

// overlay merges tables key by key. A picture is replaced whole.
func overlay(under, over map[string]any) map[string]any {
	merged := maps.Clone(under)
	for key, value := range over {
		below, isTable := merged[key].(map[string]any)
		if above, ok := value.(map[string]any); ok && isTable && key != "art" {
			value = overlay(withoutStalePlural(below, above), above)
		}
		merged[key] = value
	}
	return merged
}

// withoutStalePlural keeps a renamed term from inheriting the old word's plural.
func withoutStalePlural(below, above map[string]any) map[string]any {
	if word, renamed := above["word"].(string); renamed && word != below["word"] {
		below = maps.Clone(below)
		delete(below, "plural")
	}
	return below
}

// Look returns how a card looks in this theme. One that the pack lacks is named by its id.
func (t *Theme) Look(id string) Look {
	own, themed := t.pack.presentation.Looks[id], t.Cards[id]
	return Look{
		Name: cmp.Or(themed.Name, own.Name, id), Flavour: cmp.Or(themed.Flavour, own.Flavour),
		Corner: cmp.Or(themed.Corner, own.Corner), Art: cmp.Or(themed.Art, own.Art),
	}
}

// Frame returns the frame for a type of card.
func (t *Theme) Frame(cardType string) Frame {
	f, under := t.Frames[cardType], t.Frames["default"]
	return Frame{
		cmp.Or(f.Layout, under.Layout), cmp.Or(f.Stock, under.Stock), cmp.Or(f.Ink, under.Ink), cmp.Or(f.Edge, under.Edge),
		cmp.Or(f.Radius, under.Radius, new(0)), cmp.Or(f.Corner, under.Corner),
		listOr(f.Stats, under.Stats), listOr(f.Side, under.Side), listOr(f.Marks, under.Marks), listOr(f.Tags, under.Tags),
		f.Flavour || under.Flavour,
	}
}

// listOr inherits a list that was left out, but not one that was written empty.
func listOr(own, inherited []string) []string {
	if own == nil {
		return inherited
	}
	return own
}

// Keys returns what some of a card's fields name: each value, each item of a list, and a true flag's own name.
func (t *Theme) Keys(id string, fields []string) (keys []string) {
	for _, name := range fields {
		switch value := t.pack.fields[id][name].(type) {
		case []any:
			for _, item := range value {
				keys = append(keys, plain(item))
			}
		case bool:
			if value {
				keys = append(keys, name)
			}
		default:
			keys = append(keys, plain(value))
		}
	}
	return slices.DeleteFunc(keys, func(key string) bool { return key == "" })
}

// Hash is the presentation hash of this theme alone: its tokens and words, and how it shows each card.
func (t *Theme) Hash() string {
	text, _ := json.Marshal([]any{t, t.pack.presentation.Looks}) // both were read from JSON
	return packfile.Hash(text)
}

// Field returns a card's field as text, or "" if it has none of that name.
func (t *Theme) Field(id, name string) string {
	if value, ok := t.pack.fields[id][name]; ok {
		return plain(value)
	}
	return ""
}
