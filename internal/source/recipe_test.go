package source

import (
	"strings"
	"testing"
)

func TestARecipeThatCannotBeDrawnIsRefusedAtItsLine(t *testing.T) {
	for recipe, want := range map[string]string{
		"{figure: wolf, hat: crown}":              "only a person",
		"{figure: noble, holds: [key, key, key]}": "at most two",
		"{figure: noble, holds: [lantren]}":       "lantern",
		"{count: 9}":                              "1 to 7",
	} {
		_, findings := checked("number: 1\nart: " + recipe)
		if len(findings) != 1 || findings[0].Line != 2 || !strings.Contains(findings[0].Message, want) {
			t.Errorf("%s: got %v, want %q at line 2", recipe, findings, want)
		}
	}
	if _, findings := checked("art: {figure: noble, hat: crown, holds: [none, key], count: 3}"); len(findings) > 0 {
		t.Errorf("a sound recipe was refused: %v", findings)
	}
}
