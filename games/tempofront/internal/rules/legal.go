package rules

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

func (s *state) Moves(seat dw.Seat, moves []dw.Move) []dw.Move {
	switch s.asks {
	case AskMulligan:
		return s.mulligans(seat, moves)
	case AskAction:
		moves = s.plays(Play, seat, moves)
		moves = s.activations(seat, moves)
		moves = s.manoeuvres(seat, moves)
		return moveOf(Pass).addTo(moves)
	case AskResponse, AskCounter:
		return s.plays(React, seat, moveOf(Decline).addTo(moves))
	}
	return s.answers(seat, moves)
}

// plays lists what a seat can do with its hand and Reserve: in a window, its Reactions.
func (s *state) plays(kind Kind, seat dw.Seat, moves []dw.Move) []dw.Move {
	var room [maxHand]dw.Face
	hand, reserved := s.piles.Unsorted(pile.hand.Of(seat), room[:0]), s.lone(pile.reserve.Of(seat))
	slices.Sort(hand)
	for _, f := range slices.Compact(hand) {
		moves = s.playsOf(moveOf(kind).withCard(f), seat, moves)
		if kind == Play && reserved == nil && s.Cards[f].prepare > 0 {
			moves = moveOf(Prepare).withCard(f).addTo(moves)
		}
	}
	if reserved != nil {
		moves = s.playsOf(moveOf(kind).withCard(reserved.face).fromReserve(), seat, moves)
	}
	return moves
}

func (b *Board) playsOf(m move, seat dw.Seat, moves []dw.Move) []dw.Move {
	c := b.Cards[m.card()]
	if c.focusFrom(m.isFromReserve()) > b.Sides[seat].Focus || (c.Type == Reaction) != (m.kind() == React) {
		return moves
	}
	switch c.Type {
	case Tactic, Reaction:
		return b.aimed(m, c.play.aim, seat, moves)
	case Relic:
		if relicsOf(seat)&^b.inPlay != 0 {
			return m.addTo(moves)
		}
	}
	return m.toEach(b.landings(seat, c), moves)
}

// landings returns the slots, hosts or Sites that a card could be played at.
func (b *Board) landings(seat dw.Seat, c *Card) Places {
	switch {
	case c.Type == Entity:
		return b.vacancies(seat, c)
	case c.Type == Attachment && attachments&^b.inPlay != 0:
		return b.inPlay & slotsOf(seat)
	case c.Type == Site:
		return sites
	}
	return 0
}

// aimed lists a move once for each legal choice of its targets.
func (b *Board) aimed(m move, a aim, seat dw.Seat, moves []dw.Move) []dw.Move {
	if !a.isChosen() {
		return m.addTo(moves)
	}
	among := b.choosable(a, seat)
	switch {
	case a.isFront():
		for f := range Fronts {
			if among&slotsOn(f) != 0 {
				moves = m.withFront(f).addTo(moves)
			}
		}
	case a.min == 1 && a.max == 1:
		for p := range among.All() {
			moves = m.withTargets(only(p)).addTo(moves)
		}
	default:
		for subset, done := Places(0), false; !done; subset, done = (subset-among)&among, subset == among {
			if n := subset.Len(); n >= a.min && n <= a.max {
				moves = m.withTargets(subset).addTo(moves)
			}
		}
	}
	return moves
}

func (b *Board) activations(seat dw.Seat, moves []dw.Move) []dw.Move {
	for p := range b.ownedBy(seat, b.inPlay).All() {
		for n, a := range b.cardAt(p).activations {
			if a.focus > b.Sides[seat].Focus || b.isUsed(p, n) || !b.canActivate(p) {
				continue
			}
			m := moveOf(Command)
			if p != LeaderAt(seat) {
				m = moveOf(Activate).withSource(p).withNumber(n)
			}
			moves = b.aimed(m, a.aim, seat, moves)
		}
	}
	return moves
}

func (b *Board) isUsed(p Place, activation int) bool {
	return b.cardAt(p).activations[activation].once && b.pieces[p].used>>activation&1 != 0
}

// manoeuvres lists Strikes and Shifts.
func (b *Board) manoeuvres(seat dw.Seat, moves []dw.Move) []dw.Move {
	for p := range (b.inPlay & slotsOf(seat)).All() {
		if !b.bodies[p].spent {
			moves = moveOf(Strike).withSource(p).toEach(b.strikeTargets(p), moves)
		}
		if !b.bodies[p].shifted {
			moves = moveOf(Shift).withSource(p).toEach(b.destinations(p), moves)
		}
	}
	return moves
}
