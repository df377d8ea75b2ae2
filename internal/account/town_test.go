package account_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/account/accounttest"
	"github.com/deckwright/deckwright/internal/mail/mailtest"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

const (
	north, south    = "north@example.org", "south@example.org"
	password, other = "purple heron at dusk", "seven ravens in a row"
	operatorToken   = "an operator's token, long enough to pass"
)

var home = account.Visitor{Source: "192.0.2.1", Agent: "A browser", Game: "cards"}

// A town is two replicas on one database, with a clock and an SMTP server.
type town struct {
	*testing.T
	*account.Service
	replica *account.Service
	smtp    *mailtest.Server
	elapsed atomic.Int64
}

func newTown(t *testing.T, at store.Location) *town {
	w := &town{T: t, smtp: mailtest.Start(t)}
	configure := func(c *account.Config) {
		c.Mail, c.Site, c.OperatorToken, c.Hashers = w.smtp.Config(), "https://cards.example.org", operatorToken, 4
		c.Now = func() time.Time {
			return time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(w.elapsed.Load()))
		}
	}
	w.Service, w.replica = accounttest.New(t, storetest.Open(t, at), configure), accounttest.New(t, storetest.Open(t, at), configure)
	t.Cleanup(w.settle)
	return w
}

func TestAccounts(t *testing.T) {
	account.SetCost(t, 8)
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		for name, test := range map[string]func(*town){
			"registering":                       registering,
			"nothing tells who is registered":   nothingTellsWhoIsRegistered,
			"an address cannot be squatted on":  anAddressCannotBeSquattedOn,
			"sessions":                          sessions,
			"resetting":                         resetting,
			"changing address and password":     changing,
			"throttles hold across replicas":    throttling,
			"claim codes":                       claiming,
			"tickets, roles and the operator":   ticketsAndRoles,
			"export and deletion":               leaving,
			"Discord's users and their linking": discordUsers,
		} {
			t.Run(name, func(t *testing.T) { test(newTown(t, db.New(t))) })
		}
	})
}

func (w *town) pass(d time.Duration) { w.elapsed.Add(int64(d)) }

// settle waits for the mail.
func (w *town) settle() {
	w.Post.Wait()
	w.replica.Post.Wait()
}

func (w *town) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *town) in(login account.Login, err error) account.Login {
	w.Helper()
	w.must(err)
	return login
}

func failed(_ account.Login, err error) error { return err }

func codeOf(err error) string {
	if refusal, ok := errors.AsType[*dw.Error](err); ok {
		return refusal.Code
	}
	return fmt.Sprint(err)
}

func (w *town) refused(code string, err error) {
	w.Helper()
	if codeOf(err) != code {
		w.Errorf("got %v, not %s", err, code)
	}
}

func (w *town) mail(to string) mailtest.Message {
	w.Helper()
	w.settle()
	return w.smtp.Next(w.T, to)
}

func (w *town) join(email string) account.Login {
	w.Helper()
	w.must(w.Register(w.Context(), home, email, "North", password))
	return w.in(w.replica.Verify(w.Context(), home, w.mail(email).Token()))
}

// whose returns the ID of the account that a token signs in, or "".
func (w *town) whose(token string) string {
	w.Helper()
	a, err := w.replica.Authenticate(w.Context(), token)
	if w.must(err); a == nil {
		return ""
	}
	return a.ID
}

// stored returns all that is in the package's tables.
func (w *town) stored() string {
	rows, err := store.List(w.Context(), w.Store, store.Column[string],
		`SELECT email || name || password || discord || discord_name FROM accounts UNION SELECT hash || id || agent FROM sessions
		UNION SELECT hash || email || detail FROM vouchers UNION SELECT hash FROM throttles UNION SELECT actor || target || detail FROM audit`)
	w.must(err)
	return strings.Join(rows, "\n")
}

// race runs an attempt many times at once, on both replicas, and counts the outcomes by code.
func (w *town) race(times int, attempt func(*account.Service, int) error) map[string]int {
	outcomes := map[string]int{}
	var mu sync.Mutex
	var all sync.WaitGroup
	for i := range times {
		all.Go(func() {
			code := codeOf(attempt([]*account.Service{w.Service, w.replica}[i%2], i))
			mu.Lock()
			defer mu.Unlock()
			outcomes[code]++
		})
	}
	all.Wait()
	return outcomes
}

const success = "<nil>"
