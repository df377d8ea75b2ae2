package ui

import (
	"cmp"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// verdict is the result in a word or two. Where two people share the screen, it names the winner.
func (b *battle) verdict() string {
	switch winners := b.Outcome.Winners; {
	case winners == dw.Nobody:
		return b.Words("end.over")
	case b.Seat == dw.NoSeat || b.Mode == hotSeat:
		return b.Words("end.named", "who", b.Names[winners.First()])
	case winners.Has(b.Seat):
		return b.Words("end.victory")
	}
	return b.Words("end.loss")
}

// story says how the match was won.
func (b *battle) story() g.Node {
	if b.Outcome.Winners == dw.Nobody {
		return b.Say("end.over")
	}
	v, winner := b.view, b.Outcome.Winners.First()
	leader := func(seat dw.Seat) string { return b.name(v.At(rules.LeaderAt(seat)).Card.ID) }
	if leader(winner) == leader(1-winner) { // a mirror would have a Leader beat itself
		leader = func(seat dw.Seat) string { return b.Names[seat] }
	}
	return b.Say("end.by."+cmp.Or(v.Route, "concession"), "winner", leader(winner), "loser", leader(1-winner), "n", max(v.Cycle, 1),
		"held", v.Sides[winner].Dominion, "against", v.Sides[1-winner].Dominion, "life", max(v.Sides[winner].Integrity, 0))
}

func (b *battle) ending() g.Node { return b.Ending(b.verdict(), P(b.story()), b.LogButton()) }

// Recap sums up a finished match in a line.
func Recap(s *table.Scene) g.Node { return newBattle(s).story() }
