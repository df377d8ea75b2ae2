package main

import (
	"cmp"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bench/online"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/sim"
)

// OpenSpiel's Hearts, for a CPU second.
const (
	openSpielGames       = 44_000
	openSpielSimulations = 38_000
)

// With the pass drawn at random a game has 61 moves, as the baseline's does.
var anyPass = dw.Setup{Options: map[string]string{"pass": "random"}}

func (b *bench) hearts() error {
	search, err := searches()
	if err != nil {
		return err
	}
	rates, err := b.rates(b.quick(), b.games(hearts.App.Game, anyPass, "random", 200_000), steps, search, bareGames)
	if err != nil {
		return err
	}
	games, step, simulations, bare := rates[0], rates[1], rates[2], rates[3]
	plan := online.Usual(".")
	plan.Runs = b.runs
	peer, err := online.PeerGames(b.ctx, plan)
	if err != nil {
		return err
	}
	b.targets = append(b.targets,
		target{"Random Hearts games a CPU second", games, scaled(openSpielGames, step), "OpenSpiel, stated", 8, false},
		target{"The same", games, samples(peer), "boardgame.io, same run", 2000, false},
		target{"Nanoseconds for one of those games", each(games, time.Nanosecond), each(bare, time.Nanosecond), "A bare loop, same run", 2.5, true},
		target{"Hearts ISMCTS simulations a CPU second", simulations, scaled(openSpielSimulations, step), "OpenSpiel, stated", 15, false})
	b.note("Nanoseconds for a step of the scaling loop", each(step, time.Nanosecond))
	return nil
}

// searches has ismcts:1000 decide positions with 16 to 35 cards played, as the baseline's were.
func searches() (work, error) {
	g := hearts.App.Game
	random, randomErr := bot.New(g, "random")
	search, err := bot.New(g, "ismcts:1000")
	if err := cmp.Or(err, randomErr); err != nil {
		return nil, err
	}
	var positions []*dw.Match
	for deal := uint64(0); len(positions) < 300; deal++ {
		const passed = 12
		m, err := playOut(g, dw.Setup{Seed: dw.Seed{}.Derive(deal)}, random, passed+16+int(deal%20))
		if err != nil {
			return nil, err
		}
		if len(m.Legal(m.ToMove().First())) > 1 { // a forced move is not searched
			positions = append(positions, m)
		}
	}
	return func() (int, error) {
		for _, m := range positions {
			search.Move(m.State(), m.ToMove().First())
		}
		return 1000 * len(positions), nil
	}, nil
}

// playOut has one bot play every seat of a match, up to some number of moves.
func playOut(g dw.Game, setup dw.Setup, player *bot.Player, moves int) (*dw.Match, error) {
	m, err := dw.Start(g, setup)
	for err == nil && !m.Over() && m.Len() < moves {
		seat := m.ToMove().First()
		err = m.Play(seat, g.FormatMove(player.Move(m.State(), seat)))
	}
	return m, err
}

// workers goes by the time that passes, not by CPU time.
func (b *bench) workers() error {
	const games = 400_000
	var rates [2]samples
	for range b.quick() {
		for i := range rates {
			start := time.Now()
			if _, err := sim.Run(b.ctx, sim.Plan{Game: hearts.App.Game, Setup: anyPass, Bots: []string{"random"}, Games: games, Workers: i + 1}); err != nil {
				return err
			}
			rates[i] = append(rates[i], games/time.Since(start).Seconds())
		}
	}
	b.targets = append(b.targets, target{"Hearts games a second on two workers", rates[1], rates[0], "One worker, same run", 1.8, false})
	return nil
}
