package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/chromium"
)

// lastGod places every card that is left, and no Blood is played, so nothing is up to chance.
const lastGod = `{"pantheon": "GV", "gathering": "4B 6V 7S", "hands": [` +
	`"H 2V 3V 5S 10B", "1B 2S 3D 4V 8S", "2B 3B 5D 10D 10S", "1D 6S 7D 9B 10V"]}`

func seatFourFriends(t *testing.T, address string) (phones []*chromium.Page, television *chromium.Page) {
	for range 4 {
		phones = append(phones, chromium.Open(t, 390, 664)) // what a phone's browser leaves of its screen
		phones[len(phones)-1].Emulate("", "prefers-reduced-motion", "reduce")
	}
	host := phones[0]
	host.Go(address + "xenocide/host")
	host.Until(`document.querySelector("#host")`)
	chromium.Eval[bool](host, `(addEventListener("formdata", (e) => e.formData.set("option.position", %q), true), true)`, lastGod)
	link := openRoom(host, "Host")
	for i, name := range []string{"East", "South", "West"} {
		joinRoom(phones[i+1], link, name)
	}
	for _, p := range phones {
		p.Until(`document.querySelector("#hand")`)
		hurry(p)
	}
	television = chromium.Open(t, 1920, 1080)
	television.Emulate("", "prefers-reduced-motion", "reduce")
	television.Go(strings.Replace(link, "/join/", "/watch/", 1))
	television.Until(`document.querySelector(".television")`)
	return phones, television
}

func TestFourPhonesAndATelevisionFinishADescent(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, "xenocide", "--data", t.TempDir())
	phones, television := seatFourFriends(t, address)
	for _, p := range append(phones, television) {
		defer p.Go("about:blank") // before the server stops, and cuts their streams
	}
	host, east, south, west := phones[0], phones[1], phones[2], phones[3]
	mustSay(t, host, "#guide", "Tap a card")
	mustSay(t, east, "#guide", "You win or lose together")

	host.Press("#hold-H")
	mustSay(t, host, "#panel", "Ask aloud who wants to go next", "Void is no longer denied")
	host.Shoot("descent-heretic")
	commit(t, host, "H next P3")
	for _, p := range []*chromium.Page{south, television} {
		p.Until(`document.querySelector(".heresy")`)
		p.Settle()
		mustSay(t, p, "#main", "The Heretic has freed Void", "Next: South")
	}
	mustSay(t, south, "#status", "The Heretic named you")

	south.Press("#hold-5D")
	mustSay(t, south, "#panel", "Host +1", "South +1", "West skipped once (hand full)", "3 draws lost")
	mustSay(t, south, "#ally-3", "full: skipped")
	south.Shoot("descent-dream")
	commit(t, south, "5D")
	television.Until(`document.querySelector(".turn .skipped")`)
	mustSay(t, television, "#panel", "Host drew 1", "Skipped (hand full, 5 of 5): West ×1")
	television.Shoot("descent-television")
	if television.Count("#hand, .dealings .chip") > 0 {
		t.Error("the television shows cards of a hand")
	}

	commit(t, south, "pay 10D 10S")
	for _, turn := range []struct {
		phone                *chromium.Page
		card, move, forecast string
	}{
		{west, "10V", "10V pay 1D 9B", "Strike 20 − bank 10"},
		{host, "5S", "5S pay 10B", "Dominion 25 → 15"},
		{east, "8S", "8S", "the last of the twelve falls"},
	} {
		if awaitTurn(phones) != turn.phone {
			t.Fatalf("the turn did not pass to the seat that holds %s", turn.card)
		}
		mustFitTheScreen(t, turn.phone)
		turn.phone.Press("#hold-" + turn.card)
		mustSay(t, turn.phone, "#panel", turn.forecast)
		commit(t, turn.phone, turn.move)
	}
	for _, p := range append(phones, television) {
		p.Until(`document.querySelector("#ending")`)
		p.Settle()
		mustFitTheScreen(t, p)
		mustSay(t, p, "#ending", "The Pantheon is empty", "in 5 turns")
	}
	television.Shoot("descent-end")
}

// commit waits for the button that makes a move, and presses it.
func commit(t *testing.T, p *chromium.Page, move string) {
	t.Helper()
	button := fmt.Sprintf("#commit [data-move=%q]", move)
	p.Until(`document.querySelector(%q)`, button)
	p.Settle()
	mustFitTheScreen(t, p)
	p.Press(button)
}
