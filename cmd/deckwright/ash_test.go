package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/effort"
)

// visit opens Ash and Blood with known luck, and without the waits that are there for people.
func visit(p *chromium.Page, url string, entropy int) {
	p.Go(url)
	p.Until(`document.querySelector("#main")`)
	chromium.Eval[bool](p, `(crypto.getRandomValues = (bytes) => bytes.fill(%d), true)`, entropy)
	hurry(p)
}

func mustShow(t *testing.T, p *chromium.Page, selector, want string) {
	t.Helper()
	if got := p.Text(selector); !strings.Contains(strings.ToLower(got), strings.ToLower(want)) {
		t.Fatalf("%s shows %q, want %q", selector, got, want)
	}
}

// followHints makes up to n moves of a battle by pressing what the hint lights up.
func followHints(p *chromium.Page, n int) {
	for ; n > 0 && p.Count("#ending") == 0; n-- {
		p.Press("#hint")
		p.Press("[data-hinted]")
	}
}

func TestAshAndBloodFromPackToVault(t *testing.T) {
	t.Parallel()
	t.Run("served", func(t *testing.T) {
		url, _ := serve(t, "ash-and-blood")
		playTheLoop(t, url+"ash-and-blood/")
	})
	t.Run("exported", func(t *testing.T) { playTheLoop(t, serveExported(t, "ash-and-blood")) })
}

func playTheLoop(t *testing.T, url string) {
	p := chromium.Open(t, 1440, 900)
	p.Emulate("", "prefers-reduced-motion", "reduce") // drawing the motion in software would be most of the work
	visit(p, url, 1)
	mustShow(t, p, "#packs", "3")
	p.Press("#to-packs")
	p.Press("#open-pack")
	if p.Count(".pulls li") != 5 {
		t.Fatalf("the pack shows: %s", p.Text("#main"))
	}
	p.Press("#to-home")
	mustShow(t, p, "#packs", "2")

	p.Press("#to-deck")
	p.Press("#clear")
	p.Press(".cards .shown")
	mustShow(t, p, "#deck-count", "1 / 24")
	p.Press("#fill")
	mustShow(t, p, "#deck-count", "24 / 24")
	p.Press(`.bar a[href="#home"]:not(.home)`)

	p.Press("#hunt")
	followHints(p, 8)
	board := p.Text("#battle")
	p.Reload()
	p.Until(`document.querySelector("#battle")?.innerText === %q`, board)
	hurry(p)
	followHints(p, 1000)
	mustShow(t, p, "#ending", "Victory")
	p.Shoot("ash-victory")
	p.Reload()
	p.Until(`document.querySelector("#leave")`)
	p.Press("#leave")
	mustShow(t, p, "#packs", "3")
	mustShow(t, p, "#tally", "1 / 0")
	found := p.Text("#found")

	p.Press("#open-menu")
	p.Press("#open-vault")
	code := chromium.Eval[string](p, `document.getElementById("save-code").value`)
	clean := chromium.Open(t, 390, 844)
	visit(clean, url+"#vault", 1)
	chromium.Eval[bool](clean, `!!(document.getElementById("code").value = %q.replace(/.{50}/g, " $&\n"))`, code)
	clean.Press("#preview")
	mustShow(t, clean, "#comparison", "1 win")
	clean.Press("#restore")
	clean.Press(`.bar a[href="#home"]:not(.home)`)
	mustShow(t, clean, "#tally", "1 / 0")
	mustShow(t, clean, "#found", found)
}

// mustNotBeClipped holds a page to the screen's width, and its labels to their boxes.
func mustNotBeClipped(t *testing.T, p *chromium.Page, name string) {
	t.Helper()
	p.Shoot("ash-" + name)
	cut := chromium.Eval[[]string](p, `[...document.querySelectorAll("#app :is(.button, .card, h2, .figures, .hero, .slot)")]
		.filter((e) => e.checkVisibility() && !e.closest(".drift, .showcase"))
		.filter((e) => { const b = e.getBoundingClientRect(); return b.left < 0 || b.right > innerWidth || e.matches(".button") && e.scrollWidth > e.clientWidth + 1; })
		.map((e) => e.outerHTML.slice(0, 80))`)
	if len(cut) > 0 {
		t.Errorf("on %s, these are clipped: %q", name, cut)
	}
}

func TestEveryScreenOfAshAndBlood(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "ash-and-blood")
	for _, size := range [][2]int{{390, 844}, {820, 1180}, {1440, 900}}[:effort.Of(1, 1, 3)] { // the pages gate sees every width
		p := chromium.Open(t, size[0], size[1])
		visit(p, url+"ash-and-blood/", 2)
		mustNotBeClipped(t, p, "landing")
		p.Press(".drift .shown:last-child")
		mustShow(t, p, "#details", "Legendary")
		mustNotBeClipped(t, p, "details")
		p.Press("#details form button")
		tourCollection(t, p)
		tourBattles(t, p)
		p.Press("#open-menu")
		p.Press("#open-vault")
		chromium.Eval[bool](p, `!!(document.getElementById("code").value = document.getElementById("save-code").value)`)
		p.Press("#preview")
		mustNotBeClipped(t, p, "vault")
	}
}

func TestALongPressShowsACardWithoutPlayingIt(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "ash-and-blood")
	p := chromium.Open(t, 390, 844)
	visit(p, url+"ash-and-blood/", 2)
	p.Press("#hunt")
	for p.Count("#hand [data-move]") == 0 {
		p.Press("#end-turn")
	}
	before := revision(p)
	p.Hold("#hand [data-move]", `document.querySelector("#details[open]")`)
	if mustShow(t, p, "#details", "Passive"); revision(p) != before {
		t.Error("the card was played")
	}
}

func TestImpatienceCostsNothing(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "ash-and-blood")
	p := chromium.Open(t, 1440, 900)
	visit(p, url+"ash-and-blood/", 2)
	p.Press("#hunt")
	chromium.Eval[bool](p, `(["pace", "echo"].forEach((name) => document.body.style.setProperty("--motion-" + name, "600000ms")), true)`)
	chromium.Run(p, chromedp.KeyEvent("e"))
	p.Until(`/Rival/i.test(document.getElementById("status").innerText)`)
	p.Key("e") // it skips the rival's turn, and must not end the player's
	mustShow(t, p, ".hero.ally", "2/2 mana")

	chromium.Eval[bool](p, `(history.back(), true)`)
	p.Until(`document.querySelector("#resume")`)
	p.Press("#to-deck")
	x, y := p.Middle("#deck .minus")
	for range 2 {
		chromium.Run(p, chromedp.MouseClickXY(x, y))
		p.Settle()
	}
	mustShow(t, p, "#deck-count", "23 / 24")
}

func home(p *chromium.Page) { p.Press(`.bar nav a[href="#home"]`) }

func tourCollection(t *testing.T, p *chromium.Page) {
	p.Press("#to-packs")
	mustShow(t, p, "#odds", "Legendary 2%")
	mustNotBeClipped(t, p, "packs")
	for range 3 {
		p.Press("#open-pack")
	}
	mustShow(t, p, "#no-packs", "PvE Hunt")
	mustNotBeClipped(t, p, "reveal")

	home(p)
	p.Press("#to-bestiary")
	if p.Count(".cards li") != 160 || p.Count("[data-unowned]") < 121 {
		t.Errorf("the Bestiary has %d cards, %d unowned", p.Count(".cards li"), p.Count("[data-unowned]"))
	}
	mustNotSpill(t, p)
	p.Press("#filter-moonfang")
	if p.Count(`.cards .card`) != 20 || p.Count(`.cards .card[data-group="moonfang"]`) != 20 {
		t.Error("the filter does not leave Moonfang's 20 cards")
	}
	mustNotBeClipped(t, p, "bestiary")
	p.Press("#unlock")
	p.Press("#unlock-all")
	mustShow(t, p, "#found", "160 / 160")

	home(p)
	p.Press("#to-deck")
	p.Press("#deck .minus")
	mustShow(t, p, "#deck-count", "23 / 24")
	mustNotBeClipped(t, p, "builder")
	home(p)
	p.Press("#hunt")
	mustNotBeClipped(t, p, "short")
}

func tourBattles(t *testing.T, p *chromium.Page) {
	p.Press("#fill-and-battle")
	mustShow(t, p, "#mode", "PvE Hunt")
	for p.Count(".unit[data-move]") < 2 && p.Count("#ending") == 0 {
		followHints(p, 1)
	}
	mustShow(t, p, ".unit[data-move] .forecast", "Hits")
	mustNotBeClipped(t, p, "battle")
	mustFitTheScreen(t, p)
	if chromium.Eval[int](p, "innerWidth") == 390 {
		for _, size := range [][2]int{{360, 640}, {844, 390}, {390, 844}} {
			p.Resize(size[0], size[1])
			p.Settle()
			mustNotBeClipped(t, p, "battle")
			mustFitTheScreen(t, p)
		}
	}
	p.Press("#open-menu")
	p.Press("#give-up")
	p.Press("#concede")
	mustShow(t, p, "#ending", "Defeat")
	mustNotBeClipped(t, p, "defeat")
	p.Press("#leave")
	mustShow(t, p, "#tally", "0 / 1")

	p.Press("#to-pvp")
	mustNotBeClipped(t, p, "pvp")
	p.Press("#pvp-person")
	p.Press("#end-turn")
	if mustShow(t, p, "#hand-over", "Player 2"); p.Count(`#main [role="img"]`) > 0 {
		t.Error("the hand-over shows a card")
	}
	mustNotBeClipped(t, p, "hand-over")
	p.Press("#reveal")
	if mustShow(t, p, "#status", "Player 2"); p.Count("#hand .holder") != 5 {
		t.Errorf("the second player holds %d cards", p.Count("#hand .holder"))
	}
}
