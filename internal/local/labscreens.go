package local

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/generic"
	"github.com/deckwright/deckwright/table"
)

func (c *call) labPage(m *moment, picks []string) g.Node {
	if c.match == nil {
		return c.labForm()
	}
	return c.labTable(m, picks)
}

// labForm offers every seat's player, the seed, and every option of the rules.
func (c *call) labForm() g.Node {
	form, seats := c.request.Form, c.chosenSeats()
	var players g.Group
	for seat := range seats {
		players = append(players, c.Choice(form, fmt.Sprint("seat", seat), c.Words("lab.seat", "n", seat+1), append([]string{person}, c.Bots()...),
			c.labPlayer(seat), func(name string) string { return c.WordsOr("lab."+name, name) }))
	}
	return Div(Class("vault lab-form"), H2(c.Say("lab.title")), P(Class("summary"), c.Say("lab.about")),
		Form(ID("lab-form"), Data("submit", "start"),
			Section(H3(c.Say("lab.players")), c.seatChoice(), players),
			Section(H3(c.Say("lab.deal")),
				Label(Class("lab-field"), c.Say("lab.seed"), Input(ID("seed"), Name("seed"), Type("text"), AutoComplete("off"), Value(form["seed"]))),
				c.Options(form, seats),
				g.Map(c.Game.Info().Options, func(o dw.Option) g.Node { return g.If(o.Choices == nil && o.AppliesTo(seats), c.typedOption(o)) })),
			Button(ID("start"), Class("button large"), Data("primary", ""), c.Say("lobby.start"))))
}

// typedOption takes any text, such as a position or a decklist. A deck can be chosen instead.
func (c *call) typedOption(o dw.Option) g.Node {
	var ready g.Node
	if decks := c.readyDecks(o); decks != nil {
		ready = Select(Name("option."+o.Name), Aria("label", o.Name), Option(Value(""), c.Say("lab.default")),
			g.Map(decks, func(d table.Deck) g.Node {
				return Option(Value(d.Option), g.If(d.Option == c.request.Form["option."+o.Name], Selected()), g.Text(d.Name))
			}))
	}
	return Div(ID("field-"+o.Name), Class("lab-field"), Label(For("typed-"+o.Name), B(g.Text(o.Name+": ")), g.Text(o.Help)), ready,
		Textarea(ID("typed-"+o.Name), Name("typed."+o.Name), Rows("2"), g.Attr("spellcheck", "false"), Placeholder(o.Default),
			g.Text(c.request.Form["typed."+o.Name])))
}

// readyDecks are those that an option can take without their being typed.
func (c *call) readyDecks(o dw.Option) []table.Deck {
	if !strings.HasPrefix(o.Name, "deck") || c.App.Decks == nil {
		return nil
	}
	return c.App.Decks(c.Kit, c.Game, nil)
}

// labTable puts the lab's controls over the table. The address "seat/N" looks from
// another seat, and "seat/none" from none; without it, the device is handed round.
func (c *call) labTable(m *moment, picks []string) g.Node {
	seat, borrowed := c.matchSave.Viewer, false
	if text, ok := strings.CutPrefix(c.request.Page, "seat/"); ok {
		n, err := strconv.Atoi(text)
		if seat, borrowed = dw.Seat(n), true; err != nil || n < 0 || n >= len(c.matchSave.Bots) {
			seat = dw.NoSeat
		}
	}
	if !borrowed && c.nextHolder() != dw.NoSeat {
		return c.labFrame(nil, nil, c.handOver())
	}
	scene := c.sceneFor(seat, *m)
	if scene.Picks = picks; seat != c.matchSave.Viewer || !c.people().Has(seat) {
		scene.Legal, scene.Picks, scene.Replay = nil, nil, true
	}
	screen := generic.ScreenOf(c.App)(scene)
	m.picks, m.sound = scene.Picks, scene.Sound
	return c.labFrame(scene, c.labDetails(scene), screen)
}

func (c *call) labFrame(scene *table.Scene, details, screen g.Node) g.Node {
	look := func(page, label string) g.Node {
		return A(ID("look-"+strings.TrimPrefix(page, "seat/")), Class("button"), Href("#"+page), g.If(page == c.request.Page, Aria("current", "true")), g.Text(label))
	}
	looks := g.Group{look("", c.Words("lab.playing"))}
	for seat := range c.matchSave.Bots {
		looks = append(looks, look(fmt.Sprint("seat/", seat), c.Words("lab.seat", "n", seat+1)))
	}
	return Div(ID("lab"), Class("replay"),
		Section(ID("lab-controls"), Class("replay-controls lab-controls"), Aria("label", c.Words("lab.title")),
			Div(Class("buttons"), c.button("back", "lab.back"), g.If(c.people() == dw.Nobody && c.playing(), c.button("step", "lab.step", Data("primary", "")))),
			Div(Class("buttons"), Role("group"), Aria("label", c.Words("replay.seat")), looks, look("seat/none", c.Words("lab.spectator"))),
			Div(Class("buttons"), g.If(scene != nil, Button(ID("open-known"), Class("button"), table.Opens("known"), c.Say("lab.known"))),
				c.button("case", "lab.case"), c.button("clear", "lab.clear")),
			details),
		Div(ID("lab-table"), Class("replay-table"), screen))
}

// labDetails is all that the seat is told, as a client would get it.
func (c *call) labDetails(s *table.Scene) g.Node {
	view, _ := json.MarshalIndent(s.View, "", "  ") // gametest holds every view to marshalling
	var events strings.Builder
	for _, e := range slices.Backward(s.Events) {
		fmt.Fprintf(&events, "%d  %s\n", e.Move, e)
	}
	listing := func(id, words, text string) g.Node {
		return g.Group{H3(c.Say(words)), Pre(ID(id), TabIndex("0"), g.Text(text))}
	}
	return c.Dialog("known", c.Words("lab.known"),
		listing("known-legal", "lab.legal", strings.Join(c.match.Legal(s.Seat), "\n")),
		listing("known-events", "lab.events", events.String()), listing("known-view", "lab.view", string(view)),
		listing("known-seed", "lab.seed.used", c.match.Setup().Seed.String()))
}
