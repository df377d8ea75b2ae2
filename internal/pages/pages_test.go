package pages

import (
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/tour"
)

func TestMarkup(t *testing.T) {
	for markup, want := range map[string]string{
		`<ul><li><a href="#x"><b>x</b></a></li></ul><dl><div><dt></dt><dd></dd></div></dl><br><img alt="">`: "",
		`<svg><path d=""/><text>x</text></svg><label for="a">x</label><input id="a">`:                       "",
		`<p><div></div></p>`:                          "<div> cannot stand inside <p>",
		`<button><span><a></a></span></button>`:       "<a> cannot stand inside <button>",
		`<ul><div></div></ul>`:                        "<div> cannot stand directly in <ul>",
		`<div><li></li></div>`:                        "<li> cannot stand directly in <div>",
		`<div><b></div>`:                              "<b> is never closed",
		`<div/>`:                                      "<div> is never closed",
		`<div></b></div>`:                             "</b> closes nothing",
		`<blink></blink>`:                             "HTML has no <blink>",
		`<p class="a" class="b"></p>`:                 "has class twice",
		`<p id="a b"></p>`:                            "has a space",
		`<p id="a"></p><p aria-labelledby="a b"></p>`: `names "b"`,
	} {
		faults := markupFaults(markup, map[string]bool{})
		if want == "" && len(faults) > 0 || want != "" && (len(faults) != 1 || !strings.Contains(faults[0].Message, want)) {
			t.Errorf("%s: got %v, want %q", markup, faults, want)
		}
	}
}

func TestTheSampleCoversEveryPair(t *testing.T) {
	const screens, themes = 5, 11
	covered := map[[3]int]bool{}
	for screen := range screens {
		for theme := range themes {
			for width := range viewports {
				if sampled(tour.Screen{Novel: true, Key: true}, screen, theme, width) {
					covered[[3]int{screen, theme, -1}], covered[[3]int{screen, -1, width}], covered[[3]int{-1, theme, width}] = true, true, true
				}
			}
		}
	}
	if want := screens*themes + (screens+themes)*len(viewports); len(covered) != want {
		t.Errorf("%d pairs of %d are covered", len(covered), want)
	}
}
