package server

import (
	"context"
	"net/http"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/route"
)

// routeMe mounts what a player can do with their own account. No route names one,
// so none can be aimed at another's.
func (h *host) routeMe() {
	a := h.accounts
	h.api("GET /me", route.Players, func(w http.ResponseWriter, r *http.Request) error { return answer(w)(account.From(r.Context()), nil) })
	h.api("PATCH /me", route.Players, acknowledged(func(ctx context.Context, _ account.Visitor, c credentials) error {
		return a.Rename(ctx, account.From(ctx).ID, c.Name)
	}))
	h.api("DELETE /me", route.Players, acknowledged(func(ctx context.Context, v account.Visitor, c credentials) error {
		return a.Delete(ctx, v, account.From(ctx).ID, c.Password)
	}))
	h.api("PUT /me/password", route.Players, signingIn(func(ctx context.Context, v account.Visitor, c credentials) (account.Login, error) {
		return a.ChangePassword(ctx, v, account.From(ctx).ID, c.Password, c.NewPassword)
	}))
	h.api("PUT /me/email", route.Players, acknowledged(func(ctx context.Context, v account.Visitor, c credentials) error {
		return a.ChangeEmail(ctx, v, account.From(ctx).ID, c.Password, c.Email)
	}))
	h.api("DELETE /me/discord", route.Players, acknowledged(func(ctx context.Context, _ account.Visitor, _ credentials) error {
		return a.UnlinkDiscord(ctx, account.From(ctx).ID)
	}))
	h.api("GET /me/sessions", route.Players, h.sessions)
	h.api("DELETE /me/sessions/{id}", route.Players, h.endSession)
	h.api("GET /me/export", route.Players, h.exportAccount)
	h.api("GET /me/cases", route.Players, h.cases)
	h.api("POST /me/cases", route.Players, h.openCase)
	h.api("POST /me/cases/{id}/notes", route.Players, h.addToCase)
}

func (h *host) sessions(w http.ResponseWriter, r *http.Request) error {
	sessions, err := h.accounts.Sessions(r.Context(), account.From(r.Context()).ID, route.Token(r))
	return answer(w)(map[string]any{"sessions": sessions}, err)
}

func (h *host) endSession(w http.ResponseWriter, r *http.Request) error {
	if id := r.PathValue("id"); id != "current" {
		return answer(w)(done, h.accounts.EndSession(r.Context(), account.From(r.Context()).ID, id))
	}
	route.SignOut(w, r)
	return answer(w)(done, h.accounts.SignOut(r.Context(), route.Token(r)))
}

func (h *host) exportAccount(w http.ResponseWriter, r *http.Request) error {
	all, err := h.accounts.Export(r.Context(), account.From(r.Context()).ID)
	if err == nil {
		w.Header().Set("Content-Disposition", `attachment; filename="account.json"`)
	}
	return answer(w)(all, err)
}

func (h *host) cases(w http.ResponseWriter, r *http.Request) error {
	cases, err := h.desk.Of(r.Context(), account.From(r.Context()).ID)
	return answer(w)(map[string]any{"cases": cases}, err)
}

func (h *host) openCase(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Game    string `json:"game"`
		Subject string `json:"subject"`
		Text    string `json:"text"`
	}
	if err := decode(w, r, maxBody, &body); err != nil {
		return err
	}
	if body.Game != "" {
		if _, err := h.Games.Find(body.Game); err != nil {
			return err
		}
	}
	return answer(w)(h.desk.Open(r.Context(), account.From(r.Context()).ID, body.Game, body.Subject, body.Text))
}

func (h *host) addToCase(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Text string `json:"text"`
	}
	if err := decode(w, r, maxBody, &body); err != nil {
		return err
	}
	if err := h.desk.Reply(r.Context(), account.From(r.Context()).ID, r.PathValue("id"), body.Text); err != nil {
		return err
	}
	return answer(w)(h.desk.Case(r.Context(), r.PathValue("id")))
}
