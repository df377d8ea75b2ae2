package generic

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/table"
)

// ScreenOf returns an app's own screen, or else the generic one.
func ScreenOf(app table.App) func(*table.Scene) g.Node {
	if app.Screen != nil {
		return app.Screen
	}
	return Screen
}

// Narrate lists the events of the latest move.
func Narrate(s *table.Scene) g.Node {
	return Ul(g.Map(s.Latest(), func(e dw.Event) g.Node { return Li(s.Tell(e)) }))
}
