// Package operations is the admins' console for a live game: plain pages and forms
// over the services, each of which writes its own changes to the audit log.
package operations

import (
	"cmp"
	"context"
	_ "embed" // for the stylesheet
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/plot"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/internal/support"
)

//go:embed operations.css
var stylesheet string

// A Console serves /operations.
type Console struct {
	Hall     *room.Hall
	Accounts *account.Service
	Desk     *support.Desk
	Leagues  map[string]*league.League
	// Integrity raises the alarm.
	Integrity func(ctx context.Context, kind string, facts ...any)
	// Refusal gives an error as it may be shown, with its HTTP status.
	Refusal func(*http.Request, error) (*dw.Error, int)
}

// Routes are all for admins, but for the way in.
func (c *Console) Routes() []route.Route {
	routes := []route.Route{
		{Pattern: "GET /operations/sign-in", Access: route.Guests, Handle: c.show(signInPage)},
		{Pattern: "POST /operations/sign-in", Access: route.Guests, Handle: c.do(signIn, signInPage)},
	}
	for pattern, handle := range map[string]func(http.ResponseWriter, *http.Request) error{
		"GET /operations":                c.show(overviewPage),
		"GET /operations/{$}":            c.do(func(*visit) (string, error) { return "", nil }, nil),
		"GET /operations/style.css":      style,
		"POST /operations/sign-out":      c.do(signOut, overviewPage),
		"POST /operations/check":         c.show(checkPage),
		"GET /operations/playtest":       c.show(playtestPage),
		"GET /operations/playtest.csv":   c.download("playtest.csv", playtestCSV),
		"GET /operations/live":           c.show(livePage),
		"POST /operations/live":          c.do(startDraft, livePage),
		"GET /operations/live/{number}":  c.show(revisionPage),
		"POST /operations/live/{number}": c.do(revise, revisionPage),
		"GET /operations/seasons":        c.show(seasonsPage),
		"POST /operations/seasons":       c.do(changeSeason, seasonsPage),
		"GET /operations/cases":          c.show(casesPage),
		"GET /operations/cases/{id}":     c.show(casePage),
		"POST /operations/cases/{id}":    c.do(answerCase, casePage),
		"GET /operations/accounts":       c.show(accountsPage),
		"GET /operations/accounts/{id}":  c.show(accountPage),
		"POST /operations/accounts/{id}": c.do(changeAccount, accountPage),
		"GET /operations/audit":          c.show(auditPage),
		"GET /operations/audit.csv":      c.download("audit.csv", auditCSV),
	} {
		routes = append(routes, route.Route{Pattern: pattern, Access: route.Admins, Handle: handle})
	}
	return routes
}

func style(w http.ResponseWriter, _ *http.Request) error {
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	w.Header().Set("Cache-Control", "private, no-cache")
	_, err := io.WriteString(w, plot.CSS+stylesheet)
	return err
}

// A visit is one request.
type visit struct {
	*Console
	w      http.ResponseWriter
	r      *http.Request
	ctx    context.Context
	caller *account.Account // nil only at the way in

	title, tab string
	news       g.Node // what has just happened, or been refused
	refused    bool
	names      map[string]string // of the accounts that the page has shown
}

// A page sets the visit's title and tab, and returns its body.
type page func(*visit) (g.Group, error)

// An action returns the page to go to, from /operations. If it sets news instead, its own page is shown.
type action func(*visit) (next string, err error)

func (c *Console) visit(w http.ResponseWriter, r *http.Request) *visit {
	r.Body = http.MaxBytesReader(w, r.Body, maxForm)
	return &visit{Console: c, w: w, r: r, ctx: r.Context(), caller: account.From(r.Context()), names: map[string]string{}}
}

const maxForm = 256 << 10

func (c *Console) show(draw page) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		v := c.visit(w, r)
		if words, ok := accomplishments[r.URL.Query().Get("done")]; ok {
			v.news = console.Notice(console.Good, g.Text(words))
		}
		v.send(http.StatusOK, draw)
		return nil
	}
}

// accomplishments are said after a redirect. The address holds only the key, so a link cannot put words on a page.
var accomplishments = map[string]string{
	"saved": "Saved.", "drafted": "This is a new draft. Players see nothing of it until it is staged and published.",
	"draft": "It is a draft again.", "staged": "Staged. Look over what it changes, then publish it.",
	"published": "Published. It is live on every server.", "deprecated": "Deprecated.",
	"signed-out": "The account has been signed out everywhere.", "granted": "The gift is in the account's ledger.",
}

// do shows the page again, with what was typed, if the action is refused.
func (c *Console) do(act action, again page) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		v := c.visit(w, r)
		if err := r.ParseForm(); err != nil {
			return dw.Errorf(room.BadRequest, "the form cannot be read: %.200v", err)
		}
		switch next, err := act(v); {
		case err != nil:
			v.refused = true
			v.send(v.complain(err), again)
		case v.news != nil:
			v.send(http.StatusOK, again)
		case strings.HasPrefix(next, "/"):
			route.Redirect(w, r, next)
		default:
			route.Redirect(w, r, strings.TrimSuffix("/operations/"+next, "/"))
		}
		return nil
	}
}

func (v *visit) complain(err error) (status int) {
	refusal, status := v.Refusal(v.r, err)
	v.news = console.Notice(console.Bad, g.Map(strings.Split(refusal.Message, "\n"), func(line string) g.Node {
		return P(g.Text(capital(strings.TrimSuffix(line, ".")) + "."))
	}))
	return status
}

func capital(text string) string {
	for _, first := range text {
		return string(unicode.ToUpper(first)) + strings.TrimPrefix(text, string(first))
	}
	return ""
}

func (v *visit) send(status int, draw page) {
	body, err := draw(v)
	if err != nil {
		status, body = v.complain(err), g.Group{console.Heading(cmp.Or(v.title, "Operations"), "")}
	}
	frame := console.Page{Root: route.Root(v.r), Area: "operations", Title: cmp.Or(v.title, "Operations"), Tab: v.tab}
	if v.caller.Admin() {
		open, _ := v.Desk.Count(v.ctx, support.Open) // without it, the tab only lacks its number
		frame.Who, frame.Head = v.caller.Name, Link(Rel("stylesheet"), Href(v.to("style.css")))
		frame.Tabs = []console.Tab{{Label: "Overview", Path: "operations"}}
		if len(v.Leagues) > 0 {
			for _, tab := range [][2]string{{"Playtest", "playtest"}, {"Live ops", "live"}, {"Seasons", "seasons"}} {
				frame.Tabs = append(frame.Tabs, console.Tab{Label: tab[0], Path: "operations/" + v.inGame(tab[1])})
			}
		}
		frame.Tabs = append(frame.Tabs, console.Tab{Label: "Support", Path: "operations/cases", Count: open},
			console.Tab{Label: "Accounts", Path: "operations/accounts"}, console.Tab{Label: "Audit log", Path: "operations/audit"})
	}
	frame.Write(v.w, status, body[0], v.news, body[1:])
}

func (c *Console) download(name string, write func(*visit, io.Writer) error) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		var file strings.Builder
		if err := write(c.visit(w, r), &file); err != nil {
			return err
		}
		w.Header().Set("Content-Type", "text/csv; charset=utf-8")
		w.Header().Set("Content-Disposition", `attachment; filename="`+name+`"`)
		_, _ = io.WriteString(w, file.String()) // the only failure is a client that has gone
		return nil
	}
}

// to is the address of one of the console's pages.
func (v *visit) to(path string) string { return route.Root(v.r) + "operations/" + path }

func (c *Console) games() []string { return slices.Sorted(maps.Keys(c.Leagues)) }

// league is that of the game that was asked for, or else the first.
func (v *visit) league() (*league.League, error) {
	if l := v.Leagues[cmp.Or(append([]string{v.r.FormValue("game")}, v.games()...)...)]; l != nil {
		return l, nil
	}
	return nil, dw.Errorf(league.NoService, "no such game here has queues, seasons and live ops; a game needs a deck format and a service.yaml")
}

// inGame keeps to the visit's game. The further parameters are names and values in turn.
func (v *visit) inGame(path string, parameters ...string) string {
	query := url.Values{}
	if l, err := v.league(); err == nil {
		query.Set("game", l.Game)
	}
	for pair := range slices.Chunk(parameters, 2) {
		query.Set(pair[0], pair[1])
	}
	return path + "?" + query.Encode()
}

// otherGames leads to the same page of each other game.
func (v *visit) otherGames(l *league.League, path string) g.Node {
	return g.Map(v.games(), func(game string) g.Node {
		return g.If(game != l.Game, A(Class("button quiet"), Href(v.to(path+"?game="+game)), g.Text(title(v.Leagues[game]))))
	})
}

func title(l *league.League) string { return l.Edition().Pack.Title }

// who names an account, with a link to it.
func (v *visit) who(id string) g.Node {
	if id == "" {
		return g.Text("the content")
	}
	name, seen := v.names[id]
	if !seen {
		a, _ := account.Find(v.ctx, v.Hall.Store, id) // what is no account is shown as it is
		name, v.names[id] = a.Name, a.Name
	}
	if name == "" {
		return Code(g.Text(id))
	}
	return A(Href(v.to("accounts/"+id)), g.Text(name))
}
