package arena

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/academy"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// A venue is what a queue's matches are played under, as things stand.
type venue struct {
	*league.League
	queue  string
	rules  dw.Game
	format string // "" for the default
	season int    // 0 between seasons
}

// venue refuses a queue that is closed.
func (s *Service) venue(ctx context.Context, game, queue string) (v venue, err error) {
	if v.League, err = s.Decks.League(game); err != nil {
		return v, err
	}
	e, err := s.Hall.Games.Latest(ctx, game)
	if err != nil {
		return v, err
	}
	if flag, ok := map[string]string{Ranked: service.FlagRanked, Academy: service.FlagAcademy}[queue]; ok {
		if err := v.Ops.Require(ctx, flag); err != nil {
			return v, err
		}
	}
	season, err := v.Season(ctx)
	if err != nil && (queue == Ranked || !isRefusal(err)) {
		return v, err
	}
	if v.queue, v.rules, v.season = queue, e.Game, season.Number; queue != Ranked {
		return v, nil
	}
	if v.rules, err = v.Rules(season); err == nil && service.Formats(v.rules) != nil {
		v.format = season.Format
	}
	return v, err
}

func isRefusal(err error) bool {
	_, ok := errors.AsType[*dw.Error](err)
	return ok
}

func (v venue) decks() pack.DeckFormat { return v.rules.(pack.DeckFormat) }

func (v venue) terms() deck.Terms {
	return deck.Terms{Game: v.decks(), Format: v.format, Unowned: AgainstBot(v.queue)}
}

// allows judges a deck again, since the rules may have changed while it waited.
func (v venue) allows(d pack.Deck) bool {
	return len(v.decks().JudgeDeck(d, v.format, v.Edition().Pack.Theme(""))) == 0
}

// A side is an account's engagement, or a bot and its deck.
type side struct {
	engagement
	bot string
}

// errGone is the error for an engagement that has changed since it was read.
var errGone = dw.Errorf(UnknownInvitation, "That invitation has been taken or withdrawn.")

// meet starts a match between two people, in a room of some code or with "" any.
func (s *Service) meet(ctx context.Context, v venue, code string, a, b engagement) error {
	if rand.IntN(2) == 0 {
		a, b = b, a
	}
	clocks := v.Content.Clocks
	return s.start(ctx, v, room.Booking{
		Code: code, Clock: room.Clock{Decision: clocks.DecisionSeconds, Reconnect: clocks.ReconnectSeconds},
		Terms: room.Terms{Timeouts: clocks.Timeouts, IdleMove: clocks.IdleMove},
	}, side{engagement: a}, side{engagement: b})
}

// start completes a booking. The room, the bout and each side's engagement are one transaction.
func (s *Service) start(ctx context.Context, v venue, b room.Booking, sides ...side) error {
	b.Game, b.Rules, b.Queue, b.Seed = v.Game, v.rules, v.queue, academy.Seed(b.Scenario, s.Seed)
	if v.format != "" {
		b.Options = map[string]string{"format": v.format}
	}
	var accounts []string
	for _, side := range sides {
		guest := room.Guest{Account: side.account, Bot: side.bot, Deck: v.decks().DeckOption(side.deck)}
		if side.bot == "" {
			a, err := account.Find(ctx, s.store, side.account)
			if err != nil {
				return err
			}
			guest.Name, accounts = a.Name, append(accounts, a.ID)
		}
		b.Seats = append(b.Seats, guest)
	}
	return s.Hall.Book(ctx, b, func(tx *store.Tx, code, match string) error {
		ctx := context.WithoutCancel(ctx) // the transaction may be shared with others
		if err := account.Lock(tx, accounts...); err != nil {
			return err
		}
		if err := s.openBout(tx, v, b.Scenario, code, match); err != nil {
			return err
		}
		for seat, side := range sides {
			if err := s.seat(ctx, tx, side, seat, code, match); err != nil {
				return err
			}
		}
		return nil
	})
}

// script is a scenario as a bout pins it.
type script struct {
	Format int `json:"format"`
	*service.Scenario
}

func (s *Service) openBout(tx *store.Tx, v venue, scenario *service.Scenario, code, match string) error {
	id, pinned := "", []byte{}
	if scenario != nil {
		id = scenario.ID
		pinned, _ = json.Marshal(script{service.Format, scenario}) // plain fields always encode
	}
	_, err := tx.Exec(`INSERT INTO bouts (match_id, game, code, queue, season, scenario, script, started) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		match, v.Game, code, v.queue, v.season, id, string(pinned), s.now().UnixMilli())
	return err
}

func (s *Service) seat(ctx context.Context, tx *store.Tx, side side, seat int, code, match string) error {
	now, e := s.now(), side.engagement
	var waited int64
	if e.id != "" {
		waited = now.Sub(e.Since).Milliseconds()
		if held, err := tx.Exec(`DELETE FROM engagements WHERE account = $1 AND id = $2`, e.account, e.id); err != nil {
			return err
		} else if held == 0 {
			return errGone
		}
	}
	if side.bot == "" {
		e.State, e.Since, e.Code, e.Match = Playing, now, code, match
		if err := e.write(ctx, tx); err != nil {
			return err
		}
	}
	_, err := tx.Exec(`INSERT INTO bout_seats (match_id, seat, account, bot, leader, waited) VALUES ($1, $2, $3, $4, $5, $6)`,
		match, seat, e.account, side.bot, e.deck.Leader, waited)
	return err
}
