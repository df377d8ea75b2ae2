package vocabulary

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
)

const (
	matchesPerSeating = 2
	maxMoves          = 300
	// wrongMoves is how many moves from other positions are tried before each real one.
	wrongMoves = 6
)

// Refusals provokes a game into refusing things, and returns what it says, in order:
// bad set-ups, moves out of place or turn, and damaged records. It is deterministic.
func Refusals(g dw.Game) []string {
	p := &provoker{game: g, rand: dw.NewRand(dw.Seed{}), said: map[string]bool{}}
	info := g.Info()
	for seats := max(1, info.MinSeats); seats <= info.MaxSeats; seats++ {
		for n := range matchesPerSeating {
			p.play(dw.Setup{Seats: seats, Seed: dw.SeedOf(strconv.Itoa(n))})
		}
	}
	if len(p.moves) > 0 {
		p.start(dw.Setup{Seats: info.MaxSeats + 1})
		for _, option := range append(slices.Clone(info.Options), dw.Option{Name: "?"}) {
			p.start(dw.Setup{Seats: info.MinSeats, Options: map[string]string{option.Name: "?"}})
		}
	}
	return slices.Sorted(maps.Keys(p.said))
}

type provoker struct {
	game  dw.Game
	rand  *dw.Rand
	moves []string // some that have been legal
	said  map[string]bool
}

// echo is what a refusal quotes back, which is not its own wording.
var echo = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

func (p *provoker) note(err error) {
	if err != nil {
		p.said[echo.ReplaceAllString(err.Error(), `"…"`)] = true
	}
}

func (p *provoker) start(setup dw.Setup) *dw.Match {
	m, err := dw.Start(p.game, setup)
	p.note(err)
	return m
}

func (p *provoker) play(setup dw.Setup) {
	m := p.start(setup)
	if m == nil {
		return
	}
	for !m.Over() && m.Len() < maxMoves {
		seat := m.ToMove().First()
		legal := m.Legal(seat)
		if len(legal) == 0 {
			break // the rules gate's to report
		}
		move := legal[p.rand.Intn(len(legal))]
		p.moves = append(p.moves, move, legal[len(legal)-1])
		p.note(m.CheckTurn(seat + 1))
		p.note(m.Play(seat, "?"))
		if p.tryWrongMoves(m, seat, legal) {
			continue
		}
		if m.Play(seat, move) != nil {
			break
		}
	}
	p.note(m.Play(0, "?"))
	p.damage(m.Record())
}

// tryWrongMoves reports whether one was accepted after all, as another spelling of a legal move.
func (p *provoker) tryWrongMoves(m *dw.Match, seat dw.Seat, legal []string) bool {
	for range wrongMoves {
		if move := p.moves[p.rand.Intn(len(p.moves))]; !slices.Contains(legal, move) {
			err := m.Play(seat, move)
			if p.note(err); err == nil {
				return true
			}
		}
	}
	return false
}

// damage replays a record with each of its first and last lines missing, and then changed.
func (p *provoker) damage(record string) {
	const ends = 6
	lines := strings.Split(strings.TrimSpace(record), "\n")
	for i, line := range lines {
		if i >= ends && i < len(lines)-ends {
			continue
		}
		for _, with := range []string{"", line + "0"} {
			_, err := dw.Replay(strings.Join(slices.Concat(lines[:i], []string{with}, lines[i+1:]), "\n"), p.game)
			p.note(err)
		}
	}
}
