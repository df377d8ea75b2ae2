package server

import (
	"net/http"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/online"
	"github.com/deckwright/deckwright/internal/qrcode"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
)

// maxScreenRequest leaves room for a stored profile.
const maxScreenRequest = 1 << 20

func (h *host) routePages() {
	h.public("GET /join/{$}", h.door)
	h.mount(route.Route{Pattern: "GET /join/{code}", Access: route.Guests, Handle: h.usher(h.roomPage(""))})
	h.public("GET /watch/{code}", h.roomPage("?as=spectator"))
	h.mount(route.Route{Pattern: "GET /join/{code}/qr.svg", Access: route.Anyone, Handle: h.qr})
	for name, draw := range map[string]pageDrawer{"host": hostScreen, "archive": h.archiveScreen} {
		h.public("GET /{game}/"+name, h.forGame(func(w http.ResponseWriter, _ *http.Request, e *edition.Edition) {
			page(w, h.shell(e, Data("screens", name)).Page(e.Pack))
		}))
		h.public("POST /{game}/"+name, h.forGame(draw.serve))
	}
}

// shell is the same page as local play's, but for where its screens come from.
func (h *host) shell(e *edition.Edition, source g.Node) browser.Shell {
	return browser.Shell{
		Root: "../", Base: online.GamePath(e), Title: e.Pack.Title, Screen: online.GamePath(e) + "screen.css",
		Body: g.Group{source, g.If(h.dev != nil, Data("dev", "../dev/events"))},
	}
}

func (h *host) door(w http.ResponseWriter, r *http.Request) {
	typed := r.URL.Query().Get("code")
	if code, ok := room.Normalise(typed); ok {
		w.Header().Set("Location", code) // relative, so it holds under a proxy's prefix
		w.WriteHeader(http.StatusSeeOther)
	} else if typed != "" {
		turnAway(w, dw.Errorf(room.UnknownRoom, "that is not a room's code"))
	} else {
		page(w, doorPage(""))
	}
}

func doorPage(notice string) g.Node {
	return browser.Page("../", "Deckwright", Link(Rel("stylesheet"), Href("../theme.css")), online.Door(house, notice))
}

func turnAway(w http.ResponseWriter, err error) {
	refusal, status := coded(err)
	if status == http.StatusServiceUnavailable {
		w.Header().Set("Refresh", "3")
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	page(w, doorPage(online.Refusal(house, refusal)))
}

func (h *host) roomPage(query string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		f, err := h.Hall.Frame(r.Context(), h.caller(r))
		if err != nil {
			turnAway(w, err)
			return
		}
		shell := h.shell(f.Edition, Data("room", ".."+apiRoot+"/rooms/"+f.Code+query))
		h.journey.Furnish(r.Context(), f, &shell)
		page(w, shell.Page(f.Edition.Pack))
	}
}

// qr draws a link without looking for its room, so it cannot be used to guess codes.
func (h *host) qr(w http.ResponseWriter, r *http.Request) error {
	code, ok := room.Normalise(r.PathValue("code"))
	if !ok {
		return dw.Errorf(room.UnknownRoom, "that is not a room's code")
	}
	w.Header().Set("Content-Security-Policy", filePolicy)
	return text(w, "image/svg+xml")(qrcode.SVG(h.site(r) + "join/" + code))
}

func (h *host) visit(r *http.Request, f *room.Frame) online.Visit {
	site := h.site(r)
	return online.Visit{Frame: f, Site: site, Unreachable: isLocal(site), Shared: spectating(r)}
}

// screen draws a room with what the browser has picked. It changes nothing.
func (h *host) screen(w http.ResponseWriter, r *http.Request) error {
	var request online.Request
	if err := decode(w, r, maxScreenRequest, &request); err != nil {
		return err
	}
	var f *room.Frame
	var hint string
	var err error
	if request.Hint {
		f, hint, err = h.Hall.Hint(r.Context(), h.caller(r))
	} else {
		f, err = h.Hall.Frame(r.Context(), h.caller(r))
	}
	if err != nil {
		return err
	}
	visit := h.visit(r, f)
	visit.Hint = hint
	return answer(w)(online.Room(visit, request), nil)
}

// A pageDrawer draws an online page that is not a room.
type pageDrawer func(*http.Request, *edition.Edition, online.Request) (online.Reply, error)

func (draw pageDrawer) serve(w http.ResponseWriter, r *http.Request, e *edition.Edition) {
	var request online.Request
	err := decode(w, r, maxScreenRequest, &request)
	if err == nil {
		err = answer(w)(draw(r, e, request))
	}
	if err != nil {
		fail(w, err)
	}
}

func hostScreen(_ *http.Request, e *edition.Edition, request online.Request) (online.Reply, error) {
	return online.Host(e, request), nil
}

func (h *host) archiveScreen(r *http.Request, e *edition.Edition, request online.Request) (online.Reply, error) {
	screen, err := h.lookUp(r, e, request)
	if refusal, _ := coded(err); refusal.Code == room.UnknownMatch || refusal.Code == room.Broken {
		return online.NoReplay(e, request, refusal), nil
	}
	return screen, err
}

func (h *host) lookUp(r *http.Request, e *edition.Edition, request online.Request) (online.Reply, error) {
	if id := request.Replayed(); id != "" {
		match, err := h.Hall.Finished(r.Context(), id, seatTokens(r)...)
		if err != nil {
			return online.Reply{}, err
		} else if match.Game != e.Pack.ID {
			return online.Reply{}, dw.Errorf(room.UnknownMatch, "that match belongs to another archive")
		}
		return online.Replay(match, request), nil
	}
	found, err := h.Hall.Search(r.Context(), request.Query(e))
	if err != nil {
		return online.Reply{}, err
	}
	tallies, err := h.Hall.Tallies(r.Context(), e.Pack.ID)
	return online.Archive(e, request, found, tallies), err
}

func seatTokens(r *http.Request) (tokens []string) {
	for _, cookie := range r.Cookies() {
		if strings.HasPrefix(cookie.Name, cookiePrefix) {
			tokens = append(tokens, cookie.Value)
		}
	}
	return tokens
}
