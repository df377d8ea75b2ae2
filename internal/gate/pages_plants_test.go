package gate

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/gate/testdata/shabby"
)

// visitsElsewhere counts the requests that reach the site that shabby borrows a picture from.
var visitsElsewhere atomic.Int64

var shabbySubject = sync.OnceValue(func() *Subject {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visitsElsewhere.Add(1) }))
	return OfFolder(bake.Folder{Path: "testdata/shabby/content"}, shabby.App(elsewhere.URL+"/picture.png"))
})

func shabbyGame(*testing.T) *Subject { return shabbySubject() }

// slow keeps a plant that needs another program out of -short.
func slow(in planter) planter {
	return func(t *testing.T) *Subject {
		if testing.Short() {
			t.Skip("Chromium and Tesseract do not run with -short")
		}
		return in(t)
	}
}

func init() {
	for _, p := range [][2]string{
		{"invalid-markup", "app.go:45"},
		{"duplicate-id", "app.go:46"},
		{"overflow", "screen.css:2"},
		{"clipped-text", "screen.css:3"},
		{"overflow", "screen.css:4"},
		{"low-contrast", "screen.css:5"},
		{"low-contrast", "screen.css:6"},
		{"low-contrast", "themes/odd.yaml:5"},
		{"unnamed", "app.go:50"},
		{"small-target", "screen.css:8"},
		{"unreachable", "app.go:52"},
		{"unreachable", "app.go:53"},
		{"undefined-token", "screen.css:9"},
		{"undefined-token", "screen.css:10"},
		{"undefined-token", "screen.css:11"},
		{"font-not-loaded", "themes/odd.yaml:3"},
		{"dead-link", "app.go:55"},
		{"dead-link", "app.go:56"},
		{"dead-link", "app.go:57"},
		{"outside-request", "app.go:58"},
		{"console-error", "pack.yaml:1"},
	} {
		plants[pagesGate] = append(plants[pagesGate], plant{p[0], p[1], slow(shabbyGame)})
	}
	// The rules of baketest's game panic when they are asked to deal.
	plants[pagesGate] = append(plants[pagesGate], plant{"broken-screen", "pack.yaml:1", slow(duel(func(baketest.Dir) {}))})
}

func TestPagesFindOnlyWhatWasPlanted(t *testing.T) {
	for _, f := range sharedFindings(t, pagesGate, slow(shabbyGame)(t)) {
		if !slices.ContainsFunc(plants[pagesGate], func(p plant) bool { return p.gave(f) }) {
			t.Error(f)
		}
	}
	if n := visitsElsewhere.Load(); n > 0 {
		t.Errorf("the gate made %d requests of another site", n)
	}
}
