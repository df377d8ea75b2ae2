// Package chrome is what stands around every screen, on one device and online
// alike: the bar, what it opens, and the choices made before a match.
package chrome

import (
	"cmp"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// Chrome draws for one game in one theme.
type Chrome struct {
	*edition.Edition
	table.Kit
	Home string // where the bar's icon leads
}

// New returns a game's chrome. base is the way from the page to the game's own address.
func New(e *edition.Edition, theme, base string) Chrome {
	return Chrome{e, table.Kit{Theme: e.Pack.Theme(theme), Files: base + "files/"}, "../"}
}

// Bar heads the page. What stands after the title, and the links, may be nil.
func (c Chrome) Bar(afterTitle, links g.Node) g.Node {
	return Header(Class("bar"),
		A(Class("home"), Href(c.Home), Aria("label", c.Words("nav.home")), c.Icon("home")),
		H1(g.Text(c.Pack.Title)), afterTitle,
		Nav(links,
			Button(Class("button quiet"), table.Opens("rules"), c.Say("nav.rules")),
			Button(ID("open-menu"), Class("button quiet"), table.Opens("menu"), c.Say("nav.menu"))))
}

// Modals are what the bar opens, and the details of the card being inspected.
// The menu starts with the links, and offers to give up a match that is being played.
func (c Chrome) Modals(inspected string, playing bool, links ...g.Node) g.Node {
	rules := cmp.Or(c.App.HowToPlay, c.Words("rules.text"))
	return g.Group{
		c.Details(inspected),
		c.Dialog("rules", c.Words("nav.rules"),
			g.Map(strings.Split(rules, "\n\n"), func(paragraph string) g.Node { return P(g.Text(paragraph)) }), c.glossary()),
		c.Dialog("menu", c.Words("nav.menu"),
			Div(Class("buttons"), g.Group(links)),
			FieldSet(Legend(c.Say("menu.theme")), Div(Class("buttons"), g.Map(c.Pack.Themes(), func(t *pack.Theme) g.Node {
				return Button(Class("button"), Data("theme", t.ID), Aria("pressed", strconv.FormatBool(t == c.Theme)), g.Text(t.Name))
			}))),
			Label(Class("switch"), Input(ID("sound"), Type("checkbox")), c.Say("menu.sound")),
			P(Class("muted"), c.Say("menu.keys")),
			g.If(playing, Button(ID("give-up"), Class("button danger"), table.Opens("confirm"), Span(c.Say("menu.concede"))))),
		g.If(playing, c.Dialog("confirm", c.Words("menu.concede"), P(c.Say("menu.concede.ask")),
			Form(Method("dialog"), Class("buttons"),
				Button(Class("button"), AutoFocus(), c.Say("menu.concede.no")),
				Button(ID("concede"), Class("button danger"), Data("do", "concede"), c.Say("menu.concede.yes"))))),
	}
}
