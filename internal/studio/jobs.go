package studio

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/store"
)

// The kinds of job.
const (
	Check   = "check"
	Compare = "compare"
)

// The states of a job.
const (
	Running  = "running"
	Finished = "finished"
	Stopped  = "stopped" // by an admin, or with its server
)

// A Job is work that outlasts a request. One replica does it, and writes how far it has
// come for any other to read.
type Job struct {
	Format int    `json:"format"`
	Title  string `json:"title"`
	// Subject is the [Release.Key] that a check judges.
	Subject string `json:"subject,omitempty"`
	// Cards has a digest of each changed card that it judges, by id.
	Cards map[string]string `json:"cards,omitempty"`

	Step  string `json:"step"`
	Done  int    `json:"done"`
	Total int    `json:"total"`

	Gates      []Verdict   `json:"gates,omitempty"`
	Comparison *Comparison `json:"comparison,omitempty"`
	Error      string      `json:"error,omitempty"`

	Number             int       `json:"-"`
	Kind, State, Actor string    `json:"-"`
	Started            time.Time `json:"-"`
}

// Judges reports whether the job is about a card as it is now.
func (j Job) Judges(card Card) bool { return j.Cards[card.ID()] == digest(card) }

const (
	beatEvery = 500 * time.Millisecond
	// lostAfter is how long a job may go unheard of before its server is taken to have died.
	lostAfter = time.Minute
	keptJobs  = 50
)

const selectJobs = `SELECT number, kind, state, body, actor, started, beat FROM studio_jobs WHERE game = $1 `

func (g *Game) scanJob(rows *sql.Rows, j *Job) error {
	var body string
	var started, beat int64
	if err := rows.Scan(&j.Number, &j.Kind, &j.State, &body, &j.Actor, &started, &beat); err != nil {
		return err
	}
	if j.Started = time.UnixMilli(started); j.State == Running && g.Now().Sub(time.UnixMilli(beat)) > lostAfter {
		j.State = Stopped
	}
	return unpack(body, j)
}

// Jobs returns the latest, the newest first.
func (g *Game) Jobs(ctx context.Context) ([]Job, error) {
	return store.List(ctx, g.Store, g.scanJob, selectJobs+`ORDER BY number DESC`, g.key)
}

func unknownJob(err error, number int) error {
	if errors.Is(err, store.ErrNotFound) {
		return dw.Errorf(Unknown, "There is no run %d. Only the last %d are kept.", number, keptJobs)
	}
	return err
}

// Job returns one by its number.
func (g *Game) Job(ctx context.Context, number int) (Job, error) {
	job, err := store.First(store.List(ctx, g.Store, g.scanJob, selectJobs+`AND number = $2`, g.key, number))
	return job, unknownJob(err, number)
}

// Report returns a comparison's whole balance report, as a page.
func (g *Game) Report(ctx context.Context, number int) (string, error) {
	page, err := store.First(store.List(ctx, g.Store, store.Column[string], `SELECT page FROM studio_jobs WHERE game = $1 AND number = $2 AND page <> ''`, g.key, number))
	return page, unknownJob(err, number)
}

// Stop ends a job, on whichever replica it is.
func (g *Game) Stop(ctx context.Context, actor string, number int) error {
	now := g.Now()
	return g.Store.Transact(ctx, func(tx *store.Tx) error {
		stopped, err := tx.Exec(`UPDATE studio_jobs SET state = $1 WHERE game = $2 AND number = $3 AND state = $4`, Stopped, g.key, number, Running)
		if err != nil || stopped == 0 {
			return err
		}
		return audit.Write(tx, audit.Entry{At: now, Actor: actor, Action: "studio.stop", Target: g.ID, Detail: fmt.Sprint("run ", number)})
	})
}

// A run is a job under way here.
type run struct {
	mu   sync.Mutex
	job  Job
	page string
}

func (r *run) update(change func(*Job)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change(&r.job)
}

func (r *run) played(done, total int) { r.update(func(j *Job) { j.Done, j.Total = done, total }) }

// start records a job and begins it. A game has one of each kind at a time, across all replicas.
func (g *Game) start(ctx context.Context, job Job, work func(context.Context, *run) error) (number int, err error) {
	job.Format, job.Step = format, "Waiting for other work on this server"
	now := g.Now()
	err = g.Store.Transact(ctx, func(tx *store.Tx) error {
		if err := g.lock(tx); err != nil {
			return err
		}
		earlier, err := store.List(ctx, tx, g.scanJob, selectJobs+`ORDER BY number`, g.key)
		if err != nil {
			return err
		}
		number = 1
		for _, other := range earlier {
			if number = other.Number + 1; other.Kind == job.Kind && other.State == Running {
				number = other.Number
				return dw.Errorf(Conflict, "This run is still under way. Wait for it, or stop it, and then start yours.")
			}
		}
		if _, err := tx.Exec(`DELETE FROM studio_jobs WHERE game = $1 AND number <= $2`, g.key, number-keptJobs); err != nil {
			return err
		}
		if _, err := tx.Exec(`INSERT INTO studio_jobs (game, number, kind, state, body, page, actor, started, beat) VALUES ($1, $2, $3, $4, $5, '', $6, $7, $7)`,
			g.key, number, job.Kind, Running, encode(job), job.Actor, now.UnixMilli()); err != nil {
			return err
		}
		return audit.Write(tx, audit.Entry{At: now, Actor: job.Actor, Action: "studio." + job.Kind, Target: g.ID, Detail: fmt.Sprint("run ", number)})
	})
	if job.Number = number; err == nil {
		g.jobs.Go(func() { g.oversee(&run{job: job}, work) })
	}
	return number, err
}

// oversee reports on a job until it ends or is stopped. It does not wait for work that
// cannot be interrupted, but that keeps its turn until it returns.
func (g *Game) oversee(r *run, work func(context.Context, *run) error) {
	ctx, stop := context.WithCancel(g.life)
	defer stop()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		if err := g.inTurn(ctx, r, work); err != nil {
			r.update(func(j *Job) { j.Error = err.Error() })
		}
	}()
	beat := time.NewTicker(beatEvery)
	defer beat.Stop()
	for state := Running; ; {
		select {
		case <-ended:
			state, ended = Finished, nil
		case <-beat.C:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			state = Stopped
		}
		// A write that fails is tried again at the next beat, so an outage loses no result.
		if wanted, err := g.record(r, state); state == Stopped || err == nil && (!wanted || state == Finished) {
			return
		}
	}
}

func (g *Game) inTurn(ctx context.Context, r *run, work func(context.Context, *run) error) (err error) {
	select {
	case g.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() {
		<-g.turn
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it panicked: %v", cause)
		}
	}()
	return work(ctx, r)
}

// record writes how a job stands, and reports whether it is still wanted.
func (g *Game) record(r *run, state string) (wanted bool, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	r.mu.Lock()
	body, page, number, now := encode(r.job), r.page, r.job.Number, g.Now()
	r.mu.Unlock()
	err = g.Store.Transact(ctx, func(tx *store.Tx) error {
		changed, err := tx.Exec(`UPDATE studio_jobs SET state = $1, body = $2, page = $3, beat = $4 WHERE game = $5 AND number = $6 AND state = $7`,
			state, body, page, now.UnixMilli(), g.key, number, Running)
		wanted = changed > 0
		return err
	})
	return wanted, err
}
