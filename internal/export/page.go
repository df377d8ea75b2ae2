package export

import (
	"bytes"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/pack"
)

// policy is the server's, as far as a page can set it, and lets WebAssembly run.
const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'"

func (s *Site) page(p *pack.Pack) []byte {
	title, scripts := p.Title, s.appDir()+"static/site/"
	if s.Draft {
		title += " (draft)"
	}
	var html bytes.Buffer
	_ = browser.Shell{
		Root: s.appDir(), Title: title, Screen: s.screenAddress(),
		Head: g.Group{
			Meta(g.Attr("http-equiv", "Content-Security-Policy"), Content(policy)),
			Meta(Name("description"), Content(p.Summary)),
			Link(Rel("stylesheet"), Href(scripts+"site.css")),
			Script(Defer(), Src(scripts+"from-disk.js")),
		},
		Body:    g.Group{Data("standalone", ""), Data("version", s.Version), g.If(s.Draft, P(ID("draft"), g.Text("Draft")))},
		Waiting: s.loading(p),
	}.Page(p).Render(&html) // a Buffer never fails
	return html.Bytes()
}

// loading holds the words for each state, and the script chooses among them.
func (s *Site) loading(p *pack.Pack) g.Node {
	return Div(ID("loading"), Data("state", "loading"), Role("status"),
		H1(g.Text(p.Title)), P(Class("summary"), g.Text(p.Summary)),
		Div(Data("when", "loading"),
			Progress(Value("0"), Max(strconv.Itoa(s.wasmSize)), Aria("label", "Loading")),
			P(Class("muted"), g.Text("Loading…"))),
		Div(Data("when", "failed"),
			P(Class("bad"), g.Text("The game could not start. It needs WebAssembly, and a connection for the first visit. Reload to try again: your save is untouched.")),
			P(ID("loading-cause"), Class("muted"))),
		Div(Data("when", "from-disk"),
			P(Class("bad"), g.Text("Browsers will not run this game straight from a folder.")),
			P(g.Text("Upload the folder to any web host, or run "), Code(g.Text("python3 -m http.server")), g.Text(" in it and open the address shown."))))
}
