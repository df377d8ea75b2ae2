package operations

import (
	"context"
	"errors"
	"fmt"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/console"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
)

// Kinds of integrity failure, as the log and the metric name them.
var Kinds = []string{kindLedger, kindAudit, room.FalseReplay}

const (
	kindLedger = "ledger"
	kindAudit  = "audit"

	mostReplayed = 200
	checkEvery   = time.Hour
)

// A checkUp is what one look at the store found.
type checkUp struct {
	replayed int
	failures []string
}

// Run checks the store soon after the server starts and then every hour, until the context ends.
func (c *Console) Run(ctx context.Context) {
	since := time.Time{}
	for wait := time.Minute; ; wait = checkEvery {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		began := c.Hall.Now()
		if _, err := c.check(ctx, since); err == nil {
			since = began
		} else if ctx.Err() == nil {
			c.Hall.Log.Error("the integrity check could not be finished", "cause", err)
		}
	}
}

// check raises the alarm for each failure. It replays only matches that have ended since a time.
func (c *Console) check(ctx context.Context, since time.Time) (found checkUp, err error) {
	for _, game := range c.games() {
		mismatches, err := c.Leagues[game].Bank.Audit(ctx)
		if err != nil {
			return found, err
		}
		for _, m := range mismatches {
			c.Integrity(ctx, kindLedger, "game", game, "account", m.Account, "item", m.Kind+" "+m.Item, "balance", m.Balance, "ledger", m.Ledger)
			found.failures = append(found.failures, fmt.Sprintf("In %s, %s.", game, m))
		}
	}
	if missing, err := audit.Missing(ctx, c.Hall.Store); err != nil {
		return found, err
	} else if missing != 0 {
		c.Integrity(ctx, kindAudit, "missing", missing)
		found.failures = append(found.failures, fmt.Sprintf("The audit log lacks %d of the entries that were written to it.", missing))
	}
	for _, game := range c.Hall.Games.IDs() {
		if err := c.replay(ctx, game, since, &found); err != nil {
			return found, err
		}
	}
	return found, nil
}

// replay leaves the alarm to the hall, which raises it whoever opens the match.
func (c *Console) replay(ctx context.Context, game string, since time.Time, found *checkUp) error {
	ids, err := store.List(ctx, c.Hall.Store, store.Column[string],
		`SELECT match_id FROM results WHERE game = $1 AND ended >= $2 ORDER BY ended DESC LIMIT $3`, game, since.UnixMilli(), mostReplayed)
	if err != nil {
		return err
	}
	for _, id := range ids {
		_, err := c.Hall.Booked(ctx, id)
		if hasCode(err, room.UnknownMatch) {
			_, err = c.Hall.Finished(ctx, id)
		}
		if found.replayed++; hasCode(err, room.Broken) {
			found.failures = append(found.failures, fmt.Sprintf("In %s, match %s does not replay to its recorded end.", game, id))
		} else if err != nil {
			return err
		}
	}
	return nil
}

func hasCode(err error, code string) bool {
	refusal, ok := errors.AsType[*dw.Error](err)
	return ok && refusal.Code == code
}

func checkPage(v *visit) (g.Group, error) {
	v.title, v.tab = "Integrity check", "Overview"
	found, err := v.check(v.ctx, time.Time{})
	verdict := console.Notice(console.Good, g.Text("Every balance equals its ledger, the audit log is whole, and every match that was replayed reached its recorded end."))
	if len(found.failures) > 0 {
		verdict = console.Notice(console.Bad, P(B(g.Text(balance.Count(len(found.failures), "failure")+". Nothing has been changed."))),
			Ul(g.Map(found.failures, func(failure string) g.Node { return Li(g.Text(failure)) })))
	}
	return g.Group{console.Heading(v.title, "Matches replayed: "+balance.Count(found.replayed, "")+"."), verdict}, err
}
