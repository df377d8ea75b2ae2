package room

import (
	"sync"

	dw "github.com/deckwright/deckwright"
)

// A telling is the JSON of a match's events. Every frame has all of them so far, so each is
// encoded once and then copied. A viewer gets its own text for those that hide cards from it.
type telling struct {
	mu      sync.Mutex
	whole   []byte                  // uncensored, each followed by a comma
	starts  []int                   // of each in that text
	viewers [dw.MaxSeats + 1]viewer // the spectators first
}

type viewer struct {
	checked  int // how many events
	censored []censored
}

type censored struct {
	event int
	text  []byte
}

// appendSeenBy appends the events of the match's log as it stood at some time, each followed by a comma.
func (t *telling) appendSeenBy(text []byte, log *dw.Log, seat dw.Seat, open bool) []byte {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.extend(log)
	next := 0
	if !open {
		for _, c := range t.viewers[seat+1].censor(log, seat) {
			if c.event < log.Len() {
				text, next = append(append(text, t.span(next, c.event)...), c.text...), c.event+1
			}
		}
	}
	return append(text, t.span(next, log.Len())...)
}

func (t *telling) extend(log *dw.Log) {
	untold := log.Since(min(len(t.starts), log.Len()))
	events := untold.Uncensored()
	for i := range events {
		t.starts, t.whole = append(t.starts, len(t.whole)), appendEvent(t.whole, &events[i])
	}
}

// span is the uncensored text from one event up to another.
func (t *telling) span(from, to int) []byte {
	start := func(event int) int {
		if event == len(t.starts) {
			return len(t.whole)
		}
		return t.starts[event]
	}
	return t.whole[start(from):start(to)]
}

// censor returns every event so far that the seat may not see whole.
func (v *viewer) censor(log *dw.Log, seat dw.Seat) []censored {
	unchecked := log.Since(min(v.checked, log.Len()))
	events := unchecked.SeenBy(seat)
	for i := range events {
		if events[i].Unseen > 0 {
			v.censored = append(v.censored, censored{v.checked + i, appendEvent(nil, &events[i])})
		}
	}
	v.checked += len(events)
	return v.censored
}

func appendEvent(text []byte, e *dw.Event) []byte { return append(appendPlain(text, e), ',') }

// Events returns all that has happened, as the frame's seat may see it.
func (f *Frame) Events() []dw.Event {
	if f.open {
		return f.log.Uncensored()
	}
	return f.log.SeenBy(f.Seat)
}
