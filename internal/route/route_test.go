package route_test

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/deckwright/deckwright/internal/route"
)

func TestNextNeverLeavesTheSite(t *testing.T) {
	for _, page := range []string{"https://cards.example.org/play/sign-in", "https://cards.example.org/play/cards/sign-in"} {
		for next, want := range map[string]string{
			"/cards/deck?id=7": "/play/cards/deck?id=7", "/https://example.com": "/play/https://example.com", "/": "/play/",
			"": "/play/home", "https://example.com/": "/play/home", "//example.com": "/play/home", `/\example.com`: "/play/home",
			"/\t/example.com": "/play/home", "/../admin": "/play/home", "/%2e%2e/admin": "/play/home",
		} {
			at, _ := url.Parse(page)
			w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, at.Path[len("/play"):]+"?next="+url.QueryEscape(next), nil)
			route.Redirect(w, r, route.Next(r, "/home"))
			if to, err := at.Parse(w.Header().Get("Location")); err != nil || to.Host != at.Host || to.RequestURI() != want {
				t.Errorf("from %s, %q leads to %v", page, next, to)
			}
		}
	}
}
