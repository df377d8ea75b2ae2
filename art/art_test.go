package art_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/art"
	"github.com/deckwright/deckwright/internal/picture"
)

func ExampleRecipe_SVG() {
	svg, err := art.Recipe{Seed: "Grey Mother", Figure: "wolf", Sky: "moon", Colours: []string{"#2f5fb0"}}.SVG()
	fmt.Println(string(svg[:4]), err)
	// Output: <svg <nil>
}

func TestSeedsGiveDistinctSoundPinnedPictures(t *testing.T) {
	seen, digest := map[string]bool{}, sha256.New()
	for i := range 500 {
		for _, ink := range []bool{false, true} {
			svg, err := art.Recipe{Seed: fmt.Sprint(i), Ink: ink}.SVG()
			if err != nil || len(svg) > 25_000 || seen[string(svg)] {
				t.Fatalf("seed %d: %d bytes, repeated %t, error %v", i, len(svg), seen[string(svg)], err)
			}
			if _, err := picture.Check(svg); err != nil {
				t.Fatalf("seed %d: %v", i, err)
			}
			seen[string(svg)] = true
			digest.Write(svg)
		}
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "e70e9e6998cbcd14" {
		t.Errorf("the pictures changed: digest %s", got)
	}
}

func TestInkPaintsOneColourThroughAMask(t *testing.T) {
	paint := regexp.MustCompile(`(?:fill|stroke|color)="#\w+"`)
	for _, figure := range append(art.Parts()["figure"], "none") {
		svg, _ := art.Recipe{Figure: figure, Ink: true, Colours: []string{"#123456"}}.SVG()
		_, shown, _ := strings.Cut(string(svg), "</mask>")
		if got := paint.FindAllString(shown, -1); len(got) != 1 || got[0] != `fill="#123456"` {
			t.Errorf("%s paints %v", figure, got)
		}
	}
}

func TestErrorsListTheChoices(t *testing.T) {
	for want, r := range map[string]art.Recipe{
		"wolf": {Figure: "x"}, "runes": {Sigil: "x"}, "moon": {Sky: "x"}, "rain": {Texture: "x"},
		"#rrggbb": {Colours: []string{"red"}}, "main hue": {Colours: make([]string, 3)},
	} {
		if _, err := r.SVG(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want mention of %s", r, err, want)
		}
	}
}
