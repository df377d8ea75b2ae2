package economy

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// Earnings are what an account was paid for a match.
type Earnings struct {
	service.Reward
	Capped  service.Amounts `json:"capped,omitempty"` // what the daily cap held back
	XP      int             `json:"xp"`
	Mastery map[string]int  `json:"mastery,omitempty"`
}

// PayMatch pays for a match, within the caps of the day on which it ended.
func (t *Teller) PayMatch(ctx context.Context, match string, ended time.Time, pay service.Pay, aspects []string) (Earnings, error) {
	e := Earnings{Reward: service.Reward{Amounts: service.Amounts{}}, Capped: service.Amounts{}, XP: pay.XP, Mastery: map[string]int{}}
	for _, aspect := range aspects {
		e.Mastery[aspect] = pay.Mastery
	}
	for _, c := range t.bank.ops.Content.Currencies {
		amount := pay.Amounts[c.ID]
		if amount > 0 && c.DailyCap > 0 {
			earned, err := t.bank.earned(ctx, t.tx, t.account, c.ID, service.Day(ended))
			if err != nil {
				return e, err
			}
			if left := max(0, c.DailyCap-earned); amount > left {
				e.Capped[c.ID], amount = amount-left, left
			}
		}
		if amount > 0 {
			e.Amounts[c.ID] = amount
		}
	}
	_, err := t.post(ctx, Entry{ID: ForMatch + ":" + match, Reason: ForMatch, Subject: match, At: ended}, func() ([]Line, error) {
		return slices.Concat(lines(Currency, e.Amounts, +1), lines(Mastery, e.Mastery, +1), []Line{{XP, "", e.XP}}), nil
	})
	return e, err
}

// earned sums what matches have paid in a day.
func (b *Bank) earned(ctx context.Context, from store.Reader, account, currency string, day service.Period) (int, error) {
	return store.First(store.List(ctx, from, store.Column[int], `SELECT CAST(COALESCE(SUM(l.amount), 0) AS BIGINT)
		FROM ledger e JOIN ledger_lines l ON l.account = e.account AND l.game = e.game AND l.seq = e.seq
		WHERE e.account = $1 AND e.game = $2 AND e.reason = $3 AND e.made >= $4 AND e.made < $5 AND l.kind = $6 AND l.item = $7`,
		account, b.ops.Game, ForMatch, day.Start.UnixMilli(), day.End.UnixMilli(), Currency, currency))
}

// PayScenario pays for a scenario, and reports whether this was its first completion. Others pay nothing.
func (t *Teller) PayScenario(ctx context.Context, s service.Scenario) (first bool, err error) {
	return t.post(ctx, Entry{ID: ForScenario + ":" + s.ID, Reason: ForScenario, Subject: s.ID}, t.giving(s.Reward))
}

// Cleared returns the scenarios that an account has completed.
func (b *Bank) Cleared(ctx context.Context, account string) (map[string]bool, error) {
	ids, err := store.List(ctx, b.ops.Store, store.Column[string],
		`SELECT subject FROM ledger WHERE account = $1 AND game = $2 AND reason = $3`, account, b.ops.Game, ForScenario)
	cleared := map[string]bool{}
	for _, id := range ids {
		cleared[id] = true
	}
	return cleared, err
}

// Grant is an admin's gift, such as amends for an outage. The id is the admin's client's.
func (b *Bank) Grant(ctx context.Context, actor, account, id string, r service.Reward) (Purse, error) {
	if err := b.checkGrant(r); err != nil {
		return Purse{}, err
	}
	gift, _ := json.Marshal(r) // plain fields always encode
	e, err := request(id, ForGrant, string(gift))
	if err != nil {
		return Purse{}, err
	}
	e.ID = ForGrant + ":" + id // out of the account's own reach
	return b.serve(ctx, account, func(t *Teller) error {
		if posted, err := t.post(ctx, e, t.giving(r)); err != nil || !posted {
			return err
		}
		return audit.Write(t.tx, audit.Entry{At: b.ops.Now(), Actor: actor, Action: "economy.grant", Target: account, Detail: b.ops.Game + " " + e.Subject})
	})
}

func (b *Bank) checkGrant(r service.Reward) error {
	c := service.Checker{Content: b.ops.Content}
	c.Reward("", r)
	for currency, amount := range r.Amounts {
		if amount < 1 || amount > service.MaxReward {
			c.Failf("", "%.40s must be from 1 to %d, not %d", currency, service.MaxReward, amount)
		}
	}
	if len(r.Amounts)+len(r.Cosmetics) == 0 {
		c.Failf("", "a grant must give something")
	}
	if len(c.Faults) > 0 {
		return dw.Errorf(BadGrant, "%s", c.Faults[0].Message)
	}
	return nil
}
