// Package xenocide is a cooperative game for one to four seats.
package xenocide

import (
	"embed"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/games/xenocide/internal/ui"
	"github.com/deckwright/deckwright/table"
)

//go:embed content
var content embed.FS

// App is Xenocide.
var App = table.App{
	Spec:    rules.Spec,
	Content: content,
	Screen:  ui.Screen,
	Style:   ui.Stylesheet,
	Bots:    []string{"seer", "greedy", "random"},
}
