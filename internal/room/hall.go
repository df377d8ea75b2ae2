// Package room plays matches between people who are apart. The store is the truth
// and memory a cache of it: nothing is answered or shown until it is committed.
package room

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/wake"
)

// Config is what a [Hall] is made from.
type Config struct {
	Store *store.Store
	Games *edition.Shelf
	Log   *slog.Logger
	Bus   *wake.Bus // to the other replicas; may be nil
	// Integrity, if set, is told of each record that does not verify.
	Integrity func(ctx context.Context, kind string, facts ...any)

	MaxRooms   int
	Spectators int           // the most streams that one room sends to those without a seat
	Expiry     time.Duration // how long an idle room is kept
	Thinkers   int           // how many bots may think at once
	BotPace    time.Duration // bots move on this beat while a screen shows them

	Now func() time.Time
}

// A Hall holds every room.
type Hall struct {
	Config
	Metrics *Metrics
	clock   clock
	bots    *pool
	hinting chan struct{}
	count   atomic.Int64 // of stored rooms, as of the last tick or creation

	open    context.Context
	closing context.CancelFunc
	working sync.WaitGroup // the bots

	mu    sync.Mutex
	rooms map[string]*room
}

// patience bounds each wait for the store, during which a room stands still.
const patience = 10 * time.Second

// Open returns a hall. Its clocks, and the bots of rooms that nobody visits, move
// only as [Hall.Run] or [Hall.Tick] is called.
func Open(ctx context.Context, c Config) (*Hall, error) {
	h := &Hall{Config: c, rooms: map[string]*room{}, bots: newPool(c.Thinkers, c.BotPace), clock: clock{wall: c.Now, server: newServerID()}}
	h.Metrics, h.hinting = newMetrics(h), make(chan struct{}, 1)
	h.open, h.closing = context.WithCancel(context.WithoutCancel(ctx))
	if _, err := h.clock.beat(ctx, c.Store); err != nil {
		return nil, fmt.Errorf("cannot write to the database: %w", err)
	}
	return h, h.recount(ctx)
}

// Close ends every stream and stops the bots. Requests under way still finish.
func (h *Hall) Close() {
	h.mu.Lock()
	h.closing()
	h.mu.Unlock()
	h.endStreams()
	h.working.Wait()
}

func (h *Hall) endStreams() {
	for _, r := range h.cached() {
		r.mu.Lock()
		r.endStreams()
		r.mu.Unlock()
	}
}

// Ready returns why the hall should be sent no players now, or nil.
func (h *Hall) Ready() error {
	switch {
	case h.open.Err() != nil:
		return errClosing
	case !h.clock.running():
		return errUnavailable
	}
	return nil
}

// spawn runs work in the background, unless the hall has closed.
func (h *Hall) spawn(work func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open.Err() == nil {
		h.working.Go(work)
	}
}

func (h *Hall) cached() []*room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.rooms))
}

// lock returns a code's place in the cache, which may be empty.
func (h *Hall) lock(code string) *room {
	for {
		h.mu.Lock()
		r := h.rooms[code]
		if r == nil {
			r = &room{hall: h, code: code}
			h.rooms[code] = r
		}
		h.mu.Unlock()
		if r.mu.Lock(); !r.gone {
			return r
		}
		r.mu.Unlock()
	}
}

// maxRivals is how often an action is tried while other writers keep coming first.
const maxRivals = 8

// in does something to a room, alone. If another writer came first, the room is
// read again and the action judged afresh.
func (h *Hall) in(ctx context.Context, code string, act func(context.Context, *room) error) (err error) {
	code, _ = Normalise(code)
	r := h.lock(code)
	defer r.mu.Unlock()
	defer func() {
		clear(r.frames[:])
		if cause := recover(); cause != nil {
			r.stale = true
			h.Log.ErrorContext(ctx, "the rules panicked", "match", r.stored.Match, "cause", cause, "stack", string(debug.Stack()))
			err = errBroken
		}
	}()
	// A client that hangs up must not leave a write in doubt.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	r.used = h.clock.now()
	for range maxRivals {
		if err = r.freshen(ctx); err == nil {
			clear(r.frames[:])
			err = act(ctx, r)
		}
		if !errors.Is(err, store.ErrConflict) {
			break
		}
	}
	if r.stored.Version == 0 {
		r.forget()
	}
	return h.explain(ctx, err)
}

// explain passes a refusal on. Any other error is the store's, and is only logged.
func (h *Hall) explain(ctx context.Context, err error) error {
	if _, refusal := errors.AsType[*dw.Error](err); refusal || err == nil {
		return err
	}
	h.Metrics.storeErrors.Inc()
	h.Log.ErrorContext(ctx, "the database failed", "error", err)
	return errUnavailable
}

// A Caller is whoever sent a request to a room.
type Caller struct {
	Code  string
	Token string // "" for a spectator
	// Lenient makes a spectator of one whose token holds no seat, instead of refusing them.
	Lenient bool
	// Admit may refuse one who has shown no seat's token, whether or not the room exists.
	Admit func(exists bool) error
	// Seated, if it is set, is told that the token holds a seat.
	Seated func()
	// Screen says that a stream is shown to a person, who needs time to follow the bots.
	Screen bool
}

// visit is [Hall.in] for a room that must exist, with the caller's seat.
func (h *Hall) visit(ctx context.Context, c Caller, act func(context.Context, *room, dw.Seat) error) error {
	if c.Admit == nil {
		c.Admit = func(bool) error { return nil }
	}
	if _, ok := Normalise(c.Code); !ok {
		return cmp.Or(c.Admit(false), error(errNoRoom))
	}
	return h.in(ctx, c.Code, func(ctx context.Context, r *room) error {
		seat := r.seatOf(hash(c.Token))
		if seat != dw.NoSeat {
			if err := r.hear(ctx, seat); err != nil {
				return err
			}
			if c.Seated != nil {
				c.Seated()
			}
		} else if err := c.Admit(r.stored.Version > 0); err != nil {
			return err
		}
		switch {
		case r.stored.Version == 0:
			return errNoRoom
		case r.fault != nil:
			return r.fault
		case seat == dw.NoSeat && c.Token != "" && !c.Lenient:
			return errBadToken
		}
		defer func() { noteMatch(ctx, r.stored.Match) }()
		return act(ctx, r, seat)
	})
}

// seated is [Hall.visit] for what only a seat may do. It returns the frame afterwards.
func (h *Hall) seated(ctx context.Context, c Caller, act func(context.Context, *room, dw.Seat) error) (f *Frame, err error) {
	err = h.visit(ctx, c, func(ctx context.Context, r *room, seat dw.Seat) error {
		if seat == dw.NoSeat {
			return errNoToken
		}
		if err := act(ctx, r, seat); err != nil {
			return err
		}
		f = r.frame(r.seatOf(hash(c.Token)))
		return nil
	})
	return f, err
}

// Frame returns a room as the caller may see it.
func (h *Hall) Frame(ctx context.Context, c Caller) (f *Frame, err error) {
	err = h.visit(ctx, c, func(_ context.Context, r *room, seat dw.Seat) error {
		f = r.frame(seat)
		return nil
	})
	return f, err
}
