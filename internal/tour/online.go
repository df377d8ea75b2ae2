package tour

import (
	"slices"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/online"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
)

// The room and the archived match that the online screens show. No server has them.
const (
	RoomCode = "K7WM4Q"
	MatchID  = "2222222222222222"
)

// A party is a room that the tour sets the scene in.
type party struct {
	*guide
	match *dw.Match // nil in the lobby
	room  room.Summary
}

// online adds the screens of rooms and of the server's archive.
func (g *guide) online() error {
	e := g.real
	info := e.Game.Info()
	if info.MaxSeats == 1 {
		return nil
	}
	for _, clock := range []string{"off", "brisk", "calm"} {
		g.drawn("opening a room, with the clock "+clock, "", func(r online.Request) online.Reply {
			r.Form = map[string]string{"clock": clock}
			return online.Host(e, r)
		})
	}
	setup, err := info.Resolve(dw.Setup{Seats: info.MaxSeats, Seed: dw.SeedOf("tour")})
	if err != nil {
		return err
	}
	p := &party{guide: g, room: room.Summary{Game: e.Pack.ID, Options: map[string]string{}, Seats: make([]room.Presence, setup.Seats)}}
	for _, o := range info.Options {
		if o.Choices != nil && o.AppliesTo(setup.Seats) {
			p.room.Options[o.Name] = o.Default
		}
	}
	p.gather()
	if p.match, err = dw.Start(e.Game, setup); err != nil {
		return err
	}
	return p.play()
}

// drawn keeps an online screen.
func (g *guide) drawn(name, open string, draw func(online.Request) online.Reply) {
	g.drawnBy(name, open, func(theme string) string { return draw(online.Request{Theme: theme}).HTML })
}

// drawnBy keeps a screen that no request to the local table gives.
func (g *guide) drawnBy(name, open string, html func(theme string) string) {
	g.asking = name
	s := stop{page: parse(html(""))}
	g.screens = append(g.screens, Screen{Name: name, Open: open, Novel: g.isNovel(s) || open != "", features: s.features, draw: html})
	for _, feature := range s.features {
		g.features[feature] = true
	}
}

// show keeps the room as a seat sees it now.
func (p *party) show(name string, seat dw.Seat, shared bool, open string, refusal *dw.Error) {
	f := &room.Frame{Seat: seat, Room: p.room, Code: RoomCode, Edition: p.real}
	f.Room.Seats, f.Room.Hosting = slices.Clone(p.room.Seats), seat == 0
	if m := p.match; m != nil {
		f.Show(m, MatchID)
	}
	p.drawn(name, open, func(r online.Request) online.Reply {
		r.Refusal = refusal
		return online.Room(online.Visit{Frame: f, Site: "http://192.168.1.20:8080/", Shared: shared}, r)
	})
}

func (p *party) gather() {
	seats := p.room.Seats
	for seat := range seats {
		seats[seat] = room.Presence{Open: true}
	}
	seats[0] = room.Presence{Name: "North", Connected: true}
	if len(seats) > 2 {
		seats[2] = room.Presence{Bot: p.real.Bots()[0], Connected: true}
	}
	p.show("a room's lobby", 0, false, "", nil)
	p.show("a room's lobby, on the shared screen", dw.NoSeat, true, "", nil)
	p.room.Arranged, p.room.Clock = true, room.Clock{Decision: 30, Reconnect: 60}
	p.show("an invitation, refusing a name", dw.NoSeat, false, "", dw.Errorf(room.BadName, ""))
	p.room.Arranged, p.room.Clock = false, room.Clock{}
	for seat := range seats {
		if seats[seat].Open {
			seats[seat] = room.Presence{Name: "East-south-east by south", Connected: true}
		}
	}
}

func (p *party) play() error {
	p.room.Round = 1
	player, err := bot.New(p.real.Game, "greedy")
	if err != nil {
		return err
	}
	disrupted := false
	for m := p.match; !m.Over() && m.Len() < maxTurns; {
		if !disrupted && m.ToMove().Has(1) && m.Len() >= 2*len(p.room.Seats) {
			p.disrupt()
			disrupted = true
		}
		seat := m.ToMove().First()
		move, _ := player.Advise(m, seat) // it is to move
		if m.Play(seat, move) != nil {
			break // which is the rules gate's to report
		}
	}
	if p.match.Concede(1) == nil {
		p.room.Last = &room.Entry{Seat: 1, Cause: room.Conceded}
	}
	p.show("a room's match, ended", 0, false, "", nil)
	p.show("a room's match, ended, on the shared screen", dw.NoSeat, true, "", nil)
	p.room.Seats[0].Again = true
	p.show("a room, waiting for a rematch", 0, false, "", nil)
	p.archive(p.real)
	return nil
}

// disrupt shows the table with seat 1 to move, and all that may keep it from moving.
func (p *party) disrupt() {
	other := &p.room.Seats[1]
	before := *other
	p.show("a room's match", 1, false, "", dw.Errorf(room.StalePrompt, ""))
	p.show("a room's match, on the shared screen", dw.NoSeat, true, "", nil)
	other.Connected = false
	p.show("a room's match, with someone away", 0, false, "", nil)
	p.show("a room's match, with party open", 0, false, "party", nil)
	p.room.Clock, other.Deadline, other.ReturnBy = room.Clock{Decision: 30, Reconnect: 60}, 1, 1
	p.show("a room's match, on the clock", 0, false, "", nil)
	*other, p.room.Last = before, &room.Entry{Seat: 0, Cause: room.Timeout}
	p.show("a room's match, after a timeout", 1, false, "", nil)
	*other, p.room.Clock, p.room.Last = room.Presence{Open: true}, room.Clock{}, nil
	p.show("a room's match, with a seat open", 0, false, "", nil)
	*other = before
}

func (p *party) archive(e *edition.Edition) {
	outcome, seats := p.match.Outcome(), len(p.room.Seats)
	listing := room.Listing{ID: MatchID, Game: e.Pack.ID, Ended: time.Date(2030, 1, 1, 20, 0, 0, 0, time.UTC), Moves: p.match.Len(), Reason: room.Abandoned, Company: store.Arranged}
	for seat, held := range p.room.Seats {
		listing.Players = append(listing.Players, store.Player{Name: held.Name, Bot: held.Bot, Won: outcome.Winners.Has(dw.Seat(seat))})
	}
	tallies := []store.Tally{{Seats: seats, Company: store.People, Played: 12, Won: 5}}
	p.drawn("the server's archive", "", func(r online.Request) online.Reply {
		return online.Archive(e, r, room.Page{Matches: []room.Listing{listing}, Next: MatchID}, tallies)
	})
	p.drawn("the server's archive, empty", "", func(r online.Request) online.Reply { return online.Archive(e, r, room.Page{}, nil) })
	p.drawn("a replay from the server's archive", "", func(r online.Request) online.Reply {
		r.Page = "replay/" + MatchID + "/3/0"
		return online.Replay(&room.Finished{Listing: listing, Edition: e, Match: p.match}, r)
	})
	p.drawn("a replay that the server lacks", "", func(r online.Request) online.Reply {
		return online.NoReplay(e, r, dw.Errorf(room.UnknownMatch, ""))
	})
}
