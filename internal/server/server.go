// Package server serves the games to browsers, and online rooms to any client.
package server

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/internal/route"
)

// A Server offers local play, where each request brings its own save. After
// [Server.Host] it offers rooms too.
type Server struct {
	http.Handler
	Games *edition.Shelf

	dev     *Dev // nil unless content is being edited
	top     *http.ServeMux
	perGame *http.ServeMux // what lies under a game's id
	origins *http.CrossOriginProtection
	online  bool

	routes   []route.Route
	accounts *account.Service
	identify func(*http.Request) (*http.Request, error) // adds the caller
	log      *slog.Logger
	chores   []func(context.Context)

	serving context.Context
	// Drain ends what would otherwise never finish, so that the server can stop.
	Drain context.CancelFunc
}

// maxSaves leaves room for a save that is too large to be told so.
const maxSaves = 6 << 20

const (
	// Cards place their masks and type sizes in style attributes.
	pagePolicy = "default-src 'self'; style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
	// An author's SVG has been checked by baking; this holds even if it is opened as a page.
	filePolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
)

// New returns a server for some games. dev may be nil.
func New(editions []*edition.Edition, dev *Dev) *Server {
	s := &Server{
		Games: edition.NewShelf(editions...), dev: dev,
		top: http.NewServeMux(), perGame: http.NewServeMux(), origins: http.NewCrossOriginProtection(),
		identify: func(r *http.Request) (*http.Request, error) { return r, nil }, log: slog.Default(),
	}
	s.serving, s.Drain = context.WithCancel(context.Background())
	s.public("GET /{$}", s.home)
	s.public("GET /{game}/{$}", s.forGame(s.tablePage))
	s.public("POST /{game}/play", s.forGame(playWith(local.Handle)))
	s.public("GET /{game}/screen.css", s.forGame(screenStyle))
	s.public("GET /{game}/themes/{theme}", s.forGame(themeStyle))
	s.public("GET /{game}/files/{name}", s.forGame(file))
	s.routeLab()
	s.top.Handle("/", s.perGame)
	s.public("GET /static/", http.StripPrefix("/static/", http.FileServerFS(browser.Files())).ServeHTTP)
	s.public("GET /theme.css", s.homeStyle)
	if dev != nil {
		s.public("GET /dev/events", func(w http.ResponseWriter, r *http.Request) { dev.stream(s.serving, w, r) })
	}
	s.origins.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fail(w, dw.Errorf(crossSite, "a page of another site cannot write here; behind a proxy, set --public-url"))
	}))
	guarded := s.origins.Handler(s.top)
	s.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", pagePolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin") // an address may hold a room's code
		w.Header().Set("Cache-Control", "no-cache")
		guarded.ServeHTTP(w, r)
	})
	return s
}

func (s *Server) forGame(handle func(http.ResponseWriter, *http.Request, *edition.Edition)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if e, err := s.Games.Find(r.PathValue("game")); err != nil {
			fail(w, err)
		} else {
			handle(w, r, e)
		}
	}
}

func playWith(handle func(*edition.Edition, local.Request) local.Response) func(http.ResponseWriter, *http.Request, *edition.Edition) {
	return func(w http.ResponseWriter, r *http.Request, e *edition.Edition) {
		var request local.Request
		if err := decode(w, r, maxSaves, &request); err != nil {
			fail(w, err)
			return
		}
		reply(w, http.StatusOK, handle(e, request))
	}
}

func css(w http.ResponseWriter, text string) {
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	_, _ = io.WriteString(w, text)
}

func screenStyle(w http.ResponseWriter, _ *http.Request, e *edition.Edition) { css(w, e.App.Style) }

func themeStyle(w http.ResponseWriter, r *http.Request, e *edition.Edition) {
	css(w, browser.ThemeCSS(e.Pack.Theme(strings.TrimSuffix(r.PathValue("theme"), ".css")), ":root"))
}

func file(w http.ResponseWriter, r *http.Request, e *edition.Edition) {
	data, mediaType, err := e.Pack.File(r.PathValue("name"))
	if err != nil {
		fail(w, dw.Errorf(notFound, "there is no picture %.60q", r.PathValue("name")))
		return
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Security-Policy", filePolicy)
	w.Header().Set("Cache-Control", "max-age=86400") // a picture's name changes with it
	_, _ = w.Write(data)
}
