package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

type delve struct {
	*table.Scene
	kit
	view *rules.View
	// then is the board if the turn ended now; outside a fight, as it stands.
	then rules.Board
}

func newDelve(scene *table.Scene) *delve {
	view := scene.View.(*rules.View)
	return &delve{scene, kit{scene.Kit}, view, view.Board}
}

// Screen draws a Delve.
func Screen(scene *table.Scene) g.Node {
	d := newDelve(scene)
	d.chooseSound()
	if d.Outcome == nil && d.view.Phase == rules.Fighting {
		d.then, _ = d.view.Preview("end")
	}
	return Div(ID("delve"), Class("delve"), Data("phase", string(d.view.Phase)), d.vitals(), d.scene(), d.log(), d.deckDialog())
}

func (d *delve) scene() g.Node {
	if d.Outcome != nil {
		return d.ending()
	}
	switch d.view.Phase {
	case rules.Fighting, rules.InHarmony:
		return d.fight()
	case rules.InRoom:
		return d.room()
	case rules.Honing, rules.Removing:
		return d.workbench()
	case rules.AtTheStairs:
		return d.stairs()
	}
	return d.crossroads()
}

func (d *delve) chooseSound() {
	if d.Sound != "move" {
		return
	}
	for _, e := range d.Latest() {
		switch {
		case e.Kind == rules.Played:
			d.Sound = fmt.Sprint("link-", e.Numbers.Get("link"))
		case e.Kind == rules.Struck && e.Numbers.Get("amount") > 0, e.Kind == rules.Felled:
			d.Sound = e.Kind
		}
	}
}

// offer makes a button send a move if it is legal, and marks it if it is the hint.
func (d *delve) offer(move string) g.Node {
	if !slices.Contains(d.Legal, move) {
		return Aria("disabled", "true")
	}
	return g.Group{table.Move(move), flag("hinted", d.Hint == move)}
}

// tools are the buttons that every screen of a Delve has.
func (d *delve) tools() g.Node {
	return Div(Class("buttons tools"),
		Button(ID("deck"), Class("button"), table.Opens("piles"), d.Say("hud.deck", "n", len(d.view.Undrawn()))),
		Button(ID("open-journal"), Class("button"), table.Opens("journal"), d.Say("table.log")), d.HintButton())
}

// deckDialog shows what is left to draw, by Force, and all that is held.
func (d *delve) deckDialog() g.Node {
	undrawn := d.view.Undrawn()
	var rows g.Group
	for force := range rules.Forces + 1 {
		cards := slices.DeleteFunc(slices.Clone(undrawn), func(c *rules.Card) bool { return c.Force != force })
		rows = append(rows, Div(Class("pile"), P(d.forceTag(force), g.Textf(" %d", len(cards))),
			Span(Class("chips"), g.Map(cards, func(c *rules.Card) g.Node { return d.Chip(c.ID) }))))
	}
	held := slices.Concat(d.view.Boons[:], d.view.Holding(rules.Affliction, rules.Relic, rules.Provision, rules.Twist, rules.Perk))
	return d.Dialog("piles", d.Words("piles.title"), P(Class("muted"), d.Say("piles.about", "n", d.view.Clock.Reshuffle)), rows,
		H3(d.Say("piles.held")), g.Map(held, func(c *rules.Card) g.Node { return d.item(c) }),
		g.If(!d.view.Afflicted, g.Group{H3(d.Say("piles.looming")), d.item(d.view.Affliction)}))
}

// whereabouts names the act and the room last entered.
func (d *delve) whereabouts() string {
	room := max(d.view.Room-1, 0)
	place := d.Words("hud.room", "act", d.Words(fmt.Sprint("act.", rules.ActOf(room))), "n", room%rules.RoomsPerAct+1, "all", rules.RoomsPerAct)
	switch d.view.Room {
	case 0:
		place = d.Words("hud.room.first")
	case rules.Rooms:
		place = d.Words("hud.room.last")
	}
	if d.view.Depth > 0 {
		return d.Words("hud.depth", "place", place, "n", d.view.Depth)
	}
	return place
}
