package ui

import (
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// hand is the near seat's cards, unless a choice in words needs the room.
func (b *battle) hand() g.Node {
	switch {
	case b.asked(rules.AskMode, rules.AskOrder):
		return b.answers()
	case b.Seat == dw.NoSeat:
		backs := make(g.Group, b.zones.InHand)
		for i := range backs {
			backs[i] = Span(Class("held"), b.Back())
		}
		return Div(ID("hand"), Class("fan"), backs)
	case b.asked(rules.AskMulligan):
		return Div(ID("hand"), Class("fan"))
	}
	var cards g.Group
	for i, token := range handTokens(b.zones.Hand) {
		cards = append(cards, b.held(b.zones.Hand[i], token))
	}
	if c := b.zones.Reserve; c != nil {
		cards = append(cards, b.held(c, reservePick, table.Key("r"), Span(Class("held-tag"), g.Text(b.word("reserve")))))
	}
	// While a tray is out, the digits are its own.
	return Div(ID("hand"), Class("fan"), g.If(!b.trayIsOut(), table.Hand(b.Words("table.hand"))), cards)
}

func (b *battle) held(c *rules.Card, token string, extra ...g.Node) g.Node {
	verbs := b.verbsOf(token)
	var price g.Node
	if len(verbs) > 0 {
		price = b.price(verbs[0][0].move)
	}
	return Button(table.Travels(strings.ReplaceAll(token, ":", "-"), sideID(b.near)), Class("held"), table.Inspect(c.ID),
		g.If(!b.Replay, table.Pick(token, b.picked == token)), flag("able", len(verbs) > 0), g.If(len(verbs) > 0, table.Aims()),
		b.Card(c.ID), price, g.Group(extra))
}

// price shows where a move leaves the reader's Focus and Time.
func (b *battle) price(move string) g.Node {
	p := b.view.Project(move)
	if p.FocusCost == 0 && p.TimeCost == 0 {
		return nil
	}
	part := func(term string, before, after int) g.Node {
		return g.If(before != after, Span(Data("stat", term), b.Icon(term), Span(Class("before"), number(before)), g.Textf("→%d", after)))
	}
	label := b.Words("price", "left", p.Focus, "then", p.Time)
	return Span(Class("price"), Role("img"), Aria("label", label), Title(label),
		part("focus", p.Focus+p.FocusCost, p.Focus), part("time", p.Time-p.TimeCost, p.Time))
}

// answers are the modes of an effect, or the triggers that could resolve next.
func (b *battle) answers() g.Node {
	texts := map[int]g.Node{}
	if b.choice.Kind == rules.AskMode {
		modes := b.modes(b.choice.Card, b.choice.Line)
		for i := range b.choice.Size {
			if len(modes) == b.choice.Size {
				texts[i+1] = Span(g.Text(modes[i]))
			} else {
				texts[i+1] = Span(b.Say("choice.mode.numbered", "n", i+1))
			}
		}
	}
	for _, t := range b.view.Triggers() {
		if t.Number > 0 {
			texts[t.Number] = g.Group{B(g.Text(b.sourceName(t.Source))), Span(b.Text(b.ability(t.Card, t.Line)))}
		}
	}
	return Div(ID("answers"), Class("answers"), table.Hand(b.Words("choice.answers")), g.Map(b.options, func(o option) g.Node {
		return Button(ID(fmt.Sprint("answer-", o.Number)), Class("answer"), b.sends(o.move), texts[o.Number])
	}))
}

func (b *battle) sourceName(s rules.Source) string {
	if s.At.Front() == rules.NoFront {
		return b.name(s.Card.ID)
	}
	return b.Words("place.card", "card", b.name(s.Card.ID), "where", b.placeName(s.At))
}

// modes cuts an ability's text into its modes, at the words that the theme joins them with.
func (k kit) modes(c *rules.Card, line int) (modes []string) {
	text := strings.TrimSuffix(k.ability(c, line).String(), ".")
	lead := k.base.Words("effect.modal", "it", "")
	if at := strings.Index(strings.ToLower(text), strings.ToLower(lead)); at >= 0 {
		for mode := range strings.SplitSeq(text[at+len(lead):], k.base.Words("effect.join.mode")) {
			modes = append(modes, k.base.Words("choice.mode", "it", mode))
		}
	}
	return modes
}
