package room

import (
	"bytes"
	"encoding/json"
	"strconv"
	"sync"
)

// AppendJSON appends the frame, on one line. A move makes a frame for each seat, so the
// parts that frames share are encoded once.
func (f *Frame) AppendJSON(text []byte) ([]byte, error) {
	text, err := f.own.appendTo(text, f.appendOwn)
	if err != nil {
		return nil, err
	}
	text, _ = f.summary.appendTo(append(text, `,"room":`...), func(text []byte) ([]byte, error) {
		return bytes.TrimSuffix(appendPlain(text, &f.Room), []byte("}")), nil
	})
	text = append(strconv.AppendBool(append(text, `,"hosting":`...), f.Room.Hosting), `},"events":[`...)
	if f.telling != nil {
		text = bytes.TrimSuffix(f.telling.appendSeenBy(text, &f.log, f.Seat, f.open), []byte(","))
	}
	return append(text, "]}"...), nil
}

// MarshalJSON implements [json.Marshaler].
func (f *Frame) MarshalJSON() ([]byte, error) { return f.AppendJSON(nil) }

// appendOwn opens the frame, with what no other seat's shares.
func (f *Frame) appendOwn(text []byte) ([]byte, error) {
	toMove, _ := f.ToMove.MarshalJSON() // it never fails
	text = strconv.AppendInt(append(text, `{"seq":`...), int64(f.Seq), 10)
	text = strconv.AppendInt(append(text, `,"seat":`...), int64(f.Seat), 10)
	text = strconv.AppendQuote(append(text, `,"prompt":`...), f.Prompt) // it is digits and dots
	text = append(append(text, `,"to_move":`...), toMove...)
	if text = append(text, `,"legal":`...); len(f.Legal) > 0 {
		text = appendPlain(text, f.Legal)
	} else {
		text = append(text, "[]"...)
	}
	text, err := appendView(append(text, `,"view":`...), f.View)
	if text = strconv.AppendBool(append(text, `,"over":`...), f.Over); f.Outcome != nil {
		text = appendPlain(append(text, `,"outcome":`...), f.Outcome)
	} else {
		text = append(text, `,"outcome":null`...)
	}
	if f.Coach != nil {
		text = appendPlain(append(text, `,"coach":`...), f.Coach)
	}
	return text, err
}

// A memo is a part of a frame's JSON, which never changes.
type memo struct {
	once sync.Once
	text []byte
	err  error
}

// appendTo has the part written the first time, and copies it after that.
func (m *memo) appendTo(text []byte, write func([]byte) ([]byte, error)) ([]byte, error) {
	start := len(text)
	m.once.Do(func() {
		text, m.err = write(text)
		m.text = bytes.Clone(text[start:])
	})
	if len(text) == start {
		text = append(text, m.text...)
	}
	return text, m.err
}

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

// appendPlain is for the framework's own types, which always encode.
func appendPlain(text []byte, value any) []byte {
	text, _ = appendJSON(text, value)
	return text
}
