package room_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/internal/wake"
	"github.com/deckwright/deckwright/internal/wake/waketest"
	"github.com/deckwright/deckwright/table"
)

// A fleet is servers on one database, with no wake-ups between them.
type fleet []*venue

func (v *venue) fleet(size int) fleet {
	f := fleet{v}
	for len(f) < size {
		f = append(f, v.twin())
	}
	f.wait(1)
	return f
}

// wait lets seconds pass, with every server ticking at once.
func (f fleet) wait(seconds int) {
	for range seconds {
		f[0].time.Add(1000)
		var ticking sync.WaitGroup
		for _, v := range f {
			ticking.Go(func() {
				if err := v.Tick(v.t.Context()); err != nil {
					v.t.Error(err)
				}
			})
		}
		ticking.Wait()
	}
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for patience := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(patience) {
			t.Fatal("it never happened that", what)
		}
	}
}

func replicasAreNeverStale(v *venue) {
	t, f, seats := v.t, v.fleet(3), v.gather(room.Clock{})
	stream := f[2].watch(room.Caller{Code: seats[0].Code})
	for seq, now := 0, v.look(seats[0]); !now.Over; seq++ {
		seat := seats[now.ToMove.First()]
		asked := f[seq%2].frame(seat)
		if now = get(f[(seq/3)%2].Move(t.Context(), seat, firstLegal(asked)))(t); asked.Seq != seq || now.Seq != seq+1 {
			t.Fatalf("after %d moves a replica had %d, and the next made %d", seq, asked.Seq, now.Seq)
		}
	}
	f.wait(1) // in place of the wake-ups
	until(t, stream, func(f *room.Frame) bool { return f.Over })
	for i, seat := range seats {
		get(f[i%2].Rematch(t.Context(), seat, 1))(t)
	}
	if next := f[2].look(seats[0]); next.Room.Round != 2 || next.Seq != 0 {
		t.Errorf("after the rematch a replica is at move %d of round %d", next.Seq, next.Room.Round)
	}
}

func presenceHoldsAcrossReplicas(v *venue) {
	t, f, seats := v.t, v.fleet(3), v.gather(room.Clock{Reconnect: 8})
	for _, seat := range seats[1:] {
		f[0].watch(seat)
	}
	laptop, phone := f[0].watch(seats[0]), f[1].watch(seats[0])
	f[2].look(seats[0])
	laptop.Close()
	if f.wait(12); !f[2].look(seats[0]).Room.Seats[0].Connected {
		t.Fatal("a seat with a stream on one replica is away on another")
	}
	phone.Close()
	f.wait(7)
	for _, server := range f {
		if now := server.look(seats[0]); now.Over || now.Room.Seats[0].ReturnBy-now.Room.Now != 1000 {
			t.Fatalf("with a second left, a replica has %+v", now.Room)
		}
	}
	if f.wait(1); *f[0].look(seats[0]).Room.Last != (room.Entry{Seat: 0, Cause: room.Abandoned}) {
		t.Error("the seat did not abandon")
	}
}

func deathStartsTheWindow(v *venue) {
	t, survivor, seats := v.t, v.fleet(2)[1], v.gather(room.Clock{Reconnect: 8})
	for _, seat := range seats {
		v.watch(seat)
	}
	fleet{v, survivor}.wait(9) // so that the room is no longer due
	survivor.wait(7 + 7)       // nobody visits the room, and the survivor has no stream in it
	now := survivor.look(seats[0])
	if s := now.Room.Seats[0]; now.Over || s.Connected || s.ReturnBy-now.Room.Now != 1000 {
		t.Fatalf("seven seconds after the death was known, the room is %+v", now.Room)
	}
	for _, seat := range seats[1:] {
		survivor.watch(seat)
	}
	must(t, v.Tick(t.Context())) // it was only frozen, and still has its streams
	if (fleet{v, survivor}).wait(3); survivor.look(seats[0]).Over {
		t.Error("a seat abandoned although its replica came back in time")
	}
}

func pollingKeepsASeat(v *venue) {
	t, f, seats := v.t, v.fleet(2), v.gather(room.Clock{Reconnect: 20})
	for _, seat := range seats[1:] {
		v.watch(seat)
	}
	f.wait(19)
	f[1].frame(seats[0])
	if f[:1].wait(5); v.look(seats[0]).Over {
		t.Fatal("one replica gave up on a seat that another had just heard from")
	}
	friends := v.gather(room.Clock{})
	f.wait(5)
	before := v.look(friends[0])
	f[1].frame(friends[1])
	refused(v.Vacate(t.Context(), friends[0], 1))(t, room.SeatTaken)
	if after := v.look(friends[0]); after.Room.Version != before.Room.Version {
		t.Error("a read changed the room")
	}
}

func replicasTimeOutOnce(v *venue) {
	f, seats := v.fleet(3), v.gather(room.Clock{Decision: 5})
	for round := range 3 {
		if f.wait(5); v.look(seats[0]).Seq != 4*(round+1) {
			v.t.Fatalf("%d timeouts of four seats made %d moves", round+1, v.look(seats[0]).Seq)
		}
	}
}

func oneReplicaThinks(v *venue) {
	t, game := v.t, brooding{hearts.App.Game, new(atomic.Int64), make(chan struct{}), make(chan struct{})}
	release := sync.OnceFunc(func() { close(game.release) })
	defer release()
	v.config.Games = shelf(t, table.App{Game: game})
	v.restartAfter(0)
	f, seats := v.fleet(3), v.gather(room.Clock{}, "brooder")
	<-game.began
	f[1].move(seats[0])
	stream := f[2].watch(seats[0])
	for range 8 {
		f[0].wait(1) // its hold on the bot is renewed before the others look
		must(t, f[1].Tick(t.Context()))
		must(t, f[2].Tick(t.Context()))
	}
	if n := f[0].Thinking() + f[1].Thinking() + f[2].Thinking(); n != 1 {
		t.Fatalf("%d replicas are thinking for one bot", n)
	}
	if f[1:].wait(8); f[1].Thinking()+f[2].Thinking() == 0 {
		t.Fatal("nobody took on the bot of a replica that had stopped")
	}
	release()
	await(t, "the bot passed", func() bool { return f[2].look(seats[0]).Seq == 4 })
	until(t, stream, func(f *room.Frame) bool { return f.Seq == 4 && !f.ToMove.Has(3) })
}

func cutOffLetsGo(v *venue, db storetest.Database) {
	t, seats := v.t, v.gather(room.Clock{Reconnect: 5})
	v.fleet(2)
	stream := v.watch(seats[0])
	<-stream.Frames
	defer db.Fail(t, v.at)()
	v.time.Add(7000)
	_ = v.Tick(t.Context())
	select {
	case <-stream.Frames:
	default:
		t.Error("it kept a stream that the others no longer count")
	}
}

func wakeUpBringsAFrame(v *venue) {
	t, nats := v.t, waketest.StartNATS(v.t)
	var f fleet
	for range 2 {
		v.config.Bus = get(wake.Connect(nats.URL(), v.Log))(t)
		t.Cleanup(v.config.Bus.Close)
		f = append(f, v.twin())
	}
	f.wait(1)
	seats := v.gather(room.Clock{})
	stream := f[0].watch(room.Caller{Code: seats[0].Code})
	<-stream.Frames
	// No tick comes, and the first wake-ups may be lost, so each try is a change.
	await(t, "a frame came", func() bool {
		get(f[1].Vacate(t.Context(), seats[1], 1))(t)
		seats[1] = f[1].join(seats[0].Code, "P1")
		return len(stream.Frames) > 0
	})
}

func replicaRestocks(v *venue) {
	t, published := v.t, shelf(v.t, table.App{Game: revised{Game: hearts.App.Game, content: "second"}}).All()[0]
	var f fleet
	for range 2 {
		games := shelf(t, hearts.App)
		v.config.Games, games.Refresh = games, func(context.Context) { games.Replace(games.All()[0], published) }
		f = append(f, v.twin())
	}
	seats := f[0].gather(room.Clock{})
	if got := f[1].move(seats[0]); got.Edition != published {
		t.Error("the match is not played under the revision that another replica had published")
	}
}
