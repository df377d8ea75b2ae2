package server

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"time"

	"github.com/deckwright/deckwright/internal/room"
)

// A feed is a room's stream on a connection taken over from net/http, whose buffers and deep
// stack would otherwise be kept, and scanned by every collection, for as long as it is open.
type feed struct {
	conn   net.Conn
	stream *room.Stream
	render func(*room.Frame) any
	beat   string
}

// takeOver sends the head of an event stream. Its body ends when the connection does.
func takeOver(w http.ResponseWriter) (net.Conn, error) {
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return nil, err
	}
	openEvents(w)
	w.Header().Set("Connection", "close")
	w.Header().Set("Date", time.Now().UTC().Format(http.TimeFormat))
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = w.Header().Write(head) // a buffer cannot fail
	head.WriteString("\r\n")
	if allowBeat(conn) == nil {
		_, _ = conn.Write(head.Bytes()) // the first frame will fail too
	}
	return conn, nil
}

// allowBeat gives a connection until its next beat is overdue. A frame that is stuck holds
// that beat up, so frames need no deadlines of their own.
func allowBeat(conn net.Conn) error {
	next := time.Now().Add(heartbeat)
	return errors.Join(conn.SetReadDeadline(next), conn.SetWriteDeadline(next.Add(writePatience)))
}

func (f *feed) write(text []byte) error {
	_, err := f.conn.Write(text) // whole, though a beat may be written at the same time
	return err
}

// run sends frames until the stream or its reader has gone.
func (f *feed) run(ctx context.Context, log *slog.Logger, done func()) {
	defer func() {
		if cause := recover(); cause != nil {
			log.ErrorContext(ctx, "a frame could not be drawn", "cause", cause, "stack", string(debug.Stack()))
		}
		f.stream.Close()
		done()
		_ = f.conn.Close()
	}()
	go f.attend()
	for frame := range f.stream.Frames {
		if encoded("data: ", f.render(frame), "\n", f.write) != nil {
			return
		}
	}
}

// attend sends the beats, and ends the stream when the reader hangs up. A reader has nothing to say.
func (f *feed) attend() {
	defer f.stream.Close()
	for anything := make([]byte, 1); allowBeat(f.conn) == nil; {
		if _, err := f.conn.Read(anything); !errors.Is(err, os.ErrDeadlineExceeded) || f.write([]byte(f.beat)) != nil {
			return
		}
	}
}
