package rules

import "github.com/deckwright/deckwright/pack"

var _ pack.DeckFormat = Game{}

// DeckRules implements [pack.DeckFormat].
func (s *Set) DeckRules() pack.DeckRules {
	r := pack.DeckRules{Size: s.DeckSize}
	for _, c := range s.Cards {
		if c.Token {
			continue
		}
		card := pack.DeckCard{ID: c.ID, Leader: c.Type == Leader, Cost: c.Focus}
		if !card.Leader {
			card.Limit = s.Limit(c)
		}
		for _, a := range c.Aspects() {
			card.Aspects = append(card.Aspects, string(a))
		}
		r.Cards = append(r.Cards, card)
	}
	for _, st := range s.Starters {
		r.Starters = append(r.Starters, pack.Starter{ID: st.ID, Deck: pack.Deck{Leader: st.Leader, Cards: st.Cards}})
	}
	return r
}

// JudgeDeck implements [pack.DeckFormat].
func (s *Set) JudgeDeck(d pack.Deck, format string, t *pack.Theme) (faults []pack.DeckFault) {
	for _, f := range s.Validate(laidOut(d), s.Format(format)) {
		faults = append(faults, pack.DeckFault{Code: f.Code, Card: f.Card, Message: f.In(t)})
	}
	return faults
}

// DeckOption implements [pack.DeckFormat].
func (s *Set) DeckOption(d pack.Deck) string { return laidOut(d).String() }

func laidOut(d pack.Deck) Deck { return Starter{Leader: d.Leader, Cards: d.Cards}.Deck() }

// In words a fault in a theme.
func (f DeckFault) In(t *pack.Theme) string {
	return t.Say("fault."+f.Code, "card", t.Look(f.Card).Name, "have", f.Have, "want", f.Want, "detail", t.Word(f.Detail)).String()
}
