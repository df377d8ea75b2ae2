package ui

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
)

// A board shows the sums that a table would otherwise do in its head: as they
// stand, and as the chosen play would leave them.
type board struct {
	teller
	preview *rules.Preview // may be nil
}

func (b board) pantheon(effect g.Node) g.Node {
	var tiers g.Group
	kills := b.table.Kills
	for tier := range 3 {
		var marks g.Group
		for place := 4 * tier; place < 4*tier+4; place++ {
			marks = append(marks, I(g.If(place < kills, Data("slain", "")), g.If(place == kills, Data("faced", ""))))
		}
		tiers = append(tiers, Span(Small(b.kit.Say("tier."+strconv.Itoa(tier))), Span(marks)))
	}
	return Div(ID("pantheon"), Class("pantheon"), Role("img"), Aria("label", b.kit.Words("stage.kills", "n", kills)), tiers, effect)
}

func (b board) entity(attributes ...g.Node) g.Node {
	return b.kit.CardInPlay(b.table.Entity.String(), map[string]int{"dominion": b.table.Dominion}, attributes...)
}

func (b board) measures(field g.Node) g.Node {
	return Div(Class("measures"), H2(g.Text(b.name(b.table.Entity))), b.denial(), b.dominion(), b.strike(), field)
}

func (b board) denial() g.Node {
	f := b.table.Denies(b.table.Entity)
	if f == rules.NoForce {
		return P(ID("denial"), Class("denial"), Span(b.kit.Say("stage.undenied")))
	}
	key := "stage.denies"
	if b.table.Lifted {
		key = "stage.freed"
	}
	return P(ID("denial"), Class("denial"), b.force(f, !b.table.Lifted), Span(b.kit.Say(key, "force", b.kit.Theme.Word(f.Key()))))
}

// changing shows a number, and what the chosen move would make it.
func changing(now, next int) g.Node {
	if now == next {
		return B(g.Textf("%d", now))
	}
	return B(Span(Class("was"), g.Textf("%d", now)), Span(Class("will"), g.Textf(" → %d", next)))
}

func share(part, whole int) g.Node {
	return g.Attr("style", fmt.Sprintf("width:%d%%", 100*part/max(whole, 1)))
}

func (b board) dominion() g.Node {
	now, full := b.table.Dominion, b.table.FullDominion(b.table.Entity)
	next := now
	if b.preview != nil {
		next = b.preview.Dominion
	}
	return Div(ID("dominion"), Class("dominion"),
		P(Span(b.kit.Say("stage.dominion")), Span(changing(now, next), Small(g.Textf(" / %d", full)))),
		Div(Class("meter"), Aria("hidden", "true"), I(Class("falling"), share(now, full)), I(share(next, full))))
}

func (b board) strike() g.Node {
	bank, due := b.table.Bank, b.table.Due()
	if p := b.preview; p != nil && p.Fate == "" {
		bank, due = p.Bank, p.Due
	}
	term := func(id, words string, value g.Node, attributes ...g.Node) g.Node {
		return Span(ID(id), g.Group(attributes), value, Small(b.kit.Say(words)))
	}
	banked, void := "stage.bank", b.table.Denied() == rules.Void
	if void {
		banked = "stage.bank.denied"
	}
	return P(Class("sum"),
		term("strike", "stage.strike", B(g.Textf("%d", b.table.Strike()))), I(g.Text("−")),
		term("bank", banked, changing(b.table.Bank, bank), g.If(void, Data("denied", ""))), I(g.Text("=")),
		term("due", "stage.due", changing(b.table.Due(), due)))
}
