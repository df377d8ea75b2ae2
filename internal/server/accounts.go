package server

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/internal/support"
)

func (h *host) wireAccounts() (err error) {
	config := h.Hosting.Accounts
	config.Store, config.Log, config.Now, config.Game = h.Hall.Store, h.Log, h.Hall.Now, h.doorway
	if h.PublicURL != nil {
		config.Site = h.PublicURL.String()
	}
	if h.accounts, err = account.Open(h.serving, config); err != nil {
		return err
	}
	h.desk = &support.Desk{Store: h.Hall.Store, Now: h.Hall.Now}
	h.accounts.Hold(h.desk.Holding())
	h.identify = h.recognise
	h.background(h.accounts.Run)
	if slices.ContainsFunc(h.Games.All(), league.Offered) { // or there would be no page for a mail to lead to
		h.routeSignIn()
	}
	h.routeMe()
	return nil
}

// Accounts returns the service that [Server.Host] made.
func (s *Server) Accounts() *account.Service { return s.accounts }

// recognise adds to a request where it comes from, and whose it is.
func (h *host) recognise(r *http.Request) (*http.Request, error) {
	caller, err := h.accounts.Authenticate(r.Context(), route.Token(r))
	ctx := route.WithClient(r.Context(), route.Client{Source: household(h.address(r)).String(), Secure: h.secure(r) || h.onlyHTTPS(r)})
	return r.WithContext(account.With(ctx, caller)), err
}

// onlyHTTPS recognises the public address in a request that has no Origin, as a return from Discord has not.
func (h *host) onlyHTTPS(r *http.Request) bool {
	return h.PublicURL != nil && h.PublicURL.Scheme == "https" && r.Host == h.PublicURL.Host
}

// doorway is the game whose pages sign people in: the one asked for, or else the first that has any.
func (h *host) doorway(asked string) (id, title string) {
	games := slices.DeleteFunc(slices.Clone(h.Games.All()), func(e *edition.Edition) bool { return !league.Offered(e) })
	if len(games) == 0 {
		return "", "Deckwright"
	}
	e := games[max(0, slices.IndexFunc(games, func(e *edition.Edition) bool { return e.Pack.ID == asked }))]
	return e.Pack.ID, e.Pack.Title
}

func (h *host) routeSignIn() {
	a := h.accounts
	h.api("POST /accounts", route.Guests, acknowledged(func(ctx context.Context, v account.Visitor, c credentials) error {
		return a.Register(ctx, v, c.Email, c.Name, c.Password)
	}))
	h.api("POST /accounts/verify", route.Guests, signingIn(func(ctx context.Context, v account.Visitor, c credentials) (account.Login, error) {
		return a.Verify(ctx, v, c.Token)
	}))
	h.api("POST /accounts/forgot", route.Guests, acknowledged(func(ctx context.Context, v account.Visitor, c credentials) error {
		return a.Forgot(ctx, v, c.Email)
	}))
	h.api("POST /accounts/reset", route.Guests, signingIn(func(ctx context.Context, v account.Visitor, c credentials) (account.Login, error) {
		return a.Reset(ctx, v, c.Token, c.Password)
	}))
	h.api("POST /accounts/claim", route.Guests, signingIn(func(ctx context.Context, v account.Visitor, c credentials) (account.Login, error) {
		return a.Claim(ctx, v, c.Code, c.Email, c.Password)
	}))
	h.api("POST /sessions", route.Guests, signingIn(func(ctx context.Context, v account.Visitor, c credentials) (account.Login, error) {
		return a.SignIn(ctx, v, c.Email, c.Password)
	}))
	h.mount(
		route.Route{Pattern: "GET /auth/discord", Access: route.Guests, Handle: h.leaveForDiscord},
		route.Route{Pattern: "GET /" + account.DiscordReturn, Access: route.Guests, Handle: h.returnFromDiscord},
	)
}

// credentials has every field that a request about an account may.
type credentials struct {
	Game        string `json:"game"`
	Email       string `json:"email"`
	Name        string `json:"name"`
	Password    string `json:"password"`
	NewPassword string `json:"new_password"`
	Token       string `json:"token"`
	Code        string `json:"code"`
}

func readCredentials(w http.ResponseWriter, r *http.Request) (v account.Visitor, c credentials, err error) {
	err = decode(w, r, maxBody, &c)
	v = route.Visitor(r)
	v.Game = c.Game
	return v, c, err
}

var done = map[string]bool{"ok": true}

func acknowledged(act func(context.Context, account.Visitor, credentials) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		v, c, err := readCredentials(w, r)
		if err != nil {
			return err
		}
		return answer(w)(done, act(r.Context(), v, c))
	}
}

// signingIn gives a browser, which alone sends Origin, its session as a cookie too.
func signingIn(act func(context.Context, account.Visitor, credentials) (account.Login, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		v, c, err := readCredentials(w, r)
		if err != nil {
			return err
		}
		login, err := act(r.Context(), v, c)
		if err == nil && r.Header.Get("Origin") != "" {
			route.SignIn(w, r, login)
		}
		return answer(w)(login, err)
	}
}

// stateCookie ties a visit to Discord to the browser that began it.
const stateCookie = "discord-state"

func (h *host) leaveForDiscord(w http.ResponseWriter, r *http.Request) error {
	v := route.Visitor(r)
	v.Game, _ = h.doorway(r.FormValue("game"))
	address, state, err := h.accounts.LeaveForDiscord(r.Context(), v, route.Next(r, "/"+v.Game+"/home"))
	if err != nil {
		return h.backFromDiscord(w, r, v.Game, err)
	}
	route.SetCookie(w, r, stateCookie, state, int(account.DiscordPatience.Seconds()))
	http.Redirect(w, r, address, http.StatusSeeOther)
	return nil
}

func (h *host) returnFromDiscord(w http.ResponseWriter, r *http.Request) error {
	var state string
	if cookie, err := r.Cookie(stateCookie); err == nil {
		state = cookie.Value
	}
	back, err := h.accounts.ReturnFromDiscord(r.Context(), route.Visitor(r), r.URL.Query(), state)
	if err != nil {
		return h.backFromDiscord(w, r, back.Game, err)
	}
	route.SetCookie(w, r, stateCookie, "", -1)
	route.SignIn(w, r, back.Login)
	route.Redirect(w, r, back.Next)
	return nil
}

// backFromDiscord shows a failure on the page that has the button.
func (h *host) backFromDiscord(w http.ResponseWriter, r *http.Request, asked string, err error) error {
	h.logFailure(r, err)
	refusal, _ := coded(err)
	game, _ := h.doorway(asked)
	page := "/sign-in"
	if account.From(r.Context()) != nil {
		page = "/settings"
	}
	route.Redirect(w, r, "/"+game+page+"?error="+url.QueryEscape(refusal.Code))
	return nil
}
