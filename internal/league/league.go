// Package league runs one game's competition: seasons, ratings, levels, and the
// settlement of matches. It opens the game's economy and live ops too.
package league

import (
	"context"
	"fmt"
	"time"

	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/liveops"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// The codes of this package's errors.
const (
	NoService     = "no_service"
	NoSeason      = "no_season"
	UnknownSeason = "unknown_season"
	BadSeason     = "bad_season"
)

// Config is what a [League] is made from.
type Config struct {
	Store   *store.Store
	Edition func() *edition.Edition // the game's current one
	Now     func() time.Time
}

// A League is one game's. Any number of replicas may each have one on the same store.
type League struct {
	Config
	Game    string
	Content *service.Content
	Bank    *economy.Bank
	Ops     *liveops.Desk
}

// Offered reports whether a game has what a league needs.
func Offered(e *edition.Edition) bool {
	_, buildsDecks := e.Game.(pack.DeckFormat)
	return buildsDecks && len(e.Service) > 0
}

// Open returns the league of a game that is [Offered] one. On a new server it begins
// the first season and publishes the content's quests, events and flags.
func Open(ctx context.Context, c Config) (*League, error) {
	e := c.Edition()
	content, err := service.Load(e.Service)
	if err != nil {
		return nil, fmt.Errorf("the service of %s cannot be used (run deckwright bake %[1]s): %w", e.Pack.ID, err)
	}
	l := &League{Config: c, Game: e.Pack.ID, Content: content}
	l.Ops = &liveops.Desk{Store: c.Store, Game: l.Game, Content: content, Edition: c.Edition, Now: c.Now}
	l.Bank = economy.New(l.Ops, func(ctx context.Context) (service.Period, error) {
		s, err := l.running(ctx)
		return s.period(), err
	})
	if err = l.Ops.Begin(ctx); err == nil {
		_, err = l.running(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the league of %s: %w", l.Game, err)
	}
	return l, nil
}
