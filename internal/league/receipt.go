package league

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"

	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/store"
)

// Why a match paid nothing.
const (
	UnpaidQueue = "queue"     // against a friend or a bot, or a scenario that was not completed
	TooShort    = "too_short" // conceded or abandoned early
	Repeated    = "repeated"  // a scenario completed before
)

// A Receipt is what a match did for one account. It is written once, at settlement.
type Receipt struct {
	Match    string `json:"match"`
	Queue    string `json:"queue"`
	Season   int    `json:"season"`
	Won      bool   `json:"won"`
	Scenario string `json:"scenario,omitempty"` // if one was completed

	economy.Earnings
	Unpaid string `json:"unpaid,omitempty"`

	Rating   *Change        `json:"rating,omitempty"` // only for a ranked match
	Level    Change         `json:"level"`
	TotalXP  int            `json:"total_xp"`           // afterwards
	Unlocked []string       `json:"unlocked,omitempty"` // leaders
	Tasks    []economy.Step `json:"tasks,omitempty"`
}

// A Change is a number before and after a match.
type Change struct {
	Before int `json:"before"`
	After  int `json:"after"`
}

// receiptFormat is the version of a receipt as it is stored.
const receiptFormat = 1

type storedReceipt struct {
	Format int `json:"format"`
	Receipt
}

func (r Receipt) encode() string {
	text, _ := json.Marshal(storedReceipt{receiptFormat, r}) // plain fields always encode
	return string(text)
}

func scanReceipt(rows *sql.Rows, r *Receipt) error {
	var text []byte
	if err := rows.Scan(&text); err != nil {
		return err
	}
	var stored storedReceipt
	if err := json.Unmarshal(text, &stored); err != nil || stored.Format != receiptFormat {
		return fmt.Errorf("a receipt is damaged, or not in format %d", receiptFormat)
	}
	*r = stored.Receipt
	return nil
}

// Receipt returns an account's for a match, or [store.ErrNotFound] until that is settled.
func (l *League) Receipt(ctx context.Context, match, account string) (Receipt, error) {
	return store.First(store.List(ctx, l.Store, scanReceipt,
		`SELECT receipt FROM receipts WHERE account = $1 AND game = $2 AND match_id = $3`, account, l.Game, match))
}
