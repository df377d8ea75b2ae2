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
		Body:    g.Group{Data("standalone", ""), Data("version", s.Version), g.If(s.Draft, P(ID("draft"), g.Text(p.Theme("").Say("site.draft").String())))},
		Waiting: s.loading(p),
	}.Page(p).Render(&html) // a Buffer never fails
	return html.Bytes()
}

// loading holds the words for each state, and the script chooses among them.
func (s *Site) loading(p *pack.Pack) g.Node {
	say := func(key string) string { return p.Theme("").Say(key, "title", p.Title).String() }
	return Div(ID("loading"), Data("state", "loading"), Role("status"),
		H1(g.Text(p.Title)), P(Class("summary"), g.Text(p.Summary)),
		Div(Data("when", "loading"),
			Progress(Value("0"), Max(strconv.Itoa(s.wasmSize)), Aria("label", say("site.loading"))),
			P(Class("muted"), g.Text(say("site.loading")))),
		Div(Data("when", "failed"),
			P(Class("bad"), g.Text(say("site.failed"))),
			P(ID("loading-cause"), Class("muted"))),
		Div(Data("when", "from-disk"),
			P(Class("bad"), g.Text(say("site.disk"))),
			P(g.Text(say("site.disk.help")+" "), Code(g.Text("python3 -m http.server")))))
}
