package ui

import (
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

func (d *delve) fight() g.Node {
	// Played cards fly at the foe, and discarded ones back to the deck.
	sink := "deck"
	if latest := d.Latest(); len(latest) > 0 && latest[0].Kind == rules.Played {
		sink = "portrait"
	}
	return Div(ID(fmt.Sprint("fight-", d.view.Room)), Class("fight"), d.backdrop(d.view.Here),
		Div(Class("stage"), table.DropZone(sink), d.cycle(), d.foe(), d.intent()),
		d.commentary(), d.orders(), d.hand())
}

// cycle shows the four Forces in their ring, the one that the chain needs, and the links so far.
func (d *delve) cycle() g.Node {
	v := d.view
	var forces, links g.Group
	for f := range rules.Forces {
		chained := int(v.Last-f+rules.Forces)%int(rules.Forces) < v.Chain
		needed := v.Chain > 0 && v.Phase == rules.Fighting && f == v.Needs()
		forces = append(forces, Li(Data("group", f.String()), flag("chained", chained), flag("needed", needed),
			Span(Class("orb"), d.Icon(f.String())), Span(g.Text(d.word(f)))))
	}
	for i, percent := range v.Links {
		links = append(links, Li(flag("reached", i < v.Chain), flag("next", i == v.Chain), g.Text(times(percent))))
	}
	return Section(ID("cycle"), Class("cycle"), flag("harmony", v.Phase == rules.InHarmony), Aria("label", d.Words("cycle.label")),
		Div(Class("ring"), Ol(forces), P(ID("needs"), Class("needs"), d.needs())),
		Ol(Class("links"), Aria("label", d.Words("cycle.links")), links),
		Div(Class("boons"), Small(d.Say("cycle.boons")), g.Map(v.Boons[:], d.token)))
}

func (d *delve) needs() g.Node {
	v := d.view
	switch {
	case v.Phase == rules.InHarmony:
		return B(g.Text(d.word("harmony")))
	case v.Chain == 0:
		return g.Group{B(d.Say("cycle.none")), Span(d.Say("cycle.any"))}
	}
	return g.Group{Span(d.Say("cycle.next")), B(Data("group", v.Needs().String()), g.Text(" "+d.word(v.Needs())+" ")), Span(g.Text(times(v.Links[v.Chain])))}
}

func (d *delve) foe() g.Node {
	foe, latest := &d.view.Foe, d.Latest()
	dealt := total(latest, rules.Damaged)
	state := func(key string, n int) g.Node {
		return g.If(n != 0, Span(Class("state"), Data("state", key), d.Say("foe."+key, "n", n, "change", signed(n))))
	}
	return Section(ID("foe"), Class("foe"), Data("group", foe.Force.String()), Data("kind", string(d.view.Here.Type)), Aria("labelledby", "foe-name"),
		Button(ID("portrait"), Class("portrait"), table.Inspect(d.view.Here.ID), Aria("label", d.name(d.view.Here)), d.picture(d.view.Here),
			g.If(dealt > 0, Span(ID(fmt.Sprint("flash-", d.Moves)), Class("flash"))),
			Span(Class("states"), state("guard", foe.Guard), state("burn", foe.Burn), state("rage", foe.Rage)),
			g.If(dealt > 0, table.Effect(fmt.Sprint(d.Moves, "-foe"), signed(-dealt)))),
		Div(Class("nameplate"),
			H2(ID("foe-name"), g.Text(d.name(d.view.Here))),
			P(Class("life"), meter(foe.Health, foe.Health, foe.MaxHealth), Span(Class("figure"), B(ID("foe-health"), g.Textf("%d", foe.Health)), g.Textf("/%d", foe.MaxHealth))),
			P(Class("nature"), d.forceTag(foe.Force), Span(d.Say("foe.weak"), g.Text(" "), d.forceTag(foe.Force.Before()), g.Text(" "+times(d.view.Weakness+d.view.Traits.Exploit))))))
}

var intentMarks = map[rules.Intent]string{
	rules.Strike: "damage", rules.Dread: "stress", rules.Guard: "block", rules.Invoke: "eldritch", rules.Signature: "signature",
}

// intent shows what the foe will do, what that comes to as things stand, and what follows.
func (d *delve) intent() g.Node {
	v, foe := d.view, d.view.Here
	var later, traits g.Group
	for i := 1; i < len(foe.Intents); i++ {
		intent := foe.Intents[(v.Foe.Step+i)%len(foe.Intents)]
		later = append(later, Span(Class("later"), Data("mark", intentMarks[intent]), d.Icon(intentMarks[intent]), g.Text(d.intentName(foe, intent))))
	}
	for i, line := range d.Theme.Rules(foe.ID) {
		if foe.Abilities[i].Signature == nil {
			traits = append(traits, P(Class("trait"), d.Text(line)))
		}
	}
	return Section(ID("intent"), Class("intent"), Data("mark", intentMarks[v.Intent()]), Aria("label", d.Words("intent.label")),
		Div(Class("threat"), Small(d.Say("intent.label")), H3(g.Text(d.intentName(foe, v.Intent()))), d.results(d.threat())),
		g.Iff(v.Phase == rules.Fighting, d.outlook),
		P(Class("afterwards"), Small(d.Say("intent.later")), later), traits)
}

// threat is the intent's own numbers: Strikes before Block, and nothing of what they lead to.
func (d *delve) threat() (results []result) {
	for _, e := range d.view.Threat() {
		switch n := e.Numbers.Get; {
		case e.Kind == rules.Struck:
			results = append(results, result{rules.Struck, n("amount") + n("blocked")})
		case e.Kind == rules.Mended || e.Kind == rules.Sundered || e.Kind == rules.Snapped:
			results = append(results, result{e.Kind, n("amount")})
		case e.Reason == string(d.view.Intent()):
			results = append(results, sum([]dw.Event{e})...)
		}
	}
	return results
}

// outlook is the exact cost of ending the turn now.
func (d *delve) outlook() g.Node {
	after, events := d.view.Preview("end")
	var felt []result
	for _, r := range sum(events) {
		switch r.kind {
		case rules.Hurt, parried, rules.Stressed, rules.Ticked, rules.Broke, rules.Rose, rules.Doomed, string(rules.Slain), string(rules.Broken):
			felt = append(felt, r)
		}
	}
	verdict := d.results(felt)
	switch {
	case after.Foe.Health == 0 && after.Fate == "":
		verdict = g.Group{verdict, Span(Class("good"), d.Say("intent.kills"))}
	case len(felt) == 0:
		verdict = Span(Class("good"), d.Say("intent.harmless"))
	}
	return P(ID("outlook"), Class("outlook"), flag("fatal", after.Fate != ""), Small(d.Say("intent.outlook")), verdict)
}

// commentary is the guide's next step in the first fight, and otherwise what just happened.
func (d *delve) commentary() g.Node {
	if lesson := d.lesson(); lesson != nil {
		return lesson
	}
	var told g.Node = d.narrate(d.Latest())
	if opening := d.sinceLast(rules.Entered); opening[0].Move == d.Moves {
		opening = slices.DeleteFunc(slices.Clone(opening[1:]), func(e dw.Event) bool { return e.Reason == "room" })
		told = g.Group{I(g.Text(d.Theme.Look(d.view.Here.ID).Flavour + " ")), d.narrate(opening)}
	}
	return P(ID("commentary"), Class("commentary"), Aria("live", "polite"), g.If(!d.Replay, told))
}
