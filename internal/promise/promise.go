// Package promise holds names that other people's scripts use to their record in api/.
package promise

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Updating reports that records are to take in what is new, as under make api.
func Updating() bool { return os.Getenv("DECKWRIGHT_UPDATE") == "1" }

// Keep fails for each line of a record that is not among the present ones. New lines
// break nobody. An update records them, but never drops an old one.
func Keep(t testing.TB, file string, present []string) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil && !Updating() {
		t.Fatal(err)
	}
	kept := true
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); !slices.Contains(present, line) {
			t.Errorf("%s promises %q, which is gone or has changed", file, line)
			kept = false
		}
	}
	if kept && Updating() {
		if err := os.WriteFile(file, []byte(strings.Join(slices.Compact(slices.Sorted(slices.Values(present))), "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
