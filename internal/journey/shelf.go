package journey

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/pack"
)

func deckLink(id string, query ...string) string { return link("deck", append(query, "id", id)...) }

// fitness says in a word where a deck can be played.
func (p *page) fitness(v deck.Verdict) g.Node {
	switch {
	case v.Ready:
		return Span(Class("label good"), glyph("check"), p.say("fit.ready"))
	case v.Legal:
		return Span(Class("label"), p.say("fit.legal"))
	}
	return Span(Class("label bad"), p.say("fit.draft"))
}

func (p *page) shelf() (g.Node, error) {
	if p.query("new") != "" {
		return p.leaderChoice(), nil
	}
	decks, err := p.Decks.List(p.ctx, p.who)
	return g.Group{
		p.heading("decks", Div(Class("buttons"), A(ID("new-deck"), Class("button"), primary, Href("decks?new=1"), glyph("plus"), p.say("decks.new")),
			A(ID("to-paste"), Class("button"), Href("paste"), p.say("paste"))), "n", len(decks), "most", p.content.MaxDecks),
		g.If(len(decks) == 0, P(Class("empty"), p.say("decks.none"))),
		Ul(ID("shelf"), Class("shelf"), g.Map(decks, func(d deck.Saved) g.Node {
			return Li(A(ID("deck-"+d.ID), Class("box"), Href(deckLink(d.ID)), p.portrait(d.Leader), B(g.Text(d.Name)), p.aspects(d.Leader),
				Span(Class("gauged"), p.fitness(d.Verdict), Span(Class("fine"), p.say("deck.size", "n", d.Size, "all", p.rules.Size)))))
		})),
	}, err
}

// leaderPicker is the field called leader.
func (p *page) leaderPicker(chosen string) g.Node {
	offered := slices.DeleteFunc(p.leaders(), func(c pack.DeckCard) bool { return c.ID != chosen && !p.league.Bank.InPlay(c.ID) })
	return Div(Class("starters"), Role("radiogroup"), Aria("label", p.words("column.leader")), g.Map(offered, func(c pack.DeckCard) g.Node {
		return Label(ID("leader-"+c.ID), Class("starter"), Input(Type("radio"), Name("leader"), Value(c.ID), Required(), g.If(c.ID == chosen, Checked())), p.Card(c.ID), p.lock(c.ID))
	}))
}

func (p *page) leaderChoice() g.Node {
	return g.Group{p.heading("decks.leader", nil), p.form("decks?new=1", p.leaderPicker(p.value("leader")),
		Div(Class("commit"), Label(Class("switch"), Input(ID("prefill"), Type("checkbox"), Name("prefill")), p.say("decks.prefill")), p.submit("decks.build")))}
}

func (p *page) newDeck() (string, error) {
	draft := deck.Draft{Deck: pack.Deck{Leader: p.value("leader")}}
	if !p.deckCard(draft.Leader).Leader {
		return "", p.refusal("leader")
	}
	if at := slices.IndexFunc(p.rules.Starters, func(s pack.Starter) bool { return s.Leader == draft.Leader }); at >= 0 && p.value("prefill") != "" {
		draft.Name, draft.Deck = p.Theme.Word(p.rules.Starters[at].ID), p.rules.Starters[at].Deck
	}
	saved, err := p.Decks.Save(p.ctx, p.who, draft)
	return deckLink(saved.ID), err
}
