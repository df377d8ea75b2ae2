package account

import (
	"context"
	"crypto/rand"
	"errors"
	netmail "net/mail"
	"strings"
	"unicode"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/nickname"
	"github.com/deckwright/deckwright/internal/store"
)

// cleanEmail takes a bare address. Case is ignored, as it is by every large provider.
func cleanEmail(typed string) (string, error) {
	email := strings.ToLower(strings.TrimSpace(typed))
	parsed, err := netmail.ParseAddress(email)
	unseen := func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar }
	if _, domain, _ := strings.Cut(email, "@"); err != nil || parsed.Address != email || len(email) > 254 ||
		!strings.Contains(domain, ".") || strings.HasPrefix(domain, "[") || strings.ContainsFunc(email, unseen) {
		return "", dw.Errorf(BadEmail, "%.60q is not an email address such as name@example.org", typed)
	}
	return email, nil
}

// withEmail returns an account with no ID if the address has none.
func withEmail(ctx context.Context, from store.Reader, email string) (Account, error) {
	a, err := store.First(list(ctx, from, `email = $1 AND email <> ''`, email))
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return a, err
}

// Register mails a link that makes the account. An address that has one is told so by
// mail instead, after the same work and with the same reply.
//
// Until the link is followed there is no account, and each link carries the password that
// was given with it. So to register somebody else's address gains no hold on it.
func (s *Service) Register(ctx context.Context, v Visitor, email, name, password string) (err error) {
	if email, err = cleanEmail(email); err != nil {
		return err
	}
	if name, err = nickname.Clean(name); err != nil {
		return err
	}
	if err := checkPassword(password, email); err != nil {
		return err
	}
	if err := s.spend(ctx, s.letters(v, email)...); err != nil {
		return err
	}
	hash, err := s.hasher.hash(ctx, password)
	if err != nil {
		return err
	}
	known, err := withEmail(ctx, s.Store, email)
	if err != nil {
		return err
	} else if known.ID != "" {
		return s.mailLink(ctx, v, alreadyRegistered, voucher{purpose: toReset, account: known.ID, email: email})
	}
	return s.mailLink(ctx, v, welcome, voucher{purpose: toRegister, email: email, detail: detail{Name: name, Password: hash}})
}

func (s *Service) mailLink(ctx context.Context, by Visitor, l letter, v voucher) error {
	token := rand.Text()
	if err := s.keep(ctx, token, v); err != nil {
		return err
	}
	s.write(by, v.email, l, token)
	return nil
}

// Verify takes the token of a link that confirms an address, and signs in. An old account's
// new address needs one of its sessions too, or a mistyped address would give a stranger the account.
func (s *Service) Verify(ctx context.Context, by Visitor, token string) (login Login, err error) {
	v, err := s.present(ctx, by, token, toRegister, toChangeAddress)
	if err != nil {
		return login, err
	}
	if v.purpose == toChangeAddress {
		if caller, err := s.Authenticate(ctx, by.Token); err != nil {
			return login, err
		} else if caller == nil || caller.ID != v.account {
			return login, dw.Errorf(SignedOut, "this link works only where you are signed in to the account that asked for it")
		}
	}
	var before Account
	err = s.Store.Transact(ctx, func(tx *store.Tx) (err error) {
		if v.purpose == toRegister {
			before, err = s.create(ctx, tx, Account{Email: v.email, Name: v.detail.Name, Role: Player, password: v.detail.Password})
		} else {
			before, err = readdress(ctx, tx, v)
		}
		if err != nil {
			return err
		}
		if err := use(tx, token); err != nil {
			return err
		}
		// Links that went to the old address, or were for another owner of the new one, are void.
		if _, err := tx.Exec(`DELETE FROM vouchers WHERE account = $1 OR email = $2`, before.ID, v.email); err != nil {
			return err
		}
		login, err = s.begin(ctx, tx, by, before.ID)
		return err
	})
	if errors.Is(err, store.ErrConflict) {
		return Login{}, dw.Errorf(BadCode, "that address has an account by now; sign in to it")
	} else if err != nil {
		return Login{}, err
	}
	if before.Email != v.email {
		s.write(by, before.Email, addressChanged, "")
	}
	return login, nil
}

// readdress returns the account as it was.
func readdress(ctx context.Context, tx *store.Tx, v voucher) (Account, error) {
	before, err := hold(ctx, tx, v.account)
	if err != nil {
		return before, err
	}
	changed, err := tx.Exec(`UPDATE accounts SET email = $1 WHERE id = $2 AND NOT EXISTS (SELECT 1 FROM accounts WHERE email = $1)`, v.email, v.account)
	if err == nil && changed == 0 {
		err = store.ErrConflict
	}
	return before, err
}

// hold locks an account and reads it.
func hold(ctx context.Context, tx *store.Tx, id string) (Account, error) {
	if err := Lock(tx, id); err != nil {
		return Account{}, err
	}
	return Find(ctx, tx, id)
}
