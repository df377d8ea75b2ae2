// Package mailtest gives tests a real SMTP server on loopback.
package mailtest

import (
	"errors"
	"io"
	"mime"
	"mime/quotedprintable"
	"net"
	netmail "net/mail"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"github.com/deckwright/deckwright/internal/mail"
)

// The only name and password that a server takes.
const user, password = "postmaster", "franked"

// A Server keeps what it is sent.
type Server struct {
	// URL is for serve's --smtp.
	URL string

	mu       sync.Mutex
	unread   []Message
	refusals []error
}

// A Message is a letter as it arrived.
type Message struct{ From, To, Subject, Text string }

// Link returns the first link in a message.
func (m Message) Link() string { return regexp.MustCompile(`\S*/\S+\?token=\w+`).FindString(m.Text) }

// Token returns the token in that link.
func (m Message) Token() string {
	_, token, _ := strings.Cut(m.Link(), "?token=")
	return token
}

// Start starts a server, which stops when the test ends.
func Start(t *testing.T, adjust ...func(*smtp.Server)) *Server {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{URL: "smtp://" + user + ":" + password + "@" + listener.Addr().String()}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &session{server: s}, nil }))
	server.Domain, server.AllowInsecureAuth = "localhost", true
	for _, change := range adjust {
		change(server)
	}
	go func() { _ = server.Serve(listener) }() // it ends by being closed
	t.Cleanup(func() { _, _ = server.Close(), listener.Close() })
	return s
}

// Config sends a post's letters here.
func (s *Server) Config() mail.Config {
	server, _ := mail.ParseServer(s.URL) // it is well formed
	return mail.Config{SMTP: server, From: "Cards <cards@example.org>", Pause: time.Millisecond}
}

// Refuse has the next letters refused, one with each SMTP status.
func (s *Server) Refuse(statuses ...int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, status := range statuses {
		s.refusals = append(s.refusals, &smtp.SMTPError{Code: status, Message: "not now"})
	}
}

// Unread counts the messages that [Server.Next] has not returned.
func (s *Server) Unread() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.unread)
}

// Next waits for an address's oldest unread message.
func (s *Server) Next(t *testing.T, to string) Message {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if m, ok := s.take(to); ok {
			return m
		}
	}
	t.Fatalf("no mail came for %s", to)
	return Message{}
}

func (s *Server) take(to string) (m Message, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := slices.IndexFunc(s.unread, func(m Message) bool { return m.To == to })
	if at >= 0 {
		m = s.unread[at]
		s.unread = slices.Delete(s.unread, at, at+1)
	}
	return m, at >= 0
}

type session struct {
	server  *Server
	known   bool
	message Message
}

func (*session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, name, secret string) error {
		if s.known = name == user && secret == password; !s.known {
			return errors.New("wrong name or password")
		}
		return nil
	}), nil
}

func (s *session) Mail(from string, _ *smtp.MailOptions) error {
	if s.message.From = from; !s.known {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) (err error) {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	if s.message.To = to; len(s.server.refusals) > 0 {
		err, s.server.refusals = s.server.refusals[0], s.server.refusals[1:]
	}
	return err
}

func (s *session) Data(r io.Reader) error {
	parsed, err := netmail.ReadMessage(r)
	if err != nil {
		return err
	}
	if s.message.Subject, err = new(mime.WordDecoder).DecodeHeader(parsed.Header.Get("Subject")); err != nil {
		return err
	}
	text, err := io.ReadAll(quotedprintable.NewReader(parsed.Body))
	s.message.Text = string(text)
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.server.unread = append(s.server.unread, s.message)
	return err
}

func (s *session) Reset()      { s.message = Message{} }
func (*session) Logout() error { return nil }
