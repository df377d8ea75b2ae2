package gametest

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

// strayMove returns a move that was legal earlier but is not now, if there is one.
func (t *trial) strayMove(legal []dw.Move) (dw.Move, bool) {
	for range 8 {
		if move := t.offered[t.rand.Intn(len(t.offered))]; !slices.Contains(legal, move) {
			return move, true
		}
	}
	return 0, false
}

func (t *trial) checkRefusal(seat dw.Seat, legal []dw.Move) {
	t.check = checkIllegalMoves
	attempts := [][]string{{"?no such move?"}, {t.game.FormatMove(legal[0]), "?no such move?"}}
	if move, ok := t.strayMove(legal); ok {
		attempts = append(attempts, []string{t.game.FormatMove(move)})
	}
	before, length := t.fingerprint(t.match.State(), seat), t.match.Len()
	for _, moves := range attempts {
		if t.match.Play(seat, moves...) == nil || t.match.Len() != length {
			t.failf("%q is not legal for seat %d, but was played", moves, seat)
		}
	}
	if after := t.fingerprint(t.match.State(), seat); after != before {
		t.checkClone(step{seat, legal[0]}, seat) // a batch is tried on a clone, which may be the culprit
		t.check = checkIllegalMoves
		t.same(before, after, "refusing %q changed the game", attempts)
	}
}

func (t *trial) checkClone(next step, observer dw.Seat) {
	t.check = checkClones
	s := t.match.State()
	before := t.fingerprint(s, observer)
	t.spare = s.Clone(t.spare)
	t.same(before, t.fingerprint(t.spare, observer), "a clone differs from its original")
	grandchild := t.spare.Clone(nil)
	t.spare.Apply(next.seat, next.move, nil)
	t.same(before, t.fingerprint(s, observer), "a move in a clone changed its original")
	t.same(before, t.fingerprint(grandchild, observer), "a move changed an earlier clone")
}

func (t *trial) checkReplay() {
	t.check = checkReplays
	want := substance(t.match.State())
	again, err := dw.Replay(t.match.Record(), t.game)
	if err != nil {
		t.failf("the record does not replay: %v", err)
	}
	t.same(want, substance(again.State()), "the record replays to another game")

	setup := t.match.Setup()
	setup.Forgetful = dw.Everyone
	if t.spare, err = t.game.New(setup, t.spare, nil); err != nil {
		t.failf("the setup is refused the second time: %v", err)
	}
	for _, next := range t.played {
		if !t.spare.ToMove().Has(next.seat) || !slices.Contains(t.spare.Moves(next.seat, nil), next.move) {
			t.failf("in a reused state with no log and no memory, %s is not legal", t.game.FormatMove(next.move))
		}
		t.spare.Apply(next.seat, next.move, nil)
	}
	t.same(want, substance(t.spare), "a reused state with no log and no memory plays another game")
	t.checkTranscript()
}

func (t *trial) checkTranscript() {
	scribe, ok := t.game.(dw.Transcriber)
	if !ok {
		return
	}
	text, err := scribe.Transcribe(t.match)
	if err != nil {
		return // a notation need not cover every setup
	}
	t.check = checkNotation
	again, err := dw.Replay(text, t.game)
	if err != nil {
		t.failf("the game's own notation does not replay: %v\n%s", err, text)
	}
	t.same(inside(t.match.State()).Deal(), inside(again.State()).Deal(), "the game's own notation replays to other cards")
	rewritten, _ := scribe.Transcribe(again)
	t.same(text, rewritten, "the game's own notation does not round-trip")
}
