// Package account knows who people are: their addresses and passwords, their
// sessions and their roles. All of it is in the store, so any replica can answer.
package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"slices"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

// The codes of this package's errors.
const (
	SignedOut      = "signed_out"
	NotAdmin       = "not_admin"
	Unknown        = "unknown_account"
	UnknownSession = "unknown_session"
	BadEmail       = "bad_email"
	BadRole        = "bad_role"
	BadPassword    = "bad_password" // it is not good enough to be set
	WrongPassword  = "wrong_password"
	BadCode        = "bad_code"
	BadTicket      = "bad_ticket"
	Throttled      = "throttled"
	Busy           = "unavailable"
)

// A Role says what an account may do.
type Role string

// The roles.
const (
	Player Role = "player"
	Admin  Role = "admin"
)

// An Account is a person.
type Account struct {
	ID          string    `json:"id"`
	Email       string    `json:"email"` // confirmed, or else empty
	Name        string    `json:"name"`
	Role        Role      `json:"role"`
	Created     time.Time `json:"created"`
	Discord     string    `json:"discord"` // their name there, if the two are linked
	HasPassword bool      `json:"has_password"`

	password string // its hash
}

// Operator is the ID of whoever holds the operator token: an admin with no account.
const Operator = "operator"

// Admin reports whether there is an account, and it is an admin's.
func (a *Account) Admin() bool { return a != nil && a.Role == Admin }

type callerKey struct{}

// With returns a context in which an account is the caller.
func With(ctx context.Context, a *Account) context.Context {
	return context.WithValue(ctx, callerKey{}, a)
}

// From returns the caller, or nil for a stranger.
func From(ctx context.Context) *Account {
	a, _ := ctx.Value(callerKey{}).(*Account)
	return a
}

func list(ctx context.Context, from store.Reader, where string, args ...any) ([]Account, error) {
	return store.List(ctx, from, func(rows *sql.Rows, a *Account) error {
		var created int64
		err := rows.Scan(&a.ID, &a.Email, &a.Name, &a.Role, &a.password, &a.Discord, &created)
		a.Created, a.HasPassword = time.UnixMilli(created).UTC(), a.password != ""
		return err
	}, `SELECT id, email, name, role, password, discord_name, created FROM accounts WHERE deleted = 0 AND `+where, args...)
}

// Find returns an account that has not been deleted.
func Find(ctx context.Context, from store.Reader, id string) (Account, error) {
	a, err := store.First(list(ctx, from, `id = $1`, storable(id)))
	if errors.Is(err, store.ErrNotFound) {
		err = dw.Errorf(Unknown, "there is no account %.40q", id)
	}
	return a, err
}

// Lock holds accounts until the transaction ends. It takes them in order, so that two
// transactions cannot wait for each other.
func Lock(tx *store.Tx, ids ...string) error {
	for _, id := range slices.Sorted(slices.Values(ids)) {
		if _, err := tx.Exec(`UPDATE accounts SET created = created WHERE id = $1`, storable(id)); err != nil {
			return err
		}
	}
	return nil
}

// storable drops what PostgreSQL would refuse as text.
func storable(text string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(text, ""), "\x00", "")
}

func newID() string { return strings.ToLower(rand.Text()[:16]) }

// digest is how a secret is stored. Each has too many bits to be guessed from it.
func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
