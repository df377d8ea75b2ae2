package ui

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/studio"
)

// pipeline shows where every change has got to, and publishes those that are Staged.
func (v *visit) pipeline() error {
	jobs, err := v.Jobs(v.r.Context())
	if err != nil {
		return err
	}
	return v.show(publishTab, "Publish", console.Heading("Publish", "A change moves on one stage at a time. Those that are Staged are checked and published together."),
		Div(Class("board"), g.Map(studio.Stages[:slices.Index(studio.Stages, studio.Published)], v.column)), v.release(jobs))
}

func (v *visit) column(stage studio.Stage) g.Node {
	entries := slices.DeleteFunc(v.Pending(), func(e *studio.Entry) bool {
		return e.Stage != stage && (stage != studio.Staged || e.Stage != studio.Deprecated)
	})
	next := stage.Next()
	return v.action("stage", ID("column-"+strings.ToLower(strings.Fields(string(stage))[0])), Class("panel"), g.If(len(entries) == 0, Data("empty", "")),
		H2(g.Text(string(stage)), g.If(len(entries) > 0, Span(Class("count"), g.Textf("%d", len(entries))))),
		Ul(g.Map(entries, func(e *studio.Entry) g.Node {
			name, faults := e.Card.Text("name"), len(v.Findings().Of(e.Card.ID()))
			return Li(g.If(next != "", Input(Type("checkbox"), Name("step"), Value(step(e, next)), Aria("label", "Move "+name), Checked())),
				Span(A(Href(v.to(cardPage(e.Card.ID()))), g.Text(name)), g.Text(" "), g.If(e.Stage == studio.Deprecated, stageBadge(e)),
					g.If(faults > 0, console.Badge(console.Bad, counted(faults, "finding")))))
		})),
		g.If(len(entries) > 0 && next != "", button("To "+string(next)+" →")))
}

func (v *visit) release(jobs []studio.Job) g.Node {
	release, err := v.Release()
	if findings, ok := errors.AsType[studio.Findings](err); ok {
		return console.Notice(console.Bad, P(g.Text("The Staged cards do not bake by themselves. They may need a draft that is not yet Staged.")), v.findings(findings))
	} else if err != nil {
		return P(ID("release"), Class("empty"), g.Text(message(err)))
	}
	at := slices.IndexFunc(jobs, func(j studio.Job) bool {
		return j.Kind == studio.Check && (j.Subject == release.Key || j.State == studio.Running)
	})
	if at < 0 {
		return Section(ID("release"), Class("panel"), H2(g.Text("The gates")),
			P(g.Textf("Publishing needs %s to pass, on exactly these cards. A gate that is skipped blocks.", strings.Join(release.Gates, ", "))),
			v.action("check", button("Run the gates", ID("check"), primary)))
	}
	job := jobs[at]
	var next g.Node
	switch {
	case job.Clears(release):
		next = v.action("publish", Class("fields"), hidden("check", strconv.Itoa(job.Number)),
			console.Field("A note for the history", Input(ID("note"), Type("text"), Name("note"), MaxLength("300"), AutoComplete("off"))),
			button("Publish "+counted(len(release.Entries), "card"), ID("publish"), primary))
	case job.State != studio.Running:
		next = Div(Class("row"), v.action("check", button("Run the gates again", ID("check"))), P(ID("blocked"), g.Text("Nothing can be published until every gate has passed.")))
	}
	return Section(ID("release"), Class("panel"), Header(Class("row"), H2(g.Text(job.Title)), outcome(job)), v.progress(job), v.verdicts(job), next)
}

func (v *visit) check() error {
	_, err := v.Check(v.r.Context(), v.actor())
	if err != nil && !isConflict(err) { // the page shows the run that is in the way
		return err
	}
	return v.redirect("publish")
}

func (v *visit) publish() error {
	check, _ := strconv.Atoi(v.r.PostFormValue("check"))
	if err := v.Publish(v.r.Context(), v.actor(), check, v.r.PostFormValue("note")); err != nil {
		return err
	}
	return v.redirect("history?published")
}
