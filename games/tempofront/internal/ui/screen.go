package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// A battle is a scene being drawn.
type battle struct {
	*table.Scene
	kit
	intent
	view *rules.View
	// near is the seat at the foot of the board: the reader's own, if they have one.
	near, far dw.Seat
	zones     rules.Zones // the near seat's
	chain     []rules.Link
	choice    *rules.Choice
	bursts    map[string]g.Group // effects, by the id of what they play over
	figure    bool               // the board illustrates a page, and nothing can be picked
}

func newBattle(s *table.Scene) *battle {
	v := s.View.(*rules.View)
	b := &battle{Scene: s, kit: kit{s.Kit}, view: v, near: max(s.Seat, 0), chain: v.Chain(), choice: v.Choice()}
	b.far, b.zones = 1-b.near, v.Zones(b.near)
	return b
}

// Screen draws the battlefield.
func Screen(s *table.Scene) g.Node {
	b := newBattle(s)
	b.readPicks()
	b.stageEffects()
	return Div(ID("battle"), Class("battle"), Data("asks", b.view.Asks().String()), flag("yours", b.deciding()), flag("aiming", len(b.verbs) > 0),
		b.summary(),
		Div(ID("theatre"), Class("theatre"), b.arena(), b.tray(), b.dock(), b.lines()),
		Div(ID("margin"), Class("margin"), b.inspector(), b.Log(b.stream()...)),
		b.graveyard(b.near), b.graveyard(b.far), b.standing(), b.settings())
}

// deciding reports that the table is waiting for the reader.
func (b *battle) deciding() bool { return len(b.Legal) > 0 }

// asked reports that the reader must make one of some decisions.
func (b *battle) asked(decisions ...rules.Decision) bool {
	for _, d := range decisions {
		if b.deciding() && b.view.Asks() == d {
			return true
		}
	}
	return false
}

// sideOf gives an element its seat's colour.
func (b *battle) sideOf(seat dw.Seat) g.Node {
	switch seat {
	case b.near:
		return Data("side", "own")
	case b.far:
		return Data("side", "foe")
	}
	return nil
}

func (b *battle) dock() g.Node {
	if b.Outcome != nil {
		return Div(ID("dock"), Class("foot"), b.ending())
	}
	return Div(ID("dock"), Class("foot"), b.prompt(), b.hand())
}

// lines join each waiting link, a picked attacker, and the targets chosen so far, to what they aim at.
func (b *battle) lines() g.Node {
	var lines g.Group
	for i, link := range b.chain {
		from := linkID(i)
		if link.Source != rules.Nowhere {
			from = placeID(b.standOf(link.Source))
		}
		for _, p := range aimsOf(link.Action) {
			lines = append(lines, table.Arrow(from, placeID(p), b.sideOf(link.Seat)))
		}
	}
	for _, v := range b.aiming {
		for _, o := range v {
			lines = append(lines, g.If(o.Kind == rules.Strike, table.Arrow(placeID(o.Source), placeID(o.To))))
		}
	}
	from := "prompt-about"
	if b.choice != nil && b.choice.At != rules.Nowhere {
		from = placeID(b.choice.At)
	}
	for _, p := range b.chosen {
		lines = append(lines, table.Arrow(from, placeID(p)))
	}
	return Div(ID("lines"), Class("lines"), lines)
}
