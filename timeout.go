package deckwright

// A Timed is a [State] that knows what a seat does when its clock runs out. Like
// the other abilities it is optional, and the clock itself stays outside the rules.
type Timed interface {
	// TimeoutMove returns a legal move of a seat that is to move, such as a pass.
	TimeoutMove(Seat) Move
}

// TimeoutMove returns the state's own if it is [Timed], and otherwise the first
// legal move of a seat that is to move.
func TimeoutMove(s State, seat Seat) Move {
	if timed, ok := s.(Timed); ok {
		return timed.TimeoutMove(seat)
	}
	return s.Moves(seat, nil)[0]
}
