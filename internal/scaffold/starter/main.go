// Command barrow-raid is the whole Deckwright tool, with this game in it.
package main

import (
	"github.com/deckwright/deckwright/cli"
	"github.com/deckwright/deckwright/internal/scaffold/starter/game"
)

func main() { cli.Main(game.App) }
