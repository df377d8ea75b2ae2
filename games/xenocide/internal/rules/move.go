package rules

import (
	"errors"
	"strconv"
	"strings"

	dw "github.com/deckwright/deckwright"
)

// A Move is an engine move taken apart.
type Move struct {
	Kind  Kind
	Cards Bundle  // played or paid
	Next  dw.Seat // whom a Heretic names
}

// A Kind is a sort of move.
type Kind uint8

// The kinds of move.
const (
	Play Kind = iota
	Heresy
	Yield
	Pay
	Invoke
)

func (m Move) pack() dw.Move { return dw.Move(m.Cards) | dw.Move(m.Kind)<<56 | dw.Move(m.Next)<<60 }

func unpack(m dw.Move) Move {
	return Move{Kind: Kind(m >> 56 & 15), Cards: Bundle(m & (1<<56 - 1)), Next: dw.Seat(m >> 60)}
}

// SeatName is how the notation writes a seat: P1 is seat 0.
func SeatName(seat dw.Seat) string { return "P" + strconv.Itoa(int(seat)+1) }

func parseSeat(name string) (dw.Seat, bool) {
	for seat := range dw.Seat(maxSeats) {
		if strings.EqualFold(name, SeatName(seat)) {
			return seat, true
		}
	}
	return 0, false
}

func (m Move) String() string {
	switch m.Kind {
	case Play:
		return strings.Join(m.Cards.names(), "+")
	case Heresy:
		return "H next " + SeatName(m.Next)
	case Yield:
		return "yield"
	case Pay:
		return "pay " + m.Cards.String()
	default:
		return "invoke"
	}
}

var errSpelling = errors.New(`write a play (7D, 1B+4V), "pay 2B 8D", "H next P2", "yield" or "invoke"`)

// ParseMove reads one move. It checks spelling, not legality.
func ParseMove(text string) (m Move, err error) {
	words := strings.Fields(strings.ToLower(text))
	switch {
	case len(words) == 0:
		return m, errSpelling
	case len(words) == 1 && words[0] == "yield":
		return Move{Kind: Yield}, nil
	case len(words) == 1 && words[0] == "invoke":
		return Move{Kind: Invoke}, nil
	case len(words) > 1 && words[0] == "pay":
		m.Kind = Pay
		m.Cards, err = ParseBundle(words[1:])
		return m, err
	case len(words) == 3 && words[0] == "h" && words[1] == "next":
		next, ok := parseSeat(words[2])
		if !ok {
			return m, errors.New("after H next comes a seat from P1 to P4")
		}
		return Move{Kind: Heresy, Cards: Bundle(0).With(Heretic), Next: next}, nil
	}
	names := strings.Split(strings.Join(words, " "), "+")
	for i, name := range names {
		if names[i] = strings.TrimSpace(name); strings.Contains(names[i], " ") || names[i] == "pay" {
			return m, errSpelling
		}
	}
	m.Cards, err = ParseBundle(names)
	return m, err
}

// FormatMove implements [dw.Game].
func (Game) FormatMove(m dw.Move) string { return unpack(m).String() }

// ParseMove implements [dw.Game].
func (Game) ParseMove(text string) (dw.Move, error) {
	m, err := ParseMove(text)
	return m.pack(), err
}
