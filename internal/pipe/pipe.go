// Package pipe is the line protocol by which any language can play a game.
package pipe

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/textfile"
)

const maxLine = 1 << 20

// The codes of the protocol's own errors.
const (
	badRequest = "bad_request"
	unknownOp  = "unknown_op"
	noMatch    = "no_match"
)

// Serve answers each line of in with one line of out, until in ends.
func Serve(g dw.Game, in io.Reader, out io.Writer) error {
	s := session{game: g}
	lines, replies := bufio.NewReaderSize(textfile.Reader(in), maxLine), json.NewEncoder(out)
	replies.SetEscapeHTML(false)
	for number := 1; ; number++ {
		line, long, readErr := readLine(lines)
		if long || len(line) > 0 {
			reply, err := s.answer(line, long)
			if err != nil {
				reply = refusal(err, number)
			}
			if err := replies.Encode(reply); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		} else if readErr != nil {
			return readErr
		}
	}
}

// readLine skips the whole of a line that is too long.
func readLine(r *bufio.Reader) (line []byte, long bool, err error) {
	for line, err = r.ReadSlice('\n'); errors.Is(err, bufio.ErrBufferFull); long = true {
		_, err = r.ReadSlice('\n')
	}
	return bytes.TrimSpace(line), long, err
}

func refusal(err error, line int) reply {
	coded, ok := errors.AsType[*dw.Error](err)
	if !ok {
		coded = dw.Errorf(badRequest, "%v", err)
	}
	return reply{"error": dw.Error{Code: coded.Code, Message: coded.Message, Line: line}}
}

type reply = map[string]any

type session struct {
	game  dw.Game
	match *dw.Match
}

var ops = []string{"new", "legal", "move", "view", "events", "bot", "concede", "record"}

func (s *session) answer(line []byte, long bool) (reply, error) {
	if long {
		return nil, dw.Errorf(badRequest, "the line is longer than %d MB", maxLine>>20)
	}
	r, err := parse(line)
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains(ops, r.Op):
		return nil, dw.Errorf(unknownOp, `"op" cannot be %.40q%s`, r.Op, finding.Hint(r.Op, ops))
	case r.Op == "new":
		return s.start(r)
	case s.match == nil:
		return nil, dw.Errorf(noMatch, `nothing is being played: send {"op":"new"} first`)
	case r.Op == "record":
		return s.record(), nil
	case r.Seat == nil:
		return nil, dw.Errorf(badRequest, `%s needs a "seat"`, r.Op)
	}
	seat, watches := *r.Seat, r.Op == "view" || r.Op == "events"
	if seats := s.match.Setup().Seats; int(seat) >= seats || seat < 0 && (seat != dw.NoSeat || !watches) {
		return nil, dw.Errorf(dw.UnknownSeat, "there is no seat %d; the seats are 0 to %d", seat, seats-1)
	}
	return s.forSeat(r, seat)
}

func (s *session) start(r request) (reply, error) {
	setup := dw.Setup{Seed: r.seed(), Options: map[string]string{}}
	if r.Players != nil {
		if setup.Seats = *r.Players; setup.Seats < 1 {
			return nil, dw.Errorf(dw.BadSetup, `"players" must be at least 1, not %d`, setup.Seats)
		}
	}
	for name, value := range r.Options {
		setup.Options[name] = text(value)
	}
	m, err := dw.Start(s.game, setup)
	if err != nil {
		return nil, err
	}
	s.match = m
	return s.status(), nil
}

func (s *session) forSeat(r request, seat dw.Seat) (_ reply, err error) {
	switch r.Op {
	case "legal":
		moves := s.match.Legal(seat)
		slices.Sort(moves)
		return reply{"moves": moves}, nil
	case "view":
		status := s.status() // a view cannot know of a concession
		status["view"] = s.match.View(seat)
		return status, nil
	case "events":
		return reply{"events": append([]dw.Event{}, s.match.Events(seat)...)}, nil
	case "bot":
		player, err := bot.New(s.game, r.Bot)
		if err != nil {
			return nil, err
		}
		player.Seed(r.seed())
		move, err := player.Advise(s.match, seat)
		return reply{"move": move}, err
	case "concede":
		err = s.match.Concede(seat)
	case "move":
		if (r.Move == "") == (r.Moves == nil) {
			return nil, dw.Errorf(badRequest, `move needs a "move", or else a list of "moves"`)
		}
		if r.Move != "" {
			r.Moves = []string{r.Move}
		}
		err = s.match.Play(seat, r.Moves...)
	}
	return s.status(), err
}

func (s *session) status() reply {
	return reply{"to_move": s.match.ToMove(), "over": s.match.Over(), "outcome": Outcome(s.match)}
}

func (s *session) record() reply {
	r := reply{"record": s.match.Record()}
	if scribe, ok := s.game.(dw.Transcriber); ok {
		if notation, err := scribe.Transcribe(s.match); err == nil {
			r["notation"] = notation
		}
	}
	return r
}

// Outcome is a match's outcome on the wire: nil until the end.
func Outcome(m *dw.Match) *dw.Outcome {
	if !m.Over() {
		return nil
	}
	return new(m.Outcome())
}
