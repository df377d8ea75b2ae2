package arena

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// What an account may be doing.
const (
	Idle     = "idle"
	Queued   = "queued"
	Inviting = "inviting"
	Playing  = "playing"
)

// A Status is the one thing that an account is waiting for or playing.
type Status struct {
	State   string    `json:"state"`
	Game    string    `json:"game,omitempty"` // which may not be the one asked about
	Queue   string    `json:"queue,omitempty"`
	Since   time.Time `json:"since,omitzero"`
	Expires time.Time `json:"expires,omitzero"` // unless it is playing. Asking puts off a queue's
	Code    string    `json:"code,omitempty"`   // of the invitation or the room
	Match   string    `json:"match,omitempty"`
}

// An engagement is a status as it is stored.
type engagement struct {
	Status
	id      string // "" until it is stored
	account string
	deck    pack.Deck
	rating  int

	saved string // the id of the deck, while the request that brought it lasts
}

const (
	// queueLife is how long a queue keeps someone who has stopped asking.
	queueLife = 90 * time.Second
	// attention is how lately they must have asked to be paired, so that a closed tab costs no rating.
	attention = 15 * time.Second
)

var errBusy = dw.Errorf(Busy, "You are in a match already. Finish or concede it first.")

func engagements(ctx context.Context, from store.Reader, where string, args ...any) ([]engagement, error) {
	return store.List(ctx, from, func(rows *sql.Rows, e *engagement) (err error) {
		var cards string
		var since, expires int64
		if err := rows.Scan(&e.id, &e.account, &e.Game, &e.State, &e.Queue, &cards, &e.rating, &since, &expires, &e.Code, &e.Match); err != nil {
			return err
		}
		e.Since, e.Expires = moment(since), moment(expires)
		e.deck, err = decklist.Decode(e.Game, cards)
		return err
	}, `SELECT id, account, game, state, queue, cards, rating, since, expires, code, match_id FROM engagements WHERE `+where, args...)
}

func (s *Service) engagement(who deck.Owner, state, queue, saved string, d pack.Deck) engagement {
	return engagement{Status: Status{State: state, Game: who.Game, Queue: queue, Since: moment(s.now().UnixMilli())}, account: who.Account, deck: d, saved: saved}
}

// write takes the place of whatever the account was waiting for. Its account must be locked.
func (e engagement) write(ctx context.Context, tx *store.Tx) error {
	if _, err := account.Find(ctx, tx, e.account); err != nil {
		return err
	}
	if _, err := tx.Exec(`DELETE FROM engagements WHERE account = $1 AND state <> $2`, e.account, Playing); err != nil {
		return err
	}
	var expires int64
	if e.State != Playing {
		expires = e.Expires.UnixMilli()
	}
	made, err := tx.Exec(`INSERT INTO engagements (id, account, game, state, queue, cards, rating, since, expires, code, match_id)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT DO NOTHING`,
		rand.Text(), e.account, e.Game, e.State, e.Queue, decklist.Code(e.Game, e.deck), e.rating, e.Since.UnixMilli(), expires, e.Code, e.Match)
	if err != nil {
		return err
	} else if made == 0 {
		return errBusy
	}
	return deck.Use(tx, deck.Owner{Account: e.account, Game: e.Game}, e.saved, e.Since)
}

func (s *Service) wait(ctx context.Context, e engagement) error {
	return s.store.Transact(ctx, func(tx *store.Tx) error {
		if err := account.Lock(tx, e.account); err != nil {
			return err
		}
		return e.write(ctx, tx)
	})
}

// current returns an account's engagement, having settled a match that has ended.
func (s *Service) current(ctx context.Context, id string) (engagement, error) {
	idle := engagement{Status: Status{State: Idle}}
	e, err := store.First(engagements(ctx, s.store, `account = $1`, id))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return idle, nil
	case err != nil:
		return idle, err
	case e.State != Playing && !s.now().Before(e.Expires):
		return idle, nil
	case e.State == Playing && s.Decks.Leagues[e.Game] != nil:
		if over, err := s.conclude(ctx, e.Match); over || err != nil {
			return idle, err
		}
	}
	return e, nil
}

// free returns the engagement of an account that is not in a match.
func (s *Service) free(ctx context.Context, id string) (engagement, error) {
	e, err := s.current(ctx, id)
	if err == nil && e.State == Playing {
		err = errBusy
	}
	return e, err
}

// Status says what an account is doing. One that is queued must keep asking, to stay so.
func (s *Service) Status(ctx context.Context, who deck.Owner) (Status, error) {
	e, err := s.current(ctx, who.Account)
	if until := moment(s.now().Add(queueLife).UnixMilli()); err == nil && e.State == Queued && until.Sub(e.Expires) >= attention/5 {
		e.Expires = until
		err = s.store.Transact(ctx, func(tx *store.Tx) error {
			_, err := tx.Exec(`UPDATE engagements SET expires = $1 WHERE account = $2 AND id = $3`, until.UnixMilli(), e.account, e.id)
			return err
		})
	}
	return e.Status, err
}

// Leave leaves a queue, withdraws an invitation or concedes to a bot. Someone who has
// been paired meanwhile is told so, and stays in the match.
func (s *Service) Leave(ctx context.Context, who deck.Owner) error {
	err := s.store.Transact(ctx, func(tx *store.Tx) error {
		if err := account.Lock(tx, who.Account); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM engagements WHERE account = $1 AND state <> $2`, who.Account, Playing)
		return err
	})
	if err != nil {
		return err
	}
	e, err := s.current(ctx, who.Account)
	if err != nil || e.State != Playing {
		return err
	} else if !AgainstBot(e.Queue) {
		return errBusy
	}
	seat, err := s.Hall.Enter(ctx, room.Caller{Code: e.Code}, who.Account)
	if err != nil {
		return err
	}
	_, conceding := s.Hall.Concede(ctx, room.Caller{Code: e.Code, Token: seat.Token}, 0)
	if over, err := s.conclude(ctx, e.Match); over || err != nil {
		return err
	}
	return conceding
}

// AgainstBot reports whether a queue's matches are against one.
func AgainstBot(queue string) bool { return queue == Practice || queue == Academy }
