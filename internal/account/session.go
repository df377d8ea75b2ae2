package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

const (
	// Cookie is the name of the cookie that holds a session's token.
	Cookie = "login"
	// SessionLife is how long a sign-in lasts.
	SessionLife = 30 * 24 * time.Hour
	// maxSessions is how many an account may have. The one unused for longest gives way.
	maxSessions = 20
	// seenEvery spares the store a write for each request.
	seenEvery = time.Hour
)

// A Visitor is where a request comes from.
type Visitor struct {
	Source string // the address, or network, that is throttled
	Agent  string // the browser's name for itself
	Game   string // the game whose pages a mail should lead back to
	Token  string // the session that they already have, which a new sign-in ends
}

// A Login is a new session. Only the hash of its token is kept.
type Login struct {
	Account Account   `json:"account"`
	Token   string    `json:"token"`
	Expires time.Time `json:"expires"`
}

// A Session is one place where an account is signed in.
type Session struct {
	ID      string    `json:"id"`
	Agent   string    `json:"agent"`
	Created time.Time `json:"created"`
	Seen    time.Time `json:"seen"` // to the hour
	Current bool      `json:"current"`
}

func (s *Service) begin(ctx context.Context, tx *store.Tx, v Visitor, id string) (login Login, err error) {
	now := s.Now().UTC()
	login.Token, login.Expires = rand.Text()+rand.Text(), now.Add(SessionLife)
	if login.Account, err = Find(ctx, tx, id); err != nil {
		return Login{}, err
	}
	if _, err := tx.Exec(`DELETE FROM sessions WHERE hash = $1 OR account = $2 AND hash NOT IN
		(SELECT hash FROM sessions WHERE account = $2 ORDER BY seen DESC LIMIT $3)`, digest(v.Token), id, maxSessions-1); err != nil {
		return Login{}, err
	}
	_, err = tx.Exec(`INSERT INTO sessions (hash, id, account, agent, created, seen, expires) VALUES ($1, $2, $3, $4, $5, $5, $6)`,
		digest(login.Token), newID(), id, fmt.Sprintf("%.200s", storable(v.Agent)), now.UnixMilli(), login.Expires.UnixMilli())
	return login, err
}

// Authenticate returns the account that a token signs in, or nil.
func (s *Service) Authenticate(ctx context.Context, token string) (*Account, error) {
	if token == "" {
		return nil, nil
	}
	if s.isOperator(token) {
		return operator(), nil
	} else if strings.HasPrefix(token, operatorPrefix) {
		return s.operatorSession(ctx, token)
	}
	now, hash := s.Now(), digest(token)
	type session struct {
		account string
		seen    int64
	}
	found, err := store.First(store.List(ctx, s.Store, func(rows *sql.Rows, into *session) error { return rows.Scan(&into.account, &into.seen) },
		`SELECT account, seen FROM sessions WHERE hash = $1 AND expires > $2`, hash, now.UnixMilli()))
	var a Account
	if err == nil {
		a, err = store.First(list(ctx, s.Store, `id = $1`, found.account))
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if now.Sub(time.UnixMilli(found.seen)) > seenEvery {
		_, _ = s.exec(ctx, `UPDATE sessions SET seen = $1 WHERE hash = $2`, now.UnixMilli(), hash) // no reason to turn them away
	}
	return &a, nil
}

func (s *Service) isOperator(token string) bool {
	return s.OperatorToken != "" && subtle.ConstantTimeCompare([]byte(digest(token)), []byte(digest(s.OperatorToken))) == 1
}

// exec runs one statement, and counts the rows that it changed.
func (s *Service) exec(ctx context.Context, query string, args ...any) (changed int64, err error) {
	err = s.Store.Transact(ctx, func(tx *store.Tx) (err error) {
		changed, err = tx.Exec(query, args...)
		return err
	})
	return changed, err
}

// SignOut ends the session that a token belongs to, if there is one.
func (s *Service) SignOut(ctx context.Context, token string) error {
	table := "sessions"
	if strings.HasPrefix(token, operatorPrefix) {
		table = "vouchers"
	}
	_, err := s.exec(ctx, `DELETE FROM `+table+` WHERE hash = $1`, digest(token))
	return err
}

// Sessions lists an account's sessions, newest first, and marks the one that has the token.
func (s *Service) Sessions(ctx context.Context, id, token string) ([]Session, error) {
	return store.List(ctx, s.Store, func(rows *sql.Rows, into *Session) error {
		var hash string
		var created, seen int64
		err := rows.Scan(&hash, &into.ID, &into.Agent, &created, &seen)
		into.Created, into.Seen, into.Current = time.UnixMilli(created).UTC(), time.UnixMilli(seen).UTC(), hash == digest(token)
		return err
	}, `SELECT hash, id, agent, created, seen FROM sessions WHERE account = $1 AND expires > $2 ORDER BY created DESC, id`, id, s.Now().UnixMilli())
}

// EndSession ends one of an account's own sessions.
func (s *Service) EndSession(ctx context.Context, id, session string) error {
	ended, err := s.exec(ctx, `DELETE FROM sessions WHERE account = $1 AND id = $2`, id, storable(session))
	if err == nil && ended == 0 {
		return dw.Errorf(UnknownSession, "you have no session %.40q; it may have ended already", session)
	}
	return err
}
