// Package review looks back on a match of any game: a move at a time, from any
// seat, on the game's own screen.
package review

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/generic"
	"github.com/deckwright/deckwright/table"
)

// A Viewer draws the moments of one match.
type Viewer struct {
	table.Kit
	App table.App
	// Match comes from [dw.Replay], so every moment of it is verified.
	Match *dw.Match
	Names []string
	Mode  string
	// Own are the reader's seats. Once the record is open, any seat can be looked from.
	Own dw.Seats
	// Link returns the address of a moment. The move is a number, or a placeholder for one.
	Link func(move string, seat dw.Seat) string
	// Extra stands after the controls, and may be nil.
	Extra g.Node
}

func (v Viewer) seats() dw.Seats {
	if v.Match.Over() && v.Match.Game().Info().OpenRecord {
		return dw.AllSeats(len(v.Names))
	}
	return v.Own
}

// Scene returns the table after some moves, for a seat. One that the reader may
// not look from gives way to one that they may, or else to the spectator.
func (v Viewer) Scene(move int, seat dw.Seat) (*table.Scene, error) {
	if allowed := v.seats(); seat < 0 || int(seat) >= len(v.Names) || !allowed.Has(seat) {
		if seat = dw.NoSeat; allowed != dw.Nobody {
			seat = allowed.First()
		}
	}
	then := v.Match
	if move < then.Len() {
		var err error
		if then, err = then.Rewind(move); err != nil {
			return nil, err
		}
	}
	s := &table.Scene{
		Kit: v.Kit, Seat: seat, Names: v.Names, Mode: v.Mode, Replay: true, View: then.View(seat), Moves: then.Len(), ToMove: then.ToMove(),
		// The whole match's events, because an open record uncovers the earlier ones too.
		Events: slices.DeleteFunc(v.Match.Events(seat), func(e dw.Event) bool { return e.Move > then.Len() }),
	}
	s.Moment = func(moves int) string { return v.Link(strconv.Itoa(moves), seat) }
	if then.Over() {
		s.Outcome = new(then.Outcome())
	}
	return s, nil
}

// Draw returns a moment under the controls that step, scrub and switch seat.
func (v Viewer) Draw(move int, seat dw.Seat) (g.Node, error) {
	s, err := v.Scene(move, seat)
	if err != nil {
		return nil, err
	}
	narrate := v.App.Narrate
	if narrate == nil {
		narrate = generic.Narrate
	}
	return Div(ID("replay"), Class("replay"),
		Section(ID("replay-controls"), Class("replay-controls"), Aria("label", v.Words("replay.title")),
			v.steps(s), Div(Class("buttons"), v.seatSwitch(s), v.Extra),
			Div(ID("replay-events"), Class("replay-events"), Role("status"), TabIndex("0"), Aria("label", v.Words("replay.events")),
				B(v.caption(s)), narrate(s))),
		Div(ID("replay-table"), Class("replay-table"), generic.ScreenOf(v.App)(s))), nil
}

// Recap sums the match up in the game's own words, if it has any for that.
func (v Viewer) Recap(seat dw.Seat) g.Node {
	s, err := v.Scene(v.Match.Len(), seat)
	if err != nil || v.App.Recap == nil || s.Outcome == nil {
		return nil
	}
	return v.App.Recap(s)
}

func (v Viewer) caption(s *table.Scene) g.Node {
	if s.Moves == 0 {
		return v.Say("replay.deal")
	}
	mover, _ := v.Match.Move(s.Moves)
	return v.Say("replay.move", "n", s.Moves, "all", v.Match.Len(), "who", v.Names[mover])
}

func (v Viewer) steps(s *table.Scene) g.Node {
	last := v.Match.Len()
	step := func(name, key string, to int) g.Node {
		return A(ID("replay-"+name), Class("button step"), Href(v.Link(strconv.Itoa(min(max(to, 0), last)), s.Seat)),
			Aria("label", v.Words("replay."+name)), Title(v.Words("replay."+name)), table.Key(key))
	}
	return Div(Class("replay-steps"), step("first", "Home", 0), step("back", "ArrowLeft", s.Moves-1),
		Input(ID("scrub"), Type("range"), Min("0"), Max(strconv.Itoa(last)), Value(strconv.Itoa(s.Moves)),
			Aria("label", v.Words("replay.scrub")), Data("goto", v.Link("{value}", s.Seat))),
		step("forward", "ArrowRight", s.Moves+1), step("last", "End", last))
}

func (v Viewer) seatSwitch(s *table.Scene) g.Node {
	var links g.Group
	for seat := range v.seats().All() {
		links = append(links, A(ID("replay-seat-"+strconv.Itoa(int(seat))), Class("button"), Href(v.Link(strconv.Itoa(s.Moves), seat)),
			g.If(seat == s.Seat, Aria("current", "true")), g.Text(v.Names[seat])))
	}
	return g.If(len(links) > 1, Div(Class("buttons"), Role("group"), Aria("label", v.Words("replay.seat")), links))
}

// Moment reads the "MOVE/SEAT" that ends an address. A missing seat is [dw.NoSeat].
func Moment(address string) (move int, seat dw.Seat) {
	moveText, seatText, _ := strings.Cut(address, "/")
	move, _ = strconv.Atoi(moveText)
	number, err := strconv.Atoi(seatText)
	if err != nil || number < 0 || number >= dw.MaxSeats {
		return move, dw.NoSeat
	}
	return move, dw.Seat(number)
}
