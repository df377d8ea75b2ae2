package deckwright

import "fmt"

// An Error is a refusal with a stable code for programs and a message for people.
type Error struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"` // of a record, from 1
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an [Error] with a formatted message.
func Errorf(code, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// At returns the error placed on a line of a record.
func (e *Error) At(line int) *Error {
	return &Error{Code: e.Code, Message: fmt.Sprintf("line %d: %s", line, e.Message), Line: line}
}

// The codes that the engine gives to an [Error].
const (
	UnknownGame   = "unknown_game"
	BadSetup      = "bad_setup"
	UnknownSeat   = "unknown_seat"
	UnknownMove   = "unknown_move" // not in the game's notation
	IllegalMove   = "illegal_move"
	NotYourTurn   = "not_your_turn"
	GameOver      = "game_over"
	NotARecord    = "not_a_record"
	BadRecord     = "bad_record" // a line cannot be read
	ForeignRecord = "foreign_record"
	ShortRecord   = "truncated_record"
	FalseRecord   = "record_mismatch" // it does not rebuild the game that it claims
)
