// Package measured holds what the balance lab found of the shipped content, for
// the pages to show. make golden rewrites it, and a test fails once it is stale.
package measured

import (
	_ "embed"
	"encoding/json"
)

//go:embed figures.json
var text []byte

// A Figure is a value with its 95% interval. Rates run from 0 to 1.
type Figure struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Games int     `json:"games"`
}

// Figures are greedy's, from solo descents unless they say otherwise.
type Figures struct {
	Gameplay string `json:"gameplay"`
	// Play is the digest of a few descents, which moves if the rules or the bot do.
	Play string `json:"play"`

	// Cost is the value played and paid to put down an entity, by its id. Played is
	// the first of those alone, and Turns the turns taken.
	Cost   map[string]Figure `json:"cost"`
	Played map[string]Figure `json:"played"`
	Turns  map[string]Figure `json:"turns"`
	// Wins is by "solo", "classic", "2", "3" and "4".
	Wins map[string]Figure `json:"wins"`
	// Clean is the share of descents won with no Heretic invoked.
	Clean Figure `json:"clean"`
}

// For returns the figures, if they were measured with this gameplay.
func For(gameplayHash string) (f Figures, ok bool) {
	if err := json.Unmarshal(text, &f); err != nil || f.Gameplay != gameplayHash {
		return Figures{}, false
	}
	return f, true
}
