package main

import (
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/deckwright/deckwright/internal/chromium"
)

const hostileName = `<img src=x onerror="hacked=1">`

// insecure returns a server's address as a phone on the wifi would have it.
func insecure(address string) string {
	return strings.Replace(address, "127.0.0.1", chromium.InsecureHost, 1)
}

func typeInto(p *chromium.Page, selector, text string) {
	p.Press(selector)
	chromium.Run(p, chromedp.KeyEvent(text))
}

// openRoom goes from the page for a new room to its lobby, and returns the link to share.
func openRoom(p *chromium.Page, name string, choices ...string) string {
	p.Until(`document.querySelector("#host")`)
	typeInto(p, "#name", name)
	for _, choice := range choices {
		p.Press(choice)
	}
	p.Shoot("room-host")
	chromium.Eval[bool](p, `(document.querySelector("#create").click(), true)`)
	p.Until(`document.querySelector("#room-lobby") && document.body.dataset.link === "live"`)
	p.Settle()
	return chromium.Eval[string](p, `document.querySelector("#room-link").value`)
}

func joinRoom(p *chromium.Page, link, name string) {
	p.Go(link)
	p.Until(`document.querySelector("#join")`)
	typeInto(p, "#name", name)
	p.Shoot("room-join")
	p.Press("#join")
	p.Until(`!document.querySelector("#join")`)
}

// awaitTurn returns the page whose move it is, or nil once every page shows the end.
func awaitTurn(pages []*chromium.Page) *chromium.Page {
	const seq = `Number(document.getElementById("app").dataset.seq)`
	for {
		latest := 0
		for _, p := range pages {
			latest = max(latest, chromium.Eval[int](p, seq))
		}
		ended := 0
		for _, p := range pages {
			p.Until(seq+` >= %d && document.body.ariaBusy === "false"`, latest)
			if p.Count(`#app:not([data-prompt=""])`) > 0 {
				return p
			}
			ended += p.Count("#ending")
		}
		if ended == len(pages) {
			return nil
		}
		pages[0].Until(seq+` > %d || document.querySelector("#ending")`, latest) // a bot's move
	}
}

func TestThreeBrowsersAndABotFinishADescent(t *testing.T) {
	t.Parallel()
	flags := []string{"xenocide", "--data", t.TempDir(), "--bot-pace", "10ms"}
	address, server := serve(t, flags...)
	host, phone, third := chromium.Open(t, 1440, 900), chromium.Open(t, 390, 844), chromium.Open(t, 390, 844)
	pages := []*chromium.Page{host, phone, third}
	for _, p := range pages {
		p.Forgive() // the restart cuts their streams
		p.Emulate("", "prefers-reduced-motion", "reduce")
	}
	host.Go(insecure(address) + "xenocide/host")
	if chromium.Eval[bool](host, "isSecureContext") {
		t.Fatal("the origin is secure")
	}
	link := openRoom(host, "North")
	joinRoom(phone, link, "East")
	joinRoom(third, link, hostileName)
	host.Until(`document.querySelectorAll('.place[data-state="here"]').length === 3`)
	host.Shoot("room-lobby")
	phone.Shoot("room-lobby")
	host.Press("#bot-greedy")
	host.Press("#bot-3")
	for _, p := range pages {
		p.Until(`document.querySelectorAll('.present[data-state="here"]').length === 3`)
		hurry(p)
	}

	moves, round := 0, 1
	for p := awaitTurn(pages); p != nil || moves < 3; p = awaitTurn(pages) {
		if p == nil { // the deal was lost too soon to span a reload and a restart
			if moves, round = 0, round+1; round > 10 {
				t.Fatal("ten descents ended within two moves")
			}
			playAgain(pages, round)
			continue
		}
		switch moves++; moves {
		case 1:
			before := phone.Text("#main")
			if phone.Reload(); phone.Text("#main") != before {
				t.Fatalf("a reload changed the table from\n%s\nto\n%s", before, phone.Text("#main"))
			}
			hurry(phone)
		case 2:
			server = restart(t, server, address, flags, pages)
		case 4:
			host.Shoot("room-table")
			phone.Shoot("room-table")
		}
		followHint(p)
	}
	host.Shoot("room-end")
	phone.Shoot("room-end")
	phone.Press("#presence")
	phone.Shoot("room-party")
	if !strings.Contains(phone.Text("#party"), hostileName) || chromium.Eval[bool](phone, `"hacked" in globalThis || !!document.querySelector('img[src="x"]')`) {
		t.Errorf("the name did not stay text: %s", phone.Text("#party"))
	}
	phone.Key("\x1b")

	replay := chromium.Eval[string](host, `document.querySelector("#look-back").href`)
	playAgain(pages, round+1)
	lookBack(t, host, replay, round)
}

func playAgain(pages []*chromium.Page, round int) {
	for _, p := range pages {
		p.Press("#again")
	}
	for _, p := range pages {
		p.Until(`document.querySelector('#app[data-round="%d"] #hand')`, round)
		p.Settle()
	}
}

// restart kills the server and starts another on its port. Every page must notice both.
func restart(t *testing.T, server *os.Process, address string, flags []string, pages []*chromium.Page) *os.Process {
	t.Helper()
	if err := server.Kill(); err != nil {
		t.Fatal(err)
	}
	_, _ = server.Wait()
	for _, p := range pages {
		p.Until(`document.querySelector("#lost").checkVisibility()`)
	}
	at, _ := url.Parse(address)
	_, server = serve(t, append(flags, "--addr", at.Host)...)
	for _, p := range pages {
		p.Until(`document.body.dataset.link === "live"`)
		p.Settle()
	}
	return server
}

func lookBack(t *testing.T, p *chromium.Page, replay string, played int) {
	t.Helper()
	archive, _, _ := strings.Cut(replay, "#")
	p.Go(archive)
	p.Until(`document.querySelector("#matches li")`)
	p.Shoot("room-archive")
	mustSay(t, p, "#tallies", fmt.Sprintf("of %d won", played), "Bots alone", "% of 2000")
	typeInto(p, "#words", "nobody")
	if p.Press("#find"); p.Count("#matches li") != 0 {
		t.Errorf("a search for nobody found: %s", p.Text("#matches"))
	}
	chromium.Eval[string](p, `document.querySelector("#words").value = "EAST"`)
	p.Press("#find")
	p.Press("#matches li a")
	p.Press("#replay-forward")
	own := p.Text("#replay-table")
	p.Press("#replay-seat-1")
	p.Shoot("room-replay")
	if events := p.Text("#replay-events"); !strings.Contains(events, "Move 1 of") || p.Text("#replay-table") == own {
		t.Errorf("after a step and a change of seat the replay says: %s", events)
	}
	if p.Press("#replay-last"); p.Count("#ending") != 1 {
		t.Errorf("the replay's last move shows: %s", p.Text("#replay-table"))
	}
}
