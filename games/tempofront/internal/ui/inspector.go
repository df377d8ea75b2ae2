package ui

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/pack"
)

// inspected returns the card that matters most now: the picked one, the one that
// asks or waits on the chain, or else the near Leader.
func (b *battle) inspected() (*rules.Card, *rules.Piece) {
	if c, piece := b.cardAt(b.picked); c != nil {
		return c, piece
	}
	if b.choice != nil {
		return b.choice.Card, nil
	}
	for _, link := range slices.Backward(b.chain) {
		if link.Card != nil {
			return link.Card, b.view.At(link.Source)
		}
	}
	leader := b.view.At(rules.LeaderAt(b.near))
	return leader.Card, leader
}

// inspector is beside the board, on a screen that is wide enough.
func (b *battle) inspector() g.Node {
	return Section(ID("inspector"), Class("inspector"), TabIndex("0"), Aria("label", b.Words("inspector.title")), b.inspection(b.inspected()))
}

const standingID = "standing"

// standing is the inspector for a picked card in play, on a screen that is not.
func (b *battle) standing() g.Node {
	c, piece := b.cardAt(b.picked)
	if piece == nil {
		return nil
	}
	return b.Dialog(standingID, b.name(c.ID), Div(Class("details-of"), b.inspection(c, piece)))
}

// inspection shows a card at full size, as it stands, and explains its words.
func (b *battle) inspection(c *rules.Card, piece *rules.Piece) g.Node {
	var now map[string]int
	if piece != nil && c.Type == rules.Entity {
		now = map[string]int{"power": piece.Power, "vitality": piece.Vitality - piece.Damage, "presence": piece.Presence}
	}
	facts := b.facts(c, piece)
	terms := []string{}
	for _, span := range slices.Concat(b.rulesOf(c.ID), slices.Concat(facts...)) {
		if b.Theme.Help(span.Term) != "" && !slices.Contains(terms, span.Term) && !slices.Contains(everyday, span.Term) {
			terms = append(terms, span.Term)
		}
	}
	return g.Group{b.CardInPlay(c.ID, now), Div(
		Ul(Class("standing"), Li(b.Text(b.term(c.Type))), g.Map(facts, func(fact pack.Text) g.Node { return Li(b.Text(fact)) })),
		b.glossary(terms))}
}

// everyday terms keep their tooltips, but are on too many cards to explain each time.
var everyday = []string{"focus", "time", "entity", "leader", "cycle", "front", "power", "vitality", "presence", "strike"}

func (k kit) glossary(terms []string) g.Node {
	return Dl(Class("glossary"), g.Map(terms, func(term string) g.Node {
		return Div(Dt(g.Text(k.base.Words("glossary.term", "it", k.word(term)))), Dd(g.Text(k.base.Theme.Help(term))))
	}))
}

// facts are what a card's face does not say about it.
func (b *battle) facts(c *rules.Card, piece *rules.Piece) (facts []pack.Text) {
	add := func(when bool, key string, args ...any) {
		if when {
			facts = append(facts, b.Theme.Say(key, args...))
		}
	}
	structure := slices.ContainsFunc(c.Keywords, func(k rules.Keyword) bool { return k.Structure != nil })
	add(c.Strike > 0 && !structure, "fact.strike", "n", c.Strike)
	if piece == nil {
		return facts
	}
	add(piece.Damage > 0, "fact.damage", "n", piece.Damage, "most", piece.Vitality)
	add(piece.Spent, "fact.spent")
	add(piece.Shifted, "fact.shifted")
	add(len(piece.Used) > 0, "fact.used")
	for _, m := range b.marksOf(piece) {
		facts = append(facts, m.text)
	}
	return facts
}

// brief is the inspector in a line, for the prompt.
func (b *battle) brief(c *rules.Card, piece *rules.Piece) g.Node {
	return g.Group{
		g.If(!b.deciding() || b.choice != nil, B(g.Text(b.name(c.ID)+" "))), b.Text(b.rulesOf(c.ID)),
		g.Map(b.facts(c, piece), func(fact pack.Text) g.Node { return Span(Class("fact"), b.Text(fact)) }),
	}
}
