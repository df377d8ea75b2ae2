package ui

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// logLength is how many moves the log goes back.
const logLength = 40

// Narrate says what the latest move did.
func Narrate(scene *table.Scene) g.Node {
	d := newDelve(scene)
	return P(d.narrate(d.Latest()))
}

// Recap sums a Delve up in a line.
func Recap(scene *table.Scene) g.Node {
	d := newDelve(scene)
	return g.Text(d.verdict() + ". " + d.whereabouts())
}

func (d *delve) log() g.Node {
	var entries g.Group
	for end := len(d.Events); end > 0 && len(entries) < logLength; {
		start := end - 1
		for start > 0 && d.Events[start-1].Move == d.Events[start].Move {
			start--
		}
		entries, end = append(entries, Li(d.narrate(d.Events[start:end]))), start
	}
	return d.Dialog("journal", d.Words("table.log"), Ol(Class("journal"), TabIndex("0"), Aria("label", d.Words("table.log")), entries))
}

// narrate gives a sentence to each actor in turn: who did it, and what came of it.
func (d *delve) narrate(events []dw.Event) (told g.Group) {
	for len(events) > 0 {
		first := events[0]
		n := 1 + slices.IndexFunc(events[1:], func(e dw.Event) bool { return d.actor(e, first) != "" })
		if n == 0 {
			n = len(events)
		}
		actor, what := d.actor(first, dw.Event{}), d.tellAll(sum(events[:n]))
		switch events = events[n:]; {
		case actor != "" && what != "":
			told = append(told, B(g.Text(actor+":")), g.Text(" "+what+". "))
		case what != "":
			told = append(told, g.Text(what+". "))
		case actor != "" && slices.Contains(untold, first.Kind):
			told = append(told, B(g.Text(actor+". ")))
		}
	}
	return told
}

// actor names who an event is about, or is "" if it carries on from the one given.
func (d *delve) actor(e, from dw.Event) string {
	switch cause := d.view.Card(e.Reason); {
	case e.Kind == rules.Began || e.Kind == rules.Drew:
		return ""
	case slices.Contains(untold, e.Kind):
		return d.headline(e)
	case e.Reason == from.Reason || slices.Contains(from.Cards, e.Reason):
		return ""
	case cause != nil:
		return d.name(cause)
	case e.Reason == "burn" || e.Reason == "delay":
		return d.Words("log." + e.Reason)
	}
	return ""
}

func (d *delve) headline(e dw.Event) string {
	if len(e.Cards) == 0 {
		return d.Words("log." + e.Kind + ".nothing")
	}
	c, what := d.view.Card(e.Cards[0]), ""
	switch e.Kind {
	case rules.Acted:
		what = d.intentName(c, rules.Intent(e.Reason))
	case rules.Chose:
		what = d.choiceLabel(c, e.Numbers.Get("choice"))
	}
	return d.Words("log."+e.Kind, "name", d.name(c), "what", what, "link", e.Numbers.Get("link"), "n", e.Numbers.Get("amount"))
}

// story returns the theme's words for a key that only some cards have, or else a stand-in.
func (k kit) story(key, otherwise string) string {
	if _, written := k.base.Theme.Words[key]; written {
		return k.base.Words(key)
	}
	return otherwise
}

func (k kit) intentName(foe *rules.Card, intent rules.Intent) string {
	if intent == rules.Signature {
		return k.story("signature."+foe.ID, k.word(intent))
	}
	return k.word(intent)
}
