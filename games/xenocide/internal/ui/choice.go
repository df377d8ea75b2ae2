package ui

import (
	"slices"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
)

// A choice is what the picks add up to: a move, then perhaps its payment.
type choice struct {
	move    rules.Move
	chosen  bool
	byHand  bool // cards now go to the payment
	payment rules.Bundle
	swapped bool // the last card could not join those before it
}

// The picks that are not cards.
const (
	pickYield  = "yield"
	pickInvoke = "invoke"
	pickPay    = "pay"
)

// secondHeretic is the pick for the one card that a hand can hold twice.
const secondHeretic = "H2"

// A heldCard is a card of the hand, with the pick that stands for it.
type heldCard struct {
	rules.Card
	pick string
}

func picksOf(cards rules.Bundle) (held []heldCard) {
	for c := range cards.All() {
		pick := c.String()
		if len(held) > 0 && held[len(held)-1].Card == c {
			pick = secondHeretic
		}
		held = append(held, heldCard{c, pick})
	}
	return held
}

// choose reads the picks, or the hint, and keeps those that go together.
func (s *screen) choose() {
	picks := s.Picks
	if hint, err := rules.ParseMove(s.Hint); err == nil {
		if picks = nil; hint.Cards == 0 {
			picks = []string{hint.String()}
		}
		for _, held := range picksOf(hint.Cards) {
			picks = append(picks, held.pick)
		}
	}
	s.Picks, s.byHand = nil, s.view.Paying
	for _, pick := range picks {
		if len(s.legal) == 0 || slices.Contains(s.Picks, pick) || !s.add(pick) {
			return
		}
	}
}

// add reports false when the picks that follow can no longer make sense.
func (s *screen) add(pick string) bool {
	switch pick {
	case pickYield:
		s.restart(rules.Move{Kind: rules.Yield}, pick)
	case pickInvoke:
		s.restart(rules.Move{Kind: rules.Invoke}, pick)
	case pickPay:
		if !s.chosen || len(s.view.Preview(s.move).Payments) == 0 {
			return false
		}
		s.byHand, s.Picks = true, append(s.Picks, pick)
	default:
		hand := picksOf(s.view.Hand)
		if at := slices.IndexFunc(hand, func(held heldCard) bool { return held.pick == pick }); at >= 0 {
			s.addCard(hand[at])
		}
	}
	return true
}

func (s *screen) addCard(held heldCard) {
	if s.view.Paying && s.chosen { // an invoke gives way to paying after all
		s.choice, s.Picks = choice{byHand: true}, nil
	}
	switch {
	case s.byHand:
		s.payment, s.Picks = s.payment.With(held.Card), append(s.Picks, held.pick)
	case s.joins(held.Card):
		s.move.Cards, s.Picks = s.move.Cards.With(held.Card), append(s.Picks, held.pick)
	default:
		swapped := s.move.Cards != 0
		s.restart(s.alone(held.Card), held.pick)
		s.swapped = swapped
	}
}

func (s *screen) restart(m rules.Move, pick string) {
	if s.may(m) {
		s.choice, s.Picks = choice{move: m, chosen: true}, []string{pick}
	}
}

// alone is the move that plays just this card. A Heretic's next seat is asked later.
func (s *screen) alone(c rules.Card) rules.Move {
	m := rules.Move{Cards: rules.Bundle(0).With(c)}
	if c == rules.Heretic {
		m.Kind = rules.Heresy
	}
	return m
}

// joins reports whether a card can be added to the chosen play.
func (s *screen) joins(c rules.Card) bool {
	return s.chosen && s.move.Kind == rules.Play && !s.move.Cards.Has(c) && s.may(rules.Move{Cards: s.move.Cards.With(c)})
}
