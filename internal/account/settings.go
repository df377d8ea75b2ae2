package account

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/nickname"
	"github.com/deckwright/deckwright/internal/store"
)

// Rename changes the name that others see.
func (s *Service) Rename(ctx context.Context, id, name string) (err error) {
	if name, err = nickname.Clean(name); err == nil {
		_, err = s.exec(ctx, `UPDATE accounts SET name = $1 WHERE id = $2 AND deleted = 0`, name, id)
	}
	return err
}

var errNotYours = dw.Errorf(WrongPassword, "that is not your present password")

// confirm asks again for the password, if there is one, since a session may have been left open.
func (s *Service) confirm(ctx context.Context, v Visitor, id, password string) (Account, error) {
	a, err := Find(ctx, s.Store, id)
	if err != nil || !a.HasPassword {
		return a, err
	}
	right, err := s.guess(ctx, v, cmp.Or(a.Email, a.ID), password, a.password)
	if err == nil && !right {
		err = errNotYours
	}
	return a, err
}

// ChangePassword ends every session, and starts one.
func (s *Service) ChangePassword(ctx context.Context, v Visitor, id, old, password string) (Login, error) {
	a, err := s.confirm(ctx, v, id, old)
	if err != nil {
		return Login{}, err
	} else if a.Email == "" {
		return Login{}, dw.Errorf(BadEmail, "confirm an address first, since a password is used with one")
	}
	// Each change sends a notice, and costs two hashes.
	if err := s.spend(ctx, allowance{"password of " + id, 10, time.Hour}); err != nil {
		return Login{}, err
	}
	return s.setPassword(ctx, v, id, password, func(_ *store.Tx, held Account) error {
		if held.password != a.password {
			return errNotYours
		}
		return nil
	})
}

// ChangeEmail mails the new address a link for [Service.Verify]. Until then the old one stands.
func (s *Service) ChangeEmail(ctx context.Context, v Visitor, id, password, email string) (err error) {
	if email, err = cleanEmail(email); err != nil {
		return err
	}
	a, err := s.confirm(ctx, v, id, password)
	if err != nil {
		return err
	} else if a.Email == email {
		return dw.Errorf(BadEmail, "that is your address already")
	}
	if err := s.spend(ctx, s.letters(v, email)...); err != nil {
		return err
	}
	return s.offerAddress(ctx, v, id, email)
}

func (s *Service) offerAddress(ctx context.Context, v Visitor, id, email string) error {
	// An address that was mistyped, and then put right, must not keep its link.
	if _, err := s.exec(ctx, `DELETE FROM vouchers WHERE account = $1 AND purpose = $2`, id, toChangeAddress); err != nil {
		return err
	}
	known, err := withEmail(ctx, s.Store, email)
	if err != nil {
		return err
	} else if known.ID != "" {
		return s.mailLink(ctx, v, alreadyRegistered, voucher{purpose: toReset, account: known.ID, email: email})
	}
	return s.mailLink(ctx, v, newAddress, voucher{purpose: toChangeAddress, account: id, email: email})
}

// Export returns all that is held about an account, by holding.
func (s *Service) Export(ctx context.Context, id string) (map[string]any, error) {
	a, err := Find(ctx, s.Store, id)
	if err != nil {
		return nil, err
	}
	sessions, err := s.Sessions(ctx, id, "")
	if err != nil {
		return nil, err
	}
	discord, err := store.First(store.List(ctx, s.Store, store.Column[string], `SELECT discord FROM accounts WHERE id = $1`, id))
	if err != nil {
		return nil, err
	}
	all := map[string]any{"version": 1, "exported": s.Now().UTC(), "account": a, "discord_id": discord, "sessions": sessions}
	for _, h := range s.holdings {
		if h.Export == nil {
			continue
		}
		if all[h.Name], err = h.Export(ctx, s.Store, id); err != nil {
			return nil, fmt.Errorf("cannot export %s: %w", h.Name, err)
		}
	}
	return all, nil
}

// Delete removes all that is held about an account, in one transaction. The proof is
// its password or, if it has none, its name.
func (s *Service) Delete(ctx context.Context, v Visitor, id, proof string) error {
	a, err := s.confirm(ctx, v, id, proof)
	if err != nil {
		return err
	} else if !a.HasPassword && strings.TrimSpace(proof) != a.Name {
		return dw.Errorf(WrongPassword, "this account has no password, so give its name to show that you mean it")
	}
	err = s.Store.Transact(ctx, func(tx *store.Tx) error {
		if _, err := hold(ctx, tx, id); err != nil {
			return err
		}
		for _, h := range slices.Backward(s.holdings) {
			if h.Delete == nil {
				continue
			}
			if err := h.Delete(ctx, tx, id); err != nil {
				return err
			}
		}
		if err := lockOut(tx, id); err != nil {
			return err
		}
		_, err := tx.Exec(`UPDATE accounts SET email = '', name = '', role = $1, password = '', discord = '', discord_name = '', deleted = $2 WHERE id = $3`,
			string(Player), s.Now().UnixMilli(), id)
		return err
	})
	if err == nil {
		s.write(v, a.Email, farewell, "")
	}
	return err
}

// Tables lists those that an export and a deletion cover.
func (s *Service) Tables() []string {
	tables := []string{"accounts", "sessions", "vouchers"}
	for _, h := range s.holdings {
		tables = append(tables, h.Tables...)
	}
	return tables
}
