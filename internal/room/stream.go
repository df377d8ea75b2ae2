package room

import (
	"context"
	"slices"

	dw "github.com/deckwright/deckwright"
)

const (
	// backlog is how far a reader may fall behind before it is dropped.
	backlog = 64
	// streamsPerSeat leaves room for tabs. A further one ends the oldest, which is
	// most likely that of a phone that went to sleep.
	streamsPerSeat = 8
)

// A Stream is one reader of a room.
type Stream struct {
	// Frames gives a frame now and one after every change. It is closed when the
	// reader is too slow, the room has gone or the hall has closed.
	Frames <-chan *Frame

	frames chan *Frame
	room   *room
	token  string // its hash. The seat is looked up each time, since it can be handed on
	screen bool
}

// Watch opens a stream. While one is open, its seat is connected.
func (h *Hall) Watch(ctx context.Context, c Caller) (s *Stream, err error) {
	err = h.visit(ctx, c, func(ctx context.Context, r *room, seat dw.Seat) error {
		if h.open.Err() != nil {
			return errClosing
		}
		others := r.streamsOf(seat)
		switch {
		case seat == dw.NoSeat && len(others) >= h.Spectators:
			return dw.Errorf(TooMany, "the room has its limit of %d spectators", h.Spectators)
		case seat == dw.NoSeat:
		default:
			if err := r.connect(ctx, seat, c.Screen); err != nil {
				return err
			} else if len(others) >= streamsPerSeat {
				r.end(others[0])
			}
		}
		if len(r.streams) == 0 {
			r.unfollow = r.follow()
		}
		frames := make(chan *Frame, backlog)
		frames <- r.frame(seat)
		s = &Stream{Frames: frames, frames: frames, room: r, token: hash(c.Token), screen: c.Screen}
		r.streams = append(r.streams, s)
		h.Metrics.streams.Inc()
		return nil
	})
	return s, err
}

// Close ends the stream, if it has not ended.
func (s *Stream) Close() {
	s.room.mu.Lock()
	defer s.room.mu.Unlock()
	s.room.end(s)
}

func (r *room) streamsOf(seat dw.Seat) (streams []*Stream) {
	for _, s := range r.streams {
		if r.seatOf(s.token) == seat {
			streams = append(streams, s)
		}
	}
	return streams
}

func (r *room) streaming(seat dw.Seat) bool {
	return slices.ContainsFunc(r.streams, func(s *Stream) bool { return r.seatOf(s.token) == seat })
}

func (r *room) end(s *Stream) {
	at := slices.Index(r.streams, s)
	if at < 0 {
		return
	}
	r.streams = slices.Delete(r.streams, at, at+1)
	if len(r.streams) == 0 {
		r.unfollow()
	}
	close(s.frames)
	r.hall.Metrics.streams.Dec()
	if seat := r.seatOf(s.token); seat != dw.NoSeat {
		r.contact[seat] = r.hall.clock.now()
	}
}

func (r *room) endStreams() {
	for len(r.streams) > 0 {
		r.end(r.streams[0])
	}
}

// broadcast never waits for a reader, and makes frames only for those there are.
func (r *room) broadcast() {
	clear(r.frames[:])
	for _, s := range slices.Backward(r.streams) { // since one may be removed
		select {
		case s.frames <- r.frame(r.seatOf(s.token)):
		default:
			r.hall.Metrics.dropped.Inc()
			r.end(s)
		}
	}
}
