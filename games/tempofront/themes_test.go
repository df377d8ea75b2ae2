package tempofront_test

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/pack"
)

func bothThemes(t *testing.T) (p *pack.Pack, fantasy, space *pack.Theme) {
	t.Helper()
	text, err := os.ReadFile("content/baked/pack.json")
	if err != nil {
		t.Fatal(err)
	}
	if p, err = pack.Decode(text); err != nil {
		t.Fatal(err)
	}
	return p, p.Theme("aetherfront"), p.Theme("orbital")
}

func TestAThemeMovesOnlyItsOwnHash(t *testing.T) {
	before, fantasy, space := bothThemes(t)
	if fantasy.Hash() == space.Hash() {
		t.Error("the themes share a presentation hash")
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("content")); err != nil {
		t.Fatal(err)
	}
	bare := []byte("name: Orbital Conflict\nextends: aetherfront\n")
	if err := os.WriteFile(folder+"/themes/orbital.yaml", bare, 0o600); err != nil {
		t.Fatal(err)
	}
	baked, err := bake.Bake(bake.Folder{Path: folder}, []*pack.Spec{tempofront.App.Spec})
	if err != nil {
		t.Fatal(err)
	}
	after := baked.Pack
	if after.GameplayHash != before.GameplayHash || after.Theme("aetherfront").Hash() != fantasy.Hash() {
		t.Error("replacing Orbital Conflict moved the gameplay hash or Aetherfront's")
	}
	if after.Theme("orbital").Hash() == space.Hash() {
		t.Error("replacing Orbital Conflict did not move its hash")
	}
}

func TestEachThemeHasItsOwnCardsIconsAndSounds(t *testing.T) {
	p, fantasy, space := bothThemes(t)
	names := map[string]bool{}
	for _, card := range p.Cards() {
		a, b := fantasy.Look(card.ID), space.Look(card.ID)
		for _, look := range []pack.Look{a, b} {
			if names[look.Name] || look.Flavour == "" || look.Art == nil {
				t.Fatalf("%s repeats a name, or lacks flavour or art: %+v", card.ID, look)
			}
			names[look.Name] = true
		}
		if a.Flavour == b.Flavour || a.Art.Name() == b.Art.Name() {
			t.Errorf("%s has the same flavour or art in both themes", card.ID)
		}
	}
	for name, file := range fantasy.Icons {
		if name != "home" && !slices.Contains([]string{"clubs", "diamonds", "hearts", "spades"}, name) && space.Icons[name] == file {
			t.Errorf("the icon %s is the same in both themes", name)
		}
	}
	for name, sound := range fantasy.Sounds {
		if other := space.Sounds[name].Hertz; len(other) == 0 || slices.Equal(other, sound.Hertz) {
			t.Errorf("Orbital Conflict has no %s sound of its own", name)
		}
	}
}

var placeholder = regexp.MustCompile(`\{[^{}|]*\}`)

func TestASwitchChangesEveryGameWordAndNoNumber(t *testing.T) {
	p, fantasy, space := bothThemes(t)
	if discard, dominion := space.Word("discard"), space.Word("dominion"); discard != "Scrapyard" || dominion != "Sector Control" {
		t.Errorf("Orbital Conflict says %q and %q", discard, dominion)
	}
	var theirs, gone []string
	for _, term := range space.Terms {
		theirs = append(theirs, term.Word)
	}
	for _, key := range slices.Sorted(maps.Keys(fantasy.Terms)) {
		word := fantasy.Word(key)
		if word == space.Word(key) && key != "room" && key != "seat" { // those two are the table's, not the game's
			t.Errorf("%s is %q in both themes", key, word)
		}
		// Only a capital tells a term from plain English, and Power names something in each theme.
		if word != strings.ToLower(word) && !slices.Contains(theirs, word) {
			gone = append(gone, regexp.QuoteMeta(word))
		}
	}
	leftOver := regexp.MustCompile(`[^.:!?] (` + strings.Join(gone, "|") + `)s?\b`)
	read := func(where, text string) {
		if found := leftOver.FindStringSubmatch(text); found != nil {
			t.Errorf("Orbital Conflict says %q in %s: %s", found[1], where, text)
		}
	}
	for key := range space.Terms {
		read(key, space.Help(key))
	}
	for key, template := range space.Words {
		read(key, placeholder.ReplaceAllString(template, "_"))
	}
	numbers := regexp.MustCompile(`[+−]?\d+`)
	for _, card := range p.Cards() {
		a, b := rulesText(fantasy, card.ID), rulesText(space, card.ID)
		read(card.ID, b)
		if !slices.Equal(numbers.FindAllString(a, -1), numbers.FindAllString(b, -1)) {
			t.Errorf("%s has other numbers after a switch:\n%s\n%s", card.ID, a, b)
		}
	}
}

func rulesText(theme *pack.Theme, id string) string {
	var lines []string
	for _, line := range theme.Rules(id) {
		lines = append(lines, line.String())
	}
	return strings.Join(lines, " ")
}

func TestTheThemesNameTheMainTerms(t *testing.T) {
	_, fantasy, space := bothThemes(t)
	for term, want := range map[string]string{
		"leader": "Champion/Commander", "entity": "Ally/Unit", "focus": "Aether/Power", "power": "Power/Firepower", "integrity": "Resolve/Hull",
		"dominion": "Renown/Sector Control", "front": "Realm/Sector", "discard": "Remnants/Scrapyard", "archive": "Beyond/Void",
	} {
		if got := fantasy.Word(term) + "/" + space.Word(term); got != want {
			t.Errorf("%s is %s, want %s", term, got, want)
		}
	}
	article := regexp.MustCompile(`(?i)\ban? \{entity\}`) // "an Ally", but "a Unit"
	for key, words := range space.Words {
		if article.MatchString(words) {
			t.Errorf("the article in %s cannot suit both themes: %s", key, words)
		}
	}
}

func TestCardsSayWhatTheyDo(t *testing.T) {
	p, fantasy, space := bothThemes(t)
	ids := map[string]string{}
	for _, card := range p.Cards() {
		ids[fantasy.Look(card.ID).Name] = card.ID
	}
	for _, c := range []struct {
		theme      *pack.Theme
		name, says string
	}{
		{fantasy, "The Aether Breaks", "each of 1 to 3 allies or enemies"}, // an Entity of either side is an Ally
		{fantasy, "Call the Embers", "Summon one Ember, then another."},
		{space, "Call the Embers", "Fabricate one Hornet, then another."},
	} {
		if text := fmt.Sprint(c.theme.Rules(ids[c.name])); !strings.Contains(text, c.says) {
			t.Errorf("%s reads %q, without %q", c.name, text, c.says)
		}
	}
}
