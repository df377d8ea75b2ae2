package bake_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/edition"
)

func revisionFile(b *bake.Baked) string {
	return fmt.Sprintf("%s/%04d-%s.json", edition.RevisionsDir, b.Revision(), b.Pack.GameplayHash)
}

func TestStaleAndEditedPacks(t *testing.T) {
	const at = "baked/pack.json:1 "
	d := baketest.New(t)
	d.Expect(baked(t, d).Verify().Err(), at+"stale-pack|no pack")
	_, err := baked(t, d).Write(false)
	d.Check(err)
	d.Expect(baked(t, d).Verify().Err(), at+"unpublished")
	publish(t, d)
	for _, c := range []struct{ file, old, with, want string }{
		{units, "cost: 3", "cost: 4", "stale-pack|gameplay"},
		{steel, "#aabbcc", "#000", "stale-pack|themes"},
		{edition.PackFile, `"cost": 3`, `"cost": 4`, "edited-pack|hashes"},
		{edition.PackFile, `"Knight"`, `"Dame"`, "edited-pack|hashes"},
		{edition.PackFile, "DO NOT EDIT", "DO EDIT", "edited-pack|not as bake wrote it"},
		{edition.PackFile, "{", "<<<<<<< HEAD", "edited-pack|not a pack"},
	} {
		was := d.Read(c.file)
		d.Edit(c.file, c.old, c.with)
		d.Expect(baked(t, d).Verify().Err(), at+c.want)
		d.Write(c.file, was)
	}
	d.Write(edition.PackFile, strings.ReplaceAll(d.Read(edition.PackFile), "\n", "\r\n"))
	d.Write(edition.RevisionsDir+"/Thumbs.db", "")
	d.Expect(baked(t, d).Verify().Err())
}

func TestRevisionsAreImmutable(t *testing.T) {
	d := baketest.New(t)
	publish(t, d)
	first := revisionFile(baked(t, d))
	text := d.Read(first)
	for _, step := range []struct {
		file, old, with string
		revision        int
	}{{steel, "Steel", "Iron", 1}, {units, "cost: 3", "cost: 4", 2}, {units, "cost: 4", "cost: 3", 1}, {units, "cost: 3", "cost: 5", 3}} {
		d.Edit(step.file, step.old, step.with)
		written := strings.Join(publish(t, d), " ")
		if got := baked(t, d).Revision(); got != step.revision || d.Read(first) != text || strings.Contains(written, "0001-") {
			t.Fatalf("%s gave revision %d, and wrote %s", step.with, got, written)
		}
	}
	d.Expect(baked(t, d).Verify().Err())

	d.Edit(first, `"cost": 3`, `"cost": 9`)
	d.Edit(units, "cost: 5", "cost: 3")
	publish(t, d) // which does not paper over it
	d.Expect(baked(t, d).Verify().Err(), first+":1 edited-revision|hashes")

	d.Edit(units, "cost: 3", "cost: 5")
	publish(t, d)
	d.Write(first, d.Read(revisionFile(baked(t, d))))
	d.Expect(baked(t, d).Verify().Err(), first+":1 edited-revision|its name")
	d.Check(os.Remove(d.File(first)))
	d.Expect(baked(t, d).Verify().Err(), "baked/revisions missing-revision|revision 1")
}

func validate(t *testing.T, schemaFile, text string) error {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(schemaFile)
	if err != nil {
		t.Fatal(err)
	}
	var loaded any
	if err := yaml.Load([]byte(text), &loaded); err != nil {
		t.Fatal(err)
	}
	asJSON, err := json.Marshal(loaded)
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(string(asJSON)))
	if err != nil {
		t.Fatal(err)
	}
	return schema.Validate(value)
}

func schemaFor(d baketest.Dir, name string) string {
	kind, _, _ := strings.Cut(strings.TrimSuffix(name, ".yaml"), "/")
	return d.File("baked/schema/" + strings.Replace(kind, "themes", "theme", 1) + ".json")
}

func TestSchemasAcceptTheSource(t *testing.T) {
	own, shipped := baketest.New(t), baketest.New(t)
	publish(t, own)
	shipped.Check(os.RemoveAll(shipped.Path))
	shipped.Check(os.CopyFS(shipped.Path, os.DirFS("../../games/xenocide/content")))
	for _, d := range []baketest.Dir{own, shipped} {
		for name, text := range d.Snapshot() {
			if !strings.HasSuffix(name, ".yaml") || strings.HasPrefix(name, "gates/") { // each gate reads its own settings
				continue
			}
			if err := validate(t, schemaFor(d, name), text); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestSchemasRejectFaults(t *testing.T) {
	d := baketest.New(t)
	publish(t, d)
	for _, c := range [][3]string{
		{units, "cost: 3", "cots: 3"}, {units, "cost: 3", "cost: 21"}, {units, "  name: Knight\n", ""}, {units, "id: knight", "id: a b"},
		{units, "draw: 1", "drwa: 1"}, {units, "draw: 1", "draw"}, {units, "to: foe", "to: me"}, {spells, "draw: 2", "{draw: 2, summon: wolf}"},
		{steel, "#aabbcc", "red"}, {"pack.yaml", "[core, extra]", "core"}, {"rules.yaml", "20", "many"},
	} {
		if validate(t, schemaFor(d, c[0]), strings.Replace(d.Read(c[0]), c[1], c[2], 1)) == nil {
			t.Errorf("%s: the schema allows %q for %q", c[0], c[2], c[1])
		}
	}
}
