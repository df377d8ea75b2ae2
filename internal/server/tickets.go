package server

import (
	"net/http"
	"net/url"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
)

// ticket admits the caller to the room of their match.
func (h *host) ticket(c leagueCall, who deck.Owner) (any, error) {
	status, err := h.arena.Status(c.Context(), who)
	if err == nil && status.State != arena.Playing {
		err = dw.Errorf(arena.NotPlaying, "You are not in a match.")
	}
	return map[string]string{"code": status.Code, "ticket": h.accounts.Ticket(who.Account, status.Code)}, err
}

// redeem trades an account's ticket for a token of the seat that is kept for it.
func (h *host) redeem(r *http.Request, ticket string) (room.Ticket, error) {
	caller := h.caller(r)
	code, _ := room.Normalise(caller.Code)
	id, err := h.accounts.Redeem(ticket, code)
	if err != nil {
		return room.Ticket{}, err
	}
	return h.Hall.Enter(r.Context(), caller, id)
}

// bookedCookieLife is short, as the room's page gives another to whoever is signed in.
const bookedCookieLife = 12 * time.Hour

// usher stands before a room's page. It sends a guest to their invitation, and seats
// an account in its own match, on whatever device.
func (h *host) usher(next http.HandlerFunc) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		elsewhere, err := h.show(w, r)
		if err == nil && elsewhere != "" { // the way there says that the code is right
			err = h.limiter.admit(h.address(r), true)
		}
		switch {
		case err != nil:
			turnAway(w, err)
		case elsewhere != "":
			route.Redirect(w, r, elsewhere)
		default:
			next(w, r)
		}
		return nil
	}
}

// show returns where the caller should go instead of the room, or "".
func (h *host) show(w http.ResponseWriter, r *http.Request) (elsewhere string, err error) {
	if len(h.leagues) == 0 {
		return "", nil
	}
	f, missing := h.Hall.Frame(r.Context(), room.Caller{Code: r.PathValue("code")})
	if missing != nil { // the room's page will say so
		if invitation, err := h.arena.Invitation(r.Context(), r.PathValue("code")); err == nil {
			return "/" + invitation.Game + "/friend?code=" + invitation.Code, nil
		}
		return "", nil
	}
	visitor := account.From(r.Context())
	if f.Room.Queue == "" {
		return "", nil
	} else if visitor == nil {
		return "/" + f.Room.Game + "/sign-in?next=" + url.QueryEscape("/join/"+f.Code), nil
	}
	seat, err := h.redeem(r, h.accounts.Ticket(visitor.ID, f.Code))
	if refusal, _ := coded(err); refusal.Code == room.WrongSeat { // they may watch, but not from the seat of whoever used this browser last
		route.SetCookie(w, r, cookiePrefix+f.Code, "", -1)
		return "", nil
	} else if err == nil {
		route.SetCookie(w, r, cookiePrefix+f.Code, seat.Token, int(bookedCookieLife.Seconds()))
	}
	return "", err
}
