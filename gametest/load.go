package gametest

import (
	"fmt"
	"os"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// Load reads a baked pack or revision, and returns it after the rules, which have the
// game's own type G. It panics if it cannot, so it can set a test file's variables:
//
//	var game, baked = gametest.Load[Game](Spec, "../content/baked/pack.json")
func Load[G dw.Game](spec *pack.Spec, file string) (G, *pack.Pack) {
	must := func(err error) {
		if err != nil {
			panic(fmt.Sprintf("gametest: cannot load %s; bake it first: %v", file, err))
		}
	}
	text, err := os.ReadFile(file)
	must(err)
	p, err := pack.Decode(text)
	must(err)
	g, err := spec.Build(p)
	must(err)
	return g.(G), p
}
