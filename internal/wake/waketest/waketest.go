// Package waketest gives tests a real NATS server.
package waketest

import (
	"bufio"
	"io"
	"os/exec"
	"regexp"
	"testing"
)

// NATS is a server of a test's own, on loopback.
type NATS struct {
	program, port string
	server        *exec.Cmd
}

// StartNATS starts a server, which stops when the test ends. It skips the test in
// short mode, and where nats-server is not installed.
func StartNATS(t *testing.T) *NATS {
	t.Helper()
	if testing.Short() {
		t.Skip("NATS is not started with -short")
	}
	for _, name := range []string{"nats-server", "/usr/sbin/nats-server"} { // Debian's is off a user's PATH
		if program, err := exec.LookPath(name); err == nil {
			n := &NATS{program: program, port: "-1"} // any that is free
			t.Cleanup(n.Kill)
			n.Start(t)
			return n
		}
	}
	t.Skip("NATS is not installed: run make test, or put nats-server on PATH")
	return nil
}

// URL is the server's address, which it keeps when it is started again.
func (n *NATS) URL() string { return "nats://127.0.0.1:" + n.port }

var listening = regexp.MustCompile(`client connections on 127\.0\.0\.1:(\d+)`)

// Start starts a server that has been killed.
func (n *NATS) Start(t *testing.T) {
	t.Helper()
	n.server = exec.Command(n.program, "--addr", "127.0.0.1", "--port", n.port)
	log, _ := n.server.StderrPipe()
	if err := n.server.Start(); err != nil {
		t.Fatal(err)
	}
	var said string
	for lines := bufio.NewScanner(log); lines.Scan(); said += lines.Text() + "\n" {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			n.port = found[1]
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return
		}
	}
	t.Fatalf("nats-server did not start:\n%s", said)
}

// Kill ends the server without warning.
func (n *NATS) Kill() {
	if n.server != nil && n.server.Process != nil {
		_ = n.server.Process.Kill()
		_ = n.server.Wait()
	}
	n.server = nil
}
