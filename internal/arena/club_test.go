package arena_test

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/account/accounttest"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

var tempoFront = sync.OnceValue(func() *edition.Edition {
	e, err := edition.Open(tempofront.App)
	if err != nil {
		panic(err)
	}
	return e
})

// A club is one replica of one game's services, whose time passes only when the test says so.
type club struct {
	*arena.Service
	t        *testing.T
	ctx      context.Context
	at       store.Location
	shelf    *edition.Shelf
	league   *league.League
	accounts *account.Service
	time     *atomic.Int64
	alarms   *atomic.Int64
}

func newClub(t *testing.T, at store.Location, e *edition.Edition) *club {
	c := &club{t: t, ctx: t.Context(), at: at, shelf: edition.NewShelf(e), time: new(atomic.Int64), alarms: new(atomic.Int64)}
	c.time.Store(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli())
	return c.twin()
}

func onSQLite(t *testing.T, e *edition.Edition) *club {
	if testing.Short() && e.Pack.ID != "joust" {
		t.Skip("with -short, only the tiny game is played")
	}

	return newClub(t, storetest.SQLite{}.New(t), e)
}

// complaints fails the test at whatever is logged as an error.
type complaints struct{ *club }

func (c complaints) Write(line []byte) (int, error) {
	if c.ctx.Err() == nil {
		c.t.Errorf("the log says %s", line)
	}
	return len(line), nil
}

// twin starts another replica on the same database.
func (c *club) twin() *club {
	t, other := c.t, *c
	db, now := storetest.Open(t, c.at), func() time.Time { return time.UnixMilli(c.time.Load()).UTC() }
	log := slog.New(slog.NewTextHandler(complaints{c}, &slog.HandlerOptions{Level: slog.LevelError}))
	hall := get(room.Open(c.ctx, room.Config{Store: db, Games: c.shelf, Log: log, Now: now, MaxRooms: 999, Spectators: 1, Expiry: time.Hour, Thinkers: 1}))(t)
	t.Cleanup(hall.Close)
	other.league = get(league.Open(c.ctx, league.Config{Store: db, Now: now, Edition: func() *edition.Edition { return c.shelf.All()[0] }}))(t)
	decks := &deck.Service{Store: db, Now: now, Leagues: map[string]*league.League{other.league.Game: other.league}}
	other.Service = arena.New(arena.Config{Hall: hall, Decks: decks, Log: log, Seed: room.NewSeed})
	hall.Integrity = func(context.Context, string, ...any) { c.alarms.Add(1) }
	other.accounts = accounttest.New(t, db)
	for _, h := range []account.Holding{league.Holding(), decks.Holding(), other.Holding()} {
		other.accounts.Hold(h)
	}
	return &other
}

// starter is the id of every member's first deck.
const starter = "starter"

// member makes an account that has chosen the first starter.
func (c *club) member(name string) deck.Owner {
	c.t.Helper()
	a, _ := accounttest.Player(c.t, c.accounts, name)
	who := deck.Owner{Account: a.ID, Game: c.league.Game}
	get(c.Decks.ChooseStarter(c.ctx, who, c.league.Bank.Starters()[0].ID))(c.t)
	return who
}

// wait lets seconds pass in service, while some keep asking how they stand.
func (c *club) wait(seconds int, asking ...deck.Owner) {
	c.t.Helper()
	for range seconds {
		c.time.Add(1000)
		must(c.t, c.Hall.Tick(c.ctx))
		for _, who := range asking {
			c.status(who)
		}
		c.Tick(c.ctx)
	}
}

// skip is wait for a test that has no clocks running.
func (c *club) skip(d time.Duration) {
	c.time.Add(d.Milliseconds() - 1000)
	c.wait(1)
}

func (c *club) status(who deck.Owner) arena.Status {
	c.t.Helper()
	return get(c.Status(c.ctx, who))(c.t)
}

func (c *club) enqueue(who deck.Owner, queue string) arena.Status {
	c.t.Helper()
	return get(c.Enqueue(c.ctx, who, queue, starter))(c.t)
}

func (c *club) sit(who deck.Owner) room.Caller {
	c.t.Helper()
	seat := get(c.Hall.Enter(c.ctx, room.Caller{Code: c.status(who).Code}, who.Account))(c.t)
	return room.Caller{Code: seat.Code, Token: seat.Token}
}

func (c *club) frame(seat room.Caller) *room.Frame {
	c.t.Helper()
	return get(c.Hall.Frame(c.ctx, seat))(c.t)
}

func (c *club) move(seat room.Caller, f *room.Frame, move string) *room.Frame {
	c.t.Helper()
	return get(c.Hall.Move(c.ctx, seat, room.Answer{ID: f.Prompt, Prompt: f.Prompt, Moves: []string{move}}))(c.t)
}

// A duel is a match between two people, by seat.
type duel struct {
	id    string
	who   [2]deck.Owner
	seats [2]room.Caller
}

func (c *club) duel(queue string, a, b deck.Owner) (d duel) {
	c.t.Helper()
	c.enqueue(a, queue)
	d.id = c.enqueue(b, queue).Match
	for _, who := range []deck.Owner{a, b} {
		seat := c.sit(who)
		at := c.frame(seat).Seat
		d.who[at], d.seats[at] = who, seat
	}
	return d
}

// play makes moves until the choice is "" or the match is over.
func (c *club) play(d duel, choose func(*room.Frame) string) {
	c.t.Helper()
	for f := c.frame(d.seats[0]); !f.Over; {
		seat := d.seats[f.ToMove.First()]
		f = c.frame(seat)
		move := choose(f)
		if move == "" {
			return
		}
		f = c.move(seat, f, move)
	}
}

// firstSeatRides wins a joust for seat 0, by five tilts to none.
func firstSeatRides(f *room.Frame) string { return f.Legal[1-f.Seat] }

func (c *club) report(who deck.Owner, match string) arena.Report {
	c.t.Helper()
	return get(c.Report(c.ctx, who, match))(c.t)
}

func (c *club) count(query string, args ...any) int {
	c.t.Helper()
	return get(store.First(store.List(c.ctx, c.Hall.Store, store.Column[int], query, args...)))(c.t)
}

func (c *club) exec(query string, args ...any) {
	c.t.Helper()
	must(c.t, c.Hall.Store.Transact(c.ctx, func(tx *store.Tx) error {
		_, err := tx.Exec(query, args...)
		return err
	}))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func get[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		must(t, err)
		return value
	}
}

func code(err error) string {
	if refusal, ok := errors.AsType[*dw.Error](err); ok {
		return refusal.Code
	} else if err != nil {
		return err.Error()
	}
	return ""
}

// refused returns a check that a call failed with a code.
func refused[T any](_ T, err error) func(*testing.T, string) {
	return func(t *testing.T, want string) {
		t.Helper()
		if code(err) != want {
			t.Fatalf("got %v, want the code %s", err, want)
		}
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func all[T any](values ...T) []T { return values }
