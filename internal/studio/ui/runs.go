package ui

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/stats"
	"github.com/deckwright/deckwright/internal/studio"
)

func isConflict(err error) bool {
	refusal, ok := errors.AsType[*dw.Error](err)
	return ok && refusal.Code == studio.Conflict
}

func message(err error) string {
	if refusal, ok := errors.AsType[*dw.Error](err); ok {
		return refusal.Message
	}
	return err.Error()
}

func runPage(number int) string { return "runs/" + strconv.Itoa(number) }

func (v *visit) runNumber() int {
	number, _ := strconv.Atoi(v.r.PathValue("run")) // no run is number 0
	return number
}

func (v *visit) compare() error {
	q := studio.Question{Card: v.r.PostFormValue("card"), Against: v.r.PostFormValue("against"), Full: v.r.PostForm.Has("full")}
	number, err := v.Compare(v.r.Context(), v.actor(), q)
	if isConflict(err) {
		return v.redirect(runPage(number) + "?busy")
	} else if err != nil {
		return err
	}
	return v.redirect(runPage(number))
}

func (v *visit) stop() error {
	if err := v.Stop(v.r.Context(), v.actor(), v.runNumber()); err != nil {
		return err
	}
	return v.redirect(runPage(v.runNumber()))
}

func (v *visit) report() error {
	page, err := v.Report(v.r.Context(), v.runNumber())
	if err == nil {
		v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
		v.w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'")
		_, _ = io.WriteString(v.w, page) // the only failure is a client that has gone
	}
	return err
}

func (v *visit) run() error {
	job, err := v.Job(v.r.Context(), v.runNumber())
	if err != nil {
		return err
	}
	title, tab, stale := "What does this change do?", changesTab, false
	if job.Kind == studio.Check {
		title, tab = "The gates", publishTab
	}
	var onward g.Node
	for id := range job.Cards {
		e := v.Entry(id)
		if stale = stale || e == nil || e.Pending && !job.Judges(e.Card); e != nil && len(job.Cards) == 1 {
			onward = link("Back to the card", v.to(cardPage(id)), ID("back"))
		}
	}
	return v.show(tab, title,
		console.Heading(title, job.Title+". Started by "+v.who(job.Actor)+".", onward,
			g.If(job.Comparison != nil, link("The whole report", v.to(runPage(job.Number)+"/report"), ID("report")))),
		g.If(v.r.URL.Query().Has("busy"), console.Notice(console.Warn, g.Text("This comparison was already under way, so yours was not started. Wait for it or stop it, and then ask again."))),
		g.If(stale, console.Notice(console.Warn, g.Text("A card has changed since this was run."))),
		g.If(job.Comparison == nil, console.Panel("", v.progress(job), v.verdicts(job))),
		g.Iff(job.Comparison != nil, func() g.Node { return comparison(job.Comparison) }))
}

func outcome(j studio.Job) g.Node {
	switch {
	case j.State == studio.Running:
		return console.Badge(console.Warn, "Running")
	case j.State == studio.Stopped:
		return console.Badge(console.Plain, "Stopped")
	case j.Error != "":
		return console.Badge(console.Bad, "Failed")
	case j.Comparison != nil && j.Comparison.Changed:
		return console.Badge(console.Warn, "Real shifts")
	case j.Comparison != nil:
		return console.Badge(console.Plain, "Within noise")
	case slices.ContainsFunc(j.Gates, func(v studio.Verdict) bool { return v.Outcome != studio.Passed }):
		return console.Badge(console.Bad, "Refused")
	}
	return console.Badge(console.Good, "Passed")
}

// progress has the page look again for as long as the job runs.
func (v *visit) progress(j studio.Job) g.Node {
	switch {
	case j.State == studio.Stopped:
		return P(g.Text("This run was stopped, by an admin or with its server."))
	case j.Error != "":
		return console.Notice(console.Bad, g.Text("The run failed: "+j.Error))
	case j.State == studio.Finished:
		return nil
	}
	step := j.Step
	if slices.ContainsFunc(j.Gates, func(v studio.Verdict) bool { return v.Gate == step }) {
		step = "Running " + step
	}
	if j.Total > 0 {
		step += fmt.Sprintf(": %s of %s", counted(j.Done, ""), counted(j.Total, "game"))
	}
	return Div(ID("progress"), Class("progress"), Data("poll", ""),
		Div(P(g.Text(step)), Progress(Aria("label", "Progress"), g.If(j.Total > 0, g.Group{Max(strconv.Itoa(j.Total)), Value(strconv.Itoa(j.Done))}))),
		v.action(runPage(j.Number)+"/stop", button("Stop", ID("stop"))), NoScript(link("Look again", "")))
}

func (v *visit) verdicts(j studio.Job) g.Node {
	tones := map[string]console.Tone{studio.Waiting: console.Plain, studio.Passed: console.Good, studio.Failed: console.Bad, studio.Skipped: console.Warn}
	return g.If(len(j.Gates) > 0, Ul(Class("verdicts"), g.Map(j.Gates, func(verdict studio.Verdict) g.Node {
		badge := console.Badge(tones[verdict.Outcome], label(verdict.Outcome))
		if j.State == studio.Running && j.Step == verdict.Gate && verdict.Outcome == studio.Waiting {
			badge = console.Badge(console.Warn, "Running")
		}
		return Li(ID("gate-"+verdict.Gate), Data("outcome", verdict.Outcome), B(g.Text(verdict.Gate)), Span(badge),
			Div(P(Class("muted"), g.Text(verdict.Summary)), g.If(len(verdict.Findings) > 0, v.findings(verdict.Findings))))
	})))
}

func comparison(c *studio.Comparison) g.Node {
	moved := slices.DeleteFunc(slices.Clone(c.Shifts), func(s balance.Shift) bool { return !s.Real })
	still := slices.DeleteFunc(slices.Clone(c.Shifts), func(s balance.Shift) bool { return s.Real })
	tone, headline := console.Good, "No measure moved by more than luck would move it."
	if len(moved) > 0 {
		tone, headline = console.Warn, counted(len(moved), "measure")+" really moved."
	}
	lines := func(texts []string) g.Node {
		return Ul(g.Map(texts, func(text string) g.Node { return Li(g.Text(label(text) + ".")) }))
	}
	return Div(ID("comparison"), Class("stack"),
		console.Notice(tone, P(Strong(g.Text(headline+" ")), g.Textf("Bots played %s with the change, and the same deals without it.", balance.Count(c.Games, "game")))),
		g.If(len(c.Outside) > 0, console.Notice(console.Bad, P(Strong(g.Text("With the change, the balance gate's bands do not hold:"))), lines(c.Outside))),
		g.If(len(moved) > 0, console.Panel("Real shifts", shifts(moved))),
		g.If(len(still) > 0, console.Panel("Within noise", shifts(still))),
		console.Panel("What was changed", Ul(g.Map(c.Edits, func(edit bake.Edit) g.Node { return Li(Code(g.Text(edit.String()))) }))),
		g.If(len(c.Warnings) > 0, Details(Class("panel muted"), Summary(g.Text(counted(len(c.Warnings), "caution"))), lines(c.Warnings))))
}

// shifts draws each one's interval about the line of no change. Rates share a scale, and other numbers have their own.
func shifts(all []balance.Shift) g.Node {
	reach := func(s balance.Shift) float64 {
		return min(max(math.Abs(s.By.Low), math.Abs(s.By.High)), stats.Unbounded)
	}
	widest := 0.01
	for _, s := range all {
		if s.Unit != balance.Number {
			widest = max(widest, min(reach(s), 1))
		}
	}
	return Ul(Class("shifts"), g.Map(all, func(s balance.Shift) g.Node {
		scale, by := widest, s.ByUnit().Format(s.By.Value)
		if s.Unit == balance.Number {
			scale, by = max(reach(s), 0.01), fmt.Sprintf("%+.2f", s.By.Value)
		}
		at := func(value float64) float64 { return 50 + 48*min(max(value/scale, -1), 1) }
		return Li(g.If(s.Real, Data("real", "")),
			Span(B(g.Text(label(s.Name))), Small(Class("muted"), g.Text(s.Unit.Format(s.Before.Value)+" → "+s.Unit.Format(s.After.Value)))),
			Span(Class("interval"), Aria("hidden", "true"), Style(fmt.Sprintf("--low:%.1f%%;--at:%.1f%%;--high:%.1f%%", at(s.By.Low), at(s.By.Value), at(s.By.High)))),
			Span(B(g.Text(by)), Small(Class("muted"), g.Text(s.ByUnit().Range(s.By.Low, s.By.High)))))
	}))
}
