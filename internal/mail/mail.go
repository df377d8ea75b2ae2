// Package mail sends letters by SMTP or, with no server to send them to, leaves them in a folder.
package mail

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	mathrand "math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	gomail "github.com/wneessen/go-mail"
)

// A Letter is plain text for one address.
type Letter struct{ To, Subject, Text string }

// Config says how letters leave.
type Config struct {
	SMTP   *Server // if nil, each is written to the outbox
	Outbox string
	From   string
	// Pause is the wait before a second try. The third waits four times as long, and the first a small part of it.
	Pause time.Duration
}

// A Post sends letters in the background, so that a reply takes no longer for having caused one.
type Post struct {
	Config
	log     *slog.Logger
	waiting chan struct{}
	sending chan struct{}
	under   sync.WaitGroup

	closed context.Context
	hurry  context.CancelFunc
}

const (
	maxWaiting = 1000
	maxSending = 4
	tries      = 3
	patience   = 20 * time.Second
)

// NewPost returns a post.
func NewPost(c Config, log *slog.Logger) *Post {
	c.From, c.Pause = cmp.Or(c.From, "Deckwright <no-reply@localhost>"), cmp.Or(c.Pause, 15*time.Second)
	p := &Post{Config: c, log: log, waiting: make(chan struct{}, maxWaiting), sending: make(chan struct{}, maxSending)}
	p.closed, p.hurry = context.WithCancel(context.Background())
	return p
}

// Send returns at once. A letter that cannot be sent is logged, without its address or text.
func (p *Post) Send(l Letter) {
	select {
	case p.waiting <- struct{}{}:
	default:
		p.log.Error("mail was not sent", "subject", l.Subject, "cause", "too many letters are waiting")
		return
	}
	p.under.Go(func() {
		defer func() { <-p.waiting }()
		// Begun at once, the work would slow the reply, or whatever its asker sent next.
		p.rest(p.Pause/100 + mathrand.N(p.Pause/20+1))
		if err := p.persist(l); err != nil {
			p.log.Error("mail was not sent", "subject", l.Subject, "cause", strings.ReplaceAll(err.Error(), l.To, "the address"))
		}
	})
}

// Wait returns when every letter so far has been sent or given up.
func (p *Post) Wait() { p.under.Wait() }

// Close gives each waiting letter one more try.
func (p *Post) Close() {
	p.hurry()
	p.Wait()
}

func (p *Post) persist(l Letter) error {
	message := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if p.SMTP == nil {
		message.SetEncoding(gomail.NoEncoding) // so that a link can be copied from the file
	}
	if err := cmp.Or(message.From(p.From), message.To(l.To)); err != nil {
		return errors.New("an address cannot be read")
	}
	message.Subject(l.Subject)
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.SetBodyString(gomail.TypeTextPlain, l.Text)
	if p.SMTP == nil {
		return p.file(message)
	}
	for try, pause := 1, p.Pause; ; try, pause = try+1, 4*pause {
		err := p.deliver(message)
		if refusal, ok := errors.AsType[*gomail.SendError](err); err == nil || ok && refusal.ErrorCode() >= 500 || try == tries || p.closed.Err() != nil {
			return err
		}
		p.rest(pause)
	}
}

func (p *Post) rest(d time.Duration) {
	select {
	case <-time.After(d):
	case <-p.closed.Done():
	}
}

func (p *Post) deliver(message *gomail.Msg) error {
	p.sending <- struct{}{}
	defer func() { <-p.sending }()
	client, err := p.SMTP.client()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return client.DialAndSendWithContext(ctx, message)
}

// file keeps the letter from other users of the machine, since its link signs somebody in.
func (p *Post) file(message *gomail.Msg) error {
	if p.Outbox == "" {
		return errors.New("there is no SMTP server and no outbox")
	}
	if err := os.MkdirAll(p.Outbox, 0o700); err != nil {
		return err
	}
	var text bytes.Buffer
	if _, err := message.WriteTo(&text); err != nil {
		return err
	}
	path := filepath.Join(p.Outbox, fmt.Sprintf("%s-%s.eml", time.Now().UTC().Format("20060102-150405.000"), rand.Text()[:6]))
	if err := os.WriteFile(path+".part", text.Bytes(), 0o600); err != nil {
		return err
	}
	if err := os.Rename(path+".part", path); err != nil {
		return err
	}
	p.log.Warn("no SMTP server is set, so mail was left in the outbox", "file", path)
	return nil
}
