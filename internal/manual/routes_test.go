package manual

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"
)

func TestTheManualListsEveryRoute(t *testing.T) {
	text, err := os.ReadFile(root + "/internal/server/openapi.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var api struct{ Paths yaml.Node }
	if err := yaml.Unmarshal(text, &api); err != nil {
		t.Fatal(err)
	}
	table := "\n| Route | Does |\n|---|---|\n"
	for paths := api.Paths.Content; len(paths) > 0; paths = paths[2:] {
		for methods := paths[1].Content; len(methods) > 0; methods = methods[2:] {
			var operation struct{ Summary string }
			if methods[1].Decode(&operation) == nil && operation.Summary != "" { // or it is the path's parameters
				table += fmt.Sprintf("| `%s %s` | %s |\n", strings.ToUpper(methods[0].Value), paths[0].Value, Cell(operation.Summary))
			}
		}
	}
	if err := Hold(root+"/docs/http.md", "## Every route", table); err != nil {
		t.Error(err)
	}
}
