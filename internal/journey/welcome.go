package journey

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/pack"
)

// toWelcome sends a newcomer to choose a starter. One who came by a friend's link, to a match or a deck, is brought back to it.
func (p *page) toWelcome() string {
	if p.query("code") != "" {
		p.remember("/" + p.Pack.ID + "/" + p.here())
	}
	return "welcome"
}

// trail shows a newcomer's three steps, and what leads on from this one.
func (p *page) trail(onward g.Node) g.Node {
	step := func(name string) g.Node {
		return Li(g.If(name == p.name, Aria("current", "step")), p.say("trail."+name))
	}
	return Nav(ID("trail"), Class("trail"), Aria("label", p.words("trail")),
		Ol(step("welcome"), g.If(p.content.Guide != "", step("guide")), step("practice")), onward)
}

func (p *page) welcome() (g.Node, error) {
	if p.settledIn() {
		return nil, elsewhere("home")
	}
	p.strip = p.trail(nil)
	return g.Group{p.heading("welcome", nil, "name", p.me.Name, "size", p.rules.Size),
		p.form("welcome",
			Div(Class("starters"), Role("radiogroup"), Aria("label", p.words("trail.welcome")), g.Map(p.league.Bank.Starters(), func(s pack.Starter) g.Node {
				return Label(ID("starter-"+s.ID), Class("starter"), Input(Type("radio"), Name("leader"), Value(s.Leader), Required()),
					p.Card(s.Leader), B(g.Text(p.Theme.Word(s.ID))), p.aspects(s.Leader),
					Span(Class("fine"), g.Text(p.wordsOr("starter."+s.ID, p.Theme.Look(s.Leader).Flavour))))
			})),
			Div(Class("commit"), P(Class("fine"), p.say("welcome.once", "start", p.sum(p.content.Start.Amounts))), p.submit("welcome.go"))),
	}, nil
}

const firstPractice = "practice?welcome=1"

func (p *page) chooseStarter() (string, error) {
	if _, err := p.Decks.ChooseStarter(p.ctx, p.who, p.value("leader")); err != nil {
		return "", err
	} else if p.content.Guide == "" {
		return p.recalled(firstPractice), nil
	}
	return p.recalled("guide?welcome=1"), nil
}

func (p *page) guide() (g.Node, error) {
	if p.query("welcome") == "" {
		return p.gamePage(p.content.Guide, "lobby")
	}
	p.strip = p.trail(A(ID("onward"), Class("button"), Href(firstPractice), p.say("trail.onward")))
	return p.gamePage(p.content.Guide, firstPractice)
}

func (p *page) reference() (g.Node, error) { return p.gamePage(p.content.Reference, "home") }

// gamePage is one of the game's own pages, as local play draws it, under the masthead.
func (p *page) gamePage(name, onward string) (g.Node, error) {
	if name == "" {
		return nil, elsewhere(onward)
	}
	p.title, p.whole = p.words(p.name), true
	return browser.Shell{
		Root: "../", Title: p.fullTitle(), Screen: "screen.css", Theme: local.Stylesheet(p.Pack, p.Theme),
		Head: g.Group{sheets("frame"), script},
		Body: g.Group{Data("own", name), Data("onward", onward), p.masthead(), p.strip, p.recall()},
	}.Page(p.Pack), nil
}
