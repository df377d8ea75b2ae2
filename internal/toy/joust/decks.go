package joust

import (
	"errors"
	"maps"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/pack"
)

const maxCopies = 2

func (c card) leads() bool { return c.Type == "captain" }

func (g *game) DeckRules() pack.DeckRules {
	r := pack.DeckRules{Size: deckSize}
	for _, c := range g.Cards {
		listed := pack.DeckCard{ID: c.ID, Leader: c.leads(), Aspects: []string{c.Group}, Cost: c.Might}
		if !c.leads() {
			listed.Limit = maxCopies
		}
		r.Cards = append(r.Cards, listed)
	}
	for _, s := range g.Rules.Starters {
		r.Starters = append(r.Starters, pack.Starter{ID: s.ID, Deck: pack.Deck{Leader: s.Captain, Cards: s.Cards}})
	}
	return r
}

func (g *game) JudgeDeck(d pack.Deck, _ string, t *pack.Theme) (faults []pack.DeckFault) {
	if f, ok := g.layout.Parse(d.Leader); !ok || !g.Cards[f].leads() {
		faults = append(faults, pack.DeckFault{Code: "captain", Message: "It needs a captain."})
	}
	if d.Size() != deckSize {
		faults = append(faults, pack.DeckFault{Code: "size", Message: "It needs six riders."})
	}
	for _, id := range slices.Sorted(maps.Keys(d.Cards)) {
		if f, ok := g.layout.Parse(id); !ok || g.Cards[f].leads() || d.Cards[id] > maxCopies {
			faults = append(faults, pack.DeckFault{Code: "rider", Card: id, Message: "It cannot have so many of " + t.Look(id).Name + "."})
		}
	}
	return faults
}

func (g *game) DeckOption(d pack.Deck) string {
	option := d.Leader
	for _, id := range slices.Sorted(maps.Keys(d.Cards)) {
		option += strings.Repeat(" "+id, d.Cards[id])
	}
	return option
}

// readDeck returns an option's captain, and then its riders.
func (g *game) readDeck(option string) (faces []dw.Face, err error) {
	for id := range strings.FieldsSeq(option) {
		if f, ok := g.layout.Parse(id); ok && g.Cards[f].leads() == (faces == nil) {
			faces = append(faces, f)
		}
	}
	if len(faces) != 1+deckSize {
		return nil, errors.New("a deck is a captain and six riders")
	}
	return faces, nil
}
