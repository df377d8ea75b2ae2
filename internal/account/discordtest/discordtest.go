// Package discordtest stands in for Discord on loopback, with the replies that its documentation gives.
package discordtest

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/deckwright/deckwright/internal/account"
)

const clientID, clientSecret = "157730590492196864", "a-client-secret"

// The paths that [Server.Fail] takes.
const (
	TokenPath = "/api/oauth2/token"
	UserPath  = "/api/v10/users/@me"
)

// A Server approves whoever [Server.Become] last named.
type Server struct {
	App account.DiscordApp

	mu       sync.Mutex
	user     string
	codes    map[string]grant
	tokens   map[string]grant
	failures map[string]int
	calls    int
}

type grant struct{ user, redirect string }

// Start starts a server, which stops when the test ends.
func Start(t *testing.T) *Server {
	s := &Server{codes: map[string]grant{}, tokens: map[string]grant{}, failures: map[string]int{}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /oauth2/authorize", s.authorise)
	mux.HandleFunc("POST "+TokenPath, fromClient(s.exchange))
	mux.HandleFunc("POST "+TokenPath+"/revoke", fromClient(s.revoke))
	mux.HandleFunc("GET "+UserPath, s.me)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if strings.HasPrefix(r.URL.Path, "/api/") {
			s.calls++
		}
		status := s.failures[r.URL.Path]
		delete(s.failures, r.URL.Path)
		switch status {
		case 0:
			mux.ServeHTTP(w, r)
		case http.StatusTooManyRequests:
			w.Header().Set("Retry-After", "65")
			reply(w, status, `{"message": "You are being rate limited.", "retry_after": 64.57, "global": false}`)
		case http.StatusBadGateway:
			http.Error(w, "<html>Bad gateway</html>", status)
		default:
			reply(w, status, fmt.Sprintf(`{"message": "%d: %s", "code": 0}`, status, http.StatusText(status)))
		}
	}))
	t.Cleanup(server.Close)
	s.App = account.DiscordApp{ID: clientID, Secret: clientSecret, URL: server.URL}
	return s
}

// Become sets the user object, as JSON, of the person at the browser. With none, they press Cancel.
func (s *Server) Become(user string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.user = user
}

// Fail answers the next call to a path with a status.
func (s *Server) Fail(path string, status int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures[path] = status
}

// Counts returns how many calls the API has had, and how many tokens have not been revoked.
func (s *Server) Counts() (calls, tokens int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls, len(s.tokens)
}

func reply(w http.ResponseWriter, status int, body string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	fmt.Fprint(w, body)
}

func (s *Server) authorise(w http.ResponseWriter, r *http.Request) {
	asked := r.URL.Query()
	if asked.Get("client_id") != clientID || asked.Get("response_type") != "code" || asked.Get("scope") != "identify email" || asked.Get("redirect_uri") == "" {
		reply(w, http.StatusBadRequest, `{"error": "invalid_request"}`)
		return
	}
	back := url.Values{"state": asked["state"]}
	if s.user == "" {
		back.Set("error", "access_denied")
	} else {
		back.Set("code", rand.Text())
		s.codes[back.Get("code")] = grant{s.user, asked.Get("redirect_uri")}
	}
	http.Redirect(w, r, asked.Get("redirect_uri")+"?"+back.Encode(), http.StatusFound)
}

// fromClient takes only a form, with credentials in it or in Basic authentication.
func fromClient(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		id, secret, basic := r.BasicAuth()
		if !basic {
			id, secret = r.PostFormValue("client_id"), r.PostFormValue("client_secret")
		}
		switch {
		case r.Header.Get("Content-Type") != "application/x-www-form-urlencoded":
			reply(w, http.StatusBadRequest, `{"error": "invalid_request"}`)
		case id != clientID || secret != clientSecret:
			reply(w, http.StatusUnauthorized, `{"error": "invalid_client"}`)
		default:
			next(w, r)
		}
	}
}

func (s *Server) exchange(w http.ResponseWriter, r *http.Request) {
	given, ok := s.codes[r.PostFormValue("code")]
	delete(s.codes, r.PostFormValue("code"))
	if !ok || r.PostFormValue("grant_type") != "authorization_code" || r.PostFormValue("redirect_uri") != given.redirect {
		reply(w, http.StatusBadRequest, `{"error": "invalid_grant"}`)
		return
	}
	token := rand.Text()
	s.tokens[token] = given
	reply(w, http.StatusOK, fmt.Sprintf(`{"access_token": %q, "token_type": "Bearer", "expires_in": 604800, "refresh_token": %q, "scope": "identify email"}`, token, rand.Text()))
}

func (s *Server) revoke(w http.ResponseWriter, r *http.Request) {
	delete(s.tokens, r.PostFormValue("token"))
	reply(w, http.StatusOK, `{}`)
}

func (s *Server) me(w http.ResponseWriter, r *http.Request) {
	if given, ok := s.tokens[strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")]; ok {
		reply(w, http.StatusOK, given.user)
	} else {
		reply(w, http.StatusUnauthorized, `{"message": "401: Unauthorized", "code": 0}`)
	}
}
