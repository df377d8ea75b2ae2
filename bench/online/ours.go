package online

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
)

// ourTable is a Deckwright room. Like a browser, each client has one connection for its
// stream and another for its moves.
type ourTable struct {
	path    string
	seq     int
	clients [seats]ourClient
}

type ourClient struct {
	moves, stream *line
	frames        *bufio.Reader
	head          []byte // of the latest frame: what comes before its view
}

func openOurs(address string) (_ table, err error) {
	t := &ourTable{}
	defer func() {
		if err != nil {
			t.close()
		}
	}()
	for seat := range t.clients {
		c := &t.clients[seat]
		if c.moves, err = dial(address); err != nil {
			return nil, err
		}
		var ticket struct{ Code, Token string }
		if seat == 0 {
			err = c.moves.ask(http.MethodPost, "/api/v1/rooms", `{"game":"hearts","players":4,"name":"Seat 0"}`, &ticket)
		} else {
			err = c.moves.ask(http.MethodPost, t.path+"/seats", fmt.Sprintf(`{"name":"Seat %d"}`, seat), &ticket)
		}
		if t.path, c.moves.token = "/api/v1/rooms/"+ticket.Code, ticket.Token; err != nil {
			return nil, err
		}
	}
	for seat := range t.clients {
		if err := t.clients[seat].watch(address, t.path); err != nil {
			return nil, err
		}
	}
	return t, t.await()
}

func (c *ourClient) watch(address, path string) (err error) {
	if c.stream, err = dial(address); err != nil {
		return err
	}
	c.stream.token = c.moves.token
	response, err := c.stream.request(http.MethodGet, path+"/events", "") //nolint:bodyclose // it ends with its connection
	if err == nil {
		c.frames = bufio.NewReaderSize(response.Body, 12<<10)
	}
	return err
}

// await reads each stream as far as the frame of the latest move.
func (t *ourTable) await() error {
	wanted := fmt.Appendf(nil, `data: {"seq":%d,`, t.seq)
	for seat := range t.clients {
		c := &t.clients[seat]
		c.stream.wait()
		for found := false; !found; {
			text, err := c.frames.ReadSlice('\n')
			if err != nil {
				return fmt.Errorf("waiting for frame %d: %w", t.seq, err)
			}
			if found = bytes.HasPrefix(text, wanted); found {
				head, _, _ := bytes.Cut(text[len("data: "):], []byte(`,"view":`))
				c.head = append(append(c.head[:0], head...), '}')
			}
		}
	}
	return nil
}

func (t *ourTable) move() error {
	for seat := range t.clients {
		c := &t.clients[seat]
		if bytes.Contains(c.head, []byte(`"prompt":""`)) {
			continue
		}
		var frame struct {
			Prompt string
			Legal  []string
		}
		if err := json.Unmarshal(c.head, &frame); err != nil {
			return err
		}
		t.seq++
		body := fmt.Sprintf(`{"id":"%016x","prompt":%q,"moves":[%q]}`, rand.Uint64(), frame.Prompt, frame.Legal[rand.IntN(len(frame.Legal))])
		if err := c.moves.ask(http.MethodPost, t.path+"/moves", body, nil); err != nil {
			return err
		}
		return t.await()
	}
	return fmt.Errorf("after %d moves nobody is to move", t.seq)
}

func (t *ourTable) over() bool { return bytes.Contains(t.clients[0].head, []byte(`"to_move":[]`)) }

func (t *ourTable) close() {
	for _, c := range t.clients {
		for _, l := range []*line{c.moves, c.stream} {
			if l != nil {
				_ = l.Close()
			}
		}
	}
}
