package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/deckwright/deckwright/internal/chromium"
)

// A draft is a copy of Xenocide's content to edit.
type draft struct {
	t   *testing.T
	dir string
}

func newDraft(t *testing.T) draft {
	d := draft{t, filepath.Join(t.TempDir(), "content")}
	if err := os.CopyFS(d.dir, os.DirFS(shippedContent)); err != nil {
		t.Fatal(err)
	}
	return d
}

func (d draft) edit(file, pattern, with string) {
	d.t.Helper()
	if err := edit(filepath.Join(d.dir, file), pattern, with); err != nil {
		d.t.Fatal(err)
	}
}

func (d draft) write(file, text string) {
	d.t.Helper()
	if err := os.WriteFile(filepath.Join(d.dir, file), []byte(text), 0o644); err != nil {
		d.t.Fatal(err)
	}
}

func token(p *chromium.Page, name string) string {
	return chromium.Eval[string](p, `getComputedStyle(document.documentElement).getPropertyValue(%q)`, "--"+name)
}

func TestANewSkinIsOneFileAndSwitchesLive(t *testing.T) {
	t.Parallel()
	d := newDraft(t)
	d.write("themes/rust.yaml", "name: Rust\nextends: abyss\ncolours: {accent: \"#ff9955\"}\nterms: {grave: Scrapheap, game: raid}\n")
	url, _ := serve(t, d.dir)
	p := chromium.Open(t, 1440, 900)
	p.Go(url + "xenocide/")
	begin(p, 1)
	followHint(p)
	p.Press("#open-menu")
	p.Press("#sound")
	p.Press(`[data-theme="rust"]`)
	if page := p.Text("#app"); token(p, "accent") != "#ff9955" || revision(p) != "2" || p.Count("#menu[open]") != 1 ||
		!strings.Contains(page, "Scrapheap") || !strings.Contains(page, "Give up this raid") || strings.Contains(page, "Grave") {
		t.Fatalf("after the switch the accent is %s, and the page says: %s", token(p, "accent"), page)
	}
	p.Press(`[data-theme="parchment"]`)
	p.Shoot("menu")
	p.Reload()
	if token(p, "page") != "#ece2ca" || p.Count("#sound:checked") != 1 {
		t.Errorf("a reload forgot the theme or the sound")
	}
	chromium.Eval[int](p, `(globalThis.notes = 0, OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++, 0)`)
	if p.Press("#hint"); chromium.Eval[int](p, "notes") == 0 {
		t.Error("no sound was played")
	}
	p.Shoot("parchment")
	p.Press(`[data-open="rules"]`)
	p.Shoot("rules")
	if p.Emulate("", "prefers-reduced-motion", "reduce"); token(p, "motion-move") != "0ms" {
		t.Errorf("with reduced motion, cards move for %s", token(p, "motion-move"))
	}
}

func TestDevRebakesAndKeepsTheLastGoodPack(t *testing.T) {
	t.Parallel()
	d := newDraft(t)
	url, _ := serve(t, "--dev", d.dir)
	p := chromium.Open(t, 1440, 900)
	p.Go(url + "xenocide/")
	begin(p, 1)

	d.edit("cards/pantheon.yaml", "Brown Jenkin", "Old Whiskers")
	p.Until(`document.querySelector(".measures h2").textContent === "Old Whiskers"`)

	d.edit("cards/pantheon.yaml", "dominion: 20", "dominon: <b>25</b>")
	p.Until(`/pantheon.yaml:10:3.*did you mean "dominion"/s.test(document.getElementById("overlay").innerText)`)
	p.Shoot("overlay")
	p.Reload()
	p.Until(`document.getElementById("overlay").innerText.includes("last good pack")`)
	p.Key("h")
	if p.Key("a"); revision(p) != "2" {
		t.Fatal("the last good pack is not playable")
	}

	d.edit("cards/pantheon.yaml", "dominon: <b>25</b>", "dominion: 25")
	p.Until(`document.getElementById("overlay").innerText === ""`)
	p.Settle()
	if p.Text("#notice") != "" || revision(p) != "2" {
		t.Errorf("the descent begun on the old numbers did not go on: %s", p.Text("#notice"))
	}
	p.Press(`a[href="#home"]`)
	p.Press(`a[href="#cards"]`)
	p.Until(`document.querySelector('[aria-label^="Old Whiskers, value 10, Dominion 25"]')`)
}

const hostile = `<script>&"`

func TestNamesAreOnlyEverText(t *testing.T) {
	t.Parallel()
	d := newDraft(t)
	quoted := strconv.Quote(hostile)
	d.edit("cards/pantheon.yaml", "Brown Jenkin", quoted)
	d.edit("cards/pantheon.yaml", "Cthulhu", quoted)
	d.edit("pack.yaml", "title: Xenocide", "title: "+quoted)
	d.edit("themes/mythos.yaml", "word: Grave", "word: "+quoted)
	url, _ := serve(t, d.dir)
	p := chromium.Open(t, 1440, 900)
	shows := func(scripts int, selectors ...string) {
		t.Helper()
		for _, selector := range selectors {
			if !chromium.Eval[bool](p, `[...document.querySelectorAll(%q)].some((e) => (e.ariaLabel ?? e.textContent).includes(%q))`, selector, hostile) {
				t.Errorf("%s does not show the name", selector)
			}
		}
		if got := p.Count("script"); got != scripts {
			t.Errorf("the page has %d scripts", got)
		}
	}
	p.Go(url)
	shows(0, ".tile h2", ".card-name", ".card")
	p.Go(url + "xenocide/")
	begin(p, 1)
	followHint(p)
	shows(1, "title", "h1", "#log li", "#grave", ".glossary dt")
	p.Press(`a[href="#home"]`)
	p.Press(`a[href="#cards"]`)
	p.Until(`document.querySelector(".gallery")`)
	shows(1, ".card-name", ".card", ".card-text")
}

func TestCardFaces(t *testing.T) {
	t.Parallel()
	d := newDraft(t)
	long := []string{
		strings.Repeat("Unspeakable Warmwomb of ", 17), strings.Repeat("W", 400), strings.Repeat("深淵の王", 100), strings.Repeat("it is a lit fir ", 25),
	}
	for i, name := range []string{"Dagon", "Hastur", "Atlach-Nacha", "Tsathoggua"} {
		text := []rune(long[i])
		d.edit("cards/pantheon.yaml", "(?s)name: "+name+"\n", fmt.Sprintf("name: %s\n", string(text[:79])))
		d.edit("cards/pantheon.yaml", []string{"The nets.*", "The second act.*", "The bridge.*", "It has never.*"}[i], string(text[:399]))
	}
	d.write("art/own.svg", `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="teal"/><circle cx="2" cy="1.5" r="1" fill="gold"/></svg>`)
	d.edit("cards/pantheon.yaml", `art: \{file: brown-jenkin.*`, "art: own.svg")
	d.edit("cards/pantheon.yaml", `art: \{file: night-gaunt.*`, "art: {figure: gaunt}")
	url, _ := serve(t, d.dir)
	p := chromium.Open(t, 1440, 2900)
	p.Go(url + "xenocide/#cards")
	p.Until(`[...document.images].length === 2 && [...document.images].every((image) => image.naturalWidth > 0)`)
	p.Shoot("cards")
	if p.Count(`.gallery .card[role="img"][aria-label]`) != 53 || p.Count(`.card-text .term[title^="Spent cards"]`) == 0 {
		t.Error("the cards lack accessible names or tooltips")
	}
	mustNotSpill(t, p)

	p.Emulate("print", "", "")
	if size := chromium.Eval[string](p, `(({width, height}) => width / 96 + " by " + height / 96)(document.querySelector(".gallery .card").getBoundingClientRect())`); size != "2.5 by 3.5" {
		t.Errorf("a printed card is %s inches", size)
	}
	mustNotSpill(t, p)
	if pdf := chromium.Run(p, chromedp.PrintToPDF()); strings.Count(string(pdf), "/Type /Page\n") != 6 {
		t.Errorf("53 cards, nine to a sheet, print on %d", strings.Count(string(pdf), "/Type /Page\n"))
	}
}

func mustNotSpill(t *testing.T, p *chromium.Page) {
	t.Helper()
	spilt := chromium.Eval[[]string](p, `[...document.querySelectorAll(".card-name, .card-text")].filter((box) => {
		const range = new Range();
		range.selectNodeContents(box);
		const text = range.getBoundingClientRect(), room = box.getBoundingClientRect();
		return text.height > room.height + 3 || text.width > room.width + 1;
	}).map((box) => box.textContent.slice(0, 30))`)
	if len(spilt) > 0 {
		t.Errorf("text spills out of its box: %q", spilt)
	}
}
