package room

import (
	"context"
	"errors"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

// No server owns a room. Where there may be others, each checks its copy against the store
// before using it, and the room's version decides between writers. Wake-ups only hurry
// the frames of streams, which every tick would bring anyway.

// shared reports whether another server may have written since this one did. A networked
// database may gain one at any moment.
func (h *Hall) shared() bool { return h.Store.Networked() || h.clock.inCompany() }

// current reports whether the cache agrees with the store.
func (r *room) current(ctx context.Context) (bool, error) {
	cached := r.stored.Version > 0 && !r.stale && (r.fault == nil || r.judged == r.edition())
	if !r.hall.shared() {
		return cached, nil
	}
	glance, err := r.hall.Store.Glance(ctx, r.code)
	if err != nil {
		return false, err
	}
	for seat := range r.contact {
		r.told[seat] = glance.Heard[seat]
		r.contact[seat] = max(r.contact[seat], r.told[seat])
	}
	if !cached || glance.Version != r.stored.Version {
		return false, nil
	}
	r.stored.Due = glance.Due
	return true, nil
}

func topic(code string) string { return "room " + code }

// follow brings other servers' changes to this one's streams, until it is stopped.
func (r *room) follow() (stop func()) {
	return r.hall.Bus.Listen(topic(r.code), func() {
		if r.woken.Swap(true) {
			return
		}
		r.hall.spawn(func() {
			r.mu.Lock() // a burst of wake-ups waits here as one
			r.woken.Store(false)
			r.mu.Unlock()
			_ = r.hall.in(r.hall.open, r.code, func(context.Context, *room) error { return nil }) // a failure is logged
		})
	})
}

// putOff stores when the room is next due, after attention that changed nothing. The server
// whose write comes first takes on the room's bots: whoever had them has let them fall due.
func (r *room) putOff(ctx context.Context, now int64) error {
	if r.stored.Due > now && !r.renewing(now) {
		return nil
	}
	due := r.due(now)
	err := r.hall.Store.Postpone(ctx, r.stored, due)
	if err == nil {
		r.stored.Due, r.elsewhere = due, dw.Nobody
	} else if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

// renewing reports whether a bot has thought here for so long that another server would soon take it on.
func (r *room) renewing(now int64) bool {
	return r.thinking != dw.Nobody && r.hall.clock.inCompany() && r.stored.Due <= now+tolerance/2
}
