// Package generic is the table for a game that has no screen of its own. It
// draws whatever the view's piles and JSON hold.
package generic

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/table"
)

type screen struct {
	*table.Scene
	facts
	piles   []dw.SeenPile
	copies  map[string]int  // of each card drawn so far, to tell them apart
	offered map[string]bool // the legal moves that a card stands for
}

// Screen draws a match.
func Screen(scene *table.Scene) g.Node {
	s := &screen{scene, readFacts(scene), scene.View.Sight().Piles(), map[string]int{}, map[string]bool{}}
	own := s.ownCards() // first, so that the other moves are known
	sink := s.Seat
	if latest := s.Latest(); len(latest) > 0 {
		sink = latest[0].Seat
	}
	return Div(Class("with-log"),
		Div(Class("generic"),
			Div(Class("felt"), table.DropZone(seatID(sink)), s.otherSeats(), s.centre(), s.plate(s.south(), "south")),
			Div(Class("dock"), g.If(s.Outcome == nil, s.controls()), own)),
		s.EventLog())
}

func seatID(seat dw.Seat) string { return fmt.Sprint("seat-", seat) }

// south is the player's seat. A spectator looks on from behind the first.
func (s *screen) south() dw.Seat { return max(s.Seat, 0) }

// side places a seat round the table, clockwise from the player in the south.
func (s *screen) side(seat dw.Seat) string {
	n := len(s.Names)
	switch away := (int(seat-s.south()) + n) % n; {
	case away == 0:
		return "south"
	case away == 1 && n > 2:
		return "west"
	case away == n-1 && n > 2:
		return "east"
	}
	return "north"
}

// round draws something for each seat on one side.
func (s *screen) round(side string, draw func(dw.Seat) g.Node) g.Node {
	var nodes g.Group
	for i := range s.Names {
		if seat := (s.south() + dw.Seat(i)) % dw.Seat(len(s.Names)); s.side(seat) == side {
			nodes = append(nodes, draw(seat))
		}
	}
	return Div(Class(side), nodes)
}

func (s *screen) otherSeats() g.Node {
	return g.Map([]string{"west", "north", "east"}, func(side string) g.Node {
		return s.round(side, func(seat dw.Seat) g.Node { return s.plate(seat, "") })
	})
}

// plate is a seat's name, its numbers, and the size of each pile that the player cannot see.
func (s *screen) plate(seat dw.Seat, side string) g.Node {
	var stacks g.Group
	for _, p := range s.piles {
		switch {
		case p.Owner != seat || p.Size == 0:
		case p.Cards == nil:
			stacks = append(stacks, s.stack(p))
		case s.isTableau(p):
			stacks = append(stacks, s.tableau(p))
		}
	}
	return Section(ID(seatID(seat)), Class("plate "+side), g.If(s.ToMove.Has(seat), Data("acting", "")),
		H2(g.Text(s.Names[seat])), factList(s.bySeat[seat]), Div(Class("stacks"), stacks))
}

// isTableau reports a face-up pile of a row in which some seat has several cards. Unlike
// a trick, those would not fit the middle of the table.
func (s *screen) isTableau(p dw.SeenPile) bool {
	return p.Kind&dw.FaceUp != 0 && slices.ContainsFunc(s.piles, func(q dw.SeenPile) bool { return q.Name == p.Name && q.Size > 1 })
}

// tableau draws a pile as chips, with a count for neighbours that are alike.
func (s *screen) tableau(p dw.SeenPile) g.Node {
	var chips g.Group
	for i, n := 0, 1; i < len(p.Cards); i, n = i+1, n+1 {
		if i+1 == len(p.Cards) || p.Cards[i+1] != p.Cards[i] {
			chips, n = append(chips, Span(s.Chip(p.Cards[i]), g.If(n > 1, B(g.Textf("×%d", n))))), 0
		}
	}
	return Div(Class("stack tableau"), Span(g.Text(p.Name)), chips)
}

func (s *screen) stack(p dw.SeenPile) g.Node {
	return Div(Class("stack"), s.Back(), size(p))
}

func size(p dw.SeenPile) g.Node { return Span(g.Text(p.Name+" "), B(g.Text(fmt.Sprint(p.Size)))) }

func (s *screen) centre() g.Node {
	if s.Outcome != nil {
		return Div(Class("centre over"), s.Scores())
	}
	var shared g.Group
	for _, p := range s.piles {
		switch {
		case p.Owner != dw.NoSeat || p.Size == 0:
		case p.Cards == nil:
			shared = append(shared, s.stack(p))
		case p.Kind&dw.Ordered != 0: // as a discard pile is
			p.Cards = p.Cards[:1]
			shared = append(shared, Div(Class("stack"), s.spread(p), size(p)))
		default:
			shared = append(shared, Div(Class("stack"), s.spread(p), Span(g.Text(p.Name))))
		}
	}
	return Div(Class("centre"), Div(Class("middle"), shared),
		g.Map([]string{"west", "north", "east", "south"}, func(side string) g.Node { return s.round(side, s.laidOut) }))
}

// laidOut draws the cards that a seat has face up.
func (s *screen) laidOut(seat dw.Seat) g.Node {
	var nodes g.Group
	for _, p := range s.piles {
		if p.Owner == seat && p.Kind&dw.FaceUp != 0 && !s.isTableau(p) {
			nodes = append(nodes, s.spread(p))
		}
	}
	return nodes
}

func (s *screen) spread(p dw.SeenPile) g.Node {
	label := p.Name
	if p.Owner != dw.NoSeat {
		label = s.Names[p.Owner] + ", " + p.Name
	}
	return Div(Class("spread"), Role("group"), Aria("label", label),
		g.Map(p.Cards, func(name string) g.Node { return s.card(name, p.Owner, false) }))
}

// ownCards draws the piles that only the player sees. The first is the hand.
func (s *screen) ownCards() g.Node {
	var rows g.Group
	for _, p := range s.piles {
		if p.Owner != s.Seat || p.Kind&dw.OwnerSees == 0 || len(rows) > 0 && p.Size == 0 {
			continue
		}
		if len(rows) > 0 {
			rows = append(rows, Div(Class("aside"), Span(g.Text(p.Name)), s.spread(p)))
			continue
		}
		rows = append(rows, Div(ID("hand"), Class("hand"), table.Hand(s.Words("table.hand")),
			g.Map(p.Cards, func(name string) g.Node { return s.card(name, p.Owner, true) })))
	}
	slices.Reverse(rows)
	return rows
}

// card is a button if it is in the hand, or if its name is a legal move.
func (s *screen) card(name string, owner dw.Seat, inHand bool) g.Node {
	s.copies[name]++
	id := fmt.Sprint(name, "-", s.copies[name])
	face := s.Card(name, table.Travels(id, seatID(owner)))
	legal := slices.Contains(s.Legal, name)
	if !legal && !inHand {
		return face
	}
	s.offered[name] = legal
	return Button(ID("hold-"+id), Class("holder"), g.If(legal, table.Move(name)), Aria("disabled", fmt.Sprint(!legal)),
		g.If(!legal && len(s.Legal) > 0, Data("barred", "")), g.If(name == s.Hint, Data("hinted", "")), face)
}

func (s *screen) controls() g.Node {
	status := s.prompt
	if s.Hint != "" {
		status = s.Words("table.hinted", "move", s.Theme.Look(s.Hint).Name)
	}
	others := slices.DeleteFunc(slices.Clone(s.Legal), func(move string) bool { return s.offered[move] })
	return Div(Class("controls"), s.Status(status), factList(s.shared),
		Div(Class("buttons"), s.HintButton(), s.LogButton()),
		g.If(len(others) > 0, Div(Class("buttons moves"), g.Map(others, func(move string) g.Node {
			return Button(Class("button"), table.Move(move), g.If(move == s.Hint, Data("hinted", "")), g.Text(move))
		}))))
}
