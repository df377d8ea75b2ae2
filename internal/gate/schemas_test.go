package gate

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/deckwright/deckwright/internal/bake"
)

func TestSchemasAcceptTheShippedSettingsAndNoStrayField(t *testing.T) {
	folder := bake.Folder{Path: t.TempDir()}
	if _, err := folder.WriteSettingsSchemas(Settings()); err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob("../../games/*/content/gates/*.yaml")
	if len(files) == 0 {
		t.Fatal("no game has settings")
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".yaml")
		schema, err := jsonschema.NewCompiler().Compile(folder.File("baked/schema/gates/" + name + ".json"))
		if err != nil {
			t.Fatal(err)
		}
		text, _ := os.ReadFile(file)
		var settings any
		if err := yaml.Load(text, &settings); err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(settings); err != nil {
			t.Errorf("%s: %v", file, err)
		}
		if schema.Validate(map[string]any{"stray": true}) == nil {
			t.Errorf("the schema of %s allows anything", name)
		}
	}
}
