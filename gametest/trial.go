package gametest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/probe"
)

// A trial plays one game after another and checks each. A failed check panics
// with its Failure, which run recovers along with the rules' own panics.
type trial struct {
	game   dw.Game
	config *Config
	spare  dw.State // left over from earlier games, so that careless reuse shows

	match    *dw.Match
	rand     *dw.Rand
	check    string   // the one under way, which a panic is charged to
	census   []uint16 // the faces that the game began with
	played   []step
	offered  []dw.Move // moves that were legal at some time
	twins    int
	variable int // positions where samples could differ
	constant int // those where they did not
}

type step struct {
	seat dw.Seat
	move dw.Move
}

type result struct {
	moves, twins int
	err          error
}

// deepEvery is how many moves pass, on average, between the costly checks.
const deepEvery = 5

func (t *trial) run(number int) (r result) {
	*t = trial{game: t.game, config: t.config, spare: t.spare, check: checkEnds}
	setup := t.config.Setups[number%len(t.config.Setups)]
	setup.Seed, setup.Generator = dw.SeedOf(fmt.Sprint("gametest ", number)), dw.Generator(number/7%2)
	t.rand = dw.NewRand(setup.Seed.Derive(0))
	player, err := bot.New(t.game, t.config.Bots[number/len(t.config.Setups)%len(t.config.Bots)])
	if err != nil {
		return result{err: err}
	}
	player.Seed(setup.Seed.Derive(1))
	defer func() {
		if cause := recover(); cause != nil {
			r.err = t.failure(cause)
		}
	}()
	if t.match, err = dw.Start(t.game, setup); err != nil {
		return result{err: err}
	}
	t.checkState(t.match.State())
	t.checkDeal(t.anyObserver())
	for !t.match.Over() {
		t.playMove(player)
	}
	t.checkSecrets(t.match.State(), t.anyObserver())
	t.checkVariety()
	t.checkReplay()
	return result{moves: t.match.Len(), twins: t.twins}
}

func (t *trial) failure(cause any) *Failure {
	f, ok := cause.(*Failure)
	if !ok {
		f = &Failure{Check: t.check, Message: fmt.Sprint("the rules panicked: ", cause)}
	}
	if t.match != nil {
		f.Message = fmt.Sprintf("after move %d: %s", t.match.Len(), f.Message)
		defer func() { _ = recover() }() // broken rules may not even give an outcome
		f.Record = t.match.Record()
	}
	return f
}

func (t *trial) failf(format string, args ...any) {
	panic(&Failure{Check: t.check, Message: fmt.Sprintf(format, args...)})
}

func (t *trial) anyObserver() dw.Seat { return dw.Seat(t.rand.Intn(t.match.Setup().Seats+1) - 1) }

func (t *trial) playMove(player *bot.Player) {
	if t.check = checkEnds; t.match.Len() == t.config.MaxMoves {
		t.failf("the game has not ended")
	}
	seats := slices.Collect(t.match.ToMove().All())
	seat := seats[t.rand.Intn(len(seats))]
	legal := t.checkMoves(t.match.State(), seat)
	if t.rand.Intn(deepEvery) > 0 {
		t.apply(t.choose(player, seat))
		return
	}
	observer := t.anyObserver()
	t.checkRefusal(seat, legal)
	t.checkClone(step{seat, legal[t.rand.Intn(len(legal))]}, observer)
	t.checkSecrets(t.match.State(), observer)
	next, before := t.choose(player, seat), t.match.State().Clone(nil)
	t.apply(next)
	t.checkStep(before, next, observer)
}

func (t *trial) choose(player *bot.Player, seat dw.Seat) step {
	t.check = checkSamplesFit // a bot that thinks plays in sampled worlds
	return step{seat, player.Move(t.match.State(), seat)}
}

func (t *trial) apply(next step) {
	t.check = checkEnds
	if err := t.match.Play(next.seat, t.game.FormatMove(next.move)); err != nil {
		t.check = checkMoveList
		t.failf("a listed move was refused: %v", err)
	}
	t.played = append(t.played, next)
	t.checkState(t.match.State())
}

func (t *trial) checkState(s dw.State) {
	t.check = checkConserved
	if err := inside(s).Conserved(); err != nil {
		t.failf("%v", err)
	}
	if t.census == nil {
		t.census = inside(s).Census()
	}
	if now := inside(s).Census(); !slices.Equal(now, t.census) {
		t.failf("the game began with %d cards, and now has %d or different ones", len(t.census), len(now))
	}
	seats := t.match.Setup().Seats
	if t.check = checkEnds; s.ToMove()&^dw.AllSeats(seats) != 0 {
		t.failf("a seat that does not exist is to move")
	}
	if o := s.Outcome(); o.Seats != seats || o.Winners&^dw.AllSeats(seats) != 0 {
		t.failf("the outcome %+v is not for %d seats", o, seats)
	}
	t.check = checkInvariants
	if checker, ok := s.(dw.Checker); ok {
		if err := checker.Check(); err != nil {
			t.failf("%v", err)
		}
	}
	for seat := range dw.Seat(seats) {
		if v := dw.Value(s, seat); v < 0 || v > dw.BestValue {
			t.failf("Value(%d) is %d, outside 0 to %d", seat, v, dw.BestValue)
		}
	}
}

func (t *trial) checkMoves(s dw.State, seat dw.Seat) []dw.Move {
	t.check = checkEnds
	legal := s.Moves(seat, nil)
	if len(legal) == 0 {
		t.failf("seat %d is to move but has no move", seat)
	}
	t.check = checkMoveList
	if again := s.Moves(seat, []dw.Move{0}); len(again) == 0 || !slices.Equal(again[1:], legal) {
		t.failf("Moves does not append the same moves in the same order each time")
	}
	if len(slices.Compact(slices.Sorted(slices.Values(legal)))) < len(legal) {
		t.failf("a move is listed twice: %s", t.spell(legal))
	}
	if cards, ok := s.(dw.CardMover); ok {
		var playable []dw.Move
		for set, i := cards.Playable(seat), 0; i < set.Len(); i++ {
			playable = append(playable, dw.Move(s.Piles().Nth(set, i)))
		}
		if !slices.Equal(playable, legal) {
			t.failf("Playable gives %s, but Moves gives %s", t.spell(playable), t.spell(legal))
		}
	}
	t.check = checkNotation
	for _, move := range legal {
		text := t.game.FormatMove(move)
		if back, err := t.game.ParseMove(text); err != nil || back != move || text != strings.Join(strings.Fields(text), " ") {
			t.failf("move %#x is written %q, which reads back as %#x (error: %v)", move, text, back, err)
		}
	}
	t.offered = append(t.offered, legal[t.rand.Intn(len(legal))])
	return legal
}

func (t *trial) spell(moves []dw.Move) string {
	texts := make([]string, len(moves))
	for i, move := range moves {
		texts[i] = t.game.FormatMove(move)
	}
	return strings.Join(texts, ", ")
}

func inside(s dw.State) probe.Piles { return probe.Open(s.Piles()) }

// appearance is all that a seat is sent about a state.
func (t *trial) appearance(s dw.State, seat dw.Seat) string {
	text, err := json.Marshal(struct {
		ToMove dw.Seats
		View   dw.View
	}{s.ToMove(), s.View(seat)})
	if err != nil {
		t.failf("the view cannot be written as JSON: %v", err)
	}
	if seat != dw.NoSeat && s.ToMove().Has(seat) {
		return string(text) + "\nlegal: " + t.spell(s.Moves(seat, nil))
	}
	return string(text)
}

// substance is a state's secrets and result, leaving memory out.
func substance(s dw.State) string {
	future := *s.Piles().Rand()
	return fmt.Sprintln(inside(s).Deal(), s.ToMove(), s.Outcome(), future.Uint64())
}

func (t *trial) fingerprint(s dw.State, seat dw.Seat) string {
	return substance(s) + t.appearance(s, seat)
}

// same fails, quoting where two texts part.
func (t *trial) same(a, b, complaint string, args ...any) {
	if a == b {
		return
	}
	at := 0
	for at < min(len(a), len(b)) && a[at] == b[at] {
		at++
	}
	around := func(s string) string { return s[max(0, at-50):min(len(s), at+50)] }
	t.failf("%s:\n\t%q\n\t%q", fmt.Sprintf(complaint, args...), around(a), around(b))
}
