package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
)

// guiding reports the first room of a guided Delve.
func (d *delve) guiding() bool { return d.Mode == guided && d.view.Room == 1 && !d.Replay }

// lesson is the guide's word for this moment. It follows the board rather than a
// script, so it still makes sense to a player who ignores it.
func (d *delve) lesson() g.Node {
	if !d.guiding() {
		return nil
	}
	v := d.view
	return P(ID("lesson"), Class("lesson"), Role("status"), B(d.Say("lesson.title")),
		Span(d.Say("lesson."+d.topic(), "last", d.word(v.Last), "next", d.word(v.Needs()), "times", times(v.Links[min(v.Chain, len(v.Links)-1)]),
			"free", v.Clock.FreeTurns, "weak", d.word(v.Foe.Force.Before()))))
}

func (d *delve) topic() string {
	v := d.view
	switch lit := d.extender() != nil; {
	case !v.InFight():
		return "doors"
	case v.Phase == rules.InHarmony:
		return "boon"
	case d.keeping() && v.Turn == 1:
		return "keep"
	case d.keeping():
		return "intent"
	case v.Turn == 1 && v.Chain == 0:
		return "start"
	case lit && v.Chain == rules.HarmonyLink-1:
		return "harmony"
	case lit && v.Turn == 1 && v.Chain == 1:
		return "link"
	case lit && v.Turn == 1:
		return "forces"
	case v.Turn > 2:
		return "clock"
	case v.Chain == 0:
		return "afresh"
	case !lit:
		return "unlit"
	}
	return "weakness"
}

// extender returns the strongest card in hand of the Force that the chain needs, or nil.
func (d *delve) extender() (best *rules.Card) {
	for _, c := range d.view.Hand() {
		if force, _ := d.view.Link(c); force == d.view.Needs() && (best == nil || c.Power > best.Power) {
			best = c
		}
	}
	return best
}

// advice is the move that the guide points at, or "".
func (d *delve) advice() string {
	if !d.guiding() || d.view.Phase != rules.Fighting || d.view.Turn > 2 || d.extender() == nil {
		return ""
	}
	if d.keeping() {
		return "keep " + d.extender().ID
	}
	return "play " + d.extender().ID
}
