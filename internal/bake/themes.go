package bake

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
)

// framework has the themes that any pack may extend. Its default holds the token contract.
var framework = edition.Plain(dw.Info{})

func keys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// checkThemes returns the themes for the pack, the default first.
func (c *compiler) checkThemes() []map[string]any {
	themes, nodes := []map[string]any{}, map[string]*source.Node{}
	for i, file := range c.themes {
		faults := len(c.findings)
		theme := c.checker.Check(file.node, themeShape, "a theme")
		id, _ := theme["id"].(string)
		id = cmp.Or(id, file.id)
		if id == "" {
			c.findings.Addf(file.node.At, "missing-field", "", "a theme needs id, as none can be made from this file's name")
			continue
		}
		if nodes[id] != nil || framework.Theme(id).ID == id {
			c.findings.Addf(file.node.Nearest("id").At, "duplicate-id", id, "there is already a theme called %q", id)
			continue
		}
		theme["id"], nodes[id] = id, file.node
		c.themes[i] = themeFile{id, file.node, len(c.findings) == faults || wordsAreWhole(file.node, theme)}
		looks, _ := theme["cards"].(map[string]any)
		for card, look := range looks {
			seeded(card, look.(map[string]any))
		}
		quoteTypefaces(theme)
		c.checkTokens(file.node)
		themes = append(themes, theme)
	}
	for _, theme := range themes {
		if id := theme["id"].(string); !c.checkParent(id, nodes) {
			delete(theme, "extends")
			c.themes[slices.IndexFunc(c.themes, func(f themeFile) bool { return f.node == nodes[id] })].sound = false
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

// wordsAreWhole reports that a theme's faults cost it no word, term or parent.
func wordsAreWhole(n *source.Node, theme map[string]any) bool {
	for _, section := range []string{"words", "terms"} {
		kept, _ := theme[section].(map[string]any)
		if written := n.Get(section); misspelt(n, themeShape, section) || written != nil && (written.Kind != source.Table || len(written.Keys) != len(kept)) {
			return false
		}
	}
	return n.Kind == source.Table && !misspelt(n, themeShape, "extends") && (n.Get("extends") == nil || theme["extends"] != nil)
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
	if !c.nameless {
		c.checkKeys(n, "cards", "missing-card", c.ids)
	}
	extends := n.Get("extends") != nil && n.Get("extends").Kind != source.Empty || misspelt(n, themeShape, "extends")
	for _, section := range []struct {
		name   string
		tokens []string
	}{{"colours", keys(contract.Colours)}, {"gradients", keys(contract.Gradients)}, {"fonts", keys(contract.Fonts)}} {
		c.checkKeys(n, section.name, "unknown-token", section.tokens)
		if lacking := lackingTokens(n.Get(section.name), section.tokens); len(lacking) > 0 && !extends && !misspelt(n, themeShape, section.name) {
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

// lackingTokens leaves out those that are only misspelt.
func lackingTokens(section *source.Node, tokens []string) []string {
	meant := map[string]bool{}
	if section != nil {
		for _, key := range section.Keys {
			meant[finding.Nearest(key.Text, tokens)] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(tokens), func(token string) bool { return meant[token] })
}

func (c *compiler) checkFrame(frame *source.Node) {
	named := []*source.Node{frame.Get("corner")}
	for _, key := range []string{"stats", "side", "marks", "tags"} {
		if list := frame.Get(key); list != nil {
			named = append(named, list.Items...)
		}
	}
	for _, n := range named {
		if n != nil && n.Text != "" && c.CardShape.Field(n.Text) == nil {
			c.findings.Addf(n.At, "unknown-field", n.Text, "a card has no field %q%s", n.Text, finding.Hint(n.Text, c.CardShape.Names()))
		}
	}
}

func (c *compiler) checkKeys(theme *source.Node, section, code string, known []string) {
	n := theme.Get(section)
	if n == nil || c.partial && section == "cards" {
		return
	}
	sorted := slices.Sorted(slices.Values(known))
	for _, key := range n.Keys {
		if _, found := slices.BinarySearch(sorted, key.Text); !found {
			c.findings.Addf(key.At, code, key.Text, "%s has nothing called %q%s", section, key.Text, c.hint(key.Text, known))
		}
	}
}
