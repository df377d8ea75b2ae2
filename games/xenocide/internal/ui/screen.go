// Package ui is Xenocide's table.
package ui

import (
	_ "embed" // for Stylesheet
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// Stylesheet lays the table out.
//
//go:embed screen.css
var Stylesheet string

type screen struct {
	*table.Scene
	view  *rules.View
	legal []rules.Move // none while the table is not waiting for this seat
	turns []rules.Turn
	choice
	preview *rules.Preview // of the chosen move
}

// Screen draws a descent.
func Screen(scene *table.Scene) g.Node {
	s := &screen{Scene: scene, view: scene.View.(*rules.View), turns: rules.Turns(scene.Events)}
	if len(scene.Legal) > 0 {
		s.legal = s.view.Legal()
	}
	s.choose()
	if s.chosen {
		s.preview = new(s.view.Preview(s.move))
	}
	if _, killed := s.latest(rules.Killed); killed && s.Sound == "move" {
		s.Sound = "kill"
	}
	return Div(Class("with-log"),
		Div(Class("descent"), s.stage(), Div(Class("dock"), s.panel(), s.hand()), s.graveDialog()),
		s.log())
}

func (s *screen) may(m rules.Move) bool { return slices.Contains(s.legal, m) }

func (s *screen) chips(cards rules.Bundle) g.Node {
	var chips g.Group
	for c := range cards.All() {
		chips = append(chips, s.Chip(c.String()))
	}
	return Span(Class("chips"), chips)
}

func (s *screen) name(c rules.Card) string { return s.Theme.Look(c.String()).Name }

// force draws a Force's mark in its colour, in chains if it is denied.
func (s *screen) force(f rules.Force, denied bool) g.Node {
	return Span(Class("force"), Data("group", f.Key()), s.Icon(f.Key()), g.If(denied, s.Icon("chains")))
}
