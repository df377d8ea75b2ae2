// Package corpus finds the outside data that some tests read.
package corpus

import (
	"os"
	"path/filepath"
	"testing"
)

// Path returns a place in the folder that DECKWRIGHT_CORPUS names, and skips the test if there is none.
func Path(t testing.TB, name string) string {
	t.Helper()
	root := os.Getenv("DECKWRIGHT_CORPUS")
	if root == "" {
		t.Skipf("set DECKWRIGHT_CORPUS to the folder of outside test data, which holds %s", name)
	}
	return filepath.Join(root, name)
}
