package deckwright

import "encoding/json"

// A Game is a set of rules. It holds nothing that changes, so any number of
// goroutines may share one.
type Game interface {
	Info() Info

	// New deals a game from a setup that [Info.Resolve] has accepted. It reuses
	// into, which may be nil: see [Reuse]. The log is nil in simulations.
	New(s Setup, into State, log *Log) (State, error)

	// Sample returns a world that agrees with all that the view knows.
	Sample(v View, r *Rand, into State) State

	// FormatMove and ParseMove are the notation that people, records and the
	// wire use. ParseMove checks spelling only, not legality.
	FormatMove(Move) string
	ParseMove(string) (Move, error)
}

// A State is one moment of one game, secrets included.
type State interface {
	// ToMove returns the seats that may move now: nobody once the game is over.
	ToMove() Seats

	// Moves appends the legal moves of a seat that is to move, in a fixed order.
	// It is the only place where legality is decided.
	Moves(Seat, []Move) []Move

	// Apply plays a legal move. The log is nil in simulations.
	Apply(Seat, Move, *Log)

	// View returns what a seat, or the spectator at [NoSeat], may know.
	View(Seat) View

	// Outcome returns the scores so far, and the winners once the game is over.
	Outcome() Outcome

	// Clone returns an independent copy. It reuses into, which may be nil.
	Clone(into State) State

	// Piles returns the cards.
	Piles() *Piles
}

// A View is what one seat knows. It is a type of its own, not a filtered
// [State], so it has nowhere to keep a secret. Its JSON goes on the wire.
type View interface {
	Sight() *Sight
}

// A Move means the same in every sampled world, so it names faces or board
// positions, never a place in a hidden pile.
type Move uint64

// Info describes a game.
type Info struct {
	ID      string // lower case, as in commands and records
	Title   string
	Summary string

	MinSeats, MaxSeats int

	// Rules is the newest rules version, from 1. Rules that change branch on
	// [Setup.Rules], so that old records still replay.
	Rules int
	// Content is the gameplay hash of the game's cards, if they are data.
	Content string

	Options []Option

	// Cooperative seats win or lose together.
	Cooperative bool
	// OpenRecord lets the seats have the record, which reveals everything, once
	// the game is over.
	OpenRecord bool
}

// Outcome is how a game stands or ended.
type Outcome struct {
	Seats   int // how many of Scores are in use
	Scores  [MaxSeats]int
	Winners Seats
	Reason  string // how it ended, where there are several ways
}

// MarshalJSON implements [json.Marshaler].
func (o Outcome) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Scores  []int  `json:"scores"`
		Winners Seats  `json:"winners"`
		Reason  string `json:"reason,omitempty"`
	}{o.Scores[:o.Seats], o.Winners, o.Reason})
}

// Reuse returns into if it is an *S, and a new S otherwise. New, Sample and
// Clone start with it so that playouts allocate nothing.
func Reuse[S any, P interface {
	*S
	State
}](into State) P {
	if s, ok := into.(P); ok {
		return s
	}
	return new(S)
}
