package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// side is a seat's Leader, counters, piles and Relics.
func (b *battle) side(seat dw.Seat) g.Node {
	side, name := b.view.Sides[seat], b.Names[seat]
	spending := 0
	if seat == b.near && len(b.aiming) == 1 {
		spending = b.view.Project(b.aiming[0][0].move).FocusCost
	}
	var relics g.Group
	for n := range rules.RelicSlots {
		relics = append(relics, b.spot(rules.RelicAt(seat, n), "relic"))
	}
	return Section(ID(sideID(seat)), Class("camp"), b.sideOf(seat), flag("acting", b.ToMove.Has(seat)), Aria("label", name),
		b.spot(rules.LeaderAt(seat), "leader"),
		P(Class("camp-name"), Title(name), g.Text(name)),
		Div(Class("meters"), b.meter("focus", side.Focus, side.MaxFocus, spending), b.meter("dominion", side.Dominion, b.view.Dominion, 0)),
		b.backs(seat), b.piles(seat), Div(Class("relics"), relics), b.bursts[sideID(seat)])
}

func sideID(seat dw.Seat) string { return fmt.Sprint("side-", seat) }

// meter is a row of pips, the last of which may be about to be spent.
func (b *battle) meter(term string, have, most, spending int) g.Node {
	var pips g.Group
	for n := range most {
		pips = append(pips, I(flag("full", n < have), flag("spending", n < have && n >= have-spending)))
	}
	return Div(Class("meter"), Data("stat", term), Role("img"), Title(b.word(term)+": "+b.Theme.Help(term)),
		Aria("label", b.Words("side.meter", "what", b.word(term), "n", have, "most", most)),
		b.Icon(term), Span(Class("meter-name"), g.Text(b.word(term))), Span(Class("pips"), pips), B(number(have), Small(g.Textf("/%d", most))))
}

// backs are the cards that lie face down before a seat: its deck, and for the far one its hand too.
func (b *battle) backs(seat dw.Seat) g.Node {
	const mostFanned = 6
	z := b.view.Zones(seat)
	var fan g.Group
	for i := 0; seat == b.far && i < min(z.InHand, mostFanned); i++ {
		fan = append(fan, b.Back())
	}
	return Div(Class("backs"), decorative, g.If(z.InDeck > 0, b.Back()), Span(Class("clutch"), fan))
}

func (b *battle) piles(seat dw.Seat) g.Node {
	z := b.view.Zones(seat)
	count := func(pile string, n int) g.Node {
		label := b.Words("side."+pile, "n", n)
		mark := b.Icon(pile)
		if pile == "deck" {
			mark = b.Back()
		}
		return g.Group{Class("count"), Title(label), Aria("label", label), mark, number(n)}
	}
	discard := Button(ID(fmt.Sprint("open-discard-", seat)), table.Opens(graveyardID(seat)), count("discard", len(z.Discard)))
	return Div(Class("counts"), Span(Role("img"), count("hand", z.InHand)), Span(Role("img"), count("deck", z.InDeck)),
		g.If(!b.figure, discard), g.If(z.InReserve > 0, Span(Role("img"), Data("held", ""), count("reserve", z.InReserve))))
}

func graveyardID(seat dw.Seat) string { return fmt.Sprint("discard-", seat) }

// graveyard lists a seat's face-up cards that are out of play.
func (b *battle) graveyard(seat dw.Seat) g.Node {
	z := b.view.Zones(seat)
	fatigue := b.view.Sides[seat].Fatigue
	return b.Dialog(graveyardID(seat), b.Words("side.discard.title", "who", b.Names[seat]),
		g.If(len(z.Discard) == 0, P(Class("muted"), b.Say("side.discard.empty"))), b.cardList(z.Discard),
		g.If(len(z.Archive) > 0, g.Group{H3(b.Text(b.term("archive"))), b.cardList(z.Archive)}),
		g.If(z.InDeck == 0, P(Class("bad"), b.Say("side.fatigue", "n", fatigue+1))))
}
