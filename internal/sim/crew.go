package sim

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// A Crew shares games among workers, and watches that none of them is stuck.
type Crew struct {
	Workers int
	// Patience is how long one move may take, beyond what a bot's name asks for.
	// It is [Patience] by default.
	Patience time.Duration
	// Progress, if set, is told how many more games have finished. Workers call it
	// concurrently.
	Progress func(games int)
}

// Patience is far longer than any sound move takes.
const Patience = 20 * time.Second

// A Job is what a worker does with each game's number.
type Job func(number int) error

// Each does a job for every number from one up to another, and stops at the first
// error. It calls hire once for each worker, before any starts. After a [*Fault]
// a worker may still be running, as Go cannot stop one.
func (c Crew) Each(ctx context.Context, from, to int, hire func(*Worker) Job) error {
	err := c.each(ctx, from, to, hire)
	if fault, ok := errors.AsType[*Fault](err); ok {
		c.investigate(ctx, fault)
	}
	return err
}

func (c Crew) each(ctx context.Context, from, to int, hire func(*Worker) Job) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	workers := make([]*Worker, max(1, min(c.Workers, to-from)))
	jobs := make([]Job, len(workers))
	for i := range workers {
		workers[i] = &Worker{ctx: ctx, tables: map[*Seating]*table{}}
		jobs[i] = hire(workers[i])
	}
	q := &queue{end: to, size: min(max((to-from)/(len(workers)*500), 1), 256)}
	q.next.Store(int64(from))
	var wg sync.WaitGroup
	for i, w := range workers {
		wg.Go(func() {
			if err := c.work(w, jobs[i], q); err != nil {
				cancel(err)
			}
		})
	}
	done := make(chan struct{})
	go func() {
		wg.Wait()
		close(done)
	}()
	if fault := c.supervise(workers, done); fault != nil {
		return fault
	}
	return context.Cause(ctx)
}

func (c Crew) work(w *Worker, job Job, q *queue) (err error) {
	defer w.seating.Store(nil)
	defer func() {
		if cause := recover(); cause != nil {
			err = w.fault("panicked: %v", cause)
		}
	}()
	for from, to := q.take(); from < to; from, to = q.take() {
		for number := from; number < to; number++ {
			if err := job(number); err != nil {
				return err
			}
		}
		if c.Progress != nil {
			w.seating.Store(nil) // a slow listener is no fault of the rules
			c.Progress(to - from)
		}
	}
	return nil
}

// supervise waits for the workers, unless one stops making moves. It counts ticks
// rather than reading a clock, so a machine that slept is not taken for a hang.
func (c Crew) supervise(workers []*Worker, done <-chan struct{}) *Fault {
	patience := cmp.Or(c.Patience, Patience)
	tick := max(patience/10, time.Millisecond)
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	beats, still := make([]int64, len(workers)), make([]time.Duration, len(workers))
	for {
		select {
		case <-done:
			return nil
		case <-ticker.C:
		}
		for i, w := range workers {
			seating, beat := w.seating.Load(), w.beats.Load()
			if seating == nil || beat != beats[i] {
				beats[i], still[i] = beat, 0
			} else if still[i] += tick; still[i] >= patience+seating.thinking {
				return w.faultAt(seating, "is stuck: one move has taken "+still[i].String())
			}
		}
	}
}

// A queue hands out runs of game numbers: long enough that workers seldom meet
// on the counter, short enough that slow bots still show progress.
type queue struct {
	end, size int
	next      atomic.Int64
}

func (q *queue) take() (from, to int) {
	to = int(q.next.Add(int64(q.size)))
	return to - q.size, min(to, q.end)
}
