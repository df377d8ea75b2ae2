package operations

import (
	"cmp"
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/support"
)

const casesShown = 50

func casesPage(v *visit) (g.Group, error) {
	v.title, v.tab = "Open cases", "Support"
	status, about, other := support.Open, "The one that has waited longest comes first.", link("Resolved cases", v.to("cases?status=resolved"))
	if v.r.FormValue("status") == support.Resolved {
		v.title, status, about, other = "Resolved cases", support.Resolved, "A case opens again if its player adds to it.", link("Open cases", v.to("cases"))
	}
	skip, err := whole("skip", v.r.FormValue("skip"))
	if err != nil {
		return nil, err
	}
	skip = max(0, skip)
	cases, err := v.Desk.With(v.ctx, status, skip, casesShown+1)
	return g.Group{
		console.Heading(v.title, about, other),
		console.Panel("", v.caseGrid(cases[:min(len(cases), casesShown)], "No case is "+status+"."),
			g.If(len(cases) > casesShown, buttons(link("More", v.to(fmt.Sprintf("cases?status=%s&skip=%d", status, skip+casesShown)))))),
	}, err
}

func (v *visit) caseGrid(cases []support.Case, ifNone string) g.Node {
	return grid("Cases", ifNone, []string{"Subject", "Status", "Player", "Last changed"}, cases, func(c support.Case) g.Node {
		v.names[c.Account] = c.Name
		return Tr(Th(Scope("row"), Class("prose"), A(Href(v.to("cases/"+c.ID)), g.Text(c.Subject))), Td(caseBadge(c)), Td(v.who(c.Account)), Td(console.When(c.Changed)))
	})
}

func caseBadge(c support.Case) g.Node {
	switch {
	case c.Status == support.Resolved:
		return console.Badge(console.Good, "resolved")
	case c.Waiting():
		return console.Badge(console.Warn, "open, awaiting us")
	}
	return console.Badge(console.Plain, "open, answered")
}

func casePage(v *visit) (g.Group, error) {
	v.title, v.tab = "Case", "Support"
	c, err := v.Desk.Case(v.ctx, v.r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	v.title = c.Subject
	f, turn := v.form("cases/"+c.ID, "answer", ""), button("Resolve", Name("status"), Value(support.Resolved))
	if c.Status == support.Resolved {
		turn = button("Open again", Name("status"), Value(support.Open))
	}
	return g.Group{
		console.Heading(c.Subject, ""),
		Div(Class("aside"),
			console.Panel("", Ol(Class("notes"), g.Map(c.Notes, func(n support.Note) g.Node {
				return Li(g.If(n.FromStaff, Data("staff", "")), P(Class("muted"), v.who(cmp.Or(n.Staff, c.Account)), g.Text(" · "), console.When(n.At)), P(Class("said"), g.Text(n.Text)))
			})), f.draw(
				console.Field("Add a note, which the player will see", Textarea(Name("note"), Rows("4"), MaxLength(strconv.Itoa(support.MaxNote)), g.Text(f.value("note", "")))),
				buttons(button("Send", primary, Name("status"), Value(c.Status)), turn))),
			console.Panel("", Dl(Class("facts"), fact("Status", caseBadge(c)), fact("Player", v.who(c.Account)),
				g.If(c.Game != "", fact("Game", g.Text(c.Game))), fact("Opened", console.When(c.Opened)), fact("Case", Code(g.Text(c.ID)))))),
	}, nil
}

func answerCase(v *visit) (string, error) {
	id := v.r.PathValue("id")
	return "cases/" + id + "?done=saved", v.Desk.Answer(v.ctx, v.caller.ID, id, v.field("status"), v.field("note"))
}
