package rules

import (
	"maps"
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A Refusal is why a move is not legal, as a key that a theme can word.
type Refusal string

// refusals are in words that no theme renames.
var refusals = map[Refusal]string{
	"not-now":       "something else must be decided now",
	"not-held":      "you do not hold that there",
	"needs-window":  "that card is played only in answer to another, with react",
	"not-reaction":  "that card cannot answer another; use play",
	"too-dear":      "you cannot afford it",
	"no-room":       "there is nowhere to put it",
	"wrong-place":   "it cannot go there",
	"no-target":     "it has too few targets to choose from",
	"wrong-targets": "those are not targets that it can take",
	"no-prepare":    "that card cannot be set aside",
	"reserve-full":  "you have already set a card aside",
	"not-yours":     "you have no such card in play",
	"no-ability":    "that card has no such ability",
	"used":          "it has done that already, and must wait",
	"disabled":      "a status or a keyword prevents it",
	"spent":         "it is not ready",
	"behind":        "it cannot attack from the back row",
	"out-of-reach":  "it cannot reach that",
	"not-offered":   "that is not one of the answers",
}

// Refusals lists every refusal, so that a theme's words can be checked.
func Refusals() []Refusal { return slices.Sorted(maps.Keys(refusals)) }

// WhyNot implements [dw.Explainer].
func (s *state) WhyNot(seat dw.Seat, m dw.Move) string { return refusals[s.refusal(seat, move(m))] }

// WhyNot returns why one of the seat's moves is not legal, or "" if it is. A move that stops
// short, such as "play 013", is told what bars the card before it is told that it lacks a place.
func (v *View) WhyNot(notation string) Refusal {
	g := Game{v.Set}
	m, err := g.ParseMove(notation)
	if err != nil || !v.ToMove().Has(v.Seat) {
		return "not-now"
	}
	world := g.Sample(v, new(dw.Rand), nil).(*state)
	if slices.Contains(world.Moves(v.Seat, nil), m) {
		return ""
	}
	return world.refusal(v.Seat, move(m))
}

var kindsAsked = [...][]Kind{
	AskMulligan: {Mulligan}, AskAction: {Play, React, Prepare, Activate, Command, Strike, Shift, Pass},
	AskResponse: {React, Decline}, AskCounter: {React, Decline}, AskTargets: {Aim}, AskFront: {Aim}, AskSlot: {Slot},
	AskScout: {Take}, AskSalvage: {Take}, AskMode: {Mode}, AskPay: {Pay, Decline}, AskOrder: {Next},
}

// refusal explains a move that Moves does not list.
func (s *state) refusal(seat dw.Seat, m move) Refusal {
	if !slices.Contains(kindsAsked[s.asks], m.kind()) {
		return "not-now"
	}
	switch m.kind() {
	case Mulligan:
		return "not-held"
	case Play, React, Prepare:
		return s.cardRefusal(seat, m)
	case Command:
		return s.activationRefusal(seat, m.withSource(LeaderAt(seat)))
	case Activate:
		if m.source().Holds() == Leader {
			return "no-ability"
		}
		return s.activationRefusal(seat, m)
	case Strike, Shift:
		return s.manoeuvreRefusal(seat, m)
	}
	return "not-offered"
}

func (s *state) cardRefusal(seat dw.Seat, m move) Refusal {
	c, from := s.Cards[m.card()], pile.hand
	if m.isFromReserve() {
		from = pile.reserve
	}
	switch {
	case !s.piles.Holds(from.Of(seat), c.face):
		return "not-held"
	case m.kind() == Prepare && c.prepare == 0:
		return "no-prepare"
	case m.kind() == Prepare:
		return "reserve-full"
	case c.Type == Reaction && s.asks == AskAction:
		return "needs-window"
	case c.Type != Reaction && m.kind() == React:
		return "not-reaction"
	case c.focusFrom(m.isFromReserve()) > s.Sides[seat].Focus:
		return "too-dear"
	case c.play != nil:
		return s.aimRefusal(seat, c.play.aim)
	case len(s.playsOf(moveOf(Play).withCard(c.face).fromReserve(), seat, nil)) == 0:
		return "no-room"
	}
	return "wrong-place"
}

func (b *Board) aimRefusal(seat dw.Seat, a aim) Refusal {
	if b.choosable(a, seat).Len() < a.min {
		return "no-target"
	}
	return "wrong-targets"
}

func (b *Board) activationRefusal(seat dw.Seat, m move) Refusal {
	switch p := m.source(); {
	case !b.ownedBy(seat, b.inPlay).Has(p):
		return "not-yours"
	case m.number() >= len(b.cardAt(p).activations):
		return "no-ability"
	case !b.canActivate(p):
		return "disabled"
	case b.isUsed(p, m.number()):
		return "used"
	case b.cardAt(p).activations[m.number()].focus > b.Sides[seat].Focus:
		return "too-dear"
	default:
		return b.aimRefusal(seat, b.cardAt(p).activations[m.number()].aim)
	}
}

func (b *Board) manoeuvreRefusal(seat dw.Seat, m move) Refusal {
	p := m.source()
	if !(b.inPlay & slotsOf(seat)).Has(p) {
		return "not-yours"
	}
	switch e, strikes := &b.bodies[p], m.kind() == Strike; {
	case e.has(structure), strikes && e.is(Stunned), !strikes && e.is(Rooted):
		return "disabled"
	case strikes && e.spent:
		return "spent"
	case strikes && b.strikeTargets(p) == 0:
		return "behind"
	case strikes:
		return "out-of-reach"
	case e.shifted:
		return "used"
	case b.destinations(p) == 0:
		return "no-room"
	}
	return "wrong-place"
}
