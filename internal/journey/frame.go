package journey

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/pack"
)

// ways are the sections of the site, each with the pages that belong to it.
var ways = []struct{ icon, pages string }{
	{"home", "home"},
	{"lobby", "lobby queue friend practice academy result"},
	{"decks", "decks deck paste"},
	{"collection", "collection cosmetics"},
	{"ladder", "leaderboard season"},
}

func sheets(names ...string) g.Node {
	return g.Map(names, func(name string) g.Node { return Link(Rel("stylesheet"), Href("../journey/"+name+".css")) })
}

var script = Script(Type("module"), Src("../journey/main.js"))

func (p *page) fullTitle() string { return p.title + " · " + p.Pack.Title }

// write sends a page: the body inside the frame, unless it is a document by itself.
func (p *page) write(body g.Node) {
	if !p.whole {
		body = browser.Page("../", p.fullTitle(),
			g.Group{Link(Rel("stylesheet"), Href(local.Stylesheet(p.Pack, p.Theme))), sheets("frame", "kit", "pages", "cards"), script, p.head},
			Div(ID("page"), Data("offline", p.words("offline")),
				A(Class("button skip"), Href("#content"), p.say("skip")), p.masthead(), p.strip, p.recall(),
				g.If(!p.noticed, p.said(Data("floats", ""))), Main(ID("content"), TabIndex("-1"), body, p.sheet)))
	}
	p.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	p.w.WriteHeader(p.status)
	_ = body.Render(p.w) // the only failure is a client that has gone
}

func (p *page) said(attributes ...g.Node) g.Node {
	return P(ID("said"), Class("said"), Role("alert"), flag("good", p.good), g.Group(attributes), g.Text(p.notice))
}

// noticeHere puts the notice beside a form, instead of over the page.
func (p *page) noticeHere() g.Node {
	p.noticed = true
	return g.If(p.notice != "", p.said())
}

func (p *page) masthead() g.Node {
	home := "./"
	if p.me != nil {
		home = "home"
	}
	return Header(ID("masthead"), Class("masthead"),
		A(Class("wordmark"), Href(home), Aria("label", p.Pack.Title), p.Icon("home"), B(g.Text(p.Pack.Title))),
		g.If(p.settledIn(), g.Group{p.ways(), p.wallet()}), p.themes(), p.menu())
}

func (p *page) ways() g.Node {
	var links g.Group
	for _, way := range ways {
		pages := strings.Fields(way.pages)
		links = append(links, A(ID("way-"+way.icon), Href(pages[0]), g.If(slices.Contains(pages, p.name), Aria("current", "true")), glyph(way.icon), p.say("way."+way.icon)))
	}
	return Nav(Class("ways"), Aria("label", p.words("ways")), links)
}

func (p *page) wallet() g.Node {
	var coins g.Group
	for i, currency := range p.content.Currencies {
		coins = append(coins, p.coin(i, strconv.Itoa(p.purse.Balances[currency.ID])))
	}
	return A(ID("purse"), Class("purse"), Href("collection"), coins)
}

func (p *page) menu() g.Node {
	if p.me == nil {
		return g.If(p.name != "sign-in", A(Class("button"), Href("sign-in"), p.say("sign-in")))
	}
	item := func(name string, shown bool) g.Node {
		return g.If(shown, A(ID("menu-"+name), Href(name), glyph(name), p.say(name)))
	}
	return g.Group{
		Button(ID("me"), Class("me"), g.Attr("popovertarget", "me-menu"), Aria("label", p.words("menu", "name", p.me.Name)),
			Span(Class("initial"), g.Text(strings.ToUpper(string([]rune(p.me.Name + " ")[:1]))))),
		Nav(ID("me-menu"), Class("me-menu"), g.Attr("popover"), Aria("label", p.words("menu", "name", p.me.Name)),
			P(B(g.Text(p.me.Name)), Small(Class("muted"), p.say("level", "n", p.standing.Level), g.Text(" · "), p.text(p.standing.Rank.Name))),
			item("profile", p.settledIn()), item("history", p.settledIn()), item("guide", p.content.Guide != ""), item("reference", p.content.Reference != ""),
			item("settings", true), item("support", true),
			g.If(p.me.Admin(), A(Href("../operations"), glyph("lock"), p.say("operations"))),
			Form(Method("post"), Action("sign-out"), Button(ID("sign-out"), glyph("leave"), p.say("sign-out")))),
	}
}

func themeCookie(p *pack.Pack) string { return "theme-" + p.ID }

// themes is the switch. Each swatch has its own theme's colours.
func (p *page) themes() g.Node {
	all := p.Pack.Themes()
	return g.If(len(all) > 1, Form(ID("themes"), Class("themes"), Method("post"), Action("theme"), Role("group"), Aria("label", p.Words("menu.theme")),
		Data("key", p.Pack.ID+"-v1:theme"), Data("cookie", themeCookie(p.Pack)), flag("posted", p.r.Method == http.MethodPost),
		hidden("back", p.here()),
		g.Map(all, func(t *pack.Theme) g.Node {
			return Button(ID("theme-"+t.ID), Name("theme"), Value(t.ID), Title(t.Name), Aria("label", p.words("theme", "name", t.Name)), Aria("pressed", strconv.FormatBool(t.ID == p.Theme.ID)),
				Span(Style(fmt.Sprintf("background:linear-gradient(135deg,%s 50%%,%s 50%%)", t.Colours["accent"], t.Colours["line"]))))
		})))
}

func (p *page) chooseTheme() (string, error) {
	// The script may write it too, after a change at the table.
	http.SetCookie(p.w, &http.Cookie{Name: themeCookie(p.Pack), Value: p.Pack.Theme(p.value("theme")).ID, Path: "/", MaxAge: 365 * 24 * 3600, SameSite: http.SameSiteLaxMode})
	return p.back(), nil
}

// recall leads back to a match under way, or to the wait for one.
func (p *page) recall() g.Node {
	switch {
	case p.whereabouts.State == arena.Playing:
		return Div(ID("recall"), Class("recall"), Span(p.say("recall.playing")),
			Form(Class("buttons"), Method("post"), Action("queue"), A(ID("rejoin"), Class("button"), primary, Href(tableAt(p.whereabouts)), p.say("recall.playing.go")),
				g.If(arena.AgainstBot(p.whereabouts.Queue), Button(ID("forsake"), Class("button"), p.say("recall.playing.end")))))
	case p.isWaiting() && p.name != "queue":
		return Div(ID("recall"), Class("recall"), Data("waiting", p.whereabouts.State), Span(p.say("recall."+p.whereabouts.State)), A(Class("button"), Href("queue"), p.say("recall.show")))
	}
	return nil
}

// deadEnd stands in for a page that cannot be drawn.
func (p *page) deadEnd(err error) g.Node {
	p.complain(err)
	p.title, p.noticed, p.whole, p.sheet = p.words("dead-end"), true, false, nil
	return Div(Class("vigil"), H1(g.Text(p.title)), P(ID("why"), Class("muted"), g.Text(p.notice)), A(Class("button large"), primary, Href("home"), p.say("way.home")))
}
