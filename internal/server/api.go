package server

import (
	"context"
	_ "embed" // for the OpenAPI file
	"io"
	"net/http"
	"strconv"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/internal/store"
)

const (
	apiRoot = "/api/v1"
	maxBody = 64 << 10
)

//go:embed openapi.yaml
var openAPI string

// A handler's error is its reply.
type handler func(http.ResponseWriter, *http.Request) error

// routeAPI mounts the rooms and their archive, which need no account.
func (h *host) routeAPI() {
	for pattern, handle := range map[string]handler{
		"POST /rooms":                       h.create,
		"GET /rooms/{code}":                 h.frame,
		"GET /rooms/{code}/events":          h.events,
		"POST /rooms/{code}/screen":         h.screen,
		"POST /rooms/{code}/seats":          h.join,
		"DELETE /rooms/{code}/seats/{seat}": h.vacate,
		"POST /rooms/{code}/moves":          h.move,
		"POST /rooms/{code}/concede":        h.inRound(h.Hall.Concede),
		"POST /rooms/{code}/rematch":        h.inRound(h.Hall.Rematch),
		"GET /rooms/{code}/record":          h.record,
		"GET /matches":                      h.search,
		"GET /matches/{id}/record":          h.archivedRecord,
		"GET /results":                      h.results,
		"GET /openapi.yaml":                 func(w http.ResponseWriter, _ *http.Request) error { return text(w, "application/yaml")(openAPI, nil) },
	} {
		h.api(pattern, route.Anyone, handle)
	}
	h.top.HandleFunc("/api/", h.unrouted)
}

// answer returns a function that replies with a value, unless it comes with an error.
func answer(w http.ResponseWriter) func(any, error) error {
	return func(body any, err error) error {
		if err == nil {
			reply(w, http.StatusOK, body)
		}
		return err
	}
}

// text is answer for what is not JSON.
func text(w http.ResponseWriter, mediaType string) func(string, error) error {
	return func(body string, err error) error {
		if err == nil {
			w.Header().Set("Content-Type", mediaType+"; charset=utf-8")
			_, _ = io.WriteString(w, body) // the only failure is a client that has gone
		}
		return err
	}
}

// A seat's cookie is named after its room, so one browser can sit in several.
const (
	cookiePrefix = "seat-"
	cookieLife   = 30 * 24 * time.Hour
)

func spectating(r *http.Request) bool { return r.URL.Query().Get("as") == "spectator" }

func (h *host) caller(r *http.Request) room.Caller {
	c := room.Caller{Code: r.PathValue("code"), Admit: func(exists bool) error { return h.limiter.admit(h.address(r), exists) }}
	code, _ := room.Normalise(c.Code)
	if spectating(r) {
		return c
	}
	if token, sent := route.Bearer(r); sent {
		c.Token, c.Seated = token, func() { h.limiter.seated(token) }
	} else if cookie, err := r.Cookie(cookiePrefix + code); err == nil {
		c.Token, c.Lenient = cookie.Value, true // its seat may have been handed on
	}
	return c
}

// seat gives a browser, which alone sends Origin, its ticket as a cookie too.
func (h *host) seat(w http.ResponseWriter, r *http.Request, t room.Ticket, err error) error {
	if err == nil && t.Token != "" && r.Header.Get("Origin") != "" {
		http.SetCookie(w, &http.Cookie{
			Name: cookiePrefix + t.Code, Value: t.Token, Path: "/", MaxAge: int(cookieLife.Seconds()),
			HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: h.secure(r),
		})
	}
	return answer(w)(t, err)
}

func (h *host) create(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Game    string           `json:"game"`
		Players int              `json:"players"`
		Name    string           `json:"name"`
		Options map[string]loose `json:"options"`
		Deck    loose            `json:"deck"`
		Theme   string           `json:"theme"`
		Clock   room.Clock       `json:"clock"`
	}
	if err := decode(w, r, maxBody, &body); err != nil {
		return err
	}
	if err := h.opening(r); err != nil {
		return err
	}
	plan := room.Plan{Game: body.Game, Players: body.Players, Options: map[string]string{}, Clock: body.Clock, Name: body.Name, Deck: string(body.Deck), Theme: body.Theme}
	for name, value := range body.Options {
		plan.Options[name] = string(value)
	}
	ticket, err := h.Hall.Create(r.Context(), plan)
	return h.seat(w, r, ticket, err)
}

func (h *host) join(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		ID     loose    `json:"id"`
		Name   string   `json:"name"`
		Bot    string   `json:"bot"`
		Deck   loose    `json:"deck"`
		Theme  string   `json:"theme"`
		Seat   *dw.Seat `json:"seat"`
		Ticket string   `json:"ticket"`
	}
	if err := decode(w, r, maxBody, &body); err != nil {
		return err
	} else if body.Ticket != "" {
		ticket, err := h.redeem(r, body.Ticket)
		return h.seat(w, r, ticket, err)
	}
	ticket, err := h.Hall.Join(r.Context(), h.caller(r), room.Arrival{ID: string(body.ID), Name: body.Name, Bot: body.Bot, Deck: string(body.Deck), Theme: body.Theme, Seat: body.Seat})
	return h.seat(w, r, ticket, err)
}

func (h *host) vacate(w http.ResponseWriter, r *http.Request) error {
	seat, err := strconv.Atoi(r.PathValue("seat"))
	if err != nil {
		return dw.Errorf(dw.UnknownSeat, "%.20q is not a seat's number", r.PathValue("seat"))
	}
	return answer(w)(h.Hall.Vacate(r.Context(), h.caller(r), dw.Seat(seat)))
}

func (h *host) frame(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(h.Hall.Frame(r.Context(), h.caller(r)))
}

func (h *host) move(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		ID     loose    `json:"id"`
		Prompt loose    `json:"prompt"`
		Moves  []string `json:"moves"`
		Seat   *dw.Seat `json:"seat"`
	}
	if err := decode(w, r, maxBody, &body); err != nil {
		return err
	}
	return answer(w)(h.Hall.Move(r.Context(), h.caller(r), room.Answer{ID: string(body.ID), Prompt: string(body.Prompt), Moves: body.Moves, Seat: body.Seat}))
}

func (h *host) inRound(act func(context.Context, room.Caller, int) (*room.Frame, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var body struct {
			Round int `json:"round"`
		}
		if err := decode(w, r, maxBody, &body); err != nil {
			return err
		}
		return answer(w)(act(r.Context(), h.caller(r), body.Round))
	}
}

func (h *host) record(w http.ResponseWriter, r *http.Request) error {
	return text(w, "text/plain")(h.Hall.Record(r.Context(), h.caller(r)))
}

func (h *host) search(w http.ResponseWriter, r *http.Request) (err error) {
	asked := r.URL.Query()
	query := store.Query{Game: asked.Get("game"), Words: asked.Get("q"), After: asked.Get("after")}
	if asked.Has("seats") {
		if query.Seats, err = strconv.Atoi(asked.Get("seats")); err != nil {
			return dw.Errorf(room.BadRequest, "seats must be a whole number, not %.20q", asked.Get("seats"))
		}
	}
	return answer(w)(h.Hall.Search(r.Context(), query))
}

func (h *host) archivedRecord(w http.ResponseWriter, r *http.Request) error {
	match, err := h.Hall.Finished(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	return text(w, "text/plain")(match.Record())
}

func (h *host) results(w http.ResponseWriter, r *http.Request) error {
	tallies, err := h.Hall.Tallies(r.Context(), r.URL.Query().Get("game"))
	return answer(w)(map[string]any{"results": tallies}, err)
}
