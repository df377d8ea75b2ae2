// Package table puts a game on a screen. An [App] joins rules, content and
// screens; a screen is a Go function from a [Scene] to HTML, built with a [Kit].
// The browser holds no rules.
package table

import (
	"io/fs"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// An App is one game, whole. Give it either Game, or Spec and Content.
type App struct {
	// Game is the rules of a game whose cards are not data.
	Game dw.Game
	// PlayingCards draws Game's cards as the standard deck, from names such as QS.
	PlayingCards bool
	// HowToPlay is Game's rules for players, in paragraphs. A game with content
	// has them in its theme, as the words "rules.text".
	HowToPlay string

	// Spec makes rules from content.
	Spec *pack.Spec
	// Content holds the game's baked content folder, under the name "content".
	Content fs.FS

	// Screen draws a match. Without one the game gets the generic table.
	Screen func(*Scene) g.Node
	// Style is Screen's stylesheet. It takes colours and typefaces from the theme.
	Style string

	// Narrate says what the scene's latest move did, in a replay. Without it the
	// events are read out as on the generic table.
	Narrate func(*Scene) g.Node
	// Recap sums up a finished match in a line, for the archive.
	Recap func(*Scene) g.Node

	// Life is what happens between matches. Without it they start from a lobby.
	Life *Life

	// Decks lists what a player may bring to a room, in a game that has the options
	// deck0, deck1 and so on. The profile is nil where there is none.
	Decks func(Kit, dw.Game, Profile) []Deck

	// BotRate returns how often bots win a cooperative game by themselves, from 0 to 1,
	// and in how many matches that was measured. The server shows it beside people's.
	BotRate func(g dw.Game, seats int) (rate float64, matches int)

	// Bots are those that a player may sit beside, the default first; the
	// standard three if nil. The first also gives hints.
	Bots []string
}
