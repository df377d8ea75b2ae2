package ui

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// stage is all that the seats share: the entity, its numbers, the piles and the hands' sizes.
func (s *screen) stage() g.Node {
	b := board{s.teller, s.preview}
	if s.move.Kind == rules.Invoke {
		b.preview = nil
	}
	return Div(Class("stage"), table.DropZone("grave"), b.pantheon(s.effect(false)),
		Section(Class("encounter"), g.If(s.view.End == rules.Won, Data("slain", "")),
			Div(Class("entity"), b.entity(table.Travels("entity "+s.view.Entity.String(), "pantheon")), s.effect(true)), b.measures(s.field())),
		Div(Class("supplies"), s.piles(), g.If(!s.view.Solo(), s.seats())))
}

func (s *screen) field() g.Node {
	var cards g.Group
	for _, held := range picksOf(s.view.Field) {
		id := held.pick
		if held.Card == rules.Heretic { // another may be in the hand
			id = "field " + id
		}
		cards = append(cards, s.Card(held.String(), table.Travels(id, "ally-"+strconv.Itoa(int(s.lastMover())))))
	}
	return Div(Class("played"), Small(s.Say("stage.field")), Div(cards))
}

func (s *screen) lastMover() dw.Seat { return s.turns[len(s.turns)-1].Seat }

// just reports whether the latest move had an event of a kind.
func (s *screen) just(kind string) bool {
	return slices.ContainsFunc(s.Latest(), func(e dw.Event) bool { return e.Kind == kind })
}

// effect announces the latest turn: Ruin over the entity, but a kill over the
// Pantheon, as the card on show is by then the next entity's.
func (s *screen) effect(onEntity bool) g.Node {
	turn := s.turns[len(s.turns)-1]
	if m, lifted := moveOf(turn, rules.Heresy); lifted && !onEntity {
		return table.Effect(strconv.Itoa(turn.Number), s.Words("stage.handover", "who", s.Names[m.Next]))
	}
	switch {
	case turn.Fate != "" && onEntity, turn.Fate == "" && !onEntity, turn.Ruin == 0:
		return nil
	case onEntity:
		return table.Effect(strconv.Itoa(turn.Number), fmt.Sprintf("−%d", turn.Ruin))
	}
	return table.Effect(strconv.Itoa(turn.Number), s.Words("log."+turn.Fate, "name", s.name(turn.Entity)))
}

func (s *screen) piles() g.Node {
	count := func(n int, words g.Node) g.Node { return Span(B(g.Textf("%d", n)), Small(words)) }
	aside := s.Say("stage.aside")
	if medal := s.view.MedalAtStake(); medal != "" && s.Mode != guided {
		aside = s.Say("stage.aside.medal", "medal", s.Words("medal."+medal))
	}
	return Div(Class("piles"),
		Div(ID("gathering"), Class("pile"), s.Back(), count(s.view.Gathering, s.Say("stage.gathering"))),
		Button(ID("grave"), Class("pile"), table.Opens("grave-cards"), s.Icon("grave"), count(s.view.Grave.Len(), s.Say("stage.grave"))),
		g.If(s.view.Solo(), Div(ID("aside"), Class("pile"), s.Card(rules.Heretic.String()), count(s.view.Heretics, aside))))
}

// seats shows how full each hand is, and what the chosen play will deal it or the last one did.
func (s *screen) seats() g.Node {
	draws := dealt(s.turns[len(s.turns)-1].Events)
	if s.preview != nil {
		draws = s.preview.Dream
	} else if len(s.turns) == 1 {
		draws = rules.Draws{}
	}
	var seats g.Group
	for seat := range dw.Seat(s.view.Seats) {
		var cards g.Group
		for place := range s.view.Limit {
			cards = append(cards, I(g.If(place < s.view.Hands[seat], Data("held", ""))))
		}
		seats = append(seats, Li(ID("ally-"+strconv.Itoa(int(seat))), Class("ally"), g.If(s.ToMove.Has(seat), Data("acting", "")),
			B(Title(s.Names[seat]), g.Text(s.Names[seat])),
			Span(Class("held"), Role("img"), Aria("label", s.Words("stage.held", "n", s.view.Hands[seat], "limit", s.view.Limit)), cards),
			s.news(seat, draws)))
	}
	return Ul(Class("allies"), seats)
}

func (s *screen) news(seat dw.Seat, draws rules.Draws) g.Node {
	switch {
	case draws.Drawn != nil && draws.Drawn[seat] > 0:
		return Small(Class("good"), s.words("stage.draws", "n", draws.Drawn[seat]))
	case draws.Skipped != nil && draws.Skipped[seat] > 0:
		return Small(Class("skipped"), s.words("stage.skipped"))
	case s.view.Yielded.Has(seat):
		return Small(s.words("log.yield"))
	}
	return Small(s.words("stage.held", "n", s.view.Hands[seat], "limit", s.view.Limit))
}

func (s *screen) graveDialog() g.Node {
	var cards g.Group
	for c := range s.view.Grave.All() {
		cards = append(cards, s.Card(c.String()))
	}
	return s.Dialog("grave-cards", s.Words("stage.grave"), P(s.Say("stage.grave.holds", "n", len(cards))), Div(Class("heap"), cards))
}
