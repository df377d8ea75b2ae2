package online

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	seats      = 4
	matchMoves = 64 // twelve passed, and the deck
	// openers is how many rooms are being set up at once.
	openers = 32
)

// A table is a room of Hearts with four clients connected.
type table interface {
	// move plays a random legal card, and returns once every client has the update.
	move() error
	over() bool
	close()
}

type tables []table

func (ts tables) close() {
	for _, t := range ts {
		if t != nil {
			t.close()
		}
	}
}

// each does some work for every table, at most limit at once.
func (ts tables) each(limit int, work func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(limit)
	for i := range ts {
		group.Go(func() error { return work(i) })
	}
	return group.Wait()
}

func (s *server) openMany(count int) (tables, error) {
	ts := make(tables, count)
	err := ts.each(openers, func(i int) (err error) {
		ts[i], err = s.open(s.address)
		return err
	})
	if err != nil {
		ts.close()
		return nil, err
	}
	return ts, nil
}

func play(t table, moves int) (err error) {
	for ; moves > 0 && err == nil; moves-- {
		err = t.move()
	}
	return err
}

// pace plays whole matches in new rooms, all at once and with no pause, and returns the
// moves for each of the server's CPU seconds. Opening the rooms is not counted.
func (s *server) pace(rooms int) (float64, error) {
	ts, err := s.openMany(rooms)
	if err != nil {
		return 0, err
	}
	defer ts.close()
	seconds, err := s.spends(func() error {
		return ts.each(rooms, func(i int) error {
			if err := play(ts[i], matchMoves); err != nil || ts[i].over() {
				return err
			}
			return fmt.Errorf("a match was not over after %d moves", matchMoves)
		})
	})
	return float64(rooms*matchMoves) / seconds, err
}

// stagger brings each table to a different point of its match.
func (ts tables) stagger() error {
	return ts.each(openers, func(i int) error { return play(ts[i], i%matchMoves) })
}

// live plays for a while, with a pause of think on average before each move. A room whose match
// ends makes way for a new one. It returns how long each move took to reach all four clients.
func (s *server) live(ts tables, think, period time.Duration) (waits latencies, err error) {
	var mu sync.Mutex
	end := time.Now().Add(period)
	err = ts.each(len(ts), func(i int) (err error) {
		for pause := rand.N(think); time.Until(end) > pause; pause = think/2 + rand.N(think) {
			time.Sleep(pause)
			sent := time.Now()
			if err := ts[i].move(); err != nil {
				return err
			}
			wait := time.Since(sent)
			mu.Lock()
			waits = append(waits, wait)
			mu.Unlock()
			if ts[i].over() {
				ts[i].close()
				if ts[i], err = s.open(s.address); err != nil {
					return err
				}
			}
		}
		return nil
	})
	slices.Sort(waits)
	return waits, err
}

// latencies are in order.
type latencies []time.Duration

func (l latencies) percentile(p int) float64 { return l[len(l)*p/100].Seconds() * 1000 }

// idleMemory returns the resident bytes that each further room takes, dealt and with its clients connected.
func (s *server) idleMemory(rooms int) (float64, error) {
	var resident [2]float64
	for i, count := range []int{rooms / 10, rooms} { // the first bring in the code that all of them share
		ts, err := s.openMany(count)
		if err != nil {
			return 0, err
		}
		defer ts.close()
		if _, resident[i], err = s.usage(); err != nil {
			return 0, err
		}
	}
	return (resident[1] - resident[0]) / float64(rooms), nil
}
