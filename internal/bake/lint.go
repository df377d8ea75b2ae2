package bake

import (
	"slices"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/pack"
)

// Lint points what a [pack.Linter] finds back to the source.
func (b *Baked) Lint() (findings finding.List) {
	linter, ok := b.Game.(pack.Linter)
	if !ok {
		return nil
	}
	for _, f := range linter.Lint() {
		n := b.rules
		if at := slices.IndexFunc(b.Cards, func(c *Card) bool { return c.Value["id"] == f.Card }); at >= 0 {
			n = b.Cards[at].Node
		}
		n = n.Nearest(f.Field)
		findings.Addf(n.At, "design", n.Text, "%s", describe(f))
	}
	return findings
}
