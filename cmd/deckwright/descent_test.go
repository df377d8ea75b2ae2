package main

import (
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/chromium"
)

// The first seat is dealt a Heretic, and the third a Dream card.
const friendsDeal = `{"pantheon": "LV ...", "gathering": "H 9B 5D 8B 10B 7B 10S 9S ..."}`

func seatFourFriends(t *testing.T, address string) (phones []*chromium.Page, television *chromium.Page) {
	for range 4 {
		phones = append(phones, chromium.Open(t, 390, 664)) // what a phone's browser leaves of its screen
		phones[len(phones)-1].Emulate("", "prefers-reduced-motion", "reduce")
	}
	host := phones[0]
	host.Go(address + "xenocide/host")
	host.Until(`document.querySelector("#host")`)
	chromium.Eval[bool](host, `(addEventListener("formdata", (e) => e.formData.set("option.position", %q), true), true)`, friendsDeal)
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

func TestFourPhonesAndATelevisionMakeAFirstDescent(t *testing.T) {
	address, _ := serve(t, "xenocide", "--data", t.TempDir())
	phones, television := seatFourFriends(t, address)
	for _, p := range append(phones, television) {
		defer p.Go("about:blank") // before the server stops, and cuts their streams
	}
	host, east, south := phones[0], phones[1], phones[2]
	mustSay(t, host, "#guide", "Tap a card")
	mustSay(t, east, "#guide", "You win or lose together")

	host.Press("#hold-H")
	mustSay(t, host, "#panel", "Ask aloud who wants to go next", "Void is no longer denied")
	host.Shoot("descent-heretic")
	host.Press(`[data-move="H next P3"]`)
	for _, p := range []*chromium.Page{south, television} {
		p.Until(`document.querySelector(".heresy")`)
		mustSay(t, p, "#main", "The Heretic has freed Void", "Next: South")
	}
	mustSay(t, south, "#status", "The Heretic named you")

	south.Press("#hold-5D")
	mustSay(t, south, "#panel", "Host +1", "South +1", "West skipped once (hand full)", "3 draws lost")
	mustSay(t, south, "#ally-3", "full: skipped")
	south.Shoot("descent-dream")
	south.Press("#commit [data-primary]")
	television.Until(`document.querySelector(".turn .skipped")`)
	mustSay(t, television, "#panel", "Host drew 1", "Skipped (hand full, 5 of 5): West ×1")
	television.Shoot("descent-television")
	if television.Count("#hand, .dealings .chip") > 0 {
		t.Error("the television shows cards of a hand")
	}

	for p := awaitTurn(phones); p != nil; p = awaitTurn(phones) {
		mustFitTheScreen(t, p)
		p.Press("#hint")
		mustFitTheScreen(t, p)
		p.Press("#commit :is([data-primary], :not(:has([data-primary])) > [data-move])")
	}
	television.Until(`document.querySelector("#ending")`)
	mustFitTheScreen(t, television)
	television.Shoot("descent-end")
	for _, p := range phones {
		mustFitTheScreen(t, p)
		mustSay(t, p, "#ending", television.Text("#ending p"))
	}
}
