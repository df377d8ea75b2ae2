package server_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/server"
)

func TestRoutes(t *testing.T) {
	e, _ := edition.Open(hearts.App)
	s := server.New([]*edition.Edition{e}, nil)
	for _, row := range []struct {
		request, body, site string
		status              int
		has                 string
	}{
		{"GET /", "", "", 200, `href="hearts/"`},
		{"GET /hearts", "", "", 307, "/hearts/"},
		{"GET /hearts/", "", "", 200, "main.js"},
		{"GET /whist/", "", "", 404, `unknown game \"whist\"; choose from hearts`},
		{"GET /hearts/themes/day.css", "", "", 200, "color-scheme:light"},
		{"GET /hearts/files/clubs.svg", "", "", 200, "<svg"},
		{"GET /hearts/files/night.json", "", "", 404, "no picture"},
		{"GET /static/fonts/inter-OFL.txt", "", "", 200, "Open Font License"},
		{"GET /dev/events", "", "", 404, ""},
		{"POST /hearts/play", `{"do":"show"}`, "same-origin", 200, `id=\"start\"`},
		{"POST /hearts/play", `{"do":"show"}`, "cross-site", 403, ""},
		{"POST /hearts/play", `{"do":7}`, "", 400, "bad_request"},
		{"POST /hearts/play", `{"save":"` + strings.Repeat("x", 7<<20), "", 413, "too_large"},
	} {
		method, path, _ := strings.Cut(row.request, " ")
		r, w := httptest.NewRequest(method, path, strings.NewReader(row.body)), httptest.NewRecorder()
		r.Header.Set("Sec-Fetch-Site", row.site)
		if s.ServeHTTP(w, r); w.Code != row.status || !strings.Contains(w.Body.String(), row.has) {
			t.Errorf("%s gave %d %.200q", row.request, w.Code, w.Body)
		}
		if w.Code == http.StatusOK && !strings.Contains(w.Header().Get("Content-Security-Policy"), "default-src") {
			t.Errorf("%s has no content security policy", row.request)
		}
	}
}
