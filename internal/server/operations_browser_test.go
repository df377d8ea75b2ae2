package server_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"testing"

	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/store"
)

func TestOperationsFitsWideAndNarrowScreens(t *testing.T) {
	p := chromium.Open(t, 1280, 900)
	at := store.Location{Folder: t.TempDir()}
	w := openWorld(t, at)
	w.people()
	w.live()
	dice := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[dice.IntN(len(from))] }
	var bouts []bout
	for i := range 240 {
		length := 4 + dice.IntN(5) + dice.IntN(5)
		bouts = append(bouts, bout{
			id: fmt.Sprint(i), queue: pick("ranked", "ranked", "ranked", "casual", "casual", "friend", "practice"),
			ending: pick("completed", "completed", "completed", "completed", "completed", "completed", "conceded", "conceded", "abandoned"),
			reason: pick("dominion", "dominion", "integrity"), card: fmt.Sprintf("%03d", 13+dice.IntN(1+dice.IntN(90))),
			leaders: [2]string{fmt.Sprintf("%03d", 1+dice.IntN(6)), fmt.Sprintf("%03d", 1+dice.IntN(8))}, winner: dice.IntN(2),
			length: length, seconds: 70*length + dice.IntN(200), waited: dice.IntN(1 + dice.IntN(60)), timeouts: dice.IntN(9) / 7, drops: dice.IntN(12) / 11, reactions: dice.IntN(7),
		})
	}
	storeBouts(t, at, bouts...)
	opened := field(w.ok("POST me/cases", w.other.token, `{"subject":"My ranked match froze in Cycle 4","text":"The table stopped, and I lost on time.\nCould you look?"}`), "id")
	w.operate("/cases/"+opened).press("Send", "note="+url.QueryEscape("We had an outage then. I have added 100 Shards."))
	w.operate("/live").press("Start a draft", "note=Spring").press("Save @of=daily-matches", "amount.shards=200").press("Remove @of=proving-ground", "")

	look := func(name string) {
		for _, width := range []int{360, 1280} {
			p.Resize(width, 700)
			if over := chromium.Eval[int](p, "document.documentElement.scrollWidth") - width; over > 0 {
				t.Errorf("%s is %d pixels too wide at %d", name, over, width)
			}
			p.Resize(width, min(5000, chromium.Eval[int](p, "document.documentElement.scrollHeight")))
			p.Shoot("operations-" + name)
		}
	}
	p.Go(w.URL + "/operations")
	look("sign-in")
	chromium.Eval[bool](p, `(document.querySelector("[name=token]").value = %q, document.querySelector("[name=token]").form.requestSubmit(), true)`, operatorToken)
	p.Until(`document.querySelector(".tiles") !== null`)
	for name, path := range map[string]string{
		"overview": "", "playtest": "/playtest", "live": "/live", "draft": "/live/2", "seasons": "/seasons", "cases": "/cases",
		"case": "/cases/" + opened, "accounts": "/accounts", "account": "/accounts/" + w.owner.ID, "audit": "/audit",
	} {
		p.Go(w.URL + "/operations" + path)
		chromium.Eval[bool](p, `(document.querySelector("details")?.setAttribute("open", ""), true)`)
		if p.Count(".tabs [aria-current]") != 1 || p.Count("[role=alert]") != 0 {
			t.Errorf("%s says %s", name, p.Text("main"))
		}
		look(name)
	}
}
