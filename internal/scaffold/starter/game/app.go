// Package game joins the rules, content and screen of Barrow Raid.
package game

import (
	"embed"

	"github.com/deckwright/deckwright/internal/scaffold/starter/game/rules"
	"github.com/deckwright/deckwright/internal/scaffold/starter/game/screen"
	"github.com/deckwright/deckwright/table"
)

//go:embed content
var content embed.FS

// App is the game. Without Screen and Style it is played on the generic table.
var App = table.App{
	Spec:    rules.Spec,
	Content: content,
	Screen:  screen.Draw,
	Style:   screen.Stylesheet,
}
