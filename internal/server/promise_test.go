package server_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/promise"
	"github.com/deckwright/deckwright/internal/route"
)

// promised are the API, the probes, and the pages whose addresses are shared, mailed or registered
// elsewhere. The rest are only ever reached from the server's own pages.
var promised = regexp.MustCompile(`^/api/|^/(health|ready|metrics|auth/discord/callback|(join|watch)/\{code\}|\{game\}/(\{\$\}|verify|reset)) GET$`)

func TestPromisedRoutesRemain(t *testing.T) {
	var lines []string
	for _, r := range newWorld(t).handler.Routes() {
		method, path, _ := strings.Cut(r.Pattern, " ")
		if line := path + " " + method; promised.MatchString(line) {
			lines = append(lines, line)
		}
		if first := strings.Split(path, "/")[1]; !strings.ContainsAny(first, "{.") && !route.Reserved(first) {
			t.Errorf("%s would hide a game with the id %s, which is not reserved", r.Pattern, first)
		}
	}
	promise.Keep(t, "../../api/routes.txt", lines)
}
