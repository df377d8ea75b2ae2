package league_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/account/accounttest"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/liveops"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

// The economy and live ops are tested here too, through the league that opens them,
// so that PostgreSQL is started once. The figures are TempoFront's.
func TestOnBothDatabases(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		w := newWorld(t, db.New(t))
		for name, test := range map[string]func(*world){
			"fifty settlements of one match pay once":      fiftySettlements,
			"fifty matches at once all count":              fiftyMatches,
			"fifty crafts pay once and never overdraw":     fiftyCrafts,
			"fifty claims pay once":                        fiftyClaims,
			"a kill in mid-settlement pays once":           killedSettlement,
			"the audit finds what the ledger does not say": tampering,
			"matches pay by their queue":                   queues,
			"the shop keeps its rules":                     shop,
			"quests and events keep their periods":         periods,
			"seasons roll over":                            seasons,
			"admins schedule seasons":                      scheduling,
			"revisions pass through their stages":          revisions,
			"an account is exported and deleted":           deletion,
		} {
			t.Run(name, func(t *testing.T) {
				if testing.Short() && strings.Contains(name, "once") {
					t.Skip("crowds and kills are left out with -short")
				}
				w.begin(t)
				test(w)
				w.balanced()
			})
		}
	})
}

var shipped = sync.OnceValue(func() *edition.Edition {
	e, err := edition.Open(tempofront.App)
	if err != nil {
		panic(err)
	}
	return e
})

// opening is a Wednesday.
var opening = time.Date(2030, 1, 2, 10, 0, 0, 0, time.UTC)

const day = 24 * time.Hour

// A world is a league with two accounts, and a second replica of it.
type world struct {
	*testing.T
	*league.League
	replica      *league.League
	at           store.Location
	stores       [2]*store.Store
	accounts     *account.Service
	north, south string
	elapsed      atomic.Int64
	matches      atomic.Int64
}

func newWorld(t *testing.T, at store.Location) *world {
	w := &world{at: at, stores: [2]*store.Store{storetest.Open(t, at), storetest.Open(t, at)}}
	w.begin(t)
	return w
}

// begin empties the database, which is far cheaper than making another.
func (w *world) begin(t *testing.T) {
	w.T = t
	w.elapsed.Store(0)
	w.matches.Store(0)
	w.must(w.stores[0].Transact(t.Context(), func(tx *store.Tx) (err error) {
		for _, table := range slices.Concat(league.Holding().Tables, strings.Fields("settlements leader_tallies seasons liveops audit sessions accounts")) {
			_, failed := tx.Exec(`DELETE FROM ` + table)
			err = errors.Join(err, failed)
		}
		return err
	}))
	open := func(db *store.Store) *league.League {
		now := func() time.Time { return opening.Add(time.Duration(w.elapsed.Load())) }
		return got(league.Open(t.Context(), league.Config{Store: db, Edition: shipped, Now: now}))(w)
	}
	w.League, w.replica = open(w.stores[0]), open(w.stores[1])
	w.accounts = accounttest.New(t, w.Store)
	w.north, w.south = w.join("North"), w.join("South")
}

func (w *world) join(name string) string {
	a, _ := accounttest.Player(w.T, w.accounts, name)
	return a.ID
}

func (w *world) wait(d time.Duration) { w.elapsed.Add(int64(d)) }

// got returns a value, unless it comes with an error.
func got[T any](value T, err error) func(*world) T {
	return func(w *world) T {
		w.Helper()
		w.must(err)
		return value
	}
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func codeOf(err error) string {
	if refusal, ok := errors.AsType[*dw.Error](err); ok {
		return refusal.Code
	}
	return fmt.Sprint(err)
}

// refused expects a call's error to have a code.
func (w *world) refused(code string) func(any, error) {
	return func(_ any, err error) {
		w.Helper()
		if codeOf(err) != code {
			w.Errorf("wanted %s, and got %v", code, err)
		}
	}
}

func (w *world) same(what string, has, want any) {
	w.Helper()
	if !reflect.DeepEqual(has, want) {
		w.Errorf("%s: %+v, not %+v", what, has, want)
	}
}

func (w *world) purse(id string) economy.Purse {
	w.Helper()
	return got(w.Bank.Purse(w.Context(), id))(w)
}

func (w *world) profile(id string) league.Profile {
	w.Helper()
	return got(w.Profile(w.Context(), id))(w)
}

// balanced adds the ledgers up for itself, as well as asking the audit.
func (w *world) balanced() {
	w.Helper()
	w.same("mismatches", len(got(w.Bank.Audit(w.Context()))(w)), 0)
	for _, id := range []string{w.north, w.south} {
		sums, entries := service.Amounts{}, got(w.Bank.Ledger(w.Context(), id, 0, 1000))(w)
		for i := range entries {
			for _, line := range entries[len(entries)-1-i].Lines {
				if line.Kind == economy.Currency {
					if sums[line.Item] += line.Amount; sums[line.Item] < 0 {
						w.Errorf("%s went down to %d", line.Item, sums[line.Item])
					}
				}
			}
		}
		w.same("the balances", w.purse(id).Balances, sums)
	}
}

// match is one that the first account wins in Cycle 5, with a leader of two Aspects.
func (w *world) match(queue, winner, loser string) league.Match {
	return league.Match{ID: fmt.Sprint("match-", w.matches.Add(1)), Queue: queue, Ended: w.Now(), Length: 5, Seats: []league.Seat{
		{Account: winner, Leader: "007", Won: true, Score: 2, Played: map[string]int{"031": 2, "032": 1, "013": 4}},
		{Account: loser, Leader: "001"},
	}}
}

func (w *world) scenario(id string) league.Match {
	m := w.match("academy", w.north, "")
	m.Scenario = id
	return m
}

func (w *world) settleOn(l *league.League, m league.Match) error {
	return l.Store.Transact(w.Context(), func(tx *store.Tx) error { return l.Settle(w.Context(), tx, m) })
}

// settle returns the first seat's receipt.
func (w *world) settle(m league.Match) league.Receipt {
	w.Helper()
	w.must(w.settleOn(w.League, m))
	return got(w.Receipt(w.Context(), m.ID, m.Seats[0].Account))(w)
}

// publish makes a change to the live revision.
func (w *world) publish(change func(*liveops.Plan)) {
	w.Helper()
	plan := got(w.Ops.Live(w.Context()))(w).Plan
	change(&plan)
	r := got(w.Ops.Draft(w.Context(), account.Operator, "", plan))(w)
	for _, stage := range []liveops.Stage{liveops.Staged, liveops.Published} {
		r = got(w.Ops.Move(w.Context(), account.Operator, r.Number, r.Version, stage))(w)
	}
}
