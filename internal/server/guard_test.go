package server_test

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
)

const newRoom = `{"game":"hearts","name":"Ann"}`

// allowed counts how often a request gets through before its first 429.
func (s *site) allowed(request, body string, headers ...string) int {
	s.t.Helper()
	for n := range 1000 {
		if r := s.call(request, "", body, headers...); r.status == http.StatusTooManyRequests {
			if r.Error.Code != room.TooMany || r.header.Get("Retry-After") == "" {
				s.t.Errorf("the refusal is %s %v", r.text, r.header)
			}
			return n
		}
	}
	return -1
}

func TestRoomsAndRequestsAreLimited(t *testing.T) {
	for name, limit := range map[string]func(*server.Hosting, *room.Config){
		"rooms":     func(_ *server.Hosting, c *room.Config) { c.MaxRooms = 2 },
		"new rooms": func(h *server.Hosting, _ *room.Config) { h.Limits.NewRooms = 1 },
	} {
		if n := newSite(t, limit).allowed("POST rooms", newRoom); n != 2 {
			t.Errorf("under the limit on %s, %d were opened", name, n)
		}
	}
	if n := newSite(t, func(h *server.Hosting, _ *room.Config) { h.Limits.Requests = 2 }).allowed("GET /health", ""); n < 4 {
		t.Errorf("%d requests got through", n)
	}
}

func TestStreamsAreLimited(t *testing.T) {
	for name, limit := range map[string]func(*server.Hosting, *room.Config){
		"spectators":  func(_ *server.Hosting, c *room.Config) { c.Spectators = 1 },
		"the server":  func(h *server.Hosting, _ *room.Config) { h.Limits.Streams = 1 },
		"the address": func(h *server.Hosting, _ *room.Config) { h.Limits.AddressStreams = 1 },
	} {
		s := newSite(t, limit)
		events := "GET rooms/" + s.ok("POST rooms", "", newRoom).Code + "/events"
		status := func() int {
			w := s.open(events, "", "")
			must(t, w.Body.Close())
			return w.StatusCode
		}
		first := s.open(events, "", "")
		if second := status(); first.StatusCode != http.StatusOK || second != http.StatusTooManyRequests {
			t.Errorf("under the limit on %s, two streams got %d and %d", name, first.StatusCode, second)
		}
		must(t, first.Body.Close())
		for status() != http.StatusOK { // its place is freed
		}
	}
}

func fewGuesses(h *server.Hosting, _ *room.Config) { h.Limits.Guesses = 1 }

func TestGuessingCodesStopsTellingRightFromWrong(t *testing.T) {
	s := newSite(t, fewGuesses)
	host := s.ok("POST rooms", "", newRoom)
	if n := s.allowed("GET rooms/AAAAAA", ""); n != 2 {
		t.Errorf("%d guesses were answered", n)
	}
	for _, request := range []string{"GET rooms/CODE", "GET rooms/CODE/record", "POST rooms/CODE/seats", "POST rooms/CODE/moves", "GET /join/CODE", "GET /watch/CODE"} {
		for _, token := range []string{"", "forged"} {
			if r := s.call(strings.Replace(request, "CODE", host.Code, 1), token, ""); r.status != http.StatusTooManyRequests {
				t.Errorf("%s with the right code gave %d", request, r.status)
			}
		}
	}
	s.ok("GET rooms/"+host.Code, host.Token, "") // those who are seated play on
}

func TestForwardedAddressesCountOnlyFromProxies(t *testing.T) {
	guesses := func(s *site, forwarded string) int {
		return s.allowed("GET rooms/AAAAAA", "", "X-Forwarded-For", forwarded)
	}
	direct := newSite(t, fewGuesses)
	if first, second := guesses(direct, "192.0.2.1"), guesses(direct, "192.0.2.2"); first != 2 || second != 0 {
		t.Errorf("with no proxy, two claimed addresses had %d and %d guesses", first, second)
	}
	proxied := newSite(t, fewGuesses, func(h *server.Hosting, _ *room.Config) {
		h.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	for _, row := range []struct {
		forwarded string
		guesses   int
	}{
		{"192.0.2.1", 2}, {"192.0.2.2:4711", 2}, {"192.0.2.9, 192.0.2.1", 0}, {"192.0.2.2, 127.0.0.5", 0},
		{"2001:db8::1", 2}, {"[2001:db8::2]:80", 0}, {"nonsense", 2}, {"192.0.2.3, nonsense", 0},
	} {
		if n := guesses(proxied, row.forwarded); n != row.guesses {
			t.Errorf("%s had %d guesses", row.forwarded, n)
		}
	}
}

func TestABrowsersCookieWorksOnlyFromThisSite(t *testing.T) {
	s := newSite(t)
	if cookie := s.ok("POST rooms", "", newRoom).header.Get("Set-Cookie"); cookie != "" {
		t.Errorf("a script was given the cookie %s", cookie)
	}
	host := s.ok("POST rooms", "", newRoom, "Origin", s.URL)
	cookie, err := http.ParseSetCookie(host.header.Get("Set-Cookie"))
	if must(t, err); !cookie.HttpOnly || cookie.Secure || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("on plain HTTP the cookie is %v", cookie)
	}
	path, held := "rooms/"+host.Code, cookie.Name+"="+cookie.Value
	for _, header := range [][2]string{{"Origin", "http://elsewhere.test"}, {"Origin", "null"}, {"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"}} {
		if r := s.call("DELETE "+path+"/seats/0", "", "", "Cookie", held, header[0], header[1]); r.Error.Code != "cross_site" {
			t.Errorf("%v gave %s", header, r.text)
		}
	}
	for request, seat := range map[[2]string]int{{path, held}: 0, {path + "?as=spectator", held}: -1, {path, cookie.Name + "=stale"}: -1} {
		if r := s.ok("GET "+request[0], "", "", "Cookie", request[1]); int(r.Seat) != seat {
			t.Errorf("%v shows seat %d", request, r.Seat)
		}
	}
	if policy := s.ok("GET /join/"+host.Code, "", "").header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "script-src") {
		t.Errorf("the policy is %s", policy)
	}
}

func TestLinksAreThoseThatFriendsCanUse(t *testing.T) {
	lan := newSite(t, func(h *server.Hosting, _ *room.Config) { h.LAN = "192.0.2.7:8080" })
	public := newSite(t, func(h *server.Hosting, _ *room.Config) { h.PublicURL, _ = url.Parse("https://cards.test/play") })
	for s, want := range map[*site]string{newSite(t): "only on this machine", lan: "http://192.0.2.7:8080/join/", public: "https://cards.test/play/join/"} {
		host := s.ok("POST rooms", "", newRoom)
		if lobby := s.ok("POST rooms/"+host.Code+"/screen", host.Token, "").HTML; !strings.Contains(lobby, want) {
			t.Errorf("the lobby lacks %q", want)
		}
		if page := s.ok("GET /join/?code=+"+strings.ToLower(host.Code), "", "").text; !strings.Contains(page, "rooms/"+host.Code) {
			t.Errorf("the typed code led to %s", page)
		}
	}
	if cookie := public.ok("POST rooms", "", newRoom, "Origin", "https://cards.test").header.Get("Set-Cookie"); !strings.Contains(cookie, "Secure") {
		t.Errorf("behind HTTPS the cookie is %s", cookie)
	}
	if r := lan.call("GET /join/AAAAAA", "", ""); r.status != http.StatusNotFound || !strings.Contains(r.text, "No room has that code") {
		t.Errorf("a wrong code gave %d %s", r.status, r.text)
	}
}

func TestOperatorsSeeAllButSecrets(t *testing.T) {
	s := newSite(t)
	p := s.gather("hearts", 4, suited())
	moved := s.play(p, 3, "QS")
	s.call("POST "+p.path+"/moves", p.tokens[3], answer("a", moved.Prompt, "QS"))
	match := s.ok("POST "+p.path+"/concede", p.tokens[0], "").Room.Match
	_, seed, _ := strings.Cut(s.ok("GET "+p.path+"/record", "", "").text, "seed ")
	s.ok("GET /health", "", "")
	s.ok("GET /ready", "", "")
	metrics := s.ok("GET /metrics", "", "").text
	for _, want := range []string{
		`deckwright_moves_total{cause="person",game="hearts"} 1`, `deckwright_matches_total{game="hearts",stage="ended"} 1`, "deckwright_rooms 1",
		`deckwright_requests_total{route="POST /api/v1/rooms/{code}/moves",status="422"} 1`, "deckwright_commit_seconds_count 6", "go_goroutines",
	} {
		if !strings.Contains(metrics, want) {
			t.Errorf("the metrics lack %s", want)
		}
	}
	s.hall.Close()
	if r := s.call("GET /ready", "", ""); r.status != http.StatusServiceUnavailable {
		t.Errorf("a server that is stopping is ready: %s", r.text)
	}
	s.Close()

	log, traced := s.log.String(), false
	for line := range strings.Lines(log) {
		var entry struct{ Request, Match string }
		must(t, json.Unmarshal([]byte(line), &entry))
		traced = traced || entry.Request == moved.header.Get("X-Request-Id") && entry.Match == match
	}
	if !traced {
		t.Errorf("no line has the move's request and match:\n%s", log)
	}
	if regexp.MustCompile(`\bQS\b`).MatchString(log + metrics) { // a whole word, as a random request id may start so
		t.Error("the refused move is given away")
	}
	for _, secret := range append(p.tokens, p.code, seed[:64]) {
		if strings.Contains(log+metrics, secret) {
			t.Errorf("%s is given away", secret)
		}
	}
}

func TestSeatsPlayOnWhenTheirAddressHasRunOut(t *testing.T) {
	s := newSite(t, func(h *server.Hosting, _ *room.Config) { h.Limits.Requests, h.Limits.SeatRequests = 1, 2 })
	host := s.ok("POST rooms", "", newRoom)
	frame := "GET rooms/" + host.Code
	s.ok(frame, host.Token, "")
	if s.allowed(frame, "", "Authorization", "Bearer forged") < 0 {
		t.Error("a forged token is never limited")
	}
	if n := s.allowed(frame, "", "Authorization", "Bearer "+host.Token); n < 4 {
		t.Errorf("a seat with an allowance of 4 made %d requests", n)
	}
}
