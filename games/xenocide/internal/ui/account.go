package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// A teller puts a descent into words and marks, for the table and the pages alike.
type teller struct {
	kit   table.Kit
	table *rules.Table
	names []string
}

func (t teller) name(c rules.Card) string { return t.kit.Theme.Look(c.String()).Name }

func (t teller) chips(cards rules.Bundle) g.Node {
	var chips g.Group
	for c := range cards.All() {
		chips = append(chips, t.kit.Chip(c.String()))
	}
	return Span(Class("chips"), chips)
}

// force draws a Force's mark in its colour, in chains if it is denied.
func (t teller) force(f rules.Force, denied bool) g.Node {
	mark := f.Key()
	if _, drawn := t.kit.Theme.Icons[mark+"-denied"]; denied && drawn {
		mark += "-denied"
	}
	return Span(Class("force"), Data("group", f.Key()), t.kit.Icon(mark))
}

// words has no tooltips, which would double the weight of a long log.
func (t teller) words(key string, args ...any) g.Node { return Span(g.Text(t.kit.Words(key, args...))) }

// account tells a turn step by step, as its forecast did beforehand.
func (t teller) account(turn rules.Turn) g.Node {
	return g.Group{t.deeds(turn), Ul(Class("steps"), t.powersUsed(turn), t.result(turn))}
}

var deedWords = map[rules.Kind]string{
	rules.Play: "log.play", rules.Heresy: "log.play", rules.Yield: "log.yield", rules.Pay: "log.pay", rules.Invoke: "log.invoke",
}

func (t teller) deeds(turn rules.Turn) g.Node {
	if turn.Number == 0 {
		return P(Class("deeds"), t.words("log.deal"))
	}
	return P(Class("deeds"), B(g.Text(t.names[turn.Seat])), g.Map(turn.Moves, func(m rules.Move) g.Node {
		return g.Group{g.Text(" "), t.words(deedWords[m.Kind]), g.Text(" "), t.chips(m.Cards)}
	}))
}

func moveOf(turn rules.Turn, kinds ...rules.Kind) (rules.Move, bool) {
	if at := slices.IndexFunc(turn.Moves, func(m rules.Move) bool { return slices.Contains(kinds, m.Kind) }); at >= 0 {
		return turn.Moves[at], true
	}
	return rules.Move{}, false
}

func (t teller) powersUsed(turn rules.Turn) g.Node {
	play, _ := moveOf(turn, rules.Play)
	var returned []string
	returns := 0
	for _, e := range turn.Events {
		if e.Kind == rules.Returned {
			returns, returned = returns+1, append(returned, e.Cards...)
		}
	}
	var lines g.Group
	for f := range rules.NoForce {
		if t.table.Having(play.Cards, f) == 0 {
			continue
		}
		key, denied := "did."+f.Key(), slices.Contains(turn.Denied, f.String())
		if denied {
			key += ".denied"
		}
		lines = append(lines, Li(t.force(f, denied), Span(
			t.words(key, "n", t.table.Power(play.Cards, f), "worth", t.table.Total(play.Cards), "returns", returns),
			g.If(f == rules.Blood, Span(Class("chips"), g.Map(returned, t.kit.Chip))))))
	}
	if dealt := t.dealings(turn.Events); dealt != nil {
		lines = append(lines, Li(dealt))
	}
	return lines
}

func (t teller) result(turn rules.Turn) g.Node {
	if m, ok := moveOf(turn, rules.Heresy); ok {
		return Li(Class("heresy"), t.words("did.heretic", "who", t.names[m.Next]))
	}
	args := []any{"n", turn.Ruin, "before", turn.DominionBefore, "after", turn.DominionAfter, "name", t.name(turn.Entity)}
	if turn.Fate != "" {
		return Li(Class("good"), t.words("did."+turn.Fate, args...))
	}
	_, played := moveOf(turn, rules.Play)
	_, struck := moveOf(turn, rules.Play, rules.Yield)
	return g.Group{
		g.If(played, Li(t.words("did.ruin", args...))),
		g.If(struck, Li(t.words(t.sumWords("did", turn.Entity, turn.BankAfter, turn.Due),
			"blow", t.table.FullStrike(turn.Entity), "banked", turn.BankAfter, "n", turn.Due))),
	}
}

// sumWords chooses how to explain what is due: by the Strike alone, less the bank, or despite it.
func (t teller) sumWords(tense string, entity rules.Card, bank, due int) string {
	switch {
	case bank == 0:
		return tense + ".strike"
	case due == t.table.FullStrike(entity):
		return tense + ".strike.denied"
	}
	return tense + ".strike.banked"
}

// dealt counts each seat's draws and skips.
func dealt(events []dw.Event) rules.Draws {
	d := rules.Draws{Drawn: make([]int, dw.MaxSeats), Skipped: make([]int, dw.MaxSeats)}
	for _, e := range events {
		switch e.Kind {
		case rules.Drew:
			d.Drawn[e.Seat]++
		case rules.Skipped:
			d.Skipped[e.Seat]++
		}
	}
	return d
}

// dealings says who drew and who was skipped, and shows the cards that the reader
// may see: their own, and after the end all of them. It is nil if nobody drew.
func (t teller) dealings(events []dw.Event) g.Node {
	var cards [dw.MaxSeats]g.Group
	var notes, lost g.Group
	for _, e := range events {
		if e.Kind == rules.Drew {
			cards[e.Seat] = append(cards[e.Seat], g.Map(e.Cards, t.kit.Chip))
		} else if n := e.Numbers.Get("draws"); n > 0 && e.Reason != rules.DreamDenied {
			lost = append(lost, t.words("draws.lost", "n", n, "why", t.kit.Words(reasons[e.Reason])))
		}
	}
	var skipped []string
	d := dealt(events)
	for seat, who := range t.names {
		if n := d.Drawn[seat]; n > 0 {
			notes = append(notes, Span(t.words("log.drew", "who", who, "n", n), Span(Class("chips"), cards[seat])))
		}
		if n := d.Skipped[seat]; n > 0 {
			skipped = append(skipped, t.kit.Words("log.skips", "who", who, "n", n))
		}
	}
	if skipped != nil {
		notes = append(notes, Span(Class("skipped"), t.words("log.skipped", "who", strings.Join(skipped, t.kit.Words("draws.join")), "limit", t.table.Limit)))
	}
	if notes == nil && lost == nil {
		return nil
	}
	return Span(Class("dealings"), notes, lost)
}
