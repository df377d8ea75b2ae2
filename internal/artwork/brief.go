package artwork

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// A Brief is what a game asks of its pictures, in gates/art.yaml.
type Brief struct {
	Style    string            `json:"style,omitempty" range:"1..2000"`
	Aspect   string            `json:"aspect,omitempty"`
	Pixels   int               `json:"pixels,omitempty" range:"1..8192"`
	Hues     map[string]Band   `json:"hues,omitempty"`
	Marked   []string          `json:"marked,omitempty"`
	Subjects map[string]string `json:"subjects,omitempty" range:"1..2000"`
}

// ReadBrief reads a game's brief over the defaults.
func ReadBrief(b *bake.Baked) (Brief, finding.List) {
	brief := Brief{Style: "Card game illustration, one subject, a bold silhouette, a plain background.", Pixels: 300}
	root, findings := b.Folder.Settings("art", &brief)
	if _, err := ParseAspect(brief.Aspect); err != nil && brief.Aspect != "" {
		findings.Addf(root.Nearest("aspect").At, "bad-value", brief.Aspect, "%v", err)
		brief.Aspect = ""
	}
	ids, groups, kinds := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, card := range b.Pack.Cards() {
		ids[card.ID], groups[card.Group] = true, true
		kinds[card.ID], kinds[card.Group], kinds[card.Type] = true, true, true
	}
	check := func(names []*source.Node, known map[string]bool, what string) {
		delete(known, "")
		for _, n := range names {
			if n.Kind == source.Scalar && !known[n.Text] {
				findings.Addf(n.At, "unknown-choice", n.Text, "no card has the %s %q%s", what, n.Text, finding.Hint(n.Text, slices.Sorted(maps.Keys(known))))
			}
		}
	}
	section := func(name string) *source.Node { return cmp.Or(root.Get(name), new(source.Node)) }
	check(section("hues").Keys, groups, "group")
	check(section("subjects").Keys, ids, "id")
	check(section("marked").Items, kinds, "type, group or id")
	return brief, findings
}

// ParseAspect reads a ratio such as 4:5, as width over height.
func ParseAspect(text string) (float64, error) {
	across, down, _ := strings.Cut(text, ":")
	width, _ := strconv.ParseFloat(strings.TrimSpace(across), 64)
	height, _ := strconv.ParseFloat(strings.TrimSpace(down), 64)
	if ratio := width / height; width > 0 && ratio >= 0.1 && ratio <= 10 {
		return ratio, nil
	}
	return 0, fmt.Errorf("an aspect is width:height, from 1:10 to 10:1, not %.40q", text)
}

// Wants reports whether a card needs a picture of its own.
func (b Brief) Wants(card pack.Card) bool {
	return !slices.ContainsFunc(b.Marked, func(name string) bool { return name == card.ID || name == card.Type || name == card.Group })
}

// Prompt describes a card's picture for an image generator or a painter. It ends
// with the style, word for word, so that a generator's flags may stand there.
func (b Brief) Prompt(t *pack.Theme, card pack.Card) string {
	look, art := t.Look(card.ID), cmp.Or(t.Look(card.ID).Art, new(pack.Art))
	parts := []string{look.Name}
	if card.Group != "" {
		parts[0] += " (" + t.Word(card.Group) + ")"
	}
	if art.Figure != "" && art.Figure != "none" && b.Subjects[card.ID] == "" {
		parts = append(parts, "Subject: "+art.Figure)
	}
	parts = append(parts, cmp.Or(b.Subjects[card.ID], look.Flavour))
	if band, ok := b.Hues[card.Group]; art.Ink {
		parts = append(parts, "Black ink on plain white, no colour")
	} else if ok {
		parts = append(parts, fmt.Sprintf("Mostly %s, within hues %d° to %d°", HueName(band.Middle()), band.From, band.To))
	}
	parts = append(parts, "No lettering, signature or border", "Aspect ratio "+cmp.Or(b.Aspect, "1:1"))
	var prompt []string
	for _, part := range parts {
		if part = strings.Join(strings.Fields(part), " "); part != "" {
			if strings.TrimRight(part, `.!?…"”`) == part {
				part += "."
			}
			prompt = append(prompt, part)
		}
	}
	return strings.Join(append(prompt, strings.Fields(b.Style)...), " ")
}
