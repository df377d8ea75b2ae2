package gametest

import (
	"os"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// Load returns the rules, as the game's own type G, and the pack last baked in a content
// folder. It panics if there is none, so it can set a test file's variables:
//
//	var game, baked = gametest.Load[Game](Spec, "../content")
func Load[G dw.Game](spec *pack.Spec, folder string) (G, *pack.Pack) {
	e, err := edition.OpenFolder(table.App{Spec: spec}, os.DirFS(folder))
	if err != nil {
		panic(err)
	}
	return e.Game.(G), e.Pack
}
