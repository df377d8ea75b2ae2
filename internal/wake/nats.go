package wake

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log/slog"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
)

// A fleet is the other replicas, reached through NATS. One goroutine makes every call to the
// client, whose lock is held while it dials or writes to a server that may not answer.
type fleet struct {
	conn      *nats.Conn // set before the first errand is run
	errands   chan func()
	heard     chan *nats.Msg
	connected atomic.Bool
	stop      chan struct{}
	running   sync.WaitGroup

	mu      sync.Mutex
	topics  map[string]string // those wanted, by subject
	changed []string          // subjects that have come or gone since the last errand

	subscriptions map[string]*nats.Subscription // by subject; the errands' own
}

// backlog is how many wake-ups may wait, each way. More are lost.
const backlog = 4096

// CheckURL returns why some text is not a list of NATS servers, or nil. It never quotes the text, which may hold a password.
func CheckURL(servers string) error {
	for server := range strings.SplitSeq(servers, ",") {
		address, err := url.Parse(strings.TrimSpace(server))
		if err != nil || address.Hostname() == "" || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, address.Scheme) {
			return errors.New("cannot read the address of NATS; it should look like nats://host:4222, or several with commas between")
		}
	}
	return nil
}

// Connect returns a bus that reaches other replicas through some NATS servers, or with ""
// one for this process alone. It does not wait for them, and tries for as long as they are down.
func Connect(servers string, log *slog.Logger) (*Bus, error) {
	if servers == "" {
		return new(Bus), nil
	} else if err := CheckURL(servers); err != nil {
		return nil, err
	}
	f := &fleet{
		errands: make(chan func(), backlog), heard: make(chan *nats.Msg, backlog), stop: make(chan struct{}),
		topics: map[string]string{}, subscriptions: map[string]*nats.Subscription{},
	}
	b := &Bus{fleet: f}
	f.running.Go(func() { f.speak(servers, log) })
	f.running.Go(func() { f.listen(b) })
	return b, nil
}

// Connected reports whether wake-ups can reach other replicas now.
func (b *Bus) Connected() bool { return b != nil && b.fleet != nil && b.fleet.connected.Load() }

// Close leaves NATS.
func (b *Bus) Close() {
	if b != nil && b.fleet != nil {
		close(b.fleet.stop)
		b.fleet.running.Wait()
	}
}

func (f *fleet) options(log *slog.Logger) []nats.Option {
	var warned atomic.Bool
	up := func(*nats.Conn) {
		f.connected.Store(true)
		warned.Store(false)
		log.Info("NATS is connected")
	}
	down := func(conn *nats.Conn, err error) {
		f.connected.Store(false)
		if !conn.IsClosed() && !warned.Swap(true) {
			log.Warn("NATS cannot be reached, so news from other replicas comes up to a second late", "error", err)
		}
	}
	return []nats.Option{
		nats.Name("deckwright"), nats.NoEcho(), nats.RetryOnFailedConnect(true), nats.IgnoreAuthErrorAbort(),
		nats.MaxReconnects(-1), nats.ReconnectWait(time.Second), nats.PingInterval(10 * time.Second), nats.FlusherTimeout(2 * time.Second),
		nats.ReconnectBufSize(-1), // by the time it is back, everyone has looked for themselves
		nats.ConnectHandler(up), nats.ReconnectHandler(up), nats.DisconnectErrHandler(down), nats.ReconnectErrHandler(down),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS lost a wake-up", "error", err) }),
	}
}

func (f *fleet) speak(servers string, log *slog.Logger) {
	var err error
	if f.conn, err = nats.Connect(servers, f.options(log)...); err != nil {
		log.Error("NATS cannot be used, so news from other replicas comes up to a second late", "error", err)
		return
	}
	defer f.conn.Close()
	for {
		select {
		case errand := <-f.errands:
			f.resubscribe()
			errand()
		case <-f.stop:
			return
		}
	}
}

func (f *fleet) listen(b *Bus) {
	for {
		select {
		case message := <-f.heard:
			f.mu.Lock()
			topic, wanted := f.topics[message.Subject]
			f.mu.Unlock()
			if wanted {
				b.deliver(topic)
			}
		case <-f.stop:
			return
		}
	}
}

// subject hides a topic, which may hold a room's code or any character.
func subject(topic string) string {
	sum := sha256.Sum256([]byte(topic))
	return "deckwright." + hex.EncodeToString(sum[:12])
}

func (f *fleet) send(errand func()) {
	select {
	case f.errands <- errand:
	default:
	}
}

func (f *fleet) publish(topic string) {
	f.send(func() { _ = f.conn.Publish(subject(topic), nil) }) // it may be lost
}

func (f *fleet) subscribe(topic string) {
	f.change(topic, func(subject string) { f.topics[subject] = topic })
}

func (f *fleet) unsubscribe(topic string) {
	f.change(topic, func(subject string) { delete(f.topics, subject) })
}

// change is not itself an errand, because it must not be lost.
func (f *fleet) change(topic string, edit func(subject string)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	edit(subject(topic))
	f.changed = append(f.changed, subject(topic))
	f.send(func() {})
}

func (f *fleet) resubscribe() {
	f.mu.Lock()
	wanted := map[string]bool{}
	for _, subject := range f.changed {
		_, wanted[subject] = f.topics[subject]
	}
	f.changed = nil
	f.mu.Unlock()
	for subject, want := range wanted {
		if held := f.subscriptions[subject]; want && held == nil {
			f.subscriptions[subject], _ = f.conn.ChanSubscribe(subject, f.heard) // it fails only once closed
		} else if !want && held != nil {
			_ = held.Unsubscribe()
			delete(f.subscriptions, subject)
		}
	}
}
