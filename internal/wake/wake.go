// Package wake tells whoever waits, on this replica or another, to look at the database
// again. A wake-up carries nothing and may be lost, so those who wait also look by the clock.
package wake

import (
	"context"
	"slices"
	"sync"
	"time"
)

// A Bus carries wake-ups. The zero Bus carries them within one process, and a nil one loses them all.
type Bus struct {
	fleet *fleet // nil without NATS

	mu        sync.Mutex
	listeners map[string][]*listener
}

type listener struct{ woken func() }

// Ring wakes a topic's listeners on every replica. Call it after the commit. It never waits
// for NATS. A topic is any short text, such as "queue tempofront".
func (b *Bus) Ring(topic string) {
	if b != nil {
		b.deliver(topic)
		b.RingOthers(topic)
	}
}

// RingOthers is [Bus.Ring] for a change that this replica knows of already.
func (b *Bus) RingOthers(topic string) {
	if b != nil && b.fleet != nil {
		b.fleet.publish(topic)
	}
}

// Listen calls woken, which must not block, whenever a topic is rung, until it is stopped.
func (b *Bus) Listen(topic string, woken func()) (stop func()) {
	if b == nil {
		return func() {}
	}
	l := &listener{woken}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.listeners == nil {
		b.listeners = map[string][]*listener{}
	}
	if b.listeners[topic] == nil && b.fleet != nil {
		b.fleet.subscribe(topic)
	}
	b.listeners[topic] = append(b.listeners[topic], l)
	return sync.OnceFunc(func() { b.remove(topic, l) })
}

func (b *Bus) remove(topic string, l *listener) {
	b.mu.Lock()
	defer b.mu.Unlock()
	// A copy, since a delivery may be reading the list.
	b.listeners[topic] = slices.DeleteFunc(slices.Clone(b.listeners[topic]), func(other *listener) bool { return other == l })
	if len(b.listeners[topic]) > 0 {
		return
	}
	delete(b.listeners, topic)
	if b.fleet != nil {
		b.fleet.unsubscribe(topic)
	}
}

func (b *Bus) deliver(topic string) {
	b.mu.Lock()
	listeners := b.listeners[topic]
	b.mu.Unlock()
	for _, l := range listeners {
		l.woken()
	}
}

// Follow calls look at once, then whenever a topic is rung and at least once a period, until
// it returns false or the context ends. Rings that come during a look lead to one more.
func (b *Bus) Follow(ctx context.Context, topic string, period time.Duration, look func() (more bool)) {
	rung := make(chan struct{}, 1)
	defer b.Listen(topic, func() {
		select {
		case rung <- struct{}{}:
		default:
		}
	})()
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for ctx.Err() == nil && look() {
		select {
		case <-rung:
		case <-ticker.C:
		case <-ctx.Done():
		}
	}
}
