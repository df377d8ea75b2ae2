package bake_test

import (
	"os"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/source"
)

// A fault is one edit, and the one finding that it must give.
type fault struct{ file, old, with, want string }

func nested(depth int) string {
	return strings.Repeat("when: {event: dies, do: [", depth) + "rest" + strings.Repeat("]}", depth)
}

var faults = []fault{
	{units, "name: Knight", "name: Knight: errant", units + ":3:9 syntax|in quotes"},
	{units, "  cost: 3", "\tcost: 3", units + ":5:1 syntax|tabs"},
	{units, "armor: 2]", "armor: 2", units + ":7:13 syntax|["},
	{units, "name: Knight", "name:\u00a0Knight", units + ":3:8 syntax|no-break space"},
	{units, "Knight", "Kn\xefght", units + ":3:11 syntax|UTF-8"},
	{"rules.yaml", "20", `"20`, "rules.yaml:1:7 syntax"},
	{"pack.yaml", "Duel", "[Duel", "pack.yaml:3:8 syntax"},
	{steel, "Steel", "*Steel*", steel + ":1:7 syntax|quotes"},
	{units, "power: 2", "cost: 2", units + ":6:3 duplicate-key|line 5"},
	{units, "cost: 3", "cots: 3", units + `:5:3 unknown-field|did you mean "cost"?`},
	{units, "狼, type", "狼, tpye", units + `:20:30 unknown-field|"type"`},
	{units, "id: wolf", "di: wolf", units + `:20:4 unknown-field|"id"`},
	{spells, "=1+1", "So, it goes", spells + ":1:108 unknown-field|comma in quotes"},
	{units, "  cost: 3   # was 4\n", "", units + ":2:3 missing-field|cost"},
	{units, "cost: 3", "cost:\tthree", units + ":5:9 wrong-type|whole number"},
	{units, "cost: 3", "cost: 1.000", units + ":5:9 wrong-type"},
	{units, "token: true", "token: maybe", units + ":20:68 wrong-type|true or false"},
	{spells, "", "id: x", spells + ":1:1 wrong-type|dash"},
	{units, "cost: 3", "cost: 21", units + ":5:9 out-of-range|0 to 20"},
	{units, "cost: 3", "cost: 99999999999999999999", units + ":5:9 out-of-range|not 99999999999999999999"},
	{units, "id: knight", "id: sir knight", units + ":2:7 bad-value"},
	{units, "to: foe", "to: fo", units + `:13:37 unknown-choice|"foe"`},
	{units, "id: knight", "id: study", units + ":2:7 duplicate-id|spells.yaml:1:8"},
	{spells, "set: extra", "set: extr", spells + `:1:40 undeclared-set|"extra"`},
	{units, "summon: wolf", "summon: wolv", units + `:14:46 missing-token|did you mean "wolf"?`},
	{units, "summon: wolf", "summon: study", units + ":14:46 missing-token|not a token"},
	{units, "draw: 1", "drwa: 1", units + `:14:52 illegal-effect|"draw"`},
	{units, "first_strike", "first-strike", units + `:7:14 illegal-effect|no keyword`},
	{spells, "draw: 2", "{draw: 2, rest: }", spells + ":1:79 illegal-effect|one kind"},
	{spells, "draw: 2", strings.Repeat("rest, ", 15) + "rest", spells + ":1:78 limit|17 effects"},
	{spells, "draw: 2", nested(8), spells + ":1:279 limit|8 deep"},
	{spells, "draw: 2", strings.Repeat(nested(7)+",\n", 8) + "rest", spells + ":9:1 limit|64 effects"},
	{units, "cost: 0", "cost: 1", units + ":20:48 illegal-content|wolf: a token is free"},
	{"rules.yaml", "20", "4", "rules.yaml:2:7 illegal-content|larger than life"},
	{"rules.yaml", "20", "0", "rules.yaml:1:7 out-of-range"},
	{units, "sword.svg", "swrod.svg", units + `:18:8 missing-file|"sword.svg"`},
	{units, "sword.svg", "../pack.yaml", units + ":18:8 missing-file|inside art/"},
	{"art/sword.svg", "<path", "<script>alert(1)</script><path", "art/sword.svg:2:1 bad-picture|script"},
	{"art/sword.svg", "", "GIF89a", "art/sword.svg bad-picture"},
	{"cards.yaml", "", "[]", "cards.yaml:1 stray-file"},
	{"pack.yaml", "game: duel", "game: dual", `pack.yaml:2:7 unknown-game|"duel"`},
	{"pack.yaml", "[core, extra]", "core", "pack.yaml:4:7 wrong-type"},
	{"pack.yaml", "[knight]", "[night]", `pack.yaml:6:12 missing-card|"knight"`},
	{"pack.yaml", "steel", "steal", `pack.yaml:5:8 missing-theme|"steel"`},
	{"pack.yaml", "theme: steel", "requires: [../base]", "pack.yaml:5:12 missing-dependency"},
	{"pack.yaml", "theme: steel", "requires: [.]", "pack.yaml:5:12 cyclic-dependency"},
	{"pack.yaml", "theme: steel", "requires: [[a]]", "pack.yaml:5:12 wrong-type"},
	{tide, "steel", "stele", tide + `:2:10 missing-theme|"steel"`},
	{tide, "steel", "tide", tide + ":2:10 cyclic-dependency"},
	{tide, "extends", "extend", tide + `:2:1 unknown-field|"extends"`},
	{tide, "name: Tide", "name: Tide\nid: steel", tide + ":2:5 duplicate-id"},
	{tide, "wolf:", "wofl:", tide + `:10:3 missing-card|"wolf"`},
	{tide, "effect.summon", "effect.sumon", tide + `:8:3 unknown-token|"effect.summon"`},
	{tide, "{it}", "{it} by {foes}", tide + `:8:18 unknown-term|"foe"`},
	{"themes/海.yaml", "", "{name: Sea, extends: steel}", "themes/海.yaml:1:1 missing-field|id"},
	{steel, "accent", "acent", steel + `:3:11 unknown-token|"accent"`},
	{steel, `{accent: "#aabbcc"}`, "\n  accent: #aabbcc", steel + ":4:3 wrong-type|quotes"},
	{steel, "#aabbcc", "red;}body{x:y", steel + ":3:19 bad-value"},
	{steel, "[power]", "[powr]", steel + `:5:32 unknown-field|"power"`},
	{steel, "much {damage}", "much {damge}", steel + `:11:31 unknown-term|"damage"`},
	{steel, "words:", "wrods:", steel + ":13:1 unknown-field"},
	{steel, "  effect.draw:", "  effect.pull:", spells + ":1:79 missing-words|effect.draw"},
	{steel, "deal {amount}", "deal", units + ":9:7 missing-words|{amount} in effect.damage"},
	{steel, "  hunts: hunts\n", "", units + ":20:84 missing-words|hunts"},
}

func TestEachFaultGivesOneFinding(t *testing.T) {
	for _, f := range faults {
		d := baketest.New(t)
		d.Edit(f.file, f.old, f.with)
		if strings.Contains(f.want, "duplicate-id") && f.file == units {
			d.Edit("pack.yaml", "[knight]", "[]")
		}
		_, err := try(d)
		d.Expect(err, f.want)
	}
}

func TestFaultsComeInOneRun(t *testing.T) {
	d := baketest.New(t)
	var want []string
	for _, f := range []fault{
		{"art/sword.svg", "<path", "<path onload='alert(1)'", "art/sword.svg:2:1 bad-picture"},
		{spells, "set: extra", "set: extr", spells + ":1:40 undeclared-set"},
		{spells, `"007"`, "study", spells + ":2:8 duplicate-id"},
		{units, "power: 2", "powr: 2", units + ":6:3 unknown-field"},
		{units, "summon: wolf, draw", "summon: wolv, draw", units + ":14:46 missing-token"},
		{units, "draw: 1", "drwa: 1", units + ":14:52 illegal-effect"},
		{units, "cost: 0", "cost: 1", units + ":20:48 illegal-content"},
		{steel, "  hunts: hunts\n", "", units + ":20:84 missing-words"},
		{"pack.yaml", "theme: steel", "requires: [.]", "pack.yaml:5:12 cyclic-dependency"},
		{"rules.yaml", "20", "4", "rules.yaml:2:7 illegal-content"},
		{steel, "#aabbcc", "red", steel + ":3:19 bad-value"},
		{tide, "wolf:", "wofl:", tide + ":10:3 missing-card"},
	} {
		d.Edit(f.file, f.old, f.with)
		want = append(want, f.want)
	}
	_, err := try(d)
	d.Expect(err, want...)
}

func TestAThemeThatExtendsNothingNeedsEveryToken(t *testing.T) {
	d := baketest.New(t)
	d.Edit(steel, "extends: night", "fonts: {display: A, txet: B, index: C}")
	_, err := try(d)
	d.Expect(err, steel+":1:1 missing-token|gradients lacks back", steel+`:2:21 unknown-token|"text"`, steel+":3:10 missing-token|colours lacks back-ink")
}

func TestFaultsOfRequiredFolders(t *testing.T) {
	for manifest, want := range map[string][]string{
		"{id: b, game: duel, title: B, sets: [b], requires: [../duel]}": {"../base/pack.yaml:1:53 cyclic-dependency", units + ":14:46 missing-token"},
		"{id: b, game: chess, title: B, sets: [b]}":                     {"pack.yaml:5:12 missing-dependency|for chess"},
		"{game: duel, sets: [b]}":                                       {"../base/pack.yaml:1:1 missing-field|id", "../base/pack.yaml:1:1 missing-field|title", units + ":14:46 missing-token"},
	} {
		d := baketest.New(t)
		d.Edit("pack.yaml", "theme: steel", "requires: [../base]")
		d.Edit(units, "summon: wolf", "summon: bear")
		d.Write("../base/pack.yaml", manifest)
		_, err := try(d)
		d.Expect(err, want...)
	}
}

func TestFilesThatCannotBeRead(t *testing.T) {
	d := baketest.New(t)
	d.Write(spells, strings.Repeat("#\n", source.MaxBytes/2+1))
	_, err := try(d)
	d.Expect(err, spells+" limit|8 MiB")

	d.Write(spells, "")
	if os.Symlink("nowhere", d.File("cards/gone.yaml")) == nil {
		_, err = try(d)
		d.Expect(err, "cards/gone.yaml unreadable")
	}
}

func TestTooManyCards(t *testing.T) {
	d := baketest.New(t)
	d.Write("cards/a.yaml", strings.Repeat("- x\n", 50_001))
	d.Write("cards/b.yaml", "[ never read")
	_, err := try(d)
	d.Expect(err, "cards/a.yaml:50001:3 limit|50000 cards")
}
