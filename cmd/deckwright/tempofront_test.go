package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/chromium"
)

// A control is something that a player presses.
type control struct{ Selector, Key string }

// nextControl finds what an eager player would press: a lit target, else an answer, else a card
// to play or to strike with. It never shifts, and passes when nothing else is left.
func nextControl(p *chromium.Page) control {
	return chromium.Eval[control](p, `(() => {
		const seen = (globalThis.seen?.revision === app.dataset.revision ? globalThis.seen : { revision: app.dataset.revision, ids: new Set() });
		globalThis.seen = seen;
		const button = ["#confirm-move", '[data-lit]:not([data-lit="shift"], [aria-pressed="true"])', ".offer", ".answer",
			".piece[data-able]:not([data-spent])", ".held[data-able]", "#decline", "#pass", "#unpick"]
			.flatMap((selector) => [...document.querySelectorAll(selector)]).find((button) => !seen.ids.has(button.id));
		if (button.matches("[data-able]")) seen.ids.add(button.id);
		const digit = [...document.querySelectorAll("[data-hand] > button")].indexOf(button) + 1;
		return { Selector: "#" + CSS.escape(button.id), Key: button.ariaKeyShortcuts ?? String(digit) };
	})()`)
}

// duel starts a match against the Careless bot, from a known deal.
func duel(t *testing.T, p *chromium.Page, deck string) {
	t.Helper()
	url, _ := serve(t, "tempofront")
	p.Emulate("", "prefers-reduced-motion", "reduce")
	p.Go(url + "tempofront/")
	p.Until(`document.querySelector("#home")`)
	p.Shoot("tempo-home")
	chromium.Eval[bool](p, `(crypto.getRandomValues = (bytes) => bytes.fill(7), true)`)
	hurry(p)
	for _, button := range []string{"#to-play", "#rival-random", "#deck-" + deck} {
		p.Press(button)
	}
	p.Shoot("tempo-play")
	p.Press("#begin")
	p.Shoot("tempo-mulligan")
}

func TestTempoFrontByPointer(t *testing.T) {
	t.Parallel()
	p := chromium.Open(t, 1280, 800)
	duel(t, p, "breakthrough")
	p.Press("#offer-0")
	mustShow(t, p, "#confirm-move", "Redraw 1 card")
	for presses := 0; p.Count("#ending") == 0; presses++ {
		if p.Press(nextControl(p).Selector); presses == 30 {
			mustChangeOnlyWords(t, p)
		}
	}
	p.Shoot("tempo-end")
	story := p.Text("#ending p")
	p.Press("#look-back")
	for range 4 {
		p.Press("#replay-forward")
	}
	p.Shoot("tempo-replay")
	p.Press(`.bar a[href="#home"]`)
	mustShow(t, p, "#home", "of 1 against bots")
	p.Press("#to-replays")
	mustShow(t, p, "#main", story)
}

// mustChangeOnlyWords switches theme in the middle of a match.
func mustChangeOnlyWords(t *testing.T, p *chromium.Page) {
	t.Helper()
	const (
		rules = `JSON.stringify([localStorage["tempofront-v1:match"], [...document.querySelectorAll("#main :is([data-move], [data-able], .badge)")].map((e) => e.dataset.move ?? (e.id || e.textContent))])`
		words = `document.getElementById("main").textContent`
	)
	before := chromium.Eval[string](p, rules)
	for theme, want := range []struct{ id, says, never string }{
		{"orbital", "Scrapyard|Sector Control", "Remnants|Renown"},
		{"aetherfront", "Remnants|Renown", "Scrapyard|Sector Control"},
	} {
		p.Press("#open-menu")
		p.Press(fmt.Sprintf("button[data-theme=%q]", want.id))
		p.Key("\x1b")
		p.Shoot(fmt.Sprint("tempo-theme-", theme))
		text := chromium.Eval[string](p, words)
		for word := range strings.SplitSeq(want.says+"|"+want.never, "|") {
			if strings.Contains(text, word) != strings.Contains(want.says, word) {
				t.Errorf("%s is wrong about %q: %s", want.id, word, text)
			}
		}
		if after := chromium.Eval[string](p, rules); after != before {
			t.Errorf("%s changed the match from\n%s\nto\n%s", want.id, before, after)
		}
	}
}

func TestTempoFrontByKeyboard(t *testing.T) {
	t.Parallel()
	p := chromium.Open(t, 844, 390)
	duel(t, p, "raid")
	if !chromium.Eval[bool](p, `document.querySelector(".offer-rules").checkVisibility()`) {
		t.Error("the cards on offer are too small for their rules, which are not beneath them")
	}
	p.Press("#open-settings")
	p.Press("#auto-decline")
	p.Key("\x1b")
	for p.Count("#ending") == 0 {
		p.Key(nextControl(p).Key)
		p.Until(`document.body.ariaBusy === "false" && !document.querySelector('[data-decline="forced"]')`)
	}
	p.Shoot("tempo-end")
	mustShow(t, p, "#ending", " in Cycle ")
	p.Press("#look-back")
	for range 4 {
		p.Press("#replay-forward")
	}
	p.Shoot("tempo-replay")
	mustBeInSight(t, p, "#replay-forward, #side-0, #side-1, #hand")
}

// crowded is a position with something of everything.
const crowded = `{"cycle": 6, "sides": [
	{"leader": "007", "integrity": 14, "dominion": 3, "time": 2, "hand": ["013", "026", "030", "031", "033", "036", "045", "047", "169"], "reserve": "054",
		"deck": ["013", "013"], "discard": ["014"], "relics": ["035"], "sites": [{"card": "180", "at": "left"}],
		"entities": [{"card": "018", "at": "cv", "power": 3, "vitality": 3, "attachments": ["033"]}, {"card": "159", "at": "cs", "damage": 1, "vitality": 3}, {"card": "042", "at": "lv", "spent": true}]},
	{"leader": "012", "integrity": 9, "dominion": 4, "time": 9, "hand": ["110", "111"], "deck": ["110", "110"], "reserve": "115",
		"entities": [{"card": "115", "at": "cv", "vitality": 3, "stunned": true, "exposed": 2}, {"card": "110", "at": "cs"}, {"card": "167", "at": "rv", "rooted": true}]}]}`

func TestTempoFrontFitsEveryScreenAndTakesDrags(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "tempofront")
	p := chromium.Open(t, 1280, 800)
	p.Go(url + "tempofront/")
	p.Until(`document.querySelector("#home")`)
	startInLab(p, url, crowded)
	hurry(p)
	for _, size := range [][2]int{{1920, 1080}, {1440, 900}, {1280, 800}, {1366, 768}, {1024, 768}, {1280, 720}, {1024, 600}, {768, 1024}, {844, 390}, {667, 375}, {360, 740}} {
		p.Resize(size[0], size[1])
		p.Press("#at-0cv .piece")
		p.Shoot(fmt.Sprint("tempo-board-", size[1]))
		mustFitTheScreen(t, p)
		mustShowWhoPlays(t, p)
		p.Press("#unpick")
	}
	drag := func(from, to string) {
		fromX, fromY := p.Middle(from)
		toX, toY := p.Middle(to)
		p.Drag(fromX, fromY, toX, toY)
	}
	drag("#at-0cv .piece", "#at-1cv .piece") // by finger
	mustShow(t, p, "#marker-0", "5")
	p.Resize(1280, 800)
	drag("#card-hand-013-0", "#at-1ls") // not a place that it can go
	mustShow(t, p, "#status", "choose a lit place")
	p.Shoot("tempo-deploy")
	drag("#card-hand-013-0", "#at-0rs")
	if p.Count("#at-0rs .piece-name") != 1 {
		t.Errorf("the card was not played where it was dropped: %s", p.Text("#log"))
	}
	p.Press("#card-hand-030-0")
	p.Press("#confirm-move")
	p.Shoot("tempo-modes")

	p.Press("#open-settings")
	p.Press("#skip-effects")
	if lasts := chromium.Eval[string](p, `getComputedStyle(document.querySelector(".burst") ?? document.body).getPropertyValue("--motion-effect")`); lasts != "0ms" {
		t.Errorf("with Skip FX on, effects last %s", lasts)
	}
}

// mustShowWhoPlays fails where the face-down cards on a Leader's portrait reach its player's name.
func mustShowWhoPlays(t *testing.T, p *chromium.Page) {
	t.Helper()
	covered := chromium.Eval[[]string](p, `[...document.querySelectorAll(".camp-name")]
		.filter((name) => name.parentNode.querySelector(".backs").getBoundingClientRect().bottom > name.getBoundingClientRect().top)
		.map((name) => name.textContent + " at " + innerWidth + "×" + innerHeight)`)
	if len(covered) > 0 {
		t.Errorf("card backs cover %q", covered)
	}
}

// startInLab plays a position against a bot, with the lab's own controls out of the way.
func startInLab(p *chromium.Page, url, position string) {
	p.Go(url + "tempofront/lab")
	p.Until(`document.querySelector("#lab-form")`)
	chromium.Eval[bool](p, `(document.getElementById("typed-position").value = %q, true)`, position)
	p.Press("#start")
	chromium.Eval[bool](p, `{
		const sheet = new CSSStyleSheet();
		sheet.replaceSync(".lab-controls { display: none } .replay { grid-template-rows: minmax(0, 1fr) }");
		document.adoptedStyleSheets = [sheet];
		true
	}`)
}

func TestTempoFrontTargetedReactionOnline(t *testing.T) {
	t.Parallel()
	// Twelve of its cards are Reactions that take an ally.
	const list = "007 053x3 031x3 176x3 032x3 013x3 014x3 015x3 016x3 037x3 039x3 042x3 157x4 158x3"
	url, _ := serve(t, "tempofront")
	host, guest := chromium.Open(t, 1280, 800), chromium.Open(t, 844, 390)
	pages := []*chromium.Page{host, guest}
	paste := func(p *chromium.Page) {
		p.Until(`document.querySelector("#list")`)
		p.Emulate("", "prefers-reduced-motion", "reduce")
		chromium.Eval[bool](p, `(document.getElementById("list").value = %q, true)`, list)
	}
	host.Go(url + "tempofront/host")
	paste(host)
	guest.Go(openRoom(host, "North"))
	paste(guest)
	typeInto(guest, "#name", "South")
	guest.Press("#join")
	for _, p := range pages {
		p.Until(`document.querySelector("#battle")`)
		hurry(p)
	}
	for p := awaitTurn(pages); p != nil; p = awaitTurn(pages) {
		if p.Count(`[data-lit="react"]`) == 0 {
			p.Press(nextControl(p).Selector)
			continue
		}
		p.Shoot("tempo-react")
		card, target := p.Text(`.held[aria-pressed="true"] .card-name`), p.Text(`[data-lit="react"] .piece-name`)
		p.Press(`[data-lit="react"]`)
		for _, reader := range pages {
			reader.Until(`[" answered with " + %q, " on " + %q].every((words) => document.querySelector("#log li").textContent.includes(words))`, card, target)
			reader.Until(`document.querySelector('#lines [data-tail="link-1"]')?.offsetWidth > 0`)
			reader.Shoot("tempo-counter")
		}
		return
	}
	t.Fatal("the match ended with no Reaction played")
}

func TestTempoFrontFieldGuide(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "tempofront")
	p := chromium.Open(t, 1024, 768) // narrow enough that a lesson scrolls
	p.Emulate("", "prefers-reduced-motion", "reduce")
	p.Go(url + "tempofront/")
	p.Until(`document.querySelector("#home")`)
	hurry(p)
	p.Press("#learn")
	for n := 0; p.Count("#score") == 0; n++ {
		if n%2 == 0 {
			mustBeInSight(t, p, ".teaching")
		}
		p.Shoot(fmt.Sprint("tempo-guide-", n))
		p.Press("#answer-0")
		p.Press("#guide-next")
	}
	mustShow(t, p, "#score", "4 of 8")
	p.Go(url + "tempofront/#guide/timeline")
	p.Until(`document.querySelector("#quiz")`)
	p.Press("#spot-leader1") // its glossary is taller than its card
	p.Shoot("tempo-details")
	if shape := chromium.Eval[float64](p, `{ const card = document.querySelector("#details .card"); card.offsetHeight / card.offsetWidth }`); shape > 1.45 {
		t.Errorf("the card is stretched to %.2f times its width", shape)
	}
	p.Go(url + "tempofront/#reference")
	p.Until(`document.querySelector("#reference")`)
	p.Shoot("tempo-reference")
	mustShow(t, p, "#reference", "Stops the next hit")
}
