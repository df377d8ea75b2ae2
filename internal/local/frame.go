package local

import (
	"encoding/json"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/generic"
	"github.com/deckwright/deckwright/table"
)

// A moment is what a frame shows beyond the match itself.
type moment struct {
	picks   []string
	hint    string
	sound   string
	waiting bool // another frame follows
	good    bool // the notice is no complaint
}

const maxPicks = 64

// show adds a frame to the response.
func (c *call) show(m moment) {
	body := c.body(&m)
	picks, _ := json.Marshal(append([]string{}, m.picks...))
	var html strings.Builder
	_ = Div(ID("app"), Data("revision", strconv.Itoa(c.revision())), Data("picks", string(picks)),
		Data("offline", c.Words("notice.offline")), Data("unstored", c.Words("notice.storage")),
		c.bar(), P(ID("notice"), Class("notice"), g.If(m.good, Data("good", "")), g.If(m.sound != "", Data("passing", "")),
			Role("alert"), g.Text(c.notice)),
		Main(ID("main"), body), c.dialogs(),
	).Render(&html) // a Builder never fails
	frame := Frame{HTML: html.String()}
	if sound, ok := c.Theme.Sounds[m.sound]; ok {
		frame.Sound = &sound
	}
	c.response.Frames = append(c.response.Frames, frame)
}

func (c *call) body(m *moment) g.Node {
	picks := m.picks[:min(len(m.picks), maxPicks)]
	m.picks = nil
	switch page, number, _ := strings.Cut(c.request.Page, "/"); {
	case c.outdated:
		return c.tooNew()
	case page == "cards":
		return c.gallery(number)
	case page == "vault":
		return c.vault()
	case page == "archive":
		return c.archivePage(number)
	case page == "replay":
		return c.replayPage(number)
	case c.profile != nil && (page != c.matchPage() || c.match == nil):
		own := c.page()
		own.Picks = picks
		body := c.profile.Page(own)
		m.picks = own.Picks
		return body
	case c.request.lab != nil:
		return c.request.lab.page(c, m, picks)
	case c.match == nil:
		return c.lobby()
	case c.nextHolder() != dw.NoSeat:
		return c.handOver()
	}
	scene := c.sceneFor(c.matchSave.Viewer, *m)
	scene.Picks = picks
	body := generic.ScreenOf(c.App)(scene)
	m.picks, m.sound = scene.Picks, scene.Sound
	return body
}

func (c *call) names(bots []string) []string {
	names := make([]string, len(bots))
	for seat, bot := range bots {
		key := "seat.person"
		if bot != "" {
			key = "seat.bot"
		} else if people(bots) == dw.Only(dw.Seat(seat)) {
			key = "seat.you"
		}
		names[seat] = c.Words(key, "n", seat+1)
	}
	if len(names) > 1 && names[0] == names[1] { // a game for two need not number its bot, until the lab seats a pair
		for seat := range names {
			names[seat] = c.Words("seat.person", "n", seat+1)
		}
	}
	return names
}

func (c *call) sceneFor(seat dw.Seat, m moment) *table.Scene {
	s := &table.Scene{
		Kit: c.Kit, Seat: seat, Names: c.names(c.matchSave.Bots), Mode: c.matchSave.Mode, Hint: m.hint, Sound: m.sound,
		View: c.match.View(seat), Events: c.match.Events(seat), Moves: c.match.Len(), ToMove: c.match.ToMove(),
	}
	if !m.waiting {
		s.Legal = c.match.Legal(seat)
	}
	if c.match.Over() {
		s.Outcome, s.Farewell = new(c.match.Outcome()), c.farewell()
		if m.sound == "move" {
			s.Sound = map[bool]string{true: "win", false: "lose"}[s.Outcome.Winners.Has(c.matchSave.Viewer)]
		}
	}
	return s
}

// tooNew stands in for every page while a newer version's saves are in storage. A
// tab left open from before an update must not take them away from it.
func (c *call) tooNew() g.Node {
	return Div(ID("too-new"), Class("hand-over"), H2(c.Say("newer.title")), P(Class("summary"), c.Say("newer.about")), c.button("afresh", "newer.afresh"))
}

// handOver shows no card at all, while the device goes from one person to the next.
func (c *call) handOver() g.Node {
	who := c.names(c.matchSave.Bots)[c.nextHolder()]
	return Div(ID("hand-over"), Class("hand-over"), Div(Class("showcase"), c.Back(), c.Back(), c.Back()),
		H2(c.Say("handover.title", "who", who)), P(Class("summary"), c.Say("handover.about")),
		Button(ID("reveal"), Class("button large"), Data("primary", ""), Data("do", "reveal"), table.Key("r"), c.Say("handover.reveal", "who", who)))
}

func (c *call) button(do, words string, attributes ...g.Node) g.Node {
	return Button(ID(do), Class("button"), Data("do", do), g.Group(attributes), Span(c.Say(words)))
}

func (c *call) farewell() g.Node {
	if c.request.lab != nil {
		return nil // its controls do all this
	}
	return Div(Class("buttons"),
		c.button("again", "end.again", Data("primary", "")), c.button("leave", "end.leave"),
		A(ID("look-back"), Class("button"), Href(replayLink(c.matchSave.name(), 0, c.matchSave.Viewer)), c.Say("end.replay")), c.downloads())
}

func (c *call) bar() g.Node {
	link := func(page, words string) g.Node { return A(Class("button quiet"), Href("#"+page), c.Say(words)) }
	page, _, _ := strings.Cut(c.request.Page, "/")
	other := g.If(len(c.Pack.Cards()) > 0, link("cards", "nav.cards"))
	switch atHome := page == "home"; {
	case c.profile != nil:
		other = g.If(!atHome, link("home", "nav.front"))
	case page == "cards" || page == "vault" || page == "archive" || page == "replay":
		other = link("", "nav.table")
	}
	return c.Bar(nil, other)
}

func (c *call) dialogs() g.Node {
	playing := c.playing() && c.nextHolder() == dw.NoSeat // during a hand-over, nobody can speak for a seat
	return c.Modals(c.request.Inspect, playing,
		A(ID("open-archive"), Class("button"), Href(table.Archive), c.Say("menu.archive")),
		A(ID("open-vault"), Class("button"), Href(table.Vault), c.Say("menu.vault")), c.friends("open-room"))
}
