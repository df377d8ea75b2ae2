package account_test

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/account/discordtest"
	"github.com/deckwright/deckwright/internal/store"
)

func (w *town) startDiscord() *discordtest.Server {
	discord := discordtest.Start(w.T)
	w.Discord, w.replica.Discord = discord.App, discord.App
	return discord
}

// visit goes to Discord, and returns the query that it sends the browser back with.
func (w *town) visit(ctx context.Context) (query url.Values, state string) {
	w.Helper()
	address, state, err := w.LeaveForDiscord(ctx, home, "/cards/decks")
	w.must(err)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	w.must(err)
	response, err := http.DefaultTransport.RoundTrip(request)
	w.must(err)
	w.must(response.Body.Close())
	back, err := response.Location()
	if w.must(err); !strings.HasPrefix(back.String(), "https://cards.example.org/auth/discord/callback?") {
		w.Fatalf("Discord leads back to %s", back)
	}
	return back.Query(), state
}

func (w *town) back(ctx context.Context, query url.Values, state string) (account.Login, error) {
	r, err := w.replica.ReturnFromDiscord(ctx, home, query, state)
	return r.Login, err
}

func (w *town) roundTrip(ctx context.Context) (account.Login, error) {
	query, state := w.visit(ctx)
	return w.back(ctx, query, state)
}

func discordUsers(w *town) {
	ctx, discord := w.Context(), w.startDiscord()
	as := func(ctx context.Context, user string) (account.Login, error) {
		discord.Become(user)
		return w.roundTrip(ctx)
	}
	owner := w.join(north).Account
	var unverified account.Account
	for _, user := range []string{
		`{"id":"1","username":"one","global_name":null,"avatar":null}`,
		`{"id":"2","username":"one","global_name":null,"email":null,"verified":true}`,
		`{"id":"3","username":"one","email":"north@example.org"}`,
		`{"id":"4","username":"one","email":"north@example.org","verified":false}`,
	} {
		a := w.in(as(ctx, user)).Account
		if a.ID == owner.ID || a.ID == unverified.ID || a.Email != "" || a.Name != "one" || w.in(as(ctx, user)).Account.ID != a.ID {
			w.Errorf("%s became %+v", user, a)
		}
		unverified = a
	}
	if a := w.in(as(ctx, `{"id":"5","username":"five","email":"North@example.org","verified":true}`)).Account; a.ID != owner.ID || a.Discord != "five" {
		w.Errorf("two verified addresses gave %+v", a)
	}
	if !strings.Contains(w.mail(north).Subject, "Discord has been linked") {
		w.Error("the owner was not told")
	}
	w.refused(account.DiscordTaken, failed(as(ctx, `{"id":"6","username":"six","email":"north@example.org","verified":true}`)))

	// Here it is this side's address that nobody has confirmed.
	w.must(w.Register(ctx, home, south, "Squatter", other))
	if a := w.in(as(ctx, `{"id":"7","username":"seven","global_name":"South","email":"south@example.org","verified":true}`)).Account; a.Name != "South" || a.HasPassword {
		w.Errorf("a registration that was never confirmed gave %+v", a)
	}
	w.refused(account.BadCode, failed(w.Verify(ctx, home, w.mail(south).Token())))

	w.refused(account.BadPassword, w.UnlinkDiscord(ctx, unverified.ID))
	w.must(w.UnlinkDiscord(ctx, owner.ID))
	signedIn := account.With(ctx, &owner)
	w.refused(account.DiscordUnverified, failed(as(signedIn, `{"id":"8","username":"eight","email":"east@example.org","verified":false}`)))
	w.refused(account.DiscordTaken, failed(as(signedIn, `{"id":"7","username":"seven","email":"south@example.org","verified":true}`)))
	if a := w.in(as(signedIn, `{"id":"8","username":"eight","email":"east@example.org","verified":true}`)).Account; a.ID != owner.ID || a.Email != north {
		w.Errorf("linking gave %+v", a)
	}
	if _, tokens := discord.Counts(); tokens != 0 {
		w.Errorf("%d tokens were not revoked", tokens)
	}
	w.refused(account.WrongPassword, w.Delete(ctx, home, unverified.ID, ""))
	w.must(w.Delete(ctx, home, unverified.ID, "one"))
}

func TestDiscordsErrors(t *testing.T) {
	w := newTown(t, store.Location{Folder: t.TempDir()})
	ctx := t.Context()
	_, _, err := w.LeaveForDiscord(ctx, home, "/")
	w.refused(account.DiscordOff, err)
	discord := w.startDiscord()
	w.refused(account.DiscordCancelled, failed(w.roundTrip(ctx)))

	discord.Become(`{"id":"1","username":"one"}`)
	query, state := w.visit(ctx)
	_, anothers := w.visit(ctx)
	w.refused(account.DiscordStale, failed(w.back(ctx, query, anothers)))
	w.refused(account.DiscordStale, failed(w.back(ctx, query, "")))
	w.refused(account.DiscordStale, failed(w.back(ctx, url.Values{"code": query["code"]}, "")))
	if calls, _ := discord.Counts(); calls != 0 {
		t.Errorf("Discord was called %d times without a good state", calls)
	}
	a := w.in(w.back(ctx, query, state)).Account
	w.refused(account.DiscordStale, failed(w.back(ctx, query, state)))
	query.Set("state", anothers) // a good state, with a code that is spent
	w.refused(account.DiscordStale, failed(w.back(ctx, query, anothers)))
	query, state = w.visit(account.With(ctx, &a))
	w.refused(account.DiscordStale, failed(w.back(ctx, query, state))) // they have signed out since
	query, state = w.visit(ctx)
	w.pass(account.DiscordPatience)
	w.refused(account.DiscordStale, failed(w.back(ctx, query, state)))

	for _, path := range []string{discordtest.TokenPath, discordtest.UserPath} {
		for _, status := range []int{401, 403, 502} {
			discord.Fail(path, status)
			w.refused(account.DiscordFailed, failed(w.roundTrip(ctx)))
		}
		discord.Fail(path, http.StatusTooManyRequests)
		w.refused(account.DiscordBusy, failed(w.roundTrip(ctx)))
		before, _ := discord.Counts()
		w.pass(64 * time.Second)
		query, state = w.visit(ctx)
		_, err := w.ReturnFromDiscord(ctx, home, query, state) // on the other replica
		w.refused(account.DiscordBusy, err)
		if after, _ := discord.Counts(); after != before {
			t.Error("Discord was called before its Retry-After")
		}
		w.pass(time.Second)
		w.in(w.roundTrip(ctx))
	}
	for _, user := range []string{`{"username":"no id"}`, `{"id":1}`, `<html>`} {
		discord.Become(user)
		w.refused(account.DiscordFailed, failed(w.roundTrip(ctx)))
	}
	discord.Become(`{"id":"1","username":"one"}`)
	w.replica.Discord.Secret = "wrong"
	w.refused(account.DiscordFailed, failed(w.roundTrip(ctx)))
}
