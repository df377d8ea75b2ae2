package ui

import (
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/studio"
)

func (e *editor) stages() g.Node {
	if e.entry == nil {
		return nil
	}
	entry, back := e.entry, hidden("back", cardPage(e.entry.Card.ID()))
	move := func(id, text string, to studio.Stage, more ...g.Node) g.Node {
		return e.action("stage", back, button(text, ID(id), Name("step"), Value(step(entry, to)), e.onceSaved(), g.Group(more)))
	}
	var onward g.Node
	switch next := entry.Stage.Next(); {
	case next == studio.Deprecated:
		onward = move("deprecate", "Deprecate", next)
	case next != "":
		onward = move("advance", "Move to "+string(next), next, primary)
	case entry.Pending:
		onward = link("Go to publishing", e.to("publish"), ID("to-publishing"), primary)
	}
	return Section(ID("stages"), Class("panel stages"), Aria("label", "Stage"),
		Ol(g.Map(studio.Stages, func(stage studio.Stage) g.Node {
			return Li(g.If(stage == entry.Stage, Aria("current", "step")), g.If(stage.Before(entry.Stage), Data("passed", "")), Span(g.Text(string(stage))))
		})),
		Div(Class("buttons"),
			g.If(entry.Pending && (entry.Actor != "" || !entry.Card.Equal(entry.Before)),
				e.action("discard", hidden("card", entry.Card.ID()), hidden("seen", entry.Seen()), Data("confirm", "Give up the unpublished change to this card?"),
					Button(ID("discard"), Class("button quiet"), g.Text("Discard")))),
			g.If(entry.Stage != studio.Draft && entry.Stage.Before(studio.Published), move("return", "Back to Draft", studio.Draft)), onward))
}

// step is a [studio.Step] as the value of a control.
func step(e *studio.Entry, to studio.Stage) string {
	return e.Card.ID() + " " + e.Seen() + " " + string(to)
}

func (v *visit) move() error {
	back := v.r.PostFormValue("back")
	var steps []studio.Step
	for _, value := range v.r.PostForm["step"] {
		card, rest, _ := strings.Cut(value, " ")
		seen, to, _ := strings.Cut(rest, " ")
		steps = append(steps, studio.Step{Card: card, Seen: seen, To: studio.Stage(to)})
	}
	if err := v.Move(v.r.Context(), v.actor(), steps...); err != nil {
		return err
	}
	if len(steps) == 0 || back != cardPage(steps[0].Card) {
		back = "publish"
	}
	return v.redirect(back)
}

func (v *visit) discard() error {
	id := v.r.PostFormValue("card")
	if err := v.Discard(v.r.Context(), v.actor(), id, v.r.PostFormValue("seen")); err != nil {
		return err
	}
	if e := v.Entry(id); e == nil || e.Before == nil {
		return v.redirect("")
	}
	return v.redirect(cardPage(id))
}
