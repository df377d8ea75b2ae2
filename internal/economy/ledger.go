package economy

import (
	"context"
	"database/sql"
	"math"
	"slices"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// The kinds of thing that a [Line] moves.
const (
	Currency = "currency"
	Card     = "card"
	Cosmetic = "cosmetic"
	XP       = "xp"
	Mastery  = "mastery"
)

// The reasons for an [Entry].
const (
	ForOpening  = "opening"
	ForStarter  = "starter"
	ForCraft    = "craft"
	ForPurchase = "purchase"
	ForMatch    = "match"
	ForScenario = "scenario"
	ForClaim    = "claim"
	ForGrant    = "grant"
)

// An Entry is one change to what an account has. Its reason and subject are the request
// that it answers: the same ID with those again changes nothing, and with others is refused.
type Entry struct {
	Seq     int       `json:"seq"` // from 1
	ID      string    `json:"id"`
	Reason  string    `json:"reason"`
	Subject string    `json:"subject"` // the card, the match, the quest…
	At      time.Time `json:"at"`
	Lines   []Line    `json:"lines"`
}

// A Line is part of an entry.
type Line struct {
	Kind   string `json:"kind"`
	Item   string `json:"item"`
	Amount int    `json:"amount"`
}

// A Teller holds one account for the length of a transaction. Its purse follows what is posted.
type Teller struct {
	Purse
	bank    *Bank
	tx      *store.Tx
	account string
}

// Teller locks an account, and gives it the starting goods if it has never had them.
// To serve several in one transaction, lock them all first with [account.Lock].
func (b *Bank) Teller(ctx context.Context, tx *store.Tx, id string) (*Teller, error) {
	if err := account.Lock(tx, id); err != nil {
		return nil, err
	}
	if _, err := account.Find(ctx, tx, id); err != nil {
		return nil, err
	}
	p, err := b.read(ctx, tx, id)
	t := &Teller{p, b, tx, id}
	if err == nil && !p.opened {
		_, err = t.post(ctx, Entry{ID: ForOpening, Reason: ForOpening}, t.giving(b.ops.Content.Start))
	}
	return t, err
}

// post adds an entry, and reports whether it is new. Only then are its lines asked
// for, since what they depend on has changed by the time that a request is repeated.
func (t *Teller) post(ctx context.Context, e Entry, decide func() ([]Line, error)) (posted bool, err error) {
	game := t.bank.ops.Game
	earlier, err := store.List(ctx, t.tx, func(rows *sql.Rows, e *Entry) error { return rows.Scan(&e.Reason, &e.Subject) },
		`SELECT reason, subject FROM ledger WHERE account = $1 AND game = $2 AND id = $3`, t.account, game, e.ID)
	switch {
	case err != nil:
		return false, err
	case len(earlier) > 0 && (earlier[0].Reason != e.Reason || earlier[0].Subject != e.Subject):
		return false, dw.Errorf(ReusedID, "That id has already been used for another request.")
	case len(earlier) > 0:
		return false, nil
	}
	if e.Lines, err = decide(); err != nil {
		return false, err
	}
	if e.At.IsZero() {
		e.At = t.bank.ops.Now()
	}
	if e.Seq, err = store.First(store.List(ctx, t.tx, store.Column[int],
		`SELECT COALESCE(MAX(seq), 0) + 1 FROM ledger WHERE account = $1 AND game = $2`, t.account, game)); err != nil {
		return false, err
	}
	if _, err := t.tx.Exec(`INSERT INTO ledger (account, game, seq, id, reason, subject, made) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		t.account, game, e.Seq, e.ID, e.Reason, e.Subject, e.At.UnixMilli()); err != nil {
		return false, err
	}
	for _, line := range e.Lines {
		if err := t.postLine(e.Seq, line); err != nil {
			return false, err
		}
	}
	return true, nil
}

func (t *Teller) postLine(seq int, l Line) error {
	if l.Amount == 0 {
		return nil
	}
	game := t.bank.ops.Game
	if _, err := t.tx.Exec(`INSERT INTO ledger_lines (account, game, seq, kind, item, amount) VALUES ($1, $2, $3, $4, $5, $6)`,
		t.account, game, seq, l.Kind, l.Item, l.Amount); err != nil {
		return err
	}
	// Not an upsert, because its row to insert would fail the table's check on every payment.
	changed, err := t.tx.Exec(`UPDATE balances SET amount = amount + $5 WHERE account = $1 AND game = $2 AND kind = $3 AND item = $4`,
		t.account, game, l.Kind, l.Item, l.Amount)
	if err == nil && changed == 0 {
		_, err = t.tx.Exec(`INSERT INTO balances (account, game, kind, item, amount) VALUES ($1, $2, $3, $4, $5)`, t.account, game, l.Kind, l.Item, l.Amount)
	}
	t.add(l)
	return err
}

// giving returns a reward's lines. Nobody has a cosmetic twice.
func (t *Teller) giving(r service.Reward) func() ([]Line, error) {
	return func() ([]Line, error) {
		all := lines(Currency, r.Amounts, +1)
		for _, id := range slices.Compact(slices.Sorted(slices.Values(r.Cosmetics))) {
			if !t.Owns(id) {
				all = append(all, Line{Cosmetic, id, 1})
			}
		}
		return all, nil
	}
}

// Ledger returns up to limit entries, the latest first. If before is not 0, they are those that came before that one.
func (b *Bank) Ledger(ctx context.Context, account string, before, limit int) ([]Entry, error) {
	if _, err := b.Purse(ctx, account); err != nil {
		return nil, err
	}
	if before <= 0 {
		before = math.MaxInt
	}
	return readEntries(ctx, b.ops.Store, b.ops.Game, account, before, max(0, limit))
}

func readEntries(ctx context.Context, from store.Reader, game, account string, before, limit int) ([]Entry, error) {
	entries := []Entry{}
	_, err := store.List(ctx, from, func(rows *sql.Rows, l *Line) error {
		var made int64
		e := Entry{Lines: []Line{}}
		if err := rows.Scan(&e.Seq, &e.ID, &e.Reason, &e.Subject, &made, &l.Kind, &l.Item, &l.Amount); err != nil {
			return err
		}
		if e.At = time.UnixMilli(made).UTC(); len(entries) == 0 || entries[len(entries)-1].Seq != e.Seq {
			entries = append(entries, e)
		}
		if last := &entries[len(entries)-1]; l.Amount != 0 {
			last.Lines = append(last.Lines, *l)
		}
		return nil
	}, `SELECT e.seq, e.id, e.reason, e.subject, e.made, COALESCE(l.kind, ''), COALESCE(l.item, ''), COALESCE(l.amount, 0)
		FROM (SELECT * FROM ledger WHERE account = $1 AND game = $2 AND seq < $3 ORDER BY seq DESC LIMIT $4) e
		LEFT JOIN ledger_lines l ON l.account = e.account AND l.game = e.game AND l.seq = e.seq
		ORDER BY e.seq DESC, l.kind, l.item`, account, game, before, limit)
	return entries, err
}
