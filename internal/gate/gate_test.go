package gate

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestRun(t *testing.T) {
	for _, c := range []struct{ fault, only, want string }{
		{"none", "bake rules", "bake; rules"},
		{"ambiguous notation", "rules bake", "bake; rules notation rules.yaml:1"},
		{"ambiguous notation", "bake", "bake"},
		{"[", "rules", "bake syntax rules.yaml:1; rules skipped"},
	} {
		results, err := Run(toySubject(t, c.fault), strings.Fields(c.only))
		if err != nil {
			t.Fatal(err)
		}
		if got := outline(results); got != c.want {
			t.Errorf("with %s, only %q: %s\n%v", c.fault, c.only, got, results)
		}
	}
}

func outline(results []Result) string {
	var parts []string
	for _, r := range results {
		part := r.Gate
		if r.Skipped != nil {
			part += " skipped"
		}
		for _, f := range r.Findings {
			part += fmt.Sprintf(" %s %s:%d", f.Code, filepath.Base(f.File), f.Line)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "; ")
}
