package deckwright

import (
	"encoding/json"
	"slices"
	"strconv"
)

// An Event is one thing that happened. It is data, not a sentence: screens put
// it into words, and digests cover it.
type Event struct {
	Move    int      `json:"move"` // the move that caused it, from 1; 0 is the deal
	Kind    string   `json:"kind"`
	Seat    Seat     `json:"seat"`
	Cards   []string `json:"cards,omitempty"`
	Unseen  int      `json:"unseen,omitempty"` // how many cards were withheld from the reader
	Numbers Numbers  `json:"numbers,omitempty"`
	Reason  string   `json:"reason,omitempty"`

	shownTo Seats
}

// Numbers are an event's named amounts, in order. They are an object in JSON.
type Numbers []Number

// A Number is a named amount.
type Number struct {
	Name  string
	Value int
}

// Get returns the named amount, or 0.
func (ns Numbers) Get(name string) int {
	for _, n := range ns {
		if n.Name == name {
			return n.Value
		}
	}
	return 0
}

// MarshalJSON implements [json.Marshaler].
func (ns Numbers) MarshalJSON() ([]byte, error) {
	byName := make(map[string]int, len(ns))
	for _, n := range ns {
		byName[n.Name] = n.Value
	}
	return json.Marshal(byName)
}

// A Log collects events. A nil Log, and the nil Event that it returns, ignore
// everything, so rules log without asking whether anyone listens.
type Log struct {
	events []Event
	move   int
}

// Add starts an event, which is public but for its cards. Finish it before
// adding the next.
func (l *Log) Add(kind string, seat Seat) *Event {
	if l == nil {
		return nil
	}
	l.events = append(l.events, Event{Move: l.move, Kind: kind, Seat: seat})
	return &l.events[len(l.events)-1]
}

// Show gives the event its cards, by name. Other seats learn only how many.
func (e *Event) Show(to Seats, cards ...string) *Event {
	if e != nil {
		e.Cards, e.shownTo = append(e.Cards, cards...), to
	}
	return e
}

// ShowCard is Show with one face.
func (e *Event) ShowCard(to Seats, l *Layout, f Face) *Event {
	if e != nil {
		e.showFace(to, l, f)
	}
	return e
}

func (e *Event) showFace(to Seats, l *Layout, f Face) {
	if e.Cards == nil { // most events have one card, which then needs no list of its own
		e.Cards, e.shownTo = l.names[f:f+1:f+1], to
		return
	}
	e.Show(to, l.names[f])
}

// ShowPile is Show with the cards of a pile.
func (e *Event) ShowPile(to Seats, p *Piles, pile Pile) *Event {
	if e != nil {
		e.showFaces(to, p, pile)
	}
	return e
}

func (e *Event) showFaces(to Seats, p *Piles, pile Pile) {
	var room [maxCards]Face
	faces := p.Faces(pile, room[:0])
	e.Cards = slices.Grow(e.Cards, len(faces))
	for _, f := range faces {
		e.Show(to, p.layout.Name(f))
	}
}

// With adds a named amount.
func (e *Event) With(name string, value int) *Event {
	if e != nil {
		e.addNumber(name, value)
	}
	return e
}

func (e *Event) addNumber(name string, value int) {
	if e.Numbers == nil {
		e.Numbers = make(Numbers, 0, 3) // few events have more
	}
	e.Numbers = append(e.Numbers, Number{name, value})
}

// Because gives the event a reason.
func (e *Event) Because(reason string) *Event {
	if e != nil {
		e.Reason = reason
	}
	return e
}

// SeenBy returns the events as a seat, or the spectator at [NoSeat], may see them.
func (l *Log) SeenBy(seat Seat) []Event {
	events := l.Uncensored()
	for i := range events {
		if e := &events[i]; !e.shownTo.Has(seat) {
			e.Cards, e.Unseen = nil, len(e.Cards)
		}
	}
	return events
}

// Uncensored returns the events with every secret in them.
func (l *Log) Uncensored() []Event { return slices.Clone(l.events) }

// Len counts the events.
func (l *Log) Len() int { return len(l.events) }

// Since returns the log without its first n events. It copies none, and may be read while the match goes on.
func (l *Log) Since(n int) Log { return Log{slices.Clip(l.events[n:]), l.move} }

// String returns the event on one line. Digests are made from this text.
func (e Event) String() string { return string(e.appendText(nil)) }

func (e *Event) appendText(text []byte) []byte {
	text = append(text, e.Kind...)
	if e.Seat != NoSeat {
		text = strconv.AppendInt(append(text, " seat="...), int64(e.Seat), 10)
	}
	for _, name := range e.Cards {
		text = append(append(text, ' '), name...)
	}
	for range e.Unseen {
		text = append(text, " ?"...)
	}
	for _, n := range e.Numbers {
		text = append(append(append(text, ' '), n.Name...), '=')
		text = strconv.AppendInt(text, int64(n.Value), 10)
	}
	if e.Reason != "" {
		text = append(append(append(text, " ("...), e.Reason...), ')')
	}
	return text
}
