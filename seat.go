package deckwright

import (
	"iter"
	"math/bits"
	"strconv"
)

// A Seat is a place at the table, counted from 0.
type Seat int

const (
	// NoSeat is the spectator's seat, and the seat of whatever belongs to nobody.
	NoSeat Seat = -1
	// MaxSeats is the most seats that a game may have.
	MaxSeats = 8
)

// Seats is a set of seats. It is a list of numbers in JSON.
type Seats uint16

const (
	// Nobody is the empty set.
	Nobody Seats = 0
	// Everyone holds every seat and the spectator.
	Everyone Seats = 1<<16 - 1
)

// Only returns the set that holds just this seat.
func Only(seat Seat) Seats { return 1 << (uint(seat) & 15) }

// AllSeats returns seats 0 to n-1.
func AllSeats(n int) Seats { return 1<<n - 1 }

// Highest returns the seats that share the highest of some numbers, which are by seat.
func Highest(numbers []int) Seats { return best(numbers, 1) }

// Lowest is [Highest] for games in which less is better.
func Lowest(numbers []int) Seats { return best(numbers, -1) }

func best(numbers []int, sign int) (seats Seats) {
	for seat, n := range numbers {
		if seat == 0 || sign*n > sign*numbers[seats.First()] {
			seats = Only(Seat(seat))
		} else if n == numbers[seats.First()] {
			seats |= Only(Seat(seat))
		}
	}
	return seats
}

// Has reports whether the set holds the seat.
func (s Seats) Has(seat Seat) bool { return s&Only(seat) != 0 }

// First returns the lowest seat of a set that is not empty.
func (s Seats) First() Seat { return Seat(bits.TrailingZeros16(uint16(s))) }

// All yields the seats in order, without the spectator.
func (s Seats) All() iter.Seq[Seat] {
	return func(yield func(Seat) bool) {
		for rest := s & AllSeats(MaxSeats); rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// MarshalJSON implements [json.Marshaler].
func (s Seats) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 16), '[')
	for seat := range s.All() {
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(seat), 10)
	}
	return append(text, ']'), nil
}
