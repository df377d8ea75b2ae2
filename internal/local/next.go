package local

import (
	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
)

// Next returns the request that carries a stored match on, as the bot that gives
// hints would play it. It reports false if no match is under way.
func Next(e *edition.Edition, r Request) (Request, bool) {
	c := open(e, r)
	if !c.playing() {
		return r, false
	}
	if r.Do = "reveal"; c.nextHolder() == dw.NoSeat {
		r.Do = "move"
		r.Move, _ = c.advise(e.Bots()[0], c.matchSave.Viewer) // without advice, the move is refused
	}
	return r, true
}
