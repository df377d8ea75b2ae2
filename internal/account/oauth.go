package account

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"golang.org/x/oauth2"
)

// A DiscordApp is the server's registration with Discord.
type DiscordApp struct {
	ID, Secret string
	URL        string // where Discord is, if not at https://discord.com
}

// DiscordReturn is the path, under the site, that Discord must be told to send people back to.
const DiscordReturn = "auth/discord/callback"

func (d DiscordApp) at(path string) string {
	return strings.TrimSuffix(cmp.Or(d.URL, "https://discord.com"), "/") + path
}

func (s *Service) oauth() *oauth2.Config {
	return &oauth2.Config{
		ClientID: s.Discord.ID, ClientSecret: s.Discord.Secret, RedirectURL: s.Site + DiscordReturn, Scopes: []string{"identify", "email"},
		Endpoint: oauth2.Endpoint{AuthURL: s.Discord.at("/oauth2/authorize"), TokenURL: s.Discord.at("/api/oauth2/token"), AuthStyle: oauth2.AuthStyleInHeader},
	}
}

// A discordUser's fields are empty where Discord's are null or absent.
type discordUser struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Email      string `json:"email"`
	Verified   bool   `json:"verified"`
}

// discordPause is the throttle that stands while Discord has asked to be left alone.
// It bars an address that keeps asking, so every replica must hold off.
func discordPause(length time.Duration) allowance { return allowance{"discord's pause", 1, length} }

// askDiscord trades a code for the user that it was given to.
func (s *Service) askDiscord(ctx context.Context, code string) (discordUser, error) {
	if wait, err := s.remaining(ctx, s.Store, discordPause(0)); err != nil {
		return discordUser{}, err
	} else if wait > 0 {
		return discordUser{}, explained(DiscordBusy)
	}
	user, err := s.fetchUser(ctx, code)
	if err == nil {
		return user, nil
	}
	refusal, answered := errors.AsType[*oauth2.RetrieveError](err)
	if !answered {
		s.Log.ErrorContext(ctx, "Discord could not be asked", "cause", err)
		return user, explained(DiscordFailed)
	}
	s.Log.WarnContext(ctx, "Discord refused", "status", refusal.Response.StatusCode, "error", refusal.ErrorCode)
	switch {
	case refusal.Response.StatusCode == http.StatusTooManyRequests:
		_ = s.spend(ctx, discordPause(retryAfter(refusal))) // refused only if a pause has just begun
		return user, explained(DiscordBusy)
	case refusal.ErrorCode == "invalid_grant":
		return user, explained(DiscordStale)
	}
	return user, explained(DiscordFailed)
}

func retryAfter(refusal *oauth2.RetrieveError) time.Duration {
	var body struct {
		Seconds float64 `json:"retry_after"`
	}
	_ = json.Unmarshal(refusal.Body, &body) // a bar comes as a page, with only the header
	header, _ := strconv.Atoi(refusal.Response.Header.Get("Retry-After"))
	return time.Duration(min(max(body.Seconds, float64(header), 1), 3600) * float64(time.Second))
}

func (s *Service) fetchUser(ctx context.Context, code string) (user discordUser, err error) {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	token, err := s.oauth().Exchange(ctx, code)
	if err != nil {
		return user, err
	}
	defer s.revoke(ctx, token)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.Discord.at("/api/v10/users/@me"), nil)
	if err != nil {
		return user, err
	}
	token.SetAuthHeader(request)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return user, err
	}
	defer func() { _ = response.Body.Close() }() // it was only read
	body, err := io.ReadAll(io.LimitReader(response.Body, 1<<20))
	if err != nil {
		return user, err
	} else if response.StatusCode != http.StatusOK {
		return user, &oauth2.RetrieveError{Response: response, Body: body}
	}
	if err := json.Unmarshal(body, &user); err != nil {
		return user, err
	}
	if _, err := strconv.ParseUint(user.ID, 10, 64); err != nil {
		return user, fmt.Errorf("%.40q is not a user's id", user.ID)
	}
	return user, nil
}

// revoke gives back a token that has served its one purpose. It is kept nowhere, so a failure does no harm.
func (s *Service) revoke(ctx context.Context, token *oauth2.Token) {
	form := url.Values{"token": {token.AccessToken}, "token_type_hint": {"access_token"}}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.Discord.at("/api/oauth2/token/revoke"), strings.NewReader(form.Encode()))
	if err != nil {
		return
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.SetBasicAuth(url.QueryEscape(s.Discord.ID), url.QueryEscape(s.Discord.Secret))
	if response, err := http.DefaultClient.Do(request); err == nil {
		_ = response.Body.Close()
	}
}
