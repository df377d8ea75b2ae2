package main

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/account/accounttest"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

// retype replaces what a field says, and waits for the Studio's answer.
func retype(p *chromium.Page, selector, text string) {
	chromium.Eval[bool](p, `((field) => (field.focus(), field.select(), true))(document.querySelector(%q))`, selector)
	chromium.Run(p, chromedp.KeyEvent(text))
	p.Until(`document.body.ariaBusy === "false"`)
}

// submit presses what leads to another page, and waits for that.
func submit(p *chromium.Page, selector string) {
	chromium.Eval[bool](p, `(document.querySelector(%q).scrollIntoView({block: "center"}), globalThis.left = true)`, selector)
	p.Press(selector)
	p.Until(`!globalThis.left && document.readyState === "complete"`)
	p.Settle() // a typeface that comes late moves what is pressed next
}

// awaitRun waits for a run of games, which on a busy machine outlasts any page.
func awaitRun(p *chromium.Page) {
	for patience := time.Now().Add(10 * time.Minute); p.Count("#progress") > 0 && time.Now().Before(patience); {
		time.Sleep(200 * time.Millisecond)
	}
}

// A descent is a room for one, played over HTTP.
type descent struct {
	*load
	loadReply
}

func beginDescent(l *load) descent {
	room, err := l.ask("rooms", "", map[string]any{"game": "xenocide", "players": 1, "name": "North"})
	if err != nil {
		l.t.Fatal(err)
	}
	return descent{l, room}
}

// finish plays it out, and returns its record.
func (d descent) finish() (record string) {
	path := "rooms/" + d.Code
	frame, err := d.ask(path, d.Token, nil)
	for err == nil && !frame.Over {
		frame, err = d.ask(path+"/moves", d.Token, map[string]any{"id": frame.Seq, "prompt": frame.Prompt, "moves": frame.Legal[:1]})
	}
	var text []byte
	if err == nil {
		text, _, err = d.send(path+"/record", d.Token, nil)
	}
	if err != nil {
		d.t.Fatal(err)
	}
	return string(text)
}

func TestAnAdminChangesACardAndPublishesIt(t *testing.T) {
	t.Parallel()
	p, content, data := chromium.Open(t, 1280, 900), newDraft(t), store.Location{Folder: t.TempDir()}
	// The gates play as many games as ever, but against such Entities those are short.
	for range 12 {
		content.edit("cards/pantheon.yaml", `strike: (10|15|20)\b`, "strike: 99")
	}
	content.write("gates/balance.yaml", "runs:\n  - {name: solo, games: 300, measures: [{measure: length, min: 1, max: 10}]}\n")
	if out, err := exec.CommandContext(t.Context(), "deckwright", "bake", content.dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	db := storetest.Open(t, data)
	east, login := accounttest.Admin(t, accounttest.New(t, db), "East")
	address, server := serve(t, append(flagsFor(data), content.dir)...)
	l := &load{t: t}
	l.address.Store(&address)
	earlier := beginDescent(l)

	p.Go(address)
	chromium.Eval[string](p, `document.cookie = %q`, account.Cookie+"="+login)
	p.Go(address + "studio")
	retype(p, "#search", "jenkin")
	mustShow(t, p, "#found", "1 of ")
	submit(p, "#card-LB a")
	retype(p, "#f-strike", "1")
	retype(p, "#f-flavour", "It gnaws at your health.")
	mustShow(t, p, ".easel .card-stats [data-stat=strike] b", "1")
	mustShow(t, p, "#field-f-flavour .finding", `"health" is retired in favour of Dominion`)
	p.Shoot("studio-finding")
	runGates := func() {
		for range 5 {
			submit(p, "#advance")
		}
		submit(p, "#to-publishing")
		submit(p, "#check")
		awaitRun(p)
	}
	submit(p, "#save")
	runGates()
	mustShow(t, p, `#gate-vocabulary[data-outcome="failed"]`, "is retired")
	if p.Shoot("studio-refused"); p.Count("#publish") > 0 {
		t.Fatal("a refused card can be published")
	}

	submit(p, "#gate-vocabulary a")
	retype(p, "#f-flavour", "It gnaws in the walls.")
	mustShow(t, p, "#save-bar", "No findings")
	submit(p, "#save")
	mustShow(t, p, "#stages [aria-current]", "Draft")
	submit(p, "#compare")
	awaitRun(p)
	mustShow(t, p, "#comparison", "Bots played 300 games with the change")
	mustShow(t, p, "#comparison", "LB strike: 99 → 1")
	mustShow(t, p, ".shifts [data-real]", "length")
	p.Shoot("studio-comparison")
	submit(p, "#back")
	runGates()
	p.Shoot("studio-passed")
	if p.Count(`[data-outcome="passed"]`) != 6 {
		t.Fatalf("the gates say: %s", p.Text("#release"))
	}
	submit(p, "#publish")
	mustShow(t, p, "#revision-p1", "Live")
	hashOf := func(revision string) string {
		return "content " + chromium.Eval[string](p, `document.querySelector("#revision-%s code").title`, revision)
	}
	old, now := hashOf("shipped"), hashOf("p1")

	later := beginDescent(l)
	p.Go("about:blank")
	if err := server.Kill(); err != nil {
		t.Fatal(err)
	}
	_, _ = server.Wait()
	address, _ = serve(t, append(flagsFor(data), content.dir)...)
	l.address.Store(&address)
	backup, restored := filepath.Join(t.TempDir(), "backup"), store.Location{Folder: t.TempDir()}
	records := map[string]string{earlier.finish(): old, later.finish(): now, beginDescent(l).finish(): now}
	admin(t, data, "backup", backup)
	if out := admin(t, restored, "restore", backup, content.dir); decode[struct{ Replayed int }](t, out).Replayed != 3 {
		t.Errorf("restoring printed %s", out)
	}
	for record, revision := range records {
		replay := exec.CommandContext(t.Context(), "deckwright", "replay", "-", "--content", content.dir, "--data", restored.Folder)
		replay.Stdin = strings.NewReader(record)
		if out, err := replay.CombinedOutput(); err != nil || old == now || !strings.Contains(record, revision) {
			t.Errorf("a descent that should have %s replays as %s:\n%s", revision, out, record)
		}
	}
	entries, err := audit.Latest(t.Context(), db, 1, 0)
	if err != nil || entries[0].Action != "studio.publish" || entries[0].Actor != east.ID {
		t.Errorf("the audit log ends with %v (%v)", entries, err)
	}
}

func TestTheStudioUnderDev(t *testing.T) {
	t.Parallel()
	p, content := chromium.Open(t, 390, 800), newDraft(t)
	address, _ := serve(t, "--dev", content.dir)
	for _, header := range [][2]string{{"Host", "cards.example.org"}, {"X-Forwarded-For", "192.0.2.1"}} {
		r, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address+"studio/xenocide", nil)
		if r.Header.Set(header[0], header[1]); header[0] == "Host" {
			r.Host = header[1]
		}
		w, err := http.DefaultClient.Do(r)
		if err != nil || w.Body.Close() != nil || w.StatusCode != http.StatusForbidden {
			t.Fatalf("with %s it gave %v (%v)", header, w, err)
		}
	}

	p.Go(address + "studio/xenocide/cards/7B")
	chromium.Eval[bool](p, `((list) => (list.value = "abilities+dream", list.dispatchEvent(new Event("input", {bubbles: true}))))(document.querySelector("#add-f-abilities"))`)
	p.Until(`document.activeElement.id === "f-abilities--1--dream"`)
	before := p.Text("#generated")
	if retype(p, "#f-abilities--1--dream", "2"); p.Text("#generated") == before {
		t.Errorf("the text stayed %q", before)
	}
	content.edit("cards/gathering.yaml", "Seven of Blood", "Seven Wounds")
	retype(p, "#f-flavour", "It runs uphill.")
	mustShow(t, p, "#conflict", "Seven Wounds")
	if chromium.Eval[bool](p, `document.documentElement.scrollWidth > 390`) {
		t.Error("the editor scrolls sideways on a phone")
	}
	p.Shoot("studio-conflict")
	submit(p, "#overwrite")
	text, err := os.ReadFile(filepath.Join(content.dir, "cards/gathering.yaml"))
	if want := "Seven Wounds, type: number, group: blood, value: 7, abilities: [blood: 1, dream: 2], flavour: It runs uphill.}\n"; err != nil || !strings.Contains(string(text), want) || !strings.Contains(string(text), "# Blood\n") {
		t.Errorf("the file says %.900s (%v)", text, err)
	}
	p.Go(address + "studio/xenocide/lab?card=7B")
	p.Until(`document.querySelector('#lab-table .hand [aria-label*="Seven Wounds"]')`)
}
