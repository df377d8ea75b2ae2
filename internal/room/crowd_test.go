package room_test

import (
	"sync/atomic"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/table"
)

func botsCarryOn(v *venue) {
	t := v.t
	v.config.BotPace = time.Hour
	v.restartAfter(0)
	seats := v.gather(room.Clock{}, "random", "greedy", "ismcts:5")
	v.config.BotPace = 0
	v.restartAfter(time.Minute)
	v.wait(4)
	for patience := time.Now().Add(time.Minute); ; time.Sleep(time.Millisecond) {
		if _, history, err := v.Store.Load(t.Context(), seats[0].Code); err != nil || time.Now().After(patience) {
			t.Fatal("the bots never passed", err)
		} else if len(history.Log) == 9 {
			break
		}
	}
	until(t, v.watch(seats[0]), func(f *room.Frame) bool {
		if f.Prompt != "" {
			get(v.Move(t.Context(), seats[0], firstLegal(f)))(t)
		}
		return f.Over
	})
	if tallies := get(v.Tallies(t.Context(), "hearts"))(t); tallies[0].Company != store.WithBots {
		t.Errorf("the tallies are %+v", tallies)
	}
}

// brooding is Hearts with a bot that thinks until it is released, and one that panics.
type brooding struct {
	dw.Game
	thinking *atomic.Int64
	began    chan struct{}
	release  chan struct{}
}

type panicky struct{}

func (panicky) Choose(*bot.Turn, *dw.Rand) dw.Move { panic("on purpose") }

func (b brooding) Bots() map[string]func() bot.Bot {
	return map[string]func() bot.Bot{"brooder": func() bot.Bot { return b }, "panicky": func() bot.Bot { return panicky{} }}
}

func (b brooding) Choose(t *bot.Turn, _ *dw.Rand) dw.Move {
	b.thinking.Add(1)
	select {
	case b.began <- struct{}{}:
	case <-b.release:
	}
	<-b.release
	return t.Legal()[0]
}

func TestBotsCannotStarvePeople(t *testing.T) {
	game := brooding{hearts.App.Game, new(atomic.Int64), make(chan struct{}), make(chan struct{})}
	v := newVenue(t, store.Location{Folder: t.TempDir()}, func(c *room.Config) { c.Games, c.Thinkers = shelf(t, table.App{Game: game}), 2 })
	var seats []room.Caller
	for range 5 {
		seats = v.gather(room.Clock{}, "brooder", "brooder", "panicky")
	}
	<-game.began
	<-game.began
	v.move(seats[0]) // in the very room that they think in
	v.finish(v.gather(room.Clock{}))
	if n := game.thinking.Load(); n != 2 {
		t.Errorf("%d bots are thinking in a pool of 2", n)
	}
	close(game.release)
	until(t, v.watch(seats[0]), func(f *room.Frame) bool { return f.Seq == 10 })
}

func TestASlowReaderIsDroppedAndHoldsNobodyUp(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()})
	seats := v.gather(room.Clock{})
	slow, quick := v.watch(room.Caller{Code: seats[0].Code}), v.watch(seats[0])
	for seq := 0; ; seq++ {
		f := <-quick.Frames
		if f.Seq != seq {
			t.Fatalf("frame %d has seq %d", seq, f.Seq)
		} else if f.Over {
			break
		}
		v.move(seats[f.ToMove.First()])
	}
	for f := range slow.Frames {
		if f.Over {
			t.Error("the slow reader was kept to the end")
		}
	}
}

func TestANewTabEndsTheOldestOfTooMany(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()})
	seat := v.gather(room.Clock{})[0]
	oldest := v.watch(seat)
	for range 8 {
		v.watch(seat)
	}
	<-oldest.Frames
	select {
	case <-oldest.Frames:
	default:
		t.Error("it is still open")
	}
}
