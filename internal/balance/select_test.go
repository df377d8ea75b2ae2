package balance_test

import (
	"os"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/balance/balancetest"
)

func TestSelectTakesTokensOnlyWhereNothingElseMatches(t *testing.T) {
	folder := balancetest.Content{Balance: controlled}.Write(t)
	const gear = `
- {id: rope, name: Rope, type: gear, power: 1}
- {id: knot, name: Knot, type: gear, power: 1, token: true}
- {id: rain, name: Rain, type: weather, power: 1, token: true}
- {id: snow, name: Snow, type: weather, power: 1, token: true}
`
	if err := os.WriteFile(folder.File("cards/gear.yaml"), []byte(gear), 0o600); err != nil {
		t.Fatal(err)
	}
	lab, _ := balancetest.Open(t, folder)
	for name, want := range map[string]string{"gear": "rope", "weather": "rain snow", "knot": "knot", "yeti": ""} {
		if got := strings.Join(lab.Select(name), " "); got != want {
			t.Errorf("%s selects %q, not %q", name, got, want)
		}
	}
}
