package room

import (
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/academy"
	"github.com/deckwright/deckwright/internal/edition"
)

// A Frame is all that one seat, or a spectator, may know of a room at one moment.
// It never changes, so it is drawn or encoded at leisure, and by several at once.
type Frame struct {
	Seq     int
	Seat    dw.Seat
	Prompt  string
	ToMove  dw.Seats
	Legal   []string
	View    dw.View
	Over    bool
	Outcome *dw.Outcome
	Room    Summary
	Coach   *academy.Coach // for the learner in a scenario

	// Its JSON has neither of these.
	Code    string
	Edition *edition.Edition

	log     dw.Log   // uncensored, and so read only in telling.go
	open    bool     // the record is, so nothing is withheld
	telling *telling // nil before the deal

	own     memo
	summary *memo // the other seats' frames share it
}

// A Summary is the room around the match.
type Summary struct {
	Game    string            `json:"game"`
	Queue   string            `json:"queue,omitempty"` // set where the seats belong to accounts
	Version int64             `json:"version"`         // grows with every change, so frames can be put in order
	Round   int               `json:"round"`           // 0 until the first deal
	Host    dw.Seat           `json:"host"`
	Hosting bool              `json:"-"` // this seat has the host's powers. It alone differs between seats
	Seats   []Presence        `json:"seats"`
	Options map[string]string `json:"options"` // those chosen from a list; any other may be a secret
	// Arranged says that the host set an option such as a position or a fixed deal.
	Arranged bool   `json:"arranged"`
	Clock    Clock  `json:"clock"`
	Now      int64  `json:"now,omitempty"`   // the server's time, where there are clocks
	Last     *Entry `json:"last,omitempty"`  // of the log
	Match    string `json:"match,omitempty"` // its id in the archive, once it is over
}

// An Entry says who made a move or conceded, and why.
type Entry struct {
	Seat  dw.Seat `json:"seat"`
	Cause string  `json:"cause"`
}

// A Presence is who holds a seat. Times are the server's, in milliseconds since 1970.
type Presence struct {
	Open      bool   `json:"open"`
	Name      string `json:"name,omitempty"`
	Bot       string `json:"bot,omitempty"`
	Connected bool   `json:"connected"`
	Again     bool   `json:"again,omitempty"`
	Deadline  int64  `json:"deadline,omitempty"`  // for its decision
	ReturnBy  int64  `json:"return_by,omitempty"` // or it abandons the match
	Account   string `json:"-"`
}

// undealt is the view before there are cards.
type undealt struct{}

func (undealt) Sight() *dw.Sight { return nil }

// frame is made once for each seat and change, however many streams and replies carry it.
func (r *room) frame(seat dw.Seat) *Frame {
	if r.frames[seat+1] == nil {
		r.frames[seat+1] = r.newFrame(seat)
	}
	return r.frames[seat+1]
}

func (r *room) newFrame(seat dw.Seat) *Frame {
	f := &Frame{Seat: seat, Prompt: r.prompt(seat), Legal: []string{}, View: undealt{}, Code: r.code, Edition: r.edition()}
	if at := slices.IndexFunc(r.frames[:], func(other *Frame) bool { return other != nil }); at >= 0 {
		f.Room, f.summary = r.frames[at].Room, r.frames[at].summary
	} else {
		f.Room, f.summary = r.summary(f.Edition.Game.Info()), new(memo)
	}
	f.Room.Hosting = r.Terms == nil && r.hosts(seat)
	if p := r.play; p != nil {
		f.Edition = f.Edition.Under(p.info.Content)
		f.show(p.Match, p.start.ID, &p.telling)
		f.Coach = r.coach(seat)
	}
	return f
}

// Show fills in a frame that is made without a room, to be drawn, with what its seat may know of a match.
func (f *Frame) Show(m *dw.Match, id string) {
	f.summary = new(memo)
	f.show(m, id, new(telling))
}

func (f *Frame) show(m *dw.Match, id string, t *telling) {
	f.Seq, f.ToMove, f.Legal, f.View, f.Over = m.Len(), m.ToMove(), []string{}, m.View(f.Seat), m.Over()
	if f.ToMove.Has(f.Seat) {
		f.Legal = m.Legal(f.Seat)
	}
	if f.log, f.telling = m.Log().Since(0), t; f.Over {
		f.Outcome, f.Room.Match, f.open = new(m.Outcome()), id, m.Game().Info().OpenRecord
	}
}

func (r *room) summary(info dw.Info) Summary {
	clock := &r.hall.clock
	s := Summary{
		Game: r.stored.Game, Version: r.stored.Version, Round: r.Round, Host: r.Host,
		Options: map[string]string{}, Arranged: r.arranged(info), Clock: r.Clock, Seats: make([]Presence, len(r.Seats)),
	}
	for _, o := range info.Options {
		if value, set := r.Options[o.Name]; set && o.Choices != nil && !r.isDeck(o.Name) {
			s.Options[o.Name] = value
		}
	}
	if r.Terms != nil {
		s.Queue, s.Arranged = r.Terms.Queue, false
	}
	if r.play != nil && len(r.play.log) > 0 {
		s.Last = &Entry{dw.Seat(r.play.last().Seat), r.play.last().Cause}
	}
	if !r.Clock.friendly() {
		s.Now = clock.wall().UnixMilli()
	}
	for i, o := range r.Seats {
		s.Seats[i] = Presence{Open: o.open(), Name: o.Name, Bot: o.Bot, Connected: o.Connected || o.Bot != "", Again: o.Again, Account: o.Account}
		if at := r.deadline(dw.Seat(i)); at != never {
			s.Seats[i].Deadline = clock.timeOfDay(at)
		}
		if at := r.returnBy(dw.Seat(i)); at != never {
			s.Seats[i].ReturnBy = clock.timeOfDay(at)
		}
	}
	return s
}

func (s seating) isDeck(option string) bool {
	for seat := range dw.Seat(len(s.Seats)) {
		if option == deckOption(seat) {
			return true
		}
	}
	return false
}

func (s seating) arranged(info dw.Info) bool {
	return slices.ContainsFunc(info.Options, func(o dw.Option) bool {
		value, set := s.Options[o.Name]
		return set && o.Choices == nil && value != o.Default && !s.isDeck(o.Name)
	})
}
