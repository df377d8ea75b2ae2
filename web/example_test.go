package web_test

import (
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/web"
)

// This is the whole main function of a game's WebAssembly. Build it with GOOS=js GOARCH=wasm.
func ExampleMain() {
	web.Main(hearts.App)
}
