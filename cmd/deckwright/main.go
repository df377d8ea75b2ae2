// Command deckwright is the whole tool, with the shipped games.
package main

import (
	"github.com/deckwright/deckwright/cli"
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	cosmicgrimdark "github.com/deckwright/deckwright/games/cosmic-grimdark"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/games/xenocide"
)

func main() { cli.Main(xenocide.App, ashandblood.App, cosmicgrimdark.App, tempofront.App, hearts.App) }
