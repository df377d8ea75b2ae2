package rules

import (
	"fmt"
	"slices"

	"github.com/deckwright/deckwright/pack"
)

// A linter judges the design of cards that the rules can already play.
type linter struct {
	*Set
	faults pack.Faults
}

// Lint implements [pack.Linter].
func (g Game) Lint() pack.Faults {
	l := &linter{Set: g.Set}
	for i, c := range g.Cards {
		l.lintBudget(c)
		l.lintDeadText(c)
		for _, other := range g.Cards[:i] {
			l.lintPair(c, other)
		}
	}
	if g.Standards != nil {
		l.lintSet(*g.Standards)
	}
	return l.faults
}

func (l *linter) flag(when bool, c *Card, field, format string, args ...any) {
	if when {
		l.faults.Addf(c.ID, field, format, args...)
	}
}

func tenths(n int) string {
	return fmt.Sprintf("%s%d.%d", map[bool]string{true: "-"}[n < 0], max(n, -n)/10, max(n, -n)%10)
}

func (l *linter) lintBudget(c *Card) {
	b := l.Budget(c)
	l.flag(max(b.Points-b.Allowed, b.Allowed-b.Points) > budgetSlack, c, "focus",
		"it comes to %s points, but its Focus allows %s, give or take %s", tenths(b.Points), tenths(b.Allowed), tenths(budgetSlack))
	l.flag(c.Type == Entity && (c.Strike < 2 || c.Strike > 4), c, "strike", "Strike Time is 3, or 2 if fast and 4 if huge")
	if usual := (c.Focus+1)/2 + 1; b.Allowed > 0 && c.Type != Reaction {
		l.flag(max(c.Time-usual, usual-c.Time) > 1, c, "time", "its Time should be within 1 of %d", usual)
	}
}

func (l *linter) lintDeadText(c *Card) {
	isStructure := c.traits&structure != 0
	l.flag(slices.Contains(c.Subtypes, "structure") != isStructure, c, "subtypes", "the subtype structure goes with the keyword")
	l.flag(isStructure && (c.traits&(mobile|rapid) != 0 || c.firesOn&(1<<onStrike|1<<onShift) != 0), c, "keywords", "a Structure never Strikes or moves")
	l.flag(c.prepare > c.Focus, c, "keywords", "Prepare %d saves more Focus than it costs", c.prepare)
	l.flag(c.Type == Site && len(c.abilities) == 0, c, "type", "a Site must do more than add Presence")
	l.flag(c.Type != Entity && c.Type != Site && len(c.abilities) == 0, c, "type", "it does nothing")
	l.flag(c.Type == Leader && l.starterNamed(c.ID) < 0, c, "type", "this Leader has no starter")
}

func (l *linter) lintPair(c, other *Card) {
	if c.Type != other.Type || c.Token || other.Token {
		return
	}
	better, worse, rivals := l.covers(c, other), l.covers(other, c), true
	what := "it"
	if c.Type == Leader {
		what = "its Command"
		better, worse = l.abilityCovers(c.activations[0], other.activations[0]), l.abilityCovers(other.activations[0], c.activations[0])
	} else if better != worse {
		rivals = l.shareADeck(c, other)
	}
	l.flag(better && worse, c, "id", "%s is the same as %s", what, other.ID)
	l.flag(rivals && worse && !better, c, "id", "%s is strictly worse than %s", what, other.ID)
	l.flag(rivals && better && !worse, other, "id", "%s is strictly worse than %s", what, c.ID)
}
