// Package shipped lists the games of the stock binary.
package shipped

import (
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	cosmicgrimdark "github.com/deckwright/deckwright/games/cosmic-grimdark"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/table"
)

// Apps are in the order of the home page.
var Apps = []table.App{xenocide.App, ashandblood.App, cosmicgrimdark.App, tempofront.App, hearts.App}
