package server_test

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/table"
)

var editions = sync.OnceValue(func() (all []*edition.Edition) {
	for _, app := range []table.App{hearts.App, ashandblood.App} {
		e, err := edition.Open(app)
		if err != nil {
			panic(err)
		}
		all = append(all, e)
	}
	return all
})

// A site is a real server. Every exchange with its API is held to the OpenAPI file.
type site struct {
	*httptest.Server
	t       *testing.T
	hall    *room.Hall
	handler *server.Server

	mu   sync.Mutex
	log  bytes.Buffer
	used map[string]bool // the routes that have answered with 200
}

func (s *site) Write(line []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.log.Write(line)
}

// stopped keeps a slow machine from looking like an outage.
func stopped() time.Time { return time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC) }

func newSite(t *testing.T, adjust ...func(*server.Hosting, *room.Config)) *site {
	return newSiteAt(t, store.Location{Folder: t.TempDir()}, adjust...)
}

func newSiteAt(t *testing.T, at store.Location, adjust ...func(*server.Hosting, *room.Config)) *site {
	return startSite(t, at, editions(), adjust)
}

func startSite(t *testing.T, at store.Location, games []*edition.Edition, adjust []func(*server.Hosting, *room.Config)) *site {
	s, handler := &site{t: t, used: map[string]bool{}}, server.New(games, nil)
	log := server.NewLog(s, slog.LevelDebug)
	config := room.Config{Store: storetest.Open(t, at), Games: handler.Games, Log: log, Now: stopped, MaxRooms: 99, Spectators: 9, Expiry: time.Hour, Thinkers: 1}
	hosting := server.Hosting{Log: log, Limits: server.Limits{Requests: 1e6, NewRooms: 99, Guesses: 99, Streams: 99, AddressStreams: 99}}
	for _, change := range adjust {
		change(&hosting, &config)
	}
	var err error
	s.hall, err = room.Open(t.Context(), config)
	hosting.Hall = s.hall
	must(t, cmp.Or(err, handler.Host(hosting)))
	s.Server, s.handler = httptest.NewServer(handler), handler
	t.Cleanup(func() {
		s.hall.Close()
		s.Close()
	})
	return s
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type frame struct {
	Seq    int
	Seat   dw.Seat
	Prompt string
	ToMove []int `json:"to_move"`
	Legal  []string
	Over   bool
	Room   struct{ Match string }
}

// A response has whichever of these its body does.
type response struct {
	frame
	Code, Token, HTML string
	Error             dw.Error

	status int
	header http.Header
	text   string
}

// open sends "METHOD /path". A path that does not start with a slash is the API's.
// The headers are names and values in turn.
func (s *site) open(request, token, body string, headers ...string) *http.Response {
	s.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	if path[0] != '/' {
		path = "/api/v1/" + path
	}
	r, err := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(body))
	must(s.t, err)
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Add(headers[i], headers[i+1])
	}
	w, err := s.Client().Do(r)
	must(s.t, err)
	return w
}

func (s *site) call(request, token, body string, headers ...string) response {
	s.t.Helper()
	w := s.open(request, token, body, headers...)
	text, err := io.ReadAll(w.Body)
	must(s.t, cmp.Or(err, w.Body.Close()))
	s.conform(w, body, string(text))
	r := response{status: w.StatusCode, header: w.Header, text: string(text)}
	_ = json.Unmarshal(text, &r) // not every body is JSON
	return r
}

func (s *site) ok(request, token, body string, headers ...string) response {
	s.t.Helper()
	r := s.call(request, token, body, headers...)
	if r.status != http.StatusOK {
		s.t.Fatalf("%s gave %d %s", request, r.status, r.text)
	}
	return r
}

// follow opens a stream, and returns a function that reads its next event.
func (s *site) follow(path, token string) func() string {
	s.t.Helper()
	w := s.open("GET "+path, token, "")
	s.t.Cleanup(func() { _ = w.Body.Close() })
	if w.StatusCode != http.StatusOK || w.Header.Get("X-Accel-Buffering") != "no" {
		s.t.Fatalf("%s gave %d %v", path, w.StatusCode, w.Header)
	}
	lines := bufio.NewReader(w.Body)
	return func() string {
		s.t.Helper()
		for {
			line, err := lines.ReadString('\n')
			must(s.t, err)
			if data, ok := strings.CutPrefix(line, "data: "); ok {
				s.conform(w, "", data)
				return data
			}
		}
	}
}

// A party is a full room.
type party struct {
	code, path string
	tokens     []string
}

func (s *site) gather(game string, players int, options string) party {
	s.t.Helper()
	host := s.ok("POST rooms", "", fmt.Sprintf(`{"game":%q,"players":%d,"name":"P0","options":%s}`, game, players, cmp.Or(options, "{}")))
	p := party{host.Code, "rooms/" + host.Code, []string{host.Token}}
	for seat := 1; seat < players; seat++ {
		p.tokens = append(p.tokens, s.ok("POST "+p.path+"/seats", "", fmt.Sprintf(`{"name":"P%d"}`, seat)).Token)
	}
	return p
}

func answer(id, prompt string, moves ...string) string {
	text, _ := json.Marshal(map[string]any{"id": id, "prompt": prompt, "moves": moves})
	return string(text)
}

// play makes a seat's moves.
func (s *site) play(p party, seat int, moves ...string) response {
	s.t.Helper()
	prompt := s.ok("GET "+p.path, p.tokens[seat], "").Prompt
	return s.ok("POST "+p.path+"/moves", p.tokens[seat], answer(prompt, prompt, moves...))
}
