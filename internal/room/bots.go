package room

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/edition"
)

// maxIterations caps the search that a request can ask of a bot.
const maxIterations = 5000

func checkBot(e *edition.Edition, name string) error {
	names := slices.Concat(bot.Names(e.Game), e.Bots())
	budget, searches := strings.CutPrefix(name, "ismcts:")
	if n, _ := strconv.Atoi(budget); slices.Contains(names, name) || searches && n >= 1 && n <= maxIterations && budget == strconv.Itoa(n) {
		return nil
	}
	slices.Sort(names)
	return dw.Errorf(bot.Unknown, "unknown bot %.40q; choose from %s, or ismcts:ITERATIONS up to %d", name, strings.Join(slices.Compact(names), ", "), maxIterations)
}

// A pool lets a few bots think at a time, in the order that they asked. They hold no
// room's lock meanwhile, and people's requests never pass through it.
type pool struct {
	slots chan struct{}
	pace  time.Duration

	mu     sync.Mutex
	recent map[string][]time.Duration // how long real decisions took, by game and bot
}

func newPool(size int, pace time.Duration) *pool {
	return &pool{slots: make(chan struct{}, size), pace: pace, recent: map[string][]time.Duration{}}
}

// A question is a decision, on a copy of the state.
type question struct {
	game   dw.Game
	state  dw.State
	seat   dw.Seat
	bot    string
	seed   dw.Seed
	forced bool
	shown  bool // on someone's screen
}

func (r *room) question(seat dw.Seat, name string, seed dw.Seed) question {
	state := r.play.State().Clone(nil)
	return question{r.play.Game(), state, seat, name, seed, len(state.Moves(seat, nil)) == 1, r.shown()}
}

// think returns a bot's move, and how long it took once its turn in the pool came.
func (p *pool) think(ctx context.Context, q question) (move string, took time.Duration, err error) {
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-ctx.Done():
		return "", 0, ctx.Err()
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the bot %s panicked: %v", q.bot, cause)
		}
	}()
	player, err := bot.New(q.game, q.bot)
	if err != nil {
		return "", 0, err
	}
	player.Seed(q.seed)
	start := time.Now()
	move = q.game.FormatMove(player.Move(q.state, q.seat))
	return move, time.Since(start), nil
}

// delay is how much longer to hold a move back, so that its timing says nothing of the
// bot's hand. Moves fall on a beat, and a forced one takes as long as a real one did.
func (p *pool) delay(q question, took time.Duration) time.Duration {
	beat := p.pace
	if !q.shown { // a program needs no time to follow
		beat /= 10
	}
	if beat == 0 {
		return 0
	}
	const remembered = 16
	p.mu.Lock()
	defer p.mu.Unlock()
	kind, _, _ := strings.Cut(q.bot, ":")
	key, seeming := q.game.Info().ID+" "+kind, took
	if recent := p.recent[key]; !q.forced {
		p.recent[key] = append(recent[max(0, len(recent)-remembered):], took)
	} else if len(recent) > 0 {
		seeming = max(took, recent[rand.IntN(len(recent))])
	}
	return seeming.Truncate(beat) + beat - took
}

func (r *room) awaitsBot(seat dw.Seat) bool {
	return r.play != nil && r.play.ToMove().Has(seat) && r.Seats[seat].Bot != ""
}

func (r *room) awaitedBots() (bots dw.Seats) {
	for seat := range dw.Seat(len(r.Seats)) {
		if r.awaitsBot(seat) {
			bots |= dw.Only(seat)
		}
	}
	return bots
}

// rouseBots sets thinking each bot that is to move and is not at it already, here or elsewhere.
func (r *room) rouseBots() {
	awaited := r.awaitedBots()
	r.elsewhere &= awaited
	for seat := range (awaited &^ r.thinking &^ r.elsewhere).All() {
		q, prompt := r.question(seat, r.Seats[seat].Bot, r.botSeed()), r.prompt(seat)
		r.thinking |= dw.Only(seat)
		r.hall.spawn(func() { r.playBot(q, prompt) })
	}
}

func (r *room) playBot(q question, prompt string) {
	h := r.hall
	h.Metrics.thinking.Inc()
	move, took, failure := h.bots.think(h.open, q)
	h.Metrics.thinking.Dec()
	select {
	case <-time.After(h.bots.delay(q, took)):
	case <-h.open.Done():
	}
	r.mu.Lock()
	r.thinking &^= dw.Only(q.seat)
	r.mu.Unlock()
	if h.open.Err() != nil {
		return
	}
	// After an error the room is still due, so a later tick asks again.
	_ = h.in(h.open, r.code, func(ctx context.Context, r *room) error {
		if r.prompt(q.seat) != prompt || r.Seats[q.seat].Bot != q.bot {
			r.rouseBots()
			return nil
		}
		r.elsewhere &^= dw.Only(q.seat) // whoever plays a bot's move thinks of its next
		if failure != nil {
			h.Log.ErrorContext(ctx, "a bot failed, so it plays the timeout move", "match", r.stored.Match, "error", failure)
			move = r.timeoutMove(q.seat)
		}
		return r.enter(ctx, q.seat, ByBot, "", move)
	})
}

// Hint returns the caller's frame, and the move that the game's first bot would make in it.
func (h *Hall) Hint(ctx context.Context, c Caller) (*Frame, string, error) {
	var q question
	f, err := h.seated(ctx, c, func(_ context.Context, r *room, seat dw.Seat) error {
		if r.play == nil {
			return errNotStarted
		} else if !r.Clock.friendly() {
			return dw.Errorf(OnTheClock, "there are no hints in a match with clocks")
		} else if err := r.play.CheckTurn(seat); err != nil {
			return err
		}
		q = r.question(seat, r.edition().Bots()[0], dw.SeedOf(r.prompt(seat))) // so asking twice gives one answer
		return nil
	})
	if err != nil {
		return nil, "", err
	}
	// Hints wait in a line of their own, so that a crowd of them takes one place in the bots'.
	select {
	case h.hinting <- struct{}{}:
		defer func() { <-h.hinting }()
	case <-ctx.Done():
		return nil, "", errClosing
	}
	hint, _, err := h.bots.think(ctx, q)
	if err != nil {
		h.Log.WarnContext(ctx, "no hint was given", "error", err)
	}
	return f, hint, nil
}
