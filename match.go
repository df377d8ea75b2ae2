package deckwright

import (
	"errors"
	"slices"
	"strings"
)

// A Match is a game played in earnest: it checks every move, remembers what each
// seat has seen, and keeps the record. It is for one goroutine at a time.
type Match struct {
	game    Game
	setup   Setup
	state   State
	log     Log
	entries []entry
	legal   []Move // scratch
}

// An entry is a move or a concession.
type entry struct {
	seat     Seat
	move     string
	conceded bool
}

// Start deals a match.
func Start(g Game, s Setup) (*Match, error) {
	s.Forgetful = Nobody
	s, err := g.Info().Resolve(s)
	if err != nil {
		return nil, err
	}
	m := &Match{game: g, setup: s}
	if m.state, err = g.New(s, nil, &m.log); err != nil {
		return nil, withCode(BadSetup, err)
	}
	return m, nil
}

// reserve makes room for some moves, and for the events that they are likely to cause.
func (m *Match) reserve(moves int) {
	moves = min(moves, 500) // the count comes from a record that is not yet believed
	m.entries, m.log.events = slices.Grow(m.entries, moves), slices.Grow(m.log.events, 6*moves)
}

// withCode gives a game's plain error a code, and keeps one that it has.
func withCode(code string, err error) *Error {
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded
	}
	return Errorf(code, "%v", err)
}

// Game returns the rules being played.
func (m *Match) Game() Game { return m.game }

// Setup returns the resolved setup. It holds the seed, which is a secret.
func (m *Match) Setup() Setup { return m.setup }

// State returns the true state, to read. It holds every secret.
func (m *Match) State() State { return m.state }

// Log returns the events so far.
func (m *Match) Log() *Log { return &m.log }

// View returns what a seat, or the spectator at [NoSeat], knows.
// A seat that does not exist is a spectator.
func (m *Match) View(seat Seat) View { return m.state.View(m.onlooker(seat)) }

// Events returns all that has happened, as a seat may see it. Where the record
// opens at the end, so do the events.
func (m *Match) Events(seat Seat) []Event {
	if m.Over() && m.game.Info().OpenRecord {
		return m.log.Uncensored()
	}
	return m.log.SeenBy(m.onlooker(seat))
}

func (m *Match) onlooker(seat Seat) Seat {
	if seat < 0 || int(seat) >= m.setup.Seats {
		return NoSeat
	}
	return seat
}

// Len counts the moves so far, and a concession as one.
func (m *Match) Len() int { return len(m.entries) }

// ToMove returns the seats that may move now.
func (m *Match) ToMove() Seats {
	if m.conceder() != NoSeat {
		return Nobody
	}
	return m.state.ToMove()
}

// Over reports whether the match has ended.
func (m *Match) Over() bool { return m.ToMove() == Nobody }

// Outcome returns the scores so far, and the winners once the match is over.
func (m *Match) Outcome() Outcome {
	o := m.state.Outcome()
	if seat := m.conceder(); seat != NoSeat {
		o.Winners, o.Reason = AllSeats(m.setup.Seats)&^Only(seat), "conceded"
		if m.game.Info().Cooperative {
			o.Winners = Nobody
		}
	}
	return o
}

func (m *Match) conceder() Seat {
	if n := len(m.entries); n > 0 && m.entries[n-1].conceded {
		return m.entries[n-1].seat
	}
	return NoSeat
}

// Legal returns a seat's legal moves in the game's order: none unless it is to move.
func (m *Match) Legal(seat Seat) []string {
	moves := []string{}
	if m.CheckTurn(seat) == nil {
		for _, move := range m.state.Moves(seat, nil) {
			moves = append(moves, m.game.FormatMove(move))
		}
	}
	return moves
}

// CheckTurn returns why a seat cannot move now, or nil.
func (m *Match) CheckTurn(seat Seat) error {
	if err := m.checkSeat(seat); err != nil {
		return err
	}
	if !m.ToMove().Has(seat) {
		return Errorf(NotYourTurn, "it is not seat %d's turn", seat)
	}
	return nil
}

func (m *Match) checkSeat(seat Seat) error {
	if seat < 0 || int(seat) >= m.setup.Seats {
		return Errorf(UnknownSeat, "there is no seat %d; the seats are 0 to %d", seat, m.setup.Seats-1)
	}
	if m.Over() {
		return Errorf(GameOver, "no move follows the end")
	}
	return nil
}

// Concede ends the match. The other seats win, unless they were on the same side.
func (m *Match) Concede(seat Seat) error {
	if err := m.checkSeat(seat); err != nil {
		return err
	}
	m.begin(entry{seat: seat, conceded: true})
	m.log.Add("conceded", seat)
	return nil
}

func (m *Match) begin(e entry) {
	m.entries = append(m.entries, e)
	m.log.move = len(m.entries)
}

// Play takes one or more actions for a seat, all or none. It refuses them if one
// before the last shows the seat a card or draws a random number, because
// whether the rest are legal would then give a secret away.
func (m *Match) Play(seat Seat, actions ...string) error {
	if len(actions) == 0 {
		return Errorf(UnknownMove, "no move was sent")
	}
	_, splits := m.state.(Splitter)
	if len(actions) == 1 && !splits {
		return m.move(seat, actions[0])
	}
	trial := *m
	trial.state = m.state.Clone(nil)
	for i, action := range actions {
		before := trial.state.Piles().exposure(seat)
		if err := trial.act(seat, action); err != nil {
			return err
		}
		if i < len(actions)-1 && trial.state.Piles().exposure(seat) != before {
			return sendAlone(action)
		}
	}
	*m = trial
	return nil
}

// act plays one action. Its moves may draw random numbers, which the game has
// vouched for by joining them, but only the last may show the seat a card.
func (m *Match) act(seat Seat, action string) error {
	if err := m.CheckTurn(seat); err != nil {
		return err
	}
	moves := []string{action}
	if splitter, ok := m.state.(Splitter); ok {
		var err error
		if moves, err = splitter.Split(seat, action); err != nil {
			return withCode(IllegalMove, err)
		}
	}
	for i, move := range moves {
		before := m.state.Piles().exposure(seat)
		if err := m.move(seat, move); err != nil {
			return err
		}
		if i < len(moves)-1 && m.state.Piles().exposure(seat).glimpses != before.glimpses {
			return sendAlone(move)
		}
	}
	return nil
}

func sendAlone(move string) error {
	return Errorf(IllegalMove, "%s reveals a card or depends on chance, so nothing can be sent after it", move)
}

// An exposure changes when a seat is shown a card or a random number is drawn.
type exposure struct {
	glimpses int
	position uint64
}

func (p *Piles) exposure(seat Seat) exposure {
	e := exposure{position: p.rand.position}
	if m := p.memory.of(seat); m != nil {
		e.glimpses = m.glimpses
	}
	return e
}

func (m *Match) move(seat Seat, text string) error {
	if err := m.CheckTurn(seat); err != nil {
		return err
	}
	move, err := m.game.ParseMove(strings.TrimSpace(text))
	if err != nil {
		return Errorf(UnknownMove, "%.60q is not a move: %.200v", text, err)
	}
	text = m.game.FormatMove(move)
	if m.legal = m.state.Moves(seat, m.legal[:0]); !slices.Contains(m.legal, move) {
		return Errorf(IllegalMove, "%s is refused: %s", text, m.whyNot(seat, move))
	}
	m.begin(entry{seat: seat, move: text})
	m.state.Apply(seat, move, &m.log)
	return nil
}

func (m *Match) whyNot(seat Seat, move Move) string {
	if e, ok := m.state.(Explainer); ok {
		if why := e.WhyNot(seat, move); why != "" {
			return why
		}
	}
	legal := m.Legal(seat)
	if len(legal) > 12 {
		legal = append(legal[:12], "…")
	}
	return "the legal moves are " + strings.Join(legal, ", ")
}
