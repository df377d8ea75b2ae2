package economy

import (
	"context"
	"database/sql"
	"errors"
	"math"

	"github.com/deckwright/deckwright/internal/store"
)

// Tables are those that hold something of an account's, each before those that it refers to.
var Tables = []string{"progress", "outfits", "balances", "ledger_lines", "ledger"}

// An Export is all that a bank holds about an account.
type Export struct {
	Purse    Purse   `json:"purse"`
	Ledger   []Entry `json:"ledger"`
	Progress []Tally `json:"progress"`
}

// A Tally is what was done toward a task in one period.
type Tally struct {
	Task    string `json:"task"`
	Period  string `json:"period"`
	Subject string `json:"subject,omitempty"`
	Amount  int    `json:"amount"`
}

// ExportOf returns all that is held about an account in a game, which need not be one that is served.
func ExportOf(ctx context.Context, from store.Reader, game, account string) (Export, error) {
	purse, purseErr := readPurse(ctx, from, game, account)
	ledger, ledgerErr := readEntries(ctx, from, game, account, math.MaxInt, math.MaxInt)
	progress, err := store.List(ctx, from, func(rows *sql.Rows, t *Tally) error { return rows.Scan(&t.Task, &t.Period, &t.Subject, &t.Amount) },
		`SELECT task, period, subject, amount FROM progress WHERE account = $1 AND game = $2 ORDER BY period, task, subject`, account, game)
	return Export{purse, ledger, progress}, errors.Join(purseErr, ledgerErr, err)
}
