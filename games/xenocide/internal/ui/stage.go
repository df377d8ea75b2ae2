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

// stage is all that the seats share: the entity, its numbers and the piles.
func (s *screen) stage() g.Node {
	entity := s.view.Entity.String()
	return Div(Class("stage"), table.DropZone("grave"), s.pantheon(),
		Section(Class("encounter"), g.If(s.view.End == rules.Won, Data("slain", "")),
			Div(Class("entity"), s.Card(entity, table.Travels("entity "+entity, "pantheon")), s.effect(true)),
			Div(Class("measures"),
				H2(g.Text(s.name(s.view.Entity))), s.denial(), s.dominion(), s.strike(), s.field())),
		Div(Class("supplies"), s.piles(), s.allies()))
}

func (s *screen) pantheon() g.Node {
	var tiers g.Group
	for tier := range 3 {
		var marks g.Group
		for place := 4 * tier; place < 4*tier+4; place++ {
			marks = append(marks, I(g.If(place < s.view.Kills, Data("slain", "")), g.If(place == s.view.Kills, Data("faced", ""))))
		}
		tiers = append(tiers, Span(Small(s.Say("tier."+strconv.Itoa(tier))), Span(marks)))
	}
	return Div(ID("pantheon"), Class("pantheon"), Role("img"), Aria("label", s.Words("stage.kills", "n", s.view.Kills)), tiers, s.effect(false))
}

func (s *screen) denial() g.Node {
	denied := s.view.Denied()
	if denied == rules.NoForce {
		return P(Class("denial"), Span(s.Say("stage.undenied")))
	}
	return P(Class("denial"), s.force(denied, true), Span(s.Say("stage.denies", "force", s.Theme.Word(denied.Key()))))
}

// changing shows a number, and what the chosen move would make it.
func changing(now, next int) g.Node {
	if now == next {
		return B(g.Textf("%d", now))
	}
	return B(Span(Class("was"), g.Textf("%d", now)), Span(Class("will"), g.Textf(" → %d", next)))
}

func (s *screen) dominion() g.Node {
	now, full := s.view.Dominion, s.view.FullDominion(s.view.Entity)
	next := now
	if s.preview != nil {
		next = s.preview.Dominion
	}
	width := func(n int) g.Node { return g.Attr("style", fmt.Sprintf("width:%d%%", 100*n/full)) }
	return Div(ID("dominion"), Class("dominion"),
		P(Span(s.Say("stage.dominion")), Span(changing(now, next), Small(g.Textf(" / %d", full)))),
		Div(Class("meter"), Aria("hidden", "true"), I(Class("falling"), width(now)), I(width(next))))
}

// strike shows the sum that the table would otherwise do in its head.
func (s *screen) strike() g.Node {
	bank, due := s.view.Bank, s.view.Due()
	if p := s.preview; p != nil && s.move.Kind != rules.Invoke && p.Fate == "" {
		bank, due = p.Bank, p.Due
	}
	term := func(id, words string, value g.Node, attributes ...g.Node) g.Node {
		return Span(ID(id), g.Group(attributes), value, Small(s.Say(words)))
	}
	banked, void := "stage.bank", s.view.Denied() == rules.Void
	if void {
		banked = "stage.bank.denied"
	}
	return P(Class("sum"),
		term("strike", "stage.strike", B(g.Textf("%d", s.view.Strike()))), I(g.Text("−")),
		term("bank", banked, changing(s.view.Bank, bank), g.If(void, Data("denied", ""))), I(g.Text("=")),
		term("due", "stage.due", changing(s.view.Due(), due)))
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
	return Div(Class("field"), Small(s.Say("stage.field")), Div(cards))
}

func (s *screen) lastMover() dw.Seat { return s.turns[len(s.turns)-1].Seat }

func (s *screen) latest(kind string) (dw.Event, bool) {
	events := s.Latest()
	if at := slices.IndexFunc(events, func(e dw.Event) bool { return e.Kind == kind }); at >= 0 {
		return events[at], true
	}
	return dw.Event{}, false
}

// effect announces the latest turn: Ruin over the entity, but a kill over the
// Pantheon, as the card on show is by then the next entity's.
func (s *screen) effect(onEntity bool) g.Node {
	turn := s.turns[len(s.turns)-1]
	switch {
	case turn.Fate != "" && onEntity, turn.Fate == "" && !onEntity, turn.Ruin == 0:
		return nil
	case onEntity:
		return table.Effect(strconv.Itoa(turn.Number), fmt.Sprintf("−%d", turn.Ruin))
	}
	return table.Effect(strconv.Itoa(turn.Number), s.Words("log."+turn.Fate, "name", s.name(turn.Entity)))
}

func (s *screen) piles() g.Node {
	count := func(n int, words string) g.Node { return Span(B(g.Textf("%d", n)), Small(s.Say(words))) }
	return g.Group{
		Div(ID("gathering"), Class("pile"), s.Back(), count(s.view.Gathering, "stage.gathering")),
		Button(ID("grave"), Class("pile"), table.Opens("grave-cards"), s.Icon("grave"), count(s.view.Grave.Len(), "stage.grave")),
		g.If(s.view.Solo(), Div(ID("aside"), Class("pile"), s.Card(rules.Heretic.String()), count(s.view.Heretics, "stage.aside"))),
	}
}

func (s *screen) allies() g.Node {
	var allies g.Group
	for seat := range dw.Seat(s.view.Seats) {
		if seat == s.Seat {
			continue
		}
		allies = append(allies, Div(ID("ally-"+strconv.Itoa(int(seat))), Class("pile ally"), g.If(s.ToMove.Has(seat), Data("acting", "")),
			s.Back(), Span(B(g.Textf("%d/%d", s.view.Hands[seat], s.view.Limit)), Small(g.Text(s.Names[seat])))))
	}
	return allies
}

func (s *screen) graveDialog() g.Node {
	var cards g.Group
	for c := range s.view.Grave.All() {
		cards = append(cards, s.Card(c.String()))
	}
	return s.Dialog("grave-cards", s.Words("stage.grave"), P(s.Say("stage.grave.holds", "n", len(cards))), Div(Class("heap"), cards))
}
