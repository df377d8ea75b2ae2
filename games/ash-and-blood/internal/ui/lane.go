package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/table"
)

func (b *battle) lane(seat dw.Seat, role string) g.Node {
	var slots g.Group
	for slot := range rules.Slots {
		u := &b.view.Sides[seat].Lane[slot]
		slots = append(slots, Li(ID(fmt.Sprint("slot-", seat, "-", slot)), Class("slot"), Data("slot", fmt.Sprint(slot+1)),
			g.Iff(u.Card != nil, func() g.Node { return b.unit(seat, slot, u) }), b.slotEffect(seat, slot)))
	}
	return Ol(Class("lane "+role), Aria("label", b.Words("lane.label", "who", b.Names[seat])), slots)
}

// unit attacks when pressed if it can, and otherwise shows its details.
func (b *battle) unit(seat dw.Seat, slot int, u *rules.Unit) g.Node {
	move := fmt.Sprint("attack ", slot+1)
	ready := seat == b.Seat && b.may(move)
	var orders g.Node
	if ready {
		orders = g.Group{table.Move(move), Data("aim", fmt.Sprint(b.view.Target(seat, slot)+1)), g.If(b.Hint == move, Data("hinted", ""))}
	}
	return g.Group{
		Button(ID(fmt.Sprint("unit-", u.Serial)), Class("unit"), table.Inspect(u.Card.ID), orders, g.If(b.lunges(seat, slot), Data("lunge", "")),
			b.CardInPlay(u.Card.ID, map[string]int{"attack": u.Attack, "health": u.Health}, table.Travels(fmt.Sprint("unit ", u.Serial), b.origin(seat))),
			b.statuses(seat, u),
			g.If(seat == b.Seat, Span(Class("forecast"), g.Iff(ready, func() g.Node { return b.forecast(slot, move) })))),
		g.If(ready, info(b.Kit, u.Card.ID)),
	}
}

// origin is where a seat's cards come from.
func (b *battle) origin(seat dw.Seat) string {
	if seat == b.Seat {
		return "hand"
	}
	return heroID(seat)
}

func (b *battle) statuses(seat dw.Seat, u *rules.Unit) g.Node {
	status := func(on bool, key string) g.Node {
		return g.If(on, Span(Data("status", key), b.Say("status."+key, "n", u.Poison)))
	}
	acting := seat == b.view.Acting
	return Span(Class("statuses"), status(u.Poison > 0, "poison"), status(u.Stunned, "stunned"), status(u.Risen, "risen"),
		status(acting && u.Tired, "tired"), status(acting && u.Attacked, "attacked"))
}

// forecast names an attack's target, and what each side will be left with.
func (b *battle) forecast(slot int, move string) g.Node {
	after, _ := b.view.Preview(move)
	before, target := &b.view.Board, b.view.Target(b.Seat, slot)
	line := func(class, key string, args ...any) g.Node { return Span(Class(class), g.Text(b.Words(key, args...))) }
	if target < 0 {
		was, will := before.Sides[b.enemy].Health, after.Sides[b.enemy].Health
		return g.Group{line("aim", "forecast.hero"), line(map[bool]string{true: "good"}[will == 0], "forecast.change", "before", was, "after", will)}
	}
	fate := func(seat dw.Seat, slot int, dies, lives, class string) g.Node {
		if u := after.Sides[seat].Lane[slot]; u.Card != nil {
			return line("", lives, "before", before.Sides[seat].Lane[slot].Health, "after", u.Health)
		}
		return line(class, dies)
	}
	return g.Group{
		line("aim", "forecast.slot", "n", target+1),
		fate(b.enemy, target, "forecast.kills", "forecast.foe", "good"), fate(b.Seat, slot, "forecast.dies", "forecast.own", "bad"),
	}
}

func (b *battle) lunges(seat dw.Seat, slot int) bool {
	latest := b.Latest()
	return len(latest) > 0 && latest[0].Kind == rules.Attacked && latest[0].Seat == seat && latest[0].Numbers.Get("slot") == slot
}

// lost sums the latest move's damage of one kind to a seat.
func (b *battle) lost(kind string, seat dw.Seat, slot int) (n int) {
	for _, e := range b.Latest() {
		if e.Kind == kind && e.Seat == seat && e.Numbers.Get("slot") == slot {
			n += e.Numbers.Get("amount")
		}
	}
	return n
}

func (b *battle) slotEffect(seat dw.Seat, slot int) g.Node {
	n := b.lost(rules.Hurt, seat, slot)
	return g.If(n > 0, table.Effect(fmt.Sprint(b.Moves, "-", seat, "-", slot), fmt.Sprint("−", n)))
}

func (b *battle) heroEffect(seat dw.Seat) g.Node {
	n := b.lost(rules.HeroHeals, seat, 0) - b.lost(rules.HeroHurt, seat, 0)
	return g.If(n != 0, table.Effect(fmt.Sprint(b.Moves, "-hero-", seat), signed(n)))
}

func signed(n int) string {
	if n < 0 {
		return fmt.Sprint("−", -n)
	}
	return fmt.Sprint("+", n)
}
