package deckwright

// The interfaces in this file are optional. Secrecy never hangs on one.

// BestValue is the [Valuer] value of a position that could not be better.
const BestValue = 1_000_000

// A Valuer is a [State] that can tell bots how good a position is.
type Valuer interface {
	// Value runs from 0 to [BestValue]. It is also asked once the game is over.
	Value(Seat) int
}

// Value returns the state's own value for a seat if it is a [Valuer]. Otherwise
// a win is [BestValue], a loss 0, and an unfinished game half way.
func Value(s State, seat Seat) int {
	if v, ok := s.(Valuer); ok {
		return v.Value(seat)
	}
	switch {
	case s.ToMove() != Nobody:
		return BestValue / 2
	case s.Outcome().Winners.Has(seat):
		return BestValue
	}
	return 0
}

// A CardMover is a [State] whose every move is the face of one card. Playouts
// then pick from the set and never build a list.
type CardMover interface {
	// Playable holds one card for each legal move.
	Playable(Seat) Cards
}

// An Explainer is a [State] that can say why a move is not among its legal ones.
type Explainer interface {
	// WhyNot uses only what the seat may know. It may return "".
	WhyNot(Seat, Move) string
}

// A Splitter is a [State] whose notation joins several moves into one action,
// such as a play and its payment. [Match.Play] takes all of them or none.
type Splitter interface {
	// Split returns the action's moves, or why they cannot go together.
	Split(seat Seat, action string) ([]string, error)
}

// A Checker is a [State] that knows its own invariants.
type Checker interface {
	Check() error
}

// A Transcriber is a [Game] with a notation of its own for whole games. The
// text starts with the game's id, which is how [Replay] knows it.
type Transcriber interface {
	Transcribe(*Match) (string, error)
	ReadTranscript(text string) (*Match, error)
}
