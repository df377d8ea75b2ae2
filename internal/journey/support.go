package journey

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/support"
)

func (p *page) cases() (g.Node, error) {
	cases, err := p.Desk.Of(p.ctx, p.me.ID)
	return g.Group{p.heading("support", nil),
		Div(Class("columns"),
			p.panel("support.new", p.form("support",
				p.field("subject", "support.subject", Required(), maxLength(support.MaxSubject), Value(p.r.PostFormValue("subject"))),
				p.message("", "support.text", "6"), p.submit("support.go"))),
			Div(ID("cases"), Class("column"), g.If(len(cases) == 0, P(Class("empty"), p.say("support.none"))), g.Map(cases, p.thread))),
	}, err
}

// message is a box for a case's next note, which keeps what a refused form held.
func (p *page) message(id, label, rows string) g.Node {
	return Label(Class("labelled"), Span(p.say(label)),
		Textarea(ID("text"+id), Class("field"), Name("text"), Rows(rows), Required(), maxLength(support.MaxNote), g.If(p.value("case") == id, g.Text(p.value("text")))))
}

func (p *page) thread(c support.Case) g.Node {
	status := Span(Class("label"), p.say("support.open"))
	if c.Status == support.Resolved {
		status = Span(Class("label good"), p.say("support.resolved"))
	}
	return Section(Class("panel"), Header(H2(Class("grow"), g.Text(c.Subject)), status),
		g.Map(c.Notes, func(n support.Note) g.Node {
			from := p.me.Name
			if n.FromStaff {
				from = p.words("support")
			}
			return P(Class("note"), flag("staff", n.FromStaff), Small(g.Text(from+" · "+p.ago(n.At))), g.Text(n.Text))
		}),
		p.form("support", hidden("case", c.ID), p.message(c.ID, "support.reply", "2"), Button(Class("button"), p.say("support.reply.go"))))
}

func (p *page) writeCase() (string, error) {
	if id := p.value("case"); id != "" {
		return said("support", "replied"), p.Desk.Reply(p.ctx, p.me.ID, id, p.value("text"))
	}
	_, err := p.Desk.Open(p.ctx, p.me.ID, p.Pack.ID, p.value("subject"), p.value("text"))
	return said("support", "opened"), err
}
