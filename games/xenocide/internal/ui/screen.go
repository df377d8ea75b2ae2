// Package ui is every screen of Xenocide. It names nothing of the world: all of
// that comes from the content, so another world can use it unchanged.
package ui

import (
	_ "embed" // for the stylesheets
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

var (
	//go:embed cards.css
	cardsStyle string
	//go:embed screen.css
	screenStyle string
	//go:embed pages.css
	pagesStyle string
)

// Stylesheet lays every screen out.
var Stylesheet = cardsStyle + screenStyle + pagesStyle

type screen struct {
	*table.Scene
	teller
	view  *rules.View
	legal []rules.Move // none while the table is not waiting for this seat
	turns []rules.Turn
	choice
	preview *rules.Preview // of the chosen move
	lesson  lesson
}

func newScreen(scene *table.Scene) *screen {
	view := scene.View.(*rules.View)
	return &screen{Scene: scene, teller: teller{scene.Kit, &view.Table, scene.Names}, view: view, turns: rules.Turns(scene.Events)}
}

// Screen draws a descent.
func Screen(scene *table.Scene) g.Node {
	s := newScreen(scene)
	if s.just(rules.Killed) && s.Sound == "move" {
		s.Sound = "kill"
	} else if s.just(rules.Lifted) && s.Sound == "move" {
		s.Sound = "heretic"
	}
	if scene.Shared {
		return s.television()
	}
	if len(scene.Legal) > 0 {
		s.legal = s.view.Legal()
	}
	s.choose()
	if s.chosen {
		s.preview = new(s.view.Preview(s.move))
	}
	s.lesson = s.teach()
	return Div(Class("with-log"),
		Div(Class("descent"), Data("limit", strconv.Itoa(s.view.Limit)), s.stage(),
			Div(Class("dock"), s.panel(), g.If(s.Seat != dw.NoSeat, s.hand())), s.graveDialog()),
		s.log())
}

// television is the table for a whole room to watch. The hands are on the phones.
func (s *screen) television() g.Node {
	side := Section(ID("panel"), Class("commentary"), s.Status(""), Div(Class("account"), Aria("live", "polite"), s.lastTurn()))
	if s.Outcome != nil {
		side = s.ending()
	}
	return Div(Class("television"), s.stage(), side, s.graveDialog())
}

// Narrate says who played and drew what, in the turn that a replay has reached.
func Narrate(scene *table.Scene) g.Node {
	s := newScreen(scene)
	turn := s.turns[len(s.turns)-1]
	return Div(Class("turn"), s.deeds(turn), s.dealings(turn.Events))
}

// Recap says how far a descent got.
func Recap(scene *table.Scene) g.Node {
	s := newScreen(scene)
	return g.Group{s.epitaph(), g.If(s.medal() != "", g.Group{g.Text(" "), s.medalWords()})}
}

func (s *screen) may(m rules.Move) bool { return slices.Contains(s.legal, m) }
