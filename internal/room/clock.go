package room

import (
	"context"
	"math"
	"slices"
	"sync/atomic"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

// A Clock is a room's time limits, in seconds. 0 is none.
type Clock struct {
	Decision  int `json:"decision"`  // then the rules' timeout move is played
	Reconnect int `json:"reconnect"` // then a seat that has dropped abandons the match
}

const (
	leastSeconds = 5
	mostSeconds  = 24 * 60 * 60
)

func (c Clock) friendly() bool { return c == Clock{} }

func (c Clock) check() error {
	for _, seconds := range []int{c.Decision, c.Reconnect} {
		if seconds != 0 && (seconds < leastSeconds || seconds > mostSeconds) {
			return dw.Errorf(dw.BadSetup, "a clock is 0 for none, or %d to %d seconds, not %d", leastSeconds, mostSeconds, seconds)
		}
	}
	return nil
}

// Times below are milliseconds on the service clock, which stops during an outage.
const (
	never  = math.MaxInt64
	second = 1000
	// tolerance is the longest gap between beats that is not an outage.
	tolerance = 3 * second
	// lease is how long a server may go without beating before the others take it for dead.
	lease = 6 * second
	// grace keeps a seat connected across a reload.
	grace = 3 * second
	// lobbyLife is the most that a room is kept idle before its first deal.
	lobbyLife = 6 * 60 * 60 * second
	// cacheLife is how long memory keeps a room that nobody visits.
	cacheLife = 2 * 60 * second
)

// A clock is this server's reading of the service clock.
type clock struct {
	wall     func() time.Time
	server   string       // this one's id
	lastBeat atomic.Int64 // by the time of day
	downtime atomic.Int64
	steady   atomic.Bool              // the last try to beat succeeded
	servers  atomic.Pointer[[]string] // those that were running then
}

// beat returns the latest time at which the service is known to have been up.
func (c *clock) beat(ctx context.Context, s *store.Store) (int64, error) {
	b := store.Beat{Server: c.server, Now: c.wall().UnixMilli(), Lease: lease}
	if c.steady.Load() { // after a start or a failure, however short the gap, nobody was served in it
		b.Tolerance = tolerance
	}
	pulse, err := s.Beat(ctx, b)
	if c.steady.Store(err == nil); err != nil {
		return 0, err
	}
	c.downtime.Store(pulse.Downtime)
	c.lastBeat.Store(pulse.Latest)
	c.servers.Store(&pulse.Servers)
	return min(c.wall().UnixMilli(), pulse.Latest) - pulse.Downtime, nil
}

func (c *clock) inCompany() bool { return len(*c.servers.Load()) > 1 }

func (c *clock) gone(server string) bool { return !slices.Contains(*c.servers.Load(), server) }

// lapsed reports whether the other servers, if they can reach the store, have taken this one for dead.
func (c *clock) lapsed() bool { return c.inCompany() && c.wall().UnixMilli() > c.lastBeat.Load()+lease }

func (c *clock) running() bool { return c.wall().UnixMilli() <= c.lastBeat.Load()+tolerance }

func (c *clock) now() int64 {
	return min(c.wall().UnixMilli(), c.lastBeat.Load()+tolerance) - c.downtime.Load()
}

func (c *clock) timeOfDay(service int64) int64 { return service + c.downtime.Load() }

func (r *room) deadline(seat dw.Seat) int64 {
	if r.Clock.Decision == 0 || !r.playing() || !r.play.ToMove().Has(seat) || !r.Seats[seat].person() {
		return never
	}
	return r.play.asked[seat].time + int64(r.Clock.Decision)*second
}

func (r *room) returnBy(seat dw.Seat) int64 {
	if o := r.Seats[seat]; r.Clock.Reconnect == 0 || !r.playing() || o.Connected || !o.person() {
		return never
	}
	return max(r.contact[seat], r.play.start.Started) + int64(r.Clock.Reconnect)*second
}

func (r *room) expiry(active int64) int64 {
	life := r.hall.Expiry.Milliseconds()
	if r.stored.Match == "" && r.play == nil {
		life = min(life, lobbyLife)
	} else if r.Terms != nil && !r.playing() {
		life = min(life, bookedLife)
	}
	return active + life
}

// due is when the room next needs attention. It is stored, so whichever server is
// running then will give it.
func (r *room) due(now int64) int64 {
	if r.reachedGoal() { // in case the commit that ends it is lost
		return now
	}
	due := r.expiry(now)
	for seat := range dw.Seat(len(r.Seats)) {
		due = min(due, r.deadline(seat), r.returnBy(seat))
		if r.awaitsBot(seat) {
			due = min(due, now+tolerance)
		}
	}
	return due
}
