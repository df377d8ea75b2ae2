package server_test

import (
	"strings"
	"testing"
)

func init() {
	tables["league"] = func(w *world) []row {
		players := statuses{401, 200, 200, 200}
		w.ok("POST me/purchases", w.owner.token, `{"id":"the-owner's","cosmetic":"orbital-back"}`)
		return []row{
			{route: "GET /api/v1/me/purse", want: players, secret: "orbital-back"},
			{route: "GET /api/v1/me/ledger", want: players, secret: "the-owner"},
			{route: "GET /api/v1/me/profile", want: players},
			{route: "GET /api/v1/me/quests", want: players},
			{route: "GET /api/v1/me/events", want: players},
			{route: "POST /api/v1/me/crafts", body: `{"id":1,"card":"013"}`, want: players},
			{route: "POST /api/v1/me/purchases", body: `{"id":2,"cosmetic":"strike-effect"}`, want: players},
			{route: "PUT /api/v1/me/equipped/{slot}", path: "/api/v1/me/equipped/back", body: `{"cosmetic":"orbital-back"}`, want: statuses{401, 409, 200, 409}},
			{route: "POST /api/v1/me/claims/{task}", path: "/api/v1/me/claims/daily-matches", want: statuses{401, 409, 409, 409}},
			{route: "GET /api/v1/shop", want: everyone(200)},
			{route: "GET /api/v1/seasons", want: everyone(200)},
			{route: "GET /api/v1/leaderboard", want: everyone(200), secret: w.owner.ID},
			{route: "GET /api/v1/leaders", want: everyone(200)},
		}
	}
}

func TestTheLeagueAnswersInATheme(t *testing.T) {
	w := newWorld(t)
	for _, c := range []struct {
		request, body string
		status        int
		has           string
	}{
		{"GET me/quests", "", 200, "Gain 3 Renown"},
		{"GET me/quests?game=tempofront&theme=orbital", "", 200, "Gain 3 Sector Control"},
		{"GET shop?theme=orbital", "", 200, "Comet Sortie"},
		{"GET me/profile", "", 200, "Silver II"},
		{"GET me/purse?game=hearts", "", 404, "no_service"},
		{"GET me/ledger?before=soon", "", 400, "before must be a whole number"},
		{"GET leaderboard?season=2", "", 404, "unknown_season"},
		{"POST me/crafts", `{"card":"013"}`, 400, "bad_id"},
		{"POST me/crafts", `{"id":1,"card":"013\u0000"}`, 409, "not_for_sale"},
		{"POST me/crafts", `{"id":1,"card":"013"}`, 200, `"shards":2900`},
		{"POST me/crafts", `{"id":"1","card":"013"}`, 200, `"shards":2900`},
		{"POST me/crafts", `{"id":1,"card":"014"}`, 409, "reused_id"},
		{"GET me/export", "", 200, "request:1"},
	} {
		if got := w.call(c.request, w.owner.token, c.body); got.status != c.status || !strings.Contains(got.text, c.has) {
			t.Errorf("%s %s gave %d %.300s", c.request, c.body, got.status, got.text)
		}
	}
}
