package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide/internal/measured"
	"github.com/deckwright/deckwright/table"
)

// BotRate is the bots' measured win rate at a seat count.
func BotRate(game dw.Game, seats int) (rate float64, descents int) {
	figures, _ := measured.For(game.Info().Content)
	wins := figures.Wins[company(seats, seats == 1)]
	return wins.Value, wins.Games
}

// reckoning sets this device's results beside the bots', and shows the medals.
func (p *page) reckoning() g.Node {
	figures, known := p.measured()
	var rows g.Group
	for _, company := range companies {
		own, bots := p.profile.Results[company], figures.Wins[company]
		rows = append(rows, Tr(ID("company-"+company), Th(Scope("row"), p.words("company."+company)),
			p.rate(float64(own.Won)/float64(max(own.Played, 1)), own.Played, p.Say("reckoning.own", "wins", own.Won, "n", own.Played)),
			g.If(known, p.rate(bots.Value, bots.Games, p.Say("reckoning.sample", "n", thousands(bots.Games))))))
	}
	headings := []string{"reckoning.company", "reckoning.people"}
	if known {
		headings = append(headings, "reckoning.bots")
	}
	return p.bound(Div(Class("story"),
		Section(Class("chapter"), H3(p.words("reckoning.rates")), p.figures(headings, rows), P(Class("muted"), p.Say("reckoning.method"))),
		Section(Class("chapter"), H3(p.words("reckoning.medals")), P(Class("muted"), p.Say("reckoning.medals.about")),
			Div(Class("cabinet"), p.medals("solo"), p.medals("classic"))),
		Div(Class("buttons"), A(Class("button"), Href(table.Archive), p.words("menu.archive")),
			A(Class("button"), table.OnlineArchive(), p.words("reckoning.online")))))
}

func (p *page) rate(rate float64, sample int, note g.Node) g.Node {
	if sample == 0 {
		return Td(Small(p.Say("reckoning.none")))
	}
	return Td(B(g.Textf("%d%% ", percent(rate))), Small(note), Div(Class("meter"), Aria("hidden", "true"), I(share(percent(rate), 100))))
}

func (p *page) medals(company string) g.Node {
	return Div(ID("medals-"+company), H4(p.words("company."+company)), Ul(g.Map([]string{"Gold", "Silver", "Bronze"}, func(medal string) g.Node {
		n := p.profile.Results[company].Medals[medal]
		return Li(g.If(n == 0, Data("unearned", "")), p.medalMark(medal), p.words("reckoning.medal", "medal", p.Words("medal."+medal), "n", n))
	})))
}

func (t teller) medalMark(medal string) g.Node {
	return Span(Class("medal-mark"), Data("group", strings.ToLower(medal)), t.kit.Icon("medal"))
}
