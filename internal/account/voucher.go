package account

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

// A voucher is what a secret is good for, once. Only the secret's hash is kept.
type voucher struct {
	purpose, account, email string
	detail                  detail
}

// The purposes.
const (
	toRegister      = "register"
	toChangeAddress = "address"
	toReset         = "reset"
	toClaim         = "claim"
	toVisitDiscord  = "discord"
	toOperate       = "operator"
	toNothing       = "nothing" // written so that an unknown address takes as long as a known one
)

var voucherLives = map[string]time.Duration{
	toRegister: 24 * time.Hour, toChangeAddress: 24 * time.Hour, toReset: time.Hour, toNothing: time.Hour,
	toClaim: ClaimLife, toVisitDiscord: DiscordPatience, toOperate: 12 * time.Hour,
}

type detail struct {
	Name     string `json:"name,omitempty"`
	Password string `json:"password,omitempty"` // a hash
	Game     string `json:"game,omitempty"`
	Next     string `json:"next,omitempty"`
}

func (s *Service) issue(tx *store.Tx, secret string, v voucher) error {
	text, _ := json.Marshal(v.detail) // it is only strings
	_, err := tx.Exec(`INSERT INTO vouchers (hash, purpose, account, email, detail, expires) VALUES ($1, $2, $3, $4, $5, $6)`,
		digest(secret), v.purpose, v.account, v.email, string(text), s.Now().Add(voucherLives[v.purpose]).UnixMilli())
	return err
}

func (s *Service) keep(ctx context.Context, secret string, v voucher) error {
	return s.Store.Transact(ctx, func(tx *store.Tx) error { return s.issue(tx, secret, v) })
}

var errSpent = dw.Errorf(BadCode, "that link or code has expired, has been used or is incomplete; ask for a new one")

// read finds a secret's voucher, without using it.
func (s *Service) read(ctx context.Context, secret string, purposes ...string) (voucher, error) {
	v, err := store.First(store.List(ctx, s.Store, func(rows *sql.Rows, v *voucher) error {
		var text []byte
		if err := rows.Scan(&v.purpose, &v.account, &v.email, &text); err != nil {
			return err
		}
		return json.Unmarshal(text, &v.detail)
	}, `SELECT purpose, account, email, detail FROM vouchers WHERE hash = $1 AND expires > $2`, digest(secret), s.Now().UnixMilli()))
	if errors.Is(err, store.ErrNotFound) || err == nil && !slices.Contains(purposes, v.purpose) {
		return voucher{}, errSpent
	}
	return v, err
}

// A Link is what a link in a mail would do.
type Link struct {
	Email   string
	Name    string // of the account that it makes, if it makes one
	Account string // the ID of the one that it changes, if it changes one
}

// Link looks at one without using it. Its token has too many bits to need a throttle.
func (s *Service) Link(ctx context.Context, token string) (Link, error) {
	v, err := s.read(ctx, token, toRegister, toChangeAddress, toReset)
	return Link{v.email, v.detail.Name, v.account}, err
}

// present is read for a secret that a visitor gives. A wrong one counts against their source.
func (s *Service) present(ctx context.Context, by Visitor, secret string, purposes ...string) (voucher, error) {
	if err := s.spend(ctx, s.fromSource(by)); err != nil {
		return voucher{}, err
	}
	v, err := s.read(ctx, secret, purposes...)
	if err == nil {
		s.refund(ctx, s.fromSource(by))
	}
	return v, err
}

// use spends a secret. Of those who try at once, the database lets one.
func use(tx *store.Tx, secret string) error {
	used, err := tx.Exec(`DELETE FROM vouchers WHERE hash = $1`, digest(secret))
	if err == nil && used == 0 {
		return errSpent
	}
	return err
}
