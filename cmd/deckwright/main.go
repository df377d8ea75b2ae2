// Command deckwright is the whole tool, with the shipped games.
package main

import (
	"github.com/deckwright/deckwright/cli"
	"github.com/deckwright/deckwright/cmd/internal/shipped"
)

func main() { cli.Main(shipped.Apps...) }
