package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/store"
)

// Forgot mails a link that sets a new password. An unknown address gets the same reply, after the same work.
func (s *Service) Forgot(ctx context.Context, v Visitor, email string) (err error) {
	if email, err = cleanEmail(email); err != nil {
		return err
	}
	if err := s.spend(ctx, s.letters(v, email)...); err != nil {
		return err
	}
	a, err := withEmail(ctx, s.Store, email)
	if err != nil {
		return err
	} else if a.ID == "" {
		return s.keep(ctx, rand.Text(), voucher{purpose: toNothing})
	}
	return s.mailLink(ctx, v, forgotten, voucher{purpose: toReset, account: a.ID, email: email})
}

// Reset takes the token of that link. It ends every session, and starts one.
func (s *Service) Reset(ctx context.Context, by Visitor, token, password string) (Login, error) {
	v, err := s.present(ctx, by, token, toReset)
	if err != nil {
		return Login{}, err
	}
	return s.setPassword(ctx, by, v.account, password, func(tx *store.Tx, _ Account) error { return use(tx, token) })
}

// setPassword puts out whoever knew the old one. First it lets allow refuse, with the account locked.
func (s *Service) setPassword(ctx context.Context, by Visitor, id, password string, allow func(*store.Tx, Account) error) (login Login, err error) {
	a, err := Find(ctx, s.Store, id)
	if err != nil {
		return login, err
	}
	hash, err := s.newPassword(ctx, password, a.Email)
	if err != nil {
		return login, err
	}
	err = s.Store.Transact(ctx, func(tx *store.Tx) error {
		held, err := hold(ctx, tx, id)
		if err != nil {
			return err
		}
		if err := allow(tx, held); err != nil {
			return err
		}
		if _, err := tx.Exec(`UPDATE accounts SET password = $1 WHERE id = $2`, hash, id); err != nil {
			return err
		}
		if err := lockOut(tx, id); err != nil {
			return err
		}
		login, err = s.begin(ctx, tx, by, id)
		return err
	})
	if err != nil {
		return Login{}, err
	}
	s.forgive(ctx, atAddress(by, a.Email)...)
	s.write(by, a.Email, passwordChanged, "")
	return login, nil
}

// lockOut ends an account's sessions, and voids its links and codes.
func lockOut(tx *store.Tx, id string) error {
	if _, err := tx.Exec(`DELETE FROM sessions WHERE account = $1`, id); err != nil {
		return err
	}
	_, err := tx.Exec(`DELETE FROM vouchers WHERE account = $1`, id)
	return err
}

// ClaimLife is how long a claim code lasts.
const ClaimLife = 7 * 24 * time.Hour

// IssueClaim returns a code with which somebody who has lost their mail can take their
// account back. It voids any earlier one.
func (s *Service) IssueClaim(ctx context.Context, actor, id string) (string, error) {
	code := rand.Text()[:20]
	err := s.administer(ctx, audit.Entry{Actor: actor, Action: "account.reset-code", Target: id}, func(tx *store.Tx, _ Account) error {
		if _, err := tx.Exec(`DELETE FROM vouchers WHERE account = $1 AND purpose = $2`, id, toClaim); err != nil {
			return err
		}
		return s.issue(tx, code, voucher{purpose: toClaim, account: id})
	})
	if err != nil {
		return "", err
	}
	return strings.Join([]string{code[:5], code[5:10], code[10:15], code[15:]}, "-"), nil
}

// A code has no 0, 1 or 8, so those can only be misread letters.
var asIssued = strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I", "8", "B")

// Claim takes a claim code, as [Service.Reset] takes a link. It also unlinks Discord, which
// may be a thief's. A new address, if one is given, is mailed a link to confirm it.
func (s *Service) Claim(ctx context.Context, by Visitor, code, email, password string) (Login, error) {
	code = asIssued.Replace(strings.ToUpper(strings.TrimSpace(code)))
	v, err := s.present(ctx, by, code, toClaim)
	if err != nil {
		return Login{}, err
	}
	a, err := Find(ctx, s.Store, v.account)
	if err != nil {
		return Login{}, err
	}
	if email = cmp.Or(strings.TrimSpace(email), a.Email); email == "" {
		return Login{}, dw.Errorf(BadEmail, "this account has no address yet; give one to sign in with")
	} else if email, err = cleanEmail(email); err != nil {
		return Login{}, err
	}
	login, err := s.setPassword(ctx, by, a.ID, password, func(tx *store.Tx, _ Account) error {
		if err := use(tx, code); err != nil {
			return err
		}
		return unlink(tx, a.ID)
	})
	if err == nil && email != a.Email {
		// The code is spent, so they must have their session whatever happens to the mail.
		if err := s.offerAddress(ctx, by, a.ID, email); err != nil {
			s.Log.ErrorContext(ctx, "mail was not sent", "cause", err)
		}
	}
	return login, err
}
