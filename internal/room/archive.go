package room

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/store"
)

func (r *room) result() *store.Result {
	p, outcome := r.play, r.play.Outcome()
	result := &store.Result{
		Match: p.start.ID, Game: r.stored.Game, Ended: r.hall.Now().UnixMilli(),
		Moves: p.Len(), Reason: outcome.Reason, Company: store.People, Record: p.Record(),
	}
	if cause := p.last().Cause; cause == Abandoned || cause == Goal {
		result.Reason = cause
	}
	for seat, o := range r.Seats {
		if o.Account != "" {
			o.Name = "" // the account's own is looked up, so that deleting it leaves none behind
		}
		result.Players = append(result.Players, store.Player{
			Name: o.Name, Bot: o.Bot, Token: o.Token, Drops: o.Drops, Score: outcome.Scores[seat], Won: outcome.Winners.Has(dw.Seat(seat)),
		})
	}
	switch {
	case r.Terms != nil:
		result.Company = store.Booked
	case r.arranged(p.Game().Info()):
		result.Company = store.Arranged
	case slices.ContainsFunc(r.Seats, func(o occupant) bool { return o.Bot != "" }) ||
		slices.ContainsFunc(p.log, func(m store.Move) bool { return m.Cause == ByBot }):
		result.Company = store.WithBots
	}
	return result
}

// A Listing is what anyone may know of a finished match. It does not name the room.
type Listing struct {
	ID      string         `json:"id"`
	Game    string         `json:"game"`
	Ended   time.Time      `json:"ended"`
	Moves   int            `json:"moves"`
	Reason  string         `json:"reason"`
	Company string         `json:"company"`
	Players []store.Player `json:"players"`
}

func listing(r store.Result) Listing {
	players := slices.Clone(r.Players)
	for i := range players {
		players[i].Token = ""
	}
	return Listing{r.Match, r.Game, time.UnixMilli(r.Ended).UTC(), r.Moves, r.Reason, r.Company, players}
}

// A Page is one page of a search.
type Page struct {
	Matches []Listing `json:"matches"`
	Next    string    `json:"next,omitempty"` // the following page comes after this match
}

const pageSize = 25

// Search lists a game's finished matches, the latest first.
func (h *Hall) Search(ctx context.Context, q store.Query) (Page, error) {
	page := Page{Matches: []Listing{}}
	if _, err := h.Games.Find(q.Game); err != nil {
		return page, err
	} else if q.After != "" && !isMatchID(q.After) {
		return page, errNoMatch
	}
	q.Limit = pageSize + 1
	results, err := h.Store.Search(ctx, q)
	if len(results) > pageSize {
		results, page.Next = results[:pageSize], results[pageSize-1].Match
	}
	for _, result := range results {
		page.Matches = append(page.Matches, listing(result))
	}
	return page, h.explain(ctx, err)
}

// Tallies sums up a game's finished matches.
func (h *Hall) Tallies(ctx context.Context, game string) ([]store.Tally, error) {
	if _, err := h.Games.Find(game); err != nil {
		return nil, err
	}
	tallies, err := h.Store.Tallies(ctx, game)
	return append([]store.Tally{}, tallies...), h.explain(ctx, err)
}

// A Finished is a match from the archive, rebuilt by verified replay.
type Finished struct {
	Listing
	Edition *edition.Edition
	Match   *dw.Match // it holds every secret
	// Seats are those whose views the caller may be shown, besides the spectator's.
	Seats dw.Seats
}

// Record returns the match's record, if the game lets anyone have it.
func (f *Finished) Record() (string, error) { return release(f.Match) }

// FalseReplay is the kind of integrity failure that the hall reports.
const FalseReplay = "record"

// Finished opens a match in the archive. Where its record is sealed, a token shows
// which seat was the caller's own.
func (h *Hall) Finished(ctx context.Context, id string, tokens ...string) (*Finished, error) {
	return h.finished(ctx, id, false, tokens)
}

// Booked is [Hall.Finished] for the match of a [Booking]. Its accounts have no names,
// and the caller says which seats may be looked from.
func (h *Hall) Booked(ctx context.Context, id string) (*Finished, error) {
	return h.finished(ctx, id, true, nil)
}

func (h *Hall) finished(ctx context.Context, id string, booked bool, tokens []string) (*Finished, error) {
	if !isMatchID(id) {
		return nil, errNoMatch
	}
	result, err := h.Store.Result(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && booked != (result.Company == store.Booked) {
		return nil, errNoMatch
	} else if err != nil {
		return nil, h.explain(ctx, err)
	}
	noteMatch(ctx, id)
	f := &Finished{Listing: listing(result)}
	if f.Edition, err = h.Games.Find(result.Game); err != nil {
		return nil, err
	}
	if f.Match, err = dw.Replay(result.Record, f.Edition.Games()...); err != nil {
		f.Edition, _ = h.Games.Latest(ctx, result.Game) // another server may have published its revision
		f.Match, err = dw.Replay(result.Record, f.Edition.Games()...)
	}
	if err != nil || !f.Match.Over() {
		h.Log.ErrorContext(ctx, "an archived match does not replay", "match", id, "error", err)
		if h.Integrity != nil {
			h.Integrity(ctx, FalseReplay, "match", id)
		}
		return nil, dw.Errorf(Broken, "this match does not replay to its recorded end, so it is not shown")
	}
	f.Edition = f.Edition.Under(f.Match.Game().Info().Content)
	for seat, p := range result.Players {
		if f.Match.Game().Info().OpenRecord || slices.ContainsFunc(tokens, func(t string) bool { return t != "" && hash(t) == p.Token }) {
			f.Seats |= dw.Only(dw.Seat(seat))
		}
	}
	return f, nil
}

// Verify replays every match of a store from its log, and checks each finished one
// against its record. It counts the matches, and those of games that are not on the shelf.
func Verify(ctx context.Context, s *store.Store, games *edition.Shelf) (replayed, foreign int, err error) {
	ids, err := s.Matches(ctx)
	if err != nil {
		return 0, 0, err
	}
	for _, id := range ids {
		history, err := s.History(ctx, id)
		if err != nil {
			return 0, 0, fmt.Errorf("match %s cannot be read: %w", id, err)
		}
		e, err := games.Find(history.Game)
		if err != nil {
			foreign++
			continue
		}
		if err := verify(ctx, s, history, e); err != nil {
			return 0, 0, dw.Errorf(dw.FalseRecord, "match %s does not replay: %v", id, err)
		}
		replayed++
	}
	return replayed, foreign, nil
}

func verify(ctx context.Context, s *store.Store, history *store.History, e *edition.Edition) error {
	p, err := replay(history, e.Games())
	if err != nil {
		return err
	}
	result, err := s.Result(ctx, history.ID)
	switch {
	case errors.Is(err, store.ErrNotFound) && !p.Over():
		return nil
	case err != nil:
		return fmt.Errorf("its result: %w", err)
	case result.Record != p.Record():
		return errors.New("its log does not lead to its record")
	}
	return nil
}
