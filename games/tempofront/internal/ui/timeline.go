package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
)

// timeline is the shared track, with each side's marker and where the picked card would take it.
func (b *battle) timeline() g.Node {
	v := b.view
	var ticks g.Group
	for n := range v.Timeline + 1 {
		ticks = append(ticks, Span(number(n)))
	}
	return Section(ID("timeline"), Class("timeline"), Aria("label", b.word("timeline")), Style(fmt.Sprint("--stops:", v.Timeline)),
		P(Class("timeline-cycle"), Title(b.Theme.Help("cycle")), Small(g.Text(b.word("cycle"))), B(number(max(v.Cycle, 1)))),
		Div(Class("track"), Role("img"), Aria("label", b.timeSummary()), Title(b.word("timeline")+": "+b.Theme.Help("time")),
			b.rail(b.far), Div(Class("ticks"), ticks), b.rail(b.near)),
		b.upNext())
}

func (b *battle) at(time int) g.Node { return Style(fmt.Sprint("--at:", min(time, b.view.Timeline))) }

func (b *battle) rail(seat dw.Seat) g.Node {
	v, side := b.view, b.view.Sides[seat]
	var ahead g.Group
	if seat == b.near {
		for _, verb := range b.aiming {
			if p := v.Project(verb[0].move); p.TimeCost > 0 {
				ahead = append(ahead, Span(Class("ahead"), b.at(p.Time), B(number(p.Time))))
			}
		}
	}
	return Div(ID(fmt.Sprint("rail-", seat)), Class("rail"), b.sideOf(seat), flag("done", !v.Active(seat)), flag("first", v.Priority() == seat),
		ahead,
		Span(ID(fmt.Sprint("marker-", seat)), Class("elapsed"), b.at(side.Time),
			Span(Class("marker"), Span(Class("thumb"), b.Art(v.At(rules.LeaderAt(seat)).Card.ID)), B(number(side.Time)),
				g.If(v.Initiative == seat, Span(Title(b.word("initiative")+": "+b.Theme.Help("initiative")), b.Icon("initiative"))),
				g.If(side.Passed, Small(b.Say("timeline.passed"))))))
}

// upNext says who acts next: as things stand, or after the picked action.
func (b *battle) upNext() g.Node {
	next, heading := b.view.Priority(), "timeline.next"
	if len(b.aiming) > 0 && b.choice == nil {
		next, heading = b.view.Project(b.aiming[0][0].move).Next, "timeline.then"
	}
	who := b.Words("timeline.scoring")
	switch {
	case b.Outcome != nil && b.Outcome.Winners != dw.Nobody:
		next, heading = b.Outcome.Winners.First(), "end.winner"
		who = b.Names[next]
	case next != dw.NoSeat:
		who = b.Names[next]
	}
	return P(Class("timeline-next"), b.sideOf(next), Small(b.Say(heading)), B(Title(who), g.Text(who)))
}
