package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/route"
)

// mount is the only way in for a route, so that none is without its access.
func (s *Server) mount(routes ...route.Route) {
	for _, r := range routes {
		if r.Access < route.Anyone || r.Access > route.Loopback {
			panic(fmt.Sprintf("the route %q does not say who may call it", r.Pattern))
		}
		s.routes = append(s.routes, r)
		mux := s.top
		if _, path, _ := strings.Cut(r.Pattern, " "); strings.HasPrefix(path, "/{game}/") {
			mux = s.perGame
		}
		mux.Handle(r.Pattern, s.guard(r))
	}
}

// public mounts a route that is the same for everyone.
func (s *Server) public(pattern string, handle http.HandlerFunc) {
	s.mount(route.Route{Pattern: pattern, Access: route.Anyone, Handle: func(w http.ResponseWriter, r *http.Request) error {
		handle(w, r)
		return nil
	}})
}

// api mounts a route of openapi.yaml, such as "GET /me".
func (s *Server) api(pattern string, who route.Access, handle handler) {
	method, path, _ := strings.Cut(pattern, " ")
	s.mount(route.Route{Pattern: method + " " + apiRoot + path, Access: who, Handle: func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Cache-Control", "no-store")
		return handle(w, r)
	}})
}

// unrouted answers what is asked of the API and matches none of its routes.
func (s *Server) unrouted(w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		if _, pattern := s.top.Handler(&http.Request{Method: method, URL: r.URL}); strings.Contains(pattern, apiRoot) {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		fail(w, dw.Errorf(notFound, "there is no such route; %s/openapi.yaml lists them", apiRoot))
		return
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	fail(w, dw.Errorf(badMethod, "this route takes %s, not %.10s", strings.Join(allowed, " or "), r.Method))
}

// maxUpload bounds the body of a request whose handler sets no bound of its own.
const maxUpload = 32 << 20

func (s *Server) guard(to route.Route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var err error
		if to.Access != route.Anyone {
			w.Header().Set("Cache-Control", "no-store")
			r, err = s.admit(r, to.Access)
			r.Body = http.MaxBytesReader(w, r.Body, maxUpload)
		}
		if err != nil {
			refuse(w, r, to.Access, err)
		} else if err := to.Handle(w, r); err != nil {
			s.logFailure(r, err)
			fail(w, err)
		}
	}
}

// admit returns the request with its caller, if that is one whom the access lets in.
func (s *Server) admit(r *http.Request, who route.Access) (*http.Request, error) {
	if who == route.Loopback {
		if !fromLoopback(r) {
			return r, dw.Errorf(notLocal, "this page answers only on the server's own machine, at localhost")
		}
		return r, nil
	}
	r, err := s.identify(r)
	caller := account.From(r.Context())
	if caller != nil && caller.ID == account.Operator && who != route.Admins {
		caller, r = nil, r.WithContext(account.With(r.Context(), nil)) // it has no account to play with
	}
	switch {
	case err != nil:
		s.logFailure(r, err)
		return r, errAway
	case caller == nil && who != route.Guests:
		return r, dw.Errorf(account.SignedOut, "sign in first")
	case who == route.Admins && !caller.Admin():
		return r, dw.Errorf(account.NotAdmin, "this is for admins only")
	}
	return r, nil
}

// fromLoopback checks the Host header too, because any site's name can be made to
// lead here, and turns away what a proxy on this machine has passed on.
func fromLoopback(r *http.Request) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	named, _ := netip.ParseAddr(name)
	return peer(r).IsLoopback() && (name == "localhost" || named.IsLoopback()) &&
		r.Header.Get("X-Forwarded-For") == "" && r.Header.Get("Forwarded") == ""
}

// refuse sends a stranger who asked for a page to sign in, and then back. A player's browser gets a page that says why not.
func refuse(w http.ResponseWriter, r *http.Request, who route.Access, err error) {
	refusal, _ := coded(err)
	if refusal.Code == account.NotAdmin && strings.Contains(r.Header.Get("Accept"), "text/html") {
		console.Page{Root: route.Root(r), Title: "For admins only"}.Write(w, http.StatusForbidden,
			console.Heading("For admins only", "You are signed in as "+account.From(r.Context()).Name+", who is not one."),
			Div(Class("buttons"), A(Class("button"), Href(route.Root(r)+"operations/sign-in"), g.Text("Sign in as an admin"))))
		return
	}
	isPage := r.Method == http.MethodGet || who == route.Players && strings.Contains(r.Header.Get("Accept"), "text/html") // a player's form is sent to its own page
	if refusal.Code != account.SignedOut || !isPage || strings.HasPrefix(r.URL.Path, apiRoot) {
		fail(w, err)
		return
	}
	area := "operations"
	if game := r.PathValue("game"); game != "" && who == route.Players {
		area = url.PathEscape(game)
	}
	route.Redirect(w, r, "/"+area+"/sign-in?next="+url.QueryEscape(r.URL.RequestURI()))
}
