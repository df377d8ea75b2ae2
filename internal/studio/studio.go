// Package studio is the work behind /studio: drafts of cards, their stages, the checks
// that they must pass, and their publication. docs/studio.md describes it.
package studio

import (
	"context"
	"log/slog"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/wake"
)

// The codes of the Studio's refusals. Content that does not bake gives [Findings] instead.
const (
	Unknown  = "not_found"
	Conflict = "conflict" // somebody else got there first
	Refused  = "refused"
)

// format is the version of the JSON in the Studio's tables.
const format = 1

// Config is what a Studio works with.
type Config struct {
	Store *store.Store
	Shelf *edition.Shelf
	// Folders has the source of games on the shelf, by id. Any other's is the one built in.
	Folders map[string]bake.Folder
	// Dev, if set, is the one game to offer, by editing its folder's files.
	Dev string
	Bus *wake.Bus
	Log *slog.Logger
	Now func() time.Time
}

// A Studio edits the games that have content.
type Studio struct {
	Config
	games []*Game

	refreshing sync.Mutex
	// Jobs take turns, on half the cores, so that matches are not kept waiting.
	turn    chan struct{}
	workers int
	life    context.Context
	end     context.CancelFunc
	jobs    sync.WaitGroup
}

// A Game is one game's content in the Studio.
type Game struct {
	*Studio
	ID, Title string
	Folder    bake.Folder

	key     string           // in the tables
	shipped *edition.Edition // as the server was started with it
	library atomic.Pointer[library]
	source  func() (*origin, error)

	loading, editing sync.Mutex
	bench            *Bench // the last one loaded
}

// Open puts what has been published on the shelf.
func Open(ctx context.Context, c Config) (*Studio, error) {
	s := &Studio{Config: c, turn: make(chan struct{}, 1), workers: max(1, runtime.GOMAXPROCS(0)/2)}
	s.life, s.end = context.WithCancel(context.Background())
	for _, e := range c.Shelf.All() {
		if e.App.Spec == nil {
			continue
		}
		g := &Game{Studio: s, ID: e.Pack.ID, Title: e.Pack.Title, key: e.Pack.ID, shipped: e}
		var given bool
		if g.Folder, given = c.Folders[g.ID]; !given {
			g.Folder = bake.Embedded(g.ID, edition.Folder(e.App))
		}
		if g.OnDisk() {
			path, _ := filepath.Abs(g.Folder.Path) // without a working folder, the path as given will do
			g.key += "@" + digest(path)
		}
		g.source = sync.OnceValues(g.readShipped)
		g.library.Store(&library{edition: e})
		s.games = append(s.games, g)
	}
	c.Shelf.Refresh = s.keepUp
	return s, s.refresh(ctx)
}

// OnDisk reports whether edits go to the game's source files.
func (g *Game) OnDisk() bool { return g.Dev == g.ID }

// Offered returns the games that can be edited.
func (s *Studio) Offered() []*Game {
	return slices.DeleteFunc(slices.Clone(s.games), func(g *Game) bool { return s.Dev != "" && !g.OnDisk() })
}

// Find returns a game that can be edited.
func (s *Studio) Find(id string) (*Game, error) {
	for _, g := range s.Offered() {
		if g.ID == id {
			return g, nil
		}
	}
	return nil, dw.Errorf(Unknown, "The Studio has no game %.40q.", id)
}

const (
	publishedTopic = "published"
	followEvery    = 2 * time.Second
)

// Run follows what other replicas publish until the context ends, and then stops this one's jobs.
func (s *Studio) Run(ctx context.Context) {
	s.Bus.Follow(ctx, publishedTopic, followEvery, func() bool {
		s.keepUp(ctx)
		return true
	})
	s.end()
	s.jobs.Wait()
}

// keepUp leaves the shelf as it is while the database is away, which others report.
func (s *Studio) keepUp(ctx context.Context) {
	if err := s.refresh(ctx); err != nil && ctx.Err() == nil {
		s.Log.DebugContext(ctx, "cannot look for new publications", "error", err)
	}
}
