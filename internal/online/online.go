// Package online draws the screens of rooms and of the server's archive. Like local
// play it is pure: from what the reader may know, to a whole frame of HTML.
package online

import (
	"cmp"
	"encoding/json"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/chrome"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/table"
)

// A Request is what a browser knows and the server does not. It changes nothing.
type Request struct {
	Theme   string            `json:"theme"`
	Page    string            `json:"page"` // the address after the #
	Picks   []string          `json:"picks"`
	Inspect string            `json:"inspect"`
	Form    map[string]string `json:"form"`
	Profile string            `json:"profile"` // as the browser stores it, for its decks
	Hint    bool              `json:"hint"`
	Sound   string            `json:"sound"`
	Refusal *dw.Error         `json:"refusal"` // of the last action, to be put in the theme's words
}

// A Reply is a screen.
type Reply struct {
	local.Frame
	Stylesheet string `json:"stylesheet"`
	// Revision changes when what was picked or pressed on the screen before no longer applies.
	Revision string `json:"revision"`
	Version  int64  `json:"version"`       // the room's
	Now      int64  `json:"now,omitempty"` // the server's time, where there are clocks
}

// GamePath is the way to a game's own address from any online page, all of which lie one
// folder below the top of the site.
func GamePath(e *edition.Edition) string { return "../" + e.Pack.ID + "/" }

// A screen is one reply being drawn.
type screen struct {
	chrome.Chrome
	request Request
	base    string

	// The parts that a page may fill in, besides its body.
	presence, holdUp, dialog, data g.Node
	links                          g.Node // the menu's
	playing                        bool
	picks                          []string
	sound, revision                string
}

func newScreen(e *edition.Edition, r Request) *screen {
	s := &screen{Chrome: chrome.New(e, r.Theme, GamePath(e)), request: r, base: GamePath(e), sound: r.Sound, revision: "page"}
	s.links = g.Group{A(Class("button"), Href(s.base+"archive"), s.Say("history.link")), A(Class("button"), Href(s.base), s.Say("room.alone"))}
	return s
}

func (s *screen) reply(body g.Node) Reply {
	picks, _ := json.Marshal(append([]string{}, s.picks...))
	var html strings.Builder
	_ = Div(ID("app"), Class("online"), Data("revision", s.revision), Data("picks", string(picks)), Data("offline", s.Words("room.offline")), s.data,
		Div(ID("head"), s.Bar(s.presence, nil), s.holdUp, P(ID("lost"), Class("hold-up"), Role("status"), s.Say("room.lost"))),
		P(ID("notice"), Class("notice"), Data("passing", ""), Role("alert"), g.Text(Refusal(s.Kit, s.request.Refusal))),
		Main(ID("main"), body),
		s.Modals(s.request.Inspect, s.playing, s.links),
		s.dialog,
	).Render(&html) // a Builder never fails
	reply := Reply{Frame: local.Frame{HTML: html.String()}, Stylesheet: s.base + local.Stylesheet(s.Pack, s.Theme), Revision: s.revision}
	if sound, ok := s.Theme.Sounds[s.sound]; ok {
		reply.Sound = &sound
	}
	return reply
}

// Refusal puts an error in the theme's words, if it has any for it.
func Refusal(k table.Kit, err *dw.Error) string {
	if err == nil {
		return ""
	}
	if key := "room.refused." + err.Code; k.Theme.Words[key] != "" {
		return k.Words(key, "why", err.Message)
	}
	return err.Message
}

// name is what a seat's holder is called. One with none is called by its number.
func (s *screen) name(seat int, person, bot string) string {
	if bot != "" {
		return s.Words("seat.bot", "n", seat+1)
	}
	return cmp.Or(person, s.Words("seat.person", "n", seat+1))
}

// short keeps a long name from crowding a table.
func short(name string) string {
	const most = 14
	if letters := []rune(name); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return name
}

func (s *screen) button(id, do, words string, attributes ...g.Node) g.Node {
	return Button(ID(id), Type("button"), Class("button"), Data("do", do), g.Group(attributes), Span(s.Say(words)))
}
