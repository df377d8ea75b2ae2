package edition

import (
	"context"
	"slices"
	"strings"
	"sync"

	dw "github.com/deckwright/deckwright"
)

// Bots are those that a player may sit beside, the default first.
func (e *Edition) Bots() []string {
	if e.App.Bots != nil {
		return e.App.Bots
	}
	return StockBots()
}

// StockBots are the bots that can play any game, strongest first.
func StockBots() []string { return []string{"ismcts", "greedy", "random"} }

// A Shelf holds the games being served. A game may get a new edition meanwhile.
type Shelf struct {
	// Refresh, if it is set before serving, takes in what has been published since.
	Refresh func(context.Context)

	mu       sync.RWMutex
	editions []*Edition
}

// NewShelf returns a shelf of games with different ids.
func NewShelf(editions ...*Edition) *Shelf { return &Shelf{editions: editions} }

// All returns each game's current edition.
func (s *Shelf) All() []*Edition {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.editions
}

// IDs returns the games' ids.
func (s *Shelf) IDs() (ids []string) {
	for _, e := range s.All() {
		ids = append(ids, e.Pack.ID)
	}
	return ids
}

// Find returns a game's current edition.
func (s *Shelf) Find(id string) (*Edition, error) {
	for _, e := range s.All() {
		if e.Pack.ID == id {
			return e, nil
		}
	}
	return nil, dw.Errorf(dw.UnknownGame, "unknown game %.40q; choose from %s", id, strings.Join(s.IDs(), ", "))
}

// Replace swaps one edition for another.
func (s *Shelf) Replace(old, now *Edition) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.editions = slices.Clone(s.editions)
	s.editions[slices.Index(s.editions, old)] = now
}
