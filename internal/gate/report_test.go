package gate

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/deckwright/deckwright/internal/finding"
)

func TestAnnotations(t *testing.T) {
	workspace := t.TempDir()
	t.Setenv("GITHUB_WORKSPACE", workspace)
	at := finding.Place{File: filepath.Join(workspace, "cards", "a,b.yaml"), Line: 3, Column: 7}
	results := []Result{
		{Gate: "bake", Findings: finding.List{{Gate: "bake", Code: "syntax", Place: at, Message: "100% wrong\n::error::forged"}}},
		{Gate: "pages", Skipped: errors.New("no Chromium")},
	}
	const first = "::error file=cards/a%2Cb.yaml,line=3,col=7,title=bake%3A syntax::100%25 wrong%0A::error::forged\n"
	for strict, level := range map[bool]string{false: "warning", true: "error"} {
		if got := NewReport(results, strict).Annotations(); got != first+"::"+level+" title=pages%3A skipped::no Chromium\n" {
			t.Errorf("got:\n%s", got)
		}
	}
}
