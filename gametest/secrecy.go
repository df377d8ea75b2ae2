package gametest

import (
	"fmt"
	"reflect"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/probe"
)

// Secrecy is checked with twins: copies of a game in which cards that one seat
// cannot tell apart have changed places, and the unseen cards of a secret decklist
// are other cards. That seat must see no difference.

// disguises finds other faces for cards that the observer has met in none of the states.
func (t *trial) disguises(observer dw.Seat, states ...dw.State) []probe.Disguise {
	seed := dw.NewRand(t.match.Setup().Seed.Derive(uint64(t.match.Len()))).Uint64()
	return slices.DeleteFunc(inside(states[0]).Disguises(int(observer), seed), func(d probe.Disguise) bool {
		return slices.ContainsFunc(states, func(s dw.State) bool { return !inside(s).Unmet(int(observer), d.Card) })
	})
}

// confusions pairs off cards that the observer cannot tell apart in any of the states.
func (t *trial) confusions(observer dw.Seat, states ...dw.State) (swaps []probe.Swap) {
	hidden := inside(states[0]).Hidden(int(observer))
	for len(hidden) > 1 {
		at := t.rand.Intn(len(hidden))
		a := hidden[at]
		hidden = slices.Delete(hidden, at, at+1)
		for range 4 {
			at = t.rand.Intn(len(hidden))
			swap := probe.Swap{a, hidden[at]}
			if !slices.ContainsFunc(states, func(s dw.State) bool { return !inside(s).Confusable(int(observer), swap) }) {
				swaps, hidden = append(swaps, swap), slices.Delete(hidden, at, at+1)
				break
			}
		}
	}
	return swaps
}

func twinOf(s dw.State, observer dw.Seat, swaps []probe.Swap, disguises ...probe.Disguise) dw.State {
	twin := s.Clone(nil)
	for _, d := range disguises {
		inside(twin).Disguise(int(observer), d)
	}
	for _, swap := range swaps {
		inside(twin).Exchange(int(observer), swap)
	}
	return twin
}

func eventText(log *dw.Log, observer dw.Seat) string { return fmt.Sprint(log.SeenBy(observer)) }

// checkDeal deals a twin from the start, which also catches what New copies out of the piles.
func (t *trial) checkDeal(observer dw.Seat) {
	t.check = checkSecrecy
	s, setup := t.match.State(), t.match.Setup()
	swaps := t.confusions(observer, s)
	probe.Rig(&setup, swaps)
	twin, err := dw.Start(t.game, setup)
	if err != nil || len(swaps) == 0 || twin.Over() || t.match.Over() ||
		inside(twin.State()).Deal() != inside(twinOf(s, observer, swaps)).Deal() {
		return
	}
	t.twins++
	t.same(eventText(t.match.Log(), observer), eventText(twin.Log(), observer), "the deal's events show seat %d hidden cards", observer)
	t.sameView(s, twin.State(), observer)
}

func (t *trial) sameView(s, twin dw.State, observer dw.Seat) {
	t.same(t.appearance(s, observer), t.appearance(twin, observer), "what seat %d is shown depends on hidden cards", observer)
	if !reflect.DeepEqual(s.View(observer), twin.View(observer)) {
		t.failf("seat %d's view has a field outside its JSON that depends on hidden cards", observer)
	}
}

// checkSecrets compares one position with a twin whose future is different too.
func (t *trial) checkSecrets(s dw.State, observer dw.Seat) {
	if s.ToMove() == dw.Nobody {
		return // the end may show everything
	}
	t.check = checkSecrecy
	twin := twinOf(s, observer, t.confusions(observer, s), t.disguises(observer, s)...)
	twin.Piles().Rand().Reset(t.match.Setup().Seed.Derive(2), dw.SplitMix64)
	t.sameView(s, twin, observer)
	if explainer, ok := s.(dw.Explainer); ok && observer != dw.NoSeat && s.ToMove().Has(observer) && len(t.offered) > 0 {
		if move, ok := t.strayMove(s.Moves(observer, nil)); ok {
			t.same(explainer.WhyNot(observer, move), twin.(dw.Explainer).WhyNot(observer, move),
				"the reason for refusing %s depends on hidden cards", t.game.FormatMove(move))
		}
	}
	t.checkSamples(s, twin, observer)
}

// checkStep makes the move just played in a twin, whose swapped cards stay hidden through it.
func (t *trial) checkStep(before dw.State, played step, observer dw.Seat) {
	t.check = checkSecrecy
	after := t.match.State()
	swaps := t.confusions(observer, before, after)
	if len(swaps) == 0 || t.match.Over() {
		return
	}
	disguises := t.disguises(observer, before, after)
	twin, wantDeal := twinOf(before, observer, swaps, disguises...), inside(twinOf(after, observer, swaps, disguises...)).Deal()
	var log dw.Log
	before.Apply(played.seat, played.move, &log)
	want := eventText(&log, observer) + t.appearance(before, observer)

	var got string
	for _, move := range counterparts(twin, played, observer) {
		var log dw.Log
		next := twin.Clone(nil)
		next.Apply(played.seat, move, &log)
		if next.ToMove() == dw.Nobody || inside(next).Deal() != wantDeal {
			continue
		}
		// Among copies, redrawing one card can leave the same faces as redrawing two. It is still another act.
		if move != played.move && inside(next).Watched(int(observer)) != inside(after).Watched(int(observer)) {
			continue
		}
		if got = eventText(&log, observer) + t.appearance(next, observer); got == want || move == played.move {
			break
		}
	}
	if got != "" {
		t.twins++
		t.same(want, got, "what the move shows seat %d depends on hidden cards", observer)
	}
}

// counterparts lists the moves that may do in a twin what was done in the game:
// the same move, or for another seat's secret choice, one that names another card.
func counterparts(twin dw.State, played step, observer dw.Seat) []dw.Move {
	legal := twin.Moves(played.seat, nil)
	var moves []dw.Move
	if slices.Contains(legal, played.move) {
		moves = append(moves, played.move)
	}
	if played.seat != observer {
		moves = append(moves, legal...)
	}
	return moves
}
