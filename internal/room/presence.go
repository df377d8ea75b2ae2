package room

import (
	"context"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

// A seat is connected while any server holds a stream of its. Each server adds and removes
// itself, and any removes one that has gone.

// present counts a client that polls, as well as one that keeps a stream open.
func (r *room) present(seat dw.Seat) bool {
	return r.Seats[seat].Connected || r.hall.clock.now() < r.contact[seat]+grace
}

// hear notes a request from a seat. Other servers are told of one that has no stream, to the second.
func (r *room) hear(ctx context.Context, seat dw.Seat) error {
	now := r.hall.clock.now()
	r.contact[seat] = max(r.contact[seat], now)
	if r.Seats[seat].Connected || !r.playing() || now < r.told[seat]+second || !r.hall.clock.inCompany() {
		return nil
	}
	return r.hall.Store.Hear(ctx, r.code, int(seat), now)
}

// connect commits that this server holds a stream of a seat's, unless that is known.
func (r *room) connect(ctx context.Context, seat dw.Seat, screen bool) error {
	o, here := &r.Seats[seat], r.hall.clock.server
	if slices.Contains(o.Via, here) && (o.Screen || !screen) {
		return nil
	}
	if !slices.Contains(o.Via, here) {
		o.Via = append(slices.Clip(o.Via), here)
	}
	o.Connected, o.Screen, o.Seen = true, o.Screen || screen, r.contact[seat]
	return r.commit(ctx, store.Change{})
}

// rollCall returns the seating with those who have gone marked so.
func (r *room) rollCall(now int64) (next seating, changed bool) {
	next = r.seating
	for seat := range r.Seats {
		if o, differs := r.account(dw.Seat(seat), now); differs {
			next, changed = next.clone(), true
			next.Seats[seat] = o
		}
	}
	return next, changed
}

// account returns a seat's occupant with its presence brought up to date.
func (r *room) account(seat dw.Seat, now int64) (o occupant, changed bool) {
	o, clock := r.Seats[seat], &r.hall.clock
	contact, here, listed := r.contact[seat], r.streaming(seat), slices.Contains(o.Via, clock.server)
	switch {
	case here && !listed: // this server was taken for dead
		o.Via = append(slices.Clip(o.Via), clock.server)
	case listed && !here && now >= contact+grace:
		o.Via = slices.DeleteFunc(slices.Clone(o.Via), func(server string) bool { return server == clock.server })
		if len(o.Via) == 0 && r.Terms != nil && r.playing() {
			o.Drops++
		}
	// A server that has only just started may be missing from this one's list.
	case o.Connected && now >= o.Seen+grace && (len(o.Via) == 0 || slices.ContainsFunc(o.Via, clock.gone)):
		o.Via, contact = slices.DeleteFunc(slices.Clone(o.Via), clock.gone), now // a server's death is not the seat's fault
	// A client that polls must not lose its reconnect window to a restart.
	case r.returnBy(seat) != never && contact > o.Seen+int64(r.Clock.Reconnect)*second/4:
	default:
		return o, false
	}
	o.Connected, o.Seen = len(o.Via) > 0, contact
	o.Screen = o.Screen && o.Connected
	return o, true
}

// recall takes in what the seating says of when each seat was last heard from.
func (r *room) recall() {
	for seat, o := range r.Seats {
		r.contact[seat] = max(r.contact[seat], o.Seen)
	}
}

// shown reports whether a person is looking at the room, through any server.
func (r *room) shown() bool {
	return slices.ContainsFunc(r.streams, func(s *Stream) bool { return s.screen }) ||
		slices.ContainsFunc(r.Seats, func(o occupant) bool { return o.Screen })
}
