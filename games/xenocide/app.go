// Package xenocide is a cooperative game for one to four seats.
package xenocide

import (
	"embed"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/games/xenocide/internal/ui"
	"github.com/deckwright/deckwright/table"
)

//go:generate go run ./internal/woodcut content/art

//go:embed content
var content embed.FS

// App is Xenocide.
var App = table.App{
	Spec:    rules.Spec,
	Content: content,
	Screen:  ui.Screen,
	Style:   ui.Stylesheet,
	Narrate: ui.Narrate,
	Recap:   ui.Recap,
	BotRate: ui.BotRate,
	Life:    ui.Life,
	Bots:    []string{"seer", "greedy", "random"},
}
