// Package server serves the games to browsers.
package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
)

// A Server holds no match: each local request brings its own save.
type Server struct {
	http.Handler

	mu       sync.RWMutex
	editions []*edition.Edition
	dev      *Dev // nil unless content is being edited
}

// maxRequest leaves room for a save that is too large to be told so.
const maxRequest = 6 << 20

const (
	// Cards place their masks and type sizes in style attributes.
	pagePolicy = "default-src 'self'; style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'; frame-ancestors 'self'"
	// An author's SVG has been checked by baking; this holds even if it is opened as a page.
	filePolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"
)

// New returns a server for some games. dev may be nil.
func New(editions []*edition.Edition, dev *Dev) *Server {
	s := &Server{editions: editions, dev: dev}
	games := http.NewServeMux()
	games.HandleFunc("GET /{$}", s.home)
	games.HandleFunc("GET /{game}/{$}", s.forGame(s.tablePage))
	games.HandleFunc("POST /{game}/play", s.forGame(play))
	games.HandleFunc("GET /{game}/screen.css", s.forGame(screenStyle))
	games.HandleFunc("GET /{game}/themes/{theme}", s.forGame(themeStyle))
	games.HandleFunc("GET /{game}/files/{name}", s.forGame(file))
	mux := http.NewServeMux()
	mux.Handle("/", games)
	mux.Handle("GET /static/", http.StripPrefix("/static/", http.FileServerFS(browser.Files())))
	mux.HandleFunc("GET /theme.css", s.homeStyle)
	if dev != nil {
		mux.Handle("GET /dev/events", dev)
	}
	s.Handler = http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", pagePolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		mux.ServeHTTP(w, r)
	}))
	return s
}

// Replace swaps one game's edition for another while serving.
func (s *Server) Replace(old, now *edition.Edition) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.editions = slices.Clone(s.editions)
	s.editions[slices.Index(s.editions, old)] = now
}

func (s *Server) current() []*edition.Edition {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.editions
}

func (s *Server) forGame(handle func(http.ResponseWriter, *http.Request, *edition.Edition)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var ids []string
		for _, e := range s.current() {
			if e.Pack.ID == r.PathValue("game") {
				handle(w, r, e)
				return
			}
			ids = append(ids, e.Pack.ID)
		}
		fail(w, http.StatusNotFound, dw.Errorf(dw.UnknownGame, "unknown game %.40q; choose from %s", r.PathValue("game"), strings.Join(ids, ", ")))
	}
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // frames are mostly angle brackets, and the type is not sniffed
	_ = encoder.Encode(body)     // the only failure is a client that has gone
}

func fail(w http.ResponseWriter, status int, err *dw.Error) {
	reply(w, status, map[string]any{"error": err})
}

func play(w http.ResponseWriter, r *http.Request, e *edition.Edition) {
	var request local.Request
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequest)).Decode(&request)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		fail(w, http.StatusRequestEntityTooLarge, dw.Errorf("too_large", "a request may have at most %d MB", maxRequest>>20))
	} else if err != nil {
		fail(w, http.StatusBadRequest, dw.Errorf("bad_request", "the request is not the JSON expected: %v", err))
	} else {
		reply(w, http.StatusOK, local.Handle(e, request))
	}
}

func css(w http.ResponseWriter, text string) {
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	_, _ = io.WriteString(w, text)
}

func screenStyle(w http.ResponseWriter, _ *http.Request, e *edition.Edition) { css(w, e.App.Style) }

func themeStyle(w http.ResponseWriter, r *http.Request, e *edition.Edition) {
	css(w, e.Pack.Theme(strings.TrimSuffix(r.PathValue("theme"), ".css")).CSS(":root"))
}

func file(w http.ResponseWriter, r *http.Request, e *edition.Edition) {
	data, mediaType, err := e.Pack.File(r.PathValue("name"))
	if err != nil {
		fail(w, http.StatusNotFound, dw.Errorf("not_found", "there is no picture %.60q", r.PathValue("name")))
		return
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Content-Security-Policy", filePolicy)
	w.Header().Set("Cache-Control", "max-age=86400") // a picture's name changes with it
	_, _ = w.Write(data)
}
