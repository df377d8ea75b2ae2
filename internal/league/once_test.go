package league_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

// fifty does something fifty times at once, on two replicas, and counts the outcomes by their codes.
func (w *world) fifty(act func(i int, l *league.League) error) map[string]int {
	var mu sync.Mutex
	var all sync.WaitGroup
	outcomes, start := map[string]int{}, make(chan struct{})
	for i := range 50 {
		all.Go(func() {
			<-start
			code := codeOf(act(i, []*league.League{w.League, w.replica}[i%2]))
			mu.Lock()
			defer mu.Unlock()
			outcomes[code]++
		})
	}
	close(start)
	all.Wait()
	return outcomes
}

const fine = "<nil>"

var allFine = map[string]int{fine: 50}

func fiftySettlements(w *world) {
	m := w.match(service.Ranked, w.north, w.south)
	w.same("outcomes", w.fifty(func(_ int, l *league.League) error { return w.settleOn(l, m) }), allFine)
	for range 50 {
		w.settle(m)
	}
	w.paidFor(1)
}

// paidFor expects North to have beaten South in so many ranked matches.
func (w *world) paidFor(matches int) {
	w.Helper()
	north, south := w.profile(w.north), w.profile(w.south)
	w.same("Shards", []int{w.purse(w.north).Balances["shards"], w.purse(w.south).Balances["shards"]}, []int{3000 + 100*matches, 3000 + 50*matches})
	w.same("XP", []int{north.XP, south.XP}, []int{130 * matches, 80 * matches})
	w.same("matches", []int{north.Played, north.Matches, south.Played, w.task("season-wins").Progress}, []int{matches, matches, matches, min(6, matches)})
	ratings := []int{1000, 1000}
	for range matches {
		ratings = []int{w.Content.Rating.After(ratings[0], ratings[1], 1), w.Content.Rating.After(ratings[1], ratings[0], 0)}
	}
	w.same("ratings", []int{north.Rating, south.Rating}, ratings)
	w.same("the leader's matches", got(w.Leaders(w.Context(), 0))(w)[0].Played, matches)
}

// The seats alternate, so that settlements that locked them in seat order would deadlock.
func fiftyMatches(w *world) {
	w.same("outcomes", w.fifty(func(i int, l *league.League) error {
		if i%4 < 2 {
			return w.settleOn(l, w.match(service.Ranked, w.north, w.south))
		}
		return w.settleOn(l, w.match(service.Ranked, w.south, w.north))
	}), allFine)
	north, south := w.profile(w.north), w.profile(w.south)
	w.same("matches", []int{north.Played, north.Won, south.Played, south.Won}, []int{50, 26, 50, 24})
	w.same("the ratings' sum", north.Rating+south.Rating, 2000)
	w.same("XP", north.XP, 26*130+24*80)
	w.same("Shards, at the daily cap", w.purse(w.north).Balances["shards"], 3000+1500)
}

func fiftyCrafts(w *world) {
	craft := func(who string, request func(i int) (id, card string)) map[string]int {
		return w.fifty(func(i int, l *league.League) error {
			id, card := request(i)
			_, err := l.Bank.Craft(w.Context(), who, id, card)
			return err
		})
	}
	w.same("one request", craft(w.north, func(int) (string, string) { return "once", "013" }), allFine)
	w.same("its card", w.purse(w.north).Cards, map[string]int{"013": 1})
	w.same("one card", craft(w.north, func(i int) (string, string) { return fmt.Sprint(i), "013" }), map[string]int{fine: 2, economy.AlreadyOwned: 48})
	w.same("Shards", w.purse(w.north).Balances["shards"], 2700)

	var commons []string
	for id, recipe := range w.Bank.Recipes() {
		if recipe.Price["shards"] == 100 {
			commons = append(commons, id)
		}
	}
	w.same("more than it can afford", craft(w.south, func(i int) (string, string) { return fmt.Sprint(i), commons[i] }), map[string]int{fine: 30, economy.CannotAfford: 20})
	w.same("Shards and cards", []int{w.purse(w.south).Balances["shards"], len(w.purse(w.south).Cards)}, []int{0, 30})
}

func fiftyClaims(w *world) {
	w.settle(w.match(service.Casual, w.north, w.south))
	w.settle(w.match(service.Casual, w.north, w.south))
	w.same("claims", w.fifty(func(_ int, l *league.League) error {
		_, err := l.Bank.Claim(w.Context(), w.north, "daily-matches")
		return err
	}), allFine)
	w.same("Shards", w.purse(w.north).Balances["shards"], 3000+2*60+150)
	w.same("completions", w.fifty(func(_ int, l *league.League) error { return w.settleOn(l, w.scenario("focus")) }), allFine)
	w.same("Shards after a tutorial", w.purse(w.north).Balances["shards"], 3000+2*60+150+150)
}

// A doom tells a child process what to settle, and where to stop and wait to be killed.
type doom struct {
	At    store.Location
	Match league.Match
	Stop  string
}

const doomVariable = "DECKWRIGHT_TEST_DOOM"

func TestMain(m *testing.M) {
	if text := os.Getenv(doomVariable); text != "" {
		var d doom
		if err := json.Unmarshal([]byte(text), &d); err != nil {
			panic(err)
		}
		panic(d.settle(context.Background()))
	}
	m.Run()
}

func (d doom) settle(ctx context.Context) error {
	reach := func(point string) {
		if point == d.Stop {
			fmt.Println(point)
			_, _ = io.Copy(io.Discard, os.Stdin) // it ends only if the parent does
			os.Exit(1)
		}
	}
	db, err := store.Open(ctx, d.At)
	if err != nil {
		return err
	}
	var settling *store.Tx
	l, err := league.Open(ctx, league.Config{Store: db, Now: func() time.Time { return opening }, Edition: func() *edition.Edition {
		if settling != nil { // each seat's settlement asks for the cards
			receipts, _ := store.First(store.List(ctx, settling, store.Column[int], `SELECT COUNT(*) FROM receipts WHERE match_id = $1`, d.Match.ID))
			reach(fmt.Sprint("seats paid: ", receipts))
		}
		return shipped()
	}})
	if err != nil {
		return err
	}
	err = db.Transact(ctx, func(tx *store.Tx) error {
		settling = tx
		defer reach("before the commit")
		return l.Settle(ctx, tx, d.Match)
	})
	reach("after the commit")
	return err
}

func killedSettlement(w *world) {
	for settled, stop := range []string{"seats paid: 0", "seats paid: 1", "before the commit", "after the commit"} {
		m := w.match(service.Ranked, w.north, w.south)
		child := exec.CommandContext(w.Context(), got(os.Executable())(w))
		child.Env, child.Stderr = append(os.Environ(), doomVariable+"="+string(got(json.Marshal(doom{w.at, m, stop}))(w))), os.Stderr
		got(child.StdinPipe())(w)
		out := got(child.StdoutPipe())(w)
		w.must(child.Start())
		w.same("the child stopped at", got(bufio.NewReader(out).ReadString('\n'))(w), stop+"\n")
		w.must(child.Process.Kill())
		_ = child.Wait()

		if stop == "after the commit" {
			w.paidFor(settled + 1)
		} else {
			w.paidFor(settled)
		}
		w.settle(m)
		w.paidFor(settled + 1)
	}
}

func tampering(w *world) {
	w.settle(w.match(service.Casual, w.north, w.south))
	w.settle(w.scenario("focus"))
	theirs := ` WHERE account = '` + w.north + `' AND `
	for _, c := range []struct {
		spoil, mend string
		want        economy.Mismatch
	}{
		{
			`UPDATE balances SET amount = amount + 1` + theirs + `item = 'style'`, `UPDATE balances SET amount = amount - 1` + theirs + `item = 'style'`,
			economy.Mismatch{Kind: economy.Currency, Item: "style", Balance: 601, Ledger: 600},
		},
		{
			`INSERT INTO balances VALUES ('` + w.north + `', 'tempofront', 'card', '025', 1)`, `DELETE FROM balances` + theirs + `kind = 'card'`,
			economy.Mismatch{Kind: economy.Card, Item: "025", Balance: 1},
		},
		{
			`INSERT INTO ledger VALUES ('` + w.north + `', 'tempofront', 5, 'x', 'grant', '', 0)`, `DELETE FROM ledger` + theirs + `seq = 5`,
			economy.Mismatch{Kind: "entries", Balance: 5, Ledger: 4},
		},
	} {
		storetest.Exec(w.T, w.at, c.spoil)
		c.want.Account = w.north
		w.same("mismatches", got(w.Bank.Audit(w.Context()))(w), []economy.Mismatch{c.want})
		storetest.Exec(w.T, w.at, c.mend)
	}
	if w.Store.Transact(w.Context(), func(tx *store.Tx) error {
		_, err := tx.Exec(`UPDATE balances SET amount = -1`)
		return err
	}) == nil {
		w.Error("the database took a negative balance")
	}
}
