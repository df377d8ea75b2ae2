package online

import (
	"cmp"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/room"
)

// booked reports a match between accounts, whose seats never change hands.
func (s *roomScreen) booked() bool { return s.Room.Queue != "" }

// forAccount makes the bar and the menu lead to the account's own pages.
func (s *screen) forAccount() {
	s.Home = s.base + "home"
	s.links = g.Group{A(Class("button"), Href(s.Home), s.Say("journey.way.home")), A(Class("button"), Href(s.base+"history"), s.Say("journey.history"))}
}

func (s *screen) resultLink(match, words string, attributes ...g.Node) g.Node {
	return A(ID("to-result"), Href(s.base+"result?match="+match), g.Group(attributes), s.Say(words))
}

// coaching is a scenario's goal, and what its coach says now.
func (s *roomScreen) coaching() g.Node {
	c := s.Coach
	if c == nil {
		return nil
	}
	says := g.Text(c.Text.In(s.Theme))
	if c.Cleared {
		says = s.Say("journey.coach.cleared")
	} else if s.Over {
		says = s.Say("journey.coach.failed")
	}
	progress := s.Say("journey.queue.academy")
	if c.Step > 0 && !s.Over {
		progress = s.Say("journey.coach.step", "n", c.Step, "all", c.Steps)
	}
	return Section(ID("coach"), Class("coach"), Aria("label", s.Words("journey.coach")),
		P(Class("coach-title"), B(g.Text(c.Title.In(s.Theme))), Small(progress)),
		P(Class("coach-says"), Role("status"), says),
		P(Class("coach-goal"), Small(s.Say("journey.goal")), g.Text(c.Goal.In(s.Theme))))
}

// hint prefers the move that a tutorial is waiting for to a bot's.
func (s *roomScreen) hint() string {
	if s.Coach == nil || s.Hint == "" {
		return s.Hint
	}
	return cmp.Or(s.Coach.Move, s.Hint)
}

// OwnReplay is [Replay] for an account's match, which is in no public archive.
func OwnReplay(match *room.Finished, r Request) Reply {
	s := newScreen(match.Edition, r)
	s.forAccount()
	return s.replay(match, g.Group{
		Span(Class("good verified"), Title(s.Words("journey.replay.about")), s.Say("journey.replay.verified")),
		s.resultLink(match.ID, "journey.replay.back", Class("button")),
	})
}

// tag is what the bar calls a room: its code, unless nobody else can use that.
func (s *roomScreen) tag() string {
	if s.booked() {
		return strings.ToUpper(s.Words("journey.queue." + s.Room.Queue))
	}
	return s.Code
}
