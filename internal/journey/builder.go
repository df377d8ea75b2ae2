package journey

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/pack"
)

// builder is the cards that a leader may take, beside the deck. Every press is saved.
func (p *page) builder() (g.Node, error) {
	d, err := p.Decks.Get(p.ctx, p.who, p.query("id"))
	if err != nil {
		return nil, err
	} else if p.query("ask") == "leader" || !p.deckCard(d.Leader).Leader {
		return g.Group{p.heading("deck.leader", A(Class("button"), Href("decks"), p.say("way.decks"))),
			p.form(deckLink(d.ID), p.leaderPicker(d.Leader), Div(Class("commit"), P(Class("fine"), p.say("deck.leader.keeps")),
				Button(ID("submit"), Class("button large"), primary, does("leader"), p.say("deck.leader.go"))))}, nil
	}
	fits := decklist.Fits(p.Game.(pack.DeckFormat), p.Theme, d.Leader)
	pool := slices.DeleteFunc(p.collectable(), func(c pack.DeckCard) bool { return !fits[c.ID] })
	slices.SortStableFunc(pool, func(a, b pack.DeckCard) int { return a.Cost - b.Cost })
	shown := p.sifted(pool)
	p.title = d.Name
	p.inspect()
	p.ask(d)
	return g.Group{H1(Class("unseen"), g.Text(d.Name)),
		Form(ID("edit"), Class("unseen"), Method("post"), Action(p.here()), live),
		Div(Class("bench"),
			Section(Class("column"), Aria("label", p.words("deck.pool")), A(Class("button skip"), Href("#deck-name"), p.say("deck.skip")),
				p.filters(pool, hidden("id", d.ID)), p.found(len(shown), deckLink(d.ID)),
				Ul(ID("binder"), Class("binder"), g.Map(shown, func(c pack.DeckCard) g.Node { return p.offer(c, d.Cards[c.ID]) }))),
			p.sheaf(d),
			Div(Class("commit"), P(B(p.say("deck.size", "n", d.Size, "all", p.rules.Size)), p.fitness(d.Verdict)),
				Button(ID("show-deck"), Class("button"), primary, g.Attr("popovertarget", "sheaf"), p.say("deck.show")))),
	}, nil
}

// sets makes a button give a card so many copies. It names the result, not the step, so it is safe to repeat.
func sets(id, card string, copies int, possible bool) g.Node {
	return g.Group{ID(id + "-" + card), g.Attr("form", "edit"), Name("set"), Value(fmt.Sprint(copies, " ", card)), g.If(!possible, Aria("disabled", "true"))}
}

func (p *page) stepper(where, card string, held, limit int) g.Node {
	name := p.cardName(card)
	return Span(Class("stepper"),
		Button(sets(where+"-less", card, max(held-1, 0), held > 0), Aria("label", p.words("deck.remove", "card", name)), glyph("minus")),
		B(number(held)),
		Button(sets(where+"-more", card, oneMore(held, limit), held < limit), Aria("label", p.words("deck.add", "card", name)), glyph("plus")))
}

func oneMore(held, limit int) int { return max(held, min(held+1, limit)) }

func (p *page) offer(c pack.DeckCard, held int) g.Node {
	owned := p.purse.Cards[c.ID]
	return Li(ID("card-"+c.ID), flag("unowned", owned == 0), flag("held", held > 0),
		Button(Class("sleeve"), sets("add", c.ID, oneMore(held, c.Limit), held < c.Limit), p.Card(c.ID)),
		Div(Class("copies"), A(ID("open-"+c.ID), live, Href(p.here("card", c.ID)), Aria("label", p.words("deck.own.of", "n", owned, "card", p.cardName(c.ID))), p.say("deck.own", "n", owned)),
			p.stepper("pool", c.ID, held, c.Limit)))
}

// sheaf is the deck itself: beside the cards on a wide screen, and over them on a narrow one.
func (p *page) sheaf(d deck.Saved) g.Node {
	asks := func(what string, attributes ...g.Node) g.Node {
		return A(ID("ask-"+what), Class("button"), live, Href(p.here("ask", what)), g.Group(attributes), p.say("deck."+what))
	}
	next := asks("craft", primary)
	if d.Ready {
		next = A(ID("play"), Class("button"), primary, Href(link("lobby", "deck", d.ID)), p.say("way.lobby"))
	} else if len(p.missing(d.Deck)) == 0 {
		next = nil
	}
	return Aside(ID("sheaf"), Class("panel sheaf"), g.Attr("popover"), Aria("label", p.words("deck.list")),
		Header(H2(p.say("deck.list")), Button(Class("button"), g.Attr("popovertarget", "sheaf"), p.Say("nav.close"))),
		Form(ID("naming"), Class("named"), Method("post"), Action(p.here()), liveTyping, hidden("do", "name"),
			A(ID("open-leader"), Class("sleeve"), live, Href(p.here("card", d.Leader)), Aria("label", p.cardName(d.Leader)), p.portrait(d.Leader)),
			Input(ID("deck-name"), Class("field"), Name("name"), Value(d.Name), maxLength(deck.MaxName), AutoComplete("off"), Aria("label", p.words("deck.name")))),
		Div(Class("gauged"), Role("status"), Span(ID("tally"), Class("tally"), p.say("deck.size", "n", d.Size, "all", p.rules.Size)), p.fitness(d.Verdict)),
		p.curve(d.Curve), Div(ID("deck-next"), Class("buttons"), next, g.If(d.Legal, A(Class("button"), Href(link("practice", "deck", d.ID)), p.say("queue.practice"))), asks("share")),
		Div(ID("problems"), p.faults(d.Faults)),
		Ul(ID("entries"), Class("entries"), g.Map(p.inOrder(d.Deck), func(id string) g.Node {
			return p.entry(d.Verdict, "entry-"+id, id, A(ID("see-"+id), Class("entry"), live, Href(p.here("card", id)), g.Text(p.cardName(id))), p.stepper("deck", id, d.Cards[id], p.deckCard(id).Limit))
		})),
		P(ID("saved"), Class("fine"), g.If(d.Size == 0, g.Group{p.say("deck.empty"), g.Text(" ")}), p.say("deck.saved")),
		Form(ID("deck-tools"), Class("buttons"), Method("post"), Action(deckLink(d.ID)),
			A(Class("button"), Href(deckLink(d.ID, "ask", "leader")), p.say("deck.leader")),
			Button(ID("duplicate"), Class("button"), does("copy"), p.say("deck.copy")), asks("delete")))
}

// inOrder lists a deck's cards by cost, and then by name.
func (p *page) inOrder(d pack.Deck) []string {
	return slices.SortedFunc(maps.Keys(d.Cards), func(a, b string) int {
		return cmp.Or(p.deckCard(a).Cost-p.deckCard(b).Cost, cmp.Compare(p.cardName(a), p.cardName(b)), cmp.Compare(a, b))
	})
}

func (p *page) entry(v deck.Verdict, key, id string, name, copies g.Node) g.Node {
	return Li(g.If(key != "", ID(key)), Data("group", p.Theme.Field(id, "group")), flag("faulty", slices.ContainsFunc(v.Faults, func(f pack.DeckFault) bool { return f.Card == id })),
		Span(Class("cost"), number(p.deckCard(id).Cost)), name, copies)
}

// faults names every one. A long run of unowned cards is folded, so that it does not bury the list.
func (p *page) faults(all []pack.DeckFault) g.Node {
	list := func(unowned bool) (items g.Group) {
		for _, f := range all {
			if (f.Code == deck.Unowned) == unowned {
				items = append(items, Li(g.Text(f.Message)))
			}
		}
		return items
	}
	rules, unowned := list(false), list(true)
	const unfolded = 2
	if len(unowned) <= unfolded {
		return Ul(ID("faults"), Class("faults"), rules, unowned)
	}
	return Ul(ID("faults"), Class("faults"), rules, Li(ID("unowned"), Details(Summary(p.say("deck.unowned", "n", len(unowned))), Ul(unowned))))
}

func (p *page) curve(copies []int) g.Node {
	const tallest = 2.6 // rem
	var bars g.Group
	label, most := p.words("deck.curve"), slices.Max(append([]int{1}, copies...))
	for cost, n := range copies {
		bars = append(bars, Span(B(g.If(n > 0, number(n))), I(Style(fmt.Sprintf("height:%.2frem", tallest*float64(n)/float64(most)))), Small(number(cost))))
		if n > 0 {
			label += " " + p.words("deck.curve.at", "n", n, "cost", cost)
		}
	}
	return Div(ID("curve"), Class("curve"), Role("img"), Title(p.words("deck.curve")), Aria("label", label), bars)
}
