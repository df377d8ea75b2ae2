package gate

import (
	"github.com/deckwright/deckwright/internal/artwork"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/prose"
	"github.com/deckwright/deckwright/internal/vocabulary"
)

// Settings returns what each file in gates/ is read into, by its name.
func Settings() map[string]any {
	return map[string]any{
		"art":        artwork.Brief{},
		"balance":    balance.Settings{},
		"canon":      canonSettings{},
		"style":      prose.Style{},
		"vocabulary": vocabulary.Settings{},
		"waivers":    []waiverSettings{},
	}
}
