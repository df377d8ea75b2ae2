package studio

import (
	"cmp"
	"context"
	"errors"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/cardsheet"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// A change is what one request does to a bench.
type change struct {
	drafts   []draft
	dropped  []string        // the ids of drafts that are no more
	files    map[string]Card // what the source must now say, if it is what is edited; nil takes a card out
	revision *pack.Pack      // what those files must then bake to, if they are being published
	log      []audit.Entry
	also     func(*store.Tx) error
}

func (c *change) note(b *Bench, action, card, detail string) {
	c.log = append(c.log, audit.Entry{Action: "studio." + action, Target: strings.TrimSuffix(b.ID+"/"+card, "/"), Detail: detail})
}

func (c *change) put(card, before Card, stage Stage) {
	c.drafts, c.files[card.ID()] = append(c.drafts, draft{Format: format, Card: card, Before: before, stage: stage}), card
}

var errOvertaken = dw.Errorf(Conflict, "Others are changing this game too quickly for that; try again.")

// change plans against the bench and commits. If another replica has committed meanwhile,
// it plans again, so that only a change to the same card is a conflict.
func (g *Game) change(ctx context.Context, actor string, plan func(*Bench, *change) error) error {
	g.editing.Lock()
	defer g.editing.Unlock()
	for range 8 {
		b, err := g.Bench(ctx)
		if err != nil {
			return err
		}
		c := &change{files: map[string]Card{}}
		if err := plan(b, c); err != nil || len(c.log) == 0 {
			return err
		}
		if g.OnDisk() {
			if err = b.rewrite(c.files); err == nil && c.revision != nil {
				err = g.writeRevision(c.revision)
			}
		}
		if err == nil {
			err = b.commit(ctx, actor, c)
		}
		if !errors.Is(err, errOvertaken) {
			return err
		}
	}
	return errOvertaken
}

func (b *Bench) rewrite(cards map[string]Card) error {
	nodes := map[string]*source.Node{}
	for id, card := range cards {
		if nodes[id] = nil; card != nil {
			nodes[id] = card.node(finding.Place{File: b.Folder.Path})
		}
	}
	var plan *cardsheet.Plan
	s, err := b.origin.withLooksRewritten(cards)
	if err == nil {
		plan, err = cardsheet.Rewrite(s, nodes, func(id string) string { return b.origin.fileFor(cards[id]) })
	}
	if !b.filesAreAsRead() {
		return errOvertaken
	}
	if err == nil {
		err = plan.Write()
	}
	if _, faulty := errors.AsType[finding.List](err); err != nil && !faulty {
		return dw.Errorf(Refused, "The files are as they were: %v.", err)
	}
	return b.explained(err)
}

// lock takes the game's row, making it if need be.
func (g *Game) lock(tx *store.Tx) error {
	_, err := tx.Exec(`INSERT INTO studio_games (game, version) VALUES ($1, 0) ON CONFLICT (game) DO UPDATE SET version = studio_games.version`, g.key)
	return err
}

func (b *Bench) commit(ctx context.Context, actor string, c *change) error {
	now := b.Now()
	// The files have changed by now, so a browser that has gone must not stop the rest.
	return b.Store.Transact(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		if err := b.lock(tx); err != nil {
			return err
		}
		if moved, err := tx.Exec(`UPDATE studio_games SET version = version + 1 WHERE game = $1 AND version = $2`, b.key, b.version); err != nil || moved == 0 {
			return cmp.Or[error](err, errOvertaken)
		}
		for _, id := range c.dropped {
			if _, err := tx.Exec(`DELETE FROM studio_drafts WHERE game = $1 AND card = $2`, b.key, id); err != nil {
				return err
			}
		}
		for _, d := range c.drafts {
			if _, err := tx.Exec(`INSERT INTO studio_drafts (game, card, stage, body, actor, updated) VALUES ($1, $2, $3, $4, $5, $6)
				ON CONFLICT (game, card) DO UPDATE SET stage = excluded.stage, body = excluded.body, actor = excluded.actor, updated = excluded.updated`,
				b.key, d.Card.ID(), string(d.stage), encode(d), actor, now.UnixMilli()); err != nil {
				return err
			}
		}
		if c.also != nil {
			if err := c.also(tx); err != nil {
				return err
			}
		}
		for _, entry := range c.log {
			entry.At, entry.Actor = now, actor
			if err := audit.Write(tx, entry); err != nil {
				return err
			}
		}
		return nil
	})
}
