package server

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

func TestALongReplyIsHeldUntilItIsWhole(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	long := strings.Repeat("x", 10_000)
	srv := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		seen := &observed{ResponseWriter: w, cork: corkOf(r)}
		defer seen.cork.release(w)
		if reply(seen, http.StatusOK, long); seen.cork.held == nil || !strings.HasPrefix(seen.cork.held.String(), "HTTP/1.1 200") {
			t.Error("the reply's first piece has gone ahead")
		}
	})}
	go func() { _ = Serve(srv, listener) }()
	defer func() { _ = srv.Close() }()
	for range 2 { // on one connection
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+listener.Addr().String(), nil)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		if _ = response.Body.Close(); err != nil || string(body) != `"`+long+"\"\n" {
			t.Errorf("got %d bytes (%v)", len(body), err)
		}
	}
}
