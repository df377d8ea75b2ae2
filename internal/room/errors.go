package room

import dw "github.com/deckwright/deckwright"

// The codes that rooms give to a [dw.Error], besides the engine's.
const (
	BadRequest   = "bad_request"
	BadName      = "bad_name"
	BadDeck      = "bad_deck"
	NoToken      = "no_token"
	BadToken     = "bad_token"
	WrongSeat    = "wrong_seat"
	NotHost      = "not_host"
	Reserved     = "reserved"
	Sealed       = "record_sealed"
	UnknownRoom  = "unknown_room"
	UnknownMatch = "unknown_match"
	RoomFull     = "room_full"
	SeatTaken    = "seat_taken"
	NotStarted   = "not_started"
	NotOver      = "not_over"
	StalePrompt  = "stale_prompt"
	ReusedID     = "reused_id"
	OnTheClock   = "on_the_clock"
	TooMany      = "too_many"
	Unavailable  = "unavailable"
	Broken       = "broken_room"
)

var (
	errNoRoom      = dw.Errorf(UnknownRoom, "there is no room with that code; it may have expired")
	errNoMatch     = dw.Errorf(UnknownMatch, "the archive has no such match")
	errNoToken     = dw.Errorf(NoToken, "only a seat can do that: send its token as Authorization: Bearer TOKEN")
	errBadToken    = dw.Errorf(BadToken, "that token holds no seat in this room")
	errNotHost     = dw.Errorf(NotHost, "only the host can do that")
	errNotStarted  = dw.Errorf(NotStarted, "play starts when every seat is filled")
	errNotOver     = dw.Errorf(NotOver, "the match is not over")
	errUnavailable = dw.Errorf(Unavailable, "the database cannot be reached; send the same request again shortly")
	errClosing     = dw.Errorf(Unavailable, "the server is stopping; try again shortly")
	errUnplayable  = dw.Errorf(Broken, "this server lacks the rules or cards that the match was played with; nothing has been deleted")
	errBroken      = dw.Errorf(Broken, "the rules failed, and nothing was changed; the server's log has the cause")
)
