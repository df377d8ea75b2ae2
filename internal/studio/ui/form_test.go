package ui

import (
	"log/slog"
	"maps"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	cosmicgrimdark "github.com/deckwright/deckwright/games/cosmic-grimdark"
	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/internal/studio"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func attribute(n *html.Node, name string) (value string, has bool) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

// sent draws a card's form, and returns what a browser would send of it.
func sent(t *testing.T, b *studio.Bench, card studio.Card) url.Values {
	var page strings.Builder
	must(t, (&form{visit: &visit{Bench: b}, suggestions: map[string][]string{}}).card(card).Render(&page))
	document, err := html.Parse(strings.NewReader(page.String()))
	must(t, err)
	values := url.Values{}
	for n := range document.Descendants() {
		name, _ := attribute(n, "name")
		value, _ := attribute(n, "value")
		kind, _ := attribute(n, "type")
		_, checked := attribute(n, "checked")
		_, selected := attribute(n, "selected")
		switch {
		case n.Data == "input" && (kind != "checkbox" || checked):
			values.Add(name, value)
		case n.Data == "textarea" && n.FirstChild != nil:
			values.Add(name, n.FirstChild.Data)
		case n.Data == "option" && selected:
			name, _ = attribute(n.Parent, "name")
			values.Add(name, value)
		}
	}
	return values
}

func TestEveryShippedCardComesBackFromItsForm(t *testing.T) {
	apps := []table.App{xenocide.App, ashandblood.App, cosmicgrimdark.App, tempofront.App}
	if testing.Short() {
		apps = apps[:1]
	}
	db := storetest.Open(t, store.Location{Folder: t.TempDir()})
	for _, app := range apps {
		e, err := edition.Open(app)
		must(t, err)
		s, err := studio.Open(t.Context(), studio.Config{Store: db, Shelf: edition.NewShelf(e), Log: slog.New(slog.DiscardHandler), Now: time.Now})
		must(t, err)
		b, err := s.Offered()[0].Bench(t.Context())
		must(t, err)
		var edits []studio.Edit
		for _, entry := range b.Entries {
			card, _ := fill(sent(t, b, entry.Card), b.Shape)
			edits = append(edits, studio.Edit{Card: card, Seen: entry.Seen()})
		}
		must(t, b.Save(t.Context(), "north", edits...))
		after, err := b.Bench(t.Context())
		must(t, err)
		for _, entry := range after.Pending() {
			t.Errorf("%s: %s came back with %v", b.ID, entry.Card.ID(), studio.Changes(entry.Before, entry.Card, b.Shape))
		}
		if len(edits) != len(e.Pack.Cards()) || b.Findings() != nil {
			t.Errorf("%s has %d cards on the bench, with the findings %v", b.ID, len(edits), b.Findings())
		}
		if b.ID != "tempofront" { // the others' design rules ask more of a new card
			continue
		}
		if trial, err := b.Try((&editor{card: newCard(b)}).named()); err != nil || trial.Pack == nil {
			t.Errorf("%s cannot draw its new card: %v (%v)", b.ID, trial.Findings, err)
		}
	}
}

type effect struct {
	pack.OneOf
	Draw *int      `json:"draw" range:"2..9"`
	Pass *struct{} `json:"pass"`
	When *struct {
		Event string   `json:"event" choices:"played dies"`
		Once  *bool    `json:"once"`
		Do    []effect `json:"do"`
	} `json:"when"`
}

func TestButtonsAddRemoveAndMoveNestedParts(t *testing.T) {
	b := &studio.Bench{Shape: source.ShapeOf(reflect.TypeFor[struct {
		Abilities []effect       `json:"abilities,omitempty"`
		Costs     map[string]int `json:"costs,omitempty"`
	}]())}
	card := studio.Card{}
	for _, step := range []struct{ press, want string }{
		{"add=abilities%2Bwhen", "[when: {event: played, do: []}]"},
		{"add=abilities/0/when/do%2Bdraw", "[when: {event: played, do: [draw: 2]}]"},
		{"add=abilities/0/when/do%2Bpass&card/abilities/0/when/do/0/draw=5", "[when: {event: played, do: [draw: 5, pass]}]"},
		{"raise=abilities/0/when/do/1", "[when: {event: played, do: [pass, draw: 5]}]"},
		{"add=abilities/0/when/once", "[when: {event: played, once: true, do: [pass, draw: 5]}]"},
		{"remove=abilities/0/when/once&card/abilities/0/when/do/0=draw", "[when: {event: played, do: [draw: 2, draw: 5]}]"},
		{"remove=abilities/0/when/do/0", "[when: {event: played, do: [draw: 5]}]"},
		{"card/abilities/0=pass&add=costs", "[pass] {}"},
		{"add=costs&card/costs%2B=gold", "[pass] {gold: 1}"},
		{"remove=costs/gold&card/abilities=-1", "[] {}"},
	} {
		values := sent(t, b, card)
		pressed, err := url.ParseQuery(step.press)
		must(t, err)
		maps.Copy(values, pressed)
		card, _ = fill(values, b.Shape)
		var got []string
		for _, change := range studio.Changes(nil, card, b.Shape) {
			got = append(got, change.After)
		}
		if strings.Join(got, " ") != step.want {
			t.Fatalf("after %s the card is %q", step.press, got)
		}
	}
	if card, _ = fill(url.Values{"card/abilities": {"999999999"}}, b.Shape); len(card["abilities"].([]any)) > maxValues {
		t.Error("a form may ask for a list of any length")
	}
}
