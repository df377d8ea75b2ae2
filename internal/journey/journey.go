// Package journey is every page that a signed-in player sees, for any game with a service.
// The pages are links and forms over the services; a match is played on the room's screen.
// All lie directly under the game's address, so each links to another by its bare name.
package journey

import (
	"embed"
	"io/fs"
	"net/http"
	"time"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/internal/support"
)

//go:embed static
var static embed.FS

// A Site is what the pages are drawn from.
type Site struct {
	Games    *edition.Shelf
	Accounts *account.Service
	Desk     *support.Desk
	Leagues  map[string]*league.League // by game
	Decks    *deck.Service
	Arena    *arena.Service
	Now      func() time.Time

	// Address is where friends reach the server, ending in a slash.
	Address func(*http.Request) string
	// Guessed passes on what came of a friend's code, and refuses one who has tried too many wrong ones.
	Guessed func(*http.Request, error) error
	// Opening refuses one who has opened too many rooms lately.
	Opening func(*http.Request) error
	// Explain turns a failure into what may be shown and its status, and logs what may not.
	Explain func(*http.Request, error) (*dw.Error, int)
}

// A leaf is one address. Its form is sent back to the same address, so a refusal is
// shown beside what was typed. After an act, the browser is sent to the page that it names.
type leaf struct {
	name  string
	needs need
	show  func(*page) (g.Node, error)
	act   func(*page) (next string, err error)
}

// A need is what a reader must have to be shown a page.
type need int

const (
	nothing need = iota
	login
	starter
)

func (n need) access() route.Access {
	if n == nothing {
		return route.Guests
	}
	return route.Players
}

var leaves = []leaf{
	{"sign-in", nothing, (*page).signInForm, (*page).signIn},
	{"register", nothing, (*page).registerForm, (*page).register},
	{"verify", nothing, (*page).verifyForm, (*page).verify},
	{"forgot", nothing, (*page).forgotForm, (*page).forgot},
	{"reset", nothing, (*page).resetForm, (*page).reset},
	{"claim", nothing, (*page).claimForm, (*page).claim},
	{"sign-out", nothing, nil, (*page).signOut},
	{"theme", nothing, nil, (*page).chooseTheme},
	{"settings", login, (*page).settings, (*page).changeSettings},
	{"support", login, (*page).cases, (*page).writeCase},

	{"welcome", login, (*page).welcome, (*page).chooseStarter},
	{"guide", nothing, (*page).guide, nil},
	{"reference", nothing, (*page).reference, nil},
	{"home", starter, (*page).home, (*page).claimTask},

	{"lobby", starter, (*page).lobby, (*page).enter},
	{"queue", starter, (*page).waiting, (*page).leaveQueue},
	{"friend", starter, (*page).invitation, (*page).accept},
	{"practice", starter, (*page).practice, (*page).practise},
	{"academy", starter, (*page).academy, (*page).study},
	{"result", login, (*page).result, (*page).claimTask},
	{"history", login, (*page).history, nil},
	{"replay", login, (*page).replay, nil},

	{"profile", starter, (*page).profile, nil},
	{"leaderboard", nothing, (*page).leaderboard, nil},
	{"season", nothing, (*page).season, nil},

	{"collection", starter, (*page).collection, (*page).craft},
	{"cosmetics", starter, (*page).cosmetics, (*page).dress},
	{"decks", starter, (*page).shelf, (*page).newDeck},
	{"deck", starter, (*page).builder, (*page).editDeck},
	{"paste", starter, (*page).pasteForm, (*page).paste},
}

// Routes returns the pages, and what their script and stylesheets ask for.
func (s *Site) Routes() []route.Route {
	files, _ := fs.Sub(static, "static") // the name is valid
	assets := http.StripPrefix("/journey/", http.FileServerFS(files))
	routes := []route.Route{
		{Pattern: "GET /journey/", Access: route.Anyone, Handle: func(w http.ResponseWriter, r *http.Request) error {
			assets.ServeHTTP(w, r)
			return nil
		}},
		{Pattern: "GET /{game}/cosmetics.css", Access: route.Anyone, Handle: s.handle((*page).cosmeticStyles)},
		{Pattern: "GET /{game}/pulse", Access: route.Players, Handle: s.handle((*page).pulse)},
		{Pattern: "POST /{game}/replay", Access: route.Players, Handle: s.handle((*page).replayScreen)},
	}
	for _, l := range leaves {
		if l.show != nil {
			routes = append(routes, route.Route{Pattern: "GET /{game}/" + l.name, Access: l.needs.access(), Handle: s.handle(l.get)})
		}
		if l.act != nil {
			routes = append(routes, route.Route{Pattern: "POST /{game}/" + l.name, Access: l.needs.access(), Handle: s.handle(l.post)})
		}
	}
	return routes
}

func (s *Site) handle(serve func(*page) error) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		p, err := s.open(w, r)
		if err != nil {
			return err
		}
		return serve(p)
	}
}

// An elsewhere is returned as an error by a page that has nothing to show, and names one that has.
type elsewhere string

func (e elsewhere) Error() string { return "see " + string(e) }

func (l leaf) get(p *page) error {
	p.name = l.name
	var body g.Node
	err := p.loadStanding()
	if err == nil && l.needs == starter && !p.settledIn() {
		err = elsewhere(p.toWelcome())
	} else if err == nil {
		body, err = l.show(p)
	}
	if to, moved := err.(elsewhere); moved { //nolint:errorlint // it is never wrapped
		p.redirect(string(to))
		return nil
	} else if err != nil {
		body = p.deadEnd(err)
	}
	p.write(body)
	return nil
}

// maxForm leaves room for a long pasted list.
const maxForm = 256 << 10

func (l leaf) post(p *page) error {
	p.r.Body = http.MaxBytesReader(p.w, p.r.Body, maxForm)
	next, err := "", p.r.ParseForm()
	if err != nil {
		err = p.refusal("long")
	} else {
		next, err = l.act(p)
	}
	switch {
	case err == nil && next != "":
		p.redirect(next)
		return nil
	case l.show == nil:
		return err
	case err != nil:
		p.complain(err)
	}
	return l.get(p)
}
