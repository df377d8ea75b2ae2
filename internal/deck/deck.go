// Package deck keeps accounts' decks, and says what stops one from being played.
package deck

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// The codes of this package's errors.
const (
	Unknown  = "unknown_deck"
	Bad      = "bad_deck" // it cannot be read, even as a draft
	BadName  = "bad_name"
	TooMany  = "too_many_decks"
	NotReady = "deck_not_ready"
)

// MaxName is the most characters in a deck's name.
const MaxName = 60

// A Service keeps the decks of every game that has a league.
type Service struct {
	Store   *store.Store
	Leagues map[string]*league.League // by game
	Now     func() time.Time
}

// An Owner is an account in one game, and the theme that it reads.
type Owner struct{ Account, Game, Theme string }

// A Draft is a deck to save, legal or not.
type Draft struct {
	ID   string `json:"-"`    // "" for a new one
	Name string `json:"name"` // "" for its leader's
	pack.Deck
}

// A Saved is one of an account's decks, judged as things stand.
type Saved struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Updated  time.Time `json:"updated"`
	LastUsed bool      `json:"last_used"` // of the account's decks, the latest to be played
	Verdict

	used int64
}

// League returns a game's league.
func (s *Service) League(game string) (*league.League, error) {
	if l := s.Leagues[game]; l != nil {
		return l, nil
	}
	return nil, dw.Errorf(league.NoService, "There is no online service for %.40q.", game)
}

func read(ctx context.Context, from store.Reader, who Owner) ([]Saved, error) {
	decks, err := store.List(ctx, from, func(rows *sql.Rows, d *Saved) (err error) {
		var updated int64
		if err := rows.Scan(&d.ID, &d.Name, &d.Code, &updated, &d.used); err != nil {
			return err
		}
		d.Updated = time.UnixMilli(updated).UTC()
		d.Deck, err = decklist.Decode(who.Game, d.Code)
		return err
	}, `SELECT id, name, cards, updated, used FROM decks WHERE account = $1 AND game = $2 ORDER BY created, id`, who.Account, who.Game)
	var latest *Saved
	for i := range decks {
		if decks[i].used > 0 && (latest == nil || decks[i].used > latest.used) {
			latest = &decks[i]
		}
	}
	if latest != nil {
		latest.LastUsed = true
	}
	return decks, err
}

func errUnknown(id string) error { return dw.Errorf(Unknown, "You have no deck %.40q.", id) }

// find returns a deck that has not been judged.
func find(ctx context.Context, from store.Reader, who Owner, id string) (Saved, error) {
	decks, err := read(ctx, from, who)
	if at := slices.IndexFunc(decks, func(d Saved) bool { return d.ID == id }); at >= 0 {
		return decks[at], err
	}
	return Saved{}, cmp.Or(err, errUnknown(id))
}

// List returns an account's decks, the oldest first.
func (s *Service) List(ctx context.Context, who Owner) ([]Saved, error) {
	j, err := s.judge(ctx, who)
	if err != nil {
		return nil, err
	}
	decks, err := read(ctx, s.Store, who)
	for i := range decks {
		decks[i].Verdict = j.verdict(decks[i].Deck)
	}
	return append([]Saved{}, decks...), err
}

// Get returns one of an account's decks.
func (s *Service) Get(ctx context.Context, who Owner, id string) (Saved, error) {
	j, err := s.judge(ctx, who)
	if err != nil {
		return Saved{}, err
	}
	d, err := find(ctx, s.Store, who, id)
	if err == nil {
		d.Verdict = j.verdict(d.Deck)
	}
	return d, err
}

// Save adds a deck or replaces one.
func (s *Service) Save(ctx context.Context, who Owner, d Draft) (Saved, error) {
	l, err := s.League(who.Game)
	if err != nil {
		return Saved{}, err
	}
	if d.Deck, err = tidy(d.Deck); err != nil {
		return Saved{}, err
	}
	if d.Name, err = cleanName(d.Name, cmp.Or(l.Edition().Pack.Theme(who.Theme).Look(d.Leader).Name, "Untitled")); err != nil {
		return Saved{}, err
	}
	id := cmp.Or(d.ID, strings.ToLower(rand.Text()[:12]))
	err = s.alter(ctx, who, func(tx *store.Tx) error {
		if d.ID == "" {
			return s.add(ctx, tx, l, who, id, d)
		} else if _, err := find(ctx, tx, who, id); err != nil {
			return err
		}
		_, err := tx.Exec(`UPDATE decks SET name = $1, cards = $2, updated = $3 WHERE account = $4 AND game = $5 AND id = $6`,
			d.Name, decklist.Code(who.Game, d.Deck), s.Now().UnixMilli(), who.Account, who.Game, id)
		return err
	})
	if err != nil {
		return Saved{}, err
	}
	return s.Get(ctx, who, id)
}

// alter changes an account's decks, while nothing else can and the account cannot be deleted.
func (s *Service) alter(ctx context.Context, who Owner, work func(*store.Tx) error) error {
	return s.Store.Transact(ctx, func(tx *store.Tx) error {
		if err := account.Lock(tx, who.Account); err != nil {
			return err
		} else if _, err := account.Find(ctx, tx, who.Account); err != nil {
			return err
		}
		return work(tx)
	})
}

// add does nothing if the id is taken.
func (s *Service) add(ctx context.Context, tx *store.Tx, l *league.League, who Owner, id string, d Draft) error {
	ids, err := store.List(ctx, tx, store.Column[string], `SELECT id FROM decks WHERE account = $1 AND game = $2`, who.Account, who.Game)
	if err != nil || slices.Contains(ids, id) {
		return err
	} else if len(ids) >= l.Content.MaxDecks {
		return dw.Errorf(TooMany, "You have %d decks, which is the limit. Delete one to make room.", len(ids))
	}
	_, err = tx.Exec(`INSERT INTO decks (account, game, id, name, cards, created, updated, used) VALUES ($1, $2, $3, $4, $5, $6, $6, 0)`,
		who.Account, who.Game, id, d.Name, decklist.Code(who.Game, d.Deck), s.Now().UnixMilli())
	return err
}

// Delete removes a deck. A queue or a match that has it keeps its own copy.
func (s *Service) Delete(ctx context.Context, who Owner, id string) error {
	if _, err := s.League(who.Game); err != nil {
		return err
	}
	return s.alter(ctx, who, func(tx *store.Tx) error {
		_, err := find(ctx, tx, who, id)
		if err == nil {
			_, err = tx.Exec(`DELETE FROM decks WHERE account = $1 AND game = $2 AND id = $3`, who.Account, who.Game, id)
		}
		return err
	})
}

// starterID is the id of the deck that comes with an account's starter.
const starterID = "starter"

// ChooseStarter gives an account a starter's cards, and saves the deck. It is safe to repeat.
func (s *Service) ChooseStarter(ctx context.Context, who Owner, starter string) (Saved, error) {
	l, err := s.League(who.Game)
	if err != nil {
		return Saved{}, err
	}
	purse, err := l.Bank.ChooseStarter(ctx, who.Account, starter)
	if err != nil {
		return Saved{}, err
	}
	starters := l.Bank.Starters()
	chosen := starters[slices.IndexFunc(starters, func(s pack.Starter) bool { return s.ID == purse.Starter })]
	d := Draft{Name: l.Edition().Pack.Theme(who.Theme).Word(chosen.ID), Deck: chosen.Deck}
	if err := s.alter(ctx, who, func(tx *store.Tx) error { return s.add(ctx, tx, l, who, starterID, d) }); err != nil {
		return Saved{}, err
	}
	return s.Get(ctx, who, starterID)
}

// Use notes that a deck is the one most lately played.
func Use(tx *store.Tx, who Owner, id string, now time.Time) error {
	_, err := tx.Exec(`UPDATE decks SET used = $1 WHERE account = $2 AND game = $3 AND id = $4`, now.UnixMilli(), who.Account, who.Game, id)
	return err
}

func cleanName(typed, otherwise string) (string, error) {
	name := strings.Join(strings.Fields(strings.ToValidUTF8(typed, "")), " ")
	switch {
	case name == "":
		return string([]rune(otherwise)[:min(utf8.RuneCountInString(otherwise), MaxName)]), nil
	case utf8.RuneCountInString(name) > MaxName:
		return "", dw.Errorf(BadName, "A deck's name may have at most %d characters.", MaxName)
	case strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }):
		return "", dw.Errorf(BadName, "A deck's name cannot have control characters.")
	}
	return name, nil
}

// Holding is what an account's export and deletion need.
func (s *Service) Holding() account.Holding {
	type exported struct {
		Game string `json:"game"`
		Name string `json:"name"`
		Code string `json:"code"`
		pack.Deck
	}
	return account.Holding{
		Name: "decks", Tables: []string{"decks"},
		Export: func(ctx context.Context, from store.Reader, id string) (any, error) {
			decks, err := store.List(ctx, from, func(rows *sql.Rows, d *exported) (err error) {
				scanErr := rows.Scan(&d.Game, &d.Name, &d.Code)
				d.Deck, err = decklist.Decode(d.Game, d.Code)
				return errors.Join(scanErr, err)
			}, `SELECT game, name, cards FROM decks WHERE account = $1 ORDER BY game, created, id`, id)
			return append([]exported{}, decks...), err
		},
		Delete: func(_ context.Context, tx *store.Tx, id string) error {
			_, err := tx.Exec(`DELETE FROM decks WHERE account = $1`, id)
			return err
		},
	}
}
