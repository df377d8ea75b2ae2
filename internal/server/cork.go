package server

import (
	"bytes"
	"context"
	"net"
	"net/http"
)

// net/http sends a reply of over 4 KB in two writes, and a write is the dearest step of a
// move. A cork holds the pieces back, so that they go as one.
type cork struct {
	*net.TCPConn
	held *bytes.Buffer // nil while writes go straight through
}

func (c *cork) Write(text []byte) (int, error) {
	if c.held != nil {
		return c.held.Write(text)
	}
	return c.TCPConn.Write(text)
}

func (c *cork) hold() {
	if c != nil && c.held == nil {
		c.held = buffers.Get().(*bytes.Buffer)
		c.held.Reset()
	}
}

// release sends a reply that was held.
func (c *cork) release(w http.ResponseWriter) {
	if c == nil || c.held == nil {
		return
	}
	_ = http.NewResponseController(w).Flush() // into a buffer, which cannot fail
	if _, err := c.TCPConn.Write(c.held.Bytes()); err != nil {
		_ = c.Close() // net/http believes that all was sent
	}
	buffers.Put(c.held)
	c.held = nil
}

type corker struct{ net.Listener }

func (l corker) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		return &cork{TCPConn: tcp}, err
	}
	return conn, err
}

type corkKey struct{}

// Serve is [http.Server.Serve], on connections that can be corked.
func Serve(srv *http.Server, listener net.Listener) error {
	srv.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, corkKey{}, conn)
	}
	return srv.Serve(corker{listener})
}

// corkOf returns a request's cork, or nil.
func corkOf(r *http.Request) *cork {
	c, _ := r.Context().Value(corkKey{}).(*cork)
	return c
}
