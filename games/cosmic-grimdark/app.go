// Package cosmicgrimdark is a solo roguelite of 54 cards.
package cosmicgrimdark

import (
	"embed"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/ui"
	"github.com/deckwright/deckwright/table"
)

//go:embed content
var content embed.FS

// App is Cosmic Grimdark.
var App = table.App{
	Spec:    rules.Spec,
	Content: content,
	Screen:  ui.Screen,
	Narrate: ui.Narrate,
	Recap:   ui.Recap,
	Style:   ui.Stylesheet,
	Life:    ui.Life,
	Bots:    []string{"smart", "greedy", "chain-blind"},
}
