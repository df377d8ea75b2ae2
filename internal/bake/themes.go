package bake

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// framework has the themes that any pack may extend. Its default holds the token contract.
var framework = pack.Plain(dw.Info{})

func keys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// checkThemes returns the themes for the pack, the default first.
func (c *compiler) checkThemes() []map[string]any {
	themes, nodes := []map[string]any{}, map[string]*source.Node{}
	for i, file := range c.themes {
		theme := c.checker.Check(file.node, themeShape, "a theme")
		id, _ := theme["id"].(string)
		id = cmp.Or(id, file.id)
		if nodes[id] != nil || framework.Theme(id).ID == id {
			c.findings.Addf(file.node.Nearest("id").At, "duplicate-id", id, "there is already a theme called %q", id)
			continue
		}
		theme["id"], c.themes[i].id, nodes[id] = id, id, file.node
		looks, _ := theme["cards"].(map[string]any)
		for card, look := range looks {
			seeded(card, look.(map[string]any))
		}
		c.checkTokens(file.node)
		themes = append(themes, theme)
	}
	for _, theme := range themes {
		if !c.checkParent(theme["id"].(string), nodes) {
			delete(theme, "extends")
		}
	}
	wanted := c.Manifest.Theme
	if at := slices.IndexFunc(themes, func(t map[string]any) bool { return t["id"] == wanted }); at >= 0 {
		return slices.Concat(themes[at:at+1], themes[:at], themes[at+1:])
	}
	if wanted != "" && !c.partial {
		c.findings.Addf(c.manifest.Get("theme").At, "missing-theme", wanted, "there is no theme %q%s", wanted, finding.Hint(wanted, keys(nodes)))
	}
	return themes
}

func (c *compiler) checkParent(id string, nodes map[string]*source.Node) bool {
	n := nodes[id].Get("extends")
	choices := keys(nodes)
	for _, t := range framework.Themes() {
		choices = append(choices, t.ID)
	}
	if n != nil && n.Text != "" && !slices.Contains(choices, n.Text) {
		if !c.partial {
			c.findings.Addf(n.At, "missing-theme", n.Text, "there is no theme %q%s", n.Text, finding.Hint(n.Text, choices))
		}
		return false
	}
	for parent, steps := n, 0; parent != nil && steps <= len(nodes); parent, steps = nodes[parent.Text].Get("extends"), steps+1 {
		if parent.Text == id {
			c.findings.Addf(n.At, "cyclic-dependency", n.Text, "%q extends this theme in turn, directly or through others", n.Text)
			return false
		}
	}
	return true
}

// checkTokens holds a theme to the contract. One that extends nothing must give
// every colour, gradient and typeface itself.
func (c *compiler) checkTokens(n *source.Node) {
	contract := framework.Theme("")
	c.checkKeys(n, "motion", "unknown-token", keys(contract.Motion))
	c.checkKeys(n, "reduced_motion", "unknown-token", keys(contract.Motion))
	c.checkKeys(n, "cards", "missing-card", c.ids)
	for _, section := range []struct {
		name   string
		tokens []string
	}{{"colours", keys(contract.Colours)}, {"gradients", keys(contract.Gradients)}, {"fonts", keys(contract.Fonts)}} {
		c.checkKeys(n, section.name, "unknown-token", section.tokens)
		lacking := slices.DeleteFunc(section.tokens, func(token string) bool { return n.Get(section.name).Get(token) != nil })
		if n.Get("extends") == nil && len(lacking) > 0 {
			c.findings.Addf(n.Nearest(section.name).At, "missing-token", section.name,
				"%s lacks %s; give them, or extend a theme that has them", section.name, strings.Join(lacking, ", "))
		}
	}
	if frames := n.Get("frames"); frames != nil {
		for _, frame := range frames.Items {
			c.checkFrame(frame)
		}
	}
}

func (c *compiler) checkFrame(frame *source.Node) {
	named := []*source.Node{frame.Get("corner")}
	if stats := frame.Get("stats"); stats != nil {
		named = append(named, stats.Items...)
	}
	for _, n := range named {
		if n != nil && n.Text != "" && c.CardShape.Field(n.Text) == nil {
			c.findings.Addf(n.At, "unknown-field", n.Text, "a card has no field %q%s", n.Text, finding.Hint(n.Text, c.CardShape.Names()))
		}
	}
}

func (c *compiler) checkKeys(theme *source.Node, section, code string, known []string) {
	n := theme.Get(section)
	if n == nil || c.partial {
		return
	}
	sorted := slices.Sorted(slices.Values(known))
	for _, key := range n.Keys {
		if _, found := slices.BinarySearch(sorted, key.Text); !found {
			c.findings.Addf(key.At, code, key.Text, "%s has nothing called %q%s", section, key.Text, finding.Hint(key.Text, known))
		}
	}
}

var (
	placeholder = regexp.MustCompile(`\{([^|{}]*?)(?:\.plural)?[|}]`)
	unworded    = regexp.MustCompile(`⟦(.*?)⟧`)
)

// checkWords needs the themes with all that they inherit.
func (c *compiler) checkWords(p *pack.Pack) {
	for _, file := range c.themes {
		theme, n := p.Theme(file.id), file.node
		parent := framework.Theme("")
		if from := p.Theme(theme.Extends); n.Get("extends") != nil && from.ID == theme.Extends {
			// The game's first theme says which words and sounds there are; a skin can only change them.
			parent = from
			c.checkKeys(n, "words", "unknown-token", keys(parent.Words))
			c.checkKeys(n, "sounds", "unknown-token", keys(parent.Sounds))
			c.checkKeys(n, "groups", "unknown-token", keys(parent.Groups))
		}
		c.checkPlaceholders(n.Get("words"), theme, parent)
	}
	for _, id := range c.ids {
		if card := c.byID[id]; card.sound {
			c.checkRulesText(id, card, p)
		}
	}
}

// checkPlaceholders allows terms, and the arguments that the replaced words had.
func (c *compiler) checkPlaceholders(words *source.Node, theme, parent *pack.Theme) {
	if words == nil {
		return
	}
	for i, key := range words.Keys {
		replaced, replaces := parent.Words[key.Text]
		if !replaces {
			continue
		}
		known := append(placeholders(replaced), keys(theme.Terms)...)
		for _, name := range placeholders(words.Items[i].Text) {
			if !slices.Contains(known, name) {
				c.findings.Addf(words.Items[i].At, "unknown-term", name, "{%s} is neither a term nor something that %s is told%s",
					name, key.Text, finding.Hint(name, known))
			}
		}
	}
}

func placeholders(template string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		names = append(names, strings.ToLower(match[1]))
	}
	return names
}

func (c *compiler) checkRulesText(id string, card *Card, p *pack.Pack) {
	for _, theme := range p.Themes() {
		for _, line := range theme.Rules(id) {
			if lack := unworded.FindStringSubmatch(line.String()); lack != nil {
				c.findings.Addf(card.Node.Nearest("abilities").At, "missing-words", line.String(),
					"the rules text of %s cannot be written: theme %s lacks %s", id, theme.ID, lack[1])
				return
			}
		}
	}
}
