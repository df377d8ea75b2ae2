package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/corpus"
)

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %.200q", err, text)
	}
	return value
}

type pipeReply struct {
	ToMove  []int `json:"to_move"`
	Over    bool
	Outcome *struct{ Scores, Winners []int }
	Moves   []string
	Error   *struct{ Code, Message string }
}

// talk starts pipe, and returns a function that sends one line and waits for the answer.
func talk(t *testing.T, game string) func(request any) pipeReply {
	command := exec.CommandContext(t.Context(), "deckwright", "pipe", game)
	in, _ := command.StdinPipe()
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	replies := bufio.NewReader(out)
	return func(request any) pipeReply {
		line, raw := request.(string)
		if !raw {
			text, _ := json.Marshal(request)
			line = string(text)
		}
		_, _ = io.WriteString(in, line+"\n") // a failure shows as no reply
		answer, _ := replies.ReadString('\n')
		return decode[pipeReply](t, answer)
	}
}

func TestHeartsAgreesWithTheReferenceGames(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile(corpus.Path(t, "hearts/games.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	send, games := talk(t, "hearts"), 0
	for line := range strings.Lines(string(text)) {
		games++
		game := decode[struct {
			Pass  string
			Hands [][]string
			Steps []struct {
				Seat  int
				Legal []string
				Move  string
			}
			Points []int
		}](t, line)
		status := send(map[string]any{"op": "new", "players": 4, "seed": "1", "options": map[string]any{"pass": game.Pass, "hands": game.Hands}})
		for i, step := range game.Steps {
			legal := send(map[string]any{"op": "legal", "seat": step.Seat})
			if !slices.Contains(status.ToMove, step.Seat) || !slices.Equal(legal.Moves, step.Legal) {
				t.Fatalf("game %d, step %d: %+v offers %v, want seat %d to have %v", games, i+1, status, legal.Moves, step.Seat, step.Legal)
			}
			status = send(map[string]any{"op": "move", "seat": step.Seat, "move": step.Move})
		}
		if !status.Over || !slices.Equal(status.Outcome.Scores, game.Points) {
			t.Fatalf("game %d ends %+v, want %v", games, status.Outcome, game.Points)
		}
	}
	if games != 100 {
		t.Errorf("%d games were read", games)
	}
}

func TestPipeNamesEachFaultAndGoesOn(t *testing.T) {
	t.Parallel()
	send := talk(t, "hearts")
	if reply := send(`{"op":"legal","seat":0}`); reply.Error == nil || reply.Error.Code != "no_match" {
		t.Errorf("before new: %+v", reply)
	}
	send("\r" + `{"op":"new","seed":7}` + "\r")
	hand := send(`{"op":"legal","seat":0}`).Moves
	for _, bad := range []struct{ line, code, says string }{
		{`hello`, "bad_request", "not a JSON object"},
		{`null`, "bad_request", "not a JSON object"},
		{"\xff\x00", "bad_request", "not a JSON object"},
		{`{"op":"legal"`, "bad_request", "not valid JSON"},
		{`{"op":"legal","seat":0} {}`, "bad_request", "not valid JSON"},
		{`{"x":"` + strings.Repeat("x", 3<<20) + `"}`, "bad_request", "longer than 1 MB"},
		{`{}`, "unknown_op", "choose from new, legal"},
		{`{"op":"legl"}`, "unknown_op", `did you mean "legal"`},
		{`{"op":"legal"}`, "bad_request", `needs a "seat"`},
		{`{"op":"legal","seat":"0"}`, "bad_request", `"seat" must be a whole number`},
		{`{"op":"legal","seat":4}`, "unknown_seat", "0 to 3"},
		{`{"op":"move","seat":-1,"move":"2C"}`, "unknown_seat", "0 to 3"},
		{`{"op":"move","seat":0}`, "bad_request", `needs a "move"`},
		{`{"op":"move","seat":0,"move":"1Z"}`, "unknown_move", `"1Z" is not a move`},
		{`{"op":"move","seat":1,"move":"` + hand[0] + `"}`, "illegal_move", hand[0] + " is refused"},
		{`{"op":"bot","seat":0,"bot":"clever"}`, "unknown_bot", `"clever"`},
		{`{"op":"bot","seat":0,"bot":"ismcts:0"}`, "unknown_bot", "iterations"},
		{`{"op":"new","players":3}`, "bad_setup", "4 seats"},
		{`{"op":"new","seats":4}`, "bad_request", `no field "seats"`},
		{`{"op":"new","players":0}`, "bad_setup", "at least 1"},
		{`{"op":"new","seed":{}}`, "bad_request", `"seed"`},
		{`{"op":"new","options":{"pass":"up"}}`, "bad_setup", "left, across"},
		{`{"op":"new","options":{"hands":[["2C"],[],[],[]]}}`, "bad_setup", "seat 0 has 1 cards"},
		{`{"op":"new","options":{"jokers":1}}`, "bad_setup", `no option "jokers"`},
	} {
		if e := send(bad.line).Error; e == nil || e.Code != bad.code || !strings.Contains(e.Message, bad.says) {
			t.Errorf("%.60q gave %+v, want %s saying %q", bad.line, e, bad.code, bad.says)
		}
	}
	if now := send(`{"op":"legal","seat":0}`).Moves; len(hand) != 13 || !slices.Equal(now, hand) {
		t.Errorf("the hand was %v, and is now %v", hand, now)
	}
}
