package main

import (
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/mail/mailtest"
)

// follow presses something that leads to another page, and waits for an element of that one.
func follow(p *chromium.Page, selector, then string) {
	p.Press(selector)
	p.Until(`document.querySelector(%q)`, then)
	p.Settle()
}

func TestTwoStrangersGoFromRegisteringToTheReplayOfARankedMatch(t *testing.T) {
	t.Parallel()
	north, south := chromium.Open(t, 1280, 800), chromium.Open(t, 390, 844)
	post := mailtest.Start(t)
	url, _ := serve(t, "tempofront", "--smtp", post.URL, "--bot-pace", "0s")
	both := map[string]*chromium.Page{"North": north, "South": south}
	for name, p := range both {
		p.Emulate("", "prefers-reduced-motion", "reduce")
		signUp(t, p, post, url, name)
		takeTheFirstTutorial(t, p)
		craftACard(t, p)
	}
	buildWithIt(t, north)
	follow(north, "#way-collection", "#tab-cosmetics")
	follow(north, "#tab-cosmetics", "#buy-orbital-back")
	follow(north, "#buy-orbital-back", `#garment-orbital-back[aria-current]`)
	follow(south, "#theme-orbital", `#theme-orbital[aria-pressed="true"]`)

	follow(north, "#way-lobby", "#enter-ranked")
	follow(north, "#enter-ranked", "#cancel")
	follow(north, "#cancel", "#enter-ranked")
	follow(north, "#enter-ranked", "#cancel")
	follow(south, "#way-lobby", "#enter-ranked")
	follow(south, "#enter-ranked", "#battle")
	north.Until(`document.querySelector("#battle")`)
	mustShow(t, south, "#battle", "Orbit")
	const back = `getComputedStyle(document.querySelector('[data-side=%q] .card-back')).backgroundImage`
	if bought := chromium.Eval[string](north, back, "own"); bought == chromium.Eval[string](north, back, "foe") || bought != chromium.Eval[string](south, back, "foe") {
		t.Errorf("North's card back is %s, which should be theirs alone, and be seen by South", bought)
	}

	playUntilCycle(north, south, "2")
	hand := north.Text("#hand")
	north.Reload()
	north.Until(`document.querySelector("#hand")?.innerText === %q && document.querySelector("#presence .countdown")`, hand)
	north.Shoot("journey-table")
	south.Shoot("journey-table")
	playUntilCycle(north, south, "3")
	south.Press("#open-menu")
	south.Press("#give-up")
	follow(south, "#concede", "#to-result")
	north.Until(`document.querySelector("#to-result")`)
	north.Shoot("journey-ending")

	for name, want := range map[string][]string{"North": {"Victory", "+100", "+126", "+50", "1016", "3150"}, "South": {"Defeat", "+50", "+76", "+30", "984", "3100"}} {
		follow(both[name], "#to-result", "#rewards")
		both[name].Reload() // which pays nothing more
		for _, figure := range want {
			mustShow(t, both[name], "#page", figure)
		}
		both[name].Shoot("journey-result")
		watchTheReplay(t, both[name], name)
	}
	follow(north, "#to-result", "#way-ladder")
	follow(north, "#way-ladder", "#places")
	mustShow(t, north, "#places [aria-current]", "1016")
	mustShow(t, north, "#places tbody :last-child:is(tr)", "South")
}

func signUp(t *testing.T, p *chromium.Page, post *mailtest.Server, url, name string) {
	t.Helper()
	address := strings.ToLower(name) + "@example.org"
	p.Go(url)
	p.Shoot("journey-front")
	follow(p, ".tile [data-primary]", "#to-register")
	follow(p, "#to-register", "#name")
	typeInto(p, "#name", name)
	typeInto(p, "#email", address)
	typeInto(p, "#password", "a long enough password")
	follow(p, "#submit", "#mailed")
	p.Go(post.Next(t, address).Link())
	follow(p, "#submit", "#starter-breakthrough")
	p.Press("#starter-breakthrough")
	follow(p, "#submit", "#quiz") // the game's own guide opens by itself
	follow(p, "#answer-0", "#guide-next")
	follow(p, "#onward", "#to-academy")
}

// takeTheFirstTutorial does as the coach says: keep the hand, play a card, and pass.
func takeTheFirstTutorial(t *testing.T, p *chromium.Page) {
	t.Helper()
	follow(p, "#to-academy", "#study-focus")
	follow(p, "#study-focus", "#coach")
	mustShow(t, p, "#coach", "opening hand")
	mustShowWhoPlays(t, p)
	hurry(p)
	for played := false; awaitMove(p) != nil; played = played || strings.Contains(p.Text("#coach"), "Then pass") {
		if played {
			p.Press(quietMove)
		} else if p.Press(nextControl(p).Selector); p.Count("[data-lit]") > 0 {
			p.Shoot("journey-coach")
		}
	}
	follow(p, "#to-result", "#rewards")
	mustShow(t, p, "#result", "Cleared")
	p.Shoot("journey-cleared")
	mustShow(t, p, "#purse", "3150")
}

const quietMove = "#confirm-move, #decline, #pass"

// awaitMove returns a page that has a move to make, or nil once the match is over.
func awaitMove(pages ...*chromium.Page) *chromium.Page {
	for turn := 0; ; turn++ {
		p := pages[turn%len(pages)]
		if len(pages) == 1 {
			p.Until(`document.body.ariaBusy === "false" && document.querySelector("#battle[data-yours], #ending")`)
		}
		if p.Count("#ending") > 0 {
			return nil
		} else if p.Count(`body[aria-busy="false"] #battle[data-yours]`) > 0 {
			return p
		}
	}
}

// playUntilCycle has both sides keep their hands and pass.
func playUntilCycle(north, south *chromium.Page, cycle string) {
	hurry(north)
	hurry(south)
	for p := awaitMove(north, south); p.Text(".timeline-cycle b") != cycle; p = awaitMove(north, south) {
		p.Press(quietMove)
	}
	north.Until(`document.querySelector(".timeline-cycle b").textContent === %q`, cycle)
}

func craftACard(t *testing.T, p *chromium.Page) {
	t.Helper()
	follow(p, "#way-collection", "#find")
	typeInto(p, "#find", "sellsword")
	p.Until(`document.querySelectorAll("#binder > li").length === 1 && document.body.ariaBusy === "false"`)
	follow(p, "#binder a", "#sheet:modal")
	p.Press("#craft")
	p.Until(`document.querySelector("#crafting").innerText.includes("You own 1 of 3")`)
	p.Key("\x1b")
	p.Until(`!document.querySelector("#sheet") && document.activeElement.matches("#binder a")`)
	mustShow(t, p, "#purse", "3050")
}

// buildWithIt swaps a card of the starter deck for the one just crafted, with the page staying where it is.
func buildWithIt(t *testing.T, p *chromium.Page) {
	t.Helper()
	follow(p, "#way-decks", "#deck-starter")
	follow(p, "#deck-starter", "#tally")
	follow(p, "#deck-less-013", "#faults li")
	mustShow(t, p, "#tally", "39 / 40")
	p.Middle("#add-164")
	scrolled := chromium.Eval[int](p, "Math.round(scrollY)")
	follow(p, "#add-164", "#play")
	if !chromium.Eval[bool](p, `Math.round(scrollY) === %d && scrollY > 0 && document.activeElement.id === "add-164"`, scrolled) {
		t.Error("adding a card lost the scroll or the focus")
	}
	p.Shoot("journey-builder")
	p.Reload()
	mustShow(t, p, "#entries", "sellsword")
}

func watchTheReplay(t *testing.T, p *chromium.Page, name string) {
	t.Helper()
	follow(p, "#to-replay", "#replay-last")
	mustShow(t, p, "#replay-controls", "Verified")
	follow(p, "#replay-last", "#ending")
	mustShow(t, p, `.camp[data-side="own"]`, name)
	if p.Count(`[id^="replay-seat"], #record`) > 0 {
		t.Errorf("%s is offered the other seat, or the record", name)
	}
	mustShow(t, p, "#replay-controls", "South gave way.")
	p.Shoot("journey-replay")
}
