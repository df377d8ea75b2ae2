package arena

import (
	"context"
	"errors"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/store"
)

// Holding is what an account's export and deletion need.
func (s *Service) Holding() account.Holding {
	return account.Holding{Name: "matches", Tables: []string{"engagements", "bout_seats"}, Export: export, Delete: forget}
}

func export(ctx context.Context, from store.Reader, id string) (any, error) {
	var held struct {
		Status   Status   `json:"status"`
		Finished []Report `json:"finished"`
	}
	now, nowErr := engagements(ctx, from, `account = $1`, id)
	if held.Status.State = Idle; len(now) > 0 {
		held.Status = now[0].Status
	}
	var err error
	held.Finished, err = reports(ctx, from, `ORDER BY b.ended, b.match_id`, id)
	return held, errors.Join(nowErr, err)
}

// forget leaves an account's finished matches to their other seats, with nobody's name on them.
func forget(ctx context.Context, tx *store.Tx, id string) error {
	now, err := engagements(ctx, tx, `account = $1 AND state = $2`, id, Playing)
	if err != nil {
		return err
	} else if len(now) > 0 && !AgainstBot(now[0].Queue) {
		return dw.Errorf(Busy, "Finish or concede your match first.")
	}
	const (
		played     = `(SELECT match_id FROM bout_seats WHERE account = $1)`
		unfinished = `(SELECT match_id FROM bout_seats WHERE account = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE results.match_id = bout_seats.match_id))`
	)
	for _, statement := range []string{
		`DELETE FROM rooms WHERE match_id IN ` + played, // which hold its name
		`DELETE FROM moves WHERE match_id IN ` + unfinished,
		`DELETE FROM matches WHERE id IN ` + unfinished,
		`DELETE FROM engagements WHERE account = $1`,
		`UPDATE bout_seats SET account = '' WHERE account = $1`,
	} {
		if _, err := tx.Exec(statement, id); err != nil {
			return err
		}
	}
	return nil
}
