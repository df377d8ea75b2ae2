// Package ui is every screen of Cosmic Grimdark.
package ui

import (
	_ "embed" // for the stylesheets
	"fmt"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

var (
	//go:embed delve.css
	delveStyle string
	//go:embed fight.css
	fightStyle string
	//go:embed rooms.css
	roomsStyle string
	//go:embed guildhall.css
	guildhallStyle string
)

// Stylesheet lays every screen out.
var Stylesheet = delveStyle + fightStyle + roomsStyle + guildhallStyle

// A kit draws what the Delve and the Guildhall both show.
type kit struct{ base table.Kit }

var primary = Data("primary", "")

func flag(name string, on bool) g.Node { return g.If(on, Data(name, "")) }

func (k kit) name(c *rules.Card) string { return k.base.Theme.Look(c.ID).Name }

func (k kit) word(term any) string { return k.base.Theme.Word(fmt.Sprint(term)) }

func (k kit) flavour(c *rules.Card) g.Node {
	return P(Class("lore"), g.Text(k.base.Theme.Look(c.ID).Flavour))
}

// picture is a card's art, without its frame.
func (k kit) picture(c *rules.Card) g.Node {
	art := k.base.Theme.Look(c.ID).Art
	return Span(Class("picture"), Data("group", string(c.Group)), g.Iff(art != nil, func() g.Node {
		return Img(Src(k.base.Files+art.Name()), Alt(""), Loading("lazy"), g.Attr("draggable", "false"))
	}))
}

// backdrop washes a screen in the colour of a card's Force.
func (k kit) backdrop(c *rules.Card) g.Node {
	return Div(Class("wash"), Data("group", string(c.Group)))
}

func (k kit) rulesText(c *rules.Card) g.Node {
	return g.Map(k.base.Theme.Rules(c.ID), func(line pack.Text) g.Node { return Span(Class("rule"), k.base.Text(line), g.Text(" ")) })
}

// token is a small picture that opens a card's details.
func (k kit) token(c *rules.Card) g.Node {
	label := k.name(c) + "."
	for _, line := range k.base.Theme.Rules(c.ID) {
		label += " " + line.String()
	}
	return Button(Class("token"), Data("kind", string(c.Type)), table.Inspect(c.ID), Aria("label", label), Title(label), k.picture(c))
}

// item is a card as a row: its picture, its name and its rules.
func (k kit) item(c *rules.Card, more ...g.Node) g.Node {
	return Div(Class("item"), k.token(c), Div(B(g.Text(k.name(c))), Span(Class("rules"), k.rulesText(c))), g.Group(more))
}

func (k kit) forceTag(f rules.Force) g.Node {
	return Span(Class("force"), Data("group", f.String()), k.base.Icon(f.String()), g.Text(k.word(f)))
}

// purse shows an amount of Gold or Souls.
func (k kit) purse(id, term string, n int) g.Node {
	return Span(Class("purse"), Data("mark", term), Title(k.base.Theme.Help(term)), k.base.Icon(term), B(ID(id), g.Textf("%d", n)), Span(g.Text(" "+k.base.Words("purse."+term, "n", n))))
}

func share(part, whole int) string {
	return fmt.Sprintf("%d%%", 100*min(max(part, 0), whole)/max(whole, 1))
}

// meter is a bar filled to now, and hatched from there to where it is about to be.
func meter(now, then, whole int, more ...g.Node) g.Node {
	return Span(Class("meter"), Aria("hidden", "true"),
		I(Class("coming"), Style("width:"+share(max(now, then), whole))), I(Style("width:"+share(min(now, then), whole))), g.Group(more))
}

func signed(n int) string {
	if n < 0 {
		return fmt.Sprint("−", -n)
	}
	return fmt.Sprint("+", n)
}

// times writes a percentage as a multiplier, such as ×1.5.
func times(percent int) string { return fmt.Sprint("×", float64(percent)/100) }
