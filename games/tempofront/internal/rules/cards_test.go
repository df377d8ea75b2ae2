package rules

import (
	"fmt"
	"slices"
	"testing"

	dw "github.com/deckwright/deckwright"
)

// A variant is the set without one part of one card.
type variant struct {
	part string
	*Set
}

// variantsOf leaves out each keyword, static and effect in turn. An Entity's stats are one more part.
func variantsOf(c *Card) (variants []variant) {
	without := func(part string, change func(*Card, []step)) {
		set, card := *game.Set, *c
		set.Cards, set.steps = slices.Clone(set.Cards), slices.Clone(set.steps)
		set.Cards[c.face] = &card
		change(&card, set.steps)
		variants = append(variants, variant{part, &set})
	}
	if c.Type == Entity {
		without("stats", func(c *Card, _ []step) { c.Power, c.Presence = 0, 0 })
	}
	for i, k := range c.Keywords {
		if k.Limit == nil { // TestCopyLimits has that
			without(kindOf(k), func(c *Card, _ []step) {
				c.Keywords, c.traits, c.armor, c.prepare = slices.Delete(slices.Clone(c.Keywords), i, i+1), 0, 0, 0
				c.learnKeywords()
			})
		}
	}
	for i, a := range c.statics {
		without(a.kind, func(c *Card, _ []step) { c.statics = slices.Delete(slices.Clone(c.statics), i, i+1) })
	}
	for _, a := range c.abilities {
		for i, st := range game.stepsOf(a) {
			if st.branches == nil {
				without(a.kind+" "+verbNames[st.verb], func(_ *Card, steps []step) { steps[int(a.first)+i].doNothing() })
			}
		}
	}
	return variants
}

func (st *step) doNothing() {
	if st.verb, st.amount = doHeal, 0; st.aim.reach == nothing {
		st.verb = doDelay
	}
}

// tableWith deals random cards, with many of one among seat 0's.
func tableWith(c *Card, r *dw.Rand) dw.Setup {
	sides := make([]Described, 2)
	for seat := range sides {
		var cards []string
		for len(cards) < 24 {
			drawn := game.Cards[r.Intn(len(game.Cards))]
			if seat == 0 && r.Intn(4) == 0 {
				drawn = c
			}
			if !drawn.Token && drawn.Type != Leader {
				cards = append(cards, drawn.ID)
			}
		}
		sides[seat] = Described{Integrity: new(15), Hand: cards[:8], Deck: cards[8:]}
	}
	switch {
	case c.Type == Leader:
		sides[0].Leader = c.ID
	case c.Token:
		sides[0].Entities = []Standing{{Card: c.ID}}
	}
	return described(Position{Sides: sides})
}

// consequences is what a card's text is for. It leaves out what is merely printed on an Entity.
func consequences(s *state) string {
	text := fmt.Sprint(s.Sides, s.inPlay)
	for p := range s.entities().All() {
		e := &s.bodies[p]
		text += fmt.Sprint(e.damage, e.spent, e.barrier, e.statuses, e.terms[0].bonus,
			int(e.now[power])-s.cardAt(p).Power, int(e.now[vitality])-s.cardAt(p).Vitality, int(e.now[presence])-s.cardAt(p).Presence)
	}
	for seat := range dw.Seat(2) {
		text += fmt.Sprint(s.piles.Faces(pile.hand.Of(seat), nil))
	}
	return text
}

// diverges plays one game under both sets, and reports whether the table or the legal actions ever differ.
func diverges(setup dw.Setup, other *Set, r *dw.Rand) bool {
	setup.Seats, setup.Forgetful = 2, dw.Everyone
	whole, cut := must(game.New(setup, nil, nil)).(*state), must(Game{other}.New(setup, nil, nil)).(*state)
	for whole.Winner == dw.NoSeat {
		seat := whole.asked
		legal := whole.Moves(seat, nil)
		if cut.asks != whole.asks || cut.asked != seat || !slices.Equal(legal, cut.Moves(seat, nil)) {
			if whole.asks == AskAction && cut.asks == AskAction {
				return true
			}
			new(finisher).finish(whole) // a mere difference in what is asked does not count
			new(finisher).finish(cut)
			return consequences(whole) != consequences(cut)
		}
		if whole.asks == AskAction && consequences(whole) != consequences(cut) {
			return true
		}
		m := legal[r.Intn(len(legal))]
		whole.Apply(seat, m, nil)
		cut.Apply(seat, m, nil)
	}
	return false
}

func TestEveryPartOfEveryCardChangesAGame(t *testing.T) {
	r := dw.NewRand(dw.SeedOf("cards"))
	is(t, diverges(tableWith(game.Cards[20], r), game.Set, r), false)
	for _, c := range game.Cards {
		variants := variantsOf(c)
		is(t, len(variants) > 0, true)
		for _, v := range variants {
			tries := 0
			for ; tries < 500 && !diverges(tableWith(c, r), v.Set, r); tries++ {
			}
			if tries == 500 {
				t.Errorf("card %s plays the same without its %s", c.ID, v.part)
			}
		}
	}
}
