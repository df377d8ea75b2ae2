package liveops

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/store"
)

const maxNote = 200

// Next returns the stages that a revision may move to. A draft that is not wanted is deprecated.
func (s Stage) Next() []Stage {
	return map[Stage][]Stage{Draft: {Staged, Deprecated}, Staged: {Published, Draft}, Published: {Deprecated}}[s]
}

// Draft adds a revision. Start from the live one's plan, or from [Desk.FromContent].
func (d *Desk) Draft(ctx context.Context, actor, note string, p Plan) (Revision, error) {
	if err := d.checkDraft(note, p); err != nil {
		return Revision{}, err
	}
	return d.change(ctx, actor, "liveops.draft", func(tx *store.Tx) (Revision, error) {
		last, err := store.First(d.list(ctx, tx, `ORDER BY number DESC LIMIT 1`))
		if err != nil {
			return last, err
		}
		r := Revision{Number: last.Number + 1, Stage: Draft, Version: 1, Note: note, Author: actor, Changed: d.Now().UTC(), Plan: p}
		return r, d.insert(tx, r)
	})
}

// Edit replaces a draft's note and plan, if it is still at the version that was read.
func (d *Desk) Edit(ctx context.Context, actor string, edited Revision) (Revision, error) {
	if err := d.checkDraft(edited.Note, edited.Plan); err != nil {
		return Revision{}, err
	}
	return d.update(ctx, actor, "liveops.edit", edited.Number, edited.Version, func(_ *store.Tx, r *Revision) error {
		if r.Stage != Draft {
			return dw.Errorf(WrongStage, "revision %d is %s, and only a draft can be edited", r.Number, r.Stage)
		}
		r.Note, r.Plan = edited.Note, edited.Plan
		return nil
	})
}

// Move takes a revision to another stage, if it is still at the version that was read.
// Deprecating the live one brings back the published one before it.
func (d *Desk) Move(ctx context.Context, actor string, number, version int, to Stage) (Revision, error) {
	verb := map[Stage]string{Draft: "unstage", Staged: "stage", Published: "publish", Deprecated: "deprecate"}[to]
	return d.update(ctx, actor, "liveops."+verb, number, version, func(tx *store.Tx, r *Revision) error {
		published, err := d.list(ctx, tx, `AND stage = $2 ORDER BY number DESC LIMIT 2`, string(Published))
		switch {
		case err != nil:
			return err
		case !slices.Contains(r.Stage.Next(), to):
			return dw.Errorf(WrongStage, "revision %d is %s, and cannot go from there to %.20q", number, r.Stage, to)
		case to == Published && number < published[0].Number:
			return dw.Errorf(WrongStage, "revision %d would not be live, since %d is published; make a new draft", number, published[0].Number)
		case r.Stage == Published && len(published) == 1:
			return dw.Errorf(WrongStage, "revision %d is the only one published; publish another first", number)
		case to == Staged || to == Published: // the content may have changed since it was drafted
			err = d.check(r.Plan)
		}
		r.Stage = to
		return err
	})
}

func (d *Desk) checkDraft(note string, p Plan) error {
	if !utf8.ValidString(note) || utf8.RuneCountInString(note) > maxNote || strings.ContainsFunc(note, unicode.IsControl) {
		return dw.Errorf(BadPlan, "a note is one line of at most %d characters", maxNote)
	}
	return d.check(p)
}

func (d *Desk) update(ctx context.Context, actor, action string, number, version int, alter func(*store.Tx, *Revision) error) (Revision, error) {
	return d.change(ctx, actor, action, func(tx *store.Tx) (Revision, error) {
		r, err := d.revision(ctx, tx, number)
		if err != nil {
			return r, err
		}
		if r.Version != version {
			return r, dw.Errorf(StaleRevision, "revision %d has changed since you opened it; look at it again", number)
		}
		if err := alter(tx, &r); err != nil {
			return r, err
		}
		r.Version, r.Changed = r.Version+1, d.Now().UTC()
		_, err = tx.Exec(`UPDATE liveops SET stage = $3, version = $4, note = $5, changed = $6, plan = $7 WHERE game = $1 AND number = $2`,
			d.Game, number, string(r.Stage), r.Version, r.Note, r.Changed.UnixMilli(), r.encode())
		return r, err
	})
}

// change makes an admin's change alone, and with its audit entry.
func (d *Desk) change(ctx context.Context, actor, action string, work func(*store.Tx) (Revision, error)) (r Revision, err error) {
	err = d.Store.Transact(ctx, func(tx *store.Tx) (err error) {
		if _, err = tx.Exec(`UPDATE liveops SET version = version WHERE game = $1 AND number = 1`, d.Game); err != nil {
			return err
		}
		if r, err = work(tx); err != nil {
			return err
		}
		return audit.Write(tx, audit.Entry{At: d.Now(), Actor: actor, Action: action, Target: fmt.Sprintf("%s/%d", d.Game, r.Number), Detail: r.Note})
	})
	return r, err
}
