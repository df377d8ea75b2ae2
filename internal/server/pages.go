package server

import (
	"net/http"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/internal/online"
	"github.com/deckwright/deckwright/table"
)

// house draws the pages that belong to no game.
var house = table.Kit{Theme: edition.Plain(dw.Info{}).Theme("")}

func page(w http.ResponseWriter, document g.Node) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = document.Render(w) // the only failure is a client that has gone
}

func (s *Server) home(w http.ResponseWriter, _ *http.Request) {
	page(w, browser.Page("", "Deckwright", Link(Rel("stylesheet"), Href("theme.css")),
		Main(Class("front"), H1(g.Text("Deckwright")), P(Class("summary"), house.Say("home.tagline")),
			Ul(g.Map(s.Games.All(), s.playTile)), g.If(s.online, online.CodeForm(house, "")))))
}

// playTile leads to a game's service if it has one, and to play on this device either way.
func (s *Server) playTile(e *edition.Edition) g.Node {
	if !s.online || !league.Offered(e) {
		return tile(e, "", "home.play", nil)
	}
	words := e.Pack.Theme("").Say("journey.alone").String()
	return tile(e, "home", "journey.enter", A(Class("button quiet"), Style("position:relative;z-index:3;padding:0;text-decoration:underline"), Href(e.Pack.ID+"/"), g.Text(words)))
}

// tile leads to one of a game's pages. What is beside the button is its seat count, if nil.
func tile(e *edition.Edition, page, words string, beside g.Node) g.Node {
	k, info := table.Kit{Theme: e.Pack.Theme(""), Files: e.Pack.ID + "/files/"}, e.Game.Info()
	seats := "home.seats"
	if info.MinSeats == info.MaxSeats {
		seats = "home.seats.fixed"
	}
	if beside == nil {
		beside = Span(Class("muted"), g.Text(k.Words(seats, "least", info.MinSeats, "most", info.MaxSeats)))
	}
	return Li(Class("tile"), Data("game", e.Pack.ID), local.Showcase(k, e.Pack),
		H2(g.Text(e.Pack.Title)), P(Class("summary"), g.Text(e.Pack.Summary)),
		Footer(beside,
			A(Class("button large"), Data("primary", ""), Href(e.Pack.ID+"/"+page), Aria("label", k.Words(words)+" "+e.Pack.Title), k.Say(words))))
}

// homeStyle dresses each game's tile in that game's own theme.
func (s *Server) homeStyle(w http.ResponseWriter, _ *http.Request) {
	text := browser.ThemeCSS(house.Theme, ":root")
	for _, e := range s.Games.All() {
		text += browser.ThemeCSS(e.Pack.Theme(""), `[data-game="`+e.Pack.ID+`"]`)
	}
	css(w, text)
}

func (s *Server) tablePage(w http.ResponseWriter, _ *http.Request, e *edition.Edition) {
	page(w, browser.Shell{
		Root: "../", Title: e.Pack.Title, Screen: "screen.css",
		Body: s.devEvents(),
	}.Page(e.Pack))
}

func (s *Server) devEvents() g.Node { return g.If(s.dev != nil, Data("dev", "../dev/events")) }
