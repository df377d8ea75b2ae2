package account

import (
	"cmp"
	"context"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

// An allowance is how often something may happen in a window that opens the first time.
// Its key is stored only as a keyed hash.
type allowance struct {
	key    string
	most   int
	window time.Duration
}

// fromSource bounds the wrong passwords and codes that one source may try.
func (s *Service) fromSource(v Visitor) allowance {
	return allowance{"guess from " + v.Source, s.Guesses, 15 * time.Minute}
}

// atAddress bounds guesses at an address, whether or not it has an account. One source
// runs out long before all do, so a stranger cannot easily lock its owner out.
func atAddress(v Visitor, email string) []allowance {
	return []allowance{
		{"guess at " + email + " from " + v.Source, 10, 15 * time.Minute},
		{"guess at " + email, 50, time.Hour},
	}
}

func (s *Service) guesses(v Visitor, email string) []allowance {
	return append([]allowance{s.fromSource(v)}, atAddress(v, email)...)
}

func (s *Service) letters(v Visitor, email string) []allowance {
	return []allowance{{"mail from " + v.Source, s.Letters, time.Hour}, {"mail to " + email, 5, time.Hour}}
}

// spend takes one from every allowance, or from none. It comes before the attempt, so
// that many at once count as many.
func (s *Service) spend(ctx context.Context, allowances ...allowance) error {
	now := s.Now()
	for _, a := range allowances { // a flood is turned away by reading, and never reaches the writer
		if wait, err := s.remaining(ctx, s.Store, a); err != nil || wait > 0 {
			return cmp.Or(err, throttled(wait))
		}
	}
	return s.Store.Transact(ctx, func(tx *store.Tx) error {
		for _, a := range allowances {
			hash := s.sign("throttle", a.key)
			spent, err := tx.Exec(`INSERT INTO throttles (hash, used, expires) VALUES ($1, 1, $2) ON CONFLICT (hash) DO UPDATE SET
				used = CASE WHEN throttles.expires <= $3 THEN 1 ELSE throttles.used + 1 END,
				expires = CASE WHEN throttles.expires <= $3 THEN excluded.expires ELSE throttles.expires END
				WHERE throttles.expires <= $3 OR throttles.used < $4`, hash, now.Add(a.window).UnixMilli(), now.UnixMilli(), a.most)
			if err != nil {
				return err
			} else if spent == 0 {
				wait, err := s.remaining(ctx, tx, a)
				return cmp.Or(err, throttled(wait))
			}
		}
		return nil
	})
}

// remaining is how long an allowance will stay spent. It is below 0 if there is some left.
func (s *Service) remaining(ctx context.Context, from store.Reader, a allowance) (time.Duration, error) {
	ends, err := store.First(store.List(ctx, from, store.Column[int64],
		`SELECT COALESCE(MAX(expires), 0) FROM throttles WHERE hash = $1 AND used >= $2`, s.sign("throttle", a.key), a.most))
	return time.UnixMilli(ends).Sub(s.Now()), err
}

func throttled(wait time.Duration) error {
	if minutes := (wait + time.Minute - 1) / time.Minute; minutes > 1 {
		return dw.Errorf(Throttled, "there have been too many tries; wait %d minutes", minutes)
	}
	return dw.Errorf(Throttled, "there have been too many tries; wait a minute")
}

// refund gives back what an attempt spent, once it has proved right.
func (s *Service) refund(ctx context.Context, allowances ...allowance) {
	_ = s.Store.Transact(ctx, func(tx *store.Tx) error { // at worst, a right try counts as a wrong one
		for _, a := range allowances {
			if _, err := tx.Exec(`UPDATE throttles SET used = used - 1 WHERE hash = $1 AND used > 0`, s.sign("throttle", a.key)); err != nil {
				return err
			}
		}
		return nil
	})
}

// forgive empties allowances.
func (s *Service) forgive(ctx context.Context, allowances ...allowance) {
	for _, a := range allowances {
		_, _ = s.exec(ctx, `DELETE FROM throttles WHERE hash = $1`, s.sign("throttle", a.key)) // at worst, it runs its course
	}
}
