package server_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/account/discordtest"
	"github.com/deckwright/deckwright/internal/mail/mailtest"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
)

func TestAClientRegistersRecoversAndLeavesByTheAPI(t *testing.T) {
	smtp := mailtest.Start(t)
	w := newWorld(t, func(h *server.Hosting, _ *room.Config) {
		h.Accounts.Mail, h.PublicURL = smtp.Config(), &url.URL{Scheme: "https", Host: "cards.example.org"}
	})
	const west = "west@example.org"
	register := `{"email":"west@example.org","name":"West","password":"purple heron at dusk","game":"../elsewhere"}`
	r, err := http.NewRequestWithContext(t.Context(), http.MethodPost, w.URL+"/api/v1/accounts", strings.NewReader(register))
	must(t, err)
	r.Host, r.Header["X-Forwarded-Host"] = "example.com", []string{"example.com"}
	reply, err := w.Client().Do(r)
	must(t, err)
	must(t, reply.Body.Close())
	letter := smtp.Next(t, west)
	if !strings.HasPrefix(letter.Link(), "https://cards.example.org/tempofront/verify?token=") || !strings.Contains(letter.Subject, "TempoFront") {
		t.Fatalf("the mail is %+v", letter)
	}
	first := w.ok("POST accounts/verify", "", `{"token":"`+letter.Token()+`"}`, "Origin", "https://cards.example.org")
	cookie, err := http.ParseSetCookie(first.header.Get("Set-Cookie"))
	if must(t, err); cookie.Value != first.Token || !cookie.HttpOnly || !cookie.Secure || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("the cookie is %v", cookie)
	}
	if got := w.call("PATCH me", "", `{"name":"Fool"}`, "Cookie", "login="+first.Token, "Origin", "https://example.com"); got.Error.Code != "cross_site" {
		t.Errorf("another site's page got %s", got.text)
	}

	w.ok("POST accounts/forgot", "", `{"email":"west@example.org"}`)
	w.ok("POST accounts/reset", "", `{"token":"`+smtp.Next(t, west).Token()+`","password":"seven ravens in a row"}`)
	second := w.ok("POST sessions", "", `{"email":"west@example.org","password":"seven ravens in a row"}`)
	if w.call("GET me", first.Token, "").status != 401 || second.header.Get("Set-Cookie") != "" || field(w.ok("GET me", second.Token, ""), "name") != "West" {
		t.Error("the sessions are not as they should be")
	}
	third := w.ok("PUT me/password", second.Token, `{"password":"seven ravens in a row","new_password":"purple heron at dusk"}`)
	w.ok("DELETE me", third.Token, `{"password":"purple heron at dusk"}`)
	w.ok("DELETE me/sessions/current", w.other.token, "")
	for _, token := range []string{third.Token, w.other.token, operatorToken} {
		if got := w.call("GET me", token, ""); got.Error.Code != "signed_out" {
			t.Errorf("a token that is no player's got %s", got.text)
		}
	}
	w.handler.Accounts().Post.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, secret := range []string{west, "heron", letter.Token(), first.Token} {
		if strings.Contains(w.log.String(), secret) {
			t.Errorf("the log has %q", secret)
		}
	}
}

func TestABrowserGoesToDiscordAndComesBackSignedIn(t *testing.T) {
	discord := discordtest.Start(t)
	w := newWorld(t, func(h *server.Hosting, _ *room.Config) { h.Accounts.Discord = discord.App })
	w.handler.Accounts().Site = w.URL + "/"
	w.Client().Jar, _ = cookiejar.New(nil)
	// leave returns the path that Discord sends the browser back to.
	leave := func() string {
		there, err := w.Client().Get(w.call("GET /auth/discord?game=tempofront&next=/tempofront/decks", "", "").header.Get("Location"))
		must(t, err)
		must(t, there.Body.Close())
		return strings.TrimPrefix(there.Header.Get("Location"), w.URL)
	}
	expect := func(back, want string) {
		t.Helper()
		if got := w.call("GET "+back, "", "").header.Get("Location"); got != "../../tempofront/"+want {
			t.Errorf("the browser was sent to %s, not %s", got, want)
		}
	}
	expect(leave(), "sign-in?error=discord_cancelled")
	discord.Become(`{"id":"80351110224678912","username":"north","email":"north@example.org","verified":true}`)
	back := leave()
	w.Client().Jar, _ = cookiejar.New(nil) // another browser is made to follow the link
	expect(back, "sign-in?error=discord_stale")
	expect(leave(), "decks")
	if id := field(w.ok("GET me", "", ""), "id"); id != w.owner.ID {
		t.Errorf("the browser is signed in as %s", id)
	}
}
