package cardsheet

import (
	"bytes"
	"io"
	"maps"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/internal/textfile"
)

const (
	units  = "cards/units.yaml"
	spells = "cards/spells.yaml"
)

// importInto does what import --into does.
func importInto(d baketest.Dir, file string) (*Plan, error) {
	s, err := bake.Read(bake.Folder{Path: d.Path}, baketest.Specs)
	d.Check(err)
	book, findings := Read("in", strings.NewReader(file), sheet.Options{Known: s.CardShape.Names()})
	if book == nil {
		return nil, findings.Err()
	}
	plan, err := Merge(s, baketest.Specs, "in", book, findings)
	if err != nil {
		return nil, err
	}
	return plan, plan.Write()
}

type writer func(io.Writer, []string, [][]string) error

func export(d baketest.Dir, write writer) string {
	b, err := bake.Bake(bake.Folder{Path: d.Path}, baketest.Specs)
	d.Check(err)
	var file bytes.Buffer
	header, rows := Rows(b.Source)
	d.Check(write(&file, header, rows))
	return file.String()
}

func TestExportsRoundTrip(t *testing.T) {
	resaved := func(w io.Writer, header []string, rows [][]string) error {
		var file strings.Builder
		err := sheet.WriteCSV(&file, header, rows)
		_, _ = io.WriteString(w, strings.NewReplacer("\ufeff", "", "\n", "\r\n", "'=", "=").Replace(file.String()))
		return err
	}
	for name, write := range map[string]writer{"csv": sheet.WriteCSV, "xlsx": sheet.WriteXLSX, "resaved": resaved} {
		d := baketest.New(t)
		before, file := d.Snapshot(), export(d, write)
		plan, err := importInto(d, file)
		d.Check(err)
		if len(plan.Changes) > 0 || !maps.Equal(before, d.Snapshot()) {
			t.Errorf("%s changed %v", name, plan.Changes)
		}
		if name == "resaved" {
			continue
		}
		// The file alone must be able to bring the cards back.
		want := export(d, sheet.WriteCSV)
		d.Write(units, "")
		d.Write(spells, "")
		_, err = importInto(d, file)
		d.Check(err)
		if got := export(d, sheet.WriteCSV); got != want {
			t.Errorf("%s came back as\n%s\nnot\n%s", name, got, want)
		}
	}
}

// Each edit is made to a file of its own, with the sheet in CSV.
var edits = []struct{ name, before, sheet, after string }{
	{
		"block values",
		"# Top\n- id: a   # é\n  name:  'Å'\n  cost:  1   # cheap\n\n# Next\n- id: b\n  name: B\n  cost: 1\n",
		"id,cost\na,2\nb,1",
		"# Top\n- id: a   # é\n  name:  'Å'\n  cost:  2   # cheap\n\n# Next\n- id: b\n  name: B\n  cost: 1\n",
	},
	{
		"block fields come and go",
		"-   power: 1\n    id: a\n    name: A\n    rarity: rare # for now\n    cost: 1 # end\n    type: unit",
		"id,power,rarity,type,copies\na,,,,0",
		"-   id: a\n    name: A\n    # for now\n    cost: 1 # end\n    copies: 0",
	},
	{
		"block of several lines",
		"- id: a\n  abilities:\n  # first\n  - draw: 1 # second\n  - rest\n  flavour: |\n    x\n    # y\n  name: A\n  cost: 1\n",
		"id,abilities,flavour\na,Draw 3,\"p\nq\"",
		"- id: a\n  abilities: # first\n    # second\n    [draw: 3]\n  flavour: \"p\\nq\"\n  name: A\n  cost: 1\n",
	},
	{
		"a field after a literal",
		"- id: a\n  name: A\n  cost: 1\n  flavour: |\n    x\n\n- {id: b, name: B, cost: 1}\n",
		"id,power\na,0",
		"- id: a\n  name: A\n  cost: 1\n  flavour: |\n    x\n  power: 0\n\n- {id: b, name: B, cost: 1}\n",
	},
	{
		"flow",
		"- { name: 'é, 狼',   cost: 1,  id: a, power: 2 }  # keep\n- {power: 1, id: b, # why\n   name: B, cost: 1}\n",
		"id,cost,power,rarity\na,2,,Very Rare\nb,3,,",
		"- { name: 'é, 狼',   cost: 2,  id: a, rarity: very-rare }  # keep\n- {id: b, # why\n   name: B, cost: 3}\n",
	},
	{
		"flow beside a comment",
		"- {id: a, name: A, cost: 1, # why\n   power: 1}\n",
		"id,power,cost\na,,1",
		"- {id: a, name: A, cost: 1, # why\n   power: null}\n",
	},
	{
		"JSON on one line",
		`[{"id":"a","name":"A","cost":1},{"id":"b","name":"B","cost":1}]`,
		"id,cost\na,2\nb,3",
		`[{"id":"a","name":"A","cost": 2},{"id":"b","name":"B","cost": 3}]`,
	},
	{
		"a card that inherits",
		"- &a {id: a, name: A, cost: 1, power: 1}\n- <<: *a\n  id: b\n",
		"id,cost,power\nb,2,",
		"- &a {id: a, name: A, cost: 1, power: 1}\n- <<: *a\n  id: b\n  cost: 2\n  power: null\n",
	},
	{
		"a value that others share",
		"- &a {id: a, name: A, cost: &n 1}\n- {<<: *a, id: b}\n- {id: c, name: C, cost: *n}\n",
		"id,cost\na,2",
		"- &a {id: a, name: A, cost: &n 2}\n- {<<: *a, id: b, cost: 1}\n- {id: c, name: C, cost: 1}\n",
	},
}

func TestEditsKeepTheLayout(t *testing.T) {
	for _, e := range edits {
		for _, like := range []string{"", "\ufeff\r\n", "\xff\xfe\r\x00\n\x00"} {
			d := baketest.New(t)
			saved := textfile.Like([]byte(like), e.before)
			d.Write("cards/a.yaml", string(saved))
			want := d.Snapshot()
			want["cards/a.yaml"] = string(textfile.Like(saved, e.after))
			if _, err := importInto(d, e.sheet); err != nil || !maps.Equal(d.Snapshot(), want) {
				t.Errorf("%s, saved like %q: %v\n%s", e.name, like, err, d.Read("cards/a.yaml"))
				break
			}
		}
	}
}

func TestNewCardsAsPeopleTypeThem(t *testing.T) {
	d := baketest.New(t)
	plan, err := importInto(d, `Spring set
NAME;Qty;Cost;KEYWORDS;Abilities;Token;Flavor
Épée Maître;2x;3,0;Armor 2, First Strike;"Draw 1
when: {event: Dies, do: [Summon pup]}";;"Cut; thrust."
Pup;;0;"Hunts Foe; armor:1";;x;
`)
	d.Check(err)
	_, err = importInto(d, "name,cost\nOne More,1\npup,0")
	d.Check(err)
	const want = `# yaml-language-server: $schema=../baked/schema/cards.json

- id: epee-maitre
  name: Épée Maître
  copies: 2
  cost: 3
  keywords: [armor: 2, first_strike]
  abilities: [draw: 1, when: {event: dies, do: [summon: pup]}]
  flavour: "Cut; thrust."

- id: pup
  name: pup
  token: true
  cost: 0
  keywords: [hunts: foe, armor: 1]

- id: one-more
  name: One More
  cost: 1
`
	if got := d.Read(newCardsFile); got != want || len(plan.Changes) != 2 || !plan.Changes[0].Added {
		t.Errorf("%v wrote\n%s", plan.Changes, got)
	}
}

func TestWrongCellsWriteNothing(t *testing.T) {
	var workbook strings.Builder
	d := baketest.New(t)
	d.Check(sheet.WriteXLSX(&workbook, []string{"id", "name", "cost", "abilities", "copies"}, [][]string{
		{"knight", "Knight", "9", "", ""},
		{"a", "A", "lots", "", ""},
		{"b", "B", "2,5", "", ""},
		{"c", "C", "1", "drwa 1", ""},
		{"d", "D", "1", "when: {event", ""},
		{"e", "E", "1", "summon bear", ""},
		{"f", "F", "1", "", "some"},
		{"knight", "Knight", "8", "", ""},
	}))
	before := d.Snapshot()
	const at = `in, sheet "Cards", row `
	_, err := importInto(d, workbook.String())
	d.Expect(err, at+"3, column C bad-cell", at+"4, column C wrong-type", at+`5, column D illegal-effect|"draw"`, at+"6, column D syntax",
		at+"7, column D missing-token", at+"8, column E bad-sheet", at+"9 duplicate-id|row 2")
	_, err = importInto(d, "name,cots\nA,1\nB,2")
	d.Expect(err, `in, row 2, column B unknown-field|did you mean "cost"?`)
	_, err = importInto(d, "name,cost\n狼,1\nA,1.000")
	d.Expect(err, "in, row 2 bad-cell|id column", "in, row 3, column B bad-cell|--decimal")
	if !maps.Equal(before, d.Snapshot()) {
		t.Error("the source changed")
	}
}

func TestARequiredFolderIsNotEdited(t *testing.T) {
	d := baketest.New(t)
	d.Edit("pack.yaml", "theme: steel", "requires: [../base]")
	d.Write("../base/pack.yaml", "{id: b, game: duel, title: B, sets: [b]}")
	d.Write("../base/cards/a.yaml", "- {id: a, name: A, cost: 1}")
	_, err := importInto(d, "id,cost\na,2")
	d.Expect(err, "in, row 2 bad-cell|required folder")
}

func TestALayoutThatCannotBeEditedWritesNothing(t *testing.T) {
	d := baketest.New(t)
	d.Write(newCardsFile, "[{id: a, name: A, cost: 1}]")
	before := d.Snapshot()
	if _, err := importInto(d, "id,name,cost\nb,B,1\nknight,Knight,9"); err == nil || !maps.Equal(before, d.Snapshot()) {
		t.Errorf("got %v, and\n%s", err, d.Read(newCardsFile))
	}
}
