package room

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/store"
)

// The causes of an entry in a match's log.
const (
	ByPerson  = "person"
	ByBot     = "bot"
	Timeout   = "timeout"
	Conceded  = "conceded"
	Abandoned = "abandoned"
	Goal      = "goal" // a scenario's rival yields, as the learner has reached it
)

// A play is a match and its log. All the rest follows from those.
type play struct {
	*dw.Match
	info  dw.Info
	start store.Match
	log   []store.Move
	asked [dw.MaxSeats]asking

	telling telling
}

// An asking is the start of a seat's decision. It changes when the seat moves or
// comes to move, and so not with the moves that others make alongside it.
type asking struct {
	seq  int
	time int64
}

func newPlay(start store.Match, match *dw.Match) *play {
	p := &play{Match: match, info: match.Game().Info(), start: start}
	for seat := range p.asked {
		p.asked[seat].time = start.Started
	}
	return p
}

// replay rebuilds a match, under the revision of the game that dealt it.
func replay(h *store.History, revisions []dw.Game) (*play, error) {
	match, err := dw.Replay(h.Opening, revisions...)
	if err != nil {
		return nil, err
	}
	p := newPlay(h.Match, match)
	if err := p.extend(h.Log); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *play) extend(log []store.Move) error {
	for _, entry := range log {
		if entry.Seq != p.Len()+1 {
			return fmt.Errorf("move %d is missing from the log", p.Len()+1)
		}
		if err := p.apply(entry); err != nil {
			return fmt.Errorf("move %d cannot be played: %w", entry.Seq, err)
		}
	}
	return nil
}

// apply plays an entry, or changes nothing.
func (p *play) apply(entry store.Move) (err error) {
	seat, waiting := dw.Seat(entry.Seat), p.ToMove()
	if entry.Cause == Conceded || entry.Cause == Abandoned || entry.Cause == Goal {
		err = p.Concede(seat)
	} else {
		err = p.Play(seat, entry.Moves...)
	}
	if err != nil {
		return err
	}
	for asked := range (p.ToMove()&^waiting | dw.Only(seat)).All() {
		p.asked[asked] = asking{p.Len(), entry.Made}
	}
	p.log = append(p.log, entry)
	return nil
}

// prompt names a seat's decision, or is "" if it has none to make.
func (r *room) prompt(seat dw.Seat) string {
	if r.play == nil || seat == dw.NoSeat || !r.play.ToMove().Has(seat) {
		return ""
	}
	return strconv.Itoa(r.Round) + "." + strconv.Itoa(int(seat)) + "." + strconv.Itoa(r.play.asked[seat].seq)
}

// enter plays an entry and commits it.
func (r *room) enter(ctx context.Context, seat dw.Seat, cause, request string, moves ...string) error {
	entry := store.Move{Seq: r.play.Len() + 1, Seat: int(seat), Request: request, Moves: moves, Cause: cause, Made: r.hall.clock.now()}
	if err := r.play.apply(entry); err != nil {
		return err
	}
	if err := r.commit(ctx, store.Change{Move: &entry}); err != nil {
		return err
	}
	return r.endAtGoal(ctx)
}

// An Answer is a seat's reply to a prompt.
type Answer struct {
	ID     string
	Prompt string
	Moves  []string
	Seat   *dw.Seat // if it is given, it must be the token's
}

// Move plays an answer, all of it or none. One that was played before succeeds again.
func (h *Hall) Move(ctx context.Context, c Caller, a Answer) (*Frame, error) {
	return h.seated(ctx, c, func(ctx context.Context, r *room, seat dw.Seat) error {
		if err := a.check(seat); err != nil {
			return err
		} else if r.play == nil {
			return errNotStarted
		}
		if at := slices.IndexFunc(r.play.log, func(m store.Move) bool { return m.Request == a.ID && m.Seat == int(seat) }); at >= 0 {
			if !slices.Equal(r.play.log[at].Moves, a.Moves) {
				return dw.Errorf(ReusedID, "the id %q was used for other moves; give each request its own", a.ID)
			}
			return nil
		}
		switch {
		case r.play.Over():
			return r.play.CheckTurn(seat)
		case a.Prompt != r.prompt(seat):
			return dw.Errorf(StalePrompt, "the prompt %.40q is not this seat's current one; get the frame again", a.Prompt)
		}
		return r.enter(ctx, seat, ByPerson, a.ID, a.Moves...)
	})
}

func (a Answer) check(seat dw.Seat) error {
	switch {
	case a.Seat != nil && *a.Seat != seat:
		return dw.Errorf(WrongSeat, "this token holds seat %d, not seat %d", seat, *a.Seat)
	case a.ID == "":
		return dw.Errorf(BadRequest, `give the request an "id", so that it is safe to repeat`)
	case len(a.Moves) == 0 || len(a.Moves) > maxBatch:
		return dw.Errorf(BadRequest, `"moves" must list 1 to %d moves`, maxBatch)
	}
	return checkID(a.ID)
}

// Concede gives up the match of a round, or with 0 the latest. It is safe to repeat.
func (h *Hall) Concede(ctx context.Context, c Caller, round int) (*Frame, error) {
	return h.seated(ctx, c, func(ctx context.Context, r *room, seat dw.Seat) error {
		if r.play == nil {
			return errNotStarted
		} else if round != 0 && round != r.Round {
			return dw.Errorf(StalePrompt, "round %d is not the one being played", round)
		}
		if last := r.play.last(); last.Cause == Conceded && last.Seat == int(seat) {
			return nil
		}
		return r.enter(ctx, seat, Conceded, "")
	})
}

func (p *play) last() store.Move {
	if len(p.log) == 0 {
		return store.Move{}
	}
	return p.log[len(p.log)-1]
}

// Record returns the record of a room's match, if the game lets anyone have it.
func (h *Hall) Record(ctx context.Context, c Caller) (record string, err error) {
	err = h.visit(ctx, c, func(_ context.Context, r *room, _ dw.Seat) error {
		if r.play == nil {
			return errNotOver
		}
		record, err = release(r.play.Match)
		return err
	})
	return record, err
}

// release is the only way that a record leaves the server.
func release(m *dw.Match) (string, error) {
	switch info := m.Game().Info(); {
	case !m.Over():
		return "", errNotOver
	case !info.OpenRecord:
		return "", dw.Errorf(Sealed, "%s keeps its records sealed, because they show every card", info.Title)
	}
	return m.Record(), nil
}
