// Package browser holds what every page loads: the script, the stylesheets and the fonts.
package browser

import (
	"cmp"
	"embed"
	"io/fs"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

//go:embed static
var static embed.FS

// Files returns what is served under static/.
func Files() fs.FS {
	files, _ := fs.Sub(static, "static") // the name is valid
	return files
}

// Page is an HTML document. root is the way from it to the top of the site.
func Page(root, title string, head g.Node, body ...g.Node) g.Node {
	sheets := []string{"fonts", "base", "card", "pages", "generic", "archive", "online"}
	return Doctype(HTML(Lang("en"),
		Head(Meta(Charset("utf-8")), Meta(Name("viewport"), Content("width=device-width, initial-scale=1")),
			TitleEl(g.Text(title)), Link(Rel("icon"), Href(root+"static/icon.svg")),
			g.Map(sheets, func(name string) g.Node { return Link(Rel("stylesheet"), Href(root+"static/"+name+".css")) }),
			head),
		Body(body...)))
}

// A Shell is what differs between a game's page on a server and in an exported site.
type Shell struct {
	Root, Title string // as for [Page]
	Base        string // the way to the game's own address, if the page is elsewhere
	Screen      string // the address of the game's own stylesheet
	Theme       string // the address of the theme's, if it is known not to be the default
	Saves       string // added to the game's id, to keep other saves than the player's
	Head, Body  g.Node // additions; may be nil
	Waiting     g.Node // shown until the first frame; may be nil
}

// Page is empty until the script has shown the rules the save.
func (s Shell) Page(p *pack.Pack) g.Node {
	k := table.Kit{Theme: p.Theme("")}
	return Page(s.Root, s.Title,
		g.Group{
			s.Head,
			Link(Rel("stylesheet"), Href(s.Screen)),
			Link(Rel("stylesheet"), Data("theme-sheet", ""), Href(s.Base+cmp.Or(s.Theme, local.Stylesheet(p, k.Theme)))),
			Script(Type("module"), Src(s.Root+"static/main.js")),
		},
		Data("save", p.ID+s.Saves+"-v1"), s.Body,
		NoScript(P(Class("notice"), k.Say("notice.script"))),
		Div(ID("app"), Data("offline", k.Words("notice.offline")), P(ID("notice"), Class("notice"), Role("alert")), s.Waiting))
}
