package cli_test

import (
	"github.com/deckwright/deckwright/cli"
	"github.com/deckwright/deckwright/games/hearts"
)

// This is the whole main function of a program with every command, for one game.
func ExampleMain() {
	cli.Main(hearts.App)
}
