package server_test

import (
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/promise"
)

func TestPromisedRoutesRemain(t *testing.T) {
	var lines []string
	for _, r := range newWorld(t).handler.Routes() {
		method, path, _ := strings.Cut(r.Pattern, " ")
		lines = append(lines, path+" "+method)
	}
	promise.Keep(t, "../../api/routes.txt", lines)
}
