package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/room"
)

// A regular is an account that queues and plays again and again, on a [fleet].
type regular struct {
	*fleet
	account, session, queue string
	stubborn                bool // it plays its next match out, where others concede so that more are paired

	matches []string
	sent    map[string][]string // by match, the id and moves of each request that was acknowledged
}

// call sends a request to one random replica after another, until one that is up has its database.
func (f *fleet) call(method, path, token string, body any) (*http.Response, error) {
	sent, _ := json.Marshal(body)
	for ; f.t.Context().Err() == nil; time.Sleep(25 * time.Millisecond) {
		address := *f.replicas[rand.IntN(len(f.replicas))].address.Load()
		r, _ := http.NewRequestWithContext(f.t.Context(), method, address+"api/v1/"+path, bytes.NewReader(sent))
		r.Header.Set("Authorization", "Bearer "+token)
		if w, err := loadClient.Do(r); err == nil && w.StatusCode != http.StatusServiceUnavailable {
			return w, nil
		} else if err == nil {
			_, _ = io.Copy(io.Discard, w.Body)
			_ = w.Body.Close()
			time.Sleep(200 * time.Millisecond)
		}
		f.retries.Add(1)
	}
	return nil, context.Canceled
}

// ask decodes a reply. A refusal is a [dw.Error].
func (f *fleet) ask(method, path, token string, body, into any) error {
	w, err := f.call(method, path, token, body)
	if err != nil {
		return err
	}
	text, err := io.ReadAll(w.Body)
	if errors.Join(err, w.Body.Close()) != nil {
		return f.ask(method, path, token, body, into)
	} else if w.StatusCode == http.StatusOK {
		return json.Unmarshal(text, &into)
	}
	var refusal struct{ Error dw.Error }
	_ = json.Unmarshal(text, &refusal) // if it is not one, it has no code
	return fmt.Errorf("%s %s gave %d: %w", method, path, w.StatusCode, &refusal.Error)
}

// unless passes on any error but a refusal of some code.
func unless(code string, err error) error {
	if refusal, ok := errors.AsType[*dw.Error](err); ok && refusal.Code == code {
		return nil
	}
	return err
}

func (r *regular) attend() error {
	if err := r.ask(http.MethodPost, "me/starter", r.session, map[string]string{"starter": "relay"}, nil); err != nil {
		return err
	}
	for {
		var status arena.Status
		ending := r.ending.Load()
		err := r.ask(http.MethodGet, "me/queue", r.session, nil, &status)
		switch {
		case err != nil || status.State == arena.Idle && ending:
			return err
		case status.State == arena.Playing:
			err = r.play(status)
		case ending:
			err = r.ask(http.MethodDelete, "me/queue", r.session, nil, nil)
		case status.State == arena.Queued:
			time.Sleep(250 * time.Millisecond)
		case r.queue == arena.Practice:
			err = r.ask(http.MethodPost, "me/practice", r.session, map[string]string{"deck": "starter", "bot": "random"}, nil)
		default:
			err = r.ask(http.MethodPost, "me/queue", r.session, map[string]string{"deck": "starter", "queue": r.queue}, nil)
		}
		if err := unless(arena.Busy, err); err != nil { // it was paired meanwhile
			return err
		}
	}
}

// A sitting is a regular's seat in one match.
type sitting struct {
	*regular
	match, path, token string
	concedeAt          int
}

type fleetFrame struct {
	Seq    int
	Prompt string
	Legal  []string
	Over   bool
}

// play moves only when a stream says so, and so needs the frames of moves made on other replicas.
func (r *regular) play(status arena.Status) error {
	r.matches = append(r.matches, status.Match)
	var admission struct{ Ticket, Token string }
	s := &sitting{regular: r, match: status.Match, path: "rooms/" + status.Code, concedeAt: 10 + rand.IntN(60)}
	err := r.ask(http.MethodPost, "me/ticket", r.session, nil, &admission)
	if err != nil {
		return unless(arena.NotPlaying, err)
	} else if err := r.ask(http.MethodPost, s.path+"/seats", "", map[string]string{"ticket": admission.Ticket}, &admission); err != nil {
		return err
	}
	s.token = admission.Token
	r.entered.Add(1)
	for over := false; !over && err == nil; { // a stream ends with its replica
		over, err = s.watch()
	}
	r.stubborn = false
	return err
}

func (s *sitting) watch() (over bool, err error) {
	w, err := s.call(http.MethodGet, s.path+"/events", s.token, nil)
	if err != nil {
		return false, err
	}
	defer func() { _ = w.Body.Close() }()
	if w.StatusCode != http.StatusOK {
		return false, fmt.Errorf("a stream gave %s", w.Status)
	}
	for events, answered := bufio.NewReader(w.Body), ""; ; {
		line, err := events.ReadBytes('\n')
		if err != nil {
			return false, nil
		}
		var f fleetFrame
		if data, isFrame := bytes.CutPrefix(line, []byte("data: ")); !isFrame {
			continue
		} else if err := json.Unmarshal(data, &f); err != nil || f.Over {
			return true, err
		}
		if f.Prompt != "" && f.Prompt != answered {
			if err := unless(dw.GameOver, unless(room.StalePrompt, s.answer(f))); err != nil {
				return false, err
			}
			answered = f.Prompt
		}
	}
}

// answer sends a prompt from one replica to another.
func (s *sitting) answer(f fleetFrame) error {
	if !s.stubborn && f.Seq >= s.concedeAt {
		return s.fresh(http.MethodPost, "/concede", nil)
	}
	id, moves := fmt.Sprint(rand.Uint64()), []string{f.Legal[rand.IntN(len(f.Legal))]}
	if err := s.fresh(http.MethodPost, "/moves", map[string]any{"id": id, "prompt": f.Prompt, "moves": moves}); err != nil {
		return err
	}
	list, _ := json.Marshal(moves)
	s.sent[s.match] = append(s.sent[s.match], id+" "+string(list))
	s.moves.Add(1)
	return s.fresh(http.MethodGet, "", nil)
}

// fresh asks for a frame, which must be no older than any that either seat had been given.
func (s *sitting) fresh(method, path string, body any) error {
	kept, _ := s.seqs.LoadOrStore(s.match, new(atomic.Int64))
	var f fleetFrame
	given := kept.(*atomic.Int64).Load()
	if err := s.ask(method, s.path+path, s.token, body, &f); err != nil {
		return err
	} else if int64(f.Seq) < given {
		return fmt.Errorf("%s %s gave move %d after move %d had been acknowledged", method, path, f.Seq, given)
	}
	kept.(*atomic.Int64).CompareAndSwap(given, int64(f.Seq))
	return nil
}
