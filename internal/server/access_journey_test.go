package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
)

func TestMatchesAgainstBotsCountAsNewRooms(t *testing.T) {
	w := newWorld(t, func(h *server.Hosting, _ *room.Config) { h.Limits.NewRooms = 1 })
	w.ok("POST me/starter", w.owner.token, `{"starter":"breakthrough"}`)
	for range 2 { // its burst
		w.ok("POST me/practice", w.owner.token, `{"deck":"starter"}`)
		w.ok("DELETE me/queue", w.owner.token, "")
	}
	for _, request := range []string{"POST me/practice", "POST me/scenarios/focus", "POST /tempofront/practice", "POST /tempofront/academy"} {
		if got := w.call(request, w.owner.token, `{"deck":"starter"}`); got.status != http.StatusTooManyRequests {
			t.Errorf("%s gave %d", request, got.status)
		}
	}
}

func init() {
	tables["journey"] = func(w *world) []row {
		const mine = "me/"
		for _, p := range []person{w.owner, w.other, w.admin} {
			w.ok("POST "+mine+"starter", p.token, `{"starter":"breakthrough"}`)
		}
		idOf := func(r response, field string) string {
			_, rest, _ := strings.Cut(r.text, `"`+field+`":"`)
			id, _, _ := strings.Cut(rest, `"`)
			return id
		}
		deck := "/tempofront/deck?id=" + idOf(w.ok("POST "+mine+"decks", w.owner.token, `{"name":"A secret plan","leader":"001"}`), "id")
		match := "?match=" + idOf(w.ok("POST "+mine+"practice", w.owner.token, `{"deck":"starter"}`), "match")
		w.ok("DELETE "+mine+"queue", w.owner.token, "")

		pages, forms := func(status int) statuses { return statuses{303, status, status, status} }, func(status int) statuses { return statuses{401, status, status, status} }
		rows := []row{
			{route: "GET /journey/", path: "/journey/main.js", want: everyone(200)},
			{route: "GET /{game}/sign-in", want: statuses{200, 303, 303, 303}},
			{route: "POST /{game}/sign-in", body: "email=nobody@example.org&password=wrong", want: everyone(401)},
			{route: "POST /{game}/register", want: everyone(400)},
			{route: "GET /{game}/verify", want: everyone(400)},
			{route: "GET /{game}/reset", want: everyone(400)},
			{route: "POST /{game}/verify", want: everyone(400)},
			{route: "POST /{game}/forgot", want: everyone(400)},
			{route: "POST /{game}/reset", want: everyone(400)},
			{route: "POST /{game}/claim", want: everyone(400)},
			{route: "POST /{game}/theme", body: "theme=orbital", want: everyone(303)},
			{route: "GET /{game}/welcome", want: everyone(303)},
			{route: "GET /{game}/queue", want: everyone(303)},
			{route: "GET /{game}/friend", want: pages(404)},
			{route: "POST /{game}/friend", want: forms(404)},
			{route: "GET /{game}/deck", path: deck, want: statuses{303, 404, 200, 404}, secret: "A secret plan"},
			{route: "POST /{game}/deck", path: deck, body: "set=1+013", want: statuses{401, 404, 303, 404}, secret: "A secret plan"},
			{route: "GET /{game}/result", path: "/tempofront/result" + match, want: statuses{303, 404, 200, 404}},
			{route: "GET /{game}/replay", path: "/tempofront/replay" + match, want: statuses{303, 404, 200, 404}},
			{route: "POST /{game}/replay", path: "/tempofront/replay" + match, body: "{}", want: statuses{401, 404, 200, 404}},
			{route: "POST /{game}/result", body: "task=none", want: forms(404)},
			{route: "POST /{game}/home", body: "task=none", want: forms(404)},
			{route: "POST /{game}/paste", body: "list=013", want: forms(200)},
			{route: "POST /{game}/support", body: "subject=Help&text=Please", want: forms(303)},
		}
		for name := range strings.FieldsSeq("register forgot claim guide reference leaderboard season cosmetics.css") {
			rows = append(rows, row{route: "GET /{game}/" + name, want: everyone(200), secret: w.owner.Email})
		}
		for name := range strings.FieldsSeq("settings support home lobby practice academy history profile collection cosmetics decks paste pulse") {
			rows = append(rows, row{route: "GET /{game}/" + name, want: pages(200), secret: "North"})
		}
		for _, form := range [][2]string{
			{"settings", "do=name&name=West"}, {"welcome", "leader=001"}, {"decks", "leader=002"}, {"collection", "craft=037&request=1"},
			{"cosmetics", "slot=back&cosmetic=aetherfront-back"}, {"practice", "deck=starter"}, {"queue", ""}, {"academy", "scenario=focus"}, {"queue", ""},
			{"lobby", "queue=friend&deck=starter"},
		} {
			rows = append(rows, row{route: "POST /{game}/" + form[0], body: form[1], want: forms(303)})
		}
		return append(rows, row{route: "POST /{game}/sign-out", want: everyone(303)})
	}
}

func TestAFormSentAfterItsSessionHasEndedLeadsToSigningIn(t *testing.T) {
	got := newWorld(t).call("POST /tempofront/lobby", "", "queue=ranked", "Accept", "text/html")
	if to := got.header.Get("Location"); to != "../tempofront/sign-in?next=%2Ftempofront%2Flobby" {
		t.Errorf("the browser got %d, and was sent to %q", got.status, to)
	}
}
