// Package effort sizes a test's sample.
package effort

import (
	"os"
	"testing"
)

// Of returns the size for go test -short, for make test, or for make test-full.
func Of(short, usual, full int) int {
	switch {
	case testing.Short():
		return short
	case os.Getenv("DECKWRIGHT_FULL") != "":
		return full
	}
	return usual
}
