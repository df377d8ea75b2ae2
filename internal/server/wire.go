package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/liveops"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/support"
)

// The codes of the errors that HTTP itself gives rise to.
const (
	notFound  = "not_found"
	badMethod = "bad_method"
	tooLarge  = "too_large"
	crossSite = "cross_site"
	notLocal  = "not_local"
	internal  = "internal"
)

var errAway = dw.Errorf(room.Unavailable, "the database cannot be reached; try again in a moment")

// statuses has every code that a reply may carry. A game's own is a refused move.
var statuses = map[string]int{
	room.BadRequest: 400, room.BadName: 400, room.BadDeck: 400, dw.BadSetup: 400, dw.UnknownSeat: 400, dw.UnknownMove: 400, bot.Unknown: 400,
	room.NoToken: 401, room.BadToken: 401,
	room.WrongSeat: 403, room.NotHost: 403, room.Sealed: 403, room.Reserved: 403, room.OnTheClock: 403, crossSite: 403,
	room.UnknownRoom: 404, room.UnknownMatch: 404, dw.UnknownGame: 404, notFound: 404,
	badMethod:        405,
	room.StalePrompt: 409, room.ReusedID: 409, room.RoomFull: 409, room.SeatTaken: 409, room.NotStarted: 409, room.NotOver: 409, dw.NotYourTurn: 409, dw.GameOver: 409,
	tooLarge:       413,
	dw.IllegalMove: 422,
	room.TooMany:   429,
	room.Broken:    500, internal: 500,
	room.Unavailable: 503,

	account.BadEmail: 400, account.BadPassword: 400, account.BadCode: 400, account.BadRole: 400, support.BadCase: 400, support.UnknownCase: 404,
	account.SignedOut: 401, account.WrongPassword: 401, account.BadTicket: 401,
	account.NotAdmin: 403, notLocal: 403, account.Unknown: 404, account.UnknownSession: 404, account.Throttled: 429,

	economy.BadID: 400, economy.BadGrant: 400, liveops.BadPlan: 400, league.BadSeason: 400,
	liveops.SwitchedOff: 403,
	league.NoService:    404, league.UnknownSeason: 404, liveops.UnknownRevision: 404, economy.UnknownCosmetic: 404, economy.UnknownStarter: 404, economy.UnknownTask: 404,
	economy.CannotAfford: 409, economy.NotForSale: 409, economy.AlreadyOwned: 409, economy.NotOwned: 409, economy.StarterChosen: 409, economy.Unfinished: 409, league.NoSeason: 409, liveops.WrongStage: 409, liveops.StaleRevision: 409,

	arena.UnknownQueue: 400, deck.Unknown: 404, arena.UnknownInvitation: 404, arena.UnknownScenario: 404,
	deck.TooMany: 409, deck.NotReady: 409, arena.Busy: 409, arena.NotPlaying: 409, arena.OwnInvitation: 409,
}

func coded(err error) (*dw.Error, int) {
	refusal, ok := errors.AsType[*dw.Error](err)
	if !ok && store.Away(err) {
		refusal = errAway
	} else if !ok {
		refusal = dw.Errorf(internal, "the server failed; its log has the cause under this request's id")
	}
	if status, ok := statuses[refusal.Code]; ok {
		return refusal, status
	}
	return refusal, http.StatusUnprocessableEntity
}

func fail(w http.ResponseWriter, err error) {
	refusal, status := coded(err)
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "6")
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	if seen, ok := w.(*observed); ok {
		seen.code = refusal.Code // the message may name a card
	}
	reply(w, status, map[string]any{"error": refusal})
}

// buffers hold what is being sent, so that it goes in one piece and leaves no garbage.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// encoded lends a value to send as a line of JSON, between two texts.
func encoded(before string, value any, after string, send func([]byte) error) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	buffer.WriteString(before)
	if frame, ok := value.(*room.Frame); ok { // the encoder would check all its text again
		text, err := frame.AppendJSON(buffer.AvailableBuffer())
		if err != nil {
			return err
		}
		buffer.Write(append(text, '\n'))
	} else {
		encoder := json.NewEncoder(buffer)
		encoder.SetEscapeHTML(false) // screens are mostly angle brackets, and the type is not sniffed
		if err := encoder.Encode(value); err != nil {
			return err
		}
	}
	buffer.WriteString(after)
	return send(buffer.Bytes())
}

func reply(w http.ResponseWriter, status int, body any) {
	err := encoded("", body, "", func(text []byte) error {
		if seen, ok := w.(*observed); ok {
			seen.cork.hold()
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", strconv.Itoa(len(text)))
		w.WriteHeader(status)
		_, _ = w.Write(text) // the only failure is a client that has gone
		return nil
	})
	if err != nil {
		fail(w, err)
	}
}

// decode reads a body of JSON. An empty one is an empty object.
func decode(w http.ResponseWriter, r *http.Request, limit int64, into any) error {
	if seen, ok := w.(*observed); ok {
		w = seen.ResponseWriter // so that the connection is closed, not drained
	}
	text, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return dw.Errorf(tooLarge, "this request may have at most %d KB", limit>>10)
	} else if err != nil {
		return dw.Errorf(room.BadRequest, "the request's body was cut short")
	}
	if text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff"))); len(text) == 0 {
		return nil
	}
	if err := dw.ReadOption(string(text), into); err != nil {
		return dw.Errorf(room.BadRequest, "the request's body is not as expected: %.200v", err)
	}
	return nil
}

// A loose is text that a client may send as any JSON value: an id as a number, or a
// deck or a position as the list or object that it is.
type loose string

func (l *loose) UnmarshalJSON(text []byte) error {
	if text[0] == '"' || text[0] == 'n' {
		return json.Unmarshal(text, (*string)(l))
	}
	var compact bytes.Buffer
	err := json.Compact(&compact, text)
	*l = loose(compact.String())
	return err
}
