package account

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

var errNoMatch = dw.Errorf(WrongPassword, "that address and password do not match an account; if you have just registered, follow the link in your mail first")

// SignIn starts a session. An unknown address gets the same answer as a wrong password, after the same work.
func (s *Service) SignIn(ctx context.Context, v Visitor, email, password string) (login Login, err error) {
	if email, err = cleanEmail(email); err != nil {
		return login, err
	}
	a, err := withEmail(ctx, s.Store, email)
	if err != nil {
		return login, err
	}
	if right, err := s.guess(ctx, v, email, password, a.password); err != nil {
		return login, err
	} else if !right {
		return login, errNoMatch
	}
	hash := a.password
	if !strings.HasPrefix(hash, today.prefix()) {
		if hash, err = s.hasher.hash(ctx, password); err != nil {
			return login, err
		}
	}
	err = s.Store.Transact(ctx, func(tx *store.Tx) error {
		// The password may have been changed while it was being checked.
		if still, err := tx.Exec(`UPDATE accounts SET password = $1 WHERE id = $2 AND password = $3`, hash, a.ID, a.password); err != nil {
			return err
		} else if still == 0 {
			return errNoMatch
		}
		login, err = s.begin(ctx, tx, v, a.ID)
		return err
	})
	return login, err
}

// guess tries a password, within the allowances.
func (s *Service) guess(ctx context.Context, v Visitor, email, password, hash string) (right bool, err error) {
	allowances := s.guesses(v, email)
	if err := s.spend(ctx, allowances...); err != nil {
		return false, err
	}
	if right, err = s.hasher.matches(ctx, password, hash); right || err != nil && ctx.Err() == nil {
		s.refund(ctx, allowances...)
	}
	return right, err
}

// operatorPrefix marks the token of an operator's session, which is kept as a voucher because it has no account.
const operatorPrefix = "operator-"

// SignInOperator trades the operator token for a session, so that a browser need not hold the token.
func (s *Service) SignInOperator(ctx context.Context, v Visitor, token string) (Login, error) {
	if err := s.spend(ctx, s.fromSource(v)); err != nil {
		return Login{}, err
	}
	if !s.isOperator(strings.TrimSpace(token)) {
		return Login{}, dw.Errorf(WrongPassword, "that is not this server's operator token")
	}
	s.refund(ctx, s.fromSource(v))
	login := Login{Account: *operator(), Token: operatorPrefix + rand.Text(), Expires: s.Now().Add(voucherLives[toOperate])}
	if err := s.SignOut(ctx, v.Token); err != nil {
		return Login{}, err
	}
	return login, s.keep(ctx, login.Token, voucher{purpose: toOperate, detail: detail{Password: s.sign(toOperate, s.OperatorToken)}})
}

func operator() *Account { return &Account{ID: Operator, Name: "Operator", Role: Admin} }

// operatorSession holds only while the server has the token that began it.
func (s *Service) operatorSession(ctx context.Context, token string) (*Account, error) {
	v, err := s.read(ctx, token, toOperate)
	if errors.Is(err, errSpent) {
		return nil, nil
	} else if err != nil || v.detail.Password != s.sign(toOperate, s.OperatorToken) {
		return nil, err
	}
	return operator(), nil
}
