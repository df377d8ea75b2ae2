package ui

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/table"
)

type battle struct {
	*table.Scene
	view *rules.View
	// A spectator looks on from behind the first seat.
	ally, enemy dw.Seat
}

// Battle draws a battle.
func Battle(scene *table.Scene) g.Node {
	ally := max(scene.Seat, 0)
	b := &battle{scene, scene.View.(*rules.View), ally, 1 - ally}
	return Div(ID("battle"), Class("battle"),
		Div(Class("hud"), b.hero(b.enemy, "enemy"), b.turn(), b.hero(b.ally, "ally"), g.Iff(b.Seat != dw.NoSeat, b.orders)),
		b.log(),
		Div(Class("board"), table.DropZone(""), b.lane(b.enemy, "enemy"), b.lane(b.ally, "ally"), g.Iff(b.Outcome != nil, b.ending)),
		g.Iff(b.Seat != dw.NoSeat, func() g.Node { return Div(ID("hand"), Class("hand"), table.Hand(b.Words("table.hand")), b.hand()) }))
}

func (b *battle) may(move string) bool { return slices.Contains(b.Legal, move) }

func (b *battle) name(id string) string { return b.Theme.Look(id).Name }

func heroID(seat dw.Seat) string { return fmt.Sprint("hero-", seat) }

func (b *battle) hero(seat dw.Seat, role string) g.Node {
	side := &b.view.Sides[seat]
	hand, deck := b.view.Counts(seat)
	var crystals g.Group
	for n := range side.Crystal {
		crystals = append(crystals, I(g.If(n < side.Mana, Data("full", ""))))
	}
	return Section(ID(heroID(seat)), Class("hero "+role), g.If(b.ToMove.Has(seat), Data("acting", "")),
		B(Class("life"), Data("stat", "health"), Title(b.Words("hud.health", "n", side.Health)), g.Textf("%d", side.Health), b.heroEffect(seat)),
		Div(H2(g.Text(b.Names[seat]), g.If(side.Armor > 0, Span(Class("armor"), b.Say("hud.armor", "n", side.Armor)))),
			P(Class("mana"), Span(b.Say("hud.mana", "n", side.Mana, "most", side.Crystal)), Span(Class("crystals"), crystals)),
			Small(b.Say("hud.cards", "hand", hand, "deck", deck))))
}

func (b *battle) turn() g.Node {
	whose := b.Words("hud.turn", "who", b.Names[b.view.Acting])
	if b.Outcome != nil {
		whose = b.Words("hud.over")
	} else if b.Mode != hotSeat && b.view.Acting == b.Seat {
		whose = b.Words("hud.turn.yours")
	}
	return Div(Class("whose"), g.If(b.Mode != "", P(ID("mode"), Class("pill"), b.Say("mode."+b.Mode))), P(ID("status"), Role("status"), g.Text(whose)))
}

func (b *battle) order(id, move, key string, label ...g.Node) g.Node {
	return Button(ID(id), Class("button"), g.If(b.may(move), table.Move(move)), table.Key(key), Aria("disabled", fmt.Sprint(!b.may(move))),
		g.If(b.Hint == move, Data("hinted", "")), g.Group(label))
}

func (b *battle) orders() g.Node {
	return Div(Class("orders"),
		b.order("active", "active", "a", Span(b.activeLabel())), b.HintButton(),
		b.order("end-turn", "end", "e", g.If(len(b.Legal) == 1, Data("due", "")), primary, b.Say("hud.end")))
}

// activeLabel says whose active the button uses, and what it will do or why it cannot.
func (b *battle) activeLabel() g.Node {
	side := &b.view.Sides[b.Seat]
	if side.First() < 0 || side.Lane[side.First()].Card.Active.Word() == "" {
		return g.Group{B(b.Say("hud.active")), Small(b.Say("bar.active." + map[bool]string{true: "empty", false: "inactive"}[side.First() < 0]))}
	}
	card, result := side.Lane[side.First()].Card, ""
	if b.may("active") {
		_, events := b.view.Preview("active")
		result = b.outlook(events[1:], "will.")
	} else if len(b.Legal) > 0 {
		result = b.Words("bar." + string(b.view.BarToActivate()))
	}
	result = strings.TrimSuffix(b.Words("hud.active.result", "name", b.name(card.ID), "what", result), ": ")
	return g.Group{
		B(b.Say("hud.active.of", "word", b.Theme.Word(card.Active.Word()), "n", b.view.ActiveCost)),
		Small(Title(result), g.Text(result)),
	}
}

func (b *battle) hand() (cards g.Group) {
	copies := map[string]int{}
	for _, held := range b.view.Hand() {
		copies[held.Move()]++
		id, legal := fmt.Sprint(held.Move(), "-", copies[held.Move()]), b.may(held.Move())
		var now map[string]int
		if held.Risen {
			now = map[string]int{"health": 1}
		}
		barred := !legal && (len(b.Legal) > 0 || held.Cost > b.view.Sides[b.Seat].Mana)
		cards = append(cards, Button(ID("hold-"+strings.ReplaceAll(id, " ", "-")), Class("holder"), table.Inspect(held.ID), g.If(legal, table.Move(held.Move())),
			g.If(barred, Data("barred", "")), g.If(b.Hint == held.Move(), Data("hinted", "")),
			b.CardInPlay(held.ID, now, table.Travels(id, heroID(b.Seat)))))
	}
	return cards
}

func (b *battle) ending() g.Node {
	winner := b.Outcome.Winners.First()
	how := map[bool]string{true: "won", false: "lost"}[winner == b.Seat]
	if b.Mode == hotSeat || b.Seat == dw.NoSeat {
		return b.Ending(b.Words("ending.person", "who", b.Names[winner]), P(b.Say("ending.friendly")))
	}
	about := "ending.friendly"
	if b.Mode == hunt {
		about = "ending." + how + ".hunt"
	}
	return b.Ending(b.Words("ending."+how), P(b.Say(about, "n", b.view.HuntReward)),
		g.If(b.Mode == hunt && winner == b.Seat, A(ID("to-packs"), Class("button"), Href("#packs"), b.Say("menu.packs"))))
}
