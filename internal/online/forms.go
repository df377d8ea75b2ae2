package online

import (
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/table"
)

var (
	clockNames = []string{"off", "brisk", "calm"}
	clocks     = map[string]room.Clock{"brisk": {Decision: 30, Reconnect: 60}, "calm": {Decision: 120, Reconnect: 300}}
)

// Host draws the form that opens a room.
func Host(e *edition.Edition, r Request) Reply {
	s, info := newScreen(e, r), e.Game.Info()
	least := min(max(info.MinSeats, 2), info.MaxSeats)
	seats, err := strconv.Atoi(r.Form["seats"])
	if seats = min(max(seats, least), info.MaxSeats); err != nil {
		seats = info.MaxSeats
	}
	var counts []string
	for n := least; n <= info.MaxSeats; n++ {
		counts = append(counts, strconv.Itoa(n))
	}
	hidden := func(name, value string) g.Node { return Input(Type("hidden"), Name(name), Value(value)) }
	clock := clocks[r.Form["clock"]]
	return s.reply(Div(Class("lobby"), local.Showcase(s.Kit, s.Pack),
		Div(Class("hosting"),
			Form(ID("host"), Data("submit", "create"),
				H2(s.Say("room.host.title")), P(Class("summary"), s.Say("room.host.about")), s.nameField(),
				s.Choice(r.Form, "seats", s.Words("lobby.seats"), counts, strconv.Itoa(seats), func(n string) string { return n }),
				s.Options(r.Form, seats), s.deckField(),
				s.Choice(r.Form, "clock", s.Words("room.clock"), clockNames, "off", func(name string) string { return s.Words("room.clock." + name) }),
				hidden("game", s.Pack.ID), hidden("players", strconv.Itoa(seats)),
				hidden("decision", strconv.Itoa(clock.Decision)), hidden("reconnect", strconv.Itoa(clock.Reconnect)),
				Button(ID("create"), Class("button large"), Data("primary", ""), Span(s.Say("room.host.open")))),
			CodeForm(s.Kit, "../"), A(ID("history"), Class("button quiet"), Href(s.base+"archive"), s.Say("history.link")))))
}

// CodeForm takes a room's code. root is the way to the top of the site.
func CodeForm(k table.Kit, root string) g.Node {
	return Form(ID("code-form"), Class("code-form"), Action(root+"join/"),
		Label(For("code"), k.Say("room.code.have")),
		Input(ID("code"), Class("field"), Name("code"), Required(), MaxLength("12"), AutoComplete("off"), g.Attr("autocapitalize", "characters"), g.Attr("spellcheck", "false")),
		Button(ID("find"), Class("button"), k.Say("room.code.go")))
}

// Door is the page that asks for a code. A notice says why the last one would not do.
func Door(k table.Kit, notice string) g.Node {
	return Main(Class("hand-over door"),
		H1(k.Say("room.code.title")), P(Class("summary"), k.Say("room.code.about")),
		g.If(notice != "", P(Class("bad"), Role("alert"), g.Text(notice))), CodeForm(k, "../"),
		A(Class("button quiet"), Href("../"), k.Say("nav.home")))
}

func (s *screen) nameField() g.Node {
	return Label(ID("name-field"), Class("labelled"), Span(s.Say("room.name")),
		Input(ID("name"), Class("field"), Name("name"), Required(), MaxLength(strconv.Itoa(room.MaxName)), AutoComplete("nickname")))
}

func (s *screen) deckField() g.Node {
	if !room.TakesDecks(s.Game) {
		return nil
	}
	decks := local.Decks(s.Chrome, s.request.Profile)
	return Div(ID("deck-field"), Class("labelled"),
		g.If(len(decks) > 0, Label(Class("labelled"), Span(s.Say("room.deck")),
			Select(ID("deck"), Class("field"), Name("deck"), g.Map(decks, func(d table.Deck) g.Node { return Option(Value(d.Option), g.Text(d.Name)) })))),
		Details(ID("pasting"), Summary(s.Say("room.deck.paste")),
			Textarea(ID("list"), Class("field"), Name("list"), Rows("4"), g.Attr("spellcheck", "false"), Aria("label", s.Words("room.deck.paste")))))
}
