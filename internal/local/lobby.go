package local

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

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
	form, seats := c.request.Form, c.chosenSeats()
	return Div(Class("lobby"), Showcase(c.Kit, c.Pack),
		Form(ID("lobby"), Data("submit", "start"),
			H2(g.Text(c.Pack.Title)), P(Class("summary"), g.Text(c.Pack.Summary)),
			c.seatChoice(),
			g.If(seats > 1, c.BotChoice(form)),
			c.Options(form, seats),
			g.If(c.playing(), A(ID("resume"), Class("button large"), Data("primary", ""), Href(table.Resume), c.Say("lobby.resume"))),
			g.If(!c.playing(), Button(ID("start"), Class("button large"), Data("primary", ""), c.Say("lobby.start"))),
			c.friends("friends")))
}

func (c *call) chosenSeats() int {
	info := c.Game.Info()
	seats, _ := strconv.Atoi(c.request.Form["seats"])
	return min(max(seats, info.MinSeats), info.MaxSeats)
}

func (c *call) seatChoice() g.Node {
	var counts []string
	for n := c.Game.Info().MinSeats; n <= c.Game.Info().MaxSeats; n++ {
		counts = append(counts, strconv.Itoa(n))
	}
	return c.Choice(c.request.Form, "seats", c.Words("lobby.seats"), counts, counts[0], func(n string) string { return c.Words("lobby.seats.count", "n", n) })
}

// friends leads to a new online room, in a game that has more than one seat.
func (c *call) friends(id string) g.Node {
	return g.If(c.Game.Info().MaxSeats > 1, A(ID(id), Class("button"), table.Friends(), c.Say("room.friends")))
}
