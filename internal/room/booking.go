package room

import (
	"context"
	"crypto/rand"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/academy"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// A Booking is one match whose seats are kept for accounts. It is dealt at once, its seats
// never change hands, and it stays out of the public archive.
type Booking struct {
	Game    string
	Code    string  // the room's, if it is free; otherwise any
	Rules   dw.Game // one of the game's revisions
	Options map[string]string
	Seed    dw.Seed
	Seats   []Guest
	Clock   Clock
	Terms
}

// Terms are what a booked room keeps of its booking.
type Terms struct {
	Queue string `json:"queue"`
	// So many Timeouts in a row abandon the match; 0 never do. With an IdleMove, only
	// the decisions that have it as their timeout move count, or break the row.
	Timeouts int               `json:"timeouts,omitempty"`
	IdleMove string            `json:"idle_move,omitempty"`
	Scenario *service.Scenario `json:"scenario,omitempty"`
}

// A Guest is an account or a bot, and the deck that it brings.
type Guest struct{ Account, Name, Bot, Deck string }

const (
	// bookedLife is the most that a booked room is kept after its match.
	bookedLife = 60 * 60 * second
	// devicesPerSeat is how many tokens hold a seat at once. A further one ends the oldest.
	devicesPerSeat = 8
)

var errReserved = dw.Errorf(Reserved, "this match's seats belong to accounts; they do not change hands, and it has no rematch")

// Book opens a room and deals its match. The room exists only if also succeeds, in the same
// transaction. That may run more than once, and its error must be a refusal or the store's.
func (h *Hall) Book(ctx context.Context, b Booking, also func(tx *store.Tx, code, match string) error) error {
	s := seating{Format: seatingFormat, Salt: rand.Text(), Options: b.Options, Clock: b.Clock, Round: 1, Terms: &b.Terms}
	for _, guest := range b.Seats {
		// Nobody has this token, which only keeps the seat from being open.
		s.Seats = append(s.Seats, occupant{Token: hash(rand.Text()), Account: guest.Account, Name: guest.Name, Bot: guest.Bot, Deck: guest.Deck, Seen: h.clock.now()})
	}
	_, err := h.found(ctx, b.Game, b.Code, func(ctx context.Context, r *room) error {
		match, err := s.dealFrom(b.Rules, b.Seed)
		if err != nil {
			return err
		}
		start := store.Match{ID: newMatchID(), Opening: match.Record(), Started: h.clock.now()}
		r.seating, r.play = s.clone(), newPlay(start, match)
		return r.commit(ctx, store.Change{Start: &start, Also: func(tx *store.Tx) error { return also(tx, r.code, start.ID) }})
	})
	return err
}

// CheckBot returns why a game's seat cannot be given to a bot, or nil.
func (h *Hall) CheckBot(game, name string) error {
	e, err := h.Games.Find(game)
	if err != nil {
		return err
	}
	return checkBot(e, name)
}

// Enter gives an account a token for the seat that is kept for it. The caller vouches for the
// account. If the caller's own token holds that seat already, it is the one returned.
func (h *Hall) Enter(ctx context.Context, c Caller, account string) (t Ticket, err error) {
	c.Lenient = true
	err = h.visit(ctx, c, func(ctx context.Context, r *room, held dw.Seat) error {
		seat := dw.Seat(slices.IndexFunc(r.Seats, func(o occupant) bool { return o.Account != "" && o.Account == account }))
		if t = (Ticket{r.code, seat, c.Token}); seat == dw.NoSeat {
			return dw.Errorf(WrongSeat, "no seat in this room is kept for your account")
		} else if seat == held {
			return nil
		}
		t.Token, r.seating = rand.Text(), r.clone()
		o := &r.Seats[seat]
		o.Devices = append(slices.Clone(o.Devices[max(0, len(o.Devices)-devicesPerSeat+1):]), hash(t.Token))
		r.contact[seat] = h.clock.now()
		o.Seen = r.contact[seat]
		return r.commit(ctx, store.Change{})
	})
	return t, err
}

// timeOut plays the timeout move of a seat whose time has run out, unless it has been idle too long.
func (r *room) timeOut(ctx context.Context, seat dw.Seat) error {
	move, cause := r.timeoutMove(seat), Timeout
	if t := r.Terms; t != nil && t.Timeouts > 0 && t.counts(move) && r.idledBefore(seat, t.Timeouts-1) {
		cause = Abandoned // its entry keeps the move that is not played, which tells it from a drop
	}
	return r.enter(ctx, seat, cause, "", move)
}

func (t *Terms) counts(timeoutMove string) bool { return t.IdleMove == "" || timeoutMove == t.IdleMove }

// idledBefore reports whether a seat let the last so many of its decisions that count run out.
func (r *room) idledBefore(seat dw.Seat, times int) bool {
	var since []store.Move // what it has done in person meanwhile
	for _, entry := range slices.Backward(r.play.log) {
		switch {
		case times == 0 || entry.Seat != int(seat):
		case entry.Cause != Timeout:
			since = append(since, entry)
		case r.Terms.counts(entry.Moves[0]):
			times--
		}
	}
	return times == 0 && !slices.ContainsFunc(since, func(entry store.Move) bool {
		then, err := r.play.Rewind(entry.Seq - 1)
		return err != nil || r.Terms.counts(then.Game().FormatMove(dw.TimeoutMove(then.State(), seat)))
	})
}

func (r *room) scenario() *service.Scenario {
	if r.Terms == nil {
		return nil
	}
	return r.Terms.Scenario
}

// reachedGoal reports a scenario that is cleared, but not yet over.
func (r *room) reachedGoal() bool {
	s := r.scenario()
	return s != nil && r.playing() && academy.Cleared(s, r.play.Match)
}

// endAtGoal has the rival yield once the goal is reached.
func (r *room) endAtGoal(ctx context.Context) error {
	if !r.reachedGoal() {
		return nil
	}
	return r.enter(ctx, academy.Rival, Goal, "")
}

func (r *room) botSeed() dw.Seed {
	if r.scenario() != nil {
		return academy.BotSeed(r.play.Match)
	}
	return NewSeed()
}

// coach is the advice for a scenario's learner, or nil.
func (r *room) coach(seat dw.Seat) *academy.Coach {
	if s := r.scenario(); s != nil && seat == academy.Learner {
		return academy.Advise(s, r.play.Match)
	}
	return nil
}
