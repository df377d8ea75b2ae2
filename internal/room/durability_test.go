package room_test

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

func restartKeepsEverything(v *venue) {
	t, seats := v.t, v.gather(room.Clock{})
	answer := firstLegal(v.frame(seats[1]))
	before := get(v.Move(t.Context(), seats[1], answer))(t)
	v.restartAfter(time.Minute)
	again := get(v.Move(t.Context(), seats[1], answer))(t)
	if diff := cmp.Diff([]any{before.Seq, before.Prompt, before.Legal, before.Room}, []any{again.Seq, again.Prompt, again.Legal, again.Room}); diff != "" {
		t.Error(diff)
	}
	answer.Moves = again.Legal[:1]
	refused(v.Move(t.Context(), seats[1], answer))(t, room.ReusedID)
}

// twoServersAgree has each seat pass through its own server, whose cache the other's writes outdate.
func twoServersAgree(v *venue) {
	t, seats, servers := v.t, v.gather(room.Clock{}), []*venue{v, v.twin()}
	var passing sync.WaitGroup
	for i, server := range servers {
		f := server.frame(seats[i])
		passing.Go(func() {
			if _, err := server.Move(t.Context(), seats[i], room.Answer{ID: "pass", Prompt: f.Prompt, Moves: f.Legal[:3]}); err != nil {
				t.Error(err)
			}
		})
	}
	passing.Wait()
	answer := firstLegal(v.frame(seats[2]))
	for _, server := range servers {
		if f := get(server.Move(t.Context(), seats[2], answer))(t); f.Seq != 7 {
			t.Errorf("after two passes and one move sent to both servers, seq is %d", f.Seq)
		}
	}
}

func failedWrite(v *venue, db storetest.Database) {
	t, seats := v.t, v.gather(room.Clock{})
	stream, answer := v.watch(seats[1]), firstLegal(v.frame(seats[0]))
	<-stream.Frames
	mend := db.Fail(t, v.at)
	refused(v.Move(t.Context(), seats[0], answer))(t, room.Unavailable)
	if f, err := v.Frame(t.Context(), seats[0]); len(stream.Frames) > 0 || err == nil && f.Seq != 0 {
		t.Fatalf("the move was shown: %d frames were pushed, and the seat got %+v", len(stream.Frames), f)
	}
	if v.time.Add(5000); v.Tick(t.Context()) == nil || v.Ready() == nil {
		t.Error("the hall is ready without its database")
	}
	mend()
	for v.Tick(t.Context()) != nil { // each broken connection is found out once
		must(t, t.Context().Err())
	}
	must(t, v.Ready())
	if f := get(v.Move(t.Context(), seats[0], answer))(t); f.Seq != 1 || (<-stream.Frames).Seq != 1 {
		t.Errorf("sent again, the move led to seq %d", f.Seq)
	}
	v.finish(seats)
}

func TestACommitThatReportsFailureIsNotAppliedTwice(t *testing.T) {
	var cut atomic.Bool
	v := newVenue(t, relay(t, storetest.StartPostgres(t).New(t), &cut))
	seats := v.gather(room.Clock{})
	stream, answer := v.watch(seats[1]), firstLegal(v.frame(seats[0]))
	<-stream.Frames
	cut.Store(true)
	refused(v.Move(t.Context(), seats[0], answer))(t, room.Unavailable)
	if v.wait(1); len(stream.Frames) != 1 || (<-stream.Frames).Seq != 1 {
		t.Error("the others were not shown the move that the database had kept")
	}
	if f := get(v.Move(t.Context(), seats[0], answer))(t); f.Seq != 1 {
		t.Errorf("sent again, the move led to seq %d", f.Seq)
	}
}

// relay stands before a cluster. When cut is set it hangs up in place of the next word that a commit is done.
func relay(t *testing.T, at store.Location, cut *atomic.Bool) store.Location {
	address := get(url.Parse(at.URL))(t)
	socket := filepath.Join(address.Query().Get("host"), ".s.PGSQL.5432")
	listener := get(net.Listen("tcp", "127.0.0.1:0"))(t)
	t.Cleanup(func() { _ = listener.Close() })
	pass := func(client net.Conn) {
		defer func() { _ = client.Close() }()
		server, err := net.Dial("unix", socket)
		if err != nil {
			return
		}
		go func() { _, _ = io.Copy(server, client); _ = server.Close() }()
		for data := make([]byte, 1<<16); ; {
			n, err := server.Read(data)
			if err != nil || bytes.Contains(data[:n], []byte("COMMIT")) && cut.Swap(false) {
				return
			}
			_, _ = client.Write(data[:n])
		}
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go pass(client)
		}
	}()
	address.Host, address.RawQuery = listener.Addr().String(), "sslmode=disable"
	return store.Location{URL: address.String()}
}

func doctoredMatchIsRefused(v *venue) {
	t := v.t
	id := v.finish(v.gather(room.Clock{})).Room.Match
	get(v.Finished(t.Context(), id))(t)
	if replayed, _, err := room.Verify(t.Context(), v.Store, v.Games); replayed != 1 {
		t.Fatal(replayed, err)
	}
	storetest.Exec(t, v.at, `UPDATE results SET record = replace(record, 'end scores', 'end scores 1')`)
	refused(v.Finished(t.Context(), id))(t, room.Broken)
	_, _, err := room.Verify(t.Context(), v.Store, v.Games)
	refused(0, err)(t, dw.FalseRecord)
}

// The fixture has a finished match, one under way on the clock, and a lobby. Its keys
// are lines of a code and a token. It is never rewritten: a new format adds another.
const fixture, fixtureKeys = "testdata/v1.db", "testdata/v1.keys"

func TestWriteTheFixture(t *testing.T) {
	if _, err := os.Stat(fixture); err == nil {
		t.Skip("it exists")
	}
	v := newVenue(t, store.Location{Folder: t.TempDir()})
	over, playing := v.gather(room.Clock{}), v.gather(room.Clock{Decision: 30})
	v.finish(over)
	v.move(playing[0])
	v.wait(10)
	lobby := get(v.Create(t.Context(), room.Plan{Game: "hearts", Name: "Zoë", Options: map[string]string{"pass": "right"}}))(t)
	keys := ""
	for _, c := range append(playing, over[0], room.Caller{Code: lobby.Code, Token: lobby.Token}) {
		keys += c.Code + " " + c.Token + "\n"
	}
	must(t, errors.Join(os.MkdirAll("testdata", 0o755), store.Backup(t.Context(), v.at, fixture), os.WriteFile(fixtureKeys, []byte(keys), 0o644)))
}

func fixtureOpens(t *testing.T, db storetest.Database) {
	at := db.New(t)
	if at.URL == "" { // as a server that has been upgraded finds it
		must(t, os.WriteFile(at.String(), get(os.ReadFile(fixture))(t), 0o600))
	} else {
		must(t, store.Restore(t.Context(), fixture, at, func(*store.Store) error { return nil }))
	}
	var seats []room.Caller
	for line := range strings.Lines(string(get(os.ReadFile(fixtureKeys))(t))) {
		seats = append(seats, room.Caller{Code: strings.Fields(line)[0], Token: strings.Fields(line)[1]})
	}
	v := newVenue(t, at)
	v.restartAfter(365 * 24 * time.Hour)
	if f := v.frame(seats[0]); f.Seq != 1 || f.Room.Seats[0].Deadline-f.Room.Now != 20_000 {
		t.Errorf("the match under way is at move %d, with %+v", f.Seq, f.Room)
	}
	if f := v.frame(seats[5]); f.Room.Seats[0].Name != "Zoë" || f.Room.Options["pass"] != "right" || !f.Room.Seats[1].Open {
		t.Errorf("the lobby is %+v", f.Room)
	}
	get(v.Finished(t.Context(), v.frame(seats[4]).Room.Match))(t)
	v.finish(seats[:4])
	if replayed, _, err := room.Verify(t.Context(), v.Store, v.Games); replayed != 2 {
		t.Errorf("%d matches replay (%v)", replayed, err)
	}
}
