// Package shabby is a game whose one page has every fault that a page can.
package shabby

import (
	"embed"
	"encoding/json"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/toy"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

//go:embed screen.css
var style string

// App returns the game, with a picture that is loaded from another site.
func App(elsewhere string) table.App {
	open := func(dw.Game, json.RawMessage) (table.Profile, error) { return &profile{elsewhere: elsewhere}, nil }
	return table.App{
		Spec:    pack.Define("shabby", func(pack.Content[struct{}, pack.Card]) (dw.Game, error) { return toy.New(""), nil }),
		Content: embed.FS{}, Style: style, Life: &table.Life{Version: 1, Open: open},
	}
}

type profile struct {
	table.Profile
	elsewhere string
}

func (*profile) Summary(table.Kit) string { return "Nothing yet" }

func (p *profile) Page(*table.Page) g.Node {
	return Div(Class("page"), p.faults(), nearMisses())
}

var long = g.Text("Far too long for its box")

func (p *profile) faults() g.Node {
	return g.Group{
		Span(Class("nested"), Div(g.Text("A block"))),
		P(ID("twice")), P(ID("twice")),
		Div(Class("broad")), P(Class("cut"), long), P(Class("spilt"), long),
		P(Class("faint"), g.Text("Faint")), P(Class("good"), g.Text("Good")),
		Div(Class("on-a-plate"), Div(Class("plate-behind")), P(Class("on-a-plate"), g.Text("Light on light"))),
		Button(Class("button wordless")),
		Button(Class("tiny"), g.Text("x")),
		Div(Class("pretender"), Data("do", "show"), g.Text("Not a button")),
		Div(Class("well"), P(long), P(long), P(long)),
		P(Class("unset"), g.Text("Unset")), P(Class("out-of-scope"), g.Text("No group")),
		A(Class("button"), Href("#shop"), g.Text("Shop")),
		A(Class("button"), Href("manual.html"), g.Text("Manual")),
		Button(Class("button"), table.Opens("credits"), g.Text("Credits")),
		Img(Class("borrowed"), Alt(""), Src(p.elsewhere)),
		StyleEl(g.Text("p { margin: 0 }")),
		P(Style("border-color: crimson")),
	}
}

func nearMisses() g.Node {
	return g.Group{
		P(Class("abridged"), Title("Far too long for its box"), long),
		P(Class("for-readers"), long),
		P(Class("strip"), TabIndex("0"), g.Text(strings.Repeat("Sideways ", 40))),
		P(Class("optional"), g.Text("With a fallback")),
		Div(Class("on-a-plate"), Div(Class("plate-behind")), P(Class("dark-on-a-plate"), g.Text("Dark on light"))),
		Button(Class("faint"), Disabled(), g.Text("Disabled")),
	}
}
