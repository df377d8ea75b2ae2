// Package route is how a package offers pages to the server: each with who may call it.
package route

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/deckwright/deckwright/internal/account"
)

// Access says who may call a route. It has no default.
type Access int

// Under all but Anyone and Loopback, [account.From] gives the caller.
const (
	Anyone   Access = iota + 1 // and nobody is looked up
	Guests                     // anyone, known by their account if they are signed in
	Players                    // anyone signed in
	Admins                     // an admin, or the holder of the operator token
	Loopback                   // a browser on the server's own machine
)

// A Route is a pattern as [http.ServeMux] takes it, with its method. The error that
// Handle returns is sent as JSON.
type Route struct {
	Pattern string
	Access  Access
	Handle  func(http.ResponseWriter, *http.Request) error
}

// A Client is what the server has made of a request's connection and proxies.
type Client struct {
	Source string // its address, or for IPv6 its network
	Secure bool   // whether it uses HTTPS
}

type clientKey struct{}

// WithClient notes a request's client.
func WithClient(ctx context.Context, c Client) context.Context {
	return context.WithValue(ctx, clientKey{}, c)
}

func clientOf(r *http.Request) Client {
	c, _ := r.Context().Value(clientKey{}).(Client)
	return c
}

// Visitor describes a request to the account service.
func Visitor(r *http.Request) account.Visitor {
	return account.Visitor{Source: clientOf(r).Source, Agent: r.UserAgent(), Game: r.PathValue("game"), Token: Token(r)}
}

// Bearer returns the token in a request's Authorization header.
func Bearer(r *http.Request) (token string, sent bool) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return "", false
	}
	return strings.TrimSpace(token), true
}

// Token returns the session's token, from the Authorization header or else the cookie.
func Token(r *http.Request) string {
	if token, sent := Bearer(r); sent {
		return token
	}
	if cookie, err := r.Cookie(account.Cookie); err == nil {
		return cookie.Value
	}
	return ""
}

// SetCookie sets a cookie that scripts cannot read. A life below 0 removes it.
func SetCookie(w http.ResponseWriter, r *http.Request, name, value string, seconds int) {
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: clientOf(r).Secure,
	})
}

// SignIn gives a browser its new session.
func SignIn(w http.ResponseWriter, r *http.Request, login account.Login) {
	SetCookie(w, r, account.Cookie, login.Token, int(account.SessionLife.Seconds()))
}

// SignOut takes a browser's cookie away. [account.Service.SignOut] ends the session.
func SignOut(w http.ResponseWriter, r *http.Request) { SetCookie(w, r, account.Cookie, "", -1) }

// Root leads from a request's page to the site's root. Links are relative so that
// they hold under a proxy's prefix.
func Root(r *http.Request) string {
	if depth := strings.Count(r.URL.EscapedPath(), "/") - 1; depth > 0 {
		return strings.Repeat("../", depth)
	}
	return "./"
}

// Redirect sends the browser to a path of this site, given from its root.
func Redirect(w http.ResponseWriter, r *http.Request, path string) {
	w.Header().Set("Location", Root(r)+strings.TrimLeft(path, "/"))
	w.WriteHeader(http.StatusSeeOther)
}

// Next returns the path that the query or the form gives as "next", if it is one of this site's.
func Next(r *http.Request, otherwise string) string {
	next := r.FormValue("next")
	parsed, err := url.Parse(next)
	if err != nil || len(next) > 1000 || !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") ||
		strings.Contains(next, `\`) || strings.Contains(parsed.Path, "..") {
		return otherwise
	}
	return next
}
