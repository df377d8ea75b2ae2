package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
)

const mine = "/api/v1/me"

func reading[T any](w *world, request string, who person, body string) (value T) {
	w.t.Helper()
	must(w.t, json.Unmarshal([]byte(w.ok(request, who.token, body).text), &value))
	return value
}

func (w *world) withStarters(people ...person) {
	for _, who := range people {
		w.ok("POST "+mine+"/starter", who.token, `{"starter":"breakthrough"}`)
	}
}

// sit trades a ticket for the token of a seat.
func (w *world) sit(who person) response {
	w.t.Helper()
	pass := reading[struct{ Code, Ticket string }](w, "POST "+mine+"/ticket", who, "")
	return w.ok("POST rooms/"+pass.Code+"/seats", "", fmt.Sprintf(`{"ticket":%q}`, pass.Ticket))
}

func init() {
	players, owners := statuses{401, 200, 200, 200}, statuses{401, 404, 200, 404}
	tables["decks and queues"] = func(w *world) []row {
		w.withStarters(w.owner)
		saved := mine + "/decks/" + reading[deck.Saved](w, "POST "+mine+"/decks", w.owner, `{"name":"Secret Plan"}`).ID
		match := mine + "/matches/" + reading[arena.Status](w, "POST "+mine+"/practice", w.owner, `{"deck":"starter"}`).Match
		w.ok("DELETE "+mine+"/queue", w.owner.token, "")
		code := reading[arena.Status](w, "POST "+mine+"/invitations", w.owner, `{"deck":"starter"}`).Code
		return []row{
			{route: "GET " + mine + "/decks", want: players, secret: "Secret Plan"},
			{route: "GET " + mine + "/decks/{id}", path: saved, want: owners, secret: "Secret Plan"},
			{route: "PUT " + mine + "/decks/{id}", path: saved, body: `{"leader":"001"}`, want: owners},
			{route: "DELETE " + mine + "/decks/{id}", path: saved, want: owners},
			{route: "POST " + mine + "/decks", body: `{"cards":{"013":1}}`, want: players},
			{route: "POST " + mine + "/decks/judge", body: `{"cards":{"013":9}}`, want: players},
			{route: "POST " + mine + "/decks/import", body: `{"text":"2 Cindre Recruit"}`, want: players},
			{route: "GET " + mine + "/matches", want: players, secret: match[strings.LastIndex(match, "/")+1:]},
			{route: "GET " + mine + "/matches/{id}", path: match, want: owners},
			{route: "GET " + mine + "/matches/{id}/replay", path: match + "/replay?move=0", want: owners},
			{route: "GET " + mine + "/queue", want: players, secret: code},
			{route: "POST " + mine + "/invitations", body: `{"deck":"starter"}`, want: owners},
			{route: "GET " + mine + "/invitations/{code}", path: mine + "/invitations/" + code, want: players},
			{route: "POST " + mine + "/queue", body: `{"queue":"nowhere"}`, want: statuses{401, 400, 400, 400}},
			{route: "POST " + mine + "/starter", body: `{"starter":"relay"}`, want: statuses{401, 200, 409, 200}},
			{route: "POST " + mine + "/invitations/{code}", path: mine + "/invitations/" + code, body: `{"deck":"starter"}`, want: statuses{401, 200, 200, 404}},
			{route: "POST " + mine + "/ticket", want: statuses{401, 200, 200, 409}},
			{route: "GET " + mine + "/scenarios", want: players},
			{route: "POST " + mine + "/scenarios/{id}", path: mine + "/scenarios/focus", want: statuses{401, 409, 409, 200}},
			{route: "DELETE " + mine + "/queue", want: statuses{401, 409, 409, 200}},
			{route: "POST " + mine + "/practice", body: `{"deck":"relay"}`, want: statuses{401, 409, 409, 200}},
		}
	}
}

func TestASeatIsEnteredByTicketOrBySigningIn(t *testing.T) {
	w := newWorld(t)
	w.withStarters(w.owner, w.other)
	w.ok("POST "+mine+"/queue", w.owner.token, `{"queue":"ranked","deck":"starter"}`)
	status := reading[arena.Status](w, "POST "+mine+"/queue", w.other, `{"queue":"ranked","deck":"starter"}`)
	seat, path := w.sit(w.owner), "rooms/"+status.Code
	if other := w.sit(w.other); other.Seat == seat.Seat {
		t.Fatalf("both have seat %d", seat.Seat)
	}
	visit := func(who person) response {
		return w.call("GET /join/"+status.Code, "", "", "Cookie", account.Cookie+"="+who.token)
	}
	cookie, _ := http.ParseSetCookie(visit(w.owner).header.Get("Set-Cookie"))
	for _, token := range []string{seat.Token, cookie.Value} {
		if f := w.ok("GET "+path, token, ""); f.Seat != seat.Seat || len(f.Legal) == 0 {
			t.Errorf("a device has seat %d, not %d", f.Seat, seat.Seat)
		}
	}
	if got := visit(w.stranger); !strings.Contains(got.header.Get("Location"), "tempofront/sign-in?next=") {
		t.Errorf("a stranger got %d %v", got.status, got.header)
	}
	if cookie, _ := http.ParseSetCookie(visit(w.admin).header.Get("Set-Cookie")); cookie.Value != "" {
		t.Error("an onlooker was seated")
	}
	for request, want := range map[[3]string]string{
		{"POST " + path + "/seats", "", `{"ticket":"` + w.handler.Accounts().Ticket(w.admin.ID, status.Code) + `"}`}: room.WrongSeat,
		{"POST " + path + "/seats", "", `{"ticket":"` + w.handler.Accounts().Ticket(w.owner.ID, "ABCDEF") + `"}`}:    account.BadTicket,
		{"POST " + path + "/seats", "", `{"name":"West"}`}:                                                           room.RoomFull,
		{"POST " + path + "/screen", seat.Token, `{"hint":true}`}:                                                    room.OnTheClock,
		{fmt.Sprint("DELETE ", path, "/seats/", seat.Seat), seat.Token, ""}:                                          room.OnTheClock,
		{"GET " + path, w.owner.token, ""}:                                                                           room.BadToken,
	} {
		if got := w.call(request[0], request[1], request[2]); got.Error.Code != want {
			t.Errorf("%s %s gave %.100s, not %s", request[0], request[2], got.text, want)
		}
	}
	w.ok("POST "+path+"/concede", seat.Token, "")
	for request, want := range map[string]string{
		"POST " + path + "/rematch": room.Reserved, "GET " + path + "/record": room.Sealed, "GET matches/" + status.Match + "/record": room.UnknownMatch,
	} {
		if got := w.call(request, seat.Token, ""); got.Error.Code != want {
			t.Errorf("%s gave %.100s, not %s", request, got.text, want)
		}
	}
	if found := w.ok("GET matches?game=tempofront", "", "").text + w.ok("GET results?game=tempofront", "", "").text; strings.Contains(found, "booked") {
		t.Errorf("the public archive has %s", found)
	}
}

func TestAnInvitationsLinkLeadsToItAndCannotBeGuessedAt(t *testing.T) {
	w := newWorld(t, func(h *server.Hosting, _ *room.Config) { h.Limits.Guesses = 1 })
	w.withStarters(w.owner)
	code := reading[arena.Status](w, "POST "+mine+"/invitations", w.owner, `{"deck":"starter"}`).Code
	if to := w.call("GET /join/"+strings.ToLower(code), "", "").header.Get("Location"); !strings.HasSuffix(to, "tempofront/friend?code="+code) {
		t.Errorf("it leads to %q", to)
	}
	w.call("GET "+mine+"/invitations/AAAAAA", w.other.token, "")
	w.call("POST "+mine+"/invitations/AAAAAA", w.other.token, "")
	for _, request := range []string{"GET /join/" + code, "GET " + mine + "/invitations/" + code} {
		if got := w.call(request, w.other.token, ""); got.status != http.StatusTooManyRequests {
			t.Errorf("after two wrong codes %s gave %d", request, got.status)
		}
	}
}

func TestAPlainRoomTakesAPastedListAndRefusesOneInTheThemesWords(t *testing.T) {
	w := newWorld(t)
	open := func(list string) response {
		return w.call("POST rooms", "", fmt.Sprintf(`{"game":"tempofront","name":"North","theme":"orbital","deck":%q}`, list))
	}
	for list, want := range map[string]string{
		"001 013x3":                          "It has 3 cards besides its Commander, and needs exactly 40. It needs at least 12 Units, and has 3.",
		"1 Admiral Sura Kade\n3 Pit Brawlre": "Line 2: there is no card called “Pit Brawlre”. Did you mean Pit Brawler?",
	} {
		if got := open(list).Error; got.Code != room.BadDeck || got.Message != want {
			t.Errorf("%q gave %v", list, got)
		}
	}
	starter := reading[deck.Saved](w, "POST "+mine+"/starter", w.owner, `{"starter":"relay"}`)
	for _, list := range []string{starter.List, starter.Code} {
		if got := open(list); got.status != http.StatusOK {
			t.Errorf("%q gave %s", list, got.text)
		}
	}
}
