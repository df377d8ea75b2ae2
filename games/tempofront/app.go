// Package tempofront is a trading card game with no turns: both seats share one Timeline.
package tempofront

import (
	"embed"

	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/games/tempofront/internal/ui"
	"github.com/deckwright/deckwright/table"
)

//go:embed content
var content embed.FS

// App is TempoFront.
var App = table.App{
	Spec:    rules.Spec,
	Content: content,
	Screen:  ui.Screen,
	Style:   ui.Stylesheet,
	Narrate: ui.Narrate,
	Recap:   ui.Recap,
	Life:    ui.Life,
	Decks:   ui.Decks,
	Bots:    ui.Bots,
}
