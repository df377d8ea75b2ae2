package bake

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// Baked is a compiled source. Nothing is written until [Baked.Write].
type Baked struct {
	*Source
	Pack *pack.Pack
	Game dw.Game
	// Service is nil for a game with no service.yaml.
	Service *service.Content

	text     []byte // of the pack
	revision []byte // its gameplay alone
}

// Bake reads and compiles a folder. Its error is a [finding.List].
func Bake(f Folder, specs []*pack.Spec) (*Baked, error) {
	s, err := Read(f, specs)
	if err != nil {
		return nil, err
	}
	return s.Compile()
}

type compiler struct {
	*Source
	findings finding.List
	checker  source.Checker
	byID     map[string]*Card
	ids      []string
	files    map[string][]byte // by their names in the pack
	packed   map[string]string // those names, by source path
	owners   map[*source.Reference]*Card

	rulesSound bool
	nameless   bool // a card has no id, so a name that is missing may be its
}

// Compile checks the source. It goes as far as it can after a fault, so that its
// error, a [finding.List], holds them all.
func (s *Source) Compile() (*Baked, error) {
	c := &compiler{Source: s, findings: slices.Clone(s.findings), byID: map[string]*Card{}, files: map[string][]byte{}, packed: map[string]string{}}
	c.owners = map[*source.Reference]*Card{}
	c.checker.Findings = &c.findings
	if len(s.Cards) > maxCards {
		c.findings.Addf(s.Cards[maxCards].Node.At, "limit", "", "a pack holds at most %d cards", maxCards)
		return nil, c.findings.Err()
	}
	c.checker.Check(s.manifest, manifestShape, manifestFile)
	rules := c.checkRules()
	cards, looks := c.checkCards()
	themes := c.checkThemes()
	c.resolveReferences()

	gameplay := map[string]any{"game": s.Manifest.Game, "rules": rules, "cards": cards}
	b := &Baked{Source: s}
	var err error
	if b.text, err = packfile.Encode(gameplay, map[string]any{
		"id": s.Manifest.ID, "title": s.Manifest.Title, "summary": s.Manifest.Summary, "showcase": s.Manifest.Showcase,
		"looks": looks, "themes": themes, "files": c.files,
	}); err == nil {
		b.Pack, err = pack.Decode(b.text)
	}
	if err == nil && !s.partial {
		b.Game = c.build(b.Pack)
		c.checkWords(b.Pack)
	}
	if err != nil && len(c.findings) == 0 {
		c.findings.Addf(s.manifest.At, "unreadable", "", "the pack cannot be made: %v", err)
	}
	c.checkService(b)
	if err := c.findings.Err(); err != nil {
		return nil, err
	}
	b.revision, err = packfile.Encode(gameplay, nil)
	return b, err
}

func (c *compiler) checkRules() map[string]any {
	if c.rulesUnread {
		return nil
	}
	faults := len(c.findings)
	rules := c.checker.Check(c.rules, source.ShapeOf(c.Spec.Rules), rulesFile)
	c.rulesSound = len(c.findings) == faults
	return rules
}

// maxHinted keeps many mistakes among many cards from taking quadratic time.
const maxHinted = 200

func (c *compiler) hint(name string, choices []string) string {
	if len(c.findings) > maxHinted {
		return ""
	}
	return finding.Hint(name, choices)
}

// checkCards splits each card into its gameplay and its look.
func (c *compiler) checkCards() (gameplay []any, looks map[string]any) {
	gameplay, looks = []any{}, map[string]any{}
	for _, card := range c.Cards {
		faults, references := len(c.findings), len(c.checker.References)
		card.Value = c.checker.Check(card.Node, c.CardShape, "a card")
		c.fillDefaults(card)
		for _, r := range c.checker.References[references:] {
			c.owners[r] = card
		}
		card.sound = len(c.findings) == faults
		id, _ := card.Value["id"].(string)
		if id == "" {
			c.nameless = true
			continue
		}
		if earlier := c.byID[id]; earlier != nil {
			c.findings.Addf(card.Node.Nearest("id").At, "duplicate-id", id, "the id %q is already used at %s", id, earlier.Node.Nearest("id").At)
			card.sound = false
			continue
		}
		c.byID[id], c.ids = card, append(c.ids, id)
		play, look := maps.Clone(card.Value), map[string]any{}
		for _, f := range lookShape.Fields {
			if value, ok := play[f.Name]; ok {
				look[f.Name] = value
				delete(play, f.Name)
			}
		}
		gameplay, looks[id] = append(gameplay, play), seeded(id, look)
	}
	return gameplay, looks
}

func (c *compiler) fillDefaults(card *Card) {
	if n := card.Node.Get("copies"); n == nil || n.Kind == source.Empty {
		card.Value["copies"] = 1
	}
	set, given := card.Value["set"].(string)
	switch {
	case given && !slices.Contains(c.sets, set) && !c.partial && !c.setsUnknown:
		c.findings.Addf(card.Node.Nearest("set").At, "undeclared-set", set, "%s declares no set %q%s", manifestFile, set, finding.Hint(set, c.sets))
	case !given && card.set != "":
		card.Value["set"] = card.set
	}
}

// seeded gives a drawn picture its card's id as a seed, unless it has one.
func seeded(id string, look map[string]any) map[string]any {
	if picture, ok := look["art"].(map[string]any); ok && picture["file"] == nil && picture["seed"] == nil {
		picture = maps.Clone(picture)
		picture["seed"], look["art"] = id, picture
	}
	return look
}

func (c *compiler) resolveReferences() {
	var tokens []string
	var unsound []*Card // nil for what is not in a card
	for _, id := range c.ids {
		if c.byID[id].Value["token"] == true {
			tokens = append(tokens, id)
		}
	}
	for _, r := range c.checker.References {
		name, faults := r.Node.Text, len(c.findings)
		switch card := c.byID[name]; {
		case r.Is == "file":
			r.Baked = c.packFile(r)
		case c.partial, card == nil && c.nameless:
			unsound = append(unsound, c.owners[r]) // there is no telling, so no judging its words either
		case r.Is == "token" && card == nil:
			c.findings.Addf(r.Node.At, "missing-token", name, "there is no token %q%s", name, c.hint(name, tokens))
		case r.Is == "token" && card.Value["token"] != true && card.sound:
			c.findings.Addf(r.Node.At, "missing-token", name, "%q is not a token; give it token: true", name)
		case card == nil:
			c.findings.Addf(r.Node.At, "missing-card", name, "there is no card %q%s", name, c.hint(name, c.ids))
		}
		if len(c.findings) != faults && r.Is != "file" {
			unsound = append(unsound, c.owners[r])
		}
	}
	for _, card := range unsound {
		if card != nil {
			card.sound = false
		} else {
			c.rulesSound = false
		}
	}
}

// build asks the rules what the types could not. It keeps quiet about whatever
// already has a finding, since the rules saw only part of that.
func (c *compiler) build(p *pack.Pack) (g dw.Game) {
	clean := c.rulesSound && !slices.ContainsFunc(c.Cards, func(card *Card) bool { return !card.sound })
	defer func() {
		if cause := recover(); cause != nil && clean {
			c.findings.Addf(c.manifest.At, "illegal-content", "", "the rules panicked on this content: %v", cause)
		}
	}()
	g, err := c.Spec.Build(p)
	faults, ok := errors.AsType[pack.Faults](err)
	if err != nil && !ok {
		faults = pack.Faults{{Message: err.Error()}}
	}
	for _, f := range faults {
		n, card := c.rules, c.byID[f.Card]
		if card != nil {
			n = card.Node
		}
		if clean || card != nil && card.sound || f.Card == "" && f.Field != "" && c.rulesSound {
			n = n.Nearest(f.Field)
			c.findings.Addf(n.At, "illegal-content", n.Text, "%s", describe(f))
		}
	}
	return g
}

func describe(f pack.Fault) string {
	if f.Card == "" {
		return f.Message
	}
	return fmt.Sprintf("%s: %s", f.Card, f.Message)
}
