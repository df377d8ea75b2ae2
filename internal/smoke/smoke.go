// Package smoke tries a running server from outside, as a deployment's checks do.
package smoke

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
)

// A Site is a server's address, such as https://cards.example.org.
type Site string

// maxLine bounds a reply, and a frame of a stream.
const maxLine = 8 << 20

func (s Site) open(ctx context.Context, request, token string, body any) (*http.Response, error) {
	method, path, _ := strings.Cut(request, " ")
	var text []byte
	if body != nil {
		text, _ = json.Marshal(body) // plain values always encode
	}
	r, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(string(s), "/")+path, bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	w, err := http.DefaultClient.Do(r)
	if err != nil || w.StatusCode == http.StatusOK {
		return w, err
	}
	defer func() { _ = w.Body.Close() }() // it was only read
	var refusal struct{ Error dw.Error }
	_ = json.NewDecoder(io.LimitReader(w.Body, maxLine)).Decode(&refusal) // a proxy's own has none
	return nil, errors.New(strings.TrimSpace(fmt.Sprintf("%s gave %d %s", request, w.StatusCode, refusal.Error.Message)))
}

// ask makes a request that must succeed. The reply is JSON, unless into is nil.
func (s Site) ask(ctx context.Context, request, token string, body, into any) error {
	w, err := s.open(ctx, request, token, body)
	if err != nil {
		return err
	}
	defer func() { _ = w.Body.Close() }() // it was only read
	if into != nil && json.NewDecoder(io.LimitReader(w.Body, maxLine)).Decode(into) != nil {
		return fmt.Errorf("%s did not answer as Deckwright does", request)
	}
	return nil
}

// Ready reports why the server cannot take players. If a build is named, it must be that one.
func (s Site) Ready(ctx context.Context, build string) error {
	var health struct{ Version string }
	if err := s.ask(ctx, "GET /ready", "", nil, &struct{}{}); err != nil || build == "" {
		return err
	}
	if err := s.ask(ctx, "GET /health", "", nil, &health); err != nil || strings.Contains(health.Version, build) {
		return err
	}
	return fmt.Errorf("it runs version %.80s, not %s", health.Version, build)
}

// patience is how long a server is given to answer.
const patience = 4 * time.Second

// Await asks [Site.Ready] until it passes or the wait is over, and at least once.
func (s Site) Await(ctx context.Context, build string, wait time.Duration) error {
	for end := time.Now().Add(wait); ; {
		try, cancel := context.WithTimeout(ctx, patience)
		err := s.Ready(try, build)
		if cancel(); err == nil || !time.Now().Before(end) {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(time.Second / 4):
		}
	}
}

// Play loads a game's page, seats bots in a room, and makes a move that it follows on the
// room's stream. Then it concedes, which leaves one match in the archive.
func (s Site) Play(ctx context.Context, game string) error {
	for _, page := range []string{"/", "/" + game + "/", "/static/main.js"} {
		if err := s.ask(ctx, "GET "+page, "", nil, nil); err != nil {
			return err
		}
	}
	var seat struct{ Code, Token string }
	if err := s.ask(ctx, "POST /api/v1/rooms", "", map[string]string{"game": game, "name": "Smoke test"}, &seat); err != nil {
		return err
	}
	room := "/api/v1/rooms/" + seat.Code
	stream, err := s.open(ctx, "GET "+room+"/events", seat.Token, nil)
	if err != nil {
		return fmt.Errorf("the room's stream did not open: %w", err)
	}
	defer func() { _ = stream.Body.Close() }() // it was only read
	frames := bufio.NewScanner(stream.Body)
	frames.Buffer(nil, maxLine)
	f, err := await(frames, "the first frame", func(frame) bool { return true })
	for _, other := range f.Room.Seats {
		if other.Open && err == nil {
			err = s.ask(ctx, "POST "+room+"/seats", seat.Token, map[string]string{"bot": "random"}, nil)
		}
	}
	if err == nil && f.Prompt == "" {
		f, err = await(frames, "a turn", func(f frame) bool { return f.Prompt != "" || f.Over })
	}
	if err != nil || f.Over {
		return err
	}
	if err := s.ask(ctx, "POST "+room+"/moves", seat.Token, map[string]any{"id": 1, "prompt": f.Prompt, "moves": f.Legal[:1]}, &f); err != nil {
		return err
	}
	if !f.Over {
		err = s.ask(ctx, "POST "+room+"/concede", seat.Token, nil, nil)
	}
	if err == nil {
		_, err = await(frames, "the end", func(f frame) bool { return f.Over })
	}
	return err
}

type frame struct {
	Prompt string
	Legal  []string
	Over   bool
	Room   struct{ Seats []struct{ Open bool } }
}

func await(frames *bufio.Scanner, what string, is func(frame) bool) (frame, error) {
	for frames.Scan() {
		var f frame
		if text, ok := bytes.CutPrefix(frames.Bytes(), []byte("data:")); ok && json.Unmarshal(text, &f) == nil && is(f) {
			return f, nil
		}
	}
	return frame{}, fmt.Errorf("the room's stream did not bring %s; a proxy must not buffer it", what)
}
