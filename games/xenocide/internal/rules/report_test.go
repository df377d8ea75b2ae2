package rules

import (
	"fmt"
	"slices"
	"testing"

	dw "github.com/deckwright/deckwright"
)

// heard keeps the statistics that it is told, as text.
type heard struct {
	dw.Stats
	lines []string
}

func (h *heard) Drew(dw.Seat, string)   {}
func (h *heard) Played(dw.Seat, string) {}

func (h *heard) Number(name, key string, n int) {
	h.lines = append(h.lines, fmt.Sprint(key, " ", name, " ", n))
}
func (h *heard) Flag(_, _ string, yes bool) {
	h.lines = append(h.lines, fmt.Sprint("one cheapest ", yes))
}

func TestTheReportCountsCostsAndCheapestPayments(t *testing.T) {
	m, err := dw.Start(game, dw.Setup{Seats: 1, Options: map[string]string{
		"solo": "classic", "position": `{"pantheon": "LD ...", "gathering": "2B 3B 4B 6B 7B 10B 10D 9S ..."}`,
	}})
	// 10 is due both times: first 10B, 10D and 4B+6B tie; then only 10D makes it exactly.
	for _, action := range []string{"3B pay 10B", "6B pay 10D", "9S"} {
		if err == nil {
			err = m.Play(0, action)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	var to heard
	r := reporter{Numbers: m.State().(*state).Numbers, to: &to}
	for _, e := range m.Log().Uncensored() {
		r.read(e)
	}
	want := []string{"one cheapest false", "one cheapest true", "LD cost to put down 38", "LD value played to put down 18", "LD turns to put down 3"}
	if !slices.Equal(to.lines, want) {
		t.Errorf("got %q", to.lines)
	}
}
