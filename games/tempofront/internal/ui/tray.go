package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/table"
)

func (b *battle) trayIsOut() bool {
	return b.asked(rules.AskMulligan, rules.AskScout, rules.AskSalvage)
}

// tray lays cards to choose among over the board, large enough to read.
func (b *battle) tray() g.Node {
	if !b.trayIsOut() {
		return nil
	}
	var cards g.Group
	var about g.Node
	if b.asked(rules.AskMulligan) {
		for i, token := range handTokens(b.zones.Hand) {
			picked := slices.Contains(b.Picks, token)
			cards = append(cards, b.offer(i, b.zones.Hand[i], table.Pick(token, picked), g.If(picked, Span(Class("held-tag"), b.Say("mulligan.marked")))))
		}
		about = P(b.Say("mulligan.rival", "card", b.name(b.view.At(rules.LeaderAt(b.far)).Card.ID), "who", b.Names[b.view.Initiative]))
	} else {
		for i, o := range b.options {
			cards = append(cards, b.offer(i, o.Card, b.sends(o.move)))
		}
	}
	title := b.Words("tray." + b.view.Asks().String())
	if b.Mode == hotSeat {
		title = b.Words("tray.whose", "who", b.Names[b.near], "what", title)
	}
	return Section(ID("tray"), Class("tray"), H2(g.Text(title)), about, Div(Class("offers"), table.Hand(title), cards))
}

func (b *battle) offer(n int, c *rules.Card, attributes ...g.Node) g.Node {
	return Button(ID(fmt.Sprint("offer-", n)), Class("offer"), table.Inspect(c.ID), b.Card(c.ID),
		Span(Class("offer-rules"), decorative, g.Text(b.rulesOf(c.ID).String())), g.Group(attributes))
}

// mulliganButton sends back the picked cards.
func (b *battle) mulliganButton() g.Node {
	back := rules.Action{Kind: rules.Mulligan, Source: rules.Nowhere, To: rules.Nowhere, Front: rules.NoFront}
	for i, token := range handTokens(b.zones.Hand) {
		if slices.Contains(b.Picks, token) {
			back.Cards = append(back.Cards, b.zones.Hand[i])
		}
	}
	label := b.Say("mulligan.keep")
	if len(back.Cards) > 0 {
		label = b.Say("mulligan.redraw", "n", len(back.Cards))
	}
	return Button(ID("confirm-move"), Class("button"), primary, table.Key("y"), b.sends(back.String()), label)
}
