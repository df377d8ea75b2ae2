package rules

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestTwentyCardsInEachOfEightArchetypes(t *testing.T) {
	is(t, len(game.Collectible()), 160)
	groups, counts := Archetype("").Choices(), map[Archetype]map[Rarity]int{}
	for i, c := range game.Collectible() {
		is(t, []any{c.ID, c.Group, c.Rarity == "legendary"}, []any{fmt.Sprintf("%03d", i+1), groups[i%8], i >= 152})
		if counts[c.Group] == nil {
			counts[c.Group] = map[Rarity]int{}
		}
		counts[c.Group][c.Rarity]++
	}
	for _, count := range counts {
		is(t, count, "map[common:10 epic:3 legendary:1 rare:6]")
	}
	familiar := game.Card("familiar")
	is(t, []any{baked.Theme("ember").Look("familiar").Name, familiar.Attack, familiar.Health, familiar.Token}, "[Ash Familiar 1 1 true]")
}

func TestFiveWordsAreAlwaysOne(t *testing.T) {
	for _, word := range []string{"ward", "hexsong", "lifedrain", "howl", "rally"} {
		_, most := having(word)
		is(t, fmt.Sprint(word, most), word+"1")
	}
}

func TestNoTwoCardsLookAlike(t *testing.T) {
	seen := map[string]string{}
	ids := regexp.MustCompile(`id="[^"]*"|url\(#[^)]*\)|href="#[^"]*"`)
	for _, c := range game.Cards {
		look := baked.Theme("ember").Look(c.ID)
		picture, _, err := baked.File(look.Art.Name())
		if err != nil || look.Art.Ink || look.Art.Sigil == "none" || len(look.Art.Colours) != 2 {
			t.Errorf("%s needs a picture in colour, with a sigil: %+v, %v", c.ID, look.Art, err)
		}
		words := strings.Fields(look.Flavour)
		if utf8.RuneCountInString(look.Name) > 24 || utf8.RuneCountInString(look.Flavour) > 70 || len(words) < 2 {
			t.Fatalf("%s will not fit a card: %q, %q", c.ID, look.Name, look.Flavour)
		}
		for what, value := range map[string]string{
			"name": look.Name, "opening of their lore": words[0] + " " + words[1], "picture": string(ids.ReplaceAll(picture, nil)),
			"recipe": fmt.Sprint(c.Group, look.Art.Figure, look.Art.Sky, look.Art.Sigil),
		} {
			if other, ok := seen[what+value]; ok {
				t.Errorf("%s and %s share the %s", other, c.ID, what)
			}
			seen[what+value] = c.ID
		}
	}
}

// atLeast reports whether a has all that b has. A copy counts, as it is no choice either.
func atLeast(a, b *Card) bool {
	has := abilitiesOf(a)
	for word, n := range abilitiesOf(b) {
		if m, ok := has[word]; !ok || m < n {
			return false
		}
	}
	return a.Attack >= b.Attack && a.Health >= b.Health
}

func TestNoCardIsStrictlyBetter(t *testing.T) {
	for _, a := range game.Collectible() {
		for _, b := range game.Collectible() {
			if a != b && a.Cost == b.Cost && a.Rarity == b.Rarity && atLeast(a, b) {
				t.Errorf("%s is at least as good as %s in every way", a.ID, b.ID)
			}
		}
	}
}
