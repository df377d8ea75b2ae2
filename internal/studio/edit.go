package studio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/pack"
)

// An Edit is a card as someone would have it.
type Edit struct {
	Card Card `json:"card"`
	// Seen is that of the [Entry] which they began from, or "" for a new card.
	Seen string `json:"seen"`
}

func compareIDs(x, y Card) int { return cmp.Compare(x.ID(), y.ID()) }

// A Trial is a card baked among the drafts, but not kept.
type Trial struct {
	Card     Card       // as it would be saved, if it bakes
	Pack     *pack.Pack // nil if it does not bake
	Findings Findings
	Changed  bool // saving it would do something
}

// Try bakes a card, and has the gates glance at it.
func (b *Bench) Try(card Card) (Trial, error) {
	if e := b.byID[card.ID()]; e != nil && e.Card.Equal(card) && b.baked != nil {
		return Trial{card, b.baked.Pack, b.Findings(), false}, nil
	}
	baked, err := b.bakeWith([]Card{card})
	if faults, ok := errors.AsType[Findings](err); ok {
		return Trial{Card: card, Findings: faults, Changed: true}, nil
	} else if err != nil {
		return Trial{}, err
	}
	cards := cardsOf(baked.Source)
	card = cards[slices.IndexFunc(cards, func(c Card) bool { return c.ID() == card.ID() })]
	return Trial{card, baked.Pack, b.glance(baked), !b.has(card)}, nil
}

// has reports whether a Draft is the card on the bench, but for its stage.
func (b *Bench) has(card Card) bool {
	e := b.byID[card.ID()]
	return e != nil && card.Equal(b.stamped(e.Card, e.Card, Draft))
}

// bakeWith bakes the drafts with some cards changed or added, as new Drafts.
func (b *Bench) bakeWith(cards []Card) (*bake.Baked, error) {
	changed := map[*Entry]Card{}
	var added []Card
	for _, card := range cards {
		if e := b.byID[card.ID()]; e != nil {
			changed[e] = b.stamped(card, e.Card, Draft)
		} else {
			added = append(added, b.stamped(card, nil, Draft))
		}
	}
	return b.bake(func(e *Entry) Card {
		if card, ok := changed[e]; ok {
			return card
		}
		return e.Card
	}, added...)
}

// Save keeps cards as Drafts, all or none. They must bake; other gates wait for publishing.
func (g *Game) Save(ctx context.Context, actor string, edits ...Edit) error {
	return g.change(ctx, actor, func(b *Bench, c *change) error { return b.planSave(c, edits) })
}

func (b *Bench) planSave(c *change, edits []Edit) error {
	cards, asked := make([]Card, len(edits)), map[string]bool{}
	for i, edit := range edits {
		if err := b.mayEdit(edit); err != nil {
			return err
		}
		cards[i], asked[edit.Card.ID()] = edit.Card, true
	}
	baked, err := b.bakeWith(cards)
	if err != nil {
		return err
	}
	for _, card := range cardsOf(baked.Source) {
		e := cmp.Or(b.byID[card.ID()], &Entry{})
		if !asked[card.ID()] || b.has(card) && !e.Outdated && b.baked != nil {
			continue
		}
		if card.Equal(e.Before) {
			c.dropped, c.files[card.ID()] = append(c.dropped, card.ID()), card
		} else {
			c.put(card, e.Before, Draft)
		}
		c.note(b, "save", card.ID(), describe(Changes(e.Card, card, b.Shape)))
	}
	return nil
}

func (b *Bench) mayEdit(edit Edit) error {
	e := b.byID[edit.Card.ID()]
	switch {
	case edit.Seen == "" && e != nil:
		return Taken(e)
	case edit.Seen == "":
		return nil
	case e == nil:
		return dw.Errorf(Conflict, "%.80s has been discarded since you opened it, so nothing was saved.", edit.Card.Text("name"))
	}
	if _, err := b.mustHave(e.Card.ID(), edit.Seen); err != nil || e.Stage != Deprecated {
		return err
	}
	return dw.Errorf(Refused, "%s is deprecated, and does not change again. Make a copy of it instead.", e.Card.Text("name"))
}

// Taken is the finding for a new card with the id of one that there is.
func Taken(e *Entry) Findings {
	message := fmt.Sprintf("the id %q is already that of %s", e.Card.ID(), e.Card.Text("name"))
	return Findings{{Gate: "bake", Code: "duplicate-id", Card: e.Card.ID(), Path: "id", Message: message}}
}

func describe(changes []Change) string {
	parts := make([]string, len(changes))
	for i, c := range changes {
		parts[i] = fmt.Sprintf("%s: %.200s → %.200s", c.Field, cmp.Or(c.Before, "nothing"), cmp.Or(c.After, "nothing"))
	}
	return strings.ReplaceAll(strings.Join(parts, "; "), "\x00", "") // which PostgreSQL cannot hold
}

// A Step moves one card, as someone saw it, to a stage.
type Step struct {
	Card, Seen string
	To         Stage
}

// Move takes cards on to their next stages or back to Draft, all or none.
func (g *Game) Move(ctx context.Context, actor string, steps ...Step) error {
	return g.change(ctx, actor, func(b *Bench, c *change) error {
		for _, step := range steps {
			e, err := b.mustHave(step.Card, step.Seen)
			if err != nil {
				return err
			}
			if err := e.mayMove(step.To); err != nil {
				return err
			}
			c.put(b.stamped(e.Card, e.Card, step.To), e.Before, step.To)
			c.note(b, "stage", step.Card, fmt.Sprintf("%s → %s", e.Stage, step.To))
		}
		_, err := b.bake(c.chosen) // a starter deck may need a card that is to be retired
		return err
	})
}

func (c *change) chosen(e *Entry) Card {
	if card, ok := c.files[e.Card.ID()]; ok {
		return card
	}
	return e.Card
}

func (e *Entry) mayMove(to Stage) error {
	name := e.Card.Text("name")
	switch {
	case !slices.Contains(Stages, to):
		return dw.Errorf(Refused, "There is no stage %.40q.", to)
	case e.Outdated:
		return dw.Errorf(Refused, "The published %s has changed since its draft was begun. Compare the two, and save or discard the draft.", name)
	case to == e.Stage.Next(), to == Draft && e.Stage != Draft && e.Stage.Before(Published):
		return nil
	case to == Published && e.Stage == Staged:
		return dw.Errorf(Refused, "%s becomes Published by being published, once the gates have passed it.", name)
	}
	return dw.Errorf(Refused, "%s cannot go from %s to %s. A card moves on one stage at a time, or back to Draft until it is Published.", name, e.Stage, to)
}

// Discard gives up a card's unpublished change. A new card goes altogether.
func (g *Game) Discard(ctx context.Context, actor, id, seen string) error {
	return g.change(ctx, actor, func(b *Bench, c *change) error {
		e, err := b.mustHave(id, seen)
		if err != nil {
			return err
		} else if !e.Pending {
			return dw.Errorf(Refused, "%s has no unpublished change.", e.Card.Text("name"))
		}
		c.dropped, c.files[id] = []string{id}, e.Before
		c.note(b, "discard", id, describe(Changes(e.Card, e.Before, b.Shape)))
		if _, err := b.bake(c.chosen); b.baked != nil { // another draft may name it
			return err
		}
		return nil
	})
}
