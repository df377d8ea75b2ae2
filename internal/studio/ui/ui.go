// Package ui draws the Card Studio. Its pages are plain forms, which console/studio.js
// keeps up to date as they are filled in.
package ui

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/internal/studio"
)

// Mount returns what opens a Studio on a server's games. See [studio.Config] for the arguments.
func Mount(folders map[string]bake.Folder, dev string) func(*room.Hall) ([]route.Route, func(context.Context), error) {
	return func(hall *room.Hall) ([]route.Route, func(context.Context), error) {
		s, err := studio.Open(context.Background(), studio.Config{
			Store: hall.Store, Shelf: hall.Games, Folders: folders, Dev: dev, Bus: hall.Bus, Log: hall.Log, Now: hall.Now,
		})
		return Routes(s), s.Run, err
	}
}

// Routes are for admins, or while a folder is being edited, for its own machine.
func Routes(s *studio.Studio) []route.Route {
	access := route.Admins
	if s.Dev != "" {
		access = route.Loopback
	}
	routes := []route.Route{
		{Pattern: "GET /studio", Access: access, Handle: func(w http.ResponseWriter, r *http.Request) error { return home(s, w, r) }},
		{Pattern: "GET /studio/{$}", Access: access, Handle: func(w http.ResponseWriter, r *http.Request) error {
			route.Redirect(w, r, "/studio")
			return nil
		}},
	}
	for pattern, handle := range map[string]func(*visit) error{
		"GET ":                    (*visit).cards,
		"GET /new":                (*visit).open,
		"POST /new":               (*visit).edit,
		"GET /cards/{card}":       (*visit).open,
		"POST /cards/{card}":      (*visit).edit,
		"POST /stage":             (*visit).move,
		"POST /discard":           (*visit).discard,
		"GET /changes":            (*visit).changes,
		"GET /sheet":              (*visit).sheet,
		"POST /sheet":             (*visit).upload,
		"POST /sheet/save":        (*visit).saveUpload,
		"GET /sheet/{file}":       (*visit).download,
		"GET /publish":            (*visit).pipeline,
		"POST /check":             (*visit).check,
		"POST /publish":           (*visit).publish,
		"POST /compare":           (*visit).compare,
		"GET /runs/{run}":         (*visit).run,
		"GET /runs/{run}/report":  (*visit).report,
		"POST /runs/{run}/stop":   (*visit).stop,
		"GET /history":            (*visit).history,
		"GET /history/{revision}": (*visit).revisionFile,
		"POST /restore":           (*visit).restore,
		"GET /lab":                (*visit).lab,
		"POST /lab":               (*visit).play,
		"GET /themes.css":         (*visit).themes,
		"GET /themes/{theme}":     (*visit).theme,
		"GET /files/{name}":       (*visit).file,
	} {
		routes = append(routes, route.Route{Pattern: strings.Replace(pattern, " ", " /studio/{game}", 1), Access: access, Handle: serve(s, handle)})
	}
	return routes
}

// A visit is one request about a game.
type visit struct {
	*studio.Bench // nil if the game cannot be opened
	w             http.ResponseWriter
	r             *http.Request
	root          string
}

func serve(s *studio.Studio, handle func(*visit) error) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		v := &visit{w: w, r: r, root: route.Root(r)}
		game, err := s.Find(r.PathValue("game"))
		if err == nil {
			v.Bench, err = game.Bench(r.Context())
		}
		if err == nil {
			err = handle(v)
		}
		if notice, status := v.refusal(err); notice != nil {
			v.write(status, "", "Not done", notice)
			return nil
		}
		return err
	}
}

// refusal draws an error that is the Studio's own, and gives nil for any other.
func (v *visit) refusal(err error) (notice g.Node, status int) {
	if findings, ok := errors.AsType[studio.Findings](err); ok {
		return console.Notice(console.Bad, P(g.Text("That would not bake, so nothing was changed.")), v.findings(findings)), http.StatusUnprocessableEntity
	}
	refusal, ok := errors.AsType[*dw.Error](err)
	if !ok {
		return nil, 0
	}
	status = map[string]int{studio.Unknown: http.StatusNotFound, studio.Conflict: http.StatusConflict}[refusal.Code]
	return console.Notice(console.Bad, P(g.Text(refusal.Message))), cmp.Or(status, http.StatusUnprocessableEntity)
}

// developer is whoever uses the Studio where it edits files, and nobody signs in.
const developer = "developer"

func (v *visit) actor() string {
	if caller := account.From(v.r.Context()); caller != nil {
		return caller.ID
	}
	return developer
}

// who gives an actor's name, or its id if it has none.
func (v *visit) who(actor string) string {
	found, _ := account.Find(v.r.Context(), v.Store, actor)
	return cmp.Or(found.Name, actor)
}

// path leads from the top of the site to one of the game's pages, and to from this page.
func (v *visit) path(page string) string { return strings.TrimSuffix("studio/"+v.ID+"/"+page, "/") }
func (v *visit) to(page string) string   { return v.root + v.path(page) }

func cardPage(id string) string { return "cards/" + url.PathEscape(id) }

func (v *visit) redirect(page string) error {
	route.Redirect(v.w, v.r, v.path(page))
	return nil
}

// The tabs.
const (
	cardsTab   = "Cards"
	changesTab = "Changes"
	publishTab = "Publish"
	sheetTab   = "Spreadsheet"
	historyTab = "History"
)

// policy is the site's, but lets a preview bring a picture that is saved nowhere yet.
const policy = "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"

func (v *visit) write(status int, tab, title string, body ...g.Node) {
	page := console.Page{Root: v.root, Area: "studio", Title: title, Who: developer, Tab: tab}
	if caller := account.From(v.r.Context()); caller != nil {
		page.Who = cmp.Or(caller.Name, caller.ID)
	}
	head := g.Group{stylesheet(v.root + "static/fonts.css"), stylesheet(v.root + "static/card.css"), stylesheet(v.root + "console/studio.css"),
		Script(Type("module"), Src(v.root+"console/studio.js"))}
	if v.Bench != nil {
		head = append(head, stylesheet(v.to("themes.css")))
		page.Title += " · " + v.Title
		page.Subject = Strong(Class("subject"), g.Text(v.Title))
		page.Tabs = []console.Tab{
			{Label: cardsTab, Path: v.path("")}, {Label: changesTab, Path: v.path("changes")},
			{Label: publishTab, Path: v.path("publish"), Count: len(v.Pending())},
			{Label: sheetTab, Path: v.path("sheet")}, {Label: historyTab, Path: v.path("history")},
		}
	}
	page.Head = head
	v.w.Header().Set("Content-Security-Policy", policy)
	page.Write(v.w, status, body...)
}

func (v *visit) show(tab, title string, body ...g.Node) error {
	v.write(http.StatusOK, tab, title, body...)
	return nil
}

func stylesheet(address string) g.Node { return Link(Rel("stylesheet"), Href(address)) }

func home(s *studio.Studio, w http.ResponseWriter, r *http.Request) error {
	v, games := &visit{w: w, r: r, root: route.Root(r)}, s.Offered()
	if len(games) == 1 {
		route.Redirect(w, r, "/studio/"+games[0].ID)
		return nil
	}
	return v.show("", "Card Studio",
		console.Heading("Card Studio", "Change a card, see what that does to the game, and publish it. Players see nothing until you do."),
		g.If(len(games) == 0, P(Class("empty"), g.Text("No game here has its cards as content, so there is nothing to edit."))),
		Ul(Class("games"), g.Map(games, v.tile)))
}
