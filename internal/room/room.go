package room

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/store"
)

// A room is the cache of one stored room. Its lock is held across each commit, so
// nobody can see a change that may yet fail.
type room struct {
	hall *Hall
	code string

	mu     sync.Mutex
	stored store.Room       // of version 0 until it has been found in the store
	stale  bool             // memory may differ from the store
	gone   bool             // it has left the cache
	fault  error            // why its match cannot be played here
	judged *edition.Edition // the game as it was served then
	seating
	play *play // nil until the first deal

	streams   []*Stream
	frames    [dw.MaxSeats + 1]*Frame // the spectators' first. They are kept only while the lock is held
	unfollow  func()                  // set while there are streams
	woken     atomic.Bool             // another server has written, and a look is on its way
	contact   [dw.MaxSeats]int64      // when each seat was last heard from
	told      [dw.MaxSeats]int64      // and when, as far as the other servers know
	thinking  dw.Seats
	elsewhere dw.Seats // bots that another server is taken to have set thinking
	used      int64
}

// seatingFormat is the version of a seating's JSON.
const seatingFormat = 1

// A seating is all of a room but its match.
type seating struct {
	Format  int               `json:"format"`
	Salt    string            `json:"salt"` // for the tokens of requests that may be repeated
	Options map[string]string `json:"options,omitempty"`
	Clock   Clock             `json:"clock,omitzero"`
	Host    dw.Seat           `json:"host"`
	Round   int               `json:"round"`           // how many matches have been dealt
	Terms   *Terms            `json:"terms,omitempty"` // of a booked room
	Seats   []occupant        `json:"seats"`
}

// An occupant is a person, a bot or, with no token, nobody.
type occupant struct {
	Token     string   `json:"token,omitempty"` // its hash. A bot's only tells a repeated request
	Name      string   `json:"name,omitempty"`
	Bot       string   `json:"bot,omitempty"`
	Deck      string   `json:"deck,omitempty"`
	Connected bool     `json:"connected,omitempty"`
	Seen      int64    `json:"seen,omitempty"`   // when last heard from, if not connected
	Via       []string `json:"via,omitempty"`    // the servers that hold its streams
	Screen    bool     `json:"screen,omitempty"` // one of those is shown to a person
	Again     bool     `json:"again,omitempty"`  // has asked for a rematch

	// The rest is for a booked room.
	Account string   `json:"account,omitempty"`
	Devices []string `json:"devices,omitempty"` // the hashes of the tokens that the account has been given
	Drops   int      `json:"drops,omitempty"`   // how often it has lost its connection
}

func (o occupant) open() bool   { return o.Token == "" }
func (o occupant) person() bool { return o.Token != "" && o.Bot == "" }

func (s seating) clone() seating {
	s.Seats = slices.Clone(s.Seats)
	return s
}

func (s seating) seatOf(hashed string) dw.Seat {
	return dw.Seat(slices.IndexFunc(s.Seats, func(o occupant) bool { return o.person() && (o.Token == hashed || slices.Contains(o.Devices, hashed)) }))
}

func (r *room) playing() bool { return r.play != nil && !r.play.Over() }

// freshen reads the room from the store, unless the cache agrees with it.
func (r *room) freshen(ctx context.Context) error {
	if current, err := r.current(ctx); current || err != nil {
		return err
	}
	before := r.stored.Version
	if err := r.load(ctx); errors.Is(err, store.ErrNotFound) {
		r.stored, r.seating, r.play, r.fault = store.Room{}, seating{}, nil, nil
		return nil
	} else if err != nil {
		return err
	}
	r.recall()
	if r.stored.Version != before {
		r.broadcast()
	}
	if r.elsewhere = dw.Nobody; r.hall.clock.inCompany() {
		r.elsewhere = r.awaitedBots()
	}
	r.rouseBots()
	return nil
}

// load reads only the moves that it lacks, if those that it has can be trusted.
func (r *room) load(ctx context.Context) error {
	match, moves := "", 0
	if r.stale {
		r.play = nil
	} else if r.play != nil {
		match, moves = r.play.start.ID, r.play.Len()
	}
	stored, history, err := r.hall.Store.CatchUp(ctx, r.code, match, moves)
	if err != nil {
		return err
	}
	r.stale = true
	if err = r.rebuild(stored, history); err != nil {
		if r.play != nil { // it may have been left half way
			return r.load(ctx)
		}
		r.judged, _ = r.hall.Games.Latest(ctx, stored.Game) // another server may have published its revision
		err = r.rebuild(stored, history)
	}
	if err != nil {
		// The cause may name a hidden card, so only the log gets it.
		r.hall.Log.ErrorContext(ctx, "a room cannot be opened", "match", stored.Match, "error", err)
		r.seating, r.play, r.fault = seating{}, nil, errUnplayable
		r.endStreams()
	}
	r.stored, r.stale = stored, false
	return nil
}

func (r *room) rebuild(stored store.Room, history *store.History) error {
	r.seating, r.fault = seating{}, nil
	e, err := r.hall.Games.Find(stored.Game)
	if err != nil {
		return err
	}
	if json.Unmarshal([]byte(stored.State), &r.seating) != nil || r.Format != seatingFormat {
		return errors.New("its seats are stored in an unknown format")
	}
	switch {
	case history == nil:
		r.play = nil
	case r.play != nil && r.play.start.ID == history.ID:
		err = r.play.extend(history.Log)
	default:
		r.play, err = replay(history, e.Games())
	}
	return err
}

// commit writes what has been done to the room in memory, and then shows it.
func (r *room) commit(ctx context.Context, c store.Change) error {
	c.Room = r.stored
	c.Room.Version++
	c.Room.Active = r.hall.clock.now()
	if c.Move == nil { // a move leaves the seats as they were
		state, _ := json.Marshal(r.seating) // plain fields always encode
		c.Room.State = string(state)
	}
	// A room that falls due early is only put off, so most moves need not touch the index of due rooms.
	due := r.due(c.Room.Active)
	if c.Light = c.Move != nil && c.Room.Due <= due && c.Room.Due > c.Room.Active+(due-c.Room.Active)/2; !c.Light {
		c.Room.Due = due
	}
	if c.Start != nil {
		c.Room.Match = c.Start.ID
	}
	if (c.Start != nil || c.Move != nil) && r.play.Over() {
		c.Result = r.result()
	}
	r.stale = true // and after an error it stays so, since the write may have happened all the same
	if err := r.hall.Metrics.timeCommit(func() error { return r.hall.Store.Commit(ctx, c) }); err != nil {
		return err
	}
	r.stored, r.stale = c.Room, false
	r.hall.Bus.RingOthers(topic(r.code))
	r.hall.report(ctx, c)
	r.broadcast()
	r.rouseBots()
	return nil
}

// forget takes the room out of the cache.
func (r *room) forget() {
	r.endStreams()
	r.gone = true
	r.hall.mu.Lock()
	defer r.hall.mu.Unlock()
	delete(r.hall.rooms, r.code)
}
