package main

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/deckwright/deckwright/internal/chromium"
)

func TestAReplayStepsScrubsAndSwitchesSeat(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "hearts")
	p := chromium.Open(t, 1440, 900)
	p.Go(url + "hearts/")
	p.Press("#bot-random")
	begin(p, 3)
	for p.Count("#ending") == 0 {
		p.Press("#hand [data-move]")
	}
	p.Press("#open-menu")
	p.Press("#open-archive")
	p.Until(`document.querySelector("#archive li a")`)
	p.Shoot("archive")
	p.Press("#archive li a")
	shows := func(caption string) {
		p.Until(`document.querySelector("#replay-events")?.textContent.includes(%q)`, caption)
	}
	shows("The start")
	p.Press("#replay-forward")
	shows("Move 1 of")
	p.Key(kb.ArrowRight)
	shows("Move 2 of")
	p.Press("#scrub")
	p.Until(`/Move (2[4-9]|3\d) of/.test(document.querySelector("#replay-events").textContent)`)
	hand := p.Text("#hand")
	p.Press("#replay-seat-3")
	p.Until(`document.querySelector("#replay-seat-3[aria-current]")`)
	if p.Shoot("replay"); p.Text("#hand") == hand {
		t.Error("the seats have the same hand")
	}
	p.Resize(390, 844)
	p.Shoot("replay")
	p.Press("#replay-first")
	p.Until(`document.querySelector("#scrub").value === "0"`)
	p.Press("#open-share")
	p.Until(`document.querySelector("#share[open] textarea")?.value.startsWith("deckwright record")`)
}
