package ui

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

func (s *screen) hand() g.Node {
	return Div(ID("hand"), Class("hand"), table.Hand(s.Words("table.hand")), g.Map(picksOf(s.view.Hand), s.heldCard))
}

func (s *screen) heldCard(held heldCard) g.Node {
	picked := slices.Contains(s.Picks, held.pick)
	paid := picked && s.byHand && !s.move.Cards.Has(held.Card)
	joins := !s.byHand && s.joins(held.Card)
	return Button(ID("hold-"+held.pick), Class("holder"), Aria("disabled", strconv.FormatBool(len(s.legal) == 0)),
		g.If(len(s.legal) > 0, table.Pick(held.pick, picked)), g.If(paid, Data("paid", "")), g.If(joins, Data("joins", "")),
		g.If(!picked && s.lesson.cards.Has(held.Card), Data("asked", "")),
		s.Card(held.String(), table.Travels(held.pick, "gathering")),
		Span(Class("caption"), s.caption(held.Card, picked, paid, joins)))
}

// caption is a card's preview in two or three words.
func (s *screen) caption(c rules.Card, picked, paid, joins bool) g.Node {
	line := func(key string, args ...any) g.Node { return Span(g.Text(s.Words(key, args...))) }
	switch {
	case len(s.legal) == 0:
		return nil
	case paid:
		return line("caption.pays", "n", s.view.Value(c))
	case picked:
		return line("caption.played")
	case s.byHand:
		return line("caption.worth", "n", s.view.Value(c))
	case c == rules.Heretic:
		return line("caption.heretic")
	}
	m, ruin := s.alone(c), "caption.ruin"
	if joins {
		m.Cards, ruin = s.move.Cards.With(c), "caption.joins"
	}
	p := s.view.Preview(m)
	result := line("caption.due", "n", p.Due)
	if p.Fate != "" {
		result = Span(Class("good"), g.Text(s.Words("caption."+p.Fate)))
	} else if p.Short && p.Warning != rules.DependsOnDraw {
		result = Span(Class("bad"), g.Text(s.Words("caption.short", "n", p.Due)))
	}
	return g.Group{line(ruin, "n", p.Ruin), result}
}
