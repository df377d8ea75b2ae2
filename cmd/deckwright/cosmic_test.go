package main

import (
	"strconv"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	cosmicgrimdark "github.com/deckwright/deckwright/games/cosmic-grimdark"
	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/edition"
)

// finishDelve plays the saved Delve out as smart would. The moves are worked out here and
// pressed from inside the page, unpainted, which is many times quicker than following hints.
func finishDelve(t *testing.T, p *chromium.Page) {
	t.Helper()
	e, err := edition.Open(cosmicgrimdark.App)
	if err != nil {
		t.Fatal(err)
	}
	m, err := dw.Replay(chromium.Eval[string](p, `JSON.parse(localStorage["cosmic-grimdark-v1:match"]).record`), e.Game)
	if err != nil {
		t.Fatal(err)
	}
	smart, _ := bot.New(e.Game, "smart")
	chromium.Eval[bool](p, `!!(document.body.style.display = "none")`)
	for !m.Over() {
		move, _ := smart.Advise(m, 0)
		if err := m.Play(0, move); err != nil {
			t.Fatal(err)
		}
		if result := awaited(p, `{
			const press = async (button) => {
				button.click();
				while (document.body.ariaBusy === "true") await new Promise((wake) => setTimeout(wake, 2));
			};
			const offered = () => document.querySelector('[data-move=%q]');
			if (!offered()) await press(document.getElementById("end-turn")); // a card is kept with plays left
			await press(offered());
			return "pressed";
		}`, move); result != "pressed" {
			t.Fatalf("move %d, %s: %s", m.Len(), move, result)
		}
	}
	chromium.Eval[bool](p, `!(document.body.style.display = "")`)
}

func TestCosmicGrimdarkFromTheHatchToACleanBrowser(t *testing.T) {
	t.Parallel()
	url := serveExported(t, "cosmic-grimdark")
	mustStayHome := func(p *chromium.Page) {
		t.Helper()
		if outside := chromium.Eval[[]string](p, `performance.getEntriesByType("resource").map((e) => e.name).filter((name) => !name.startsWith(%q))`, url); len(outside) > 0 {
			t.Errorf("requests left the site: %q", outside)
		}
	}
	arrive := func(p *chromium.Page) {
		p.Until(`document.querySelector("#main > *")`)
		chromium.Eval[bool](p, `(performance.setResourceTimingBufferSize(100000), crypto.getRandomValues = (bytes) => bytes.fill(1), true)`)
		hurry(p)
	}
	p := chromium.Open(t, 1440, 900)
	p.Go(url)
	arrive(p)

	// The guide's marks alone lead to Harmony.
	p.Press("#begin-guided")
	for _, says := range []string{"Begin with the marked", "cards are lit", "third link", "Keep a lit one", "One more link"} {
		mustShow(t, p, "#lesson", says)
		p.Press("[data-advised]")
	}
	p.Press("#boon-second-stroke")

	fight := p.Text("#delve")
	mustStayHome(p)
	p.Reload()
	arrive(p)
	if mustShow(t, p, "#foe-name", "Tithe Rat"); p.Text("#delve") != fight {
		t.Fatalf("before the reload:\n%s\nand after it:\n%s", fight, p.Text("#delve"))
	}

	p.Press("#hint")
	p.Press("[data-hinted]")
	finishDelve(t, p)
	mustShow(t, p, "#ending", "The Thing falls")
	souls, _ := strconv.Atoi(p.Text("#earned-souls"))
	p.Press("#leave")
	p.Press("#to-boons")
	p.Press("#unlock-yew-sleep")
	p.Press("#equip-yew-sleep-green-splint")
	if left := p.Text("#souls"); left != strconv.Itoa(souls-12) {
		t.Fatalf("%s of %d Souls are left", left, souls)
	}
	home(p)
	hall := p.Text("#page-home")
	p.Press("#to-archive")
	mustShow(t, p, "#main", "The Thing falls")
	home(p)
	p.Press("#to-vault")
	code := chromium.Eval[string](p, `document.getElementById("save-code").value`)
	mustStayHome(p)

	clean := chromium.Open(t, 390, 844)
	clean.Go(url + "#vault")
	arrive(clean)
	chromium.Eval[bool](clean, `!!(document.getElementById("code").value = %q)`, code)
	clean.Press("#preview")
	mustShow(t, clean, "#comparison", "1 won")
	clean.Press("#restore")
	if home(clean); clean.Text("#page-home") != hall {
		t.Fatalf("the Guildhall was:\n%s\nand is now:\n%s", hall, clean.Text("#page-home"))
	}
	clean.Press("#depth-1")
	clean.Press("#begin-delve")
	clean.Press("#door-2")
	clean.Press("#deck")
	mustShow(t, clean, "#piles", "Yew Sleep")
	mustShow(t, clean, "#piles", "Warm Wells")
	mustStayHome(clean)
}
