// Package console is the frame and style of the pages for admins. None of it
// reaches a player's page or an exported site.
package console

import (
	"embed"
	"io/fs"
	"net/http"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

//go:embed static
var static embed.FS

// Files returns what is served under console/.
func Files() fs.FS {
	files, _ := fs.Sub(static, "static") // the name is valid
	return files
}

// A Tab leads to one of an area's pages.
type Tab struct {
	Label string
	Path  string // from the top of the site
	Count int    // shown if above 0
}

// A Page is one page of the Studio or of operations.
type Page struct {
	Root  string // the way to the top of the site
	Area  string // "studio" or "operations"
	Title string
	Who   string // whoever is signed in; with nobody, the areas are not offered
	// Subject stands before the tabs: a game's title, say. It may be nil, as may Head.
	Subject, Head g.Node
	Tabs          []Tab
	Tab           string // the current one's label
}

// Write sends the page.
func (p Page) Write(w http.ResponseWriter, status int, body ...g.Node) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = p.document(body).Render(w) // the only failure is a client that has gone
}

func (p Page) document(body g.Group) g.Node {
	area := func(name, label string) g.Node {
		return A(Href(p.Root+name), g.If(name == p.Area, Aria("current", "true")), g.Text(label))
	}
	return Doctype(HTML(Lang("en"),
		Head(Meta(Charset("utf-8")), Meta(Name("viewport"), Content("width=device-width, initial-scale=1")),
			TitleEl(g.Text(p.Title+" · Deckwright")), Link(Rel("icon"), Href(p.Root+"static/icon.svg")),
			Link(Rel("stylesheet"), Href(p.Root+"console/console.css")), p.Head),
		Body(
			Header(Class("masthead"),
				A(Class("brand"), Href(p.Root+"./"), g.Text("Deckwright")),
				g.If(p.Who != "", Nav(Aria("label", "Areas"), area("studio", "Studio"), area("operations", "Operations"))),
				Span(Class("who"), g.Text(p.Who))),
			g.If(len(p.Tabs) > 0, Nav(Class("tabs"), Aria("label", "Pages"), p.Subject, g.Map(p.Tabs, p.tab))),
			Main(ID("page"), body))))
}

func (p Page) tab(t Tab) g.Node {
	return A(Href(p.Root+t.Path), g.If(t.Label == p.Tab, Aria("current", "page")), g.Text(t.Label),
		g.If(t.Count > 0, Span(Class("count"), g.Textf("%d", t.Count))))
}

// A Tone colours a badge or a notice.
type Tone string

// The tones.
const (
	Plain Tone = "plain"
	Good  Tone = "good"
	Warn  Tone = "warn"
	Bad   Tone = "bad"
)

// Heading is a page's title, a line about it, and what can be done there.
func Heading(title, about string, actions ...g.Node) g.Node {
	return Header(Class("heading"), Div(H1(g.Text(title)), g.If(about != "", P(Class("muted"), g.Text(about)))), Div(Class("buttons"), g.Group(actions)))
}

// Panel is a titled box.
func Panel(title string, body ...g.Node) g.Node {
	return Section(Class("panel"), g.If(title != "", H2(g.Text(title))), g.Group(body))
}

// Badge is a word of status.
func Badge(tone Tone, text string) g.Node {
	return Span(Class("badge"), Data("tone", string(tone)), g.Text(text))
}

// Notice says what has happened, or what is wrong.
func Notice(tone Tone, body ...g.Node) g.Node {
	role := "status"
	if tone == Bad {
		role = "alert"
	}
	return Div(Class("notice"), Data("tone", string(tone)), Role(role), g.Group(body))
}

// Field is a control under its label.
func Field(label string, control ...g.Node) g.Node {
	return Label(Class("field"), Span(g.Text(label)), g.Group(control))
}

// Grid is a table that scrolls sideways where it must.
func Grid(label string, headers []string, rows ...g.Node) g.Node {
	return Div(Class("scrolls"), TabIndex("0"), Role("region"), Aria("label", label),
		Table(THead(Tr(g.Map(headers, func(h string) g.Node { return Th(Scope("col"), g.Text(h)) }))), TBody(rows...)))
}

// When is a moment, in UTC.
func When(t time.Time) g.Node {
	return Time(DateTime(t.UTC().Format(time.RFC3339)), g.Text(t.UTC().Format("2 Jan 2006, 15:04 UTC")))
}
