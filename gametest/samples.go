package gametest

import (
	dw "github.com/deckwright/deckwright"
)

func (t *trial) checkSamples(s, twin dw.State, observer dw.Seat) {
	t.check = checkSamplesFit
	seed := t.match.Setup().Seed.Derive(t.rand.Uint64())
	view, r := s.View(observer), dw.NewRand(seed)
	world := t.game.Sample(view, r, nil)
	t.checkFit(s, world, view, observer)

	t.check = checkSamplesAreNew
	first := substance(world)
	t.spare = t.game.Sample(twin.View(observer), dw.NewRand(seed), t.spare)
	t.same(first, substance(t.spare), "two deals that look alike to seat %d give different samples", observer)

	t.check = checkSamplesVary
	if inside(s).Deal() == inside(twin).Deal() {
		return
	}
	t.variable++
	deal, future := inside(world).Deal(), *world.Piles().Rand()
	for range 32 {
		world = t.game.Sample(view, r, world)
		if *world.Piles().Rand() == future {
			t.failf("sampled worlds share one random future")
		}
		if inside(world).Deal() != deal {
			return
		}
	}
	t.constant++
}

func (t *trial) checkFit(s, world dw.State, view dw.View, observer dw.Seat) {
	if err := inside(s).Fits(view.Sight()); err != nil {
		t.failf("seat %d believes what is false: %v", observer, err)
	}
	if err := inside(world).Conserved(); err != nil {
		t.failf("in a sampled world, %v", err)
	}
	if err := inside(world).Fits(view.Sight()); err != nil {
		t.failf("in a world sampled for seat %d, %v", observer, err)
	}
	// A sampled world has no memory, so it is compared with a game that has none.
	bare := s.Clone(nil)
	inside(bare).Forget()
	t.same(t.appearance(bare, observer), t.appearance(world, observer), "a sampled world looks different to seat %d", observer)
	for seat := range world.ToMove().All() {
		if len(world.Moves(seat, nil)) == 0 {
			t.failf("in a sampled world, seat %d is to move but cannot: state what its turn reveals", seat)
		}
	}
}

// checkVariety allows a few constant samples, as a game may know more than its piles do.
func (t *trial) checkVariety() {
	if t.check = checkSamplesVary; t.constant >= 3 && 2*t.constant > t.variable {
		t.failf("in %d of %d positions with hidden cards, every sampled world was the same", t.constant, t.variable)
	}
}
