package local

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// Showcase fans out the cards that stand for a game.
func Showcase(k table.Kit, p *pack.Pack) g.Node {
	if len(p.Showcase()) == 0 {
		return Div(Class("showcase"), k.Back(), k.Back(), k.Back())
	}
	return Div(Class("showcase"), g.Map(p.Showcase(), func(id string) g.Node { return k.Card(id) }))
}

// lobby is redrawn as its form changes, so it offers only the choices that apply.
func (c *call) lobby() g.Node {
	info := c.Game.Info()
	seats, _ := strconv.Atoi(c.request.Form["seats"])
	seats = min(max(seats, info.MinSeats), info.MaxSeats)
	var counts []string
	for n := info.MinSeats; n <= info.MaxSeats; n++ {
		counts = append(counts, strconv.Itoa(n))
	}
	bots := offeredBots(c.Edition)
	return Div(Class("lobby"), Showcase(c.Kit, c.Pack),
		Form(ID("lobby"), Data("submit", "start"),
			H2(g.Text(c.Pack.Title)), P(Class("summary"), g.Text(c.Pack.Summary)),
			c.choice("seats", c.Words("lobby.seats"), counts, counts[0], func(n string) string { return c.Words("lobby.seats.count", "n", n) }),
			g.If(seats > 1, c.choice("bot", c.Words("lobby.bot"), bots, bots[0], func(name string) string {
				return c.wordsOr("bot."+name, name)
			})),
			g.Map(info.Options, func(o dw.Option) g.Node {
				key := "option." + o.Name
				return g.If(o.AppliesTo(seats), c.choice(key, c.wordsOr(key, o.Help), o.Choices, o.Default, func(value string) string {
					return c.wordsOr(key+"."+value, value)
				}))
			}),
			g.If(c.playing(), A(ID("resume"), Class("button large"), Data("primary", ""), Href(table.Resume), c.Say("lobby.resume"))),
			g.If(!c.playing(), Button(ID("start"), Class("button large"), Data("primary", ""), c.Say("lobby.start")))))
}

// wordsOr names something that a theme need not know of, such as a game's own option.
func (c *call) wordsOr(key, fallback string) string {
	if _, ok := c.Theme.Words[key]; ok || fallback == "" {
		return c.Words(key)
	}
	return strings.ToUpper(fallback[:1]) + fallback[1:]
}

func (c *call) choice(name, legend string, values []string, preset string, label func(string) string) g.Node {
	chosen := cmp.Or(c.request.Form[name], preset)
	_, explained := c.Theme.Words[name+"."+chosen+".help"]
	return g.If(len(values) > 1, FieldSet(ID("choice-"+name), Legend(g.Text(legend)),
		Div(Class("buttons"), g.Map(values, func(value string) g.Node {
			return Label(ID(fmt.Sprint(name, "-", value)), Class("button"),
				Input(Type("radio"), Name(name), Value(value), g.If(value == chosen, Checked())), g.Text(label(value)))
		})),
		g.If(explained, P(Class("muted"), c.Say(name+"."+chosen+".help")))))
}
