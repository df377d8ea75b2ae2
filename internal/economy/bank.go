// Package economy keeps what accounts own. Every change to money, cards, cosmetics,
// XP and mastery is an entry in a ledger, and the balances are its sums.
package economy

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/deckwright/deckwright/internal/liveops"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// The codes of this package's errors.
const (
	BadID           = "bad_id"
	ReusedID        = "reused_id"
	CannotAfford    = "cannot_afford"
	NotForSale      = "not_for_sale"
	AlreadyOwned    = "already_owned"
	NotOwned        = "not_owned"
	UnknownCosmetic = "unknown_cosmetic"
	UnknownStarter  = "unknown_starter"
	StarterChosen   = "starter_chosen"
	UnknownTask     = "unknown_task"
	Unfinished      = "unfinished"
	BadGrant        = "bad_grant"
)

// A Bank is one game's economy.
type Bank struct {
	ops     *liveops.Desk
	season  func(context.Context) (service.Period, error)
	offered atomic.Pointer[catalogue]
}

// New returns the economy of the game that some live ops belong to. The season's
// period has no key while none is running.
func New(ops *liveops.Desk, season func(context.Context) (service.Period, error)) *Bank {
	return &Bank{ops: ops, season: season}
}

// A Purse is all that an account has in one game.
type Purse struct {
	Balances  service.Amounts   `json:"balances"`
	Cards     map[string]int    `json:"cards"`
	Cosmetics []string          `json:"cosmetics"`
	Equipped  map[string]string `json:"equipped"` // by slot
	Starter   string            `json:"starter"`  // "" until one is chosen
	XP        int               `json:"xp"`
	Mastery   map[string]int    `json:"mastery"` // by aspect

	opened bool
}

// Owns reports whether the account has a cosmetic.
func (p Purse) Owns(cosmetic string) bool { return slices.Contains(p.Cosmetics, cosmetic) }

// Affords reports whether the account can pay a price.
func (p Purse) Affords(price service.Amounts) bool {
	for currency, amount := range price {
		if p.Balances[currency] < amount {
			return false
		}
	}
	return true
}

func (p *Purse) add(l Line) {
	switch l.Kind {
	case Currency:
		p.Balances[l.Item] += l.Amount
	case Card:
		p.Cards[l.Item] += l.Amount
	case Cosmetic:
		p.Cosmetics = append(p.Cosmetics, l.Item)
	case XP:
		p.XP += l.Amount
	case Mastery:
		p.Mastery[l.Item] += l.Amount
	}
}

// Purse returns what an account has. The first look gives it the starting goods.
func (b *Bank) Purse(ctx context.Context, account string) (Purse, error) {
	p, err := b.read(ctx, b.ops.Store, account)
	if err != nil || p.opened {
		return p, err
	}
	return b.serve(ctx, account, func(*Teller) error { return nil })
}

func (b *Bank) read(ctx context.Context, from store.Reader, account string) (Purse, error) {
	p, err := readPurse(ctx, from, b.ops.Game, account)
	for _, c := range b.ops.Content.Currencies {
		p.add(Line{Currency, c.ID, 0})
	}
	return p, err
}

// readPurse is one statement, so that it sees one moment.
func readPurse(ctx context.Context, from store.Reader, game, account string) (Purse, error) {
	p := Purse{Balances: service.Amounts{}, Cards: map[string]int{}, Cosmetics: []string{}, Equipped: map[string]string{}, Mastery: map[string]int{}}
	_, err := store.List(ctx, from, func(rows *sql.Rows, l *Line) error {
		var table string
		err := rows.Scan(&table, &l.Kind, &l.Item, &l.Amount)
		switch {
		case table == "balances":
			p.add(*l)
		case table == "outfits":
			p.Equipped[l.Kind] = l.Item
		case l.Kind == ForStarter:
			p.Starter = l.Item
		default:
			p.opened = true
		}
		return err
	}, `SELECT 'balances', kind, item, amount FROM balances WHERE account = $1 AND game = $2
		UNION ALL SELECT 'outfits', slot, cosmetic, 0 FROM outfits WHERE account = $1 AND game = $2
		UNION ALL SELECT 'ledger', reason, subject, 0 FROM ledger WHERE account = $1 AND game = $2 AND id IN ($3, $4)`,
		account, game, ForOpening, ForStarter)
	slices.Sort(p.Cosmetics)
	return p, err
}

// serve does some business for an account in a transaction of its own.
func (b *Bank) serve(ctx context.Context, account string, business func(*Teller) error) (p Purse, err error) {
	err = b.ops.Store.Transact(ctx, func(tx *store.Tx) error {
		t, err := b.Teller(ctx, tx, account)
		if err == nil {
			err = business(t)
			p = t.Purse
		}
		return err
	})
	if err != nil {
		return Purse{}, err
	}
	return p, nil
}

// lines returns a line for each amount, times a sign.
func lines(kind string, amounts map[string]int, sign int) (all []Line) {
	for _, item := range slices.Sorted(maps.Keys(amounts)) {
		all = append(all, Line{kind, item, sign * amounts[item]})
	}
	return all
}
