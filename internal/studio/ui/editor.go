package ui

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/program"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/studio"
)

// An editor is the page of one card, as its form has it.
type editor struct {
	*visit
	entry *studio.Entry // nil for a new card
	card  studio.Card
	began studio.Card // as it was opened
	seen  string
	added string
	trial studio.Trial
	// refused is why it was not saved, if that was asked.
	refused error
}

func (v *visit) open() error {
	e := &editor{visit: v, entry: v.Entry(v.r.PathValue("card"))}
	switch from := v.Entry(v.r.FormValue("from")); {
	case e.entry != nil:
		e.card, e.began, e.seen = e.entry.Card, e.entry.Card, e.entry.Seen()
	case v.r.PathValue("card") != "":
		return dw.Errorf(studio.Unknown, "There is no card %.64q.", v.r.PathValue("card"))
	case from != nil:
		e.card = maps.Clone(from.Card)
		e.card["id"], e.card["name"] = "", from.Card.Text("name")+" II"
	default:
		e.card = newCard(v.Bench)
	}
	return e.draw()
}

// newCard has the first card's kind and numbers, so that unless its game asks for more it is drawn from the start.
func newCard(b *studio.Bench) studio.Card {
	card, _ := blank(b.Shape).(map[string]any)
	card["name"] = "New card"
	for _, f := range b.Shape.Fields {
		if len(b.Entries) > 0 && b.Entries[0].Card[f.Name] != nil && (f.Shape.Form == source.Whole || slices.Contains(facets, f.Name)) {
			card[f.Name] = b.Entries[0].Card[f.Name]
		}
	}
	return card
}

func (v *visit) edit() error {
	if err := v.r.ParseForm(); err != nil {
		return dw.Errorf(studio.Refused, "The form cannot be read: %v.", err)
	}
	form := v.r.PostForm
	e := &editor{visit: v, entry: v.Entry(v.r.PathValue("card")), seen: form.Get("seen")}
	_ = json.Unmarshal([]byte(form.Get("began")), &e.began) // without it, every field counts as changed
	e.card, e.added = fill(form, v.Shape)
	if id := v.r.PathValue("card"); e.entry != nil {
		e.card["id"], e.seen = id, cmp.Or(e.seen, "nothing")
	} else { // one that was discarded meanwhile is saved as new
		e.seen = ""
	}
	if !form.Has("save") && !form.Has("over") {
		return e.draw()
	}
	if e.entry != nil && form.Get("over") == e.entry.Seen() {
		trial, err := v.Try(e.card)
		if err != nil {
			return err
		}
		e.card, e.began, e.seen = trial.Card.Over(e.entry.Card, e.began), e.entry.Card, e.entry.Seen()
	}
	card := e.named()
	if e.refused = v.Save(v.r.Context(), v.actor(), studio.Edit{Card: card, Seen: e.seen}); e.refused == nil {
		return v.redirect(cardPage(card.ID()) + "?" + url.Values{"theme": {form.Get("theme")}, "saved": {""}}.Encode())
	}
	if now, err := v.Game.Bench(v.r.Context()); err == nil { // to show what got there first
		v.Bench, e.entry = now, now.Entry(v.r.PathValue("card"))
	}
	return e.draw()
}

// named gives a new card that has no id one from its name.
func (e *editor) named() studio.Card {
	card := maps.Clone(e.card)
	card["id"] = cmp.Or(card.ID(), source.Slug(card.Text("name")))
	return card
}

func (e *editor) draw() (err error) {
	card := e.named()
	if taken := e.Entry(card.ID()); e.entry == nil && taken != nil {
		e.trial = studio.Trial{Card: card, Changed: true, Findings: studio.Taken(taken)}
	} else if e.trial, err = e.Try(card); err != nil {
		return err
	}
	notice, status := e.refusal(e.refused)
	if faults, ok := errors.AsType[studio.Findings](e.refused); ok {
		notice, e.trial.Findings = console.Notice(console.Bad, g.Text("The card does not bake, so it was not saved.")), faults
	} else if notice == nil && e.refused != nil {
		e.Log.ErrorContext(e.r.Context(), "a card was not saved", "error", e.refused)
		notice, status = console.Notice(console.Bad, g.Text("The server failed, so the card may not be saved. Try again.")), http.StatusInternalServerError
	}
	if e.entry != nil && e.entry.Seen() != e.seen {
		notice = e.conflict()
	} else if e.r.URL.Query().Has("saved") {
		notice = console.Notice(console.Good, ID("saved"), g.Text(map[bool]string{true: "Saved to its file.", false: "Saved."}[e.OnDisk()]))
	}
	own := e.trial.Findings.Of(card.ID())
	if !e.trial.Changed {
		own = append(own, e.fromLastCheck(own)...)
	}
	f := &form{visit: e.visit, unplaced: slices.Clone(own), added: e.added, isNew: e.entry == nil, suggestions: map[string][]string{}}
	address := e.to("new")
	if e.entry != nil {
		address = e.to(cardPage(card.ID()))
	}
	began, _ := json.Marshal(e.began) // text always marshals
	title := cmp.Or(card.Text("name"), "Unnamed card")
	e.write(cmp.Or(status, http.StatusOK), cardsTab, title,
		e.heading(title), Div(ID("notices"), Class("stack"), notice, e.unpublishable(), e.outdated(), e.elsewhere(card.ID())), e.stages(),
		Div(ID("workbench"), Class("workbench"), e.preview(card.ID()),
			Form(ID("editor"), Class("stack"), Method("post"), Action(address), g.Attr("novalidate"), AutoComplete("off"), g.If(e.trial.Changed, Data("unsaved", "")),
				e.saveBar(len(own)), hidden("seen", e.seen), hidden("began", string(began)), f.card(e.card))))
	return nil
}

// fromLastCheck returns what only a whole gate could find in this card, such as a fault in its picture.
func (e *editor) fromLastCheck(known studio.Findings) (more studio.Findings) {
	jobs, _ := e.Jobs(e.r.Context()) // the page is of use without them
	if at := slices.IndexFunc(jobs, func(j studio.Job) bool { return j.Kind == studio.Check }); at >= 0 && e.entry != nil && jobs[at].Judges(e.entry.Card) {
		for _, verdict := range jobs[at].Gates {
			more = append(more, verdict.Findings.Of(e.entry.Card.ID())...)
		}
	}
	return slices.DeleteFunc(more, func(f studio.Finding) bool { return slices.Contains(known, f) })
}

// saveBar comes first in the form, so that Enter saves.
func (e *editor) saveBar(findings int) g.Node {
	state := "No unsaved changes"
	switch {
	case e.entry != nil && e.entry.Stage == studio.Deprecated:
		state = "A deprecated card does not change"
	case e.trial.Changed && e.entry != nil && e.entry.Stage != studio.Draft && e.entry.Stage.Before(studio.Published):
		state = "Saving sends it back to Draft"
	case e.trial.Changed:
		state = "Unsaved changes"
	}
	verdict := console.Badge(console.Good, "No findings")
	switch {
	case e.entry != nil && e.entry.Seen() != e.seen:
		verdict = A(Href("#conflict"), console.Badge(console.Warn, "Changed by somebody else"))
	case e.trial.Pack == nil:
		verdict = console.Badge(console.Bad, "Does not bake")
	case findings > 0:
		verdict = console.Badge(console.Bad, counted(findings, "finding"))
	}
	return Div(ID("save-bar"), Class("save-bar"), button("Save draft", ID("save"), Name("save"), primary, Aria("keyshortcuts", "Control+S")),
		NoScript(button("Preview")), Span(ID("state"), Class("muted"), Role("status"), g.Text(state)), verdict)
}

func (e *editor) heading(title string) g.Node {
	if e.entry == nil {
		return console.Heading(title, "A new card. Its id is made from its name, unless you give one.")
	}
	id, about := e.entry.Card.ID(), "As published."
	switch {
	case e.entry.Actor != "":
		about = "Last changed by " + e.who(e.entry.Actor) + ", " + e.entry.Updated.UTC().Format("2 Jan 15:04 UTC") + "."
	case e.entry.Pending:
		about = "Changed in its file."
	}
	return console.Heading(title, about,
		link("Copy", e.to("new")+"?from="+url.QueryEscape(id)),
		link("Try it in the lab", e.to("lab")+"?card="+url.QueryEscape(id), ID("try"), Target("_blank"), g.If(e.trial.Changed, Title("The lab has the card as it was last saved"))),
		g.If(e.entry.Pending, e.action("compare", hidden("card", id), button("What does this change do?", ID("compare"), e.onceSaved()))))
}

func (e *editor) onceSaved() g.Node {
	return g.If(e.trial.Changed, g.Group{Disabled(), Title("Save the card first")})
}

func (e *editor) conflict() g.Node {
	who := "Somebody has edited this card's file"
	if e.entry.Actor != "" {
		who = e.who(e.entry.Actor) + " has changed this card"
	} else if !e.OnDisk() {
		who = "This card's draft has been published or discarded"
	}
	theirs, yours := studio.Changes(e.began, e.entry.Card, e.Shape), studio.Changes(e.entry.Card, e.trial.Card.Over(e.entry.Card, e.began), e.Shape)
	return console.Notice(console.Warn, ID("conflict"),
		P(Strong(g.Text(who+" since you opened it. ")), g.Textf("It is now at %s. Nothing of yours has been saved or lost.", e.entry.Stage)),
		g.If(len(theirs) > 0, changeTable("As you opened it", "Theirs", theirs)), g.If(len(yours) > 0, changeTable("Theirs", "Yours", yours)),
		Div(Class("buttons"), link("Take theirs", e.to(cardPage(e.entry.Card.ID())), ID("take-theirs"), Data("leaves", "")),
			button("Save my changes over theirs", ID("overwrite"), FormAttr("editor"), Name("over"), Value(e.entry.Seen()))))
}

// unpublishable warns before a new card is taken through every stage in vain.
func (e *editor) unpublishable() g.Node {
	if e.entry != nil && e.entry.Before != nil {
		return nil
	}
	_, missing := program.Chromium.Find()
	return g.If(missing != nil, console.Notice(console.Warn, ID("unpublishable"), P(Strong(g.Text("This server cannot publish a new card. ")),
		g.Text("It needs the art gate, which needs Chromium. You can still draft the card, compare it and try it in the lab."))))
}

func (e *editor) outdated() g.Node {
	if e.entry == nil || !e.entry.Outdated {
		return nil
	}
	return console.Notice(console.Warn, ID("outdated"), P(Strong(g.Text("The published card has changed since this draft was begun. ")),
		g.Text("Save the draft to keep it, or discard it.")), changeTable("Published", "Draft", studio.Changes(e.entry.Before, e.entry.Card, e.Shape)))
}

// elsewhere shows what a change does to other cards, or to the decks that have this one.
func (e *editor) elsewhere(id string) g.Node {
	others := slices.DeleteFunc(slices.Clone(e.trial.Findings), func(f studio.Finding) bool {
		return f.Card == id || e.trial.Pack != nil && f.Card != "" && slices.Contains(e.Findings(), f)
	})
	return g.If(len(others) > 0, console.Notice(console.Bad, ID("elsewhere"), P(g.Text("Beyond this card:")), e.findings(others)))
}
