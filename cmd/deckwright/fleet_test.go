package main

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/account/accounttest"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/internal/wake/waketest"
)

// A fleet is three real servers on one database, and the accounts that play on them.
type fleet struct {
	t        *testing.T
	flags    []string
	log      *os.File
	replicas [3]struct {
		address atomic.Pointer[string]
		process *exec.Cmd
	}

	moves, entered, retries atomic.Int64
	ending                  atomic.Bool
	playing                 sync.WaitGroup
	seqs                    sync.Map // by match, the highest seq that any replica has given
}

// start starts some replicas together.
func (f *fleet) start(which ...int) {
	f.t.Helper()
	var announcements []io.Reader
	for _, i := range which {
		command := exec.CommandContext(f.t.Context(), "deckwright", f.flags...)
		command.Stderr = f.log
		out, _ := command.StdoutPipe()
		if err := command.Start(); err != nil {
			f.t.Fatal(err)
		}
		f.t.Cleanup(func() { _ = command.Wait() })
		f.replicas[i].process, announcements = command, append(announcements, out)
	}
	for n, out := range announcements {
		line, _ := bufio.NewReader(out).ReadString('\n')
		address := regexp.MustCompile(`http://\S+`).FindString(line)
		if address == "" {
			f.t.Fatalf("a replica printed %q", line)
		}
		f.replicas[which[n]].address.Store(&address)
	}
}

// kill leaves the replica's address among those that requests are sent to. It keeps
// the port, which another test's server might be given, and hangs up on every caller.
func (f *fleet) kill(i int) {
	_ = f.replicas[i].process.Process.Kill()
	_ = f.replicas[i].process.Wait()
	port, err := net.Listen("tcp", strings.Trim(strings.TrimPrefix(*f.replicas[i].address.Load(), "http:"), "/"))
	if err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(func() { _ = port.Close() })
	go func() {
		for caller, err := port.Accept(); err == nil; caller, err = port.Accept() {
			_ = caller.Close()
		}
	}()
}

func (f *fleet) await(what string, done func() bool) {
	f.t.Helper()
	for patience := time.Now().Add(4 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if f.t.Failed() || time.Now().After(patience) {
			f.t.Fatal("it never happened that", what)
		}
	}
}

// carriesOn waits for more moves, and for more seats to be taken than one match has.
func (f *fleet) carriesOn(when string) {
	f.t.Helper()
	moves, entered := f.moves.Load()+int64(effort.Of(40, 40, 400)), f.entered.Load()+3
	f.await("play carried on "+when, func() bool { return f.moves.Load() >= moves && f.entered.Load() >= entered })
}

// allSay waits for a page of every replica to hold some text.
func (f *fleet) allSay(path, text string) {
	f.t.Helper()
	for i := range f.replicas {
		f.await(path+" said "+text, func() bool {
			w, err := loadClient.Get(*f.replicas[i].address.Load() + path)
			if err != nil {
				return false
			}
			defer func() { _ = w.Body.Close() }()
			page, _ := io.ReadAll(w.Body)
			return strings.Contains(string(page), text)
		})
	}
}

func TestAFleetOutlivesAReplicaNATSAndPostgreSQL(t *testing.T) {
	postgres, nats := storetest.StartPostgres(t), waketest.StartNATS(t)
	t.Parallel() // much of it is waiting
	at := postgres.New(t)
	f := &fleet{t: t, flags: []string{
		"serve", "tempofront", "--addr", "127.0.0.1:0", "--database", at.URL, "--nats", nats.URL(), "--outbox", t.TempDir(),
		"--bot-pace", "0", "--log-level", "warn", "--limit", "requests=1000000",
	}}
	f.keepLog()
	f.start(0, 1, 2) // on a database with no tables yet
	f.allSay("metrics", "deckwright_nats_connected 1")
	db := storetest.Open(t, at)
	regulars := f.gather(db)

	for round := range effort.Of(1, 1, 6) {
		victim := round % len(f.replicas)
		f.carriesOn("with all well")
		f.kill(victim)
		f.carriesOn("without a replica")

		nats.Kill()
		f.start(victim)
		f.allSay("metrics", "deckwright_nats_connected 0")
		f.carriesOn("without NATS")
		nats.Start(t)
		f.allSay("metrics", "deckwright_nats_connected 1")
		f.carriesOn("with NATS back")

		before, restart := count(t, db, `SELECT downtime FROM heartbeat`), postgres.Crash(t)
		crashed := time.Now()
		f.allSay("ready", room.Unavailable) // which takes three seconds
		f.allSay("api/v1/seasons", room.Unavailable)
		outage := int(time.Since(crashed).Milliseconds())
		restart()
		f.allSay("ready", `"ok":true`)
		f.carriesOn("with PostgreSQL back")
		if stopped := count(t, db, `SELECT downtime FROM heartbeat`) - before; stopped < outage {
			t.Errorf("the clocks stood still for only %d ms of an outage of %d", stopped, outage)
		}
	}
	f.ending.Store(true)
	f.playing.Wait()
	f.await("every match was settled", func() bool { return count(t, db, `SELECT count(*) FROM bouts WHERE ended = 0`) == 0 })
	f.audit(db, regulars)
}

// keepLog shows the end of the replicas' log if the test fails.
func (f *fleet) keepLog() {
	var err error
	if f.log, err = os.OpenFile(filepath.Join(f.t.TempDir(), "log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600); err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(func() {
		_ = f.log.Close()
		if text, _ := os.ReadFile(f.log.Name()); f.t.Failed() || strings.Contains(string(text), "CRITICAL") {
			f.t.Errorf("the replicas' log ends:\n%s", text[max(0, len(text)-4000):])
		}
	})
}

// gather sets an odd number to each queue, so that there is often someone to fight over.
func (f *fleet) gather(db *store.Store) (regulars []*regular) {
	accounts := accounttest.New(f.t, db)
	f.t.Cleanup(f.playing.Wait)
	for i, queue := range slices.Concat(slices.Repeat([]string{"casual"}, 5), slices.Repeat([]string{"ranked"}, 3), []string{"practice"}) {
		a, session := accounttest.Player(f.t, accounts, fmt.Sprint("Regular", i))
		r := &regular{fleet: f, account: a.ID, session: session, queue: queue, sent: map[string][]string{}, stubborn: queue != "casual"}
		regulars = append(regulars, r)
		f.playing.Go(func() {
			if err := r.attend(); err != nil && f.t.Context().Err() == nil {
				f.t.Errorf("%s in %s: %v", a.Name, queue, err)
				f.ending.Store(true)
			}
		})
	}
	return regulars
}

func column[T any](t *testing.T, db *store.Store, query string, args ...any) []T {
	t.Helper()
	var err error
	for range 20 { // each connection that the crash broke is found out once
		var values []T
		if values, err = store.List(t.Context(), db, func(rows *sql.Rows, value *T) error { return rows.Scan(value) }, query, args...); err == nil {
			return values
		}
	}
	t.Fatal(query, err)
	return nil
}

func count(t *testing.T, db *store.Store, query string) int {
	t.Helper()
	return column[int](t, db, query)[0]
}

// audit holds the database against what the accounts were told.
func (f *fleet) audit(db *store.Store, regulars []*regular) {
	t := f.t
	for _, r := range regulars {
		matches := column[string](t, db, `SELECT match_id FROM bout_seats JOIN bouts USING (match_id) WHERE account = $1 ORDER BY started`, r.account)
		if !slices.Equal(matches, r.matches) {
			t.Errorf("an account played %v, and was paired into %v", r.matches, matches)
		}
		for _, match := range r.matches {
			kept := column[string](t, db, `SELECT request || ' ' || moves FROM moves JOIN bout_seats USING (match_id, seat)
				WHERE match_id = $1 AND account = $2 AND cause = 'person' ORDER BY seq`, match, r.account)
			if !slices.Equal(kept, r.sent[match]) {
				t.Errorf("acknowledged:\n%q\nkept:\n%q", r.sent[match], kept)
			}
		}
	}
	const seats = `bout_seats JOIN bouts USING (match_id)`
	for fault, query := range map[string]string{
		"matches did not end by play or concession": `SELECT count(*) FROM bouts WHERE ending NOT IN ('completed', 'conceded')`,
		"matches have no bout":                      `SELECT count(*) FROM matches WHERE id NOT IN (SELECT match_id FROM bouts)`,
		"accounts are still engaged":                `SELECT count(*) FROM engagements`,
		"matches began during another of one account's": `WITH spans AS (SELECT account, match_id, started, ended FROM ` + seats + ` WHERE account <> '')
			SELECT count(*) FROM spans a JOIN spans b ON a.account = b.account AND a.match_id <> b.match_id AND a.started <= b.started AND b.started < a.ended`,
		"settlements are missing": `SELECT (SELECT count(*) FROM bouts) - (SELECT count(*) FROM settlements)`,
		"receipts are missing":    `SELECT (SELECT count(*) FROM bout_seats WHERE account <> '') - (SELECT count(*) FROM receipts)`,
		"ratings count other than their matches": `SELECT count(*) FROM (SELECT account, count(*) AS played FROM ` + seats + ` WHERE queue = 'ranked' GROUP BY account) seen
			FULL JOIN ratings USING (account) WHERE seen.played IS DISTINCT FROM ratings.played`,
		"matches were paid twice": `SELECT count(*) FROM (SELECT 1 FROM ledger JOIN bouts ON subject = match_id GROUP BY account, subject, ledger.reason HAVING count(*) > 1) twice`,
		"balances differ from the ledger": `SELECT count(*) FROM balances FULL JOIN (SELECT account, kind, item, sum(amount) AS posted FROM ledger_lines GROUP BY account, kind, item) sums
			USING (account, kind, item) WHERE coalesce(amount, 0) <> coalesce(posted, 0)`,
	} {
		if n := count(t, db, query); n != 0 {
			t.Errorf("%d %s", n, fault)
		}
	}
	game, err := edition.Open(tempofront.App)
	if err != nil {
		t.Fatal(err)
	}
	replayed, _, err := room.Verify(t.Context(), db, edition.NewShelf(game))
	paid, completed := count(t, db, `SELECT count(*) FROM ledger JOIN bouts ON subject = match_id`), count(t, db, `SELECT count(*) FROM bouts WHERE ending = 'completed'`)
	if err != nil || paid == 0 || completed == 0 || f.retries.Load() == 0 {
		t.Errorf("too little happened, or a match does not replay (%v)", err)
	}
	t.Logf("%d matches, of which %d were played out; %d payments, %d moves, and %d requests sent again", replayed, completed, paid, f.moves.Load(), f.retries.Load())
}
