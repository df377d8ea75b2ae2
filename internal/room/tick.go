package room

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

const (
	maxDue     = 5000 // rooms in one tick
	attendants = 64   // enough at once for their writes to share commits
)

// Run ticks every second until the context ends.
func (h *Hall) Run(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if err := h.Tick(ctx); err != nil && ctx.Err() == nil {
				_ = h.explain(ctx, err)
			}
		}
	}
}

// Tick advances the service clock, and does what has fallen due. Time is judged only
// here, straight after a beat, so an outage is always struck off first.
func (h *Hall) Tick(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	downtime := h.clock.downtime.Load()
	now, err := h.clock.beat(ctx, h.Store, tolerance)
	if err != nil {
		return err
	}
	codes, err := h.Store.Due(ctx, now, h.Games.IDs(), maxDue)
	if err != nil {
		return err
	}
	for _, r := range h.cached() {
		if r.review(now, downtime != h.clock.downtime.Load()) {
			codes = append(codes, r.code)
		}
	}
	slices.Sort(codes)
	var group errgroup.Group
	group.SetLimit(attendants)
	for _, code := range slices.Compact(codes) {
		group.Go(func() error {
			if ctx.Err() == nil { // a failure is logged, and the room stays due
				_ = h.in(ctx, code, func(ctx context.Context, r *room) error { return r.attend(ctx, now) })
			}
			return nil
		})
	}
	_ = group.Wait()
	return h.recount(ctx)
}

func (h *Hall) recount(ctx context.Context) error {
	count, err := h.Store.CountRooms(ctx)
	if err == nil {
		h.count.Store(int64(count))
	}
	return err
}

// review reports whether a cached room needs attention that the store cannot know of.
func (r *room) review(now int64, afterOutage bool) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.gone {
		return false
	} else if r.stale && len(r.streams) > 0 {
		return true
	}
	if afterOutage && !r.stale && !r.Clock.friendly() {
		r.broadcast() // the deadlines have moved
	}
	if _, changed := r.rollCall(now); changed {
		return true
	}
	if len(r.streams) == 0 && r.thinking == dw.Nobody && now > r.used+cacheLife {
		r.forget()
	}
	return false
}

// rollCall returns the seating with those who have gone marked so.
func (r *room) rollCall(now int64) (next seating, changed bool) {
	next = r.seating
	for i, o := range r.Seats {
		contact := r.contact[i]
		left := o.Connected && now >= contact+grace && len(r.streamsOf(dw.Seat(i))) == 0
		// A client that polls must not lose its reconnect window to a restart.
		polled := r.returnBy(dw.Seat(i)) != never && contact > o.Seen+int64(r.Clock.Reconnect)*second/4
		if left || polled {
			next, changed = next.clone(), true
			next.Seats[i].Connected, next.Seats[i].Seen = false, contact
		}
	}
	return next, changed
}

func (r *room) attend(ctx context.Context, now int64) error {
	switch {
	case r.stored.Version == 0:
		return nil
	case now >= r.expiry(r.stored.Active):
		return r.expire(ctx)
	case r.fault != nil:
		return nil
	}
	if next, changed := r.rollCall(now); changed {
		r.seating = next
		if err := r.commit(ctx, store.Change{}); err != nil {
			return err
		}
	}
	if seat := r.firstToGo(); r.returnBy(seat) <= now {
		return r.enter(ctx, seat, Abandoned, "")
	}
	for seat := range dw.Seat(len(r.Seats)) {
		if r.deadline(seat) <= now {
			if err := r.enter(ctx, seat, Timeout, "", r.timeoutMove(seat)); err != nil {
				return err
			}
		}
	}
	r.rouseBots()
	return nil
}

func (r *room) firstToGo() (first dw.Seat) {
	for seat := range dw.Seat(len(r.Seats)) {
		if r.returnBy(seat) < r.returnBy(first) {
			first = seat
		}
	}
	return first
}

func (r *room) timeoutMove(seat dw.Seat) string {
	return r.play.Game().FormatMove(dw.TimeoutMove(r.play.State(), seat))
}

func (r *room) expire(ctx context.Context) error {
	r.stale = true
	if err := r.hall.Store.Remove(ctx, r.stored); err != nil {
		return err
	}
	r.hall.Log.InfoContext(ctx, "room expired", "game", r.stored.Game, "match", r.stored.Match)
	r.stored = store.Room{}
	return nil
}
