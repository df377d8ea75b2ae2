package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// A load plays Hearts at many tables, as fast as a server will go. Like any sound
// client, it repeats a request until it is answered.
type load struct {
	t       *testing.T
	address atomic.Pointer[string]
	moves   atomic.Int64 // acknowledged
	cut     atomic.Int64 // moves whose first answer never came
	ending  atomic.Bool
	playing sync.WaitGroup

	mu     sync.Mutex
	tables []*loadTable
}

type loadTable struct {
	code   string
	tokens [4]string
	played []string // as acknowledged, in a record's words
}

type loadReply struct {
	Code, Token, Prompt string
	Seq                 int
	ToMove              []int `json:"to_move"`
	Legal               []string
	Over                bool
}

// loadFlags lift the one limit that a load on a fast machine may reach.
var loadFlags = []string{"hearts", "--limit", "requests=1000000,new-rooms=1000000"}

func startLoad(t *testing.T, address string) *load {
	l := &load{t: t}
	l.address.Store(&address)
	t.Cleanup(l.playing.Wait)
	for range 12 {
		l.playing.Go(func() {
			for !l.ending.Load() {
				if err := l.playOne(); err != nil && !errors.Is(err, context.Canceled) {
					t.Error(err)
				}
				l.ending.CompareAndSwap(false, t.Failed() || t.Context().Err() != nil)
			}
		})
	}
	return l
}

// await waits for some more moves to be acknowledged.
func (l *load) await(moves int) {
	l.t.Helper()
	for want, patience := l.moves.Load()+int64(moves), time.Now().Add(2*time.Minute); l.moves.Load() < want; time.Sleep(time.Millisecond) {
		if l.t.Failed() || time.Now().After(patience) {
			l.t.Fatal("play has stopped")
		}
	}
}

// finish plays out the matches under way.
func (l *load) finish() {
	l.ending.Store(true)
	l.playing.Wait()
}

var loadClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}}

// send returns the body of a 200. It makes a POST if there is a body to send.
func (l *load) send(path, token string, body map[string]any) (text []byte, tries int, err error) {
	method := map[bool]string{true: http.MethodPost, false: http.MethodGet}[body != nil]
	sent, _ := json.Marshal(body)
	for ; l.t.Context().Err() == nil; time.Sleep(20 * time.Millisecond) {
		tries++
		r, _ := http.NewRequestWithContext(l.t.Context(), method, *l.address.Load()+"api/v1/"+path, bytes.NewReader(sent))
		r.Header.Set("Authorization", "Bearer "+token)
		w, err := loadClient.Do(r)
		if err != nil {
			continue
		}
		text, err = io.ReadAll(w.Body)
		if errors.Join(err, w.Body.Close()) != nil {
			continue
		} else if w.StatusCode != http.StatusOK {
			return nil, tries, fmt.Errorf("%s %s %s gave %d %s", method, path, sent, w.StatusCode, text)
		}
		return text, tries, nil
	}
	return nil, tries, l.t.Context().Err()
}

func (l *load) ask(path, token string, body map[string]any) (r loadReply, err error) {
	text, tries, err := l.send(path, token, body)
	if err != nil {
		return r, err
	} else if tries > 1 && body["moves"] != nil {
		l.cut.Add(1)
	}
	return r, json.Unmarshal(text, &r)
}

func (l *load) playOne() error {
	r, err := l.ask("rooms", "", map[string]any{"game": "hearts", "name": "P0"})
	table := &loadTable{code: r.Code, tokens: [4]string{r.Token}}
	path := "rooms/" + table.code
	for seat := 1; seat < 4 && err == nil; seat++ {
		r, err = l.ask(path+"/seats", "", map[string]any{"id": seat, "name": fmt.Sprint("P", seat)})
		table.tokens[seat] = r.Token
	}
	l.mu.Lock()
	l.tables = append(l.tables, table)
	l.mu.Unlock()
	for seat := 0; err == nil; seat = r.ToMove[0] {
		if r, err = l.move(table, seat); err != nil || r.Over {
			break
		}
	}
	return err
}

// move checks that the server has exactly the acknowledged moves, before and after one more.
func (l *load) move(table *loadTable, seat int) (loadReply, error) {
	path, token, seq := "rooms/"+table.code, table.tokens[seat], len(table.played)
	before, err := l.ask(path, token, nil)
	if err != nil {
		return before, err
	} else if before.Seq != seq {
		return before, fmt.Errorf("%d moves were acknowledged, and the server has %d", seq, before.Seq)
	}
	move := before.Legal[seq%len(before.Legal)]
	after, err := l.ask(path+"/moves", token, map[string]any{"id": seq, "prompt": before.Prompt, "moves": []string{move}})
	if err != nil {
		return after, err
	} else if after.Seq != seq+1 {
		return after, fmt.Errorf("move %d led to seq %d", seq+1, after.Seq)
	}
	table.played = append(table.played, fmt.Sprintf("%d seat %d: %s", seq+1, seat, move))
	l.moves.Add(1)
	return after, nil
}
