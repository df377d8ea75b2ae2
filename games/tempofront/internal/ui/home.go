package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/table"
)

func (p page) home() g.Node {
	right, all := p.score()
	newcomer := len(p.Answers) == 0 && p.Played == 0 && !p.Playing
	gateway := func(id string, link, about g.Node) g.Node {
		return Li(A(ID("to-"+id), Class("gateway"), link, B(p.Say("front."+id)), Span(about)))
	}
	progress := p.Say("front.guide.about")
	if len(p.Answers) > 0 {
		progress = p.Say("guide.score", "right", right, "all", all)
	}
	return Div(ID("home"), Class("leaf hall"),
		Div(Class("hero"),
			Div(Class("hero-words"), H2(p.Say("front.title")), P(p.Say("front.about")),
				Div(Class("buttons"),
					g.If(p.Playing, A(ID("resume"), Class("button large"), primary, Href(table.Resume), Span(p.Say("lobby.resume")))),
					g.If(newcomer, A(ID("learn"), Class("button large"), primary, Href("#guide/"+lessons[0].id), Span(p.Say("front.learn")))),
					A(ID("to-play"), Class("button large"), g.If(!newcomer && !p.Playing, primary), Href("#play/0"), p.Say("front.play")),
					A(ID("to-online"), Class("button large"), table.Service(), p.Say("service.enter")),
					A(ID("to-room"), Class("button large"), table.Friends(), p.Say("front.friends"))),
				g.If(p.Played > 0, P(Class("muted"), p.Say("front.record", "played", p.Played, "won", p.Won)))),
			Div(Class("showcase"), g.Map(p.showcase(), func(id string) g.Node { return p.Card(id) }))),
		Ul(Class("gateways"),
			gateway("guide", Href("#guide/"+p.nextLesson()), progress),
			gateway("reference", Href("#reference"), p.Say("front.reference.about")),
			gateway("cards", Href(table.Cards), p.Say("front.cards.about")),
			gateway("replays", Href(table.Archive), p.Say("front.replays.about"))))
}

// showcase is three Leaders, with the player's own in the middle.
func (p page) showcase() []string {
	starters, at := p.game.Starters, 0
	for i, s := range starters {
		if s.ID == p.Decks[0] {
			at = i
		}
	}
	leader := func(step int) string { return starters[(at+step)%len(starters)].Leader }
	return []string{leader(2), leader(0), leader(3)}
}
