package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"runtime"
	"strings"
	"time"

	"github.com/deckwright/deckwright/internal/mail"
	"github.com/deckwright/deckwright/internal/store"
)

// Config is what a [Service] is made from.
type Config struct {
	Store *store.Store
	Log   *slog.Logger
	Now   func() time.Time

	Mail mail.Config
	// Site is the address that links in mail start with, and that Discord sends people back to.
	Site string
	// Game returns the game whose pages and title a mail uses, given the one that was asked for.
	Game    func(asked string) (id, title string)
	Discord DiscordApp // with no ID, it is not offered

	// These have defaults.
	Hashers int // how many passwords may be hashed at once
	Guesses int // wrong passwords and codes from one source, in 15 minutes
	Letters int // mail that one source may cause, in an hour

	// OperatorToken makes an admin of whoever sends it. If it is empty, nothing does.
	OperatorToken string
}

// A Service keeps the accounts.
type Service struct {
	Config
	Post     *mail.Post
	hasher   hasher
	key      []byte // signs tickets; every replica has the same
	holdings []Holding
}

// A Holding is what another package keeps about accounts. Any of its functions may be nil.
type Holding struct {
	Name   string   // its part of an export
	Tables []string // those that it answers for
	// Created is called in the transaction that makes an account.
	Created func(context.Context, *store.Tx, Account) error
	// Export returns all that is held about an account, to be written as JSON.
	Export func(ctx context.Context, from store.Reader, id string) (any, error)
	// Delete removes it, in the transaction that deletes the account, which is locked.
	// An error refuses the deletion.
	Delete func(ctx context.Context, tx *store.Tx, id string) error
}

// Open returns a service.
func Open(ctx context.Context, c Config) (*Service, error) {
	c.Hashers, c.Guesses, c.Letters = cmp.Or(c.Hashers, max(1, runtime.GOMAXPROCS(0)/2)), cmp.Or(c.Guesses, 100), cmp.Or(c.Letters, 60)
	c.Site = strings.TrimSuffix(c.Site, "/") + "/"
	if c.Game == nil {
		c.Game = func(asked string) (string, string) { return asked, "Deckwright" }
	}
	s := &Service{Config: c, Post: mail.NewPost(c.Mail, c.Log), hasher: newHasher(c.Hashers)}
	err := c.Store.Transact(ctx, func(tx *store.Tx) error {
		if _, err := tx.Exec(`INSERT INTO secrets (name, secret) VALUES ('signing', $1) ON CONFLICT (name) DO NOTHING`, rand.Text()+rand.Text()); err != nil {
			return err
		}
		key, err := store.First(store.List(ctx, tx, store.Column[string], `SELECT secret FROM secrets WHERE name = 'signing'`))
		s.key = []byte(key)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("cannot keep the signing key in the database: %w", err)
	}
	return s, nil
}

// Run clears away what has expired, until the context ends. Then it sees the last mail off.
func (s *Service) Run(ctx context.Context) {
	defer s.Post.Close()
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(10 * time.Minute):
		}
		if err := s.Sweep(ctx); err != nil && ctx.Err() == nil {
			s.Log.Warn("expired sessions and links could not be cleared", "cause", err)
		}
	}
}

// Sweep removes what has expired. Nothing depends on it but the size of the tables.
func (s *Service) Sweep(ctx context.Context) error {
	for _, table := range []string{"sessions", "vouchers", "throttles"} {
		if _, err := s.exec(ctx, `DELETE FROM `+table+` WHERE expires <= $1`, s.Now().UnixMilli()); err != nil {
			return err
		}
	}
	return nil
}

// Hold adds a holding. It must be called before anyone is served. They are deleted
// last first, so one may refer to those that came before it.
func (s *Service) Hold(h Holding) { s.holdings = append(s.holdings, h) }

// Create makes an account with no password, and signs it in. The caller vouches for the address.
func (s *Service) Create(ctx context.Context, email, name string, role Role) (login Login, err error) {
	err = s.Store.Transact(ctx, func(tx *store.Tx) error {
		a, err := s.create(ctx, tx, Account{Email: email, Name: name, Role: role})
		if err == nil {
			login, err = s.begin(ctx, tx, Visitor{}, a.ID)
		}
		return err
	})
	return login, err
}

// create returns [store.ErrConflict] if the address has an account.
func (s *Service) create(ctx context.Context, tx *store.Tx, a Account) (Account, error) {
	a.ID, a.Created, a.HasPassword = newID(), s.Now().UTC(), a.password != ""
	made, err := tx.Exec(`INSERT INTO accounts (id, email, name, role, password, created) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
		a.ID, a.Email, a.Name, string(a.Role), a.password, a.Created.UnixMilli())
	if err != nil {
		return a, err
	} else if made == 0 {
		return a, store.ErrConflict
	}
	for _, h := range s.holdings {
		if h.Created != nil {
			if err := h.Created(ctx, tx, a); err != nil {
				return a, err
			}
		}
	}
	return a, nil
}
