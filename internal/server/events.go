package server

import (
	"context"
	"net/http"
	"time"

	"github.com/deckwright/deckwright/internal/online"
	"github.com/deckwright/deckwright/internal/room"
)

const (
	// heartbeat is well inside the minute after which proxies cut an idle stream.
	heartbeat = 15 * time.Second
	// writePatience is how long a reader may take over one event.
	writePatience = 10 * time.Second
)

// events writes server-sent events.
type events struct{ http.ResponseWriter }

func openEvents(w http.ResponseWriter) events {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store, no-transform")
	w.Header().Set("X-Accel-Buffering", "no")
	return events{w}
}

// send writes a value as one line of JSON. Every event is whole, so none needs an id.
func (e events) send(value any) error { return encoded("data: ", value, "\n", e.write) }

func (e events) write(text []byte) error {
	control := http.NewResponseController(e.ResponseWriter)
	_ = control.SetWriteDeadline(time.Now().Add(writePatience)) // a test's recorder has none
	defer func() { _ = control.SetWriteDeadline(time.Time{}) }()
	if _, err := e.Write(text); err != nil {
		return err
	}
	return control.Flush()
}

// events streams a room's frames, as JSON or with format=html as screens.
func (h *host) events(w http.ResponseWriter, r *http.Request) error {
	release, err := h.limiter.stream(h.address(r))
	if err != nil {
		return err
	}
	caller := h.caller(r)
	caller.Screen = r.URL.Query().Get("format") == "html"
	f := &feed{render: func(f *room.Frame) any { return f }, beat: ": beat\n\n"}
	if f.stream, err = h.Hall.Watch(r.Context(), caller); err != nil {
		release()
		return err
	}
	if f.conn, err = takeOver(w); err != nil || r.Method == http.MethodHead {
		f.stream.Close()
		if release(); err == nil {
			_ = f.conn.Close() // it has all that it asked for
		}
		return err
	}
	// The feed outlives the request, of which it keeps no more than it needs.
	ctx := room.Traced(context.Background(), room.TraceOf(r.Context()))
	if caller.Screen {
		f.render = h.screens(r.WithContext(context.WithoutCancel(r.Context())))
		f.beat += "event: beat\ndata:\n\n" // a script cannot see a comment
	}
	go f.run(ctx, h.Log, release)
	return nil
}

// screens draws one stream's frames. Only a move makes a sound.
func (h *host) screens(r *http.Request) func(*room.Frame) any {
	var last *room.Frame
	return func(f *room.Frame) any {
		request := online.Request{Theme: r.URL.Query().Get("theme")}
		if last != nil && (f.Seq != last.Seq || f.Room.Round != last.Room.Round) {
			request.Sound = "move"
		}
		last = f
		return online.Room(h.visit(r, f), request)
	}
}
