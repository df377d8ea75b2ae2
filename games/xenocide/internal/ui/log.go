package ui

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
)

// log is the turn record, newest first.
func (s *screen) log() g.Node {
	var entries []g.Node
	for _, turn := range slices.Backward(s.turns) {
		entries = append(entries, Li(ID("turn-"+strconv.Itoa(turn.Number)), Class("turn"),
			g.If(turn.Number > 0, Small(Class("muted"), s.Say("log.turn", "n", turn.Number, "name", s.name(turn.Entity)))), s.account(turn)))
	}
	return s.Log(entries...)
}

// lastTurn keeps the latest turn in sight, for a seat that was not watching it.
func (s *screen) lastTurn() g.Node {
	turn := s.turns[len(s.turns)-1]
	if turn.Number == 0 {
		return P(Class("muted"), s.Say("prompt.first"))
	}
	return Div(Class("turn"), s.account(turn))
}

func (s *screen) account(turn rules.Turn) g.Node {
	if turn.Number == 0 {
		return g.Group{P(s.Say("log.deal")), P(Class("details"), s.dealings(turn))}
	}
	moves := g.Group{B(g.Text(s.Names[turn.Seat]))}
	for _, m := range turn.Moves {
		words := map[rules.Kind]string{
			rules.Play: "log.play", rules.Heresy: "log.heretic", rules.Yield: "log.yield", rules.Pay: "log.pay", rules.Invoke: "log.invoke",
		}[m.Kind]
		moves = append(moves, Span(s.Say(words, "who", s.Names[m.Next])), g.If(m.Kind != rules.Heresy, s.chips(m.Cards)))
	}
	return g.Group{P(Class("deeds"), moves), P(Class("details"), s.consequences(turn), s.dealings(turn))}
}

func (s *screen) consequences(turn rules.Turn) g.Node {
	var notes g.Group
	note := func(key string, args ...any) { notes = append(notes, Span(s.Say(key, args...))) }
	for f := range rules.NoForce {
		if slices.Contains(turn.Denied, f.String()) {
			note("log.denied", "force", s.Theme.Word(f.Key()))
		}
	}
	if turn.Ruin > 0 {
		note("log.ruin", "n", turn.Ruin, "before", turn.DominionBefore, "after", turn.DominionAfter)
	}
	if turn.Fate != "" {
		notes = append(notes, Span(Class("good"), s.Say("log."+turn.Fate, "name", s.name(turn.Entity))))
	} else if turn.BankAfter != turn.BankBefore {
		note("log.bank", "before", turn.BankBefore, "after", turn.BankAfter)
	}
	if turn.Due > 0 {
		note("log.due", "n", turn.Due)
	}
	return notes
}

// dealings sums up the cards that changed hands, and shows those that the seat may
// see: its own, and after the end all of them.
func (s *screen) dealings(turn rules.Turn) g.Node {
	var drawn, skipped [dw.MaxSeats]int
	var cards [dw.MaxSeats]g.Group
	var returned int
	var returns g.Group
	var lost g.Group
	for _, e := range turn.Events {
		switch n := e.Numbers.Get("draws"); {
		case e.Kind == rules.Returned:
			returned, returns = returned+1, append(returns, g.Map(e.Cards, s.Chip))
		case e.Kind == rules.Drew:
			drawn[e.Seat]++
			cards[e.Seat] = append(cards[e.Seat], g.Map(e.Cards, s.Chip))
		case e.Kind == rules.Skipped:
			skipped[e.Seat]++
		case n > 0:
			lost = append(lost, Span(s.Say("draws.lost", "n", n, "why", s.Words(reasons[e.Reason]))))
		}
	}
	notes := g.Group{g.If(returned > 0, Span(s.Say("log.returned", "n", returned), Span(Class("chips"), returns)))}
	for seat, who := range s.Names {
		notes = append(notes,
			g.If(drawn[seat] > 0, Span(s.Say("log.drew", "who", who, "n", drawn[seat]), Span(Class("chips"), cards[seat]))),
			g.If(skipped[seat] > 0, Span(s.Say("log.skipped", "who", who, "n", skipped[seat], "limit", s.view.Limit))))
	}
	return append(notes, lost)
}
