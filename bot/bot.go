// Package bot plays any game fairly. A bot is given a [Turn], which offers what
// its seat may know and nothing more, and a random source of its own.
package bot

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
)

// A Bot chooses moves. It may keep scratch space between calls, but its choice
// must depend only on the turn and the random source.
type Bot interface {
	Choose(t *Turn, r *dw.Rand) dw.Move
}

// A Roster is a game that adds bots of its own. One that takes the name of a
// standard bot replaces it.
type Roster interface {
	Bots() map[string]func() Bot
}

// A Searcher is a game that fits the standard search to itself. Every ismcts, whatever
// its budget, is then the bot that it returns.
type Searcher interface {
	FitSearch(*Search) Bot
}

// A Turn is a decision as the deciding seat sees it.
type Turn struct {
	game  dw.Game
	state dw.State
	seat  dw.Seat
	view  dw.View
	legal []dw.Move
}

// Seat returns the seat that must move.
func (t *Turn) Seat() dw.Seat { return t.seat }

// Legal returns the legal moves, which stay valid until the next turn.
func (t *Turn) Legal() []dw.Move {
	t.legal = t.state.Moves(t.seat, t.legal[:0])
	return t.legal
}

// View returns what the seat knows.
func (t *Turn) View() dw.View {
	if t.view == nil {
		t.view = t.state.View(t.seat)
	}
	return t.view
}

// Sample returns a world that agrees with the view. It reuses into, which may be nil.
func (t *Turn) Sample(r *dw.Rand, into dw.State) dw.State {
	return t.game.Sample(t.View(), r, into)
}

// A Player is a bot with its random source. It is for one goroutine at a time.
type Player struct {
	bot   Bot
	blind bool // it is the random bot, which needs no turn to be made
	turn  Turn
	rand  dw.Rand
}

// New returns a player by name: random, greedy, ismcts, ismcts:ITERATIONS,
// ismcts:DURATION (such as 500ms), or one from the game's [Roster].
func New(g dw.Game, name string) (*Player, error) {
	b, err := named(g, name)
	if err != nil {
		return nil, err
	}
	_, blind := b.(random)
	p := &Player{bot: b, blind: blind, turn: Turn{game: g}}
	p.Seed(dw.Seed{})
	return p, nil
}

// Seed restarts the player's random source.
func (p *Player) Seed(seed dw.Seed) { p.rand.Reset(seed, dw.SplitMix64) }

// NeedsView reports whether the player ever asks for a view. A seat whose player
// does not can be [deckwright.Setup.Forgetful].
func (p *Player) NeedsView() bool { return !p.blind }

// Move returns the player's move for a seat that is to move, without playing it.
// The bot is given only a [Turn].
func (p *Player) Move(s dw.State, seat dw.Seat) dw.Move {
	p.turn.state, p.turn.seat, p.turn.view = s, seat, nil
	return p.bot.Choose(&p.turn, &p.rand)
}

// Play lets players, one for each seat, move until the game is over or limit moves
// are made, and counts them.
func Play(s dw.State, players []*Player, limit int) (moves int) {
	if _, ok := s.(dw.CardMover); ok && !slices.ContainsFunc(players, (*Player).NeedsView) {
		var sources [dw.MaxSeats]*dw.Rand
		for seat, p := range players {
			sources[seat] = &p.rand
		}
		return dw.PlayCards(s, &sources, limit)
	}
	for ; moves < limit; moves++ {
		seats := s.ToMove()
		if seats == dw.Nobody {
			break
		}
		seat := seats.First()
		s.Apply(seat, players[seat].Move(s, seat), nil)
	}
	return moves
}

// Advise returns the player's move for a seat of a match, without playing it.
func (p *Player) Advise(m *dw.Match, seat dw.Seat) (string, error) {
	if err := m.CheckTurn(seat); err != nil {
		return "", err
	}
	return m.Game().FormatMove(p.Move(m.State(), seat)), nil
}

// Unknown is the code of the error that [New] gives for a name that it lacks.
const Unknown = "unknown_bot"

// Names lists the bots that can play a game.
func Names(g dw.Game) []string {
	names := []string{"random", "greedy", "ismcts"}
	if roster, ok := g.(Roster); ok {
		for _, name := range slices.Sorted(maps.Keys(roster.Bots())) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func fitted(g dw.Game, s *Search) Bot {
	if searcher, ok := g.(Searcher); ok {
		return searcher.FitSearch(s)
	}
	return s
}

func named(g dw.Game, name string) (Bot, error) {
	if roster, ok := g.(Roster); ok {
		if build, ok := roster.Bots()[name]; ok {
			return build(), nil
		}
	}
	switch name {
	case "random":
		return random{}, nil
	case "greedy":
		return &greedy{}, nil
	case "ismcts":
		return fitted(g, &Search{Iterations: 1000}), nil
	}
	budget, ok := strings.CutPrefix(name, "ismcts:")
	if !ok {
		return nil, dw.Errorf(Unknown, "unknown bot %.40q; choose from %s, ismcts:ITERATIONS, ismcts:DURATION",
			name, strings.Join(Names(g), ", "))
	}
	if n, err := strconv.Atoi(budget); err == nil && n > 0 && n <= maxIterations {
		return fitted(g, &Search{Iterations: n}), nil
	}
	if d, err := time.ParseDuration(budget); err == nil && d > 0 {
		return fitted(g, &Search{Time: d}), nil
	}
	return nil, dw.Errorf(Unknown, "bot %.40q needs 1 to %d iterations, or a time such as 500ms, after the colon",
		name, maxIterations)
}
