package sim

import (
	"strconv"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
)

// A Seating is bots at a game. With a number, it decides one whole game.
type Seating struct {
	Game  dw.Game
	Setup dw.Setup
	Bots  []string // by seat

	thinking time.Duration // the longest that its bots may fairly take over a move
}

// Seat checks a setup, and seats one bot in each seat or the same in all.
func Seat(g dw.Game, setup dw.Setup, bots []string) (*Seating, error) {
	setup, err := g.Info().Resolve(setup)
	if err != nil {
		return nil, err
	}
	if n := len(bots); n != 1 && n != setup.Seats {
		return nil, dw.Errorf(dw.BadSetup, "%d bots for %d seats: name one for each seat, or one for all", n, setup.Seats)
	}
	s := &Seating{Game: g, Setup: setup}
	s.Setup.Generator, s.Setup.Forgetful = dw.SplitMix64, dw.Everyone
	for seat := range dw.Seat(setup.Seats) {
		name := bots[int(seat)%len(bots)]
		player, err := bot.New(g, name)
		if err != nil {
			return nil, err
		}
		if player.NeedsView() {
			s.Setup.Forgetful &^= dw.Only(seat)
		}
		s.Bots, s.thinking = append(s.Bots, name), max(s.thinking, budget(name))
	}
	return s, nil
}

// budget is generous time for the search that a bot's name asks for.
func budget(name string) time.Duration {
	_, limit, _ := strings.Cut(name, ":")
	if iterations, err := strconv.Atoi(limit); err == nil {
		return time.Duration(iterations) * 5 * time.Millisecond
	}
	duration, _ := time.ParseDuration(limit) // no limit needs no time
	return duration
}

func (s *Seating) setupOf(number int) dw.Setup {
	setup := s.Setup
	setup.Seed = setup.Seed.Derive(uint64(number))
	return setup
}

// A step is a move that was made.
type step struct {
	seat dw.Seat
	move dw.Move
}

// match plays a game's moves in earnest. On an error it is as far as it got.
func (s *Seating) match(number int, steps []step) (*dw.Match, error) {
	m, err := dw.Start(s.Game, s.setupOf(number))
	for i := 0; i < len(steps) && err == nil; i++ {
		err = m.Play(steps[i].seat, s.Game.FormatMove(steps[i].move))
	}
	return m, err
}
