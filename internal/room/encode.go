package room

import (
	"bytes"
	"encoding/json"
	"strconv"
	"sync"

	dw "github.com/deckwright/deckwright"
)

// Every frame has every event so far, and a move makes a frame for each seat. So events are
// encoded once for each viewer and then copied, and the room's summary once for all viewers.

// A telling is a match's events as one viewer may see them.
type telling struct {
	seat dw.Seat
	open bool // the record is, so nothing is withheld

	mu   sync.Mutex
	text []byte // the JSON of as many as have been asked for, each after a comma
	ends []int  // of each in the text
}

// telling returns a seat's, or the spectators'.
func (p *play) telling(seat dw.Seat) *telling {
	kept, open := &p.tellings[seat+1], p.info.OpenRecord && p.Over()
	if open { // they are all alike now
		kept = &p.tellings[dw.NoSeat+1]
	}
	if *kept == nil || (*kept).open != open {
		if open {
			clear(p.tellings[:])
		}
		*kept = &telling{seat: seat, open: open}
	}
	return *kept
}

func (t *telling) of(log *dw.Log) []dw.Event {
	if t.open {
		return log.Uncensored()
	}
	return log.SeenBy(t.seat)
}

// appendJSON appends the events of the match's log as it stood at some time, with commas between.
func (t *telling) appendJSON(text []byte, log *dw.Log) ([]byte, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if log.Len() > len(t.ends) {
		untold := log.Since(len(t.ends))
		events := t.of(&untold)
		for i := range events {
			longer, err := appendJSON(append(t.text, ','), &events[i])
			if err != nil {
				return nil, err
			}
			t.text, t.ends = longer, append(t.ends, len(longer))
		}
	}
	if log.Len() == 0 {
		return text, nil
	}
	return append(text, t.text[1:t.ends[log.Len()-1]]...), nil
}

// Events returns all that has happened, as the frame's seat may see it.
func (f *Frame) Events() []dw.Event {
	if f.telling == nil {
		return nil
	}
	return f.telling.of(&f.log)
}

// A memo is the JSON of an object that never changes, without its closing brace.
type memo struct {
	once sync.Once
	text []byte
	err  error
}

func (m *memo) of(object any) ([]byte, error) {
	m.once.Do(func() {
		m.text, m.err = appendJSON(nil, object)
		m.text = bytes.TrimSuffix(m.text, []byte("}"))
	})
	return m.text, m.err
}

// AppendJSON appends the frame, on one line.
func (f *Frame) AppendJSON(text []byte) ([]byte, error) {
	type fields Frame // without this method
	own, err := f.own.of((*fields)(f))
	if err != nil {
		return nil, err
	}
	summary, _ := f.summary.of(&f.Room) // plain fields always encode
	text = append(append(append(text, own...), `,"room":`...), summary...)
	text = append(strconv.AppendBool(append(text, `,"hosting":`...), f.Room.Hosting), `},"events":[`...)
	if f.telling != nil {
		text, err = f.telling.appendJSON(text, &f.log)
	}
	return append(text, "]}"...), err
}

// MarshalJSON implements [json.Marshaler].
func (f *Frame) MarshalJSON() ([]byte, error) { return f.AppendJSON(nil) }

// An appender is a writer that, unlike a [bytes.Buffer], asks for no more room than it needs.
type appender []byte

func (a *appender) Write(text []byte) (int, error) {
	*a = append(*a, text...)
	return len(text), nil
}

func appendJSON(text appender, value any) ([]byte, error) {
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(text, []byte("\n")), err
}
