package table_test

import (
	"os"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/table"
)

// A screen is a function from one seat's scene to HTML. The browser sends the move of a button that is pressed.
func Example() {
	app := table.App{Game: hearts.App.Game, Screen: func(s *table.Scene) g.Node {
		return Div(g.Map(s.Legal, func(move string) g.Node { return Button(table.Move(move), g.Text(move)) }))
	}}
	_ = app.Screen(&table.Scene{Legal: []string{"2C"}}).Render(os.Stdout)
	// Output: <div><button data-move="2C">2C</button></div>
}
