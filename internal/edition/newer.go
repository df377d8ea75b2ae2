package edition

import (
	"context"
	"slices"
	"sync"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

// Next returns an edition with other content, which knows all of e's gameplay and some more.
func (e *Edition) Next(p *pack.Pack, g dw.Game, more ...dw.Game) *Edition {
	next := *e
	next.Pack, next.Game = p, g
	next.earlier = sync.OnceValue(func() []dw.Game { return slices.Concat(more, e.Games()) })
	return &next
}

// Under returns the edition as a match of some gameplay must be shown it: with that
// gameplay's numbers and rules text. Where those are not known it returns e.
func (e *Edition) Under(gameplay string) *Edition {
	if e.Former != nil && gameplay != e.Pack.GameplayHash {
		if former := e.Former(gameplay); former != nil {
			return former
		}
	}
	return e
}

// Latest is [Shelf.Find], after asking whether another server has published anything.
func (s *Shelf) Latest(ctx context.Context, id string) (*Edition, error) {
	if s.Refresh != nil {
		s.Refresh(ctx)
	}
	return s.Find(id)
}

// Knowing is [Shelf.Find] for a match of some gameplay, which another server may have
// published a moment ago.
func (s *Shelf) Knowing(ctx context.Context, id, gameplay string) (*Edition, error) {
	e, err := s.Find(id)
	if err != nil || e.Game.Info().Content == gameplay || slices.ContainsFunc(e.Games(), func(g dw.Game) bool { return g.Info().Content == gameplay }) {
		return e, err
	}
	return s.Latest(ctx, id)
}
