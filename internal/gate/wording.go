package gate

import (
	"cmp"
	"maps"
	"slices"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// A wording is one string of a game's content, as a theme has it.
type wording struct {
	role role
	key  string // of the card, the term or the words
	text string
	at   finding.Place
	// shared is set if the framework wrote it. Then at is where the game could replace it.
	shared bool
}

type role int

const (
	cardName role = iota
	cardFlavour
	label // a term, a title or a card's corner
	help  // a glossary entry or a summary
	themeWords
)

// wordings lists all that a theme can show of the content.
func (s *Subject) wordings(theme *pack.Theme) (all []wording) {
	p, lineage := s.Edition.Pack, s.themeLineage(theme.ID)
	home := s.wholeGame()
	if len(lineage) > 0 {
		home = lineage[len(lineage)-1].Nearest("words").At
	}
	add := func(r role, key, text string, n *source.Node) {
		if text == "" {
			return
		}
		w := wording{r, key, text, home, n == nil && s.Baked != nil}
		if n != nil {
			w.at = n.At
		}
		all = append(all, w)
	}
	var manifest *source.Node
	cards := map[string]*source.Node{}
	if s.Baked != nil {
		manifest = s.Baked.ManifestNode()
		for _, card := range s.Baked.Cards {
			cards[card.Node.Get("id").Text] = card.Node
		}
	}
	add(label, "title", p.Title, manifest.Get("title"))
	add(help, "summary", p.Summary, manifest.Get("summary"))
	add(help, "how to play", s.Edition.App.HowToPlay, manifest)
	add(label, "name", theme.Name, inherited(lineage, "name"))
	for _, card := range p.Cards() {
		written := func(field string) *source.Node {
			return cmp.Or(inherited(lineage, "cards", card.ID, field), cards[card.ID].Get(field))
		}
		look := theme.Look(card.ID)
		add(cardName, card.ID, look.Name, written("name"))
		add(cardFlavour, card.ID, look.Flavour, written("flavour"))
		add(label, card.ID, look.Corner, written("corner"))
	}
	for _, key := range slices.Sorted(maps.Keys(theme.Terms)) {
		add(label, key, theme.Word(key), termNode(lineage, key))
		add(label, key, theme.Terms[key].Plural, inherited(lineage, "terms", key, "plural"))
		add(help, key, theme.Terms[key].Help, inherited(lineage, "terms", key, "help"))
	}
	for _, key := range slices.Sorted(maps.Keys(theme.Words)) {
		add(themeWords, key, theme.Words[key], inherited(lineage, "words", key))
	}
	if s.Baked != nil && s.Baked.Service != nil {
		service.EachWords(s.Baked.Service, func(path string, w service.Words) {
			add(label, path, w.In(theme), s.Baked.ServiceNode(path))
		})
	}
	return all
}

// inherited returns the first theme's value at a path of keys, or nil.
func inherited(lineage []*source.Node, path ...string) *source.Node {
	for _, theme := range lineage {
		if n := follow(theme, path...); n != nil && n.Kind != source.Empty {
			return n
		}
	}
	return nil
}

// termNode returns where a term got its word, which may be written without a table.
func termNode(lineage []*source.Node, key string) *source.Node {
	for _, theme := range lineage {
		if n := follow(theme, "terms", key); n != nil && n.Nearest("word").Kind == source.Scalar {
			return n.Nearest("word")
		}
	}
	return inherited(lineage, "terms", key)
}
