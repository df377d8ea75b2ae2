package rules

import "github.com/deckwright/deckwright/bot"

// Bots implements [bot.Roster]. Random play is struck within a few turns from any
// position, so playouts say little here; the seer searches on Value instead.
func (Game) Bots() map[string]func() bot.Bot {
	return map[string]func() bot.Bot{
		"seer": func() bot.Bot { return &bot.Search{Iterations: 3000, NoPlayouts: true} },
	}
}
