package server

import (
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
	w.Header().Set("Transfer-Encoding", "identity") // in chunks, a frame would take two or three writes
	return events{w}
}

// send writes a value as one line of JSON. Every event is whole, so none needs an id.
func (e events) send(value any) error { return encoded("data: ", value, "\n", e.write) }

func (e events) write(text []byte) error {
	control := http.NewResponseController(e.ResponseWriter)
	_ = control.SetWriteDeadline(time.Now().Add(writePatience)) // a test's recorder has none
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
	defer release()
	caller := h.caller(r)
	caller.Screen = r.URL.Query().Get("format") == "html"
	stream, err := h.Hall.Watch(r.Context(), caller)
	if err != nil {
		return err
	}
	defer stream.Close()
	render, beat := func(f *room.Frame) any { return f }, ": beat\n\n"
	if caller.Screen {
		render, beat = h.screens(r), beat+"event: beat\ndata:\n\n" // a script cannot see a comment
	}
	out, ticker := openEvents(w), time.NewTicker(heartbeat)
	defer ticker.Stop()
	for err == nil && r.Method != http.MethodHead {
		select {
		case frame, open := <-stream.Frames:
			if !open {
				return nil
			}
			err = out.send(render(frame))
		case <-ticker.C:
			err = out.write([]byte(beat))
		case <-r.Context().Done():
			return nil
		}
	}
	return nil // the reader has gone, and cannot be told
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
