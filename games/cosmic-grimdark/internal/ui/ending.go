package ui

import (
	"cmp"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/guild"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
)

// verdict says how the Delve ended, and what ended it.
func (d *delve) verdict() string {
	name := ""
	if d.view.Killer != nil {
		name = d.name(d.view.Killer)
	}
	return d.Words("ending."+d.Outcome.Reason, "name", name)
}

func (d *delve) ending() g.Node {
	v := d.view
	face := cmp.Or(v.Killer, v.Here, v.All(rules.Thing)[0])
	figure := func(id string, value any, note g.Node) g.Node {
		return Div(Dt(d.Say("ending."+id)), Dd(B(ID("earned-"+id), g.Text(fmt.Sprint(value))), note))
	}
	return Div(ID("last-page"), Class("sheet"), Data("reason", d.Outcome.Reason), d.backdrop(face),
		Div(Class("scenery"), d.picture(face)),
		Div(Class("column"), d.Ending(d.verdict(),
			P(Class("kind"), g.Text(d.whereabouts())),
			g.Iff(v.Killer != nil, d.inquest),
			g.If(v.Fate == rules.Won, P(Class("lore"), g.Text(d.story("beat."+face.ID, "")))),
			P(Class("lore"), g.Text(d.story("beat."+d.Outcome.Reason, ""))),
			Dl(Class("figures"),
				figure("kills", v.Kills, nil), figure("harmonies", d.count(rules.Sounded), nil),
				figure("gold", guild.GoldKept(v), g.If(guild.GoldKept(v) < v.Gold, Small(d.Say("ending.gold.of", "n", v.Gold)))),
				figure("souls", v.Souls, nil), figure("experience", v.Experience, nil)),
			g.If(v.Fate == rules.Won && v.Depth < len(v.All(rules.Twist)), P(Class("good"), d.Say("ending.opened", "n", v.Depth+1))))))
}

func (d *delve) count(kind string) (n int) {
	for _, e := range d.Events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

// inquest gives the last blow, what the foe had left, and the rooms that did the most harm.
func (d *delve) inquest() g.Node {
	v := d.view
	track, kind := "health", rules.Hurt
	if v.Fate == rules.Broken {
		track, kind = "stress", rules.Stressed
	}
	blow := d.intentName(v.Killer, rules.Intent(v.Blow))
	if cause := v.Card(v.Blow); cause != nil {
		blow = d.name(cause)
	}
	return Div(ID("inquest"), Class("inquest"),
		P(d.Say("inquest."+track, "blow", blow, "n", total(d.Latest(), kind)), g.Text(" "),
			g.If(v.InFight(), d.Say("inquest.foe", "n", v.Foe.Health, "all", v.Foe.MaxHealth))),
		Small(d.Say("inquest.worst."+track)), Ol(Data("mark", track), d.worstRooms(kind)))
}

func (d *delve) worstRooms(kind string) (rows g.Group) {
	type toll struct {
		room   *rules.Card
		amount int
	}
	var tolls []toll
	for i, e := range d.Events {
		if e.Kind == rules.Entered {
			tolls = append(tolls, toll{room: d.view.Card(e.Cards[0])})
		} else if len(tolls) > 0 {
			tolls[len(tolls)-1].amount += total(d.Events[i:i+1], kind)
		}
	}
	slices.SortStableFunc(tolls, func(a, b toll) int { return cmp.Compare(b.amount, a.amount) })
	for _, t := range tolls[:min(len(tolls), 3)] {
		if t.amount > 0 {
			rows = append(rows, Li(Span(g.Text(d.name(t.room))), meter(t.amount, t.amount, tolls[0].amount), B(g.Textf("%d", t.amount))))
		}
	}
	return rows
}
