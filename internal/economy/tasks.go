package economy

import (
	"context"
	"database/sql"
	"slices"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// Once is the period of an event.
const Once = "once"

// A Task is a quest or an event, as it stands for one account.
type Task struct {
	service.Offer
	Period    string    `json:"period"` // daily, weekly, season or once
	Starts    time.Time `json:"starts"`
	Ends      time.Time `json:"ends"`
	Progress  int       `json:"progress"` // never past the goal's target
	Claimed   bool      `json:"claimed"`
	Claimable bool      `json:"claimable"`

	key string // of its period
}

func (t Task) claimID() string { return ForClaim + ":" + t.ID + ":" + t.key }

// tasks returns those on offer at a moment, with an account's progress.
func (b *Bank) tasks(ctx context.Context, from store.Reader, account string, at time.Time, season service.Period) ([]Task, error) {
	live, err := b.ops.LiveIn(ctx, from)
	if err != nil {
		return nil, err
	}
	tasks := []Task{}
	periods := map[string]service.Period{service.Daily: service.Day(at), service.Weekly: service.Week(at), service.Seasonal: season}
	for _, q := range live.Quests {
		if p := periods[q.Period]; p.Key != "" {
			tasks = append(tasks, Task{Offer: q.Offer, Period: q.Period, Starts: p.Start, Ends: p.End, key: p.Key})
		}
	}
	for _, e := range live.Shown(at) {
		tasks = append(tasks, Task{Offer: e.Offer, Period: Once, Starts: e.Start, Ends: e.End, key: Once})
	}
	_, err = store.List(ctx, from, func(rows *sql.Rows, done *Task) error {
		var claims int
		err := rows.Scan(&done.ID, &done.key, &done.Progress, &claims)
		if i := slices.IndexFunc(tasks, func(t Task) bool { return t.claimID() == done.claimID() }); i >= 0 {
			t := &tasks[i]
			t.Progress, t.Claimed = min(done.Progress, t.Goal.Target), claims > 0
			t.Claimable = t.Progress == t.Goal.Target && !t.Claimed
		}
		return err
	}, `SELECT task, period, CAST(SUM(amount) AS BIGINT),
			(SELECT COUNT(*) FROM ledger WHERE account = $1 AND game = $2 AND id = '`+ForClaim+`:' || p.task || ':' || p.period)
		FROM progress p WHERE account = $1 AND game = $2 AND period IN ($3, $4, $5, $6) GROUP BY task, period`,
		account, b.ops.Game, periods[service.Daily].Key, periods[service.Weekly].Key, season.Key, Once)
	return tasks, err
}

func (b *Bank) current(ctx context.Context, account string, events bool) ([]Task, error) {
	season, err := b.season(ctx)
	if err != nil {
		return nil, err
	}
	tasks, err := b.tasks(ctx, b.ops.Store, account, b.ops.Now(), season)
	return slices.DeleteFunc(tasks, func(t Task) bool { return (t.Period == Once) != events }), err
}

// Quests returns those of today, this week and this season.
func (b *Bank) Quests(ctx context.Context, account string) ([]Task, error) {
	return b.current(ctx, account, false)
}

// Events returns those that are shown: some may not have started.
func (b *Bank) Events(ctx context.Context, account string) ([]Task, error) {
	return b.current(ctx, account, true)
}

// Claim pays for a quest or an event that is done. Claiming it again in the same period changes nothing.
func (b *Bank) Claim(ctx context.Context, account, id string) (Purse, error) {
	season, err := b.season(ctx)
	if err != nil {
		return Purse{}, err
	}
	return b.serve(ctx, account, func(t *Teller) error {
		tasks, err := b.tasks(ctx, t.tx, account, b.ops.Now(), season)
		if err != nil {
			return err
		}
		at := slices.IndexFunc(tasks, func(t Task) bool { return t.ID == id })
		if at < 0 {
			return dw.Errorf(UnknownTask, "There is no quest or event %.40q now.", id)
		}
		task := tasks[at]
		if !task.Claimable && !task.Claimed {
			return dw.Errorf(Unfinished, "That is not done yet: %d of %d.", task.Progress, task.Goal.Target)
		}
		_, err = t.post(ctx, Entry{ID: task.claimID(), Reason: ForClaim, Subject: id}, t.giving(task.Reward))
		return err
	})
}

// A Deed is something that goals may count.
type Deed struct {
	Kind, Subject string // as [service.Goal.Counts] takes them
	Amount        int
}

// A Step is the progress that a match made toward a task.
type Step struct {
	ID     string        `json:"id"`
	Name   service.Words `json:"name"`
	Before int           `json:"before"`
	After  int           `json:"after"`
	Target int           `json:"target"`
}

// Count puts deeds toward the tasks that were open when they were done.
func (t *Teller) Count(ctx context.Context, at time.Time, season service.Period, deeds []Deed) (steps []Step, err error) {
	tasks, err := t.bank.tasks(ctx, t.tx, t.account, at, season)
	if err != nil {
		return nil, err
	}
	for _, task := range tasks {
		if task.Period == Once && at.Before(task.Starts) {
			continue
		}
		after := task.Progress
		for _, deed := range deeds {
			if deed.Amount > 0 && after < task.Goal.Target && task.Goal.Counts(deed.Kind, deed.Subject) {
				gained, err := t.advance(task, deed)
				if err != nil {
					return nil, err
				}
				after = min(after+gained, task.Goal.Target)
			}
		}
		if after > task.Progress {
			steps = append(steps, Step{task.ID, task.Name, task.Progress, after, task.Goal.Target})
		}
	}
	return steps, nil
}

func (t *Teller) advance(task Task, deed Deed) (gained int, err error) {
	subject, again := "", `UPDATE SET amount = progress.amount + excluded.amount`
	if deed.Kind == service.CountCleared {
		subject, again = deed.Subject, `NOTHING`
	}
	changed, err := t.tx.Exec(`INSERT INTO progress (account, game, task, period, subject, amount) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (account, game, period, task, subject) DO `+again, t.account, t.bank.ops.Game, task.ID, task.key, subject, deed.Amount)
	return int(changed) * deed.Amount, err
}
