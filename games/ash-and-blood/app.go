// Package ashandblood is a dark-fantasy collectible card game.
package ashandblood

import (
	"embed"

	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/ui"
	"github.com/deckwright/deckwright/table"
)

//go:embed content
var content embed.FS

// App is Ash and Blood.
var App = table.App{
	Spec:    rules.Spec,
	Content: content,
	Screen:  ui.Battle,
	Style:   ui.Stylesheet,
	Narrate: ui.Narrate,
	Life:    ui.Life,
	Decks:   ui.Decks,
	Bots:    []string{"greedy", "rival"},
}
