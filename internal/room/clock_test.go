package room_test

import (
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

func timeoutIsRecorded(v *venue) {
	t, seats := v.t, v.gather(room.Clock{Decision: 10})
	late := firstLegal(v.frame(seats[3]))
	v.wait(9)
	f := v.move(seats[0])
	if own, other := f.Room.Seats[0].Deadline-f.Room.Now, f.Room.Seats[1].Deadline-f.Room.Now; f.Seq != 1 || own != 10_000 || other != 1000 {
		t.Fatalf("at seq %d the mover has %d ms left, and another %d", f.Seq, own, other)
	}
	v.wait(1)
	refused(v.Move(t.Context(), seats[3], late))(t, room.StalePrompt)
	_, history, err := v.Store.Load(t.Context(), seats[0].Code)
	must(t, err)
	if last := history.Log[len(history.Log)-1]; len(history.Log) != 4 || last.Cause != room.Timeout || last.Seat != 3 || last.Moves[0] != late.Moves[0] {
		t.Errorf("the log is %+v", history.Log)
	}
	refused(v.Vacate(t.Context(), seats[0], 1))(t, room.OnTheClock)
	_, _, err = v.Hint(t.Context(), seats[0])
	refused(0, err)(t, room.OnTheClock)
}

func downtimeIsFree(v *venue, db storetest.Database) {
	t, seats := v.t, v.gather(room.Clock{Decision: 10, Reconnect: 12})
	left := func(when string, want int64) {
		t.Helper()
		f := v.look(seats[0])
		if s := f.Room.Seats[0]; f.Seq != 0 || s.Deadline-f.Room.Now != want || s.ReturnBy-f.Room.Now != want+2000 {
			t.Fatalf("%s, seq is %d and %d ms are left: %+v", when, f.Seq, s.Deadline-f.Room.Now, s)
		}
	}
	v.wait(4)
	v.restartAfter(48 * time.Hour) // which is longer than a room lasts idle
	v.wait(1)
	left("after the server was down", 5000)
	v.restartAfter(time.Second)
	left("after a quick restart", 5000)

	mend := db.Fail(t, v.at)
	v.time.Add(time.Hour.Milliseconds())
	_ = v.Tick(t.Context())
	mend()
	for v.Tick(t.Context()) != nil {
		must(t, t.Context().Err())
	}
	left("after the database was down", 5000)

	v.restartAfter(time.Hour)
	if v.wait(5); v.look(seats[0]).Seq != 4 {
		t.Error("the clock did not run out in a room that nobody had come back to")
	}
}

func droppedSeatAbandons(v *venue) {
	t, seats := v.t, v.gather(room.Clock{Reconnect: 8})
	v.watch(seats[0])
	v.watch(seats[1])
	phone := v.watch(seats[2])
	pollFor := func(seconds int) {
		for range seconds {
			v.frame(seats[3]) // a client with no stream
			v.wait(1)
		}
	}
	phone.Close()
	if pollFor(2); !v.look(seats[0]).Room.Seats[2].Connected {
		t.Error("a reload would show the seat as away")
	}
	if pollFor(5); v.look(seats[0]).Room.Seats[2].Connected {
		t.Error("the seat is still shown as connected")
	}
	v.watch(seats[2]).Close() // just in time
	if pollFor(7); v.look(seats[0]).Over {
		t.Fatal("coming back did not start the window again")
	}
	pollFor(1)
	f := v.look(seats[0])
	if !f.Over || *f.Room.Last != (room.Entry{Seat: 2, Cause: room.Abandoned}) || f.Outcome.Winners != dw.AllSeats(4)&^dw.Only(2) {
		t.Fatalf("the match stands at %+v, after %+v", f.Outcome, f.Room.Last)
	}
	refused(v.Vacate(t.Context(), seats[0], 2))(t, room.OnTheClock)
	if found := get(v.Search(t.Context(), store.Query{Game: "hearts", Words: "abandoned"}))(t); len(found.Matches) != 1 {
		t.Errorf("the archive has %+v", found)
	}
}

func idleRoomExpires(v *venue) {
	t := v.t
	v.config.Expiry = 10 * time.Second
	v.restartAfter(0)
	over, idle, busy := v.gather(room.Clock{}), v.gather(room.Clock{}), v.gather(room.Clock{})
	id, television := v.finish(over).Room.Match, v.watch(room.Caller{Code: idle[0].Code})
	v.wait(9)
	v.look(idle[0])
	v.move(busy[0])
	v.wait(1)
	refused(v.Frame(t.Context(), idle[0]))(t, room.UnknownRoom)
	refused(v.Frame(t.Context(), over[0]))(t, room.UnknownRoom)
	v.move(busy[0])
	get(v.Finished(t.Context(), id))(t)
	for range television.Frames { // it ends
	}
}

func TestFriendsHaveNoClocks(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()})
	seats := v.gather(room.Clock{})
	v.move(seats[0])
	v.wait(130) // long enough to leave the cache
	if f := v.frame(seats[0]); f.Seq != 1 || f.Room.Seats[1] != (room.Presence{Name: "P1"}) {
		t.Errorf("the room is at seq %d, with %+v", f.Seq, f.Room.Seats)
	}
}
