package room_test

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	dw "github.com/deckwright/deckwright"
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/table"
)

func emptySeatIsHandedOn(v *venue) {
	t, seats := v.t, v.gather(room.Clock{})
	host, friend, gone := v.watch(seats[0]), v.watch(seats[1]), v.watch(seats[2])
	hand := v.frame(seats[2]).Legal
	refused(v.Vacate(t.Context(), seats[0], 2))(t, room.SeatTaken)
	gone.Close()
	v.wait(4)
	refused(v.Vacate(t.Context(), seats[1], 2))(t, room.NotHost)
	get(v.Vacate(t.Context(), seats[0], 2))(t)
	refused(v.Frame(t.Context(), seats[2]))(t, room.BadToken)
	if f := v.frame(v.join(seats[0].Code, "New")); f.Seat != 2 || strings.Join(f.Legal, "") != strings.Join(hand, "") {
		t.Errorf("the newcomer has seat %d and the cards %v", f.Seat, f.Legal)
	}

	host.Close()
	v.wait(4)
	get(v.Join(t.Context(), seats[1], room.Arrival{Bot: "random", Seat: new(dw.Seat(0))}))(t)
	if f := until(t, friend, func(f *room.Frame) bool { return f.Seq == 3 }); f.Room.Host != 1 || f.ToMove.Has(0) {
		t.Errorf("after a bot took the host's seat, the room is %+v", f.Room)
	}
}

func TestAStreamStopsShowingASeatThatIsGivenUp(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()})
	seats := v.gather(room.Clock{})
	stream := v.watch(seats[1])
	<-stream.Frames
	get(v.Vacate(t.Context(), seats[1], 1))(t)
	v.join(seats[0].Code, "New")
	for range 2 {
		if f := <-stream.Frames; f.Seat != dw.NoSeat || len(f.Legal) > 0 {
			t.Errorf("it shows seat %d", f.Seat)
		}
	}
}

func rematchWaits(v *venue) {
	t, seats := v.t, v.gather(room.Clock{})
	refused(v.Rematch(t.Context(), seats[0], 0))(t, room.NotOver)
	old := firstLegal(v.frame(seats[0]))
	get(v.Move(t.Context(), seats[0], old))(t)
	for range 2 {
		if f := get(v.Concede(t.Context(), seats[1], 1))(t); f.Seq != 2 || f.Outcome.Reason != "conceded" {
			t.Fatalf("a concession led to seq %d and %+v", f.Seq, f.Outcome)
		}
	}
	for i, seat := range append(seats, seats[3]) {
		if f := get(v.Rematch(t.Context(), seat, 1))(t); f.Over != (i < 3) || f.Room.Round != 1+i/3 {
			t.Fatalf("after %d requests the room is %+v", i+1, f.Room)
		}
	}
	refused(v.Move(t.Context(), seats[0], old))(t, room.StalePrompt)
	refused(v.Concede(t.Context(), seats[1], 1))(t, room.StalePrompt)
	v.finish(seats)
	if tallies := get(v.Tallies(t.Context(), "hearts"))(t); len(tallies) != 1 || tallies[0].Played != 2 || tallies[0].Company != store.People {
		t.Errorf("the tallies are %+v", tallies)
	}
}

func TestJoiningTwiceWithOneIDTakesOneSeat(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()})
	host := get(v.Create(t.Context(), room.Plan{Game: "hearts", Name: "Host"}))(t)
	join := func(a room.Arrival) room.Ticket {
		return get(v.Join(t.Context(), room.Caller{Code: strings.ToLower(host.Code), Token: host.Token}, a))(t)
	}
	ann, ben, bot := room.Arrival{ID: "1", Name: "Ann"}, room.Arrival{ID: "1", Name: "Ben"}, room.Arrival{ID: "1", Bot: "random"}
	first := []room.Ticket{join(ann), join(ben), join(bot)}
	v.restartAfter(0)
	for i, a := range []room.Arrival{ann, ben, bot} {
		if again := join(a); again != first[i] || again.Seat != dw.Seat(i+1) || (again.Token == "") != (a.Bot != "") {
			t.Errorf("%+v got %+v and then %+v", a, first[i], again)
		}
	}
}

func TestADeckReachesTheGameAndNoOtherSeat(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()}, func(c *room.Config) { c.Games = shelf(t, ashandblood.App) })
	refused(v.Create(t.Context(), room.Plan{Game: "ash-and-blood", Name: "Ann", Deck: "no such deck"}))(t, room.BadDeck)
	host := get(v.Create(t.Context(), room.Plan{Game: "ash-and-blood", Name: "Ann", Deck: "hunt"}))(t)
	door := room.Caller{Code: host.Code}
	refused(v.Join(t.Context(), door, room.Arrival{Name: "Ben", Deck: "nonsense"}))(t, room.BadDeck)
	if lobby := string(get(json.Marshal(v.frame(door)))(t)); strings.Contains(lobby, "hunt") {
		t.Errorf("the lobby shows a deck: %s", lobby)
	}
	door.Token = get(v.Join(t.Context(), door, room.Arrival{Name: "Ben", Deck: "starter"}))(t).Token
	get(v.Concede(t.Context(), door, 0))(t)
	if record := get(v.Record(t.Context(), door))(t); !strings.Contains(record, "option deck0 \"hunt\"\noption deck1 \"starter\"") {
		t.Errorf("the record is:\n%s", record)
	}
}

// revised is Hearts as another revision of its content would be.
type revised struct {
	dw.Game
	content string
	sealed  bool
}

func (r revised) Info() dw.Info {
	info := r.Game.Info()
	info.Content, info.OpenRecord = r.content, !r.sealed
	return info
}

func TestASealedMatchShowsOnlyItsOwnSeat(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()}, func(c *room.Config) {
		c.Games = shelf(t, table.App{Game: revised{Game: hearts.App.Game, sealed: true}})
	})
	seats := v.gather(room.Clock{})
	id := v.finish(seats).Room.Match
	refused(v.Record(t.Context(), seats[0]))(t, room.Sealed)
	for token, want := range map[string]dw.Seats{"": dw.Nobody, "forged": dw.Nobody, seats[2].Token: dw.Only(2)} {
		match := get(v.Finished(t.Context(), id, token))(t)
		if refused(match.Record())(t, room.Sealed); match.Seats != want {
			t.Errorf("the token %q may look from %b", token, match.Seats)
		}
	}
}

func TestAMatchKeepsTheRevisionThatDealtIt(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()})
	seats, old := v.gather(room.Clock{}), v.Games.All()[0]
	without := shelf(t, table.App{Game: revised{Game: old.Game, content: "new"}}).All()[0]
	v.Games.Replace(old, without)
	v.move(seats[0])
	v.restartAfter(0)
	refused(v.Frame(t.Context(), seats[0]))(t, room.Broken)

	app := without.App
	app.Content = fstest.MapFS{}
	v.Games.Replace(without, edition.With(app, without.Pack, without.Game, edition.Folder(app), old.Game))
	v.restartAfter(0)
	for want, seats := range map[string][]room.Caller{"content none": seats, "content new": v.gather(room.Clock{})} {
		if v.finish(seats); !strings.Contains(get(v.Record(t.Context(), seats[0]))(t), want) {
			t.Errorf("the record lacks %q", want)
		}
	}
}
