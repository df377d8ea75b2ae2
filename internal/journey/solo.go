package journey

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/chrome"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
)

// anyRival is the choice that leaves the bot's deck to chance. No starter's id can be it.
const anyRival = "_"

func (p *page) chrome() chrome.Chrome { return chrome.Chrome{Edition: p.Edition, Kit: p.Kit} }

func (p *page) practice() (g.Node, error) {
	decks, err := p.Decks.List(p.ctx, p.who)
	starters := func(field string) g.Node {
		return g.Map(p.rules.Starters, func(s pack.Starter) g.Node {
			return pick(field, s.ID, s.ID == p.r.FormValue(field), p.portrait(s.Leader), p.Theme.Word(s.ID), p.aspects(s.Leader))
		})
	}
	start := Div(Class("commit"), p.chrome().BotChoice(nil), p.submit("practice.go"))
	if p.query("welcome") != "" { // a newcomer has one deck, and no need of choices
		p.strip, p.title = p.trail(nil), p.words("practice.first")
		return Div(Class("vigil"), Div(Class("sonar"), p.portrait(p.starterLeader(p.purse.Starter))), H1(g.Text(p.title)), P(Class("muted"), p.say("practice.first.about")),
			Form(Class("buttons"), Method("post"), Action(p.here()), hidden("deck", p.purse.Starter), p.submit("practice.go"),
				g.If(len(p.content.Scenarios) > 0, A(ID("to-academy"), Class("button large"), Href("academy"), p.say("practice.tutorials")))),
			A(ID("to-home"), Class("button quiet"), Href("home"), p.say("practice.skip"))), err
	}
	return g.Group{p.heading("practice", nil),
		p.form("practice",
			Div(Class("columns"),
				Div(Class("panel"), p.deckPicker(decks, isLegal, g.Group{P(Class("fine divide"), p.say("practice.borrow")), starters("deck")})),
				Div(Class("panel"), FieldSet(Legend(p.say("practice.rival")), Div(Class("picks"),
					pick("rival", anyRival, true, Span(Class("portrait"), glyph("chance")), p.words("practice.any"), nil), starters("rival"))))),
			start),
	}, err
}

func (p *page) practise() (string, error) {
	if err := p.Opening(p.r); err != nil {
		return "", err
	}
	return following(p.Arena.Practise(p.ctx, p.who, arena.Sparring{Deck: p.value("deck"), Rival: strings.TrimPrefix(p.value("rival"), anyRival), Bot: p.value("bot")}))
}

func (p *page) academy() (g.Node, error) {
	all, err := p.Arena.Scenarios(p.ctx, p.who)
	next, open := slices.IndexFunc(all, func(s arena.Listed) bool { return !s.Done }), p.isOn(service.FlagAcademy)
	done, kinds := 0, map[string]g.Group{}
	for i, s := range all {
		if s.Done {
			done++
		}
		kinds[s.Kind] = append(kinds[s.Kind], p.lesson(s, len(kinds[s.Kind])+1, i == next, open))
	}
	return g.Group{p.heading("academy", P(Class("label"), p.say("academy.done", "n", done, "all", len(all)))),
		g.If(!open, P(Class("empty"), p.say("closed"))),
		g.Map([]string{service.Tutorial, "challenge"}, func(kind string) g.Node {
			return g.If(kinds[kind] != nil, g.Group{H2(p.say("academy." + kind + "s")), Ul(Class("lessons"), kinds[kind])})
		}),
	}, err
}

func (p *page) lesson(s arena.Listed, n int, next, open bool) g.Node {
	label, reward := "academy.go", p.prize(s.Reward)
	if s.Done {
		label, reward = "academy.again", Span(Class("label good"), glyph("check"), p.say("academy.cleared"))
	}
	return Li(ID("scenario-"+s.ID), Class("splash"), flag("next", next), p.Art(s.Leaders[0]), Div(
		H3(g.If(s.Kind == service.Tutorial, g.Textf("%d. ", n)), g.Text(s.Title)), P(g.Text(s.About)),
		P(Class("goal"), B(p.say("goal")), g.Text(" "+s.Goal)),
		Form(Class("buttons"), Method("post"), Action("academy"),
			Button(ID("study-"+s.ID), Class("button"), g.If(next, primary), g.If(!open, Disabled()), Name("scenario"), Value(s.ID),
				Aria("label", p.words(label)+": "+s.Title), p.say(label)), reward)))
}

func (p *page) study() (string, error) {
	if err := p.Opening(p.r); err != nil {
		return "", err
	}
	return following(p.Arena.Study(p.ctx, p.who, p.value("scenario")))
}
