package local

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/generic"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// A moment is what a frame shows beyond the match itself.
type moment struct {
	picks   []string
	hint    string
	sound   string
	waiting bool // another frame follows
}

const maxPicks = 64

// show adds a frame to the response.
func (c *call) show(m moment) {
	page, number, _ := strings.Cut(c.request.Page, "/")
	var body g.Node
	switch {
	case page == "cards":
		body = c.gallery(number)
	case c.match == nil:
		body, m.picks = c.lobby(), nil
	default:
		scene, screen := c.scene(m), c.App.Screen
		if screen == nil {
			screen = generic.Screen
		}
		body = screen(scene)
		m.picks, m.sound = scene.Picks, scene.Sound
	}
	picks, _ := json.Marshal(append([]string{}, m.picks...))
	var html strings.Builder
	_ = Div(ID("app"), Data("revision", strconv.Itoa(c.save.Revision)), Data("picks", string(picks)),
		Data("offline", c.Words("notice.offline")), Data("unstored", c.Words("notice.storage")),
		c.bar(page), P(ID("notice"), Class("notice"), Role("alert"), g.Text(c.notice)),
		Main(ID("main"), body), c.dialogs(),
	).Render(&html) // a Builder never fails
	frame := Frame{HTML: html.String()}
	if sound, ok := c.Theme.Sounds[m.sound]; ok {
		frame.Sound = &sound
	}
	c.response.Frames = append(c.response.Frames, frame)
}

func (c *call) scene(m moment) *table.Scene {
	s := &table.Scene{
		Kit: c.Kit, Seat: person, Names: []string{c.Words("seat.you")},
		View: c.match.View(person), Events: c.match.Log().SeenBy(person), Moves: c.match.Len(), ToMove: c.match.ToMove(),
		Picks: m.picks[:min(len(m.picks), maxPicks)], Hint: m.hint, Sound: m.sound,
	}
	for seat := 1; seat < c.match.Setup().Seats; seat++ {
		s.Names = append(s.Names, c.Words("seat.bot", "n", seat+1))
	}
	if !m.waiting {
		s.Legal = c.match.Legal(person)
	}
	if c.match.Over() {
		s.Outcome, s.Farewell = new(c.match.Outcome()), c.farewell()
		if m.sound == "move" {
			s.Sound = map[bool]string{true: "win", false: "lose"}[s.Outcome.Winners.Has(person)]
		}
	}
	return s
}

func (c *call) button(do, words string, attributes ...g.Node) g.Node {
	return Button(ID(do), Class("button"), Data("do", do), g.Group(attributes), c.Say(words))
}

func (c *call) farewell() g.Node {
	_, transcribes := c.Game.(dw.Transcriber)
	return Div(Class("buttons"),
		c.button("again", "end.again", Data("primary", "")), c.button("leave", "end.leave"),
		g.If(c.mayHaveRecord(), c.button("record", "end.record")),
		g.If(c.mayHaveRecord() && transcribes, c.button("notation", "end.notation")))
}

func (c *call) bar(page string) g.Node {
	other := A(Class("button quiet"), Href("#cards"), c.Say("nav.cards"))
	if page == "cards" {
		other = A(Class("button quiet"), Href("#"), c.Say("nav.table"))
	}
	return Header(Class("bar"),
		A(Class("home"), Href("../"), Aria("label", c.Words("nav.home")), c.Icon("home")),
		H1(g.Text(c.Pack.Title)),
		Nav(g.If(len(c.Pack.Cards()) > 0, other),
			Button(Class("button quiet"), table.Opens("rules"), c.Say("nav.rules")),
			Button(ID("open-menu"), Class("button quiet"), table.Opens("menu"), c.Say("nav.menu"))))
}

func (c *call) dialogs() g.Node {
	playing := c.match != nil && !c.match.Over()
	rules := cmp.Or(c.App.HowToPlay, c.Words("rules.text"))
	return g.Group{
		c.Dialog("rules", c.Words("nav.rules"),
			g.Map(strings.Split(rules, "\n\n"), func(paragraph string) g.Node { return P(g.Text(paragraph)) }), c.glossary()),
		c.Dialog("menu", c.Words("nav.menu"),
			FieldSet(Legend(c.Say("menu.theme")), Div(Class("buttons"), g.Map(c.Pack.Themes(), func(t *pack.Theme) g.Node {
				return Button(Class("button"), Data("theme", t.ID), Aria("pressed", strconv.FormatBool(t == c.Theme)), g.Text(t.Name))
			}))),
			Label(Class("switch"), Input(ID("sound"), Type("checkbox")), c.Say("menu.sound")),
			P(Class("muted"), c.Say("menu.keys")),
			g.If(playing, Button(ID("give-up"), Class("button danger"), table.Opens("confirm"), c.Say("menu.concede")))),
		g.If(playing, c.Dialog("confirm", c.Words("menu.concede"), P(c.Say("menu.concede.ask")),
			Form(Method("dialog"), Class("buttons"),
				Button(Class("button"), AutoFocus(), c.Say("menu.concede.no")),
				Button(ID("concede"), Class("button danger"), Data("do", "concede"), c.Say("menu.concede.yes"))))),
	}
}
