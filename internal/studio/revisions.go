package studio

import (
	"bytes"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/pack"
)

// A Revision is content that has been published: by baking a folder, or from the Studio.
type Revision struct {
	Key, Name string
	Gameplay  string       // its hash
	Published *Publication // nil for the folder's
	Live      bool         // new matches are dealt with it

	text []byte // of its gameplay
}

// Text returns the revision as a file of baked/revisions.
func (r Revision) Text() []byte { return r.text }

// shippedKey is the key of the folder's own content, on a server that does not edit it.
const shippedKey = "shipped"

func (g *Game) revisions(l *library, o *origin) (all []Revision) {
	if !g.OnDisk() { // there, each publication is one of the folder's revisions
		for _, p := range slices.Backward(l.all) {
			all = append(all, Revision{"p" + strconv.Itoa(p.Number), p.Name(), p.Gameplay, p, p == l.live, p.text})
		}
		all = append(all, Revision{shippedKey, "As shipped", o.baked.Pack.GameplayHash, nil, l.live == nil, o.baked.Version().Text()})
	}
	for _, r := range slices.Backward(g.Folder.Revisions()) {
		number := strconv.Itoa(r.Number)
		all = append(all, Revision{Key: "r" + number, Name: "Revision " + number, Gameplay: r.Hash, text: r.Text})
	}
	return all
}

// Revisions returns every one, the newest first.
func (b *Bench) Revisions() []Revision {
	all := b.revisions(b.shelved, b.origin)
	if last, ok := b.lastRevision(); ok && b.OnDisk() {
		for i, r := range all {
			all[i].Live = r.Gameplay == last.Hash
			if at := slices.IndexFunc(b.shelved.all, func(p *Publication) bool { return p.Gameplay == r.Gameplay }); at >= 0 {
				all[i].Published = b.shelved.all[at]
			}
		}
	}
	return all
}

// Revision returns the one with a key, or for "" the live one.
func (b *Bench) Revision(key string) (Revision, error) {
	for _, r := range b.Revisions() {
		if r.Key == key || key == "" && r.Live {
			return r, nil
		}
	}
	if key == "" {
		return Revision{}, dw.Errorf(Refused, "Nothing has been published yet, so there is nothing to compare with.")
	}
	return Revision{}, dw.Errorf(Unknown, "There is no revision %.40q.", key)
}

// A Diff is how the bench differs from a revision.
type Diff struct {
	Before *pack.Pack
	Rules  []Change
	Cards  []CardDiff
	// LooksUnknown says that the revision kept no names or pictures, and has been given the published ones.
	LooksUnknown bool
}

// A CardDiff is how one card differs.
type CardDiff struct {
	ID             string
	Added, Removed bool
	Changes        []Change
}

// Diff compares the bench, drafts and all, with a revision.
func (b *Bench) Diff(ctx context.Context, r Revision) (d Diff, err error) {
	if b.baked == nil {
		return d, b.Faults
	}
	var text []byte
	switch {
	case r.Key == shippedKey:
		text = b.origin.baked.Text()
	case r.Published != nil && !r.Live && !b.OnDisk():
		if text, err = b.packOf(ctx, r.Published); err != nil {
			return d, err
		}
	default:
		look := b.baked
		if published, err := b.bake(func(e *Entry) Card { return e.Before }); err == nil {
			look = published
		}
		text, d.LooksUnknown = joined(r.text, look.Text()), !r.Live
	}
	if d.Before, err = pack.Decode(text); err != nil {
		return d, dw.Errorf(Refused, "%s cannot be read: %v.", r.Name, err)
	}
	if version, err := b.baked.VersionOf("", text); err == nil {
		for _, edit := range b.baked.Version().EditsSince(version) {
			if edit.Card == "" {
				d.Rules = append(d.Rules, Change{edit.Field, edit.Before, edit.After})
			}
		}
	}
	then, now := packedCards(text), packedCards(b.baked.Text())
	for _, card := range b.baked.Pack.Cards() {
		if changes := Changes(then[card.ID], now[card.ID], b.Shape); changes != nil {
			d.Cards = append(d.Cards, CardDiff{ID: card.ID, Added: then[card.ID] == nil, Changes: changes})
		}
		delete(then, card.ID)
	}
	for _, id := range slices.Sorted(maps.Keys(then)) {
		d.Cards = append(d.Cards, CardDiff{ID: id, Removed: true})
	}
	return d, nil
}

// packedCards puts each card of a pack back together with its look.
func packedCards(text []byte) map[string]Card {
	var file struct {
		Gameplay     struct{ Cards []map[string]any }
		Presentation struct {
			Looks  map[string]map[string]any
			Themes []struct {
				ID    string
				Cards map[string]map[string]any
			}
		}
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&file) // it has been read as a pack
	cards := map[string]Card{}
	for _, fields := range file.Gameplay.Cards {
		id, _ := fields["id"].(string)
		maps.Copy(fields, unseeded(file.Presentation.Looks[id], id))
		looks := map[string]any{}
		for _, theme := range file.Presentation.Themes {
			looks[theme.ID] = unseeded(theme.Cards[id], id)
		}
		fields[LooksField] = looks
		cards[id], _ = asText(fields).(map[string]any)
	}
	return cards
}

// unseeded takes out the seed that baking gave a picture.
func unseeded(look map[string]any, id string) map[string]any {
	if art, ok := look["art"].(map[string]any); ok && art["seed"] == id {
		delete(art, "seed")
	}
	return look
}

// Restorable reports whether a revision's cards can be brought back as drafts.
func (b *Bench) Restorable(r Revision) bool { return len(b.restoring(r)) > 0 }

// restoring returns the edits that undo what has been published since a revision, or that
// bring back its changes to content which has since been replaced. Cards are never removed.
func (b *Bench) restoring(r Revision) (edits []Edit) {
	if b.OnDisk() || r.Live || r.Published == nil && r.Key != shippedKey {
		return nil
	}
	touched := map[string]bool{}
	for _, p := range []*Publication{r.Published, b.shelved.live} {
		if p != nil && (p == r.Published || r.Published == nil || p.Origin == r.Published.Origin) {
			for _, patch := range p.Cards {
				touched[patch.ID] = true
			}
		}
	}
	for _, card := range b.origin.under(r.Published) {
		e := b.byID[card.ID()]
		if touched[card.ID()] && (e == nil || !e.Pending && e.Stage != Deprecated && !b.stamped(card, e.Card, e.Stage).Equal(e.Card)) {
			edits = append(edits, Edit{card, e.Seen()})
		}
	}
	return edits
}

// Restore makes Drafts of a revision's cards. It leaves alone those that somebody is working on.
func (g *Game) Restore(ctx context.Context, actor, key string) error {
	return g.change(ctx, actor, func(b *Bench, c *change) error {
		r, err := b.Revision(key)
		if err != nil {
			return err
		}
		if !b.Restorable(r) {
			return dw.Errorf(Refused, "%s has no cards to bring back.", r.Name)
		}
		return b.planSave(c, b.restoring(r))
	})
}

// Superseded returns the last publication, if it is not being served and has changes that the bench lacks.
func (b *Bench) Superseded() (Revision, bool) {
	if b.OnDisk() || len(b.shelved.all) == 0 {
		return Revision{}, false
	}
	newest := b.Revisions()[0]
	return newest, b.Restorable(newest)
}

func (b *Bench) playable(r Revision) (bake.Version, error) {
	v, err := b.baked.VersionOf(r.Name, r.text)
	if err != nil {
		return v, dw.Errorf(Refused, "%s cannot be played: %v.", r.Name, err)
	}
	return v, nil
}
