package wake_test

import (
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/deckwright/deckwright/internal/wake"
	"github.com/deckwright/deckwright/internal/wake/waketest"
)

func connect(t *testing.T, servers string) *wake.Bus {
	b, err := wake.Connect(servers, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b
}

func await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for patience := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(patience) {
			t.Fatal("it never happened that", what)
		}
	}
}

func TestOnlyATopicsListenersAreWoken(t *testing.T) {
	b, woken := connect(t, ""), ""
	stop := b.Listen("north", func() { woken += "a" })
	b.Listen("north", func() { woken += "b" })
	b.Listen("south", func() { woken += "c" })
	b.Ring("north")
	b.RingOthers("south")
	stop()
	if b.Ring("north"); woken != "abb" {
		t.Errorf("woke %q", woken)
	}
}

func TestFollowingMissesNoRingAndNeedsNone(t *testing.T) {
	b, looks := new(wake.Bus), 0
	b.Follow(t.Context(), "north", time.Hour, func() bool {
		b.Ring("north")
		looks++
		return looks < 3
	})
	(*wake.Bus)(nil).Follow(t.Context(), "north", time.Millisecond, func() bool {
		looks++
		return looks < 6
	})
	if looks != 6 {
		t.Errorf("it looked %d times", looks)
	}
}

func TestNATSMayBeDownAtTheStartOrLater(t *testing.T) {
	nats := waketest.StartNATS(t)
	nats.Kill()
	here, there := connect(t, nats.URL()), connect(t, nats.URL())
	var woken, strays atomic.Int64
	there.Listen("a topic.with > anything", func() { woken.Add(1) })
	there.Listen("another", func() { strays.Add(1) })
	for range 2 {
		for range 10_000 { // more than can wait
			here.Ring("into the void")
		}
		nats.Start(t)
		before := woken.Load()
		await(t, "a wake-up crossed", func() bool {
			here.Ring("a topic.with > anything")
			return woken.Load() > before && here.Connected() && there.Connected()
		})
		nats.Kill()
		await(t, "the loss was noticed", func() bool { return !here.Connected() && !there.Connected() })
	}
	if strays.Load() > 0 {
		t.Error("another topic's listener was woken")
	}
}

func TestABadAddressIsRefusedWithoutItsPassword(t *testing.T) {
	for _, servers := range []string{"localhost:4222", "postgres://north:secret@127.0.0.1", "nats://north:secret@127.0.0.1:x", "nats://127.0.0.1,"} {
		if err := wake.CheckURL(servers); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s: %v", servers, err)
		}
	}
}
