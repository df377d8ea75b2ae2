package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/edition"
)

func mustSay(t *testing.T, p *chromium.Page, selector string, phrases ...string) {
	t.Helper()
	text := strings.Join(strings.Fields(p.Text(selector)), " ")
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Fatalf("%s does not say %q, but %q", selector, phrase, text)
		}
	}
}

func TestANewcomerFollowsTheGuideOnASmallPhone(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "xenocide")
	p := chromium.Open(t, 360, 640)
	p.Go(url + "xenocide/")
	hurry(p)
	p.Press("#guided")
	for range 5 {
		for p.Count("[data-asked]") > 0 {
			p.Press("[data-asked]")
			mustFitTheScreen(t, p)
		}
		p.Shoot("xenocide-guide")
		p.Press("#commit [data-primary]")
		mustFitTheScreen(t, p)
	}
	mustSay(t, p, "#guide", "That is every rule")
}

func TestAReviewShowsWhoDrewWhatAndWhoWasSkipped(t *testing.T) {
	t.Parallel()
	record := string(contentsOf(t, "../../games/xenocide/testdata/four.record"))
	e, err := edition.Open(xenocide.App)
	if err != nil {
		t.Fatal(err)
	}
	m, err := dw.Replay(record, e.Game)
	if err != nil {
		t.Fatal(err)
	}
	notation, _ := e.Game.(dw.Transcriber).Transcribe(m)
	events := m.Log().Uncensored()
	skip := events[slices.IndexFunc(events, func(e dw.Event) bool { return e.Kind == "skip" })]

	url, _ := serve(t, "xenocide")
	p := chromium.Open(t, 390, 844)
	p.Go(url + "xenocide/")
	p.Press("#to-descents")
	paste := func(text string) {
		chromium.Eval[string](p, `document.getElementById("pasted").value = %q`, text)
		hurry(p)
		p.Press("#paste")
	}
	paste(strings.Replace(notation, fmt.Sprint("kills ", m.Outcome().Scores[0]), "kills 99", 1))
	mustSay(t, p, "#notice", "does not replay to its recorded end")
	paste(notation)
	p.Press("#replay-last")
	p.Press("#ending [popovertarget]")
	p.Press("#log li:nth-last-child(1 of :has(.skipped)) a")
	p.Until(`!document.querySelector("#ending, :popover-open")`)
	p.Shoot("xenocide-review")
	mustSay(t, p, "#last-turn", "Skipped (hand full, 5 of 5):", fmt.Sprintf("Seat %d ×", skip.Seat+1))
	for _, event := range events {
		if event.Move != skip.Move || event.Kind != "draw" {
			continue
		}
		name := e.Pack.Theme("").Look(event.Cards[0]).Name
		beside := chromium.Eval[string](p, `document.querySelector('#last-turn .dealings [aria-label=%q]')?.closest(".dealings > span").textContent ?? ""`, name)
		if !strings.HasPrefix(beside, fmt.Sprintf("Seat %d drew", event.Seat+1)) {
			t.Errorf("seat %d drew the %s, which stands beside %q", event.Seat+1, name, beside)
		}
	}
}

// The cases are the fifth, sixth and seventh of the rules' own tests.
func TestTheScorekeeperKeepsTheWorkedCasesOffline(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := chromium.Open(t, 390, 844)
	p.Go(h.put("/", exportedSite(t, "xenocide")))
	untilStored(p)
	h.Close()
	if fetched := strings.Join(h.requests(), " "); strings.Count(fetched, "oswald") > 0 || !strings.Contains(fetched, "cinzel") {
		t.Errorf("the first visit should fetch only its own skin's typefaces: %s", fetched)
	}
	p.Reload()
	hurry(p)
	p.Press("#to-scorekeeper")
	play := func(cards ...string) {
		for _, card := range cards {
			p.Press("#key-" + card)
		}
		p.Shoot("xenocide-scorekeeper")
		p.Press("#enter")
	}
	shows := func(dominion, bank, due, denial string) {
		t.Helper()
		mustSay(t, p, "#denial", denial)
		if got := []string{p.Text("#dominion b"), p.Text("#bank b"), p.Text("#due b")}; !slices.Equal(got, []string{dominion, bank, due}) {
			t.Fatalf("Dominion, bank and due are %v, want %s %s %s", got, dominion, bank, due)
		}
	}

	p.Press("#face-GS")
	play("5S", "5V")
	shows("30", "10", "10", "Swarm is denied")
	mustSay(t, p, "#orders", "10 Ruin")

	p.Press("#afresh")
	p.Press("#face-LV")
	play("7V")
	shows("13", "7", "10", "Void is denied")
	play("H")
	play("2S")
	shows("9", "7", "3", "has freed Void")

	p.Press("#afresh")
	p.Press("#face-ES")
	play("8S")
	play("H")
	shows("22", "0", "15", "has freed Swarm")
	play("6S")
	shows("10", "0", "15", "has freed Swarm")
	mustSay(t, p, "#orders", "12 Ruin")

	p.Reload()
	p.Press("#undo")
	p.Press("#undo")
	shows("22", "0", "15", "Swarm is denied")
}
