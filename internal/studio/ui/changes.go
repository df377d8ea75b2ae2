package ui

import (
	"io"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/studio"
	"github.com/deckwright/deckwright/pack"
)

func revisionName(r studio.Revision) string {
	if r.Live {
		return r.Name + " (live)"
	}
	return r.Name
}

// drawnChanges bounds the page's weight. Cards after these have their fields listed.
const drawnChanges = 40

func (v *visit) changes() error {
	if len(v.Faults) > 0 {
		return v.show(changesTab, "Changes", v.faults())
	}
	against, err := v.Revision(v.r.FormValue("against"))
	if err != nil {
		return err
	}
	diff, err := v.Diff(v.r.Context(), against)
	if err != nil {
		return err
	}
	var cards g.Group
	for i, card := range diff.Cards {
		cards = append(cards, v.changed(card, diff.Before, against, i < drawnChanges))
	}
	return v.show(changesTab, "Changes",
		console.Heading("Changes", "How the cards, with every draft, differ from a revision."),
		Form(ID("filters"), Class("fields"), Data("follows", "results"),
			console.Field("Against", Select(ID("against"), Name("against"), g.Map(v.Revisions(), func(r studio.Revision) g.Node { return option(r.Key, revisionName(r), against.Key) }))),
			NoScript(button("Show"))),
		Div(ID("results"), Class("stack"),
			g.If(v.Edition.Pack.GameplayHash != against.Gameplay, v.question(against)),
			g.If(diff.LooksUnknown, P(Class("muted"), g.Text(against.Name+" kept only its gameplay, so it is shown with the names and pictures that are published now."))),
			g.If(len(diff.Cards)+len(diff.Rules) == 0, P(Class("empty"), g.Text("No card differs."))),
			g.If(len(diff.Rules) > 0, console.Panel("The game's numbers", changeTable(against.Name, "Now", diff.Rules))), cards))
}

func (v *visit) question(against studio.Revision) g.Node {
	return v.action("compare", Class("panel ask"), hidden("against", against.Key),
		P(g.Text("Bots play the same deals with and without all of this, and the Studio says which measures really moved.")),
		Div(Class("buttons"), button("Play every run in full", Name("full")), button("What do these changes do?", ID("compare"), primary)))
}

func (v *visit) changed(card studio.CardDiff, before *pack.Pack, against studio.Revision, drawn bool) g.Node {
	title, e := g.Text(card.ID), v.Entry(card.ID)
	var stage g.Node
	if e != nil {
		title, stage = A(Href(v.to(cardPage(card.ID))), g.Text(e.Card.Text("name"))), stageBadge(e)
	}
	return Section(ID("change-"+card.ID), Class("panel change"),
		g.Iff(drawn, func() g.Node {
			return Div(Class("pair"), g.If(!card.Added, Figure(v.face(before, "", card.ID), FigCaption(g.Text(against.Name)))),
				g.If(!card.Removed, Figure(v.face(v.Edition.Pack, "", card.ID), FigCaption(g.Text("Now")))))
		}),
		Div(Class("stack"), Header(Class("row"), H2(title), stage, g.If(card.Added, console.Badge(console.Good, "New")), g.If(card.Removed, console.Badge(console.Bad, "Removed"))),
			g.If(!card.Removed, changeTable(against.Name, "Now", card.Changes))))
}

func (v *visit) history() error {
	jobs, err := v.Jobs(v.r.Context())
	if err != nil {
		return err
	}
	var notice g.Node
	if v.r.URL.Query().Has("published") {
		notice = console.Notice(console.Good, ID("published"), P(Strong(g.Text("Published. ")), g.Text("New matches use it, and those under way keep their own revision.")),
			g.If(v.Edition.Service != nil, P(g.Text("A ranked season keeps the revision that it is pinned to, until you pin it to this one in "), A(Href(v.root+"operations"), g.Text("Operations")), g.Text("."))))
	}
	return v.show(historyTab, "History", console.Heading("History", "A published revision never changes, so every record made with it replays for good."), notice,
		console.Panel("Revisions", console.Grid("Revisions", []string{"Revision", "Gameplay", "Published", "What changed", "Actions"}, g.Map(v.Revisions(), v.revisionRow))),
		g.If(len(jobs) > 0, console.Panel("Runs", console.Grid("Runs", []string{"Run", "Outcome", "By", "Started"}, g.Map(jobs, func(j studio.Job) g.Node {
			return Tr(Th(Scope("row"), A(Href(v.to("runs/"+strconv.Itoa(j.Number))), g.Text(j.Title))), Td(outcome(j)), Td(g.Text(v.who(j.Actor))), Td(console.When(j.Started)))
		})))))
}

func (v *visit) revisionRow(r studio.Revision) g.Node {
	made, what := Span(Class("muted"), g.Text("With the content")), g.Node(nil)
	if p := r.Published; p != nil {
		made = g.Group{console.When(p.Made), Br(), Small(Class("muted"), g.Text(v.who(p.Actor)))}
		what = g.Group{g.If(p.Note != "", P(g.Text(p.Note))), Small(Class("muted"), g.Text(counted(len(p.Fresh), "card")))}
	}
	return Tr(ID("revision-"+r.Key), Th(Scope("row"), g.Text(r.Name+" "), g.If(r.Live, console.Badge(console.Good, "Live"))),
		Td(Code(Title(r.Gameplay), g.Textf("%.8s", r.Gameplay))), Td(made), Td(what),
		Td(Div(Class("row"), link("Diff", v.to("changes")+"?against="+r.Key), link("Download", v.to("history/"+r.Key)), g.If(v.Restorable(r), v.restorer(r)))))
}

func (v *visit) restorer(r studio.Revision) g.Node {
	return v.action("restore", hidden("revision", r.Key), button("Bring back as drafts"))
}

func (v *visit) superseded() g.Node {
	r, ok := v.Superseded()
	return g.Iff(ok, func() g.Node {
		return console.Notice(console.Warn, ID("superseded"), P(Strong(g.Text(r.Name+" is no longer live. ")),
			g.Text("This server was started with other gameplay than it was made from, which lacks some of its changes.")), v.restorer(r))
	})
}

func (v *visit) restore() error {
	if err := v.Restore(v.r.Context(), v.actor(), v.r.PostFormValue("revision")); err != nil {
		return err
	}
	return v.redirect("changes")
}

func (v *visit) revisionFile() error {
	r, err := v.Revision(v.r.PathValue("revision"))
	if err == nil {
		_, _ = v.attachment(r.Gameplay+".json", "application/json").Write(r.Text()) // the only failure is a client that has gone
	}
	return err
}

func (v *visit) attachment(name, mediaType string) io.Writer {
	v.w.Header().Set("Content-Type", mediaType)
	v.w.Header().Set("Content-Disposition", `attachment; filename="`+v.ID+"-"+name+`"`)
	return v.w
}
