package server_test

import (
	"encoding/json"
	"html"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/deckwright/deckwright/internal/store/storetest"
)

func TestFourSeatsPassAtOnceWithOneID(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		s := newSiteAt(t, db.New(t))
		for range 5 {
			p, start := s.gather("hearts", 4, ""), make(chan struct{})
			var seats sync.WaitGroup
			for _, token := range p.tokens {
				f := s.ok("GET "+p.path, token, "")
				for range 2 { // and each sends it twice
					seats.Go(func() {
						<-start
						if r := s.call("POST "+p.path+"/moves", token, answer("pass", f.Prompt, f.Legal[:3]...)); r.status != http.StatusOK {
							t.Errorf("seat %d was told %s", f.Seat, r.text)
						}
					})
				}
			}
			close(start)
			seats.Wait()
			if f := s.ok("GET "+p.path, "", ""); f.Seq != 12 || len(f.ToMove) != 1 {
				t.Errorf("seq is %d, and %v are to move", f.Seq, f.ToMove)
			}
		}
	})
}

// suited deals each seat one suit, so seat 0 holds the clubs.
func suited(swaps ...string) string {
	var hands [4][]string
	for seat, suit := range "CDHS" {
		for _, rank := range "23456789TJQKA" {
			hands[seat] = append(hands[seat], strings.NewReplacer(swaps...).Replace(string(rank)+string(suit)))
		}
	}
	text, _ := json.Marshal(map[string]any{"hands": hands})
	return string(text)
}

func TestRefusalsAreClearAndChangeNothing(t *testing.T) {
	s := newSite(t)
	p, elsewhere := s.gather("hearts", 4, suited()), s.gather("hearts", 4, "")
	stale := s.ok("GET "+p.path, p.tokens[0], "").Prompt
	now, own, other := s.play(p, 0, "2C").Prompt, p.tokens[0], p.tokens[1]
	s.play(p, 1, "2D", "3D", "4D")
	lobby := s.ok("POST rooms", "", `{"game":"hearts","name":"Ann"}`)
	moves, seats, waiting := "POST "+p.path+"/moves", "POST "+p.path+"/seats", "POST rooms/"+lobby.Code
	everything := func() string {
		return s.ok("GET "+p.path, own, "").text + s.ok("GET "+p.path, other, "").text + s.ok("GET rooms/"+lobby.Code, "", "").text
	}
	before := everything()
	for _, row := range []struct {
		request, token, body string
		status               int
		code, says           string
	}{
		{moves, "", answer("a", now, "3C"), 401, "no_token", "Bearer"},
		{moves, "forged", answer("a", now, "3C"), 401, "bad_token", "holds no seat"},
		{moves, elsewhere.tokens[0], answer("a", now, "3C"), 401, "bad_token", "in this room"},
		{"GET " + p.path, "forged", "", 401, "bad_token", ""},
		{moves, other, `{"id":"a","seat":0,"prompt":"` + now + `","moves":["3C"]}`, 403, "wrong_seat", "holds seat 1, not seat 0"},
		{moves, p.tokens[2], answer("a", now, "3C"), 409, "stale_prompt", ""},
		{moves, own, answer("a", stale, "3C"), 409, "stale_prompt", "get the frame again"},
		{moves, own, answer(stale, now, "3C"), 409, "reused_id", "other moves"},
		{moves, other, answer("a", "", "5D"), 409, "not_your_turn", "seat 1"},
		{moves, own, answer("a", now, "QS"), 422, "illegal_move", "QS is refused"},
		{moves, own, answer("a", now, "3C", "QS"), 422, "illegal_move", "QS is refused"},
		{moves, own, answer("a", now, "ZZ"), 400, "unknown_move", "ZZ"},
		{moves, own, answer("", now, "3C"), 400, "bad_request", `"id"`},
		{moves, own, answer("a\x00", now, "3C"), 400, "bad_request", "control"},
		{moves, own, answer("a", now), 400, "bad_request", `"moves"`},
		{moves, own, `{"id":"a","moves":"3C"}`, 400, "bad_request", `"moves" must be a list`},
		{moves, own, `{"id":"a","move":"3C"}`, 400, "bad_request", `unknown field "move"`},
		{moves, own, `{"id":`, 400, "bad_request", "JSON"},
		{moves, own, `{"id":"` + strings.Repeat("x", 65<<10), 413, "too_large", "64 KB"},
		{seats, "", `{"name":"Eve"}`, 409, "room_full", "watch"},
		{seats, "", `{"name":"Eve","seat":1}`, 409, "seat_taken", ""},
		{seats, "", `{"name":"Eve","seat":-1}`, 400, "unknown_seat", "0 to 3"},
		{seats, other, `{"bot":"random","seat":0}`, 403, "not_host", ""},
		{"DELETE " + p.path + "/seats/x", own, "", 400, "unknown_seat", ""},
		{"GET " + p.path + "/record", own, "", 409, "not_over", ""},
		{"PUT " + p.path, own, "", 405, "bad_method", "GET"},
		{waiting + "/moves", lobby.Token, answer("a", "", "2C"), 409, "not_started", ""},
		{waiting + "/seats", "", `{"bot":"random"}`, 401, "no_token", ""},
		{waiting + "/seats", lobby.Token, `{"bot":"ismcts:5001"}`, 400, "unknown_bot", "up to 5000"},
		{waiting + "/seats", lobby.Token, `{"bot":"ismcts:1h"}`, 400, "unknown_bot", ""},
		{waiting + "/seats", "", `{"name":" \u200b "}`, 400, "bad_name", ""},
		{waiting + "/seats", "", `{"name":"Eve\u202e"}`, 400, "bad_name", "control"},
		{waiting + "/seats", "", `{"name":"` + strings.Repeat("é", 41) + `"}`, 400, "bad_name", "40"},
		{waiting + "/seats", "", `{"name":"Eve","deck":"starter"}`, 400, "bad_deck", "takes no decks"},
		{"POST rooms", "", `{"game":"../games/hearts","name":"Eve"}`, 404, "unknown_game", "choose from hearts"},
		{"POST rooms", "", `{"game":"hearts","name":"Eve","players":1000000000}`, 400, "bad_setup", "4 seats"},
		{"POST rooms", "", `{"game":"hearts","name":"Eve","seed":"7"}`, 400, "bad_request", "seed"},
		{"POST rooms", "", `{"game":"hearts","name":"Eve","options":{"hands":[]}}`, 400, "bad_setup", "four lists"},
		{"POST rooms", "", `{"game":"hearts","name":"Eve","clock":{"decision":-1}}`, 400, "bad_setup", "seconds"},
		{"GET rooms/AAAAAA", "", "", 404, "unknown_room", "expired"},
		{"GET rooms/%00/events", "", "", 404, "unknown_room", ""},
		{"GET matches/%00/record", "", "", 404, "unknown_match", ""},
		{"GET matches?game=hearts&seats=many", "", "", 400, "bad_request", "whole number"},
		{"GET tables", "", "", 404, "not_found", "openapi.yaml"},
	} {
		if r := s.call(row.request, row.token, row.body); r.status != row.status || r.Error.Code != row.code || !strings.Contains(r.Error.Message, row.says) {
			t.Errorf("%s %.80s gave %d %s", row.request, row.body, r.status, r.text)
		}
	}
	if everything() != before {
		t.Error("something changed")
	}
	if r := s.ok(moves, own, answer("a", now, "3C")); r.Seq != 5 {
		t.Errorf("an id that had only been refused led to seq %d", r.Seq)
	}
}

// overhear returns all that seat 0 and a spectator are sent while a script runs.
func overhear(s *site, p party, script func(afterEach func())) string {
	var heard strings.Builder
	var streams []func() string
	for _, token := range []string{p.tokens[0], ""} {
		streams = append(streams, s.follow(p.path+"/events", token), s.follow(p.path+"/events?format=html", token))
	}
	listen := func() {
		for _, next := range streams {
			heard.WriteString(next())
		}
		for _, token := range []string{p.tokens[0], ""} {
			f := s.ok("GET "+p.path, token, "")
			heard.WriteString(f.text + s.ok("POST "+p.path+"/screen", token, "{}").text + s.call("POST "+p.path+"/screen", token, `{"hint":true}`).text)
			heard.WriteString(s.call("POST "+p.path+"/moves", token, answer("probe", f.Prompt, "2H")).text + s.ok("GET /join/"+p.code, token, "").text)
		}
	}
	listen()
	script(listen)
	return strings.ReplaceAll(heard.String(), p.code, "CODE")
}

func mustBeTheSame(t *testing.T, a, b string) {
	t.Helper()
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			t.Fatalf("they part at\n%.300s\n%.300s", a[max(0, i-150):], b[max(0, i-150):])
		}
	}
	if len(a) != len(b) {
		t.Fatal("one is longer")
	}
}

func TestHiddenCardsChangeNothingThatIsSent(t *testing.T) {
	s := newSite(t)
	// Seats 1 and 2 hold different cards in the two deals, and seat 1 passes one of them.
	hearts := func(passed string, swaps ...string) string {
		p := s.gather("hearts", 4, suited(swaps...))
		return overhear(s, p, func(listen func()) {
			for _, turn := range []struct {
				seat  int
				moves string
			}{{1, passed + " 3D 4D"}, {2, "KH 3H 4H"}, {3, "2S 3S 4S"}, {0, "AC 3C 4C"}, {0, "2C"}, {1, "AC"}, {2, "3D"}, {3, "5S"}} {
				s.play(p, turn.seat, strings.Fields(turn.moves)...)
				listen()
			}
		})
	}
	first := hearts("2D")
	mustBeTheSame(t, first, hearts("2H", "2D", "2H", "2H", "2D", "AD", "AH", "AH", "AD"))
	if !strings.Contains(first, `id=\"hand\"`) || first == hearts("2D", "KC", "KD", "KD", "KC") {
		t.Error("the comparison cannot see the seat's own cards")
	}
}

func TestTwoShufflesLookAlikeToASpectator(t *testing.T) {
	s := newSite(t)
	watch := func() string {
		p := s.gather("ash-and-blood", 2, `{"deck1":"starter"}`)
		frames, screens := s.follow(p.path+"/events", ""), s.follow(p.path+"/events?format=html&as=spectator", p.tokens[0])
		s.play(p, 0, "end")
		return strings.ReplaceAll(frames()+frames()+screens()+screens(), p.code, "CODE")
	}
	mustBeTheSame(t, watch(), watch())
}

func TestANameStaysText(t *testing.T) {
	const name = `<img onerror="x()" src='y'>&amp;`
	s := newSite(t)
	quoted, _ := json.Marshal(name)
	host := s.ok("POST rooms", "", `{"game":"ash-and-blood","name":`+string(quoted)+`}`)
	path := "rooms/" + host.Code
	screens := []string{s.ok("POST "+path+"/screen", "", "").HTML, s.ok("POST "+path+"/screen", host.Token, "").HTML}
	s.ok("POST "+path+"/seats", "", `{"name":`+string(quoted)+`}`)
	screens = append(screens, s.ok("POST "+path+"/screen", host.Token, `{"refusal":{"code":"x","message":`+string(quoted)+`}}`).HTML)
	match := s.ok("POST "+path+"/concede", host.Token, "").Room.Match
	screens = append(screens, s.ok("POST "+path+"/screen", "", "").HTML, s.ok("POST /ash-and-blood/archive", "", "").HTML,
		s.ok("POST /ash-and-blood/archive", "", `{"page":"replay/`+match+`/1/0"}`).HTML)
	for i, screen := range screens {
		if strings.Contains(screen, "<img on") || !strings.Contains(screen, html.EscapeString(name[:12])) {
			t.Errorf("screen %d has the name as markup, or not at all", i)
		}
	}
}
