package economy

import (
	"context"
	"database/sql"
	"fmt"

	"github.com/deckwright/deckwright/internal/store"
)

// A Mismatch is a balance that the ledger does not account for.
type Mismatch struct {
	Account string `json:"account"`
	Kind    string `json:"kind"` // a line's, or "entries" where some have gone from the ledger
	Item    string `json:"item"`
	Balance int    `json:"balance"`
	Ledger  int    `json:"ledger"`
}

func (m Mismatch) String() string {
	return fmt.Sprintf("account %s has %d of %s %s, and its ledger %d", m.Account, m.Balance, m.Kind, m.Item, m.Ledger)
}

// Audit compares every balance with its ledger, and returns the first thousand that differ
// or are negative. It is one statement, so business may go on meanwhile.
func (b *Bank) Audit(ctx context.Context) ([]Mismatch, error) {
	return store.List(ctx, b.ops.Store, func(rows *sql.Rows, m *Mismatch) error {
		return rows.Scan(&m.Account, &m.Kind, &m.Item, &m.Balance, &m.Ledger)
	}, `SELECT account, kind, item, CAST(SUM(held) AS BIGINT), CAST(SUM(posted) AS BIGINT) FROM (
			SELECT account, kind, item, amount AS held, 0 AS posted FROM balances WHERE game = $1
			UNION ALL SELECT account, kind, item, 0, amount FROM ledger_lines WHERE game = $1
			UNION ALL SELECT account, 'entries', '', MAX(seq), COUNT(*) FROM ledger WHERE game = $1 GROUP BY account
		) sums GROUP BY account, kind, item HAVING SUM(held) <> SUM(posted) OR SUM(held) < 0
		ORDER BY account, kind, item LIMIT 1000`, b.ops.Game)
}
