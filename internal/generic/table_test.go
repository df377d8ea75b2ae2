package generic_test

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/generic"
	"github.com/deckwright/deckwright/table"
)

// Xenocide stands in for any game: its moves are not single cards, its cards
// repeat, and here it has no pack.
func TestAnyGameIsPlayable(t *testing.T) {
	e, err := edition.Open(xenocide.App)
	if err != nil {
		t.Fatal(err)
	}
	kit := table.Kit{Theme: edition.Plain(e.Game.Info()).Theme("")}
	moves, ids := regexp.MustCompile(`data-move="(.*?)"`), regexp.MustCompile(` id="(.*?)"`)
	for seats := 1; seats <= 4; seats++ {
		m, _ := dw.Start(e.Game, dw.Setup{Seats: seats})
		for !m.Over() {
			seat := m.ToMove().First()
			var page strings.Builder
			_ = generic.Screen(&table.Scene{
				Kit: kit, Seat: seat, Names: make([]string, seats), View: m.View(seat), Events: m.Log().SeenBy(seat), Legal: m.Legal(seat),
			}).Render(&page)
			if got, want := slices.Compact(all(moves, page.String())), slices.Sorted(slices.Values(m.Legal(seat))); !slices.Equal(got, want) {
				t.Fatalf("the table offers %v, want %v", got, want)
			}
			if found := all(ids, page.String()); len(found) != len(slices.Compact(slices.Clone(found))) {
				t.Fatalf("an id repeats in %v", found)
			}
			_ = m.Play(seat, m.Legal(seat)[0])
		}
	}
}

func all(pattern *regexp.Regexp, page string) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(page, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	slices.Sort(found)
	return found
}
