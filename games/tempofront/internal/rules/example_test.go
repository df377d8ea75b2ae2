package rules

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/pack"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// game is the set as it ships.
var game, _ = gametest.Load[Game](Spec, "../../content/baked/pack.json")

// cases is the set with the cards of testdata/cases.
var cases = sync.OnceValue(func() Game {
	return must(bake.Bake(bake.Folder{Path: "../../testdata/cases"}, []*pack.Spec{Spec})).Game.(Game)
})

func is(t *testing.T, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

// An example is a match from a described position.
type example struct {
	*gametest.Case
	t *testing.T
}

func described(p Position) dw.Setup {
	return dw.Setup{Options: map[string]string{"position": string(must(json.Marshal(p)))}}
}

// from starts an example. Unless it says otherwise, a side has an idle Leader and cards to draw.
func from(t *testing.T, first, second Described) example {
	t.Helper()
	return fromPosition(t, Position{Sides: []Described{first, second}})
}

func fromPosition(t *testing.T, p Position) example {
	t.Helper()
	for i := range p.Sides {
		side := &p.Sides[i]
		if side.Leader == "" {
			side.Leader = "idle"
		}
		if side.Deck == nil {
			side.Deck = ids("plain plain plain plain plain")
		}
	}
	return example{gametest.Start(t, cases(), described(p)), t}
}

func ids(list string) []string { return append([]string{}, strings.Fields(list)...) }

// unit is an Entity with the Power and Vitality given.
func unit(card, at string, power, vitality int) Standing {
	return Standing{Card: card, At: at, Power: &power, Vitality: &vitality}
}

func with(entities ...Standing) Described { return Described{Entities: entities} }

func holding(hand string, entities ...Standing) Described {
	return Described{Hand: ids(hand), Entities: entities}
}

func (e example) view(seat dw.Seat) *View { return e.View(seat).(*View) }

func (e example) side(seat dw.Seat) Side { return e.view(seat).Sides[seat] }

func (e example) at(place string) *Piece { return e.view(0).At(placesByName[place]) }

// acts plays actions whose windows are declined, whoever has priority.
func (e example) acts(actions ...string) {
	e.t.Helper()
	for _, action := range actions {
		seat := e.ToMove().First()
		if e.Plays(seat, action); e.view(0).Asks() == AskResponse {
			e.Plays(1-seat, "decline")
		}
	}
	if err := e.State().(*state).Check(); err != nil {
		e.t.Fatal(err)
	}
}

// endCycle passes until the next Cycle, or the end.
func (e example) endCycle() {
	e.t.Helper()
	for cycle := e.view(0).Cycle; e.view(0).Cycle == cycle && !e.Over(); {
		e.acts("pass")
	}
}

func (e example) times() string { return fmt.Sprint(e.side(0).Time, "-", e.side(1).Time) }

// told lists the events of a kind, each as its cards and its reason.
func (e example) told(kind string) string {
	var told []string
	for _, event := range e.Log().Uncensored() {
		if event.Kind == kind {
			told = append(told, strings.TrimSpace(strings.Join(event.Cards, " ")+" "+event.Reason))
		}
	}
	return strings.Join(told, ", ")
}

func names(cards []*Card) string {
	var list []string
	for _, c := range cards {
		list = append(list, c.ID)
	}
	return strings.Join(list, " ")
}
