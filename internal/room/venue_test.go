package room_test

import (
	"errors"
	"fmt"
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/table"
)

// A venue is a hall whose time passes only when the test says so.
type venue struct {
	*room.Hall
	t      *testing.T
	at     store.Location
	config room.Config
	time   *atomic.Int64
}

func shelf(t *testing.T, apps ...table.App) *edition.Shelf {
	var editions []*edition.Edition
	for _, app := range apps {
		editions = append(editions, get(edition.Open(app))(t))
	}
	return edition.NewShelf(editions...)
}

func newVenue(t *testing.T, at store.Location, adjust ...func(*room.Config)) *venue {
	v := &venue{t: t, at: at, time: new(atomic.Int64)}
	v.time.Store(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).UnixMilli())
	v.config = room.Config{
		Games: shelf(t, hearts.App), Log: slog.New(slog.DiscardHandler), Now: func() time.Time { return time.UnixMilli(v.time.Load()) },
		MaxRooms: 100, Spectators: 10, Expiry: time.Hour, Thinkers: 1,
	}
	for _, change := range adjust {
		change(&v.config)
	}
	return v.twin()
}

// twin starts another server on the same database.
func (v *venue) twin() *venue {
	other := *v
	other.config.Store = storetest.Open(v.t, v.at)
	other.Hall = get(room.Open(v.t.Context(), other.config))(v.t)
	v.t.Cleanup(other.Close)
	return &other
}

func (v *venue) restartAfter(down time.Duration) {
	v.Close()
	v.time.Add(down.Milliseconds())
	*v = *v.twin()
}

// wait lets seconds pass in service.
func (v *venue) wait(seconds int) {
	v.t.Helper()
	for range seconds {
		v.time.Add(1000)
		must(v.t, v.Tick(v.t.Context()))
	}
}

// gather opens a room of Hearts, and fills it with people and then bots.
func (v *venue) gather(clock room.Clock, bots ...string) []room.Caller {
	v.t.Helper()
	host := get(v.Create(v.t.Context(), room.Plan{Game: "hearts", Name: "P0", Clock: clock}))(v.t)
	seats := []room.Caller{{Code: host.Code, Token: host.Token}}
	for len(seats)+len(bots) < 4 {
		seats = append(seats, v.join(host.Code, fmt.Sprint("P", len(seats))))
	}
	for _, bot := range bots {
		get(v.Join(v.t.Context(), seats[0], room.Arrival{Bot: bot}))(v.t)
	}
	return seats
}

func (v *venue) join(code, name string) room.Caller {
	v.t.Helper()
	return room.Caller{Code: code, Token: get(v.Join(v.t.Context(), room.Caller{Code: code}, room.Arrival{Name: name}))(v.t).Token}
}

func (v *venue) frame(c room.Caller) *room.Frame {
	v.t.Helper()
	return get(v.Frame(v.t.Context(), c))(v.t)
}

// look is a spectator's frame, which does not count as hearing from any seat.
func (v *venue) look(c room.Caller) *room.Frame {
	v.t.Helper()
	return v.frame(room.Caller{Code: c.Code})
}

func (v *venue) watch(c room.Caller) *room.Stream {
	v.t.Helper()
	return get(v.Watch(v.t.Context(), c))(v.t)
}

func firstLegal(f *room.Frame) room.Answer {
	return room.Answer{ID: f.Prompt, Prompt: f.Prompt, Moves: f.Legal[:1]}
}

func (v *venue) move(c room.Caller) *room.Frame {
	v.t.Helper()
	return get(v.Move(v.t.Context(), c, firstLegal(v.frame(c))))(v.t)
}

// finish plays a match of people to its end.
func (v *venue) finish(seats []room.Caller) *room.Frame {
	v.t.Helper()
	f := v.look(seats[0])
	for !f.Over {
		f = v.move(seats[f.ToMove.First()])
	}
	return f
}

// until reads a stream as far as the first frame that passes a test.
func until(t *testing.T, s *room.Stream, wanted func(*room.Frame) bool) *room.Frame {
	t.Helper()
	for patience := time.After(time.Minute); ; {
		select {
		case f, open := <-s.Frames:
			if !open {
				t.Fatal("the stream ended")
			} else if wanted(f) {
				return f
			}
		case <-patience:
			t.Fatal("the frame never came")
		}
	}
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

// refused returns a check that a call failed with a code.
func refused[T any](_ T, err error) func(*testing.T, string) {
	return func(t *testing.T, code string) {
		t.Helper()
		if refusal, ok := errors.AsType[*dw.Error](err); !ok || refusal.Code != code {
			t.Fatalf("got %v, want the code %s", err, code)
		}
	}
}

func TestOnBothDatabases(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		for name, test := range map[string]func(*venue){
			"a restart keeps seats, prompts and ids":   restartKeepsEverything,
			"two servers agree":                        twoServersAgree,
			"a failed write is not acknowledged":       func(v *venue) { failedWrite(v, db) },
			"a timeout move is recorded":               timeoutIsRecorded,
			"downtime is charged to nobody":            func(v *venue) { downtimeIsFree(v, db) },
			"a dropped seat abandons":                  droppedSeatAbandons,
			"an empty seat is handed on":               emptySeatIsHandedOn,
			"a rematch waits for everyone":             rematchWaits,
			"an idle room expires":                     idleRoomExpires,
			"bots carry on with nobody there":          botsCarryOn,
			"a doctored match is not shown":            doctoredMatchIsRefused,
			"replicas are never stale":                 replicasAreNeverStale,
			"presence holds across replicas":           presenceHoldsAcrossReplicas,
			"a replica's death starts the window":      deathStartsTheWindow,
			"polling any replica keeps a seat":         pollingKeepsASeat,
			"replicas time a seat out once":            replicasTimeOutOnce,
			"one replica thinks for a bot":             oneReplicaThinks,
			"a replica that is cut off lets go":        func(v *venue) { cutOffLetsGo(v, db) },
			"a wake-up brings a frame":                 wakeUpBringsAFrame,
			"a replica fetches what it lacks":          replicaRestocks,
			"the first release's database still works": func(v *venue) { fixtureOpens(v.t, db) },
		} {
			t.Run(name, func(t *testing.T) { test(newVenue(t, db.New(t))) })
		}
	})
}
