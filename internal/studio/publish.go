package studio

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// A Release is what publishing now would publish: the Staged cards, and those to be deprecated.
type Release struct {
	Entries []*Entry
	// Gates are those that it must pass, the quick ones first.
	Gates []string
	// Key changes with anything that the gates would judge, and with what is live.
	Key string

	baked *bake.Baked
}

func (e *Entry) ready() bool { return e.Pending && !e.Stage.Before(Staged) }

// released is a card as a release would have it, or nil.
func (b *Bench) released(e *Entry) Card {
	switch {
	case e.ready() && e.Stage == Staged:
		return b.stamped(e.Card, e.Card, Published)
	case e.ready(), b.OnDisk():
		return e.Card
	}
	return e.Before
}

// Release bakes what is ready to be published.
func (b *Bench) Release() (r Release, err error) {
	var ready, waiting []string
	for _, e := range b.Pending() {
		if e.ready() {
			r.Entries, ready = append(r.Entries, e), append(ready, e.Seen())
		} else {
			waiting = append(waiting, e.Card.Text("name"))
		}
	}
	switch {
	case b.OnDisk() && len(waiting) > 0:
		return r, dw.Errorf(Refused, "The folder is published whole, so every changed card must be Staged first: %.300s.", strings.Join(waiting, ", "))
	case len(ready) == 0 && (!b.OnDisk() || b.baked != nil && b.baked.Revision() > 0):
		return r, dw.Errorf(Refused, "No card is Staged, so there is nothing to publish.")
	}
	if r.baked, err = b.bake(b.released); err != nil {
		return r, err
	}
	r.Gates = []string{"bake", "prose", "vocabulary", "canon", "art", "rules", "balance"}
	if picturesOf(r.baked.Pack) == b.publishedPictures() {
		r.Gates = slices.DeleteFunc(r.Gates, func(name string) bool { return name == "art" })
	}
	r.Key = digest(lookOf(r.baked.Pack), len(b.shelved.all), ready, b.stamp, r.Gates)
	return r, nil
}

// picturesOf changes with any picture in any theme, and with a new card, which may lack one.
func picturesOf(p *pack.Pack) string {
	pictures := map[string]any{}
	for _, theme := range p.Themes() {
		pictures[theme.ID] = theme.Icons
		for _, card := range p.Cards() {
			pictures[theme.ID+"/"+card.ID] = theme.Look(card.ID).Art
		}
	}
	return digest(pictures)
}

// publishedPictures is for pictures that need no checking. A folder's revisions keep
// none, so until its first publication they are those built into the program.
func (b *Bench) publishedPictures() string {
	if !b.OnDisk() {
		return picturesOf(b.shelved.edition.Pack)
	}
	if b.shelved.live != nil {
		return b.shelved.live.Pictures
	}
	if builtIn, err := edition.Open(b.shipped.App); err == nil {
		return picturesOf(builtIn.Pack)
	}
	return ""
}

const maxNote = 300

// Publish makes the release a revision, if it is still exactly what a check has passed.
func (g *Game) Publish(ctx context.Context, actor string, check int, note string) error {
	if note = strings.TrimSpace(note); utf8.RuneCountInString(note) > maxNote {
		return dw.Errorf(Refused, "A note may have at most %d characters.", maxNote)
	}
	job, err := g.Job(ctx, check)
	if err != nil {
		return err
	}
	err = g.change(ctx, actor, func(b *Bench, c *change) error {
		r, err := b.Release()
		if err != nil {
			return err
		}
		if err := job.clears(r); err != nil {
			return err
		}
		c.revision = r.baked.Pack
		b.planPublication(c, r, actor, note)
		return nil
	})
	if err != nil {
		return err
	}
	g.Bus.RingOthers(publishedTopic)
	return g.restock(context.WithoutCancel(ctx))
}

// clears says why a job does not allow a release to be published, if it does not.
func (j Job) clears(r Release) error {
	switch {
	case j.Kind != Check || j.State != Finished:
		return dw.Errorf(Refused, "The gates have not finished checking this.")
	case j.Subject != r.Key:
		return dw.Errorf(Conflict, "What would be published has changed since the gates ran. Run them again.")
	}
	for _, name := range r.Gates {
		if !slices.ContainsFunc(j.Gates, func(v Verdict) bool { return v.Gate == name && v.Outcome == Passed }) {
			return dw.Errorf(Refused, "The %s gate has not passed, so nothing was published.", name)
		}
	}
	return nil
}

// Clears reports whether a release may be published on the strength of this job.
func (j Job) Clears(r Release) bool { return j.clears(r) == nil }

func (b *Bench) planPublication(c *change, r Release, actor, note string) {
	p := Publication{
		Format: format, Number: len(b.shelved.all) + 1, Origin: b.shipped.Pack.GameplayHash, Look: b.shipped.Pack.PresentationHash,
		Gameplay: r.baked.Pack.GameplayHash, Pictures: picturesOf(r.baked.Pack), Note: note,
	}
	for _, e := range b.Entries {
		card := b.released(e)
		if card == nil {
			continue
		}
		patch := Patch{ID: card.ID(), Deprecated: e.Stage == Deprecated}
		if !b.OnDisk() {
			patch.Fields = card.patch(b.origin.byID[card.ID()])
		}
		if patch.Deprecated || len(patch.Fields) > 0 {
			p.Cards = append(p.Cards, patch)
		}
		if e.ready() {
			p.Fresh, c.dropped, c.files[card.ID()] = append(p.Fresh, card.ID()), append(c.dropped, card.ID()), card
		}
	}
	whole, made := string(r.baked.Text()), b.Now().UnixMilli()
	if b.OnDisk() {
		whole = ""
	}
	c.also = func(tx *store.Tx) error {
		_, err := tx.Exec(`INSERT INTO studio_publications (game, number, body, gameplay, pack, actor, made) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			b.key, p.Number, encode(p), string(r.baked.Version().Text()), whole, actor, made)
		return err
	}
	c.note(b, "publish", "", fmt.Sprintf("publication %d, gameplay %s, presentation %s: %s",
		p.Number, p.Gameplay, r.baked.Pack.PresentationHash, strings.Join(p.Fresh, ", ")))
}

// writeRevision does what the bake command does, if the folder is what was checked.
func (g *Game) writeRevision(checked *pack.Pack) error {
	baked, err := bake.Bake(g.Folder, []*pack.Spec{g.shipped.App.Spec})
	if err != nil || lookOf(baked.Pack) != lookOf(checked) {
		return dw.Errorf(Conflict, "A file changed while it was being published, so no revision was written.")
	}
	if _, err := baked.Write(true); err != nil {
		return dw.Errorf(Refused, "The revision could not be written: %v.", err)
	}
	return nil
}
