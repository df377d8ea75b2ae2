package bake

import (
	"regexp"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

var (
	placeholder = regexp.MustCompile(`\{([^|{}]*?)(?:\.plural|\.signed)?[|}]`)
	unworded    = regexp.MustCompile(`⟦(.*?)⟧`)
)

// checkWords needs the themes with all that they inherit. It passes over one that
// lost words to another fault, in itself or in a theme that it extends.
func (c *compiler) checkWords(p *pack.Pack) {
	var whole []*pack.Theme
	for _, file := range c.themes {
		if !c.isWhole(file, p) {
			continue
		}
		theme, n := resolved(p, file.id), file.node
		parent := framework.Theme("")
		if from := resolved(p, theme.Extends); from.ID == theme.Extends {
			parent = from
		}
		if parent != framework.Theme("") && !theme.Base {
			// The game's first theme, or its bases, say which words and sounds there are; a skin can only change them.
			c.checkKeys(n, "words", "unknown-token", keys(parent.Words))
			c.checkKeys(n, "sounds", "unknown-token", keys(parent.Sounds))
			c.checkKeys(n, "groups", "unknown-token", keys(parent.Groups))
		}
		faults := len(c.findings)
		if c.checkPlaceholders(n.Get("words"), theme, parent); len(c.findings) == faults && !theme.Base {
			whole = append(whole, theme)
		}
		c.checkGlossary(n.Get("terms"), theme)
	}
	if len(c.themes) == 0 {
		whole = p.Themes()[:1]
	}
	c.checkRulesText(whole)
}

// resolved is [pack.Pack.Theme] for bases too.
func resolved(p *pack.Pack, id string) *pack.Theme {
	if at := slices.IndexFunc(p.Bases(), func(t *pack.Theme) bool { return t.ID == id }); at >= 0 {
		return p.Bases()[at]
	}
	return p.Theme(id)
}

func (c *compiler) isWhole(file themeFile, p *pack.Pack) bool {
	parent := slices.IndexFunc(c.themes, func(f themeFile) bool { return f.id == resolved(p, file.id).Extends })
	return file.sound && (parent < 0 || c.isWhole(c.themes[parent], p))
}

// checkPlaceholders allows terms, and the arguments that the replaced words had.
func (c *compiler) checkPlaceholders(words *source.Node, theme, parent *pack.Theme) {
	if words == nil {
		return
	}
	for i, key := range words.Keys {
		if replaced, replaces := parent.Words[key.Text]; replaces {
			c.checkTemplate(words.Items[i], theme, placeholders(replaced), "{%s} is neither a term nor something that these words are told%s")
		}
	}
}

func (c *compiler) checkGlossary(terms *source.Node, theme *pack.Theme) {
	if terms == nil {
		return
	}
	for _, term := range terms.Items {
		if help := term.Get("help"); help != nil {
			c.checkTemplate(help, theme, nil, "{%s} is not a term%s")
		}
	}
}

func (c *compiler) checkTemplate(n *source.Node, theme *pack.Theme, arguments []string, complaint string) {
	for _, name := range placeholders(n.Text) {
		if _, isTerm := theme.Terms[name]; !isTerm && !slices.Contains(arguments, name) {
			c.findings.Addf(n.At, "unknown-term", name, complaint, name, c.hint(name, slices.Concat(arguments, keys(theme.Terms))))
		}
	}
}

func placeholders(template string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		names = append(names, strings.ToLower(match[1]))
	}
	return names
}

// checkRulesText reports each thing that the themes lack once, at the first card to need it.
func (c *compiler) checkRulesText(themes []*pack.Theme) {
	reported := map[string]bool{}
	for _, id := range c.ids {
		card := c.byID[id]
		if !card.sound {
			continue
		}
		for _, theme := range themes {
			for i, line := range theme.Rules(id) {
				for _, lack := range unworded.FindAllStringSubmatch(line.String(), -1) {
					if !reported[lack[1]] {
						reported[lack[1]] = true
						c.findings.Addf(card.ruleNode(i).At, "missing-words", line.String(),
							"the rules text of %s cannot be written: theme %s lacks %s", id, theme.ID, lack[1])
					}
				}
			}
		}
	}
}

// ruleNode returns the source of a line of a sound card's rules text.
func (c *Card) ruleNode(line int) *source.Node {
	if keywords, _ := c.Value["keywords"].([]any); len(keywords) > 0 {
		if line--; line < 0 {
			return c.Node.Get("keywords")
		}
	}
	return c.Node.Get("abilities").Items[line]
}
