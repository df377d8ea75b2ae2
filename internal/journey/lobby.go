package journey

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/online"
	"github.com/deckwright/deckwright/internal/service"
)

func (p *page) lobby() (g.Node, error) {
	decks, err := p.Decks.List(p.ctx, p.who)
	if err != nil {
		return nil, err
	}
	ready := slices.ContainsFunc(decks, isReady)
	enter := func(queue string, attributes ...g.Node) g.Node {
		return Button(ID("enter-"+queue), g.Attr("form", "muster"), Name("queue"), Value(queue), g.If(!ready, Disabled()), g.Group(attributes), p.say("queue."+queue+".go"))
	}
	visit := func(name string) g.Node {
		return A(ID("to-"+name), Class("button"), Href(name), p.say("queue."+name+".go"))
	}
	ranked := enter(arena.Ranked, Class("button large"), primary)
	if _, err := p.league.Season(p.ctx); err != nil || !p.isOn(service.FlagRanked) {
		ranked = P(Class("label"), p.say("closed"))
	}
	modes := g.Group{
		p.mode(0, arena.Ranked, Div(Class("named ladder"), p.emblem(p.standing.Rank), B(p.text(p.standing.Rank.Name)), Span(Class("muted"), number(p.standing.Rating))), ranked),
		p.mode(1, arena.Casual, enter(arena.Casual, Class("button"))),
		p.mode(2, arena.Friend, enter(arena.Friend, Class("button"))),
		p.mode(3, arena.Practice, visit("practice")),
		g.If(len(p.content.Scenarios) > 0, p.mode(4, arena.Academy, visit("academy"))),
	}
	return g.Group{p.heading("lobby", nil),
		Div(Class("muster"), Div(Class("modes"), modes),
			Div(Class("column"),
				Form(ID("muster"), Class("panel"), Method("post"), Action("lobby"), p.deckPicker(decks, isReady, nil)),
				Div(Class("panel"), online.CodeForm(p.Kit, "../")))),
	}, nil
}

// mode is a way to play, under the picture of one of the game's leaders.
func (p *page) mode(at int, queue string, offer ...g.Node) g.Node {
	leaders := p.leaders()
	var pay g.Node
	if q, pays := p.content.Queue(queue); pays {
		pay = Span(Class("prize"), Span(Class("fine"), p.say("queue.win")), p.coins(q.Win.Amounts), g.If(q.Win.XP > 0, Span(p.say("xp", "n", q.Win.XP))))
	}
	return Section(ID("mode-"+queue), Class("splash"), p.Art(leaders[at%len(leaders)].ID),
		Div(H2(p.say("queue."+queue)), P(p.say("queue."+queue+".about", "seconds", p.content.Clocks.DecisionSeconds)), pay, g.Group(offer)))
}

func isReady(d deck.Saved) bool { return d.Ready }

func isLegal(d deck.Saved) bool { return d.Legal }

// deckPicker is the field called deck. It starts on the one asked for, or else the last played.
func (p *page) deckPicker(decks []deck.Saved, will func(deck.Saved) bool, more g.Node) g.Node {
	usable := slices.DeleteFunc(slices.Clone(decks), func(d deck.Saved) bool { return !will(d) })
	chosen := ""
	for _, prefer := range []func(deck.Saved) bool{will, func(d deck.Saved) bool { return d.LastUsed }, func(d deck.Saved) bool { return d.ID == p.r.FormValue("deck") }} {
		if at := slices.IndexFunc(usable, prefer); at >= 0 {
			chosen = usable[at].ID
		}
	}
	if at := slices.IndexFunc(usable, func(d deck.Saved) bool { return d.ID == chosen }); at > 0 {
		usable[0], usable[at] = usable[at], usable[0] // so that it shows without scrolling
	}
	decks = slices.Concat(usable, slices.DeleteFunc(slices.Clone(decks), will))
	return FieldSet(Class("form"), Legend(p.say("picker")),
		Div(Class("picks"), g.Map(decks, func(d deck.Saved) g.Node {
			note := p.aspects(d.Leader)
			if !will(d) {
				note = p.fitness(d.Verdict)
			}
			return pick("deck", d.ID, d.ID == chosen, p.portrait(d.Leader), d.Name, note, g.If(!will(d), Disabled()))
		}), more),
		P(Class("fine"), g.If(chosen == "" && more == nil, g.Group{p.say("picker.none"), g.Text(" ")}), A(Href("decks"), Class("aside"), p.say("picker.edit"))))
}

// pick is one choice of several, with a picture.
func pick(field, value string, chosen bool, picture g.Node, name string, note g.Node, attributes ...g.Node) g.Node {
	return Label(ID(field+"-"+value), Class("pick"), Input(Type("radio"), Name(field), Value(value), Required(), g.If(chosen, Checked()), g.Group(attributes)),
		picture, Span(Class("grow"), B(g.Text(name)), note))
}

func (p *page) enter() (string, error) {
	if p.value("queue") == arena.Friend {
		return following(p.Arena.Invite(p.ctx, p.who, p.value("deck")))
	}
	return following(p.Arena.Enqueue(p.ctx, p.who, p.value("queue"), p.value("deck")))
}

func tableAt(s arena.Status) string { return "../join/" + s.Code }

// following names the page for what an account has just begun.
func following(s arena.Status, err error) (string, error) {
	if s.State == arena.Playing {
		return tableAt(s), err
	}
	return "queue", err
}

func (p *page) invitation() (g.Node, error) {
	asked, err := p.Arena.Invitation(p.ctx, p.query("code"))
	switch err = p.Guessed(p.r, err); {
	case p.whereabouts.Code != "" && p.whereabouts.Code == p.query("code"):
		return nil, elsewhere("queue")
	case err != nil:
		return nil, err
	case asked.Game != p.Pack.ID:
		return nil, elsewhere("../" + asked.Game + "/" + p.here())
	}
	decks, err := p.Decks.List(p.ctx, p.who)
	p.title = p.words("friend", "name", asked.Host)
	return Div(Class("vigil"), P(Class("eyebrow"), p.say("queue.friend")), H1(Class("grow"), g.Text(p.title)),
		P(Class("muted"), p.say("friend.about", "seconds", p.content.Clocks.DecisionSeconds)),
		Form(Class("form panel"), Method("post"), Action(p.here()), p.deckPicker(decks, isReady, nil), p.submit("friend.go"))), err
}

func (p *page) accept() (string, error) {
	if err := p.Guessed(p.r, nil); err != nil {
		return "", err
	}
	status, err := p.Arena.Accept(p.ctx, p.who, p.query("code"), p.value("deck"))
	return following(status, p.Guessed(p.r, err))
}
