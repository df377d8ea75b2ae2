// Package liveops keeps a game's quests, events and flags, in numbered revisions.
// The highest one that is published is live, and a published one never changes.
package liveops

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// The codes of this package's errors.
const (
	SwitchedOff     = "switched_off"
	UnknownRevision = "unknown_revision"
	BadPlan         = "bad_plan"
	WrongStage      = "wrong_stage"
	StaleRevision   = "stale_revision"
)

// A Stage is how far a revision has come.
type Stage string

// The stages, in order.
const (
	Draft      Stage = "draft"
	Staged     Stage = "staged"
	Published  Stage = "published"
	Deprecated Stage = "deprecated"
)

// A Revision is one plan.
type Revision struct {
	Number  int       `json:"number"`
	Stage   Stage     `json:"stage"`
	Version int       `json:"version"` // rises with every change, so that none is made unawares
	Note    string    `json:"note"`
	Author  string    `json:"author"` // an account's id; "" for the content's own
	Changed time.Time `json:"changed"`
	Plan
}

// A Desk is one game's live ops.
type Desk struct {
	Store   *store.Store
	Game    string
	Content *service.Content
	Edition func() *edition.Edition // the current one
	Now     func() time.Time
}

// Begin publishes the content's plan as revision 1, unless there is one.
func (d *Desk) Begin(ctx context.Context) error {
	return d.Store.Transact(ctx, func(tx *store.Tx) error {
		return d.insert(tx, Revision{Number: 1, Stage: Published, Version: 1, Note: "From service.yaml", Changed: d.Now(), Plan: d.FromContent()})
	})
}

func (d *Desk) insert(tx *store.Tx, r Revision) error {
	_, err := tx.Exec(`INSERT INTO liveops (game, number, stage, version, note, author, changed, plan)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
		d.Game, r.Number, string(r.Stage), r.Version, r.Note, r.Author, r.Changed.UnixMilli(), r.encode())
	return err
}

func (d *Desk) list(ctx context.Context, from store.Reader, rest string, args ...any) ([]Revision, error) {
	return store.List(ctx, from, func(rows *sql.Rows, r *Revision) (err error) {
		var changed int64
		var plan []byte
		if err = rows.Scan(&r.Number, &r.Stage, &r.Version, &r.Note, &r.Author, &changed, &plan); err == nil {
			r.Changed = time.UnixMilli(changed).UTC()
			r.Plan, err = decodePlan(plan)
		}
		return err
	}, `SELECT number, stage, version, note, author, changed, plan FROM liveops WHERE game = $1 `+rest, append([]any{d.Game}, args...)...)
}

// Revisions returns them all, the latest first.
func (d *Desk) Revisions(ctx context.Context) ([]Revision, error) {
	return d.list(ctx, d.Store, `ORDER BY number DESC`)
}

// Revision returns one.
func (d *Desk) Revision(ctx context.Context, number int) (Revision, error) {
	return d.revision(ctx, d.Store, number)
}

func (d *Desk) revision(ctx context.Context, from store.Reader, number int) (Revision, error) {
	r, err := store.First(d.list(ctx, from, `AND number = $2`, number))
	if errors.Is(err, store.ErrNotFound) {
		err = dw.Errorf(UnknownRevision, "there is no live-ops revision %d", number)
	}
	return r, err
}

// Live returns the revision in force. It is read each time, so a change holds on every replica at once.
func (d *Desk) Live(ctx context.Context) (Revision, error) { return d.LiveIn(ctx, d.Store) }

// LiveIn is [Desk.Live] for a transaction.
func (d *Desk) LiveIn(ctx context.Context, from store.Reader) (Revision, error) {
	return store.First(d.list(ctx, from, `AND stage = $2 ORDER BY number DESC LIMIT 1`, string(Published)))
}

// Require refuses unless a flag is on.
func (d *Desk) Require(ctx context.Context, flag string) error {
	live, err := d.Live(ctx)
	if err != nil {
		return err
	}
	return live.Require(flag)
}

// Require refuses unless a flag is on.
func (p Plan) Require(flag string) error {
	if p.Flags[flag] {
		return nil
	}
	what, known := map[string]string{service.FlagRanked: "Ranked play", service.FlagAcademy: "The Academy", service.FlagCrafting: "Crafting"}[flag]
	if !known {
		what = "That"
	}
	return dw.Errorf(SwitchedOff, "%s is closed for now.", what)
}

// Warnings says what in the live revision wants an admin's attention.
func (d *Desk) Warnings(ctx context.Context) (warnings []string, err error) {
	live, err := d.Live(ctx)
	if err != nil {
		return nil, err
	}
	now := d.Now()
	for _, e := range live.Events {
		if !now.Before(e.End) {
			warnings = append(warnings, fmt.Sprintf("The event %s ended on %s, and is still in the live revision.", e.ID, e.End.UTC().Format(time.DateOnly)))
		}
	}
	if len(live.Shown(now)) == 0 {
		warnings = append(warnings, "No event is running or ahead.")
	}
	if err := d.check(live.Plan); err != nil {
		warnings = append(warnings, "The live revision no longer fits the content: "+err.Error())
	}
	return warnings, nil
}
