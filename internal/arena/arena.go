// Package arena puts accounts into matches, and has each settled when it ends. All its
// state is in the store, so any number of replicas may pair, serve and settle at once.
package arena

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// The ways into a match.
const (
	Casual   = service.Casual
	Ranked   = service.Ranked
	Friend   = "friend"
	Practice = "practice"
	Academy  = "academy"
)

// The codes of this package's errors.
const (
	Busy              = "in_a_match"
	NotPlaying        = "not_playing"
	UnknownQueue      = "unknown_queue"
	UnknownInvitation = "unknown_invitation"
	OwnInvitation     = "own_invitation"
	UnknownScenario   = "unknown_scenario"
)

// Config is what a [Service] is made from.
type Config struct {
	Hall  *room.Hall
	Decks *deck.Service
	Log   *slog.Logger
	// Seed deals each match that has no seed of its own: [room.NewSeed], but for tests.
	Seed func() dw.Seed
}

// A Service runs the queues of every game that has a league.
type Service struct {
	Config
	store *store.Store
	now   func() time.Time

	pairing sync.Mutex // only spares the store some races, which it would decide anyway
	broken  sync.Map   // when each match that does not verify was last tried
}

// New returns a service. Its queues move as people join them, and as [Service.Tick] is called.
func New(c Config) *Service { return &Service{Config: c, store: c.Hall.Store, now: c.Hall.Now} }

// Run ticks every second until the context ends.
func (s *Service) Run(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.Tick(ctx)
		}
	}
}

// Tick settles what has ended, drops what has lapsed and pairs who it can. What fails is
// logged, and tried again by the next.
func (s *Service) Tick(ctx context.Context) {
	for _, game := range slices.Sorted(maps.Keys(s.Decks.Leagues)) {
		s.note(ctx, "settle", s.sweep(ctx, game))
		s.note(ctx, "pair", s.pair(ctx, game))
	}
}

func (s *Service) note(ctx context.Context, work string, err error) {
	if err != nil && ctx.Err() == nil {
		s.Log.ErrorContext(ctx, "cannot "+work+" now", "error", err)
	}
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func moment(ms int64) time.Time {
	if ms == 0 {
		return time.Time{}
	}
	return time.UnixMilli(ms).UTC()
}
