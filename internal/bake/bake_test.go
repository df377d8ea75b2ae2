package bake_test

import (
	"maps"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/textfile"
	"github.com/deckwright/deckwright/pack"
)

const (
	units  = "cards/units.yaml"
	spells = "cards/spells.yaml"
	steel  = "themes/steel.yaml"
	tide   = "themes/tide.yaml"
)

func try(d baketest.Dir) (*bake.Baked, error) {
	return bake.Bake(bake.Folder{Path: d.Path}, baketest.Specs)
}

func baked(t *testing.T, d baketest.Dir) *bake.Baked {
	t.Helper()
	b, err := try(d)
	d.Check(err)
	return b
}

func publish(t *testing.T, d baketest.Dir) (written []string) {
	t.Helper()
	written, err := baked(t, d).Write(true)
	d.Check(err)
	return written
}

func TestBakingTwiceGivesTheSameBytes(t *testing.T) {
	one, other := baketest.New(t), baketest.New(t)
	publish(t, one)
	publish(t, other)
	if !maps.Equal(one.Snapshot(), other.Snapshot()) {
		t.Error("two folders with one source baked differently")
	}
	if again := publish(t, one); len(again) > 0 {
		t.Errorf("baking again wrote %v", again)
	}
	if !strings.Contains(one.Read(edition.PackFile)[:60], "GENERATED, DO NOT EDIT") {
		t.Error("the pack has no banner")
	}
}

func TestWhatMovesEachHash(t *testing.T) {
	before := baked(t, baketest.New(t)).Pack
	for name, c := range map[string]struct {
		file, old, with        string
		gameplay, presentation bool
	}{
		"a colour":        {steel, "#aabbcc", "#aabbcd", false, true},
		"a term":          {tide, "spray", "foam", false, true},
		"a name":          {units, "name: Knight", "name: Dame", false, true},
		"a picture":       {"art/sword.svg", "v10", "v9", false, true},
		"a cost":          {units, "cost: 3", "cost: 4", true, false},
		"a nested number": {units, "draw: 1", "draw: 2", true, false},
		"a rule":          {"rules.yaml", "20", "21", true, false},
		"a kept zero":     {units, " power: 0,", "", true, false},
		"a comment":       {units, "was 4", "was 5", false, false},
		"a loose accent":  {units, "ö", "o\u0308", false, false},
		"key order":       {units, "amount: 2, to: foe", "to: foe, amount: 2", false, false},
		"a default":       {units, "power: 2", "power: 2.0\n  copies: 1\n  set: core\n  tags: []\n  token: no\n  rarity:", false, false},
		"an anchor":       {units, "power: 2\n  keywords: [first_strike, armor: 2]", "<<: {power: &n 2}\n  keywords: [first_strike, armor: *n]", false, false},
	} {
		d := baketest.New(t)
		d.Edit(c.file, c.old, c.with)
		after := baked(t, d).Pack
		if play, look := after.GameplayHash != before.GameplayHash, after.PresentationHash != before.PresentationHash; play != c.gameplay || look != c.presentation {
			t.Errorf("%s: gameplay moved %t, presentation moved %t", name, play, look)
		}
	}
}

func TestHowFilesAreSavedMovesNoHash(t *testing.T) {
	before := baked(t, baketest.New(t)).Pack
	for _, like := range []string{"\r\n", "\ufeff", "\xff\xfe\r\x00\n\x00", "\xfe\xff"} {
		d := baketest.New(t)
		for name, text := range d.Snapshot() {
			if d.Write(name, string(textfile.Like([]byte(like), text))); d.Read(name) == text {
				t.Fatalf("%q left %s as it was", like, name)
			}
		}
		if after := baked(t, d).Pack; after.GameplayHash != before.GameplayHash || after.PresentationHash != before.PresentationHash {
			t.Errorf("saving like %q moved a hash", like)
		}
	}
}

func TestRulesTextFollowsTheTheme(t *testing.T) {
	p := baked(t, baketest.New(t)).Pack
	for _, c := range []struct{ theme, card, text, terms string }{
		{"steel", "knight", "First strike, Armour 2. When this is played, deal 2 damage to the enemy, then when this dies, summon Wölfin 狼, then draw a card.", "first_strike armor damage foe"},
		{"tide", "knight", "First strike, Shell 2. When this is played, deal 2 spray to the rival, then when this dies, call up Shark, then draw a card.", "first_strike armor damage foe"},
		{"steel", "wolf", "Hunts unit.", "hunts unit"},
		{"steel", "study", "Draw 2 cards. Rest.", ""},
	} {
		var lines, terms []string
		for _, line := range p.Theme(c.theme).Rules(c.card) {
			lines = append(lines, line.String())
			for _, span := range line {
				terms = append(terms, strings.Fields(span.Term)...)
			}
		}
		if text, terms := strings.Join(lines, " "), strings.Join(terms, " "); text != c.text || terms != c.terms {
			t.Errorf("%s in %s: %q with terms %q", c.card, c.theme, text, terms)
		}
	}
	for theme, want := range map[string]string{"steel": "Deals its damage before enemies do.", "tide": "Deals its spray before rivals do."} {
		if got := p.Theme(theme).Help("first_strike"); got != want {
			t.Errorf("the glossary of %s says %q", theme, got)
		}
	}
}

func TestDiamondOfDependencies(t *testing.T) {
	d := baketest.New(t)
	for name, requires := range map[string]string{"left": "../duel", "right": "../duel", "top": "../left, ../right"} {
		d.Write("../"+name+"/pack.yaml", "{id: "+name+", game: duel, title: T, sets: ["+name+"], requires: ["+requires+"]}")
		d.Write("../"+name+"/cards/a.yaml", "- {id: "+name+", name: N, cost: 1, abilities: [summon: wolf]}")
	}
	b, err := bake.Bake(bake.Folder{Path: d.File("../top")}, baketest.Specs)
	d.Check(err)
	var got []string
	for _, card := range b.Pack.Cards() {
		got = append(got, card.ID+"/"+card.Set)
	}
	if want := "study/extra 007/core knight/core wolf/core left/left right/right top/top"; strings.Join(got, " ") != want {
		t.Errorf("the cards are %v", got)
	}
	if data, _, _ := b.Pack.File(b.Pack.Theme("").Look("knight").Art.Name()); len(data) == 0 {
		t.Error("the required folder's picture is not in the pack")
	}
}

// The files in testdata/format1 are never regenerated.
func TestFormat1StillOpens(t *testing.T) {
	folder := os.DirFS("testdata/format1")
	g, err := edition.Revision(baketest.Specs[0], folder, "revision.json")
	if err != nil || g.Info().Content != "ba40aa72f0d53bfa83d762c1" {
		t.Fatalf("the revision gave %v, %v", g, err)
	}
	text, _ := os.ReadFile("testdata/format1/pack.json")
	p, err := pack.Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	if want := (pack.Card{ID: "study", Set: "extra", Copies: 3}); !reflect.DeepEqual(p.Cards()[0], want) || p.GameplayHash != g.Info().Content {
		t.Errorf("the first card is %+v, under %s", p.Cards()[0], p.GameplayHash)
	}
	if got := p.Theme("tide").Rules("knight")[0].String(); got != "First strike, Shell 2." {
		t.Errorf("the knight reads %q", got)
	}
}

func TestTypefacesWithDigitsAreQuoted(t *testing.T) {
	d := baketest.New(t)
	d.Edit(steel, "extends: night", "extends: night\nfonts:\n  text: Source Sans 3, 3270 , Open Sans, serif")
	const want = `--font-text:"Source Sans 3", "3270" , Open Sans, serif;`
	if css := browser.ThemeCSS(baked(t, d).Pack.Theme("steel"), ":root"); !strings.Contains(css, want) {
		t.Errorf("no %s in\n%s", want, css)
	}
	d.Edit(steel, "3270", `32"70`)
	_, err := try(d)
	d.Expect(err, steel+":4:9 bad-value|typefaces")
}

func TestABaseThemeAddsWordsAndIsNotOffered(t *testing.T) {
	d := baketest.New(t)
	d.Write("themes/shore.yaml", "name: Shore\nbase: true\nextends: steel\nwords: {motto: Hold fast}\n")
	d.Write("themes/reef.yaml", "name: Reef\nextends: shore\n")
	p := baked(t, d).Pack
	if reef := p.Theme("reef"); reef.Say("motto").String() != "Hold fast" || reef.Base || p.Theme("shore").ID == "shore" {
		t.Errorf("reef says %q, and the themes offered number %d", reef.Say("motto"), len(p.Themes()))
	}
	d.Edit("themes/shore.yaml", "base: true", "base: false")
	_, err := try(d)
	d.Expect(err, "themes/shore.yaml:4:9 unknown-token|motto")
}
