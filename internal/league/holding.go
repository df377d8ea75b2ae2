package league

import (
	"context"
	"errors"
	"slices"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/store"
)

// Holding exports and deletes what leagues keep about an account, also in games that are no longer served.
func Holding() account.Holding {
	tables := slices.Concat([]string{"receipts", "ratings"}, economy.Tables)
	return account.Holding{
		Name: "leagues", Tables: tables, Export: export,
		Delete: func(_ context.Context, tx *store.Tx, id string) error {
			for _, table := range tables {
				if _, err := tx.Exec(`DELETE FROM `+table+` WHERE account = $1`, id); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func export(ctx context.Context, from store.Reader, id string) (any, error) {
	type held struct {
		economy.Export
		Ratings  []Standing `json:"ratings"`
		Receipts []Receipt  `json:"receipts"`
	}
	games, err := store.List(ctx, from, store.Column[string], `SELECT DISTINCT game FROM ledger WHERE account = $1`, id)
	all := map[string]held{}
	for _, game := range games {
		goods, goodsErr := economy.ExportOf(ctx, from, game, id)
		ratings, ratingsErr := store.List(ctx, from, scanStanding,
			`SELECT season, rating, played, won FROM ratings WHERE account = $1 AND game = $2 ORDER BY season`, id, game)
		receipts, receiptsErr := store.List(ctx, from, scanReceipt,
			`SELECT receipt FROM receipts JOIN settlements USING (match_id, game) WHERE account = $1 AND game = $2 ORDER BY made, match_id`, id, game)
		all[game], err = held{goods, ratings, receipts}, errors.Join(err, goodsErr, ratingsErr, receiptsErr)
	}
	return all, err
}
