package server

import (
	"net/http"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
)

// routeLab adds the designer's lab, which no player's page links to.
func (s *Server) routeLab() {
	s.public("GET /lab", s.labIndex)
	s.public("GET /lab/{$}", http.RedirectHandler("/lab", http.StatusFound).ServeHTTP)
	s.public("GET /{game}/lab", s.forGame(s.labPage))
	s.public("POST /{game}/lab", s.forGame(playWith(local.HandleLab)))
}

func (s *Server) labIndex(w http.ResponseWriter, _ *http.Request) {
	page(w, browser.Page("", house.Words("lab.title"), Link(Rel("stylesheet"), Href("theme.css")),
		Main(Class("front"), H1(house.Say("lab.title")), P(Class("summary"), house.Say("lab.about")),
			Ul(g.Map(s.Games.All(), func(e *edition.Edition) g.Node { return tile(e, "lab", "lab.open", nil) })))))
}

func (s *Server) labPage(w http.ResponseWriter, _ *http.Request, e *edition.Edition) {
	page(w, browser.Shell{
		Root: "../", Title: e.Pack.Title + ": " + house.Words("lab.title"), Screen: "screen.css", Saves: "-lab",
		Body: g.Group{Data("play", "lab"), s.devEvents()},
	}.Page(e.Pack))
}
