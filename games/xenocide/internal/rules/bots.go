package rules

import (
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
)

// Bots implements [bot.Roster].
func (Game) Bots() map[string]func() bot.Bot {
	return map[string]func() bot.Bot{
		"seer":   func() bot.Bot { return &seer{bot.Search{Iterations: 3000, NoPlayouts: true}} },
		"scryer": func() bot.Bot { return &seer{bot.Search{Iterations: 750, NoPlayouts: true}} },
	}
}

// seer searches on Value. Random play is struck within a few turns from any
// position, so playouts say little here.
type seer struct{ bot.Search }

// Choose keeps back a Heretic that would add nothing to a payment, a loss too
// small for the search to notice.
func (s *seer) Choose(t *bot.Turn, r *dw.Rand) dw.Move {
	m := unpack(s.Search.Choose(t, r))
	if lean := (Move{Kind: Pay, Cards: m.Cards &^ bothHeretics}); m.Kind == Pay && slices.Contains(t.Legal(), lean.pack()) {
		return lean.pack()
	}
	return m.pack()
}
