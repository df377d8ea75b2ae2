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
	now, err := h.clock.beat(ctx, h.Store)
	if err != nil {
		if h.clock.lapsed() { // its seats will be taken for absent unless they go to another server
			h.endStreams()
		}
		return err
	}
	codes, err := h.wanting(ctx, now, downtime != h.clock.downtime.Load())
	if err != nil {
		return err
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

// wanting returns the codes of the rooms that need attention.
func (h *Hall) wanting(ctx context.Context, now int64, afterOutage bool) ([]string, error) {
	codes, err := h.Store.Due(ctx, now, h.Games.IDs(), maxDue)
	if err != nil {
		return nil, err
	}
	watched, shared := map[string]int64{}, h.shared()
	for _, r := range h.cached() {
		r.mu.Lock()
		if r.review(now, afterOutage) {
			codes = append(codes, r.code)
		} else if shared && len(r.streams) > 0 { // its wake-up may have been lost
			watched[r.code] = r.stored.Version
		}
		r.mu.Unlock()
	}
	outdated, err := h.Store.Outdated(ctx, watched)
	return append(codes, outdated...), err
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
	if r.gone {
		return false
	} else if r.stale && len(r.streams) > 0 {
		return true
	}
	if afterOutage && !r.stale && !r.Clock.friendly() {
		r.broadcast() // the deadlines have moved
		clear(r.frames[:])
	}
	if _, changed := r.rollCall(now); changed || r.renewing(now) {
		return true
	}
	if len(r.streams) == 0 && r.thinking == dw.Nobody && now > r.used+cacheLife {
		r.forget()
	}
	return false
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
		r.recall()
		if err := r.commit(ctx, store.Change{}); err != nil {
			return err
		}
	}
	if err := r.endAtGoal(ctx); err != nil {
		return err
	}
	if seat := r.firstToGo(); r.returnBy(seat) <= now {
		return r.enter(ctx, seat, Abandoned, "")
	}
	for seat := range dw.Seat(len(r.Seats)) {
		if r.deadline(seat) <= now {
			if err := r.timeOut(ctx, seat); err != nil {
				return err
			}
		}
	}
	err := r.putOff(ctx, now)
	if err == nil {
		r.rouseBots()
	}
	return err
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
