package main

import (
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/chromium"
)

func TestTheLabKeepsApartFromAPlayersSaves(t *testing.T) {
	t.Parallel()
	url, _ := serve(t)
	p := chromium.Open(t, 1440, 900)
	p.Go(url + "lab")
	p.Press(`a[href="ash-and-blood/lab"]`)
	p.Until(`document.querySelector("#lab-form")`)
	p.Press("#seat1-person")
	p.Shoot("lab-form")
	begin(p, 1)
	p.Press(`[data-move="end"]`)
	p.Press("#reveal")
	p.Press("#back")
	p.Press("#look-none")
	p.Until(`document.querySelector("#look-none[aria-current]")`)
	p.Press("#look-1")
	p.Until(`document.querySelector("#look-1[aria-current]")`)
	p.Shoot("lab")
	p.Resize(844, 390)
	p.Shoot("lab")
	mustBeInSight(t, p, "#back, #clear")
	p.Resize(390, 844)
	p.Shoot("lab")
	p.Press("#open-known")
	if events := p.Text("#known-events"); !strings.HasPrefix(events, "0 ") {
		t.Errorf("after a step back, the events are %s", events)
	}
	if keys := chromium.Eval[string](p, `Object.keys(localStorage).join()`); keys != "ash-and-blood-lab-v1:match" {
		t.Errorf("the lab stored %s", keys)
	}
}
