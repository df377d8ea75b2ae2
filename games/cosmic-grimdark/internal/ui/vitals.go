package ui

import (
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// vitals are the two tracks and the clock, hatched with what ending the turn would do.
func (d *delve) vitals() g.Node {
	v, latest := d.view, d.Latest()
	stressThen := d.then.Stress
	if d.then.Afflicted != v.Afflicted {
		stressThen = v.Limit()
	}
	return Header(Class("vitals"),
		d.track("health", v.Health, v.MaxHealth, meter(v.Health, d.then.Health, v.MaxHealth), d.blockNote(),
			total(latest, rules.Healed)-total(latest, rules.Hurt)),
		d.track("stress", v.Stress, v.Limit(), meter(v.Stress, stressThen, v.Limit()), d.stressNote(),
			total(latest, rules.Stressed)-total(latest, rules.Calmed)),
		d.track("eldritch", v.Eldritch, v.Clock.Doom, meter(v.Eldritch, d.then.Eldritch, v.Clock.Doom, d.notches()), d.clockNote(),
			total(latest, rules.Ticked)),
		Div(Class("belongings"),
			Span(Class("whereabouts"), g.Text(d.whereabouts())),
			d.purse("gold", "gold", v.Gold), d.purse("souls", "souls", v.Souls),
			Span(ID("held"), Class("held"), g.Map(v.Holding(rules.Affliction, rules.Relic, rules.Provision), d.token))))
}

func (d *delve) track(term string, now, whole int, bar, note g.Node, change int) g.Node {
	return Div(ID("track-"+term), Class("track"), Data("mark", term),
		P(d.Icon(term), Span(Class("term"), Title(d.Theme.Help(term)), g.Text(d.word(term))),
			Span(Class("figure"), B(ID(term), g.Textf("%d", now)), g.Textf("/%d", whole))),
		bar, Small(ID(term+"-note"), note),
		g.If(change != 0, table.Effect(fmt.Sprint(d.Moves, "-", term), signed(change))))
}

func (d *delve) blockNote() g.Node {
	if !d.view.InFight() || d.view.Block == 0 {
		return d.Say("hud.health.note")
	}
	return d.results([]result{{rules.Blocked, d.view.Block}})
}

func (d *delve) stressNote() g.Node {
	if d.view.Afflicted {
		return Span(Class("bad"), d.Say("hud.stress.last", "n", d.view.Limit()))
	}
	return d.Say("hud.stress.first", "n", d.view.Limit())
}

func (d *delve) notches() g.Node {
	return g.Map(d.view.Clock.Thresholds, func(at int) g.Node { return Span(Style("left:" + share(at, d.view.Clock.Doom))) })
}

// clockNote says what the clock will do next.
func (d *delve) clockNote() g.Node {
	v := d.view
	switch rises := v.Rises(); {
	case v.Room == rules.Rooms:
		return d.Say("hud.clock.here")
	case v.Summoned:
		return Span(Class("bad"), d.Say("hud.clock.struck"))
	case rises < len(v.Clock.Thresholds):
		return d.Say("hud.clock.rise", "at", v.Clock.Thresholds[rises], "n", v.Clock.Rise*(rises+1))
	}
	return d.Say("hud.clock.doom", "at", v.Clock.Doom)
}
