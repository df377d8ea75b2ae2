package studio

import (
	"errors"
	"reflect"
	"slices"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/cardsheet"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// LooksField holds the names, flavour and art that themes give a card, by theme. They are
// written in the themes' files, but are edited, reviewed and published with the card.
const LooksField = "in-themes"

func (c Card) look(theme string) any {
	looks, _ := c[LooksField].(map[string]any)
	return looks[theme]
}

// shapeOf is the game's card type, with a place for each theme that has looks.
func shapeOf(s *bake.Source) *source.Shape {
	looks := &source.Shape{Form: source.Record}
	for _, table := range s.LookTables() {
		looks.Fields = append(looks.Fields, &source.Field{Name: table.Theme, Shape: bake.LookShape()})
	}
	if looks.Fields == nil {
		return s.CardShape
	}
	shape := *s.CardShape
	shape.Fields = append(slices.Clone(shape.Fields), &source.Field{Name: LooksField, Help: "What these give is shown in place of the card's own", Shape: looks})
	return &shape
}

// cardsOf returns a compiled source's cards with their looks, but without whatever was wrong in them.
func cardsOf(s *bake.Source) []Card {
	looks := map[string]map[string]any{}
	checker := source.Checker{Findings: new(finding.List)}
	for _, table := range s.LookTables() {
		for i, id := range table.Node.Keys {
			if looks[id.Text] == nil {
				looks[id.Text] = map[string]any{}
			}
			looks[id.Text][table.Theme] = asText(checker.Check(table.Node.Items[i], bake.LookShape(), ""))
		}
	}
	cards := make([]Card, len(s.Cards))
	for i, compiled := range s.Cards {
		card, _ := asText(compiled.Value).(map[string]any)
		if card["copies"] == nil { // which would mean 1
			card["copies"] = "0"
		}
		if cards[i] = card; looks[cards[i].ID()] != nil {
			card[LooksField] = looks[cards[i].ID()]
		}
	}
	return cards
}

// dress gives the themes of a clone of the origin the looks of some cards.
func (o *origin) dress(s *bake.Source, cards []Card) {
	for _, table := range s.LookTables() {
		written, n := map[string]*source.Node{}, &source.Node{Kind: source.Table, At: table.Node.At}
		for i, id := range table.Node.Keys {
			if written[id.Text] = table.Node.Items[i]; o.byID[id.Text] == nil { // a fault, for baking to find
				n.Set(id.Text, table.Node.Items[i])
			}
		}
		for _, card := range cards {
			at, look := table.Node.At, card.look(table.Theme)
			at.Cell = cardMark + card.ID() + "/" + LooksField + "/" + table.Theme
			switch {
			case look == nil:
			case reflect.DeepEqual(look, o.byID[card.ID()].look(table.Theme)):
				n.Set(card.ID(), withPaths(written[card.ID()], at.Cell))
			default:
				n.Set(card.ID(), nodeOf(look, at))
			}
		}
		table.Node = n
		s.SetLookTable(table)
	}
}

// withLooksRewritten returns the source as it would be read once the themes' files had
// these cards' looks. It insists that those files then say just that.
func (o *origin) withLooksRewritten(cards map[string]Card) (*bake.Source, error) {
	checker := source.Checker{Findings: new(finding.List)} // the cards have been baked
	folder, err := cardsheet.RewriteLooks(o.source, func(theme string) map[string]string {
		looks := map[string]string{}
		for id, card := range cards {
			switch look := card.look(theme); {
			case reflect.DeepEqual(look, o.byID[id].look(theme)):
			case look == nil:
				looks[id] = ""
			default:
				looks[id] = source.Write(checker.Check(nodeOf(look, finding.Place{}), bake.LookShape(), ""), bake.LookShape())
			}
		}
		return looks
	})
	if err != nil || len(folder.Pending) == 0 {
		return o.source.Clone(), err
	}
	s, err := bake.Read(folder, []*pack.Spec{o.source.Spec})
	if err != nil {
		return nil, err
	}
	_, _ = s.Compile() // it may be the cards' own edit that makes it sound
	for _, got := range cardsOf(s) {
		want, edited := cards[got.ID()]
		if !edited {
			want = o.byID[got.ID()]
		}
		if !reflect.DeepEqual(got[LooksField], want[LooksField]) {
			return nil, errors.New("a theme cannot be edited safely as it is laid out, so make this change by hand")
		}
	}
	return s, nil
}
