package online

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/generic"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/table"
)

// A Visit is a room, and how it is being looked at.
type Visit struct {
	*room.Frame
	Site string // the address that friends reach the server at, ending in a slash
	// Unreachable says that the address is this machine's own name for itself.
	Unreachable bool
	// Shared is the screen for a television, which offers no seat.
	Shared bool
	Hint   string
}

type roomScreen struct {
	*screen
	Visit
	seats []room.Presence
	names []string
}

const maxPicks = 64

// Room draws a room: the way in, its lobby, or its table.
func Room(v Visit, r Request) Reply {
	s := &roomScreen{screen: newScreen(v.Edition, r), Visit: v, seats: v.Room.Seats}
	for seat, p := range s.seats {
		s.names = append(s.names, s.name(seat, p.Name, p.Bot))
	}
	s.revision = fmt.Sprint(v.Room.Round, "/", v.Seat, "/", v.Prompt, "/", v.Over)
	s.data = g.Group{
		Data("prompt", v.Prompt), Data("round", strconv.Itoa(v.Room.Round)), Data("seq", strconv.Itoa(v.Seq)),
		g.If(v.Room.Clock != room.Clock{} && !v.Over && v.Seat != dw.NoSeat, Data("clocked", "")),
	}
	reply := s.reply(s.body())
	reply.Version, reply.Now = v.Room.Version, v.Room.Now
	return reply
}

func (s *roomScreen) body() g.Node {
	switch {
	case s.Seat == dw.NoSeat && !s.Shared && s.openSeats() > 0:
		return s.invitation()
	case s.Room.Round == 0:
		return s.lobby()
	}
	s.presence, s.holdUp, s.playing = s.presenceButton(), g.Group{s.waitingOn(), s.coaching()}, !s.Over && s.Seat != dw.NoSeat
	s.dialog = s.Dialog("party", s.Words("room.party"), s.seatList(), s.terms(), g.If(!s.booked(), s.share()))
	if s.booked() && s.Seat != dw.NoSeat {
		s.forAccount()
	}
	scene := s.scene()
	body := generic.ScreenOf(s.App)(scene)
	s.picks, s.sound = scene.Picks, scene.Sound
	return body
}

func (s *roomScreen) openSeats() (n int) {
	for _, p := range s.seats {
		if p.Open {
			n++
		}
	}
	return n
}

func (s *roomScreen) scene() *table.Scene {
	scene := &table.Scene{
		Kit: s.Kit, Seat: s.Seat, Mode: table.Online, Shared: s.Seat == dw.NoSeat, View: s.View, Events: s.Events(), Moves: s.Seq,
		ToMove: s.ToMove, Legal: s.Legal, Outcome: s.Outcome, Hint: s.hint(), Sound: s.sound,
		Picks: s.request.Picks[:min(len(s.request.Picks), maxPicks)],
	}
	for _, name := range s.names {
		scene.Names = append(scene.Names, short(name))
	}
	if s.Over {
		scene.Farewell = s.farewell()
	}
	if s.Over && s.sound == "move" {
		scene.Sound = "lose"
		if s.Outcome.Winners.Has(s.Seat) || s.Seat == dw.NoSeat && s.Outcome.Winners != dw.Nobody {
			scene.Sound = "win"
		}
	}
	return scene
}

func (s *roomScreen) farewell() g.Node {
	if s.booked() {
		return g.If(s.Seat != dw.NoSeat, s.resultLink(s.Room.Match, "journey.result.go", Class("button large"), Data("primary", "")))
	}
	var again g.Node
	if s.Seat != dw.NoSeat {
		again = s.button("again", "rematch", "room.again", Data("primary", ""))
	}
	if slices.ContainsFunc(s.seats, func(p room.Presence) bool { return p.Again }) {
		var awaited []string
		for seat, p := range s.seats {
			if p.Bot == "" && !p.Again {
				awaited = append(awaited, short(s.names[seat]))
			}
		}
		waiting := P(ID("awaited"), Class("muted awaited"), Role("status"), s.Say("room.again.waiting", "who", strings.Join(awaited, ", ")))
		if s.Seat == dw.NoSeat || s.seats[s.Seat].Again {
			again = nil
		}
		again = g.Group{waiting, again}
	}
	return Div(Class("buttons"), again,
		A(ID("look-back"), Class("button"), Href(s.base+"archive"+replayLink(s.Room.Match, "0", s.Seat)), s.Say("end.replay")),
		g.If(s.Game.Info().OpenRecord && !s.Shared, s.recordLink(s.Room.Match)))
}

// invitation is for someone who has come by the link, while there is a seat for them.
func (s *roomScreen) invitation() g.Node {
	title := s.Say("room.join.empty")
	if host := s.seats[s.Room.Host]; host.Name != "" {
		title = s.Say("room.join.title", "who", short(host.Name))
	}
	return Div(ID("invitation"), Class("gathering"),
		Section(Class("gathering-card"), local.Showcase(s.Kit, s.Pack),
			Form(ID("join-form"), Data("submit", "join"), H2(title), P(Class("summary"), g.Text(s.Pack.Summary)), s.nameField(), s.deckField(),
				Div(Class("buttons"), Button(ID("join"), Class("button large"), Data("primary", ""), Span(s.Say("room.join"))), s.watchLink("room.watch")))),
		Section(Class("gathering-seats"), H3(s.Say("room.party")), s.seatList(), s.terms()))
}

func (s *roomScreen) lobby() g.Node {
	return Div(ID("room-lobby"), Class("gathering"), g.If(s.Shared, Data("shared", "")),
		Section(Class("gathering-card"), s.share()),
		Section(Class("gathering-seats"),
			H2(Aria("live", "polite"), s.Say("room.waiting", "n", s.openSeats())), P(Class("summary"), s.Say("room.waiting.about")),
			s.seatList(), g.If(s.Room.Hosting, Form(ID("bots"), Data("submit", "show"), s.BotChoice(s.request.Form))), s.terms()))
}

// share is every way to bring someone in.
func (s *roomScreen) share() g.Node {
	link := s.Site + "join/" + s.Code
	advice := P(Class("muted"), s.Say("room.scan"))
	if s.Unreachable {
		advice = P(ID("unreachable"), Class("bad"), s.Say("room.unreachable"))
	}
	return Div(Class("share"),
		Div(Class("share-code"), Span(Class("muted"), s.Say("room.code")), P(ID("room-code"), Class("room-code"), g.Text(s.Code))),
		Img(ID("qr"), Class("qr"), Src("../join/"+s.Code+"/qr.svg"), Alt(s.Words("room.qr"))),
		Div(Class("share-link"), advice,
			Textarea(ID("room-link"), Class("field"), ReadOnly(), Rows("1"), Aria("label", s.Words("room.link")), g.Text(link)),
			g.If(!s.Shared, g.Group{
				Div(Class("buttons"),
					Button(ID("copy"), Class("button"), Data("copy", "room-link"), Data("copied", s.Words("vault.copied")), s.Say("room.copy")),
					s.watchLink("room.television")),
				Small(Class("muted"), s.Say("room.television.about")),
			})))
}

func (s *roomScreen) watchLink(words string) g.Node {
	return A(ID("television"), Class("button"), Href("../watch/"+s.Code), g.If(s.Seat != dw.NoSeat, Target("_blank")), s.Say(words))
}

// terms are what the host chose, so that nobody sits down to a surprise.
func (s *roomScreen) terms() g.Node {
	var terms g.Group
	for _, o := range s.Game.Info().Options {
		if value, ok := s.Room.Options[o.Name]; ok {
			key := "option." + o.Name
			terms = append(terms, Li(g.Text(s.WordsOr(key, o.Help)+": "+s.WordsOr(key+"."+value, value))))
		}
	}
	clock := s.Room.Clock
	return Ul(Class("terms muted"), terms,
		g.If(clock.Decision > 0, Li(s.Say("room.clock.decision", "n", clock.Decision))),
		g.If(clock.Reconnect > 0, Li(s.Say("room.clock.reconnect", "n", clock.Reconnect))),
		g.If(s.Room.Arranged, Li(Class("bad"), s.Say("room.arranged"))))
}
