package studio

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/gate"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/store"
)

// A Bench is a game at one moment, with every draft laid over what is published. It never changes.
type Bench struct {
	*Game
	Shape   *source.Shape
	Entries []*Entry
	// Edition plays the drafts. If they do not bake, Faults says why, and it is the one being served.
	Edition *edition.Edition
	Faults  Findings
	// Findings returns the faults, or else what the gates see at a glance.
	Findings func() Findings

	version int64
	stamp   string // of the files, if they are what is edited
	shelved *library
	origin  *origin
	baked   *bake.Baked // nil with faults
	byID    map[string]*Entry
}

// An Entry is a card on the bench.
type Entry struct {
	Card  Card
	Stage Stage
	// Pending says that the card has a change that is not yet published. Before is the
	// card without it, or nil if it is new.
	Pending bool
	Before  Card
	// Outdated says that the published card has changed under the draft, as after an upgrade.
	Outdated bool
	// Actor made the last change, unless that was made to the file by hand.
	Actor   string
	Updated time.Time
}

// Seen stands for the card as it is. A change must give it, to show that its maker saw this.
func (e *Entry) Seen() string {
	if e == nil {
		return ""
	}
	return digest(e.Card, e.Stage, e.Outdated)
}

// A draft is a row of studio_drafts.
type draft struct {
	Format int  `json:"format"`
	Card   Card `json:"card"`
	Before Card `json:"before"`

	stage   Stage
	actor   string
	updated int64
}

func scanDraft(rows *sql.Rows, d *draft) error {
	var body string
	if err := rows.Scan(&d.stage, &body, &d.actor, &d.updated); err != nil {
		return err
	}
	return unpack(body, d)
}

func (g *Game) storedVersion(ctx context.Context) (int64, error) {
	return store.First(store.List(ctx, g.Store, store.Column[int64], `SELECT COALESCE(MAX(version), 0) FROM studio_games WHERE game = $1`, g.key))
}

// Bench returns the game as it stands now, whichever replica last changed it.
func (g *Game) Bench(ctx context.Context) (*Bench, error) {
	g.loading.Lock()
	defer g.loading.Unlock()
	for {
		version, err := g.storedVersion(ctx)
		if err != nil {
			return nil, err
		}
		if b := g.bench; b != nil && b.version == version && b.filesAreAsRead() {
			return b, nil
		}
		drafts, err := store.List(ctx, g.Store, scanDraft, `SELECT stage, body, actor, updated FROM studio_drafts WHERE game = $1`, g.key)
		if err := errors.Join(err, g.restock(ctx)); err != nil {
			return nil, err
		}
		b := &Bench{Game: g, version: version, shelved: g.library.Load(), byID: map[string]*Entry{}}
		if now, err := g.storedVersion(ctx); err != nil {
			return nil, err
		} else if now != version { // what was read may be half of each
			continue
		}
		if err := b.load(drafts); err != nil {
			return nil, err
		}
		g.bench = b
		return b, nil
	}
}

func (b *Bench) filesAreAsRead() bool {
	return !b.OnDisk() || b.stamp == stampOf(b.origin.source.Paths)
}

func (b *Bench) load(drafts []draft) (err error) {
	if b.OnDisk() {
		err = b.readFiles()
	} else {
		b.origin, err = b.source()
	}
	if err != nil {
		return err
	}
	b.Shape = shapeOf(b.origin.source)
	for _, card := range b.origin.under(b.shelved.live) {
		b.add(&Entry{Card: card, Before: card, Stage: card.stage()})
	}
	if live := b.shelved.live; live != nil {
		for _, patch := range live.Cards {
			if e := b.byID[patch.ID]; e != nil && patch.Deprecated && !HasFormats(b.Shape) {
				e.Stage = Deprecated
			}
		}
	}
	if b.OnDisk() {
		b.noteEditsByHand()
	}
	slices.SortFunc(drafts, func(x, y draft) int { return compareIDs(x.Card, y.Card) })
	for _, d := range drafts {
		b.lay(d)
	}
	return b.bakeDrafts()
}

// readFiles takes the stamp first, so that a file saved meanwhile is read again next time.
func (b *Bench) readFiles() (err error) {
	paths := []string{b.Folder.Path}
	if b.bench != nil {
		paths = b.bench.origin.source.Paths
	}
	for range 2 {
		b.stamp = stampOf(paths)
		if b.origin, err = b.readOrigin(); err != nil || len(paths) == len(b.origin.source.Paths) {
			break
		}
		paths = b.origin.source.Paths
	}
	return err
}

func (b *Bench) add(e *Entry) { b.Entries, b.byID[e.Card.ID()] = append(b.Entries, e), e }

// noteEditsByHand makes a Draft of each card whose gameplay is not that of the last revision.
func (b *Bench) noteEditsByHand() {
	last, ok := b.lastRevision()
	if !ok || b.origin.baked == nil {
		return
	}
	if version, err := b.origin.baked.VersionOf("", last.Text); err == nil {
		for _, edit := range b.origin.baked.Version().EditsSince(version) {
			if e := b.byID[edit.Card]; e != nil {
				e.Pending, e.Stage = true, Draft
			}
		}
	}
}

// lastRevision returns the folder's revision that has its gameplay, or else its newest.
func (b *Bench) lastRevision() (last bake.Revision, ok bool) {
	for _, last = range b.Folder.Revisions() {
		if ok = true; b.origin.baked != nil && last.Hash == b.origin.baked.Pack.GameplayHash {
			break
		}
	}
	return last, ok
}

func (b *Bench) lay(d draft) {
	e := b.byID[d.Card.ID()]
	switch {
	case b.OnDisk() && e == nil: // it was deleted by hand
		return
	case b.OnDisk() && !e.Card.Equal(d.Card): // and what was reviewed is not what is there
		e.Pending, e.Stage, e.Before = e.Pending || !e.Card.Equal(d.Before), Draft, d.Before
		if !e.Pending {
			e.Stage = e.Card.stage()
		}
		return
	case b.OnDisk():
		e.Before = d.Before
	case e == nil:
		e = &Entry{Card: d.Card}
		b.add(e)
	}
	e.Card, e.Stage, e.Pending, e.Actor, e.Updated = d.Card, d.stage, true, d.actor, time.UnixMilli(d.updated)
	if e.Outdated = !e.Before.Equal(d.Before); e.Outdated {
		e.Stage = Draft
	}
}

func (b *Bench) bakeDrafts() (err error) {
	b.baked, err = b.bake(func(e *Entry) Card { return e.Card })
	var faulty bool
	if b.Faults, faulty = errors.AsType[Findings](err); faulty {
		b.Findings = func() Findings { return b.Faults }
		b.Edition, err = b.Shelf.Find(b.ID)
	} else if err == nil {
		b.Findings = sync.OnceValue(func() Findings { return b.glance(b.baked) })
		b.Edition = b.shelved.edition.Next(b.baked.Pack, b.baked.Game)
	}
	return err
}

func (b *Bench) glance(baked *bake.Baked) Findings {
	return b.placed(gate.Glance(gate.OfDraft(baked, b.shipped.App)))
}

// cards returns the version of each card that choose picks, and then some more.
func (b *Bench) cards(choose func(*Entry) Card, more ...Card) (cards []Card) {
	for _, e := range b.Entries {
		if card := choose(e); card != nil {
			cards = append(cards, card)
		}
	}
	return append(cards, more...)
}

// bake compiles [Bench.cards]. Its error is [Findings].
func (b *Bench) bake(choose func(*Entry) Card, more ...Card) (*bake.Baked, error) {
	baked, err := b.origin.with(b.cards(choose, more...)).Compile()
	return baked, b.explained(err)
}

// Entry returns the card with an id, or nil.
func (b *Bench) Entry(id string) *Entry { return b.byID[id] }

// Pending returns the cards that have unpublished changes.
func (b *Bench) Pending() []*Entry {
	return slices.DeleteFunc(slices.Clone(b.Entries), func(e *Entry) bool { return !e.Pending })
}

// Source returns the drafts compiled, or their faults.
func (b *Bench) Source() (*bake.Baked, error) {
	if b.baked == nil {
		return nil, b.Faults
	}
	return b.baked, nil
}

func (b *Bench) mustHave(id, seen string) (*Entry, error) {
	e := b.byID[id]
	switch {
	case e.Seen() == seen && e != nil:
		return e, nil
	case e == nil:
		return nil, dw.Errorf(Unknown, "There is no card %.64q. If it was a draft, it has been discarded.", id)
	}
	return nil, dw.Errorf(Conflict, "%s has changed since you opened it, so nothing was done.", e.Card.Text("name"))
}
