package art_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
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

// variations returns a plain person, and that recipe with each named part in turn.
func variations(t *testing.T) []art.Recipe {
	t.Helper()
	plain := art.Recipe{Seed: "plain", Figure: "soldier", Head: "woman", Pose: "stand", Sky: "stars", Sigil: "none", Texture: "none"}
	recipes := []art.Recipe{plain}
	parts := art.Parts()
	for _, field := range slices.Sorted(maps.Keys(parts)) {
		for _, name := range parts[field] {
			var value any = name
			if field == "holds" || field == "effects" {
				value = []string{name}
			}
			r := plain
			if field == "figure" {
				r.Head, r.Pose = "", ""
			}
			change, _ := json.Marshal(map[string]any{field: value})
			if err := json.Unmarshal(change, &r); err != nil {
				t.Fatal(err)
			}
			if !reflect.DeepEqual(r, plain) {
				recipes = append(recipes, r)
			}
		}
	}
	for count := 2; count <= 7; count++ {
		recipes = append(recipes, art.Recipe{Figure: "wolf", Count: count}, art.Recipe{Figure: "wasp", Count: count})
	}
	return recipes
}

func TestEveryPartChangesThePicture(t *testing.T) {
	reference := regexp.MustCompile(`(?:url\(|href=")#(\w+)`)
	seen := map[string]art.Recipe{}
	for _, r := range variations(t) {
		svg, err := r.SVG()
		if err == nil {
			_, err = picture.Check(svg)
		}
		if err != nil || len(svg) > 40_000 {
			t.Fatalf("%+v: %d bytes, error %v", r, len(svg), err)
		}
		text := string(svg)
		if twin, ok := seen[text]; ok {
			t.Errorf("%+v draws the same as %+v", r, twin)
		}
		seen[text] = r
		for _, found := range reference.FindAllStringSubmatch(text, -1) {
			if !strings.Contains(text, `id="`+found[1]+`"`) {
				t.Fatalf("%+v uses #%s, and does not define it", r, found[1])
			}
		}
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
		"vampire": {Figure: "noble", Head: "x"}, "mitre": {Figure: "noble", Hat: "x"}, "pray": {Figure: "noble", Pose: "x"},
		"lantern": {Figure: "noble", Holds: []string{"wolf"}}, "glass": {Made: "x"}, "flames": {Effects: []string{"x"}},
		"mule": {With: "x"}, "cavern": {Place: "x"}, "soldier": {Figure: "wolf", Hat: "crown"}, "1 to 7": {Count: 8},
		"two things":    {Figure: "noble", Holds: []string{"key", "key", "key"}},
		"three effects": {Effects: []string{"ward", "ward", "ward", "ward"}},
	} {
		if _, err := r.SVG(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want mention of %s", r, err, want)
		}
	}
}
