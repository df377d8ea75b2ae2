package account

import (
	"context"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/store"
)

// administer changes the account that is an entry's target, and writes the entry.
func (s *Service) administer(ctx context.Context, e audit.Entry, change func(*store.Tx, Account) error) error {
	e.At = s.Now()
	return s.Store.Transact(ctx, func(tx *store.Tx) error {
		a, err := hold(ctx, tx, e.Target)
		if err != nil {
			return err
		}
		if err := change(tx, a); err != nil {
			return err
		}
		return audit.Write(tx, e)
	})
}

// Grant gives an account a role, which its open sessions have at once.
func (s *Service) Grant(ctx context.Context, actor, id string, role Role) error {
	if role != Player && role != Admin {
		return dw.Errorf(BadRole, "a role is %s or %s, not %.20q", Admin, Player, role)
	} else if actor == id && role != Admin {
		return dw.Errorf(BadRole, "you cannot give up your own role; ask another admin")
	}
	return s.administer(ctx, audit.Entry{Actor: actor, Action: "account.role", Target: id, Detail: string(role)}, func(tx *store.Tx, _ Account) error {
		_, err := tx.Exec(`UPDATE accounts SET role = $1 WHERE id = $2`, string(role), id)
		return err
	})
}

// EndSessions signs an account out everywhere.
func (s *Service) EndSessions(ctx context.Context, actor, id string) error {
	return s.administer(ctx, audit.Entry{Actor: actor, Action: "account.sign-out", Target: id}, func(tx *store.Tx, _ Account) error {
		_, err := tx.Exec(`DELETE FROM sessions WHERE account = $1`, id)
		return err
	})
}

// Named returns the account that has exactly this address or ID.
func (s *Service) Named(ctx context.Context, text string) (Account, error) {
	text = storable(strings.ToLower(strings.TrimSpace(text)))
	found, err := list(ctx, s.Store, `(id = $1 OR email = $1 AND email <> '')`, text)
	if err == nil && len(found) == 0 {
		err = dw.Errorf(Unknown, "no account has the address or ID %.80q; an account exists once its address has been confirmed", text)
	}
	return store.First(found, err)
}

var unwild = strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`)

// Search returns up to n accounts whose address, ID or name has the text in it: an exact match, and then the newest.
func (s *Service) Search(ctx context.Context, text string, n int) ([]Account, error) {
	text = storable(strings.TrimSpace(text))
	return list(ctx, s.Store, `(id LIKE $1 ESCAPE '!' OR email LIKE $1 ESCAPE '!' OR LOWER(name) LIKE LOWER($2) ESCAPE '!')
		ORDER BY CASE WHEN id = $3 OR email = $3 AND email <> '' THEN 0 ELSE 1 END, created DESC, id LIMIT $4`,
		"%"+unwild.Replace(strings.ToLower(text))+"%", "%"+unwild.Replace(text)+"%", strings.ToLower(text), n)
}
