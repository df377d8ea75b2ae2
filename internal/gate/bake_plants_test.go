package gate

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/toy/joust"
)

// Files of baketest's game.
const (
	units  = "cards/units.yaml"
	spells = "cards/spells.yaml"
	steel  = "themes/steel.yaml"
	tide   = "themes/tide.yaml"
)

func bakeInPlace(d baketest.Dir, publish bool) {
	baked, err := bake.Bake(bake.Folder{Path: d.Path}, baketest.Specs)
	d.Check(err)
	_, err = baked.Write(publish)
	d.Check(err)
}

func editedAfterBaking(file, old, with string) planter {
	return duel(func(d baketest.Dir) {
		bakeInPlace(d, true)
		d.Edit(file, old, with)
	})
}

// jousting is edited for a game that has a service.
func jousting(file, old, with string) planter {
	return func(t *testing.T) *Subject {
		d := baketest.New(t)
		d.Check(os.RemoveAll(d.Path))
		d.Check(os.CopyFS(d.Path, edition.Folder(joust.App)))
		d.Edit(file, old, with)
		return OfFolder(bake.Folder{Path: d.Path}, joust.App)
	}
}

func init() {
	plants[bakeGate] = []plant{
		{"unreadable", "cards/gone.yaml:0", duel(func(d baketest.Dir) { d.Check(os.Symlink("nowhere", d.File("cards/gone.yaml"))) })},
		{"syntax", units + ":3", edited(units, "name: Knight", "name: Knight: errant")},
		{"limit", spells + ":1", edited(spells, "draw: 2", strings.Repeat("rest, ", 15)+"rest")},
		{"stray-file", "cards.yaml:1", edited("cards.yaml", "", "[]")},
		{"duplicate-key", units + ":6", edited(units, "power: 2", "cost: 2")},
		{"unknown-field", units + ":5", edited(units, "cost: 3", "cots: 3")},
		{"missing-field", units + ":2", edited(units, "  cost: 3   # was 4\n", "")},
		{"wrong-type", units + ":5", edited(units, "cost: 3", "cost: three")},
		{"out-of-range", units + ":5", edited(units, "cost: 3", "cost: 21")},
		{"bad-value", steel + ":3", edited(steel, "#aabbcc", "red")},
		{"unknown-choice", units + ":13", edited(units, "to: foe", "to: fo")},
		{"illegal-effect", units + ":14", edited(units, "draw: 1", "drwa: 1")},
		{"illegal-content", units + ":20", edited(units, "cost: 0", "cost: 1")},
		{"illegal-service", "service.yaml:2", jousting("service.yaml", "start: {amounts: {crowns:", "start: {amounts: {clowns:")},
		{"duplicate-id", units + ":2", edited(units, "id: knight", "id: study")},
		{"undeclared-set", spells + ":1", edited(spells, "set: extra", "set: extr")},
		{"missing-card", tide + ":10", edited(tide, "wolf:", "wofl:")},
		{"missing-token", units + ":14", edited(units, "summon: wolf", "summon: wolv")},
		{"missing-file", units + ":18", edited(units, "sword.svg", "swrod.svg")},
		{"bad-picture", "art/sword.svg:2", edited("art/sword.svg", "<path", "<script/><path")},
		{"unknown-game", "pack.yaml:2", edited("pack.yaml", "game: duel", "game: dual")},
		{"missing-dependency", "pack.yaml:5", edited("pack.yaml", "theme: steel", "requires: [../base]")},
		{"cyclic-dependency", tide + ":2", edited(tide, "steel", "tide")},
		{"missing-theme", "pack.yaml:5", edited("pack.yaml", "steel", "steal")},
		{"unknown-token", steel + ":3", edited(steel, "accent", "acent")},
		{"unknown-term", steel + ":11", edited(steel, "much {damage}", "much {damge}")},
		{"missing-words", units + ":20", edited(steel, "  hunts: hunts\n", "")},

		{"stale-pack", "baked/pack.json:1", editedAfterBaking(units, "cost: 3", "cost: 4")},
		{"edited-pack", "baked/pack.json:1", editedAfterBaking("baked/pack.json", `"Knight"`, `"Dame"`)},
		{"unpublished", "baked/pack.json:1", duel(func(d baketest.Dir) { bakeInPlace(d, false) })},
		{"edited-revision", "baked/revisions/0002-bad.json:1", editedAfterBaking("baked/revisions/0002-bad.json", "", "{}")},
		{"missing-revision", "baked/revisions:0", duel(func(d baketest.Dir) {
			bakeInPlace(d, true)
			first, _ := filepath.Glob(d.File("baked/revisions/0001-*"))
			d.Edit(units, "cost: 3", "cost: 4")
			bakeInPlace(d, true)
			d.Check(os.Remove(first[0]))
		})},
	}
}
