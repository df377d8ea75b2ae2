package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/url"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/nickname"
	"github.com/deckwright/deckwright/internal/store"
)

// How a visit to Discord can fail. These reach a page in its address, and [Explain] words them.
const (
	DiscordOff        = "discord_off"
	DiscordCancelled  = "discord_cancelled"
	DiscordStale      = "discord_stale"
	DiscordBusy       = "discord_busy"
	DiscordFailed     = "discord_failed"
	DiscordUnverified = "discord_unverified"
	DiscordTaken      = "discord_taken"
)

var explanations = map[string]string{
	DiscordOff:        "this server does not offer signing in with Discord",
	DiscordCancelled:  "you cancelled at Discord, so nothing has changed",
	DiscordStale:      "that visit to Discord took too long, or began in another browser; try again",
	DiscordBusy:       "Discord has asked us to wait; try again in a minute",
	DiscordFailed:     "Discord did not answer as it should; try again, or use your address and password",
	DiscordUnverified: "accounts are linked only when both addresses are confirmed; confirm yours here and at Discord, and try again",
	DiscordTaken:      "one of the two accounts is already linked to another",
	Throttled:         "there have been too many tries; wait a few minutes",
}

// Explain words one of those codes. Any other is taken for a failure of Discord's.
func Explain(code string) string { return cmp.Or(explanations[code], explanations[DiscordFailed]) }

func explained(code string) error { return dw.Errorf(code, "%s", Explain(code)) }

// DiscordPatience is how long somebody may take over Discord's own page.
const DiscordPatience = 10 * time.Minute

// HasDiscord reports whether the server offers it.
func (s *Service) HasDiscord() bool { return s.Discord.ID != "" }

// LeaveForDiscord returns where to send the browser, and a state for it to keep in a cookie.
// A caller who is signed in is linking their account.
func (s *Service) LeaveForDiscord(ctx context.Context, v Visitor, next string) (address, state string, err error) {
	if !s.HasDiscord() {
		return "", "", explained(DiscordOff)
	}
	if err := s.spend(ctx, allowance{"discord from " + v.Source, s.Guesses, 15 * time.Minute}); err != nil {
		return "", "", err
	}
	state = rand.Text()
	err = s.keep(ctx, state, voucher{purpose: toVisitDiscord, account: callerID(ctx), detail: detail{Game: v.Game, Next: next}})
	return s.oauth().AuthCodeURL(state), state, err
}

func callerID(ctx context.Context) string {
	if caller := From(ctx); caller != nil {
		return caller.ID
	}
	return ""
}

// A Return is how a visit to Discord ended. The game and the next page are known after most errors too.
type Return struct {
	Login
	Game, Next string
}

// ReturnFromDiscord takes the query that Discord sent the browser back with, and the state in its cookie.
func (s *Service) ReturnFromDiscord(ctx context.Context, by Visitor, query url.Values, state string) (r Return, err error) {
	if !s.HasDiscord() {
		return r, explained(DiscordOff)
	} else if subtle.ConstantTimeCompare([]byte(state), []byte(query.Get("state"))) != 1 {
		return r, explained(DiscordStale)
	}
	v, err := s.read(ctx, state, toVisitDiscord)
	if r.Game, r.Next, by.Game = v.detail.Game, v.detail.Next, v.detail.Game; err == nil {
		err = s.Store.Transact(ctx, func(tx *store.Tx) error { return use(tx, state) })
	}
	switch {
	case errors.Is(err, errSpent) || err == nil && v.account != callerID(ctx):
		return r, explained(DiscordStale)
	case err != nil:
		return r, err
	case query.Get("error") == "access_denied":
		return r, explained(DiscordCancelled)
	case query.Get("code") == "":
		return r, explained(DiscordFailed)
	}
	user, err := s.askDiscord(ctx, query.Get("code"))
	if err != nil {
		return r, err
	}
	r.Login, err = s.admit(ctx, by, user, v.account)
	return r, err
}

func (s *Service) admit(ctx context.Context, by Visitor, user discordUser, linking string) (login Login, err error) {
	var a Account
	err = s.Store.Transact(ctx, func(tx *store.Tx) (err error) {
		if a, err = s.accountFor(ctx, tx, user, linking); err != nil {
			return err
		}
		linked, err := tx.Exec(`UPDATE accounts SET discord = $1, discord_name = $2 WHERE id = $3 AND deleted = 0 AND discord IN ('', $1)`,
			user.ID, fmt.Sprintf("%.64s", cmp.Or(storable(user.Username), user.ID)), a.ID)
		if err != nil {
			return err
		} else if linked == 0 {
			return explained(DiscordTaken)
		}
		login, err = s.begin(ctx, tx, by, a.ID)
		return err
	})
	if err == nil && a.Discord == "" {
		s.write(by, a.Email, discordLinked, "")
	}
	return login, err
}

// accountFor finds or makes a Discord user's account. An address that Discord has not
// verified is dropped: it leads to no account, and is not given to a new one.
func (s *Service) accountFor(ctx context.Context, tx *store.Tx, user discordUser, linking string) (a Account, err error) {
	known, err := list(ctx, tx, `discord = $1 AND discord <> ''`, user.ID)
	switch {
	case err != nil:
		return a, err
	case len(known) > 0 && linking != "" && known[0].ID != linking:
		return a, explained(DiscordTaken)
	case len(known) > 0:
		return known[0], nil
	}
	var email string
	if user.Verified {
		email, _ = cleanEmail(user.Email) // it may be null
	}
	if linking != "" {
		if a, err = Find(ctx, tx, linking); err == nil && (a.Email == "" || email == "") {
			err = explained(DiscordUnverified)
		}
		return a, err
	}
	if a, err = withEmail(ctx, tx, email); err != nil || a.ID != "" {
		return a, err
	}
	global, _ := nickname.Clean(fmt.Sprintf("%.*s", nickname.Max, user.GlobalName))
	name, _ := nickname.Clean(fmt.Sprintf("%.*s", nickname.Max, user.Username))
	return s.create(ctx, tx, Account{Email: email, Name: cmp.Or(global, name, "Newcomer"), Role: Player, Discord: user.ID})
}

// UnlinkDiscord refuses to take away an account's only way in.
func (s *Service) UnlinkDiscord(ctx context.Context, id string) error {
	return s.Store.Transact(ctx, func(tx *store.Tx) error {
		if a, err := hold(ctx, tx, id); err != nil {
			return err
		} else if a.Discord != "" && (!a.HasPassword || a.Email == "") {
			return dw.Errorf(BadPassword, "set an address and a password first, or you could not sign in again")
		}
		return unlink(tx, id)
	})
}

func unlink(tx *store.Tx, id string) error {
	_, err := tx.Exec(`UPDATE accounts SET discord = '', discord_name = '' WHERE id = $1`, id)
	return err
}
