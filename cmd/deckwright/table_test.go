package main

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/effort"
)

var screens = map[string][2]int{"phone": {390, 844}, "desktop": {1440, 900}}

func onEachScreen(t *testing.T, test func(*testing.T, *chromium.Page)) {
	for name, size := range screens {
		t.Run(name, func(t *testing.T) { test(t, chromium.Open(t, size[0], size[1])) })
	}
}

// onOneScreen is for a whole match, which only make test-full plays on each screen.
func onOneScreen(t *testing.T, name string, test func(*testing.T, *chromium.Page)) {
	if effort.Of(1, 1, len(screens)) > 1 {
		onEachScreen(t, test)
		return
	}
	test(t, chromium.Open(t, screens[name][0], screens[name][1]))
}

// begin starts a match from the lobby with a known deal, and takes out the waits
// that are there for people.
func begin(p *chromium.Page, entropy int) {
	chromium.Eval[bool](p, `(crypto.getRandomValues = (bytes) => bytes.fill(%d), true)`, entropy)
	p.Press("#start")
	hurry(p)
	chromium.Eval[bool](p, `(document.body.style.setProperty("--motion-effect", "0ms"), true)`) // each of their frames is drawn in software
}

func hurry(p *chromium.Page) {
	chromium.Eval[bool](p, `(["pace", "move", "quick", "echo"].forEach((name) => document.body.style.setProperty("--motion-" + name, "0ms")), true)`)
}

func mustFitTheScreen(t *testing.T, p *chromium.Page) {
	t.Helper()
	cut := chromium.Eval[[]string](p, `[...document.querySelectorAll("#main :is(button, h2, .sum, .card, .status)")]
		.filter((e) => e.checkVisibility() && !e.closest(".log, dialog"))
		.filter((e) => { const b = e.getBoundingClientRect(); return b.left < 0 || b.right > innerWidth || b.top < 0 || b.bottom > innerHeight; })
		.map((e) => e.outerHTML.slice(0, 80))`)
	if len(cut) > 0 || chromium.Eval[bool](p, `[...document.querySelectorAll(".stage")].some((e) => e.scrollHeight > e.clientHeight + 1)`) {
		p.Shoot("cut")
		t.Fatalf("the table does not fit the screen: %q", cut)
	}
}

func mustBeInSight(t *testing.T, p *chromium.Page, selector string) {
	t.Helper()
	cut := chromium.Eval[[]string](p, `[...document.querySelectorAll(%q)].filter((e) => {
		const box = e.getBoundingClientRect();
		return box.top < document.getElementById("main").getBoundingClientRect().top || box.bottom > innerHeight + 1;
	}).map((e) => e.id || e.textContent)`, selector)
	if len(cut) > 0 || p.Count(selector) == 0 {
		t.Errorf("of %s, %q are out of sight", selector, cut)
	}
}

// followHint makes one move by pressing what the hint suggests.
func followHint(p *chromium.Page) {
	p.Press("#hint")
	if p.Count("#commit [data-primary]") > 0 {
		p.Press("#commit [data-primary]")
	} else {
		p.Press("#commit [data-move]")
	}
}

func TestASoloDescentIsWonByClicking(t *testing.T) {
	t.Parallel()
	url, _ := serve(t)
	onOneScreen(t, "desktop", func(t *testing.T, p *chromium.Page) {
		p.Go(url)
		p.Shoot("home")
		p.Press(`a[href="xenocide/"]`)
		p.Until(`document.querySelector("#start")`)
		p.Shoot("lobby")
		begin(p, 1)
		p.Shoot("xenocide-deal")
		for moves := 1; p.Count("#ending") == 0; moves++ {
			if moves == 12 {
				before := p.Text("#main")
				p.Reload()
				if after := p.Text("#main"); after != before {
					t.Fatalf("a reload changed the table from\n%s\nto\n%s", before, after)
				}
				hurry(p)
			}
			p.Press("#hint")
			mustFitTheScreen(t, p)
			if moves%7 == 0 && moves < 30 {
				p.Shoot("xenocide-turn" + strings.Repeat("I", moves/7))
			}
			p.Press("#commit [data-move]")
			mustFitTheScreen(t, p)
		}
		p.Shoot("xenocide-end")
		if medal := p.Text("#medal"); !strings.Contains(medal, "medal, reinforced") {
			t.Errorf("the descent ended with: %s", p.Text("#ending"))
		}
		p.Press("#again")
		if p.Count("#hand .holder") != 8 {
			t.Error("descending again did not deal a hand")
		}
	})
}

func TestADescentWithAllies(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "xenocide")
	onOneScreen(t, "phone", func(t *testing.T, p *chromium.Page) {
		p.Go(url + "xenocide/")
		p.Press("#seats-4")
		if p.Count("#choice-bot") != 1 || p.Count(`[name="option.solo"]`) != 0 {
			t.Errorf("with four seats the lobby offers: %s", p.Text("#lobby"))
		}
		p.Press("#bot-greedy")
		begin(p, 2)
		for moves := 1; p.Count("#ending") == 0; moves++ {
			followHint(p)
			mustFitTheScreen(t, p)
			if moves == 4 {
				p.Press("#hint")
				p.Shoot("xenocide-allies")
			}
		}
		if log := chromium.Eval[string](p, `document.getElementById("log").textContent`); !strings.Contains(log, "Ally P4 drew") {
			t.Errorf("the log has no draw by an ally: %s", log)
		}
	})
}

func TestHeartsIsPlayedToTheEnd(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "hearts")
	onOneScreen(t, "phone", func(t *testing.T, p *chromium.Page) {
		p.Go(url + "hearts/")
		p.Shoot("hearts-lobby")
		begin(p, 3)
		for moves := 1; moves <= 16; moves++ {
			p.Press("#hint")
			mustFitTheScreen(t, p)
			if moves == 3 || moves == 7 {
				p.Shoot("hearts-move" + strings.Repeat("I", moves/3))
			}
			p.Press("#hand [data-hinted]")
		}
		p.Shoot("hearts-end")
		total := chromium.Eval[int](p, `[...document.querySelectorAll(".scores td:first-of-type")].reduce((sum, td) => sum + Number(td.innerText), 0)`)
		if total != 26 && total != 78 {
			t.Errorf("the scores add up to %d: %s", total, p.Text("#ending"))
		}
	})
}

func TestTheHandStaysInReachOnSmallScreens(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "xenocide", "hearts")
	for _, size := range [][2]int{{360, 640}, {844, 390}, {1280, 650}} {
		p := chromium.Open(t, size[0], size[1])
		for _, game := range []string{"xenocide", "hearts"} {
			p.Go(url + game + "/")
			begin(p, 1)
			if p.Press("#hand .holder:nth-child(5)"); game == "hearts" {
				p.Press("#hand [data-move]")
				p.Press("#hand [data-move]")
			}
			p.Shoot(game + "-small")
			mustFitTheScreen(t, p)
		}
	}
}

func revision(p *chromium.Page) string {
	return chromium.Eval[string](p, `document.getElementById("app").dataset.revision`)
}

func TestTheKeyboardAloneIsEnough(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "xenocide")
	p := chromium.Open(t, 1440, 900)
	p.Go(url + "xenocide/")
	begin(p, 1)
	p.Key(kb.ArrowLeft)
	p.Key(kb.Enter)
	if p.Count(`#hand .holder:last-child[aria-pressed="true"]:focus`) != 1 {
		t.Fatal("← and Enter did not pick the last card and keep the focus on it")
	}
	p.Key(kb.Escape)
	p.Key("2")
	if p.Count(`#hand [aria-pressed="true"]`) != 1 || p.Count(`#hand .holder:nth-child(2)[aria-pressed="true"]`) != 1 {
		t.Fatal("Esc and 2 did not leave just the second card picked")
	}
	for p.Count("#ending") == 0 {
		before := revision(p)
		p.Key("h")
		if p.Key("a"); revision(p) == before {
			t.Fatalf("H and A did not move: %s", p.Text("#panel"))
		}
	}
	p.Key(kb.Tab)
	if p.Key(kb.Enter); p.Count("#ending") != 0 {
		t.Error("the focus did not reach the button that descends again")
	}
}

func TestDraggingPlaysACard(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "hearts")
	onEachScreen(t, func(t *testing.T, p *chromium.Page) {
		p.Go(url + "hearts/")
		chromium.Eval[bool](p, `(crypto.getRandomValues = (bytes) => bytes.fill(3), true)`)
		p.Press("#start")
		x, y := p.Middle("#hand [data-move]")
		for _, drag := range []struct {
			rise float64
			left int
		}{{-14, 13}, {300, 12}} {
			p.Drag(x, y, x, y-drag.rise)
			if held := p.Count("#hand .holder"); held != drag.left || p.Count("[data-dragged], .ghost") > 0 {
				t.Fatalf("after a drag of %v px the hand has %d cards", drag.rise, held)
			}
		}
	})
}

func TestAnyLegalPaymentCanBeChosen(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "xenocide")
	p := chromium.Open(t, 390, 844)
	p.Go(url + "xenocide/")
	begin(p, 1)
	p.Press(`#hand .holder:has([data-group="swarm"])`)
	if best := p.Count("#commit [data-move]"); best != 3 {
		t.Fatalf("%d payments are offered: %s", best, p.Text("#panel"))
	}
	p.Shoot("xenocide-payments")
	p.Press("#pay")
	for p.Count("#commit [data-move]") == 0 {
		p.Press(`#hand [aria-pressed="false"]`)
	}
	p.Shoot("xenocide-own-payment")
	picked := p.Count(`#hand [aria-pressed="true"]`)
	p.Press("#commit [data-move]")
	if held := p.Count("#hand .holder"); held != 8-picked || revision(p) != "2" {
		t.Errorf("%d cards were picked, %d are left, and the save is at revision %s", picked, held, revision(p))
	}
	p.Press("#panel [popovertarget]")
	p.Shoot("xenocide-log")
	if log := p.Text("#log"); !strings.Contains(log, "paid") {
		t.Errorf("the log says: %s", log)
	}
}

func TestADoubleClickMakesOneMove(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "hearts")
	p := chromium.Open(t, 1440, 900)
	p.Go(url + "hearts/")
	begin(p, 3)
	chromium.Eval[bool](p, `(document.body.style.setProperty("--motion-echo", "600000ms"), true)`) // however slow the machine
	x, y := p.Middle("#hand .holder:nth-child(7)")
	for range 2 {
		chromium.Run(p, chromedp.MouseClickXY(x-20, y))
		p.Settle()
	}
	if held := p.Count("#hand .holder"); held != 12 {
		t.Errorf("the hand has %d cards", held)
	}
}
