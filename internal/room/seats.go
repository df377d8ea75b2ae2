package room

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/nickname"
	"github.com/deckwright/deckwright/internal/store"
)

// A Plan is a room to open. Whoever opens it is its host, in seat 0.
type Plan struct {
	Game    string
	Players int // 0 for the game's fewest
	Options map[string]string
	Clock   Clock
	Name    string
	Deck    string
	Theme   string // words the faults of the deck
}

// A Ticket is a seat. A bot's has no token.
type Ticket struct {
	Code  string  `json:"code"`
	Seat  dw.Seat `json:"seat"`
	Token string  `json:"token,omitempty"`
}

var errCodeTaken = dw.Errorf(Unavailable, "no free room code was found; try again")

// Create opens a room.
func (h *Hall) Create(ctx context.Context, p Plan) (Ticket, error) {
	token := rand.Text()
	s, err := h.furnish(p, token)
	if err != nil {
		return Ticket{}, err
	}
	code, err := h.found(ctx, p.Game, "", func(ctx context.Context, r *room) error {
		r.contact[0] = h.clock.now()
		return r.reseat(ctx, s.clone())
	})
	if err != nil {
		return Ticket{}, err
	}
	return Ticket{code, 0, token}, nil
}

// found has a new room make its first commit, under the code wished for or else any that is free.
func (h *Hall) found(ctx context.Context, game, wish string, commit func(context.Context, *room) error) (code string, err error) {
	if h.count.Add(1) > int64(h.MaxRooms) {
		h.count.Add(-1)
		return "", dw.Errorf(TooMany, "the server has its limit of %d rooms; try again when some have expired", h.MaxRooms)
	}
	for range maxRivals {
		code, wish = cmp.Or(wish, NewCode()), ""
		err = h.in(ctx, code, func(ctx context.Context, r *room) error {
			if r.stored.Version > 0 {
				return errCodeTaken
			}
			r.stored = store.Room{Code: code, Game: game}
			return commit(ctx, r)
		})
		if err == nil {
			return code, nil
		} else if !errors.Is(err, errCodeTaken) {
			break
		}
	}
	h.count.Add(-1)
	return "", err
}

func (h *Hall) furnish(p Plan, token string) (seating, error) {
	e, err := h.Games.Find(p.Game)
	if err != nil {
		return seating{}, err
	}
	setup, err := e.Game.Info().Resolve(dw.Setup{Seats: p.Players, Options: p.Options})
	name, nameErr := nickname.Clean(p.Name)
	if err := cmp.Or(err, nameErr, p.Clock.check()); err != nil {
		return seating{}, err
	}
	s := seating{Format: seatingFormat, Salt: rand.Text(), Options: setup.Options, Clock: p.Clock, Seats: make([]occupant, setup.Seats)}
	if _, err := s.deal(e.Game); err != nil { // only dealing judges an option that has no list of choices
		return s, err
	}
	s.Seats[0] = occupant{Token: hash(token), Name: name, Deck: p.Deck, Seen: h.clock.now()}
	return s, s.takeDeck(e, 0, p.Theme)
}

func (s seating) deal(g dw.Game) (*dw.Match, error) { return s.dealFrom(g, NewSeed()) }

func (s seating) dealFrom(g dw.Game, seed dw.Seed) (*dw.Match, error) {
	options := map[string]string{}
	maps.Copy(options, s.Options)
	for seat, o := range s.Seats {
		if o.Deck != "" {
			options[deckOption(dw.Seat(seat))] = o.Deck
		}
	}
	return dw.Start(g, dw.Setup{Seats: len(s.Seats), Seed: seed, Options: options})
}

// reseat commits a new seating, and deals if everyone is then ready.
func (r *room) reseat(ctx context.Context, next seating) error {
	if next.Terms != nil {
		return errReserved
	}
	if !next.Seats[next.Host].person() {
		next.Host = dw.Seat(max(0, slices.IndexFunc(next.Seats, occupant.person)))
	}
	unready := func(o occupant) bool { return o.open() || r.play != nil && o.person() && !o.Again }
	if r.playing() || slices.ContainsFunc(next.Seats, unready) || !next.Seats[next.Host].person() {
		r.seating = next
		return r.commit(ctx, store.Change{})
	}
	e, err := r.hall.Games.Latest(ctx, r.stored.Game)
	if err != nil {
		return err
	}
	match, err := next.deal(e.Game)
	if err != nil {
		return err
	}
	next.Round++
	for seat := range next.Seats {
		next.Seats[seat].Again = false
	}
	start := store.Match{ID: newMatchID(), Opening: match.Record(), Started: r.hall.clock.now()}
	r.seating, r.play = next, newPlay(start, match)
	return r.commit(ctx, store.Change{Start: &start})
}

// edition is the room's game as it is served now. A match keeps the rules that dealt it.
func (r *room) edition() *edition.Edition {
	e, _ := r.hall.Games.Find(r.stored.Game) // a room of any other game has a fault
	return e
}

// An Arrival is a person, or a bot that the host has asked for.
type Arrival struct {
	ID        string // makes the request safe to repeat; may be ""
	Name, Bot string
	Deck      string
	Theme     string   // words the faults of the deck
	Seat      *dw.Seat // nil for the first that is open
}

// Join seats an arrival. Play starts when the room is full.
func (h *Hall) Join(ctx context.Context, c Caller, a Arrival) (t Ticket, err error) {
	err = h.visit(ctx, c, func(ctx context.Context, r *room, caller dw.Seat) error {
		o, token, err := r.admit(caller, a)
		if err != nil {
			return err
		}
		if t.Code = r.code; o.person() {
			t.Token = token
		}
		if t.Seat = dw.Seat(slices.IndexFunc(r.Seats, func(held occupant) bool { return held.Token == o.Token })); t.Seat != dw.NoSeat {
			return nil
		}
		if t.Seat, err = r.place(a); err != nil {
			return err
		}
		next := r.clone()
		if o.Deck == "" && r.play != nil && o.Bot != "" {
			o.Deck = next.Seats[t.Seat].Deck
		}
		next.Seats[t.Seat] = o
		if err := next.takeDeck(r.edition(), t.Seat, a.Theme); err != nil {
			return err
		}
		r.contact[t.Seat] = o.Seen
		return r.reseat(ctx, next)
	})
	return t, err
}

// admit checks an arrival. A repeated request comes to the same token.
func (r *room) admit(caller dw.Seat, a Arrival) (o occupant, token string, err error) {
	if token = rand.Text(); a.ID != "" {
		token = hash(fmt.Sprintf("%q", []string{r.Salt, a.ID, a.Name, a.Bot}))
	}
	o = occupant{Token: hash(token), Bot: a.Bot, Deck: a.Deck, Seen: r.hall.clock.now()}
	switch {
	case a.Bot == "":
		o.Name, err = nickname.Clean(a.Name)
	case caller == dw.NoSeat:
		err = errNoToken
	case !r.hosts(caller):
		err = errNotHost
	default:
		err = checkBot(r.edition(), a.Bot)
	}
	return o, token, cmp.Or(err, checkID(a.ID))
}

// place finds an arrival's seat. The host's bot may take that of someone who has gone.
func (r *room) place(a Arrival) (dw.Seat, error) {
	if a.Seat == nil {
		if seat := slices.IndexFunc(r.Seats, occupant.open); seat >= 0 {
			return dw.Seat(seat), nil
		}
		return dw.NoSeat, dw.Errorf(RoomFull, "all %d seats are taken, but you can watch", len(r.Seats))
	}
	seat := *a.Seat
	switch err := r.checkSeat(seat); {
	case err != nil || r.Seats[seat].open():
		return seat, err
	case a.Bot == "":
		return seat, dw.Errorf(SeatTaken, "seat %d is taken", seat)
	}
	return seat, r.checkHandOver(seat)
}

func (r *room) checkSeat(seat dw.Seat) error {
	if seat < 0 || int(seat) >= len(r.Seats) {
		return dw.Errorf(dw.UnknownSeat, "there is no seat %d; the seats are 0 to %d", seat, len(r.Seats)-1)
	}
	return nil
}

var errCommitted = dw.Errorf(OnTheClock, "with clocks, seats do not change hands after the deal")

// committed holds after the end too, when a newcomer would be shown the last holder's cards.
func (r *room) committed() bool { return r.play != nil && !r.Clock.friendly() }

// checkHandOver returns why the host cannot give a seat to another, or nil.
func (r *room) checkHandOver(seat dw.Seat) error {
	switch {
	case r.committed():
		return errCommitted
	case r.playing() && r.Seats[seat].person() && r.present(seat):
		return dw.Errorf(SeatTaken, "seat %d is not empty: %s is still here", seat, r.Seats[seat].Name)
	}
	return nil
}

// hosts reports whether a seat has the host's powers. While the host is away from a
// match, so has the first person who is not, or nobody could carry it on.
func (r *room) hosts(seat dw.Seat) bool {
	if seat == r.Host || seat == dw.NoSeat {
		return seat == r.Host
	}
	first := slices.IndexFunc(r.Seats, func(o occupant) bool { return o.Connected })
	return r.play != nil && !r.present(r.Host) && dw.Seat(first) == seat
}

// Vacate opens a seat to whoever joins next: the caller's own, or for the host another.
func (h *Hall) Vacate(ctx context.Context, c Caller, seat dw.Seat) (*Frame, error) {
	return h.seated(ctx, c, func(ctx context.Context, r *room, caller dw.Seat) error {
		err := r.checkSeat(seat)
		switch {
		case err != nil || r.Seats[seat].open():
			return err
		case seat != caller && !r.hosts(caller):
			err = errNotHost
		case seat != caller:
			err = r.checkHandOver(seat)
		case r.committed():
			err = errCommitted
		}
		if err != nil {
			return err
		}
		next := r.clone()
		next.Seats[seat] = occupant{}
		return r.reseat(ctx, next)
	})
}

// Rematch asks to play again after the match of a round, or with 0 the latest. The
// cards are dealt once every person has asked.
func (h *Hall) Rematch(ctx context.Context, c Caller, round int) (*Frame, error) {
	return h.seated(ctx, c, func(ctx context.Context, r *room, seat dw.Seat) error {
		switch {
		case round != 0 && round < r.Round || r.Seats[seat].Again:
			return nil
		case r.play == nil || r.playing():
			return errNotOver
		}
		next := r.clone()
		next.Seats[seat].Again = true
		return r.reseat(ctx, next)
	})
}
